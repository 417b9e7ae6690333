import type { ResolvedPuzzle } from '../../puzzle/puzzle.js';
import { pegPairs, priceOf, type Rules, rulesOf } from '../../puzzle/rules.js';
import { isTower, type Placement } from '../../solution/placement.js';
import { bestOf, type Plan } from '../../solution/plan.js';
import { scopeOf } from '../scope.js';
import { gatherByBestParkings, mostCompared } from './best-parkings.js';
import { PlanBuilder, type ZoneTrip } from './builder.js';
import { Construction } from './construction.js';
import { Effort } from './effort.js';
import { PegSet } from './peg-set.js';
import { mostSteppingAside, planBySteppingAside } from './step-aside.js';

/** Gives a legal plan from one placement to another, or throws `HanoiError` past the limit of its effort. */
export type Approximator = (start: Placement, goal: Placement) => Plan;

/** Undefined unless all pegs can reach each other. */
export function createApproximator(puzzle: ResolvedPuzzle): Approximator | undefined {
  const rules = rulesOf(puzzle);
  const direct = approximatorUnder(puzzle, rules);
  if (!direct || puzzle.costs.length === 0) return direct;
  // Going round dear moves may pay or not. A tower decides it once, as changing between the two could lead in a circle.
  const roundabout = approximatorUnder(puzzle, withoutDearMoves(rules)) as Approximator;
  const [first, last] = [0, puzzle.pegs - 1].map((peg) => new Uint8Array(puzzle.disks * puzzle.copies).fill(peg));
  const plans = [direct(first, last), roundabout(first, last)];
  return bestOf(plans) === plans[0] ? direct : roundabout;
}

function approximatorUnder(puzzle: ResolvedPuzzle, rules: Rules): Approximator | undefined {
  const { disks, copies, costs } = puzzle;
  const effort = new Effort();
  const pegs = PegSet.all(rules, effort);
  if (!pegs) return undefined;
  const builder = new PlanBuilder(rules, costs.length > 0, disks, copies);
  const cannotPark =
    rules.pegs > 3 && pegPairs(rules.pegs).some(([a, b]) => rules.allows(a, b) && pegs.parkings(a, b).length === 0);
  // With free moves and single disks, what is left of a construction is the construction from there. So the best of
  // several gets shorter with every move, and several ways to group the sizes can be tried where that is quick.
  const isPlain = pegs.isFree && copies === 1;
  const groupings = isPlain && disks * rules.pegs <= 1000 ? 12 : 1;
  const approximator: Approximator = (start, goal) => {
    const { sizes } = scopeOf(puzzle, start, goal);
    if (cannotPark && copies === 1 && sizes <= mostSteppingAside(rules.pegs))
      return planBySteppingAside(rules, pegs, start, goal);
    const target = isTower(goal.subarray(0, sizes * copies)) ? goal[0] : goal;
    const begin = (): Construction<ZoneTrip> => new Construction(builder, start.slice());
    const constructions = Array.from({ length: groupings }, (_, extra) => {
      const construction = begin();
      return construction.run(
        construction.bring({ smallest: 1, largest: sizes, pegs, ceiling: disks + extra }, target),
      );
    });
    if (isPlain && rules.pegs === 4 && costs.length === 0 && typeof target === 'number' && sizes <= mostCompared) {
      constructions.push(gatherByBestParkings(begin(), builder, pegs, start.subarray(0, sizes), target));
    }
    return bestOf(constructions.map(({ parts }) => builder.planOf(parts)));
  };
  return (start, goal) => effort.limited(() => approximator(start, goal));
}

/** Bans each move for which a lone disk has a cheaper way round. */
function withoutDearMoves(rules: Rules): Rules {
  const { pegs } = rules;
  const pairs = pegPairs(pegs);
  const least = new Float64Array(pegs * pegs);
  for (const [from, to] of pairs) least[from * pegs + to] = priceOf(rules)(from, to);
  for (let via = 0; via < pegs; via++) {
    for (const [from, to] of pairs) {
      least[from * pegs + to] = Math.min(least[from * pegs + to], least[from * pegs + via] + least[via * pegs + to]);
    }
  }
  return { ...rules, allows: (from, to) => rules.allows(from, to) && rules.cost(from, to) === least[from * pegs + to] };
}
