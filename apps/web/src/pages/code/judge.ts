import { createSolver, type ResolvedPuzzle } from '@hanoi/core';
import { type Judgement, judgeProgram, type Recursion, recursionOf, type RunRequest } from '@hanoi/sim/programs';
import { runIn } from '../../runner/interpreter.js';
import type { RunLanguage, TracedRun } from '../../runner/run.js';

export interface JudgedCode extends Judgement<TracedRun> {
  readonly source: string;
  readonly recursion: Recursion | null;
}

interface Setting {
  readonly puzzles: readonly ResolvedPuzzle[];
  readonly pegNames: readonly string[];
  readonly anyGoal: boolean;
  readonly signal: AbortSignal;
}

/** Judges code as `hanoi test` does. Rejects as `runIn` does. */
export async function judgeCode(language: RunLanguage, source: string, setting: Setting): Promise<JudgedCode> {
  const { puzzles, pegNames, anyGoal, signal } = setting;
  const solvers = puzzles.map((puzzle) => createSolver(puzzle));
  // A search is done ahead and in slices, so that it does not hold up the page.
  for (const solver of solvers) await solver.solveAsync({ signal });
  const program = { language, files: [{ name: `hanoi.${language}`, text: source }] };
  const run = (request: RunRequest): Promise<TracedRun> => runIn(language, request, signal);
  const judgement = await judgeProgram(program, { solvers, run, reading: { pegNames }, anyGoal });
  return { ...judgement, source, recursion: await recursionOf(program) };
}
