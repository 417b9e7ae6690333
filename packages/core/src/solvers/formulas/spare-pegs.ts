// Gathering a tower where there is a spare peg for every disk that is in the way. Such a disk must move twice, and any
// other once, so while no move is free of cost, nothing is better than to step aside and then go home. Proved best.

import type { Move } from '../../puzzle/move.js';
import { pegPairs, priceOf } from '../../puzzle/rules.js';
import { isTower } from '../../solution/placement.js';
import { planOfMoves } from '../../solution/plan.js';
import type { Formula } from './formula.js';

export const sparePegs: Formula = ({ rules, start, goal }) => {
  if (rules.pegs <= 4 || !isTower(goal)) return undefined;
  const price = priceOf(rules);
  const home = goal[0];
  const spares = new Set([...Array(rules.pegs).keys()].filter((peg) => peg !== home && !start.includes(peg)));
  const [aside, homeward]: Move[][] = [[], []];
  for (const [index, from] of start.entries()) {
    // A way round costs 2, so the lowest disk of a peg takes it only if its own move is dearer.
    const goesStraight = start.lastIndexOf(from) === index && price(from, home) <= 2;
    const via = goesStraight ? from : [...spares].find((peg) => price(from, peg) === 1 && price(peg, home) === 1);
    if (via === undefined) return undefined;
    if (spares.delete(via)) aside.push({ disk: index + 1, from, to: via });
    homeward.unshift({ disk: index + 1, from: via, to: home });
  }
  if (pegPairs(rules.pegs).some(([from, to]) => price(from, to) === 0)) return undefined;
  return planOfMoves([...aside, ...homeward], rules);
};
