import { createSolver, type SearchOptions, type Solution, type Solver } from '@hanoi/core';
import { type Numbering, numbersPerSize, roughly } from '@hanoi/core/notation';
import { tell } from '../io/output.js';
import type { Display } from '../terminal/display.js';
import { withProgress } from '../terminal/progress.js';
import { local } from '../text/catalogues.js';
import type { Invocation } from './command.js';
import {
  langOption,
  numberingOption,
  puzzleOptions,
  readPuzzle,
  readSearchBudget,
  refuseTogether,
  searchOptions,
} from './options.js';

/** The options of every command that shows the moves of one puzzle, and may have to search for them. */
export const solverOptions = { ...numberingOption, ...langOption, ...searchOptions, ...puzzleOptions };

/** The puzzle's solver, and how its moves are shown. */
export function readSolver(
  { values, operands, lang, say }: Invocation<typeof solverOptions>,
  approximate = values.approximate,
): {
  solver: Solver;
  display: Display;
} {
  const { puzzle, pegNames } = readPuzzle(values, operands[0]);
  const solver = createSolver(puzzle, { ...readSearchBudget(values), approximate });
  const numbering = values.numbering as Numbering | undefined;
  const perSize = numbersPerSize(solver.puzzle, numbering);
  // JSON and pictures always number disks by size.
  if (perSize > 1) refuseTogether(values, 'numbering', 'json', 'svg', 'animate', 'all-steps');
  return { solver, display: { lang, say, pegNames, numbering, perSize } };
}

/** Runs something that may search, with a progress bar if it takes a while. */
export function searching<Result>(work: (options: SearchOptions) => Promise<Result>): Promise<Result> {
  return withProgress('searching', (report) => work({ onProgress: ({ searched, total }) => report(searched / total) }));
}

/** A range of sizes would repeat it. */
let hasSaidPresumed = false;

/** A solution, with a note on standard error for what bare moves or a bare count cannot say. */
export async function bestSolution(solver: Solver): Promise<Solution> {
  const solution = await searching((options) => solver.solveAsync(options));
  if (solution.optimality === 'presumed' && !hasSaidPresumed) tell(local.notes.presumed);
  hasSaidPresumed ||= solution.optimality === 'presumed';
  if (solution.atLeast !== undefined) tell(local.notes.unproved(roughly(solution.atLeast)));
  if (solution.moveCount === 0n && solver.puzzle.disks > 0) tell(local.notes.nothingToDo);
  return solution;
}
