import type { Solver } from '@hanoi/core';
import { diagnose } from '../verify/diagnose.js';
import { createVerifier, type VerifyOptions } from '../verify/verifier.js';
import type { Judgement, Trial } from './judgement.js';
import type { Program, Run, Runner } from './program.js';

/** How a program is run and judged. */
export interface JudgeOptions<OwnRun extends Run = Run> {
  /** One for the puzzle at each size, smallest first. */
  readonly solvers: readonly Solver[];
  readonly run: Runner<OwnRun>;
  readonly reading?: VerifyOptions;
  /** The program is never changed, and must read the size. */
  readonly asIs?: boolean;
  /** The tower may end on any other peg, if it is the same at every size. */
  readonly anyGoal?: boolean;
}

/** Runs a program at each size, changing only the size, and says what is wrong with it. */
export async function judgeProgram<OwnRun extends Run>(
  { files }: Program,
  { solvers, run: runOnce, reading }: JudgeOptions<OwnRun>,
): Promise<Judgement<OwnRun>> {
  const trials: Trial<OwnRun>[] = [];
  for (const solver of solvers) {
    const { puzzle } = solver;
    const { disks } = puzzle;
    const isHopeless = trials.length >= 2 && trials.slice(-2).every(({ result }) => result === 'timed-out');
    const mostBytes = Math.min(2 ** 20 + 2 ** 10 * Number(solver.solve().moveCount), 2 ** 28);
    const request = { files, disks, input: `${disks}\n`, args: [], mostBytes };
    const run = isHopeless ? trials[trials.length - 1].run : await runOnce(request);
    const mishap = run.stopped ?? (run.status === 0 ? undefined : 'crashed');
    const checker = createVerifier(puzzle, { ...reading, solver }).read(mishap ? '' : run.output);
    const report = checker.end();
    const outcome = mishap ? { result: mishap, report: null } : { result: report.verdict, report };
    trials.push({ puzzle, run, answer: run.output, ...outcome, legalMoves: checker.openingMoves() } as Trial<OwnRun>);
  }
  const failed = trials.find(({ result }) => result !== 'optimal') ?? null;
  const hasOverflowed = /RecursionError|call stack size|StackOverflowError|stack overflow/i.test(
    failed?.run.errors ?? '',
  );
  const answered = trials.filter(({ report }) => report);
  const diagnosis =
    diagnose(answered, reading) ?? (hasOverflowed ? { bug: 'base-case', detail: 'never-reached' } : null);
  return { passed: !failed, trials, failed, diagnosis, changes: [], otherGoal: null };
}
