import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';

/**
 * Whether a solution is known to be best, or only `presumed` so (five or more pegs by Frame–Stewart). With
 * `approximate` it may be `unproved`: legal, and no more is claimed.
 */
export type Optimality = 'proved' | 'presumed' | 'unproved';

/** A part of a solution: steps `skip + 1` to `skip + limit`, or to the end if that comes first. */
export interface Slice {
  readonly skip?: bigint | number;
  readonly limit?: bigint | number;
}

/** A best solution, unless it is `unproved`: the cheapest, then the shortest. It makes a move only when asked for one. */
export interface Solution extends Iterable<Move> {
  readonly moveCount: bigint;
  /** Equal to `moveCount` unless the puzzle has costs. */
  readonly cost: bigint;
  readonly optimality: Optimality;
  /** Present if it is `unproved`: no solution has fewer moves than this. */
  readonly atLeast?: bigint;
  /** The move at a step, from 1 to `moveCount`. */
  moveAt(step: bigint | number): Move;
  /** The position after a step; 0 is the start. */
  positionAt(step: bigint | number): Position;
  /** The moves, one at a time. Skipped moves are never made. */
  moves(slice?: Slice): IterableIterator<Move>;
}
