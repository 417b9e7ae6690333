import type { Diagnosis, ResolvedPuzzle, Solver } from '@hanoi/core';
import { findBug } from '../diagnose/bug.js';
import { verifyTogether } from '../verify/together.js';
import { verify, type VerifyOptions } from '../verify/verifier.js';
import { overflowed } from './ending.js';
import type { Judgement, Mishap, Trial } from './judgement.js';
import type { Run } from './program.js';

/** What one size gave, before it is read. */
interface Answered<OwnRun> {
  readonly run: OwnRun;
  readonly mishap: Mishap | undefined;
  readonly answer: string;
}

export const passes = ({ result }: Trial): boolean => result === 'optimal';

/** Reads all the sizes together, and names the bug that they share. */
export function mark<OwnRun extends Run>(
  answered: readonly Answered<OwnRun>[],
  puzzles: readonly ResolvedPuzzle[],
  reading: VerifyOptions,
  solvers: readonly Solver[] = [],
): Pick<Judgement<OwnRun>, 'trials' | 'diagnosis'> {
  const sized = answered.map(({ answer }, at) => ({ puzzle: puzzles[at], answer, solver: solvers[at] }));
  const whole = sized.filter((_, at) => !answered[at].mishap);
  const verifiers = verifyTogether(whole, reading);
  const trials = answered.map(({ run, mishap, answer }, at): Trial<OwnRun> => {
    const trial = { puzzle: puzzles[at], run, answer };
    if (mishap) return { ...trial, result: mishap, report: null, legalMoves: [] };
    const verifier = verifiers[whole.indexOf(sized[at])];
    const read = verifier.end();
    // A judge's format asks for the count, which elsewhere is only a remark.
    const miscounts = reading.format === 'judge' && read.verdict === 'optimal' && read.notes.includes('count-mismatch');
    const report = miscounts ? verify(puzzles[at], answer, { ...reading, strict: true }) : read;
    return { ...trial, result: report.verdict, report, legalMoves: verifier.openingMoves() };
  });
  const failed = trials.find((trial) => !passes(trial));
  const endless: Diagnosis | null =
    failed && !failed.report && overflowed(failed.run) ? { bug: 'base-case', detail: 'never-reached' } : null;
  return {
    trials,
    diagnosis: failed ? (findBug(verifiers.flatMap((verifier) => verifier.written() ?? [])) ?? endless) : null,
  };
}
