import { HanoiError } from '../puzzle/errors.js';
import type { ResolvedPuzzle } from '../puzzle/puzzle.js';
import { type Rules, rulesOf } from '../puzzle/rules.js';
import { type Placement, placementOf } from '../solution/placement.js';
import { type Plan, planOfMoves } from '../solution/plan.js';
import { PlannedSolution } from '../solution/planned-solution.js';
import type { Solution } from '../solution/solution.js';
import { repeatMoves } from './formulas/copies.js';
import type { Formula } from './formulas/formula.js';
import { frameStewart } from './formulas/frame-stewart.js';
import { keepOrder } from './formulas/keep-order.js';
import { sparePegs } from './formulas/spare-pegs.js';
import { star } from './formulas/star.js';
import { threePegs } from './formulas/three-pegs.js';
import { scopeOf, within } from './scope.js';

/** Tried in order. A new formula is one file and one entry here. */
const formulas: readonly Formula[] = [threePegs, frameStewart, star, sparePegs];

/** A best plan between two placements under the puzzle's rules, or undefined if that takes a search. */
export function planByFormula(
  puzzle: ResolvedPuzzle,
  start: Placement,
  goal: Placement,
  rules = rulesOf(puzzle),
): Plan | 'unsolvable' | undefined {
  const scope = scopeOf(puzzle, start, goal);
  if (scope.sizes === 0) return planOfMoves([]);
  if (puzzle.keepOrder) return keepOrder(puzzle.disks, puzzle.copies, { from: start[0], to: goal[0] });

  if (scope.copies > 1) return undefined;
  const single = { rules, hasCosts: puzzle.costs.length > 0, start: within(scope, start), goal: within(scope, goal) };
  for (const formula of formulas) {
    const plan = formula(single);
    if (plan) return plan === 'unsolvable' ? plan : repeatMoves(plan, scope.repeat);
  }
  return isCutOff(rules, single.start, single.goal) ? 'unsolvable' : undefined;
}

/** A best solution, or undefined if that takes a search. A bundle that calls only this does not hold the search. */
export function solveByFormula(puzzle: ResolvedPuzzle): Solution | undefined {
  const plan = planByFormula(puzzle, placementOf(puzzle.start, puzzle), placementOf(puzzle.goal, puzzle));
  return plan && new PlannedSolution(puzzle, solved(plan, false));
}

/** @throws HanoiError if there is no plan. */
export function solved(plan: Plan | 'unsolvable', deadEnd: boolean): Plan {
  if (plan !== 'unsolvable') return plan;
  throw new HanoiError(
    'unsolvable',
    { deadEnd },
    deadEnd ? 'no solution from this position' : 'the puzzle has no solution',
  );
}

/** Whether some disk could not reach its goal peg even on its own, which settles the matter at any size. */
function isCutOff({ pegs, allows }: Rules, start: Placement, goal: Placement): boolean {
  return [...new Set(start)].some((first) => {
    const reached = new Set([first]);
    for (const from of reached) for (let to = 0; to < pegs; to++) if (allows(from, to)) reached.add(to);
    return start.some((peg, index) => peg === first && !reached.has(goal[index]));
  });
}
