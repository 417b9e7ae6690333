import {
  isHanoiError,
  type Move,
  type Position,
  type Report,
  type ResolvedPuzzle,
  samePosition,
  type Solution,
  type Solver,
} from '@hanoi/core';
import { LRUCache } from 'lru-cache';
import { bestOf, isWorse, type Score } from '../game/score.js';

type Finish = Solution | 'dead-end' | 'unknown';

/** How much of the solver's own solution is kept, to compare answers with. */
const longestOpening = 2 ** 14;

/** How long the remembered positions may be between them, as text. The largest position takes three quarters. */
const mostRemembered = 2 ** 16;

const analysts = new WeakMap<Solver, Analyst>();

/** Asks a solver how good an answer could be. What the solver cannot afford to know never blocks a verdict. */
export class Analyst {
  readonly puzzle: ResolvedPuzzle;
  readonly best: Report['best'];
  readonly #solver: Solver;
  readonly #solution: Solution | null;
  /** The first moves of that solution, each as from × 256 + to. */
  #opening: number[] | undefined;
  /** By position. A class's answers, or a model's, go wrong in the same places. */
  readonly #finishes = new LRUCache<string, Finish>({
    maxSize: mostRemembered,
    sizeCalculation: (_, position) => position.length,
  });

  /** @throws HanoiError if the puzzle has no solution. */
  static of(solver: Solver): Analyst {
    const analyst = analysts.get(solver) ?? new Analyst(solver);
    analysts.set(solver, analyst);
    return analyst;
  }

  private constructor(solver: Solver) {
    const solution = affordable(() => solver.solve());
    this.puzzle = solver.puzzle;
    this.best = solution && bestOf(solution);
    this.#solver = solver;
    this.#solution = solution;
  }

  /** How many of an answer's first moves the solver's own solution makes too. None of those is wasted. */
  sharedOpening(moves: Uint16Array): number {
    const own = this.#solution && !this.puzzle.keepOrder ? this.#solution : undefined;
    const opening = (this.#opening ??= own ? openingOf(own) : []);
    let shared = 0;
    while (shared < moves.length && moves[shared] === opening[shared]) shared++;
    return shared;
  }

  /** A best finish from a position. */
  finish(position: Position): Finish {
    const key = position.join('/');
    const finish = this.#finishes.get(key) ?? this.#findFinish(position);
    this.#finishes.set(key, finish);
    return finish;
  }

  /** A best move from a position on a best solution. Null at the goal, or if it is unknown. */
  nextMove(position: Position): Move | null {
    const way = this.finish(position);
    return typeof way !== 'string' && way.moveCount > 0n ? way.moveAt(1) : null;
  }

  /** Whether no best solution goes through this position after these moves. */
  isWasted(made: Score, position: Position): boolean | 'unknown' {
    if (!this.best) return 'unknown';
    const finish = this.finish(position);
    if (typeof finish === 'string') return finish === 'dead-end' || finish;
    return isWorse({ moveCount: made.moveCount + finish.moveCount, cost: made.cost + finish.cost }, this.best);
  }

  #findFinish(position: Position): Finish {
    const { start, keepOrder } = this.puzzle;
    if (keepOrder) return 'unknown';
    if (samePosition(position, start)) return this.#solution ?? 'unknown';
    try {
      return affordable(() => this.#solver.solveFrom(position)) ?? 'unknown';
    } catch (error) {
      if (isHanoiError(error, 'unsolvable')) return 'dead-end';
      throw error;
    }
  }
}

function openingOf(solution: Solution): number[] {
  const opening: number[] = [];
  for (const { from, to } of solution.moves({ limit: longestOpening })) opening.push((from << 8) | to);
  return opening;
}

/** An unproved solution is no measure for an answer, so it counts as none. */
function affordable(solve: () => Solution): Solution | null {
  try {
    const solution = solve();
    return solution.optimality === 'unproved' ? null : solution;
  } catch (error) {
    if (isHanoiError(error, 'search-limit', 'unsupported')) return null;
    throw error;
  }
}
