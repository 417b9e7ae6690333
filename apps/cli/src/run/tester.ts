import type { Diagnosis, Position, Solver } from '@hanoi/core';
import { printable } from '@hanoi/core/notation';
import {
  type Change,
  describeJudgement,
  describeTrial,
  type Judgement,
  type JudgeOptions,
  judgeProgram,
  type Program,
  type Runner,
  type Trial,
} from '@hanoi/sim/programs';
import { posix } from 'node:path';
import type { Counted } from '../grade/summary.js';
import { UsageError } from '../io/errors.js';
import { withScratchFolder } from '../io/scratch.js';
import { catalogues } from '../text/catalogues.js';
import { bytesOf, textOf } from './programs.js';
import { type CappedRun, commandRunner, type RunOptions, toolchainRunner } from './runners.js';
import type { Toolchain } from './toolchains.js';
import type { Work } from './works.js';
import type { Workshop } from './workshop.js';

export interface TestOptions extends Required<Omit<JudgeOptions, 'run'>>, Omit<RunOptions, 'scratch'> {
  readonly workshop: Workshop;
}

export type Result = Trial['result'] | 'over-limit' | 'no-program';

/** All that is kept of a program once it has been judged. It holds none of its output. */
export interface Tested {
  readonly row: {
    readonly id: string;
    readonly passed: boolean;
    readonly result: Result;
    readonly disks: number | null;
    readonly diagnosis: Diagnosis | null;
    readonly feedback: string;
    readonly student: string;
    /** The share of the sizes that pass. Null if it was not judged. */
    readonly score: number | null;
    readonly changes: readonly Change[];
  };
  readonly sizes: readonly { readonly disks: number; readonly result: Result; readonly feedback: string }[];
  /** The pegs at the first fault. */
  readonly position?: Position;
  readonly counted: readonly Counted[];
}

/** Runs a student's work at every size, and says what is wrong with it. */
export async function testWork(work: Work, options: TestOptions): Promise<Tested> {
  const { solvers, reading, asIs, anyGoal, signal } = options;
  const say = catalogues[reading.lang ?? 'en'];
  if (work.kind === 'nothing') {
    const reasons = work.files.flatMap(({ error }) => (error instanceof UsageError ? error.describe(say) : []));
    if (reasons.length > 0) return untested(work, 'not-built', reasons.join(' '), solvers);
    return untested(work, 'no-program', say.test.noProgram(work.files.slice(0, 5).map(({ name }) => name)), solvers);
  }
  let isLoaded = false;
  try {
    return await withScratchFolder(async (scratch) => {
      const { program, run } = load(work, { ...options, scratch });
      isLoaded = true;
      return testedOf(work, await judgeProgram(program, { solvers, reading, asIs, anyGoal, run }), options);
    });
  } catch (error) {
    signal.throwIfAborted();
    // Such as a name that this system does not allow. One student's files must not stop the class.
    if (!(error instanceof UsageError)) return untested(work, 'undecided', say.test.notJudged(String(error)), solvers);
    if (isLoaded) throw error;
    return untested(work, 'not-built', error.describe(say), solvers);
  }
}

/** @throws UsageError if a file cannot be read. */
function load(
  work: Exclude<Work, { kind: 'nothing' }>,
  options: TestOptions & RunOptions,
): { program: Program; run: Runner<CappedRun> } {
  const { encoding } = options.reading;
  if (work.kind === 'command') {
    const file = work.file && { name: work.file.name, text: bytesOf(work.file) };
    return { program: { language: null, files: [] }, run: commandRunner({ ...work, file, encoding }, options) };
  }
  const { language } = work.sources;
  const files = work.sources.files.map((file) => ({ name: file.name, text: textOf(file, encoding) }));
  // The student may have run it from the top folder, or from its own.
  const data = work.sources.data
    .filter(({ name }) => files.some(({ text }) => text.includes(posix.basename(name))))
    .flatMap((file) => [file.name, posix.basename(file.name)].map((name) => ({ name, text: bytesOf(file) })));
  const { toolchains, sandbox } = options.workshop;
  const tool = toolchains[language] as Toolchain;
  return { program: { language, files }, run: toolchainRunner({ tool, sandbox, data }, options) };
}

function testedOf({ id, student }: Work, judgement: Judgement<CappedRun>, options: TestOptions): Tested {
  const { passed, failed, diagnosis, changes, trials } = judgement;
  const { lang = 'en', pegNames } = options.reading;
  const wording = { lang, pegNames, seconds: options.seconds };
  const capOf = (trial: Trial<CappedRun> | null): CappedRun['cap'] => (trial?.report ? undefined : trial?.run.cap);
  const resultOf = (trial: Trial<CappedRun>): Result => (capOf(trial) ? 'over-limit' : trial.result);
  const withCap = (feedback: string, trial: Trial<CappedRun> | null): string => {
    const cap = capOf(trial);
    return cap ? `${catalogues[lang].test.caps[cap]}\n${feedback}` : feedback;
  };

  const result = failed ? resultOf(failed) : 'optimal';
  const isJudged = result !== 'undecided';
  const disks = failed && isJudged && result !== 'not-built' ? failed.puzzle.disks : null;
  const feedback = withCap(describeJudgement(judgement, wording), failed);
  const score = isJudged ? trials.filter((trial) => trial.result === 'optimal').length / trials.length : null;
  return {
    row: { id, passed, result, disks, diagnosis, feedback, student, score, changes },
    sizes: trials.map((trial) => ({
      disks: trial.puzzle.disks,
      result: resultOf(trial),
      feedback: withCap(describeTrial(trial, wording), trial),
    })),
    position: failed?.result === 'illegal' || failed?.result === 'unfinished' ? failed.report?.position : undefined,
    counted: trials.map((trial, index) =>
      trial.report
        ? { kept: [], puzzle: trial.puzzle, report: trial.report }
        : unanswered(options.solvers[index], resultOf(trial)),
    ),
  };
}

function untested({ id, student }: Work, result: Result, reason: string, solvers: readonly Solver[]): Tested {
  const [feedback, score] = [printable(reason), result === 'undecided' ? null : 0];
  return {
    row: { id, passed: false, result, disks: null, diagnosis: null, feedback, student, score, changes: [] },
    sizes: solvers.map(({ puzzle }) => ({ disks: puzzle.disks, result, feedback })),
    counted: solvers.map((solver) => unanswered(solver, result)),
  };
}

function unanswered(solver: Solver, cause: Result): Counted {
  const report = { verdict: 'unreadable', cause, failure: null, best: solver.solve(), cost: 0n } as const;
  return { kept: [], puzzle: solver.puzzle, report };
}
