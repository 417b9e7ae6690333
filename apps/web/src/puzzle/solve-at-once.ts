import { isHanoiError, limits, type ResolvedPuzzle, type Solution, solveByFormula } from '@hanoi/core';

/** The solution, if a formula gives it and it is quick enough for the page's own thread. Any other is a worker's job. */
export function solveAtOnce(puzzle: ResolvedPuzzle): Solution | undefined {
  try {
    return puzzle.disks <= limits.algorithmDisks ? solveByFormula(puzzle) : undefined;
  } catch (error) {
    if (isHanoiError(error)) return undefined;
    throw error;
  }
}
