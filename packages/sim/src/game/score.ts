// The one place that decides whether a solution is the best, for games and for checked answers alike.

import { type Optimality, withBigintJson } from '@hanoi/core';

/** The length and the cost of some moves. */
export interface Score {
  readonly moveCount: bigint;
  readonly cost: bigint;
}

/** The score of the best solution that is known, and how sure that is. */
export interface Best extends Score {
  readonly optimality: Optimality;
}

/** How a solution compares: `proved` or `presumed` best, `beatable`, or `unknown` if the best is not known. */
export type Standing = 'proved' | 'presumed' | 'beatable' | 'unknown';

export function bestOf({ moveCount, cost, optimality }: Best): Best {
  return withBigintJson({ moveCount, cost, optimality });
}

/** Better means cheaper, then shorter. */
export function isWorse(a: Score, b: Score): boolean {
  return a.cost > b.cost || (a.cost === b.cost && a.moveCount > b.moveCount);
}

export function standingOf(score: Score, best: Best | null): Standing {
  if (!best) return 'unknown';
  if (isWorse(score, best)) return 'beatable';
  return best.optimality === 'unproved' ? 'unknown' : best.optimality;
}

export function isBest(standing: Standing): boolean {
  return standing === 'proved' || standing === 'presumed';
}
