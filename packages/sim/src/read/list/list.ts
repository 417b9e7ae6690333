import type { Note, Position, Problem, Reading } from '@hanoi/core';
import { excerpt } from '@hanoi/core/notation';
import type { Entry } from '../ledger/ledger.js';
import { totalIn } from '../ledger/remarks.js';
import { keysOf, type WrittenMove } from '../moves/clause.js';
import { movesBetween } from '../moves/positions.js';
import type { Piece } from '../pieces.js';
import type { Settings } from '../settings.js';
import type { Tokens } from '../words/tokens.js';
import { Extent } from './extent.js';
import type { Numbering } from './numbering.js';
import { Seams } from './seams.js';
import { type Support, Supports } from './supports.js';

/** Takes the moves of a list, with disks as sizes and pegs from 0. */
export interface MoveSink {
  /** `from` is null where only the disk and its new peg are given. */
  play(disk: number | null, from: number | null, to: number, line: number): void;
  /** Takes moves packed as disk × 2^16 + from × 2^8 + to. */
  playAll(packed: Int32Array, lineOf: (at: number) => number): void;
}

/** Where a move stands: its line, and its first and past-the-last column, from 0. */
export interface TextRange {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

/** What a list came to. */
export interface ListResult {
  /** The moves up to any gap or problem. */
  readonly movesRead: number;
  readonly reading: Reading;
  readonly notes: readonly Note[];
  /** Why the answer cannot be read to its end. */
  readonly problem?: Problem;
  /** Why the answer must be refused if it does not pass: the reading may be at fault. */
  readonly doubt?: Problem;
  /** The same, but only if the first move is illegal. */
  readonly openingDoubt?: Problem;
  /** Whether moves follow a gap. */
  readonly goesOn?: boolean;
  readonly sought?: TextRange;
}

export const nothingRead: Reading = { form: null, firstLine: null, lastLine: null, pegBase: null };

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
  readonly #seams: Seams | undefined;
  /** The kinds of remark since the last move. */
  readonly #remarks = new Set<string>();
  readonly #totals: { opening?: Total; closing?: Total } = {};
  readonly #extent = new Extent();
  #repeat: Problem | undefined;
  #opensList = false;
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
    this.#seams = isOneList ? undefined : new Seams();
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
    else if (entry.kind === 'stray') {
      const kind = this.#settings.isStrict
        ? 'not-exact'
        : !this.#numbering.hasMoves
          ? 'near-miss'
          : entry.isBroken
            ? 'line'
            : 'stray';
      this.#problem ??= problemAt(kind, piece);
      if (kind === 'stray') this.#doubt ??= this.#problem;
    }
  }

  /** Adds moves that follow the last one just as it followed the one before. */
  addAll(packed: Int32Array, lineOf: (at: number) => number): void {
    this.#sink.playAll(packed, lineOf);
    this.count += packed.length;
    if (this.step !== undefined) this.step += packed.length;
    if (this.#lines) this.#lines[1] = lineOf(packed.length - 1);
    this.#extent.add(lineOf(packed.length - 1));
  }

  /** The whole list is said again from this line on. */
  addRepeat(line: number): void {
    this.#repeat = { kind: 'restart', line };
  }

  end(): ListResult {
    const { count } = this;
    const { form, ...numbers } = this.#numbering.reading;
    const [firstLine, lastLine] = this.#lines ?? [null, null];
    const reading = this.#lines ? { form, firstLine, lastLine, ...numbers } : nothingRead;
    const total = Object.values(this.#totals).find((stated) => stated && stated.value !== count && !this.#problem);
    const wrongCount =
      total && ({ kind: 'wrong-count', line: total.line, expected: total.value, found: count } as const);
    const unsettled = firstLine === null ? undefined : this.#numbering.problem?.(firstLine);
    const problem = this.#problem ?? (this.#settings.isStrict ? wrongCount : this.#seams?.problem(count));
    return {
      movesRead: count,
      reading,
      notes: [
        ...(this.#gap ? [this.#gap] : []),
        ...(this.#repeat ? ['several-lists' as const] : []),
        ...(total ? ['count-mismatch' as const] : []),
      ],
      problem: unsettled ?? this.#extent.withLines(problem),
      doubt: unsettled ?? this.#extent.withLines(this.#doubt ?? this.#repeat ?? this.#seams?.doubt(count)),
      openingDoubt: firstLine === null ? undefined : this.#numbering.reversal?.(firstLine),
      goesOn: this.#goesOn,
      sought: this.#sought,
    };
  }

  #addRemark(terms: Tokens, piece: Piece): void {
    const value = totalIn(terms);
    const total = value === undefined ? undefined : { value, line: piece.line };
    if (this.#lines) this.#totals.closing = total ?? this.#totals.closing;
    else if (!this.#hasRemarks && terms.length === 1) this.#totals.opening = total;
    this.#hasRemarks ||= terms.length > 0;
    const kind = keysOf(terms)[0];
    if (this.#lines && (kind || (piece.isWholeLine && piece.text.trim() === ''))) this.#remarks.add(kind ?? '');
  }

  #addMove(move: WrittenMove, piece: Piece): void {
    const step = this.#numbering.stepOf(move)?.value;
    const due = this.step === undefined ? undefined : this.step + 1;
    const opensList = move.lead.some(({ text }) => text === '[');
    const restarts = step === undefined ? opensList && !this.#opensList : step <= 1;
    // Numbers that run on show that it is still the same list.
    if (step === undefined || step !== due) {
      if (restarts && this.#lines) this.#remarks.add('');
      for (const kind of this.#remarks) this.#seams?.add(kind, this.count, piece.line);
    }
    if (this.#remarks.size > 0) this.#remarks.clear();
    this.#extent.add(piece.line);
    this.#opensList = opensList;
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
    const disk = this.#numbering.diskOf(move);
    if (this.#supports) return this.#addPlannersMove(this.#supports, disk, move, piece);
    const from = move.from === '' ? null : this.#numbering.pegOf(move.from);
    const to = this.#numbering.pegOf(move.to);
    if (from === undefined || to === undefined) this.#problem = this.#doubt = problemAt('mixed-pegs', piece);
    else this.#play(disk, from, to, piece, move);
  }

  #addPlannersMove(supports: Supports, disk: number | null, move: WrittenMove, piece: Piece): void {
    const [leaves, landsOn] = [move.from, move.to].map((text): Support => {
      const [, under] = text.split('disk ');
      return under ? { disk: this.#numbering.sizeOf(under) ?? 0 } : { peg: this.#numbering.pegOf(text) ?? -1 };
    });
    const { from, to, isTrue } = supports.follow(disk, leaves, landsOn);
    this.#play(disk, from, to, piece, move);
    this.packed = undefined;
    if (!isTrue) this.#problem = problemAt('line', piece);
  }

  #addPosition(position: Position, piece: Piece): void {
    const moves = movesBetween(this.#position, position);
    this.#goesOn ||= this.#gap !== undefined;
    if (this.isClosed) return;
    if (!moves) this.#problem = problemAt('position', piece);
    for (const [disk, from, to] of moves ?? []) this.#play(disk, from, to, piece, { start: 0, end: piece.text.length });
    this.#position = position;
    this.packed = undefined;
  }

  #play(
    disk: number | null,
    from: number | null,
    to: number,
    piece: Piece,
    { start, end }: Omit<TextRange, 'line'>,
  ): void {
    const { line, column } = piece;
    this.#sink.play(disk, from, to, line);
    if (this.#numbering.isDoubtful) this.#doubt ??= problemAt('stray', piece);
    (this.#lines ??= [line, line])[1] = line;
    if (++this.count === this.#settings.soughtStep) this.#sought = { line, start: column + start, end: column + end };
    const fits =
      from !== null &&
      from >= 0 &&
      from < 256 &&
      to >= 0 &&
      to < 256 &&
      (disk === null || (disk > 0 && disk < 2 ** 15));
    if (fits) this.packed = ((disk ?? 0) << 16) | (from << 8) | to;
  }
}

interface Total {
  readonly value: number;
  readonly line: number;
}

function problemAt(
  kind: 'stray' | 'near-miss' | 'line' | 'not-exact' | 'mixed-pegs' | 'position',
  { line, text }: Piece,
): Problem {
  return { kind, line, text: excerpt(text.trim()) };
}
