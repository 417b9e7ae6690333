import { createSolver, type ResolvedPuzzle } from '@hanoi/core';
import { type Advisor, advisorOf } from './advisor.js';

/** The advisor of a game that is given none. */
export function ownAdvisor(puzzle: ResolvedPuzzle): Advisor {
  return advisorOf(createSolver(puzzle, { approximate: true }));
}
