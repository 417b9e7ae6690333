// Runs the function however a learner has filled it in.

import type { Diagnosis, Move } from '@hanoi/core';
import { describeDiagnosis, describeIllegalMove } from '@hanoi/core/messages';
import { createBoard, diagnose } from '@hanoi/sim';
import type { Locale } from '../../../text/locale.svelte.js';
import { lessonWords } from '../text/words.js';
import { describeCall, lineOf, type Filling, rightFilling, type Signature, tests } from './listing.js';
import type { Attempt } from './parts.js';
import type { GivenTrip, Scene, SolvedTower } from './solved-tower.js';

/** A line being run. It may make a move, or a call. */
export interface Statement {
  /** The open calls, outermost first, each with the line that it is on. */
  readonly calls: readonly { readonly trip: GivenTrip; readonly line: number }[];
  readonly move?: Move;
  readonly call?: GivenTrip;
}

/** With the few disks used here, calls go this deep only if they never end. */
const endlessDepth = 7;

function* follow(filling: Filling, trip: GivenTrip, waiting: Statement['calls'] = []): Generator<Statement> {
  const [[test], firstCall, move, secondCall] = filling;
  const pegs = [trip.from, trip.via, trip.to];
  const at = (line: number): Statement['calls'] => [...waiting, { trip, line }];

  function* makeCall(line: number, [fewer, from, via, to]: readonly number[]): Generator<Statement> {
    const call = { disks: trip.disks - fewer, from: pegs[from], via: pegs[via], to: pegs[to] };
    yield { calls: at(line), call };
    yield* follow(filling, call, at(line));
  }

  yield { calls: at(lineOf.heading) };
  if (tests[test] === `n == ${trip.disks}`) {
    yield { calls: at(lineOf.base), move: { disk: 1, from: trip.from, to: trip.to } };
  } else {
    yield* makeCall(lineOf.firstCall, firstCall);
    yield { calls: at(lineOf.move), move: { disk: trip.disks, from: pegs[move[0]], to: pegs[move[1]] } };
    yield* makeCall(lineOf.secondCall, secondCall);
  }
}

const isEndless = ({ calls }: Statement): boolean => calls.length === endlessDepth;

/** All that the function runs for some disks, or as much as shows that it never ends. */
export function statementsOf(filling: Filling, disks: number): Statement[] {
  const [from, via, to] = filling[4];
  const statements: Statement[] = [];
  for (const statement of follow(filling, { disks, from, via, to })) {
    statements.push(statement);
    if (isEndless(statement)) break;
  }
  return statements;
}

/** The rows of a filling that each bug is in. */
const rowsOf: Partial<Record<Diagnosis['bug'], number[]>> = {
  'base-case': [0],
  'first-call-pegs': [1],
  'move-pegs': [2],
  'second-call-pegs': [3],
  'both-calls-pegs': [1, 3],
  'top-call-pegs': [4],
};

function wrongRows({ root }: SolvedTower, filling: Filling): number[] {
  return rightFilling(root).flatMap((right, row) => (String(filling[row]) === String(right) ? [] : row));
}

/** The mistake that gives the function's moves. Two slips can give those of a third, so its rows must be wrong. */
export function diagnoseFilling(tower: SolvedTower, filling: Filling): Diagnosis | null {
  const sizes = [1, 2, 3, 4];
  if (sizes.some((disks) => statementsOf(filling, disks).some(isEndless))) return null;
  const runs = sizes.map((disks) => ({
    puzzle: { disks, from: tower.root.from, to: tower.root.to },
    answer: statementsOf(filling, disks).flatMap(({ move }) => move ?? []),
  }));
  const diagnosis = diagnose(runs);
  const wrong = wrongRows(tower, filling);
  return diagnosis && rowsOf[diagnosis.bug]?.every((row) => wrong.includes(row)) ? diagnosis : null;
}

/** A scene for each statement, up to the first that goes wrong. */
export function tryFilling(
  { puzzle, root }: SolvedTower,
  filling: Filling,
  signature: Signature,
  locale: Locale,
): Attempt {
  const words = lessonWords(locale).blanks;
  const board = createBoard(puzzle);
  const scenes: Scene[] = [];

  for (const statement of statementsOf(filling, root.disks)) {
    const { calls, move, call } = statement;
    const { trip } = calls[calls.length - 1];
    const sizes = calls.map((open) => open.trip.disks);
    const result = move && board.play(move);
    const doing = move ? locale.move(move) : call && words.calls(describeCall(signature, call, locale));
    const caption = doing ?? words.entered(describeCall(signature, trip, locale), sizes);
    const scene = { puzzle, position: board.position, trip, lines: calls.map(({ line }) => line), caption };
    if (move && result?.legal === false) {
      const fault = words.stopped(caption, describeIllegalMove(result, locale.options));
      return { scenes: [...scenes, { ...scene, mark: { ...move, wrong: true } }], fault };
    }
    scenes.push(scene);
    if (isEndless(statement)) return { scenes, fault: words.endless(sizes, tests[filling[0][0]]) };
  }
  scenes.push({ puzzle, position: board.position, caption: words.ended });
  return { scenes, fault: board.isSolved() ? undefined : words.unfinished(locale.peg(root.to)) };
}

/** Tries a filling, and adds to its fault the diagnosis, or else a row that is wrong. */
export function judgeFilling(tower: SolvedTower, filling: Filling, signature: Signature, locale: Locale): Attempt {
  const { scenes, fault } = tryFilling(tower, filling, signature, locale);
  if (!fault) return { scenes };
  const { sentences, blanks: words } = lessonWords(locale);
  const diagnosis = diagnoseFilling(tower, filling);
  const nudge = diagnosis
    ? describeDiagnosis(diagnosis, { lang: locale.lang })
    : words.lookAgain(wrongRows(tower, filling)[0]);
  return { scenes, fault: sentences(fault, nudge) };
}
