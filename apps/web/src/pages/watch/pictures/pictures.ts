import { checkLimit, solutionOfMoves } from '@hanoi/core';
import {
  allStepsSvg,
  animatedSvg,
  boardSvg,
  type DiagramOptions,
  diagramSvg,
  type SolutionPictureOptions,
  type Timeline,
} from '@hanoi/sim';
import { type AnimationFrame, animationFrames } from '@hanoi/sim/picture';
import type { BoardProps } from '../../../board/Board.svelte';
import { captionsOf } from '../../../board/captions.js';
import type { Locale } from '../../../text/locale.svelte.js';

type Draw = (timeline: Timeline, locale: Locale) => string;

const diagram =
  (algorithm: DiagramOptions['algorithm']): Draw =>
  (timeline, locale) =>
    diagramSvg(timeline.puzzle, { ...whole(timeline, locale, 'drawnMoves'), algorithm, step: timeline.step });

export function boardPicture({ puzzle, position, copyOrder, trip }: BoardProps, { options, words }: Locale): string {
  const captions = captionsOf(puzzle, words.board);
  if (trip) {
    for (const role of ['from', 'via', 'to'] as const)
      captions[trip[role]] = words.board.parameter(words.board[role], role);
  }
  return boardSvg(puzzle, position, { ...options, captions, copyOrder });
}

/** The pictures of a solution. Each gives an SVG document, or throws the library's refusal. */
export const pictures = {
  animation: (timeline, locale) => animatedSvg(timeline.puzzle, whole(timeline, locale, 'animatedMoves')),
  steps: (timeline, locale) => allStepsSvg(timeline.puzzle, whole(timeline, locale, 'drawnMoves')),
  tree: diagram('recursive'),
  stack: diagram('stack'),
  tables: diagram('layers'),
} satisfies Record<string, Draw>;

export function gifFrames(timeline: Timeline, locale: Locale): AnimationFrame[] {
  return animationFrames(timeline.puzzle, whole(timeline, locale, 'drawnMoves'));
}

/** The solution may live in a worker, but one within the limit lies whole in the timeline's segment. */
function whole(
  { puzzle, last, segment }: Timeline,
  { options }: Locale,
  limit: 'animatedMoves' | 'drawnMoves',
): SolutionPictureOptions {
  checkLimit(limit, last);
  return { ...options, solution: solutionOfMoves(puzzle, segment.moves) };
}
