import { type Cause, type Note, type Problem, type Report, towerPeg, type Verdict, withBigintJson } from '@hanoi/core';
import { describeProblem, type MessageOptions } from '@hanoi/core/messages';
import { findBug } from '../diagnose/bug.js';
import { bestOf, isBest, standingOf } from '../game/score.js';
import { nothingRead } from '../read/list/result.js';
import type { Analyst } from './analyst.js';
import { expectedOf } from './expected.js';
import { type Findings, isKeptWhole, writtenAnswer } from './findings.js';
import { otherSizeOf } from './other-size.js';

const causes: Readonly<Record<Problem['kind'], Cause>> = {
  empty: 'empty',
  'no-moves': 'no-moves',
  'near-miss': 'no-moves',
  'only-thinking': 'no-moves',
  binary: 'damaged',
  line: 'damaged',
  position: 'damaged',
  'mixed-pegs': 'damaged',
  'not-exact': 'damaged',
  'not-a-move': 'damaged',
  'step-gap': 'damaged',
  'wrong-count': 'damaged',
  stray: 'ambiguous',
  'last-list': 'ambiguous',
  restart: 'ambiguous',
  'peg-base': 'ambiguous',
  'peg-names': 'ambiguous',
  pattern: 'ambiguous',
  nesting: 'too-large',
  'long-row': 'too-large',
  'not-json': 'bad-row',
  'no-puzzle': 'bad-row',
  'no-answer': 'bad-row',
  'bad-row': 'bad-row',
};

/** Judges what was found against the best that could be done. */
export function reportOf(findings: Findings, analyst: Analyst, options: MessageOptions, isSizeSure: boolean): Report {
  const { played, movesRead, problem, goesOn, reading } = findings;
  const { position, totals, legalMoves, failure, isSolved } = played;
  const { best, puzzle } = analyst;
  const isOptimal = isSolved && isBest(standingOf(totals, best));
  let verdict: Verdict = isOptimal ? 'optimal' : 'solved';
  if (problem) verdict = 'unreadable';
  else if (failure) verdict = 'illegal';
  else if (goesOn || !isSolved) verdict = 'unfinished';

  const finish = isSolved
    ? { moveCount: 0n }
    : best && played.firstWasted === null
      ? { moveCount: best.moveCount - totals.moveCount }
      : analyst.finish(position);
  const firstWasted = isOptimal ? null : played.firstWasted;
  const tower = towerPeg(position);
  const notes: Note[] = [...findings.notes];
  if (played.wentPastGoal) notes.push('past-goal');
  if (![undefined, towerPeg(puzzle.start), towerPeg(puzzle.goal)].includes(tower)) notes.push('other-peg');
  if (played.isAtGoal && !isSolved) notes.push('out-of-order');
  if (!best || finish === 'unknown' || firstWasted === 'unknown') notes.push('not-analysed');

  const isFaulty = verdict !== 'optimal' && verdict !== 'unreadable';
  // A shorter tower's moves are legal, and a taller one's are more. A disk 0 shows a base case that comes too late.
  const fitsOtherSize = (!failure || (best !== null && movesRead > best.moveCount)) && reading.diskBase !== 0;
  const mayBeOtherSize = isFaulty && !isSizeSure && fitsOtherSize && isKeptWhole(findings);
  const otherSize = mayBeOtherSize ? otherSizeOf(played.written, puzzle) : undefined;
  if (otherSize) notes.push('other-size');
  const written = isFaulty && !otherSize && writtenAnswer(findings, puzzle);

  return withBigintJson({
    verdict,
    movesRead,
    legalMoves,
    cost: totals.cost,
    position,
    failure: problem ? null : failure,
    best: best && bestOf(best),
    remaining: typeof finish === 'string' ? null : finish.moveCount,
    firstWasted: firstWasted === 'unknown' ? null : firstWasted,
    notes,
    ...(otherSize && { otherSize }),
    reading,
    ...(problem && refusalOf(problem, options)),
    expected: isFaulty ? expectedOf(played, analyst) : null,
    diagnosis: written ? findBug([written]) : null,
  });
}

/** The report on an answer that could not even be checked, such as a row with no puzzle. It has no position. */
export function refusedReport(
  problem: Problem,
  options: MessageOptions = {},
): Omit<Report, 'position'> & { readonly position: null } {
  return withBigintJson({
    verdict: 'unreadable',
    movesRead: 0,
    legalMoves: 0,
    cost: 0n,
    position: null,
    failure: null,
    best: null,
    remaining: null,
    firstWasted: null,
    notes: [],
    reading: nothingRead,
    ...refusalOf(problem, options),
    expected: null,
    diagnosis: null,
  });
}

/** The fields that only an unreadable report has. */
function refusalOf(problem: Problem, options: MessageOptions): Required<Pick<Report, 'cause' | 'message' | 'problem'>> {
  return { cause: causes[problem.kind], message: describeProblem(problem, options), problem };
}
