import type { Problem } from '@hanoi/core';
import { excerpt } from '@hanoi/core/notation';
import type { Piece } from '../1-split/splitter.js';
import type { WrittenMove } from '../3-forms/forms.js';
import type { Clause } from '../3-forms/line.js';
import type { Pattern } from '../3-forms/pattern.js';
import type { ReadingPlan } from '../options.js';
import { type Numbering, numberingOf } from './numbering.js';
import { type Count, type Doubt, type Player, rangeOf, type TextRange } from './player.js';

interface Entry {
  readonly move: Clause;
  readonly piece: Piece;
  readonly start: number;
  readonly end: number;
}

/** A move with its disk as a size and its pegs from 0. */
interface Meaning {
  readonly disk: number | null;
  readonly from: number | null;
  readonly to: number;
  readonly isByDisks: boolean;
}

/** How many moves are held back to settle the numbering. Disks rise as steps do for as long as a peg is empty. */
const openingLength = (pegs: number): number => 4 * (pegs + 1);

/** A list of moves that is being read. It passes them on until the first gap or damage, so nothing is spliced. */
export class List {
  readonly plan: ReadingPlan;
  readonly #newPlayer: () => Player;
  readonly #opening: Entry[] = [];
  readonly #meanings = new Map<Clause, Meaning>();
  #step: number | undefined;
  #stepAt = 0;
  #namesWhatLiesUnder = false;
  numbering: Numbering | undefined;
  player: Player | undefined;
  /** The pattern that its lines were read by, and any others that were found beside it. */
  patterns: readonly Pattern[] = [];
  last: Clause | undefined;
  lastLine = 0;
  /** The moves before any gap or damage. */
  count = 0;
  /** The last number that may count its steps. */
  number: number | undefined;
  isPlain = false;
  isAfterPrompt = false;
  gap: 'elided' | 'cut-off' | undefined;
  /** Whether moves, whole or partial, follow the gap. */
  goesOn = false;
  /** The moves before the first comment that trails off. */
  trailsOffAt: number | undefined;
  problem: Problem | undefined;
  readonly doubts: Doubt[] = [];
  total: Count | undefined;
  /** Where the move at the plan's `soughtStep` stands. */
  sought: TextRange | undefined;

  constructor(plan: ReadingPlan, newPlayer: () => Player) {
    this.plan = plan;
    this.#newPlayer = newPlayer;
  }

  get first(): Clause | undefined {
    return this.#opening.at(0)?.move;
  }

  get firstLine(): number {
    return this.#opening.at(0)?.piece.line ?? 0;
  }

  get isIntact(): boolean {
    return !this.gap && !this.problem;
  }

  /** One move amid prose may be prose too. */
  get mention(): Problem | undefined {
    const piece = this.count === 1 && !this.isPlain && !this.isAfterPrompt && this.#opening[0].piece;
    return piece ? { kind: 'near-miss', line: piece.line, text: excerpt(piece.text.trim()) } : undefined;
  }

  add(move: Clause, piece: Piece, start = move.start, end = move.end): void {
    this.last = move;
    this.lastLine = piece.line;
    this.number = move.step ?? move.label?.value ?? this.number;
    this.isPlain ||= move.isPlain;
    this.total = undefined;
    this.goesOn = !this.isIntact;
    if (this.player) return this.#play(move, piece, start, end);
    if (this.isIntact) this.count++;
    if (this.#opening.push({ move, piece, start, end }) === openingLength(this.plan.puzzle.pegs)) this.settle(false);
  }

  /** Puts a move before the first. */
  prepend(move: Clause, piece: Piece): void {
    if (this.player) return this.doubt('line', piece);
    this.#opening.unshift({ move, piece, start: move.start, end: move.end });
    this.count++;
    if (this.trailsOffAt) this.trailsOffAt++;
  }

  /** Whether moves may now come {@link packed}. */
  get takesPacked(): boolean {
    return this.player !== undefined && this.isIntact && this.plan.usesCache && this.plan.soughtStep === undefined;
  }

  /** Adds packed moves, each `linesEach` below the one before. Any step numbers go up by one. */
  addAll(moves: Int32Array, last: Clause, line: number, linesEach: number): void {
    const count = moves.length;
    this.player?.playAll(moves, line, linesEach);
    this.last = last;
    this.lastLine = line + (count - 1) * linesEach;
    this.total = undefined;
    this.count += count;
    if (this.#step === undefined || this.numbering?.step(last) === undefined)
      this.number = last.label?.value ?? this.number;
    else {
      this.number = this.#step += count;
      this.#stepAt = this.count;
    }
  }

  stop(gap: 'elided' | 'cut-off', goesOn = false): void {
    if (this.isIntact) this.gap = gap;
    this.goesOn ||= goesOn;
  }

  trailOff(): void {
    if (!this.isIntact || this.trailsOffAt !== undefined) return;
    this.trailsOffAt = this.count;
    this.player?.mark();
  }

  damage(kind: 'line' | 'position' | 'mixed-pegs' | 'not-exact', piece: Piece): void {
    if (this.isIntact) this.problem = problemAt(kind, piece);
    else this.goesOn = true;
  }

  damageStart(piece: Piece): void {
    this.problem = problemAt('line', piece);
    if (!this.player) this.count = 0;
  }

  doubt(kind: 'line' | 'restart', piece: Piece, lastLine = Infinity): void {
    if (this.player?.hasFailed || !this.isIntact) return;
    // The earliest is kept, and those that a failure could still be near.
    if (this.player) this.doubts.splice(1, this.doubts.length - 4);
    this.doubts.push({ problem: kind === 'line' ? problemAt(kind, piece) : { kind, line: piece.line }, lastLine });
  }

  hasPeg(name: string): boolean {
    return this.#opening.some(({ move: { from, to } }) => from === name || to === name);
  }

  /** Whether the moves so far solve the puzzle. The numbering is left open. */
  reachesGoal(): boolean {
    const copy = this.player ? this : new List(this.plan, this.#newPlayer);
    if (copy !== this) for (const { move, piece, start, end } of this.#opening) copy.add(move, piece, start, end);
    copy.settle();
    return copy.player?.isSolved ?? false;
  }

  /** Whether this list's moves are the first of a longer one's. */
  isOpeningOf(other: List): boolean {
    const pegs = (list: List): string[] => {
      list.settle();
      const moves = list.#opening.slice(0, this.count);
      return moves.map(({ move: { from, to } }) => [from, to].map((peg) => list.numbering?.peg(peg)).join());
    };
    return this.count > 0 && this.count < other.count && pegs(this).join(' ') === pegs(other).join(' ');
  }

  /** Settles the numbering, and plays the moves that were held back. */
  settle(isWhole = true): void {
    if (this.player || this.#opening.length === 0) return;
    const moves = this.#opening.map(({ move }) => move);
    const { count, gap, problem } = this;
    this.numbering = numberingOf(moves, isWhole, this.plan);
    this.player = this.#newPlayer();
    this.#namesWhatLiesUnder = moves.some(({ from }) => from.startsWith('disk '));
    this.count = 0;
    this.gap = undefined;
    this.problem = undefined;
    if (this.trailsOffAt === 0) this.player.mark();
    for (let at = 0; at < count; at++) {
      const { move, piece, start, end } = this.#opening[at];
      this.#play(move, piece, start, end);
      if (this.isIntact && this.count === this.trailsOffAt) this.player.mark();
    }
    if (this.isIntact) {
      this.gap = gap;
      this.problem = problem;
    } else if (this.count < (this.trailsOffAt ?? 0)) this.trailsOffAt = undefined;
  }

  /** A move as {@link Player.playAll} takes it, if it can be played without a look at the board. */
  packed(move: Clause): number | undefined {
    if (!this.numbering || this.#misfit(move, this.numbering)) return undefined;
    const { disk, from, to, isByDisks } = this.#meaningOf(move, this.numbering);
    if (from === null || isByDisks) return undefined;
    const fits = Math.min(from, to, (disk ?? 1) - 1) >= 0 && Math.max(from, to) < 256 && (disk ?? 0) < 2 ** 14;
    return fits ? ((disk ?? 0) << 16) | (from << 8) | to : undefined;
  }

  #play(move: Clause, piece: Piece, start: number, end: number): void {
    const { numbering, player } = this;
    if (!numbering || !player || !this.isIntact) return;
    let meaning = this.#meanings.get(move);
    if (!meaning) {
      const misfit = this.#misfit(move, numbering);
      if (misfit) return this.damage(misfit, piece);
      meaning = this.#meaningOf(move, numbering);
      if (this.#meanings.size < 1024) this.#meanings.set(move, meaning);
    }
    if (move.step !== undefined || move.label) this.#countStep(numbering.step(move), piece);
    if (!this.isIntact) return;
    if (++this.count === this.plan.soughtStep) this.sought = rangeOf(piece, start, end);
    if (meaning.isByDisks) this.#playByDisks(move, piece, numbering, player);
    else player.play(meaning.disk, meaning.from, meaning.to, piece.line);
  }

  #meaningOf(move: Clause, { disk, peg }: Numbering): Meaning {
    const isByDisks = this.#namesWhatLiesUnder || move.to.startsWith('disk ');
    return { disk: disk(move), from: move.from ? peg(move.from) : null, to: peg(move.to), isByDisks };
  }

  /** A plan names what the disk leaves and what it lands on: another disk, or a bare peg. */
  #playByDisks(move: Clause, piece: Piece, numbering: Numbering, player: Player): void {
    const position = player.position();
    const [from, to] = [move.from, move.to].map((place) => {
      const under = place.startsWith('disk ') ? Number(place.slice(5)) : undefined;
      return {
        under,
        peg: under === undefined ? numbering.peg(place) : position.findIndex((stack) => stack.includes(under)),
      };
    });
    player.play(numbering.disk(move), move.from ? from.peg : null, to.peg, piece.line);
    if ((move.from && position[from.peg]?.at(-2) !== from.under) || position[to.peg]?.at(-1) !== to.under)
      this.damage('line', piece);
  }

  /** How a move differs too much from the first to belong with it. */
  #misfit(move: Clause, { isNumbered }: Numbering): 'mixed-pegs' | 'line' | undefined {
    const first = this.#opening[0].move;
    if (move.to !== first.to && !this.#namesWhatLiesUnder && !move.to.startsWith('disk ')) {
      const kind = isNumbered(first.to);
      if (isNumbered(move.to) !== kind && (!move.from || isNumbered(move.from) !== kind)) return 'mixed-pegs';
    }
    // Among triples, a pair is one that has lost a number.
    const isValues = move.form === first.form && (move.form === 'bare' || move.form === 'tuples');
    return isValues && hasDisk(move) !== hasDisk(first) ? 'line' : undefined;
  }

  /** A number may count the lines or the moves, and Markdown numbers every line 1. */
  #countStep(step: number | undefined, { line }: Piece): void {
    if (step === undefined) return;
    const last = this.#step;
    const isDue =
      last === undefined ||
      step === last + 1 ||
      step === last + this.count + 1 - this.#stepAt ||
      (step === 1 && last === 1);
    if (!isDue && this.isIntact) this.problem = { kind: 'step-gap', line, expected: last + 1, found: step };
    this.#step = step;
    this.#stepAt = this.count + 1;
  }
}

const hasDisk = ({ disk, label }: WrittenMove): boolean => disk !== '' || label?.suggests === 'disk';

function problemAt(kind: 'line' | 'position' | 'mixed-pegs' | 'not-exact', { line, text }: Piece): Problem {
  return { kind, line, text: excerpt(text.trim()) };
}
