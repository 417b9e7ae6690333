// What the reader hands on.

import type { Note, Problem, Reading } from '@hanoi/core';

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
  /** Set where the answer, or an option, says that its lines belong together. */
  readonly isOneList: boolean;
  /** Whether moves follow a gap. */
  readonly goesOn?: boolean;
  readonly sought?: TextRange;
}

export const nothingRead: Reading = { form: null, firstLine: null, lastLine: null, pegBase: null };
