import { isHanoiError, unsupported } from '../puzzle/errors.js';
import type { Position } from '../puzzle/position.js';
import type { ResolvedPuzzle } from '../puzzle/puzzle.js';
import { type Rules, rulesOf } from '../puzzle/rules.js';
import { agree, type Placement, placementOf, positionOf } from '../solution/placement.js';
import { bestOf, type Plan, totalsOf } from '../solution/plan.js';
import { partsAfter, stepOf } from '../solution/seek.js';
import type { Approximator } from './approximate/approximator.js';
import { movesAtLeast } from './approximate/at-least.js';
import { planInOrder } from './approximate/in-order.js';
import { planByFormula, solved } from './choose-formula.js';
import { waysToRejoin } from './formulas/copies.js';
import { scopeOf } from './scope.js';
import type { Searches } from './search/searches.js';
import type { Work } from './work.js';

/** From this many sizes a search can keep a player waiting, so a finish is remembered for those who follow it. */
const slowSizes = 13;

/** What the planners for one goal share. */
export interface Means {
  readonly searches: Searches;
  readonly mayApproximate: boolean;
}

/**
 * Answers each question about a puzzle by the cheapest exact means: a formula, the known solution, or a search.
 * Past the budget, it approximates if it may.
 */
export class Planner {
  readonly #puzzle: ResolvedPuzzle;
  readonly #rules: Rules;
  readonly #means: Means;
  readonly #start: Placement;
  readonly #goal: Placement;
  readonly #byFormula: Plan | 'unsolvable' | undefined;
  #bySearch?: Plan | 'unsolvable';
  #lastSlow?: { readonly from: Placement; readonly plan: Plan };

  constructor(puzzle: ResolvedPuzzle, means: Means) {
    this.#puzzle = puzzle;
    this.#rules = rulesOf(puzzle);
    this.#means = means;
    this.#start = placementOf(puzzle.start, puzzle);
    this.#goal = placementOf(puzzle.goal, puzzle);
    this.#byFormula = planByFormula(puzzle, this.#start, this.#goal, this.#rules);
  }

  /** A plan from the start. */
  *whole(): Work<Plan> {
    return yield* this.#plan(this.#start);
  }

  /** A plan from any position. */
  *finish(position: Position, copyOrder?: Position): Work<Plan> {
    if (!this.#puzzle.keepOrder) return yield* this.#plan(placementOf(position, this.#puzzle));
    const plan = copyOrder && planInOrder(this.#puzzle, position, copyOrder);
    if (plan && (plan.optimality === 'proved' || this.#means.mayApproximate)) return plan;
    throw unsupported('keep-order-hint', 'with keepOrder, a hint needs copyOrder and approximate');
  }

  /** The moves from the start to `through` if it lies on a best solution, given `finish`, the plan from there. */
  *stepOnBest(through: Placement, finish: Plan): Work<bigint | null | 'unknown'> {
    const [puzzle, start, goal] = [this.#puzzle, this.#start, this.#goal];
    if (agree(through, start)) return 0n;
    if (scopeOf(puzzle, goal, start, through).sizes > scopeOf(puzzle, goal, start).sizes) return null;
    const whole = finish.optimality === 'unproved' ? undefined : yield* affordable(this.#exact(start));
    if (!whole) return 'unknown';
    if (whole === 'unsolvable') return null;

    const [best, rest] = [totalsOf(whole), totalsOf(finish)];
    const wanted = { moveCount: best.moveCount - rest.moveCount, cost: best.cost - rest.cost };
    if (wanted.moveCount <= 0n || wanted.cost < 0n) return null;
    let approach = planByFormula(puzzle, start, through, this.#rules);
    if (!approach && stepOf(whole, start, through, puzzle.copies) !== null) return wanted.moveCount;
    approach ??= yield* affordable(this.#means.searches.plan(start, through, 'forwards', wanted));
    if (!approach) return 'unknown';
    if (approach === 'unsolvable') return null;
    const { moveCount, cost } = totalsOf(approach);
    return moveCount === wanted.moveCount && cost === wanted.cost ? moveCount : null;
  }

  /** Does ahead of time some of the searching that the solution and later hints would need. */
  *prepare(): Work<void> {
    const { pegs, copies, keepOrder } = this.#puzzle;
    if (!keepOrder && (pegs > 3 || copies > 1)) yield* this.#means.searches.prepare(this.#start, this.#goal);
    yield* this.whole();
  }

  *#plan(from: Placement): Work<Plan> {
    try {
      return solved(yield* this.#exact(from), !agree(from, this.#start));
    } catch (error) {
      const approximator = isPastBudget(error) && this.#means.mayApproximate && this.#means.searches.approximator;
      if (approximator) return yield* this.#approximate(from, approximator);
      throw error;
    }
  }

  *#exact(from: Placement): Work<Plan | 'unsolvable'> {
    const { searches } = this.#means;
    const goal = this.#goal;
    if (agree(from, this.#start)) {
      return this.#byFormula ?? (this.#bySearch ??= yield* searches.plan(from, goal, 'backwards'));
    }
    const known = planByFormula(this.#puzzle, from, goal, this.#rules) ?? (yield* this.#restOfKnownPlan(from));
    if (known) return known;
    const plan = yield* searches.plan(from, goal, 'backwards');
    if (plan !== 'unsolvable' && scopeOf(this.#puzzle, from, goal).sizes >= slowSizes) this.#lastSlow = { from, plan };
    return plan;
  }

  /**
   * Looks for a placement on the last slow finish, and on the solution from the start.
   * That solution is searched for only if nothing else could answer.
   */
  *#restOfKnownPlan(placement: Placement): Work<Plan | undefined> {
    const restOf = (plan: Plan, from: Placement): Plan | undefined => {
      const step = stepOf(plan, from, placement, this.#puzzle.copies);
      return step === null ? undefined : { ...plan, parts: partsAfter(plan, step) };
    };
    const rest = this.#lastSlow && restOf(this.#lastSlow.plan, this.#lastSlow.from);
    if (rest) return rest;
    if (!this.#byFormula && this.#means.searches.mayFit(placement, this.#goal)) return undefined;
    const whole = yield* affordable(this.#exact(this.#start));
    return whole && whole !== 'unsolvable' ? restOf(whole, this.#start) : undefined;
  }

  *#approximate(from: Placement, approximator: Approximator): Work<Plan> {
    // An exact plan for equal disks that stand together parts them with its first move. It must then be able to go on.
    const plans: Plan[] = [];
    for (const { moves, rejoined } of waysToRejoin(from, this.#puzzle.copies, this.#rules)) {
      const rest = yield* affordable(this.#exact(rejoined));
      if (rest && rest !== 'unsolvable') plans.push({ ...rest, parts: [...moves, ...rest.parts] });
    }
    const plan = bestOf([...plans, approximator(from, this.#goal)]);
    return { ...plan, optimality: 'unproved', atLeast: movesAtLeast(this.#puzzle, positionOf(from, this.#puzzle)) };
  }
}

function isPastBudget(error: unknown): boolean {
  return isHanoiError(error, 'search-limit', 'unsupported');
}

function* affordable<Result>(work: Work<Result>): Work<Result | undefined> {
  try {
    return yield* work;
  } catch (error) {
    if (isPastBudget(error)) return undefined;
    throw error;
  }
}
