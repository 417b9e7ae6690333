import { binary } from '../algorithms/algorithms.js';
import { towerPuzzle } from '../algorithms/tower-puzzle.js';
import { withBigintJson } from '../puzzle/json.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { checkStep } from '../solution/span.js';

/** How the bits of a step give its move; `describeBits` puts it into words. */
export interface Bits {
  readonly step: bigint;
  /** The step in binary, with a digit for each disk. The last is disk 1's. */
  readonly digits: string;
  /** The place of the lowest 1, counted from the right, which is the disk that moves. */
  readonly disk: number;
  /** The number that the digits left of that 1 make, which is how often the disk has moved before. */
  readonly earlierMoves: bigint;
  /** The pegs in the order in which this disk visits them, over and over, from the peg it starts on. */
  readonly circle: readonly [number, number, number];
  /** `earlierMoves` mod 3: the place of `from` in the circle. */
  readonly turn: number;
  readonly from: number;
  readonly to: number;
}

/**
 * Reads a step's move off its bits; null at step 0.
 * @throws HanoiError unless the binary algorithm takes the puzzle, or if there is no such step.
 */
export function bitsAt(puzzle: Puzzle | number, given: bigint | number): Bits | null {
  // This makes no move; it only refuses what the algorithm refuses.
  binary(puzzle);
  const { disks, from, via, to, solution } = towerPuzzle(puzzle);
  const step = checkStep('step', given, 0n, solution.moveCount);
  if (step === 0n) return null;
  const digits = step.toString(2).padStart(disks, '0');
  const disk = disks - digits.lastIndexOf('1');
  const earlierMoves = step >> BigInt(disk);
  const circle: Bits['circle'] = (disks - disk) % 2 === 0 ? [from, to, via] : [from, via, to];
  const turn = Number(earlierMoves % 3n);
  return withBigintJson({
    step,
    digits,
    disk,
    earlierMoves,
    circle,
    turn,
    from: circle[turn],
    to: circle[(turn + 1) % 3],
  });
}
