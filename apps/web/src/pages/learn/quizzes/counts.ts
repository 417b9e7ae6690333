import type { Locale } from '../../../text/locale.svelte.js';
import { type CountName, countOf, judgeCount } from '../judging/counts.js';
import { SolvedTower } from '../judging/solved-tower.js';
import { lessonWords } from '../text/words.js';
import { cellFor, type Quiz, type QuizMaker } from './quiz.js';

/** A table of counts with a column for each tower, in which some cells are asked for. */
function fillCounts(
  towers: readonly SolvedTower[],
  asked: readonly { name: CountName; tower: SolvedTower; hint: string }[],
  locale: Locale,
): Quiz {
  const words = lessonWords(locale).counts;
  const names = (['H', 'U'] as const).filter((row) => asked.some(({ name }) => name === row));
  return {
    questions: asked.map(({ name, tower, hint }) => ({
      text: words.ask(name, tower.puzzle.disks),
      scene: tower.sceneAt(0n),
      shown: [Number(countOf(name, tower))],
      hint,
      judge: ([typed]) => judgeCount(name, tower, BigInt(typed), locale),
    })),
    tables(answered) {
      const rows = names.map((name) => ({
        label: `${name}(n)`,
        cells: towers.map((tower) => {
          const turn = asked.findIndex((cell) => cell.name === name && cell.tower === tower);
          return cellFor(turn, answered, countOf(name, tower));
        }),
      }));
      const sizes = { label: 'n', cells: towers.map(({ puzzle }) => ({ text: String(puzzle.disks) })) };
      return [{ title: words.title, rows: [sizes, ...rows] }];
    },
  };
}

/** Gives the counts of some towers, and asks for those of the next two. */
export const continueCounts: QuizMaker = (puzzle, locale) => {
  const sizes = Array.from({ length: puzzle.disks }, (_, index) => index + 1).slice(-5);
  const towers = sizes.map((disks) => new SolvedTower({ ...puzzle, disks }));
  const asked = towers.slice(-2).map((tower) => ({
    name: 'H' as const,
    tower,
    hint: lessonWords(locale).counts.parts(tower.smallerTrips(tower.root).length, tower.puzzle.disks - 1),
  }));
  return fillCounts(towers, asked, locale);
};

/** Asks for U(n) of small towers, and then for both counts of one that only the pattern reaches. */
export const findDoubling: QuizMaker = (puzzle, locale) => {
  const towers = [1, 2, 3, 4, puzzle.disks].map((disks) => new SolvedTower({ ...puzzle, disks }));
  const [, , three, four, tall] = towers;
  const { oneMore, doubles } = lessonWords(locale).counts;
  const asked = [
    { name: 'U', tower: three, hint: oneMore },
    { name: 'U', tower: four, hint: oneMore },
    { name: 'U', tower: tall, hint: doubles },
    { name: 'H', tower: tall, hint: oneMore },
  ] as const;
  return fillCounts(towers, asked, locale);
};
