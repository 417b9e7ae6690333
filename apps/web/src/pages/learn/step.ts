import type { LessonWords } from './text/words.js';
import type { Exercise } from './exercises/exercise.js';

type StepWords = LessonWords['steps'];

/** One idea of the lesson. Links and saved progress hold its name and those of its exercises, so they never change. */
export interface Step<Name extends keyof StepWords = keyof StepWords> {
  readonly name: Name;
  readonly exercises: Readonly<Record<keyof StepWords[Name]['exercises'], Exercise>>;
}
