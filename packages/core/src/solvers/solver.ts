import { badValue, checkLimit } from '../puzzle/errors.js';
import { limits } from '../puzzle/limits.js';
import type { Move } from '../puzzle/move.js';
import type { Position, PositionLike } from '../puzzle/position.js';
import type { PuzzleLike, ResolvedPuzzle } from '../puzzle/puzzle.js';
import { resolvePosition, resolvePuzzle } from '../puzzle/resolve.js';
import { withBigintJson, wholeNumber } from '../puzzle/values.js';
import { placementOf } from '../solution/placement.js';
import { PlannedSolution } from '../solution/planned-solution.js';
import { largestMoveAfter, type HintReason, reasonOf } from '../solution/reason.js';
import type { Certainty, Optimality, Solution } from '../solution/solution.js';
import { type Means, Planner } from './planner.js';
import { Searches } from './search/searches.js';
import { atOneGo, inSlices, type SearchOptions, type Work } from './work.js';

/** How a solver is set up. */
export interface SolverOptions {
  /** Refuses a search among more positions than this, up to 2^26. With 0, only formulas are used. */
  readonly maxPositions?: number;
  /** The most bytes that the searches may hold: 2^30 by default and at most. */
  readonly maxMemory?: number;
}

/** How a solver is set up that may give `unproved` solutions. */
export interface ApproximateOptions extends SolverOptions {
  /** Past the budget, give a good legal solution rather than an error, if all pegs can reach each other. */
  readonly approximate: boolean | undefined;
}

/** What `solveFromAsync` takes. */
export interface FinishOptions extends SearchOptions {
  /** A board's `copyOrder`. With `keepOrder`, a finish needs it; off the best solution it needs `approximate` too. */
  readonly copyOrder?: Position;
}

/** Advice for one position. */
export interface Hint<Known extends Certainty = Optimality> {
  /** The moves of a best finish, or of an `unproved` one. */
  readonly remaining: bigint;
  /** The first of them; null at the goal. */
  readonly next: Move | null;
  /** The moves from the start, if the position lies on a best solution. */
  readonly step: bigint | null;
  /**
   * Present only with a caveat. `presumed` or `unproved`: the finish's optimality.
   * `not-analysed`: `step` is null because settling it would take a search past the budget.
   */
  readonly notes?: readonly (Exclude<Known, 'proved'> | 'not-analysed')[];
  /** What `next` works towards; absent at the goal. */
  readonly reason?: HintReason;
  /** These two are present only if the finish is unproved. No finish has fewer moves than `atLeast`. */
  readonly optimality?: 'unproved';
  readonly atLeast?: bigint;
}

/**
 * Solves one puzzle, and keeps whatever it searched for later questions.
 * Its methods throw `HanoiError`: `unsolvable`, `search-limit`, or `unsupported`.
 */
export interface Solver<Known extends Certainty = Optimality> {
  readonly puzzle: ResolvedPuzzle;
  /** A best solution. */
  solve(): Solution<Known>;
  /** A best way to the goal from another position. */
  solveFrom(position: PositionLike): Solution<Known>;
  /** A best next move, the moves left, and whether the position lies on a best solution. */
  hint(position: PositionLike): Hint<Known>;
  /**
   * Solves the puzzle and searches ahead for a few seconds more, in slices. Hints then come sooner, and in a small
   * puzzle at once.
   */
  prepare(options?: SearchOptions): Promise<void>;
  /** Like `solve`, but searches in slices, and no further than this answer needs. */
  solveAsync(options?: SearchOptions): Promise<Solution<Known>>;
  /** Like `solveFrom`, but searches in slices. */
  solveFromAsync(position: PositionLike, options?: FinishOptions): Promise<Solution<Known>>;
  /** Like `hint`, but searches in slices, and no further than this answer needs. */
  hintAsync(position: PositionLike, options?: SearchOptions): Promise<Hint<Known>>;
  /** A solver for the same rules and goal from another start. The two share their searches. */
  withStart(position: PositionLike): Solver<Known>;
}

/** Like the other form, but its solutions may be `unproved`. */
export function createSolver(puzzle: PuzzleLike, options: ApproximateOptions): Solver<Certainty>;
/**
 * Makes a solver. Nothing is searched until a question needs it.
 * @throws HanoiError if the puzzle is bad.
 */
export function createSolver(puzzle: PuzzleLike, options?: SolverOptions): Solver;
export function createSolver(puzzle: PuzzleLike, options: Partial<ApproximateOptions> = {}): Solver<Certainty> {
  const resolved = resolvePuzzle(puzzle);
  const { maxPositions, maxMemory = limits.memory, approximate = false } = options;
  if (maxPositions !== undefined) checkLimit('positions', wholeNumber('maxPositions', maxPositions));
  checkLimit('memory', wholeNumber('maxMemory', maxMemory));
  if (typeof approximate !== 'boolean') throw badValue('approximate', approximate, 'flag');
  const budget = { positions: maxPositions ?? Infinity, bytes: maxMemory, retries: !approximate };
  return solverWith(resolved, { searches: new Searches(resolved, budget), mayApproximate: approximate });
}

/** Like the other form, but past the budget the solution is `unproved`. */
export function solve(puzzle: PuzzleLike, options: ApproximateOptions): Solution<Certainty>;
/**
 * A best solution. It returns at once unless the puzzle needs a search, and makes no move until asked.
 * @throws HanoiError if the puzzle is bad, has no solution, or needs a search past the budget.
 */
export function solve(puzzle: PuzzleLike, options?: SolverOptions): Solution;
export function solve(puzzle: PuzzleLike, options?: SolverOptions): Solution<Certainty> {
  return createSolver(puzzle, options).solve();
}

function solverWith(puzzle: ResolvedPuzzle, means: Means): Solver<Certainty> {
  const planner = new Planner(puzzle, means);

  function* solving(): Work<Solution<Certainty>> {
    return new PlannedSolution(puzzle, yield* planner.whole());
  }

  function* finishing(position: PositionLike, copyOrder?: Position): Work<Solution<Certainty>> {
    const start = resolvePosition(puzzle, position);
    return new PlannedSolution({ ...puzzle, start }, yield* planner.finish(start, copyOrder));
  }

  function* hinting(position: PositionLike): Work<Hint<Certainty>> {
    const finish = yield* finishing(position);
    const step = yield* planner.stepOnBest(placementOf(finish.positionAt(0), puzzle), PlannedSolution.planOf(finish));
    const notes = [
      ...(finish.optimality === 'proved' ? [] : [finish.optimality]),
      ...(step === 'unknown' ? (['not-analysed'] as const) : []),
    ];
    const next = finish.moveCount > 0n ? finish.moveAt(1) : null;
    const reason = next && reasonOf(finish.positionAt(0), puzzle.goal, [next, largestMoveAfter(finish, 1n) ?? next]);
    return withBigintJson({
      remaining: finish.moveCount,
      next,
      step: step === 'unknown' ? null : step,
      ...(notes.length > 0 && { notes }),
      ...(reason && { reason }),
      ...(finish.optimality === 'unproved' && { optimality: finish.optimality, atLeast: finish.atLeast }),
    });
  }

  return {
    puzzle,
    solve: () => atOneGo(solving()),
    solveFrom: (position) => atOneGo(finishing(position)),
    hint: (position) => atOneGo(hinting(position)),
    prepare: (options) => inSlices(planner.prepare(), options),
    solveAsync: (options) => inSlices(solving(), options),
    solveFromAsync: (position, options) => inSlices(finishing(position, options?.copyOrder), options),
    hintAsync: (position, options) => inSlices(hinting(position), options),
    withStart: (position) =>
      solverWith(resolvePuzzle({ ...puzzle, start: resolvePosition(puzzle, position, 'start') }), means),
  };
}
