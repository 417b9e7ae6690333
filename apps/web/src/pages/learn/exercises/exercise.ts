import type { Puzzle } from '@hanoi/core';
import type { Signature } from '../judging/listing.js';
import type { LessonPuzzle } from '../judging/tower.js';
import type { QuizMaker } from '../quizzes/quiz.js';

/** Something to do on the board. Each kind but `own-code`, which is done on the Code page, is a component here. */
export type Exercise = {
  /** The number of disks in each round. */
  readonly sizes: readonly number[];
  /** Which of the `ends` the first round takes. */
  readonly firstEnds?: number;
  readonly rules?: (from: number, to: number) => Puzzle;
} & (
  | { readonly kind: 'by-hand' | 'own-code' }
  | { readonly kind: 'blocks'; /** Whether blocks must be opened until one disk is left. */ readonly opens?: boolean }
  | {
      readonly kind: 'blanks';
      readonly signatures: readonly Signature[];
      /** Whether the top call has blanks too, and wrong runs count against the tick. */
      readonly isExam?: boolean;
    }
  | { readonly kind: 'quiz'; readonly quiz: QuizMaker }
);

const ends = [
  { from: 0, to: 2 },
  { from: 1, to: 0 },
  { from: 2, to: 1 },
  { from: 0, to: 1 },
  { from: 1, to: 2 },
  { from: 2, to: 0 },
];

export const inRound = <Item>(items: readonly Item[], round: number): Item => items[round % items.length];

/** Each round is between other pegs, so that an answer that has been seen is of no use in the next. */
export function puzzleOf({ sizes, firstEnds = 0, rules }: Exercise, round: number): LessonPuzzle {
  const { from, to } = inRound(ends, firstEnds + round);
  return { ...rules?.(from, to), disks: inRound(sizes, round), from, to };
}
