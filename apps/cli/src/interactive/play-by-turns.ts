import type { IllegalReason, ResolvedPuzzle } from '@hanoi/core';
import { describeIllegalMove } from '@hanoi/core/messages';
import { printable } from '@hanoi/core/notation';
import { createBoard, Decoder, readMoves } from '@hanoi/sim';
import { promptFor, sampleMove } from '../text/prompt.js';
import { readChunks } from '../io/input.js';
import { readLines } from '../io/lines.js';
import { print } from '../io/output.js';
import { type Display, nextMoveSentence, wordingOf } from '../terminal/display.js';
import { attemptOn } from './play-by-lines.js';

interface Outcome {
  readonly legal: boolean | null;
  readonly reason: IllegalReason | 'unreadable' | null;
  readonly feedback: string;
}

/** The game for a program: each line of standard input is a turn, answered by a line of JSON. Says if it was solved. */
export async function playByTurns(puzzle: ResolvedPuzzle, display: Display, mostTurns: number): Promise<boolean> {
  const board = createBoard(puzzle);
  const { oneMove } = display.say.prompt;
  let turn = 0;

  function play(line: string): Outcome {
    const before = board.position;
    const moves = readMoves(line, puzzle, display);
    if (moves?.length !== 1)
      return { legal: false, reason: 'unreadable', feedback: `${oneMove}\n${sampleMove(display)}` };
    const result = board.play(attemptOn(before, moves[0]));
    return result.legal
      ? { legal: true, reason: null, feedback: nextMoveSentence(result.move, before, display) }
      : { legal: false, reason: result.reason, feedback: describeIllegalMove(result, wordingOf(display)) };
  }

  /** Says whether the game goes on. */
  async function answer({ legal, reason, feedback }: Outcome): Promise<boolean> {
    const solved = board.isSolved();
    await print(printable(JSON.stringify({ turn, legal, reason, position: board.position, solved, feedback })));
    return !solved && turn++ < mostTurns;
  }

  if (await answer({ legal: null, reason: null, feedback: promptFor(puzzle, display, oneMove) })) {
    for await (const { text } of readLines(readChunks(undefined), new Decoder(), true)) {
      if (!(await answer(play(text ?? '')))) break;
    }
  }
  return board.isSolved();
}
