import type { Snippet } from 'svelte';
import type { LessonPuzzle } from '../judging/solved-tower.js';
import type { Round } from '../progress/round.svelte.js';

/** What an exercise has to say once it is solved. */
export interface Summary {
  /** For a learner who had help. */
  readonly answer?: string;
  /** About what this learner did. */
  readonly remark?: string;
}

export interface ExerciseProps {
  puzzle: LessonPuzzle;
  round: Round;
  /** To be rendered once the exercise is solved. It records that, and leads on. */
  solved: Snippet<[Summary]>;
}
