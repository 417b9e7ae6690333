import { badValue, checkLimit } from '../puzzle/errors.js';
import { limits } from '../puzzle/limits.js';
import { checkOptions } from '../puzzle/options.js';
import type { Position, PositionLike } from '../puzzle/position.js';
import type { Puzzle, ResolvedPuzzle } from '../puzzle/puzzle.js';
import { resolvePosition, resolvePuzzle } from '../puzzle/resolve.js';
import { wholeNumber } from '../puzzle/values.js';
import { type Hint, hintOf, openingOf } from '../solution/hint.js';
import { placementOf } from '../solution/placement.js';
import { PlannedSolution } from '../solution/planned-solution.js';
import type { Solution } from '../solution/solution.js';
import { type Means, Planner } from './planner.js';
import { Searches } from './search/searches.js';
import { atOneGo, inSlices, type SearchOptions, type Work } from './work.js';

/** How a solver is set up. */
export interface SolverOptions {
  /** Refuses a search among more positions than this, up to 2^26. With 0, only formulas are used. */
  readonly maxPositions?: number;
  /** The most bytes that the searches may hold: 2^30 by default and at most. */
  readonly maxMemory?: number;
  /** Past the budget, give an `unproved` solution rather than an error, if all pegs can reach each other. */
  readonly approximate?: boolean;
}

/** What `solveFromAsync` takes. */
export interface FinishOptions extends SearchOptions {
  /** A board's `copyOrder`. With `keepOrder`, a finish needs it; off the best solution it needs `approximate` too. */
  readonly copyOrder?: Position;
}

/**
 * Solves one puzzle, and keeps whatever it searched for later questions.
 * Its methods throw `HanoiError`: `unsolvable`, `search-limit`, or `unsupported`.
 */
export interface Solver {
  readonly puzzle: ResolvedPuzzle;
  /** The memory that its searches hold now. */
  readonly bytes: number;
  /** A best solution. */
  solve(): Solution;
  /** A best way to the goal from another position. */
  solveFrom(position: PositionLike): Solution;
  /** A best next move, the moves left, and whether the position lies on a best solution. */
  hint(position: PositionLike): Hint;
  /**
   * Solves the puzzle and searches ahead for a few seconds more, in slices. Hints then come sooner, and in a small
   * puzzle at once.
   */
  prepare(options?: SearchOptions): Promise<void>;
  /** Like `solve`, but searches in slices, and no further than this answer needs. */
  solveAsync(options?: SearchOptions): Promise<Solution>;
  /** Like `solveFrom`, but searches in slices. */
  solveFromAsync(position: PositionLike, options?: FinishOptions): Promise<Solution>;
  /** Like `hint`, but searches in slices, and no further than this answer needs. */
  hintAsync(position: PositionLike, options?: SearchOptions): Promise<Hint>;
  /** Frees the searches that were kept for later questions. What it has solved stays solved. */
  forget(): void;
  /** A solver for the same rules and goal from another start. The two share their searches. */
  withStart(position: PositionLike): Solver;
}

/**
 * Makes a solver. Nothing is searched until a question needs it.
 * @throws HanoiError if the puzzle is bad.
 */
export function createSolver(puzzle: Puzzle | number, options: SolverOptions = {}): Solver {
  checkOptions('createSolver', options, 'solve');
  const resolved = resolvePuzzle(puzzle);
  const { maxPositions, maxMemory = limits.memory, approximate = false } = options;
  if (maxPositions !== undefined) checkLimit('positions', wholeNumber('maxPositions', maxPositions));
  checkLimit('memory', wholeNumber('maxMemory', maxMemory));
  if (typeof approximate !== 'boolean') throw badValue('approximate', approximate, 'flag');
  const budget = { positions: maxPositions ?? Infinity, bytes: maxMemory, retries: !approximate };
  return solverWith(resolved, { searches: new Searches(resolved, budget), mayApproximate: approximate });
}

/**
 * A best solution. It returns at once unless the puzzle needs a search, and makes no move until asked.
 * @throws HanoiError if the puzzle is bad, has no solution, or needs a search past the budget.
 */
export function solve(puzzle: Puzzle | number, options: SolverOptions = {}): Solution {
  checkOptions('solve', options);
  return createSolver(puzzle, options).solve();
}

function solverWith(puzzle: ResolvedPuzzle, means: Means): Solver {
  const planner = new Planner(puzzle, means);

  function* solving(): Work<Solution> {
    return new PlannedSolution(puzzle, yield* planner.whole());
  }

  function* finishing(position: PositionLike, copyOrder?: Position): Work<Solution> {
    const start = resolvePosition(puzzle, position);
    return new PlannedSolution({ ...puzzle, start }, yield* planner.finish(start, copyOrder));
  }

  function* hinting(position: PositionLike): Work<Hint> {
    const finish = yield* finishing(position);
    const start = finish.positionAt(0);
    const step = yield* planner.stepOnBest(placementOf(start, puzzle), PlannedSolution.planOf(finish));
    return hintOf({ start, goal: puzzle.goal }, openingOf(finish), step);
  }

  return {
    puzzle,
    get bytes() {
      return means.searches.memory.bytes;
    },
    forget: () => means.searches.forget(),
    solve: () => atOneGo(solving()),
    solveFrom: (position) => atOneGo(finishing(position)),
    hint: (position) => atOneGo(hinting(position)),
    prepare: (options) => sliced('prepare', planner.prepare(), options),
    solveAsync: (options) => sliced('solveAsync', solving(), options),
    solveFromAsync: (position, options) => sliced('solveFromAsync', finishing(position, options?.copyOrder), options),
    hintAsync: (position, options) => sliced('hintAsync', hinting(position), options),
    withStart: (position) =>
      solverWith(resolvePuzzle({ ...puzzle, start: resolvePosition(puzzle, position, 'start') }), means),
  };
}

async function sliced<Result>(method: string, work: Work<Result>, options: SearchOptions = {}): Promise<Result> {
  checkOptions(method, options, method === 'solveFromAsync' ? method : 'solveAsync');
  return inSlices(work, options);
}
