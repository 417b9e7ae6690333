import { createSolver, type ResolvedPuzzle, type Solution, type Solver } from '@hanoi/core';
import { advisorOf, segmentAround } from '@hanoi/sim';
import { type Overview, overviewOf } from './overview.js';
import { serve } from './serve.js';
import type { SolverQuestions } from './solver.js';

/** A worker serves one puzzle, so whatever it searches answers later questions too. */
let solver: Solver | undefined;
let solution: Solution | undefined;
let overview: Overview | undefined;
const solverOf = (puzzle: ResolvedPuzzle): Solver => (solver ??= createSolver(puzzle, { approximate: true }));

serve<SolverQuestions>({
  async solve({ puzzle, step }, options) {
    solution ??= await solverOf(puzzle).solveAsync(options);
    overview ??= overviewOf(solution);
    return { overview, segment: segmentAround(solution, step) };
  },
  advise: ({ puzzle, state }, options) => advisorOf(solverOf(puzzle))(state, options),
});
