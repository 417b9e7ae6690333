import type { Diagnosis, Move, MoveLike, Report, ResolvedPuzzle } from '@hanoi/core';
import { createVerifier, diagnose, type Verifier } from '@hanoi/sim';
import type { Run } from './run.js';

export interface JudgedRun extends Run {
  readonly puzzle: ResolvedPuzzle;
  readonly report: Report;
  /** For the replay. */
  readonly legalMoves: readonly Move[];
  readonly passed: boolean;
}

export interface Judgement {
  /** Smallest first. They end early at a fault that larger sizes would only repeat. */
  readonly runs: readonly JudgedRun[];
  readonly diagnosis: Diagnosis | null;
}

export interface Submission {
  readonly runs: readonly { readonly puzzle: ResolvedPuzzle; readonly run: Run }[];
  readonly pegNames: readonly string[];
}

export function judge({ runs, pegNames }: Submission): Judgement {
  const judged = runs.map(({ puzzle, run }) => {
    const check = (answer: string | readonly MoveLike[]): Verifier => createVerifier(puzzle, { pegNames }).read(answer);
    // Code may print for its own sake, so calls of `move` count first.
    const returnsMoves = run.returned !== '' && check(run.printed).end().movesRead === 0;
    const answer = run.moves.length > 0 ? (run.moves as MoveLike[]) : returnsMoves ? run.returned : run.printed;
    const checker = check(answer);
    const report = checker.end();
    const passed = !run.fault && report.verdict === 'optimal';
    return { ...run, puzzle, answer, report, legalMoves: checker.openingMoves(), passed };
  });
  const whole = judged.filter(({ fault }) => !fault);
  return { runs: judged, diagnosis: diagnose(whole, { pegNames }) };
}
