import type { PegLike } from './pegs.js';
import type { Position, PositionLike } from './position.js';
import type { Ban, Cost } from './rules.js';
import type { VariantName } from './variants.js';

/**
 * A puzzle as people describe it, such as `{ disks: 3, to: 'B' }`. Fields that contradict each other are errors.
 * A peg is a name or an index from 0; in a `Puzzle<number>` it is always an index.
 */
export interface Puzzle<Peg extends PegLike = PegLike> {
  /** The number of sizes. A position implies it. */
  readonly disks?: number;
  /** `classic` by default. The other fields combine with it. */
  readonly variant?: VariantName;
  /** 3 by default. A position implies it. */
  readonly pegs?: number;
  /** The peg of the starting tower; the first by default. */
  readonly from?: Peg;
  /** The peg of the goal tower; the last by default. */
  readonly to?: Peg;
  /** Any legal position, in place of `from`. */
  readonly start?: PositionLike;
  /** Any legal position, in place of `to`. */
  readonly goal?: PositionLike;
  /** Equal disks of each size; 1 by default. A position implies it. */
  readonly copies?: number;
  /** Equal disks must end in their first order. For three pegs, classic moves, tower to tower. */
  readonly keepOrder?: boolean;
  /** Moves that are not allowed, each one way: `[[0, 1], [1, 0]]` bans both ways between A and B. */
  readonly forbid?: readonly (readonly [from: Peg, to: Peg])[];
  /** Whole costs from 0, each one way: `[[0, 1, 3]]`. Any other move costs 1. */
  readonly costs?: readonly (readonly [from: Peg, to: Peg, cost: number])[];
}

/** A checked puzzle with every default filled in and its variant spelt out. It is itself a {@link Puzzle}. */
export interface ResolvedPuzzle {
  readonly disks: number;
  readonly pegs: number;
  readonly copies: number;
  /** False when there are no equal disks. */
  readonly keepOrder: boolean;
  readonly start: Position;
  readonly goal: Position;
  /** Sorted, without repeats. */
  readonly forbid: readonly Ban[];
  /** Sorted, without costs of 1. */
  readonly costs: readonly Cost[];
}
