import { unsupported } from '../puzzle/errors.js';
import type { ResolvedPuzzle } from '../puzzle/puzzle.js';
import { isTowerToTower } from '../puzzle/resolve.js';
import { checkName } from '../puzzle/values.js';

/** How disks are numbered in text: by `size`, or `each` with a number of its own, 1…m·n. */
export type Numbering = 'size' | 'each';

/** How many numbers the disks of one size share between them: 1 by size, or one for each copy. */
export function numbersPerSize(puzzle: ResolvedPuzzle, numbering: Numbering = 'size'): number {
  if (checkName({ size: true, each: true }, 'numbering', numbering) === 'size') return 1;
  if (isTowerToTower(puzzle) && !puzzle.keepOrder) return puzzle.copies;
  throw unsupported('numbering-each', 'numbering each disk needs towers for start and goal, and no keepOrder');
}

/** The number of the disk that moves after `movesBefore` moves. Equal disks travel in runs, written in rising order. */
export function diskNumber(size: number, movesBefore: number, perSize: number): number {
  return (size - 1) * perSize + (movesBefore % perSize) + 1;
}
