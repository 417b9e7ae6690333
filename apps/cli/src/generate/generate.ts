import {
  HanoiError,
  isHanoiError,
  type Puzzle,
  type Report,
  type ResolvedPuzzle,
  resolvePuzzle,
  samePosition,
  type Scatter,
  seededPuzzles,
  type Solution,
  type SolverOptions,
  withBigintJson,
} from '@hanoi/core';
import { pegName, type TextOptions } from '@hanoi/core/notation';
import { promptFor } from './prompt.js';
import { SolverCache } from './solver-cache.js';

interface GenerateOptions extends TextOptions {
  readonly seed: bigint;
  readonly scatter?: Scatter;
  readonly budget: SolverOptions;
}

/** A row that grading accepts once an `answer` is added. */
export interface GeneratedRow {
  readonly id: string;
  readonly puzzle: Puzzle<number>;
  /** Present only where the pegs have names of their own, which the answer will use. */
  readonly pegNames?: readonly string[];
  readonly best: Report['best'];
  readonly prompt: string;
}

/** Draws that have no solution, or need no move, are drawn again this many times. */
const mostDraws = 1_000;

/**
 * Seeded puzzles without end, each with its optimum and a prompt.
 * @throws HanoiError if the puzzle is bad, has no solution, or needs a search past the budget.
 */
export function* generateRows(base: Puzzle<number>, options: GenerateOptions): Generator<GeneratedRow, never> {
  const { seed, scatter, budget, pegNames } = options;
  const draw = seededPuzzles(base, seed, scatter);
  const solvers = new SolverCache(budget);
  const hasOwnNames = pegNames?.some((name, peg) => name !== pegName(peg));

  const solve = (puzzle: ResolvedPuzzle): Solution | undefined => {
    try {
      return solvers.solverOf(puzzle).solve();
    } catch (error) {
      if (isHanoiError(error, 'unsolvable')) return undefined;
      throw error;
    }
  };

  for (let index = 1, draws = 1; draws <= mostDraws; draws++) {
    const puzzle = draw();
    const resolved = resolvePuzzle(puzzle);
    const isIdle = scatter && resolved.disks > 0 && samePosition(resolved.start, resolved.goal);
    const best = isIdle ? undefined : solve(resolved);
    if (!best) continue;
    draws = 0;
    yield withBigintJson({
      id: `n${resolved.disks}-s${seed}-${index++}`,
      puzzle,
      ...(hasOwnNames && { pegNames }),
      best: { moveCount: best.moveCount, cost: best.cost, optimality: best.optimality },
      prompt: promptFor(resolved, options),
    });
  }
  throw new HanoiError('unsolvable', { deadEnd: false }, 'no puzzle that was drawn has a solution');
}
