import { HanoiError, unsupported } from '../../puzzle/errors.js';
import type { ResolvedPuzzle } from '../../puzzle/puzzle.js';
import { rulesOf } from '../../puzzle/rules.js';
import { isTower, type Placement } from '../../solution/placement.js';
import { type Plan, type Totals, totalsOf } from '../../solution/plan.js';
import { type Approximator, createApproximator } from '../approximate/approximator.js';
import { PegSet } from '../approximate/peg-set.js';
import { repeatMoves } from '../formulas/copies.js';
import { type Scope, scopeOf, within } from '../scope.js';
import type { Work } from '../work.js';
import type { Direction } from './division.js';
import { isCountable } from './reach.js';
import { Searcher } from './searcher.js';
import { spreads } from './space.js';
import { Weights } from './weights.js';

/** What a solver's searches may take. */
export interface Budget {
  readonly positions: number;
  readonly bytes: number;
  /** Whether to try again at a size that once ran out of memory. Another position may fit, but a player must wait. */
  readonly retries: boolean;
}

/** With costs, a distance keeps this much of its 53 bits for the moves, and the rest for the cost. */
const mostPerCost = 2 ** 32;

/** The searches under one puzzle's rules. It cuts each question down to its scope, and refuses what is too large. */
export class Searches {
  readonly #puzzle: ResolvedPuzzle;
  readonly #budget: Budget;
  /** By the number of copies told apart. */
  readonly #searchers = new Map<number, Searcher>();
  /** Also by copies: the sizes at which memory ran out. */
  readonly #givenUp = new Map<number, number>();
  #approximator: Approximator | undefined;

  constructor(puzzle: ResolvedPuzzle, budget: Budget) {
    this.#puzzle = puzzle;
    this.#budget = budget;
  }

  get bytes(): number {
    return [...this.#searchers.values()].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Undefined where unproved plans cannot be made. */
  get approximator(): Approximator | undefined {
    return (this.#approximator ??= createApproximator(this.#puzzle));
  }

  /** Whether a search between two placements is worth starting. It may still run out of memory. */
  mayFit(start: Placement, goal: Placement): boolean {
    const scope = scopeOf(this.#puzzle, start, goal);
    return scope.sizes <= this.#sizesThatFit(scope, start, goal);
  }

  /**
   * A best plan between two different placements, or `unsolvable` if there is none as good as `atMost`.
   * The search in the direction `kept` stays for later questions with the same origin.
   * @throws HanoiError past the budget.
   */
  *plan(start: Placement, goal: Placement, kept: Direction, atMost?: Totals): Work<Plan | 'unsolvable'> {
    const scope = scopeOf(this.#puzzle, start, goal);
    const fit = this.#sizesThatFit(scope, start, goal);
    if (scope.sizes > fit) throw this.#refusal(scope, fit);
    const searcher = this.#searcher(scope);
    const ends = [within(scope, start), within(scope, goal)] as const;
    // A guide makes good use of a bound: the search need only look for something shorter than a constructed plan.
    const rival =
      !atMost && ends.some((end) => searcher.isGuidedTo(end)) ? this.approximator?.(start, goal) : undefined;
    const bound = atMost
      ? searcher.weights.distanceOf(atMost)
      : rival
        ? Number(totalsOf(rival).moveCount) - 1
        : Infinity;
    const plan = yield* searcher.plan(...ends, kept, bound / scope.repeat);
    if (plan === 'unsolvable' && rival) return { ...rival, optimality: 'proved' };
    if (plan === 'too-far' && this.#puzzle.costs.length > 0) {
      throw unsupported('search-costs', 'these costs are too large for a search to add up exactly');
    }
    if (plan === 'out-of-memory' && !atMost && !this.#budget.retries) this.#givenUp.set(scope.copies, scope.sizes);
    if (plan === 'too-far' || plan === 'out-of-memory') throw this.#refusal(scope, scope.sizes - 1);
    return plan === 'unsolvable' ? plan : repeatMoves(plan, scope.repeat);
  }

  /** Searches ahead from both ends, for questions about any placement of the sizes that must move. */
  *prepare(start: Placement, goal: Placement): Work<void> {
    const together = scopeOf(this.#puzzle, start, goal);
    // In play, equal disks come apart.
    const apart = { ...together, copies: this.#puzzle.copies, repeat: 1 };
    for (const scope of together.repeat > 1 ? [apart, together] : [together]) {
      if (scope.sizes > this.#sizesThatFit(scope, start, goal)) continue;
      yield* this.#searcher(scope).prepare(within(scope, start), within(scope, goal));
    }
  }

  #searcher({ copies }: Scope): Searcher {
    let searcher = this.#searchers.get(copies);
    if (searcher) return searcher;
    const { disks, pegs, costs } = this.#puzzle;
    // A best solution repeats no position, so it has fewer moves than there are positions.
    const perCost = costs.length > 0 ? Math.min(spreads(copies, pegs) ** disks, mostPerCost) : 0;
    const bytesLeft = (): number => this.#budget.bytes - this.bytes;
    searcher = new Searcher(new Weights(rulesOf(this.#puzzle), perCost), copies, this.#budget.bytes, bytesLeft);
    this.#searchers.set(copies, searcher);
    return searcher;
  }

  #sizesThatFit(scope: Scope, ...ends: Placement[]): number {
    const { positions, bytes } = this.#budget;
    const base = spreads(scope.copies, this.#puzzle.pegs);
    if (base > Math.min(positions, bytes)) return 0;
    const searcher = this.#searcher(scope);
    const hasTower = ends.some((end) => isTower(within(scope, end)));
    let sizes = hasTower ? searcher.reach.withTower : searcher.reach.otherwise;
    while (base ** sizes > positions || sizes >= (this.#givenUp.get(scope.copies) ?? Infinity)) sizes--;
    return sizes;
  }

  #refusal(scope: Scope, disksThatFit: number): HanoiError {
    const { sizes, copies } = scope;
    const { pegs } = this.#puzzle;
    const { positions, bytes } = this.#budget;
    const base = spreads(copies, pegs);
    const isPositions = base ** (disksThatFit + 1) > positions;
    const isMemory =
      !isPositions && (base > bytes || isCountable(this.#searcher(scope).weights, copies, disksThatFit + 1));
    const budget = isPositions ? positions : base ** disksThatFit;
    const canApproximate = PegSet.all(rulesOf(this.#puzzle)) !== undefined;
    const facts = {
      disks: sizes,
      pegs,
      copies,
      budget,
      disksThatFit,
      ...(isMemory && { memory: bytes }),
      canApproximate,
    };
    const limit = isMemory ? `${bytes} bytes` : `${budget} positions`;
    const message = `a search of ${sizes} sizes is past the limit of ${limit}; at most ${disksThatFit} would fit`;
    return new HanoiError(
      'search-limit',
      facts,
      canApproximate ? `${message}; approximate gives an unproved solution` : message,
    );
  }
}
