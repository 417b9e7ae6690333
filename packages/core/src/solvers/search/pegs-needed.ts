// Two pegs are alike if swapping their names changes no rule. Of alike pegs that are empty at both ends, the disks can
// take up only one each at any time, and which ones makes no difference. So a search may leave out the others.

import type { Move } from '../../puzzle/move.js';
import { priceOf, type Rules } from '../../puzzle/rules.js';
import type { Placement } from '../../solution/placement.js';
import { isMove, type Part, type Plan, planOfMoves } from '../../solution/plan.js';

/** For each peg, the first that is like it. */
export function kindsOfPegs(rules: Rules): number[] {
  const all = [...Array(rules.pegs).keys()];
  const price = priceOf(rules);
  const areAlike = (a: number, b: number): boolean =>
    price(a, b) === price(b, a) &&
    all.every((peg) => peg === a || peg === b || (price(a, peg) === price(b, peg) && price(peg, a) === price(peg, b)));
  return all.map((peg) => all.findIndex((other) => areAlike(peg, other)));
}

/** The pegs that a best way between two placements needs, in their order. The first four always stay, for their tables. */
export function pegsNeeded(kinds: readonly number[], start: Placement, goal: Placement): number[] {
  const taken = new Set([...start, ...goal]);
  const spares = kinds.map(() => 0);
  return [...kinds.keys()].filter((peg) => taken.has(peg) || spares[kinds[peg]]++ < start.length || peg < 4);
}

/** The rules among some pegs, which are numbered anew. */
export function rulesAmong(pegs: readonly number[], { allows, cost }: Rules): Rules {
  return { pegs: pegs.length, allows: (a, b) => allows(pegs[a], pegs[b]), cost: (a, b) => cost(pegs[a], pegs[b]) };
}

/** A plan that was made under `rulesAmong`, with the pegs' own numbers. Its disks are few, so its moves are listed. */
export function onAllPegs(plan: Plan, pegs: readonly number[], rules: Rules): Plan {
  if (pegs.length === rules.pegs) return plan;
  const movesOf = (part: Part): Move[] =>
    isMove(part) ? [{ disk: part.disk, from: pegs[part.from], to: pegs[part.to] }] : plan.split(part).flatMap(movesOf);
  return planOfMoves(plan.parts.flatMap(movesOf), rules);
}
