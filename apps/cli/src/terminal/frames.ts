import { limits, type Position, type Puzzle, type Solution } from '@hanoi/core';
import type { Chunk } from '@hanoi/core/notation';
import { createTimeline, type Timeline, type TimelineOptions } from '@hanoi/sim';
import { type BoardLook, drawBoard } from './board.js';
import { type Display, moveSentence, stepCaption } from './display.js';

/** A solution on show, at the step of its timeline. */
export interface Playback {
  readonly solution: Solution;
  readonly timeline: Timeline;
  readonly display: Display;
}

/** A board under its heading. */
export interface Frame {
  readonly heading: string;
  readonly position: Position;
  readonly look: BoardLook;
}

export function createPlayback(
  puzzle: Puzzle,
  solution: Solution,
  display: Display,
  options: TimelineOptions,
): Playback {
  return { solution, display, timeline: createTimeline(puzzle, solution, options) };
}

export function currentFrame({ solution: { moveCount }, timeline, display }: Playback): Frame {
  const { step, position, move, copyOrder } = timeline.moment;
  // A long solution tells equal disks apart only near its start, and marks that come and go would confuse.
  const look = { ...display, lastMove: move, copyOrder: moveCount <= limits.explainedMoves ? copyOrder : undefined };
  return { heading: stepCaption(step, moveCount, move, display), position, look };
}

/** Steps through the moves. The text for each is its line, the board after it, and an empty line. */
export function* plainFrames(playback: Playback, template?: string): Generator<Chunk> {
  const { solution, timeline, display } = playback;
  for (const move of solution.moves({ skip: timeline.first, limit: timeline.last - timeline.first })) {
    timeline.stepBy(1);
    const line = moveSentence(move, timeline.step, display, template);
    const { position, look } = currentFrame(playback);
    yield { bytes: Buffer.from(`${line}\n${drawBoard(position, look).join('\n')}\n\n`), moves: 1 };
  }
}
