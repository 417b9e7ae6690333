import {
  HanoiError,
  isHanoiError,
  type Puzzle,
  type Report,
  resolvePuzzle,
  type Scatter,
  seededPuzzles,
  type Solution,
  type SolverOptions,
  withBigintJson,
} from '@hanoi/core';
import { pegName, roughly, type TextOptions } from '@hanoi/core/notation';
import { UsageError } from '../io/errors.js';
import { promptFor } from '../text/prompt.js';
import { SolverCache } from './solver-cache.js';

interface GenerateOptions extends TextOptions {
  readonly seed: bigint;
  readonly scatter?: Scatter;
  /** The length of every best solution. */
  readonly moves?: bigint;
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

interface Solved {
  readonly puzzle: Puzzle<number>;
  readonly best: Solution;
}

/** Draws that have no solution, need no move or are too short, are drawn again this many times. */
const mostDraws = 1_000;

/** Draws are seldom near the greatest length. After this many short ones, a puzzle that is known to be long will do. */
const mostShortDraws = 100;

/**
 * Seeded puzzles without end, each with its optimum and a prompt. It pauses, with undefined, at each draw that fails.
 * @throws HanoiError if the puzzle is bad, has no solution, or needs a search past the budget.
 */
export function* generateRows(base: Puzzle<number>, options: GenerateOptions): Generator<GeneratedRow | undefined> {
  const { seed, scatter, moves, budget, pegNames } = options;
  const draw = seededPuzzles(base, seed, scatter);
  const { disks, pegs, goal } = resolvePuzzle(base);
  const solvers = new SolverCache(budget);
  const hasOwnNames = pegNames?.some((name, peg) => name !== pegName(peg));
  let longest: Solved | undefined;

  function solve(puzzle: Puzzle<number>): Solved | undefined {
    try {
      const best = solvers.solverOf(puzzle).solve();
      if (best.moveCount >= (longest?.best.moveCount ?? 0n)) longest = { puzzle, best };
      return { puzzle, best };
    } catch (error) {
      if (isHanoiError(error, 'unsolvable')) return undefined;
      throw error;
    }
  }

  function fitted(drawn: Solved | undefined): Solved | undefined {
    if (!drawn) return undefined;
    const { moveCount } = drawn.best;
    if (moves === undefined) return scatter && disks > 0 && moveCount === 0n ? undefined : drawn;
    if (moveCount === moves) return drawn;
    // The rest of a best solution is a best solution, so a longer puzzle can be begun further on.
    if (!scatter || moveCount < moves) return undefined;
    return fitted(solve({ ...drawn.puzzle, start: drawn.best.positionAt(moveCount - moves) }));
  }

  /** Towers are about as far apart as any two positions. */
  function longestKnown(): Solved | undefined {
    const tower = goal.flat().sort((a, b) => b - a);
    for (let from = 0; from < pegs; from++) {
      solve({ ...base, disks, start: goal.map((_, peg) => (peg === from ? tower : [])) });
    }
    return longest;
  }

  for (let index = 1, draws = 1; draws <= mostDraws; draws++) {
    const settles = moves !== undefined && scatter && draws === mostShortDraws;
    const found = fitted(settles ? longestKnown() : solve(draw()));
    if (found) draws = 0;
    yield (
      found &&
      withBigintJson({
        id: `n${disks}${moves === undefined ? '' : `-m${moves}`}-s${seed}-${index++}`,
        puzzle: found.puzzle,
        ...(hasOwnNames && { pegNames }),
        best: { moveCount: found.best.moveCount, cost: found.best.cost, optimality: found.best.optimality },
        prompt: promptFor(resolvePuzzle(found.puzzle), options),
      })
    );
    // Where each draw takes a long search, more of them are not worth the wait.
    if (settles && !found && pegs ** disks > 2 ** 20) break;
  }
  if (moves !== undefined && longest) {
    const most = roughly(longest.best.moveCount);
    throw new UsageError((say) => say.errors.noSuchLength(disks, roughly(moves), most, !scatter));
  }
  throw new HanoiError('unsolvable', { deadEnd: false }, 'no puzzle that was drawn has a solution');
}
