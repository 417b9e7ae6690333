import type { Puzzle } from '@hanoi/core';
import type { Signature } from '../judging/listing.js';
import type { LessonPuzzle } from '../judging/solved-tower.js';
import type { QuizMaker } from '../quizzes/quiz.js';

/** The pegs that a tower goes from and to, in the order in which rounds take them. */
const ends = ['AC', 'BA', 'CB', 'AB', 'BC', 'CA'] as const;

/** Something to do on the board. Each kind but `own-code`, which is done on the Code page, is a component here. */
export type Exercise = {
  /** The number of disks in each round. */
  readonly sizes: readonly number[];
  readonly firstEnds?: (typeof ends)[number];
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

export const inRound = <Item>(items: readonly Item[], round: number): Item => items[round % items.length];

/** Each round is between other pegs, so that an answer that has been seen is of no use in the next. */
export function puzzleOf({ sizes, firstEnds = 'AC', rules }: Exercise, round: number): LessonPuzzle {
  const [from, to] = [...inRound(ends, ends.indexOf(firstEnds) + round)].map((peg) => 'ABC'.indexOf(peg));
  return { ...rules?.(from, to), disks: inRound(sizes, round), from, to };
}
