import {
  type AttemptedMove,
  type Failure,
  type Note,
  type Problem,
  type Reading,
  type ResolvedPuzzle,
  samePosition,
} from '@hanoi/core';
import { excerpt } from '@hanoi/core/notation';
import { Pegs } from '../board/pegs.js';
import type { WrittenAnswer } from '../diagnose/bug.js';
import type { Pattern } from '../read/3-forms/pattern.js';
import type { List } from '../read/5-choose/list.js';
import type { ReadingPlan } from '../read/options.js';
import type { ReadAnswer } from '../read/reader.js';
import { Replay, type ReplayResult } from './replay.js';

/** What reading and replaying found, before any solver is asked. */
export interface Findings {
  /** Undefined where no list could be played. */
  readonly played?: ReplayResult;
  readonly movesRead: number;
  /** What makes the answer unreadable. */
  readonly problem?: Problem;
  /** Whether moves follow a gap, so that the answer is at best unfinished. */
  readonly isIncomplete?: boolean;
  readonly notes: readonly Note[];
  readonly reading: Reading;
}

export const nothingRead: Reading = { form: null, firstLine: null, lastLine: null, pegBase: null };

export function findingsOf(answer: ReadAnswer, plan: ReadingPlan): Findings {
  const { list, hasOthers, refusal } = answer;
  if (refusal) return { movesRead: 0, problem: refusal, notes: [], reading: nothingRead };
  const replay = list?.player instanceof Replay ? list.player : undefined;
  // A comment that trails off is a gap, unless the moves as written solve the puzzle.
  const atGap = replay?.isSolved && !list?.problem ? undefined : replay?.marked;
  const [movesRead = 0, gap, damage] = atGap
    ? [list?.trailsOffAt, 'elided' as const]
    : [list?.count, list?.gap, list?.problem];

  const count = [answer.count, list?.total].find((stated) => stated && stated.value !== movesRead && !damage);
  const notes: Note[] = gap ? [gap] : [];
  if (hasOthers) notes.push('several-lists');
  if (count) notes.push('count-mismatch');
  const wrongCount =
    count && ({ kind: 'wrong-count', line: count.line, expected: count.value, found: movesRead } as const);
  const flaw = damage ?? (plan.isStrict ? wrongCount : undefined);
  if (!list?.first || !list.numbering || !replay) {
    const startsSolved = samePosition(plan.puzzle.start, plan.puzzle.goal);
    return { movesRead, problem: flaw ?? (startsSolved ? undefined : whyNoMoves(answer)), notes, reading: nothingRead };
  }

  const { first, firstLine, lastLine, numbering, patterns } = list;
  const template = first.form === 'pattern' && { template: templateOf(patterns[0]) };
  const reading = { form: first.form, firstLine, lastLine, ...numbering.reading, ...template };
  const refusedFor = (problem: Problem): Findings => ({ movesRead, problem, notes, reading });
  const { openPegs } = numbering;
  if (openPegs && movesRead === 0 && damage) return refusedFor(damage);
  if (openPegs?.length === 0) return refusedFor({ kind: 'peg-base', line: firstLine });
  if (openPegs) return refusedFor({ kind: 'peg-names', line: firstLine, text: excerpt(openPegs.join()) });
  const played = atGap ?? replay.result();
  // An illegal move before any damage is still illegal, unless it stands alone: it may then be the program's input.
  let problem = played.failure && !(movesRead === 1 && damage?.kind === 'line') ? undefined : flaw;
  if (played.failure || !played.isSolved) problem ??= doubtAbout(list, played.failure, answer, plan);
  return { movesRead, problem, notes, reading, played, isIncomplete: atGap ? list.count > movesRead : list.goesOn };
}

/** The answer's moves, legal or not, if every one of them is known. Printing none is an answer too. */
export function writtenAnswer(
  { played, movesRead, problem, notes, reading }: Findings,
  puzzle: ResolvedPuzzle,
): WrittenAnswer | undefined {
  if (problem?.kind === 'empty' || problem?.kind === 'no-moves') return { puzzle, moves: [] };
  const moves = problem || notes.includes('elided') || notes.includes('cut-off') ? undefined : played?.written;
  if (moves?.length !== movesRead) return undefined;
  // Disks that the reader has renumbered no longer say what the program printed.
  if (reading.diskBase !== 0 && reading.diskOrder === undefined) return { puzzle, moves };
  const at = (index: number): AttemptedMove | undefined => {
    const move = moves.at(index);
    return move && { from: move.from, to: move.to };
  };
  return { puzzle, moves: { length: movesRead, at } };
}

/** A list that fails is refused instead, where the failure may be one of reading. */
function doubtAbout(list: List, failure: Failure | null, answer: ReadAnswer, plan: ReadingPlan): Problem | undefined {
  const { first, firstLine: line, patterns } = list;
  const [pattern, rival] = first?.form === 'pattern' ? patterns : [];
  if (pattern?.isOrderAssumed && failure?.step === 1) return { kind: 'pattern', line, text: templateOf(pattern, true) };
  if (plan.lines) return undefined;
  if (rival && rival.lines.length * 2 >= pattern.lines.length)
    return { kind: 'pattern', line, text: templateOf(rival) };
  if (failure?.step === 1 && answer.hasRivals) return { kind: 'last-list', line: failure.line };
  if (answer.mayRetell) return { kind: 'restart', line };
  const failedOn = failure?.line ?? Infinity;
  const couldOpen = (): boolean =>
    !!failure && new Pegs(plan.puzzle).fault(failure.move.disk, failure.move.from, failure.move.to) === null;
  const doubt = list.doubts.findLast(({ problem, lastLine }) => {
    const isNear = (problem.line ?? 0) <= failedOn && failedOn <= lastLine;
    return isNear && (problem.kind !== 'restart' || lastLine === Infinity || (failure?.step !== 1 && couldOpen()));
  });
  return doubt?.problem ?? list.mention;
}

function templateOf({ texts, fields }: Pattern, isReversed = false): string {
  const [from, to] = isReversed ? ['{to}', '{from}'] : ['{from}', '{to}'];
  const values = { step: '{step}', disk: '{disk}', from, to, any: '…' };
  return fields.reduce((text, field, index) => text + values[field] + texts[index + 1], texts[0]);
}

function whyNoMoves({ nearMiss, hasThinking, isEmpty }: ReadAnswer): Problem {
  if (nearMiss) return { kind: 'near-miss', line: nearMiss.line, text: excerpt(nearMiss.text.trim()) };
  return { kind: isEmpty ? 'empty' : hasThinking ? 'only-thinking' : 'no-moves', line: null };
}
