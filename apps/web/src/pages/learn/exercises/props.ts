import type { Snippet } from 'svelte';
import type { LessonPuzzle } from '../judging/tower.js';
import type { Work } from '../progress/work.svelte.js';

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
