import { HanoiError, unsupported } from '../../puzzle/errors.js';
import type { ResolvedPuzzle } from '../../puzzle/puzzle.js';
import { type Rules, rulesOf } from '../../puzzle/rules.js';
import { isTower, type Placement } from '../../solution/placement.js';
import { type Plan, type Totals, totalsOf } from '../../solution/plan.js';
import { type Approximator, createApproximator } from '../approximate/approximator.js';
import { PegSet } from '../approximate/peg-set.js';
import { repeatMoves } from '../formulas/copies.js';
import { type Scope, scopeOf, within } from '../scope.js';
import type { Work } from '../work.js';
import type { Direction } from './division.js';
import { Memory } from './memory.js';
import { kindsOfPegs, onAllPegs, pegsNeeded, rulesAmong } from './pegs-needed.js';
import { isCountable, type Reach } from './reach.js';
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

/** A question, cut down to the disks and pegs that matter. */
interface Question {
  readonly scope: Scope;
  readonly pegs: readonly number[];
  readonly ends: readonly [start: Placement, goal: Placement];
  readonly searcher: Searcher;
}

/** With costs, a distance keeps this much of its 53 bits for the moves, and the rest for the cost. */
const mostPerCost = 2 ** 32;

/** What the engine itself takes to run a search: compiled code, and room for short-lived objects. Measured. */
const engineBytes = 16 * 2 ** 20;

/** The searches under one puzzle's rules. It cuts each question down, and refuses what is too large. */
export class Searches {
  readonly memory = new Memory();
  readonly #puzzle: ResolvedPuzzle;
  readonly #rules: Rules;
  readonly #budget: Budget;
  /** By the number of copies told apart, and the pegs. */
  readonly #searchers = new Map<string, Searcher>();
  /** The sizes at which each ran out of memory. */
  readonly #givenUp = new Map<Searcher, number>();
  #kindsOfPegs: number[] | undefined;
  #approximator: Approximator | undefined;

  constructor(puzzle: ResolvedPuzzle, budget: Budget) {
    this.#puzzle = puzzle;
    this.#rules = rulesOf(puzzle);
    this.#budget = budget;
  }

  /** Undefined where unproved plans cannot be made. */
  get approximator(): Approximator | undefined {
    return (this.#approximator ??= createApproximator(this.#puzzle));
  }

  /** Whether a search between two placements is worth starting. It may still run out of memory. */
  mayFit(start: Placement, goal: Placement): boolean {
    return this.#mayFit(this.#question(start, goal));
  }

  /**
   * A best plan between two different placements, or `unsolvable` if there is none as good as `atMost`.
   * The search in the direction `kept` stays for later questions with the same origin.
   * @throws HanoiError past the budget.
   */
  *plan(start: Placement, goal: Placement, kept: Direction, atMost?: Totals): Work<Plan | 'unsolvable'> {
    const question = this.#question(start, goal);
    if (!this.#mayFit(question)) throw this.#refusal(start, goal);
    const { scope, pegs, ends, searcher } = question;
    // A guide makes good use of a bound: the search need only look for something shorter than a constructed plan.
    const rival =
      !atMost && ends.some((end) => searcher.isGuidedTo(end)) ? this.approximator?.(start, goal) : undefined;
    const bound = atMost
      ? searcher.weights.distanceOf(atMost)
      : rival
        ? Number(totalsOf(rival).moveCount) - 1
        : Infinity;
    const heldBefore = this.memory.bytes;
    let plan = yield* searcher.plan(...ends, kept, bound / scope.repeat);
    if (plan === 'out-of-memory' && heldBefore > 0) {
      // What earlier questions left behind must not be the reason for a refusal.
      this.forget();
      plan = yield* searcher.plan(...ends, kept, bound / scope.repeat);
    }
    if (plan === 'unsolvable') return rival ? { ...rival, optimality: 'proved' } : plan;
    if (typeof plan !== 'string') return repeatMoves(onAllPegs(plan, pegs, this.#rules), scope.repeat);
    this.forget();
    if (plan === 'too-far' && this.#puzzle.costs.length > 0) {
      throw unsupported('search-costs', 'these costs are too large for a search to add up exactly');
    }
    if (plan === 'out-of-memory' && !atMost && !this.#budget.retries) this.#givenUp.set(searcher, scope.sizes);
    throw this.#refusal(start, goal);
  }

  /** Searches ahead from both ends, for questions about any placement of the sizes that must move. */
  *prepare(start: Placement, goal: Placement): Work<void> {
    const together = scopeOf(this.#puzzle, start, goal);
    // In play, equal disks come apart.
    const apart = { ...together, copies: this.#puzzle.copies, repeat: 1 };
    for (const scope of together.repeat > 1 ? [apart, together] : [together]) {
      const question = this.#question(start, goal, scope);
      if (this.#mayFit(question)) yield* question.searcher.prepare(...question.ends);
    }
  }

  forget(): void {
    for (const searcher of this.#searchers.values()) searcher.forget();
  }

  #question(start: Placement, goal: Placement, scope = scopeOf(this.#puzzle, start, goal)): Question {
    const [from, to] = [within(scope, start), within(scope, goal)];
    const pegs = pegsNeeded((this.#kindsOfPegs ??= kindsOfPegs(this.#rules)), from, to);
    const renumber = (placement: Placement): Placement => placement.map((peg) => pegs.indexOf(peg));
    return { scope, pegs, ends: [renumber(from), renumber(to)], searcher: this.#searcher(scope.copies, pegs) };
  }

  #searcher(copies: number, pegs: readonly number[]): Searcher {
    const key = `${copies} ${pegs}`;
    let searcher = this.#searchers.get(key);
    if (searcher) return searcher;
    const [{ disks, costs }, { bytes }] = [this.#puzzle, this.#budget];
    // A best solution repeats no position, so it has fewer moves than there are positions.
    const perCost = costs.length > 0 ? Math.min(spreads(copies, pegs.length) ** disks, mostPerCost) : 0;
    const weights = new Weights(rulesAmong(pegs, this.#rules), perCost);
    searcher = new Searcher(weights, copies, this.memory, bytes - Math.min(engineBytes, bytes / 2));
    this.#searchers.set(key, searcher);
    return searcher;
  }

  #mayFit({ scope, pegs, ends, searcher }: Question, certainty: keyof Reach = 'tried'): boolean {
    return (
      scope.sizes <= searcher.reach[ends.some(isTower) ? 'withTower' : 'otherwise'][certainty] &&
      scope.sizes < (this.#givenUp.get(searcher) ?? Infinity) &&
      spreads(scope.copies, pegs.length) ** scope.sizes <= this.#budget.positions
    );
  }

  /** What would fit is said of the same puzzle without its largest disks, which may need fewer pegs too. */
  #refusal(start: Placement, goal: Placement): HanoiError {
    const scope = scopeOf(this.#puzzle, start, goal);
    const { sizes, copies } = scope;
    const { positions, bytes } = this.#budget;
    const smallest = (count: number): Question => this.#question(start, goal, { ...scope, sizes: count });
    const mostThatFit = (certainty: keyof Reach): number => {
      let count = 0;
      while (count + 1 < sizes && this.#mayFit(smallest(count + 1), certainty)) count++;
      return count;
    };
    const [disksThatFit, disksTried] = [mostThatFit('sure'), mostThatFit('tried')];
    const { pegs, searcher } = smallest(disksTried + 1);
    const base = spreads(copies, pegs.length);
    const isPositions = base ** (disksTried + 1) > positions;
    const isMemory = !isPositions && (base > bytes || isCountable(searcher.weights, copies, disksTried + 1));
    const budget = isPositions ? positions : base ** disksTried;
    const canApproximate = PegSet.all(this.#rules) !== undefined;
    const facts = { disks: sizes, pegs: this.#puzzle.pegs, copies, budget, disksThatFit, disksTried, canApproximate };
    const limit = isMemory ? `${bytes} bytes` : `${budget} positions`;
    const message = `a search of ${sizes} sizes is past the limit of ${limit}; ${disksThatFit} would fit`;
    return new HanoiError(
      'search-limit',
      { ...facts, ...(isMemory && { memory: bytes }) },
      canApproximate ? `${message}; approximate gives an unproved solution` : message,
    );
  }
}
