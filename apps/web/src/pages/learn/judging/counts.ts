// Judges numbers by playing the best solution that far.

import type { Locale } from '../../../text/locale.svelte.js';
import type { Attempt } from './parts.js';
import type { Scene, Tower } from './tower.js';
import { lessonWords } from '../text/words.js';

/** Of a longer run, only the end is shown. */
const mostShownMoves = 100n;

/** The board at each step up to `last`, or up to the goal if that comes first. */
export function scenesUpTo(tower: Tower, last: bigint, caption: (step: bigint) => string): Scene[] {
  const end = last < tower.solution.moveCount ? last : tower.solution.moveCount;
  const steps = end > mostShownMoves ? [end] : Array.from({ length: Number(end) + 1 }, (_, step) => BigInt(step));
  return steps.map((step) => ({ ...tower.sceneAt(step), caption: caption(step) }));
}

/** Whether the tower takes just this many moves. */
export function judgeCount(tower: Tower, count: bigint, locale: Locale): Attempt {
  const { movesMade, faults } = lessonWords(locale);
  const { moveCount } = tower.solution;
  const scenes = scenesUpTo(tower, count, movesMade);
  if (count === moveCount) return { scenes: scenes.slice(-1) };
  return { scenes, fault: count < moveCount ? faults.tooFew(count) : faults.tooMany(count) };
}
