import type { Position, Problem } from '@hanoi/core';
import { excerpt } from '@hanoi/core/notation';
import type { Entry } from '../ledger/ledger.js';
import { totalIn } from '../ledger/remarks.js';
import type { WrittenMove } from '../moves/clause.js';
import { movesBetween } from '../moves/positions.js';
import type { Piece } from '../pieces.js';
import type { Settings } from '../settings.js';
import type { Tokens } from '../words/tokens.js';
import type { Numbering } from './numbering.js';
import { type ListResult, type MoveSink, nothingRead, type TextRange } from './result.js';
import { Seams } from './seams.js';
import { type Support, Supports } from './supports.js';

/** Goes through the ledger, and hands on the moves up to the first gap or problem. */
export class List {
  /** The moves that were handed on. */
  count = 0;
  /** The number that the last move gave itself. */
  step: number | undefined;
  /** The last move as {@link MoveSink.playAll} takes it, if it can be packed and nothing has come since. */
  packed: number | undefined;
  readonly #numbering: Numbering;
  readonly #settings: Settings;
  readonly #sink: MoveSink;
  readonly #supports: Supports | undefined;
  readonly #isOneList: boolean;
  readonly #seams = new Seams();
  /** The counts that the answer gives on its first line and after its last move. */
  readonly #totals: Partial<Record<'opening' | 'closing', { value: number; line: number }>> = {};
  #position: Position;
  #lines: [first: number, last: number] | undefined;
  #gap: 'elided' | 'cut-off' | undefined;
  #goesOn = false;
  #hasRemarks = false;
  #problem: Problem | undefined;
  #doubt: Problem | undefined;
  #sought: TextRange | undefined;

  /** `isOneList` is set where the answer, or an option, says that these lines belong together. */
  constructor(numbering: Numbering, settings: Settings, sink: MoveSink, isOneList: boolean) {
    this.#numbering = numbering;
    this.#settings = settings;
    this.#sink = sink;
    this.#supports = numbering.isPlanners ? new Supports(settings.puzzle.start) : undefined;
    this.#isOneList = isOneList;
    this.#position = settings.puzzle.start;
  }

  /** Whether no more moves will be handed on, nor can make a difference. */
  get isClosed(): boolean {
    return this.#problem !== undefined || this.#goesOn;
  }

  add(entry: Entry): void {
    const { piece } = entry;
    this.packed = undefined;
    if (entry.isDoubtful) this.#doubt ??= problemAt('stray', piece);
    if (entry.kind === 'move') this.#addMove(entry.move, piece);
    else if (entry.kind === 'positions') for (const position of entry.positions) this.#addPosition(position, piece);
    else if (entry.kind === 'gap' && this.#lines) {
      this.#gap ??= entry.note;
      this.#goesOn ||= entry.note === 'cut-off';
    } else if (entry.kind === 'inert') this.#addRemark(entry.terms, piece);
    else if (entry.kind === 'stray') this.#addStray(entry.isBroken, piece);
  }

  /** Adds moves that follow the last one just as it followed the one before. */
  addAll(packed: Int32Array, lineOf: (at: number) => number): void {
    this.#sink.playAll(packed, lineOf);
    this.count += packed.length;
    if (this.step !== undefined) this.step += packed.length;
    if (this.#lines) this.#lines[1] = lineOf(packed.length - 1);
    this.#seams.addMoves(packed.length, lineOf(packed.length - 1));
  }

  /** `repeat` is the line from which the whole list is said again, if it is. */
  end(repeat?: number): ListResult {
    const { count } = this;
    const [firstLine, lastLine] = this.#lines ?? [null, null];
    const total = Object.values(this.#totals).find((stated) => stated && stated.value !== count && !this.#problem);
    const wrongCount =
      total && ({ kind: 'wrong-count', line: total.line, expected: total.value, found: count } as const);
    const unsettled = firstLine === null ? undefined : this.#numbering.pegs.problem?.(firstLine);
    const seams = this.#isOneList ? {} : this.#seams.end();
    const problem = this.#problem ?? (this.#settings.isStrict ? wrongCount : seams.problem);
    return {
      movesRead: count,
      reading: firstLine !== null ? this.#numbering.readingOf(firstLine, lastLine) : nothingRead,
      notes: ([this.#gap, repeat && 'several-lists', total && 'count-mismatch'] as const).flatMap((note) => note || []),
      problem: unsettled ?? this.#seams.withLines(problem),
      doubt:
        unsettled ?? this.#seams.withLines(this.#doubt ?? (repeat ? { kind: 'restart', line: repeat } : seams.doubt)),
      openingDoubt: firstLine === null ? undefined : this.#numbering.reversal?.(firstLine),
      isOneList: this.#isOneList,
      goesOn: this.#goesOn,
      sought: this.#sought,
    };
  }

  #addStray(isBroken: boolean, piece: Piece): void {
    if (this.#settings.isStrict) this.#problem ??= problemAt('not-exact', piece);
    else if (!this.#numbering.hasMoves) this.#problem ??= problemAt('near-miss', piece);
    else this.#problem ??= problemAt(isBroken ? 'line' : 'stray', piece);
    // The moves before it may be a draft.
    if (!isBroken) this.#doubt ??= this.#problem;
  }

  #addRemark(terms: Tokens, piece: Piece): void {
    const value = totalIn(terms);
    const total = value === undefined ? undefined : { value, line: piece.line };
    if (this.#lines) this.#totals.closing = total ?? this.#totals.closing;
    else if (!this.#hasRemarks && terms.length === 1) this.#totals.opening = total;
    this.#hasRemarks ||= terms.length > 0;
    this.#seams.addRemark(terms, piece);
  }

  #addMove(move: WrittenMove, piece: Piece): void {
    const step = this.#numbering.stepOf(move)?.value;
    const due = this.step === undefined ? undefined : this.step + 1;
    this.#seams.addMove(move, piece, step, due);
    this.#totals.closing = undefined;
    this.step = step ?? due;
    this.#goesOn ||= this.#gap !== undefined;
    if (this.isClosed) return;

    const expected = due ?? (this.#lines || this.#settings.lines ? step : 1);
    const mayRestart = step !== undefined && step <= 1 && !(this.#settings.isStrict && this.#lines);
    if (step !== undefined && expected !== undefined && step !== expected && !mayRestart) {
      this.#problem = { kind: 'step-gap', line: piece.line, expected, found: step };
      return;
    }
    if (this.#numbering.isDoubtful) this.#doubt ??= problemAt('stray', piece);
    const disk = this.#numbering.diskOf(move);
    if (this.#supports) return this.#addPlannersMove(this.#supports, disk, move, piece);
    const from = move.from === '' ? null : this.#numbering.pegs.pegOf(move.from);
    const to = this.#numbering.pegs.pegOf(move.to);
    if (from === undefined || to === undefined) this.#problem = this.#doubt = problemAt('mixed-pegs', piece);
    else {
      this.#play(disk, from, to, piece, move);
      this.packed = pack(disk, from, to);
    }
  }

  #addPlannersMove(supports: Supports, disk: number | null, move: WrittenMove, piece: Piece): void {
    const [leaves, landsOn] = [move.from, move.to].map((text): Support => {
      const [, under] = text.split('disk ');
      return under ? { disk: this.#numbering.sizeOf(under) ?? 0 } : { peg: this.#numbering.pegs.pegOf(text) ?? -1 };
    });
    const { from, to, isTrue } = supports.follow(disk, leaves, landsOn);
    this.#play(disk, from, to, piece, move);
    if (!isTrue) this.#problem = problemAt('line', piece);
  }

  #addPosition(position: Position, piece: Piece): void {
    const moves = movesBetween(this.#position, position);
    this.#goesOn ||= this.#gap !== undefined;
    if (this.isClosed) return;
    if (!moves) this.#problem = problemAt('position', piece);
    for (const [disk, from, to] of moves ?? []) this.#play(disk, from, to, piece);
    this.#position = position;
  }

  #play(disk: number | null, from: number | null, to: number, piece: Piece, move?: WrittenMove): void {
    const { line, column, text } = piece;
    this.#sink.play(disk, from, to, line);
    (this.#lines ??= [line, line])[1] = line;
    if (++this.count !== this.#settings.soughtStep) return;
    this.#sought = { line, start: column + (move?.start ?? 0), end: column + (move?.end ?? text.length) };
  }
}

function pack(disk: number | null, from: number | null, to: number): number | undefined {
  const fits =
    from !== null && (from & 255) === from && (to & 255) === to && (disk === null || (disk > 0 && disk < 2 ** 15));
  return fits ? ((disk ?? 0) << 16) | (from << 8) | to : undefined;
}

function problemAt(kind: Extract<Problem, { text: string }>['kind'], { line, text }: Piece): Problem {
  return { kind, line, text: excerpt(text.trim()) };
}
