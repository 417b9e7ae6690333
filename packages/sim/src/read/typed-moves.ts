import type { ResolvedPuzzle } from '@hanoi/core';
import type { ReadingOptions } from '@hanoi/core/notation';
import { Reader } from './reader.js';
import { settingsOf } from './settings.js';

/** A move as it was typed, with pegs from 0. `disk` or `from` is null where it is not given. */
export interface TypedMove {
  readonly disk: number | null;
  readonly from: number | null;
  readonly to: number;
}

/** The moves on a line that someone typed while playing, or undefined if it is not just moves. */
export function readMoves(
  line: string,
  puzzle: ResolvedPuzzle,
  { pegNames, numbering = 'size' }: Pick<ReadingOptions, 'pegNames' | 'numbering'>,
): TypedMove[] | undefined {
  // People count pegs from 1, and JSON from 0.
  const pegBase = pegNames?.some((name) => /^\d+$/.test(name)) ? undefined : /^\s*[[{]/.test(line) ? 0 : 1;
  const moves: TypedMove[] = [];
  const reader = new Reader(settingsOf(puzzle, { pegNames, numbering, pegBase, lines: [1, 1] }), () => ({
    play: (disk, from, to) => moves.push({ disk, from, to }),
    playAll() {},
  }));
  reader.write(`${line}\n`);
  const { problem, notes, reading } = reader.end();
  return problem || notes.length > 0 || reading.form === 'positions' ? undefined : moves;
}
