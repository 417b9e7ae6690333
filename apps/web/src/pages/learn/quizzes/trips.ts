import type { TripView } from '@hanoi/core/explain';
import type { Locale } from '../../../text/locale.svelte.js';
import { describePart, judgeTrip } from '../judging/parts.js';
import { SolvedTower } from '../judging/solved-tower.js';
import { lessonWords } from '../text/words.js';
import { cellFor, pegChoice, type Question, type QuizMaker } from './quiz.js';

/** Asks for the pegs of each of a trip's smaller trips. */
export function askSmallerTrips(tower: SolvedTower, trip: TripView, locale: Locale): Question[] {
  const words = lessonWords(locale).trips;
  return tower.smallerTrips(trip).map((smaller, index) => ({
    text: words.ask(describePart(trip, locale), index),
    scene: { ...tower.sceneBefore(smaller, trip), block: smaller.disks },
    choice: pegChoice(['from', 'via', 'to'], locale),
    shown: [smaller.from, smaller.via, smaller.to],
    judge([from, via, to]) {
      const { scenes, fault } = judgeTrip(tower, trip, smaller, { disks: smaller.disks, from, via, to }, locale);
      // After a right answer, the labels slide to the smaller trip's pegs before it sets out.
      const played = fault ? scenes : [scenes[0], ...scenes.map((scene) => ({ ...scene, trip: smaller }))];
      return { scenes: played, fault };
    },
  }));
}

/** Splits the whole trip, and then the second of its smaller trips. */
export const splitTrips: QuizMaker = (puzzle, locale) => {
  const tower = new SolvedTower(puzzle);
  const trips = [tower.root, tower.smallerTrips(tower.root)[1]];

  return {
    questions: trips.flatMap((trip) => askSmallerTrips(tower, trip, locale)),
    tables(answered) {
      const split = Math.min(Math.floor(answered / 2), trips.length - 1);
      const rows = tower.views.partsOf(trips[split]).map((part, index) => {
        const text = describePart(part, locale);
        const cell = part.kind === 'move' ? { text } : cellFor(2 * split + index / 2, answered, text);
        return { label: String(index + 1), cells: [cell] };
      });
      const whole = { label: '', cells: [{ text: describePart(trips[split], locale), state: 'source' as const }] };
      return [{ title: lessonWords(locale).trips.title, rows: [whole, ...rows] }];
    },
  };
};
