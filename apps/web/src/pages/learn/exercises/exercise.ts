import type { Puzzle } from '@hanoi/core';
import type { Snippet } from 'svelte';
import type { Signature } from '../judging/listing.js';
import type { Work } from '../progress/work.svelte.js';
import type { QuizMaker } from '../quizzes/quiz.js';

/** Something to do on the board. Each kind is a component of this folder. */
export type Exercise = {
  /** The number of disks in each round. */
  readonly sizes: readonly number[];
  /** Which of the `ends` the first round takes. */
  readonly firstEnds?: number;
  readonly rules?: (from: number, to: number) => Puzzle;
} & (
  | { readonly kind: 'by-hand' | 'own-code' }
  | { readonly kind: 'blocks'; /** Whether blocks must be opened until one disk is left. */ readonly opens?: boolean }
  | { readonly kind: 'recipe'; readonly signatures: readonly Signature[]; readonly asksTopCall?: boolean }
  | { readonly kind: 'quiz'; readonly quiz: QuizMaker }
);

export type LessonPuzzle = Puzzle & { readonly disks: number; readonly from: number; readonly to: number };

/** What an exercise has to say once it is solved. */
export interface Summary {
  /** For a learner who had help. */
  readonly answer?: string;
  /** About what this learner did. */
  readonly remark?: string;
}

export interface ExerciseProps {
  puzzle: LessonPuzzle;
  work: Work;
  /** To be rendered once the exercise is solved. It records that, and leads on. */
  solved: Snippet<[Summary]>;
}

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
