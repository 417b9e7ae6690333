import {
  type AttemptedMove,
  type MoveLike,
  type Note,
  type Problem,
  type Reading,
  type ResolvedPuzzle,
  samePosition,
} from '@hanoi/core';
import { excerpt } from '@hanoi/core/notation';
import { attemptOf } from '../board/attempt.js';
import type { WrittenAnswer } from '../diagnose/bug.js';
import type { ReadList } from '../read/list-reader.js';
import { shortestList } from '../read/ledger/twice.js';
import { type ListResult, nothingRead } from '../read/list/result.js';
import type { Settings } from '../read/settings.js';
import type { Replay, ReplayResult } from './replay.js';

/** What reading and replaying found, before any solver is asked. */
export interface Findings {
  readonly played: ReplayResult;
  readonly movesRead: number;
  /** What makes the answer unreadable. */
  readonly problem?: Problem;
  /** Whether moves follow a gap, so that the answer is at best unfinished. */
  readonly goesOn?: boolean;
  readonly notes: readonly Note[];
  readonly reading: Reading;
}

/** Past this many moves, no diagnosis is looked for. */
const mostDiagnosedMoves = 4096;

const withoutMoves = new Set<Problem['kind'] | undefined>(['empty', 'no-moves', 'only-thinking']);

/** A failure stands unless the reader is in doubt. A pass stands unless it met a problem. */
export function findingsOf(list: ReadList<Replay>, { start, goal }: ResolvedPuzzle): Findings {
  const { movesRead, notes, reading, goesOn } = list;
  const played = list.sink.result();
  const { failure } = played;
  const needsNoMoves = withoutMoves.has(list.problem?.kind) && samePosition(start, goal);
  const doubt = list.doubt ?? (failure?.step === 1 ? list.openingDoubt : secondTelling(list, played));
  const passes = played.isSolved && !failure && !goesOn;
  const obstacle = needsNoMoves || (failure && !doubt) ? undefined : list.problem;
  return { played, movesRead, notes, reading, goesOn, problem: obstacle ?? (passes ? undefined : doubt) };
}

/** Moves that solve the puzzle and then come again, all of them, may be one answer that is said twice. */
function secondTelling({ movesRead, reading, isOneList }: ListResult, played: ReplayResult): Problem | undefined {
  const { failure, isSolved, legalMoves, written } = played;
  if (isOneList || !failure || !isSolved || legalMoves < shortestList || movesRead % legalMoves !== 0) return undefined;
  for (let at = legalMoves; at < written.length; at++) {
    const [move, first] = [written.at(at), written.at(at - legalMoves)];
    if (move?.from !== first?.from || move?.to !== first?.to) return undefined;
  }
  const [first, line] = [reading.firstLine ?? 0, failure.line ?? 0];
  return { kind: 'restart', line, ...(first < line && { lines: [first, line - 1] }) };
}

/** For moves that are given as values, which need no reading. */
export function findingsOfMoves(moves: Iterable<MoveLike>, replay: Replay, settings: Settings): Findings {
  const { pegNames, pegBase, numbersPerSize = 1 } = settings;
  let movesRead = 0;
  let problem: Problem | undefined;
  for (const given of typeof moves?.[Symbol.iterator] === 'function' ? moves : [moves]) {
    const move = attemptOf(given, pegNames, pegBase);
    if (!move) {
      if (!replay.hasFailed) problem = { kind: 'not-a-move', line: null, text: excerpt(given) };
      break;
    }
    const disk = move.disk ?? null;
    replay.play(
      disk !== null && numbersPerSize > 1 ? Math.ceil(disk / numbersPerSize) : disk,
      move.from,
      move.to,
      null,
    );
    movesRead++;
  }
  const reading = { ...nothingRead, form: 'moves', pegBase: pegBase ?? null } as const;
  return { played: replay.result(), movesRead, problem, notes: [], reading };
}

/** Whether every move of the answer was read, and is kept. */
export function isKeptWhole({ played, movesRead, problem, notes }: Findings): boolean {
  return !problem && !notes.includes('elided') && !notes.includes('cut-off') && played.written.length === movesRead;
}

/** The answer's moves, legal or not, for a diagnosis. Printing none is an answer too. */
export function writtenAnswer(findings: Findings, puzzle: ResolvedPuzzle): WrittenAnswer | undefined {
  const { played, movesRead, problem, reading } = findings;
  if (problem?.kind === 'empty' || problem?.kind === 'no-moves') return { puzzle, moves: [] };
  if (!isKeptWhole(findings) || movesRead > mostDiagnosedMoves) return undefined;
  // Disks that the reader has renumbered no longer say what the program printed.
  if (reading.diskBase !== 0 && reading.diskOrder === undefined) return { puzzle, moves: played.written };
  const at = (index: number): AttemptedMove | undefined => {
    const move = played.written.at(index);
    return move && { from: move.from, to: move.to };
  };
  return { puzzle, moves: { length: movesRead, at } };
}
