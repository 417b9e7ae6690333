import type { Diagnosis, Report, Solution, Solver, Verdict } from '@hanoi/core';
import { printable } from '@hanoi/core/notation';
import { describeDiagnosis, describeReport } from '@hanoi/core/messages';
import { diagnose, verify, type VerifyOptions } from '@hanoi/sim';
import type { RecordLayout } from '../grade/record-formats.js';
import type { Counted } from '../grade/summary.js';
import { catalogues } from '../text/catalogues.js';
import { BuildFailure, type StudentProgram, type RunResult, type RunAtSize, withProgram } from './programs.js';

/** The puzzle at one size. */
export interface Exercise {
  readonly solver: Solver;
  readonly best: Solution;
}

interface TestOptions {
  readonly reading: VerifyOptions;
  /** Smallest first. */
  readonly exercises: readonly Exercise[];
  readonly seconds: number;
}

/** One program's row, and what the summary counts of each size. */
export interface Tested {
  readonly row: {
    readonly id: string;
    readonly passed: boolean;
    readonly result: Verdict | 'not-built' | Mishap;
    readonly disks: number | null;
    readonly diagnosis: Diagnosis | null;
    readonly feedback: string;
  };
  readonly counted: readonly Counted[];
}

type Mishap = 'crashed' | 'timed-out' | 'endless';

/** A run at one size. It has a report only if it ended well. */
type Trial = { readonly exercise: Exercise; readonly run: RunResult } & (
  { readonly result: Verdict; readonly report: Report } | { readonly result: Mishap; readonly report?: undefined }
);

export const testedLayout: RecordLayout<Tested> = {
  header: ['id', 'passed', 'result', 'disks', 'diagnosis', 'feedback'],
  cells: ({ row }) => [printable(row.id), row.passed, row.result, row.disks, row.diagnosis?.bug ?? null, row.feedback],
  fields: ({ row }) => row,
};

/** Builds a program, runs it at every size, and says what is wrong with it. */
export async function testProgram(program: StudentProgram, options: TestOptions): Promise<Tested> {
  const { id } = program;
  const say = catalogues[options.reading.lang ?? 'en'].test;
  const unanswered = ({ solver, best }: Exercise, cause: string): Counted => ({
    kept: [],
    puzzle: solver.puzzle,
    report: { verdict: 'unreadable', cause, failure: null, best, cost: 0n },
  });
  try {
    const trials = await withProgram(program, (run) => tryEachSize(run, options));
    const counted = trials.map(({ exercise, report, result }) =>
      report ? { kept: [], puzzle: exercise.solver.puzzle, report } : unanswered(exercise, result),
    );
    const failed = trials.find(({ result }) => result !== 'optimal');
    if (!failed)
      return {
        row: { id, passed: true, result: 'optimal', disks: null, diagnosis: null, feedback: say.passed },
        counted,
      };
    const { disks } = failed.exercise.solver.puzzle;
    const diagnosis = diagnosisOf(trials, failed, options);
    const feedback = say.atSize(disks, feedbackOn(failed, diagnosis, options));
    return { row: { id, passed: false, result: failed.result, disks, diagnosis, feedback }, counted };
  } catch (error) {
    if (!(error instanceof BuildFailure)) throw error;
    const feedback = [say.notBuilt, ...gistOf(error.message)].join('\n');
    const counted = options.exercises.map((exercise) => unanswered(exercise, 'not-built'));
    return { row: { id, passed: false, result: 'not-built', disks: null, diagnosis: null, feedback }, counted };
  }
}

async function tryEachSize(runAt: RunAtSize, options: TestOptions): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const exercise of options.exercises) {
    const { solver, best } = exercise;
    // After two time-outs in a row, larger sizes are not waited for.
    const isHopeless = trials.length >= 2 && trials.slice(-2).every(({ result }) => result === 'timed-out');
    // There is room for a picture of the board after every move.
    const mostBytes = Math.min(2 ** 20 + 2 ** 10 * Number(best.moveCount), 2 ** 28);
    const run = isHopeless
      ? trials[trials.length - 1].run
      : await runAt(solver.puzzle.disks, { seconds: options.seconds, mostBytes });
    if (run.stopped || run.status !== 0) {
      trials.push({ exercise, run: { ...run, stdout: Buffer.alloc(0) }, result: run.stopped ?? 'crashed' });
    } else {
      const report = verify(solver.puzzle, run.stdout, { ...options.reading, solver });
      trials.push({ exercise, run, report, result: report.verdict });
    }
  }
  return trials;
}

function diagnosisOf(trials: readonly Trial[], failed: Trial, options: TestOptions): Diagnosis | null {
  const answers = trials.flatMap(({ exercise, run, report }) =>
    report ? { puzzle: exercise.solver.puzzle, answer: run.stdout } : [],
  );
  const hasOverflowed =
    !failed.report && /RecursionError|call stack size|StackOverflowError|stack overflow/i.test(failed.run.errors);
  return diagnose(answers, options.reading) ?? (hasOverflowed ? { bug: 'base-case', detail: 'never-reached' } : null);
}

function feedbackOn({ result, report, run }: Trial, diagnosis: Diagnosis | null, options: TestOptions): string {
  const say = catalogues[options.reading.lang ?? 'en'].test;
  if (report) return describeReport({ ...report, diagnosis }, options.reading);
  const mishap = { crashed: say.crashed(run.status), 'timed-out': say.timedOut(options.seconds), endless: say.endless }[
    result
  ];
  // A compiled program that overflows its stack says nothing, and a bad pointer ends it with the same signal.
  const advice = diagnosis
    ? describeDiagnosis(diagnosis, { lang: options.reading.lang })
    : run.status === 'SIGSEGV' && say.badMemory;
  return [[mishap, advice].filter(Boolean).join(say.separator), ...gistOf(run.errors)].join('\n');
}

/** A compiler's or a crash's own message, without repeats and stack frames. A long one keeps its ends. */
function gistOf(message: string): string[] {
  const all = message.split(/\r?\n/).filter((line) => line.trim() !== '' && !/^\s+at .*[\d)]( \{)?$/.test(line));
  const lines = [...new Set(all)].map((line) => printable(line.replaceAll('\t', ' ').slice(0, 200)));
  return lines.length > 13 ? [...lines.slice(0, 7), '…', ...lines.slice(-5)] : lines;
}
