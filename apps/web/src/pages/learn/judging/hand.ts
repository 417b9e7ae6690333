import { type Move, thirdPeg } from '@hanoi/core';
import type { Locale } from '../../../text/locale.svelte.js';
import { lessonWords } from '../text/words.js';

/** Says, of a game that has been won, where the smaller disks were when the largest arrived. */
export function remarkOn(moves: readonly Move[], disks: number, locale: Locale): string {
  if (disks === 1) return '';
  const { hand, sentences } = lessonWords(locale);
  const crossings = moves.filter(({ disk }) => disk === disks);
  const { from, to } = crossings[crossings.length - 1];
  const waited = hand.waited(disks, locale.peg(from), locale.peg(to), locale.peg(thirdPeg(from, to)));
  return sentences(waited, crossings.length > 1 ? hand.crossings(disks, crossings.length) : '');
}
