import type { Solution } from '@hanoi/core';
import { type Derivation, derivationOf } from '@hanoi/core/explain';
import type { Best } from '@hanoi/sim';

/** A solution's count and where that comes from, as plain data. */
export interface Overview extends Best {
  readonly derivation: Derivation;
}

export function overviewOf(solution: Solution): Overview {
  const { moveCount, cost, optimality } = solution;
  return { moveCount, cost, optimality, derivation: derivationOf(solution) };
}
