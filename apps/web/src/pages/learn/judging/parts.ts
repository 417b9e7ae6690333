// Judges trips and moves by trying them on the board.

import type { Move } from '@hanoi/core';
import type { TripView } from '@hanoi/core/explain';
import { describeIllegalMove } from '@hanoi/core/messages';
import { createBoard } from '@hanoi/sim';
import type { Locale } from '../../../text/locale.svelte.js';
import { lessonWords } from '../text/words.js';
import { isSamePart, isTrip, type GivenPart, type GivenTrip, type Scene, type SolvedTower } from './solved-tower.js';

/** What the board shows of an answer, and why the answer is wrong if it is. */
export interface Attempt {
  readonly scenes: readonly Scene[];
  readonly fault?: string;
}

export function describePart(part: GivenPart, locale: Locale, copies = 1): string {
  return isTrip(part) ? locale.words.views.trip(part.disks, locale.pegs(part), copies === 2) : locale.move(part);
}

/** The scene after a move or a whole trip, or the reason that it cannot be made. */
function sceneAfter(scene: Scene, part: GivenPart, locale: Locale): Scene | string {
  const { puzzle, position } = scene;
  if (!isTrip(part)) {
    const board = createBoard({ ...puzzle, start: position });
    const result = board.play(part);
    return result.legal ? { ...scene, position: board.position } : describeIllegalMove(result, locale.options);
  }
  const { disks, from, via, to } = part;
  const { faults } = lessonWords(locale);
  const carried = position[from].filter((disk) => disk <= disks);
  if (carried.length < disks * puzzle.copies) return faults.notThere(disks, locale.peg(from));
  if (new Set([from, via, to]).size < 3) return faults.pegTwice;
  const staying = position.map((stack) => stack.filter((disk) => disk > disks));
  return { ...scene, position: staying.with(to, [...staying[to], ...carried]) };
}

/** Makes one part after another. The first that cannot be made ends it, marked on the board. */
export function tryParts(start: Scene, parts: readonly GivenPart[], locale: Locale): Attempt {
  const scenes = [start];
  for (const part of parts) {
    const scene = scenes[scenes.length - 1];
    const next = sceneAfter(scene, part, locale);
    if (typeof next === 'string') return refuse(scenes, part, next);
    scenes.push(next);
  }
  return { scenes };
}

/** Ends some scenes with a red arrow. */
export function refuse(scenes: readonly Scene[], { from, to }: Pick<GivenPart, 'from' | 'to'>, fault: string): Attempt {
  return { scenes: [...scenes, { ...scenes[scenes.length - 1], mark: { from, to, wrong: true } }], fault };
}

/** Tries `given` in the place of one of a trip's smaller trips. If it can be made but is wrong, what follows shows why. */
export function judgeTrip(
  tower: SolvedTower,
  trip: TripView,
  expected: TripView,
  given: GivenTrip,
  locale: Locale,
): Attempt {
  const start = { ...tower.sceneBefore(expected, trip), block: expected.disks };
  const alone = tryParts(start, [given], locale);
  if (alone.fault || isSamePart(given, expected)) return alone;

  const { faults } = lessonWords(locale);
  const move = tower.views.partsOf(trip).find((part) => part.kind === 'move' && part.step > expected.lastStep);
  const { scenes, fault } = tryParts(start, move ? [given, move] : [given], locale);
  if (fault) return { scenes, fault: faults.inTheWay(locale.peg(given.to), fault) };
  return refuse(scenes, given, faults.astray(trip.disks, locale.peg(given.to), locale.peg(trip.to)));
}

/** Tries a move between two pegs in the place of the one that is due. */
export function judgeMove(start: Scene, expected: Move, [from, to]: readonly number[], locale: Locale): Attempt {
  const { faults } = lessonWords(locale);
  // The board refuses a move from an empty peg whichever disk it names.
  const given = { disk: start.position[from].at(-1) ?? expected.disk, from, to };
  const attempt = tryParts(start, [given], locale);
  if (attempt.fault || isSamePart(given, expected)) return attempt;
  const { disk } = given;
  return refuse(
    attempt.scenes,
    given,
    disk === expected.disk ? faults.otherPeg(disk, locale.peg(to)) : faults.otherDisk(disk),
  );
}
