import { withBigintJson } from '../puzzle/json.js';
import type { Move } from '../puzzle/move.js';
import { checkOptions } from '../puzzle/options.js';
import type { Position } from '../puzzle/position.js';
import type { Puzzle, ResolvedPuzzle } from '../puzzle/puzzle.js';
import { resolvePuzzle } from '../puzzle/resolve.js';
import { MoveIterator } from './move-iterator.js';
import { advance, placementOf, positionOf } from './placement.js';
import { type Plan, planOfMoves, totalsOf } from './plan.js';
import { descend, partsUpTo } from './seek.js';
import type { Optimality, Slice, Solution } from './solution.js';
import { checkStep, spanOf } from './span.js';

/** The one implementation of {@link Solution}, for every solver. */
export class PlannedSolution implements Solution {
  readonly moveCount: bigint;
  readonly cost: bigint;
  readonly optimality: Optimality;
  declare readonly atLeast?: bigint;
  readonly #puzzle: ResolvedPuzzle;
  readonly #plan: Plan;

  constructor(puzzle: ResolvedPuzzle, plan: Plan) {
    this.#puzzle = puzzle;
    this.#plan = plan;
    ({ moveCount: this.moveCount, cost: this.cost } = totalsOf(plan));
    this.optimality = plan.optimality;
    if (plan.atLeast !== undefined) this.atLeast = plan.atLeast;
    withBigintJson(this);
  }

  /** Trips are private to core, so the way to them is not on the solution. */
  static planOf(solution: Solution): Plan {
    return (solution as PlannedSolution).#plan;
  }

  static puzzleOf(solution: Solution): ResolvedPuzzle {
    return (solution as PlannedSolution).#puzzle;
  }

  moveAt(step: bigint | number): Move {
    const levels = descend(this.#plan, checkStep('step', step, 1n, this.moveCount));
    const { parts, index } = levels[levels.length - 1];
    return { ...(parts[index] as Move) };
  }

  positionAt(step: bigint | number): Position {
    const passed = partsUpTo(this.#plan, checkStep('step', step, 0n, this.moveCount));
    const placement = placementOf(this.#puzzle.start, this.#puzzle);
    for (const part of passed) advance(placement, part, this.#puzzle.copies);
    return positionOf(placement, this.#puzzle);
  }

  moves(slice: Slice = {}): IterableIterator<Move> {
    checkOptions('moves', slice);
    return new MoveIterator(this.#plan, spanOf(slice, this.moveCount));
  }

  [Symbol.iterator](): IterableIterator<Move> {
    return this.moves();
  }
}

/** Makes a list of legal moves seekable. Its `cost` and `optimality` mean nothing. */
export function solutionOfMoves(puzzle: Puzzle | number, moves: readonly Move[]): Solution {
  return new PlannedSolution(resolvePuzzle(puzzle), planOfMoves(moves));
}
