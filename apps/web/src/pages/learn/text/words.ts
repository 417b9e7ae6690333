import type { Pegs } from '../../../text/en.js';
import type { Locale } from '../../../text/locale.svelte.js';
import { en } from './en.js';
import { zh } from './zh.js';

export type LessonWords = typeof en;

/** The page's words come with it, so they are not in the first load. */
export const lessonWords = ({ lang }: Locale): LessonWords => ({ en, zh })[lang];

interface ExerciseWords {
  readonly name: string;
  /** A function where it names the pegs, which change from round to round. */
  readonly text: string | ((pegs: Pegs) => string);
  readonly moral: string;
}

export function exerciseWords(
  { step, name }: { step: keyof LessonWords['steps']; name: string },
  locale: Locale,
): ExerciseWords {
  const named: Readonly<Record<string, ExerciseWords>> = lessonWords(locale).steps[step].exercises;
  return named[name];
}
