// Judges numbers by playing the best solution that far.

import type { Locale } from '../../../text/locale.svelte.js';
import { lessonWords } from '../text/words.js';
import type { Attempt } from './parts.js';
import type { Scene, SolvedTower } from './solved-tower.js';

/** Of a longer solution, only the end is shown. */
const mostShownMoves = 100n;

/** The board at each step up to `last`, or up to the goal if that comes first. */
export function scenesUpTo(tower: SolvedTower, last: bigint, locale: Locale): Scene[] {
  const end = last < tower.solution.moveCount ? last : tower.solution.moveCount;
  const steps = end > mostShownMoves ? [end] : Array.from({ length: Number(end) + 1 }, (_, step) => BigInt(step));
  return steps.map((step) => ({ ...tower.sceneAt(step), caption: lessonWords(locale).movesMade(step) }));
}

/** H(n) is the tower's moves, and U(n) is one more. */
export type CountName = 'H' | 'U';

export function countOf(name: CountName, { solution }: SolvedTower): bigint {
  return solution.moveCount + (name === 'U' ? 1n : 0n);
}

export function judgeCount(name: CountName, tower: SolvedTower, typed: bigint, locale: Locale): Attempt {
  const { counts: words } = lessonWords(locale);
  const { moveCount } = tower.solution;
  const scenes = scenesUpTo(tower, typed, locale);
  if (typed === countOf(name, tower)) return { scenes: [tower.sceneAt(0n), ...scenes.slice(-1)] };
  if (typed === moveCount) return { scenes, fault: words.isMoves(typed, tower.puzzle.disks) };
  if (typed < moveCount) return { scenes, fault: words.tooFew(typed) };
  // Counting the moves to the end would give the answer away to any large guess.
  return { scenes: scenes.map((scene) => ({ ...scene, caption: undefined })), fault: words.tooMany(typed) };
}
