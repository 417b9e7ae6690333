import type { Locale } from '../../../text/locale.svelte.js';
import { en } from './en.js';
import { zh } from './zh.js';

export type LessonWords = typeof en;

/** The page's words come with it, so they are not in the first load. */
export const lessonWords = ({ lang }: Locale): LessonWords => ({ en, zh })[lang];
