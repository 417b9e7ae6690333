import type { Puzzle } from '@hanoi/core';
import type { Locale } from '../../../text/locale.svelte.js';
import { judgeCount, scenesUpTo } from '../judging/counts.js';
import { type Scene, Tower } from '../judging/tower.js';
import { type Cell, cellFor, type QuizMaker, sourceIf, type Table } from './quiz.js';
import { lessonWords } from '../text/words.js';

/** The towers of 1, 2, … disks. */
function towersUpTo(puzzle: Puzzle & { disks: number }): Tower[] {
  return Array.from({ length: puzzle.disks }, (_, index) => new Tower({ ...puzzle, disks: index + 1 }));
}

function opening(tower: Tower, locale: Locale): Scene {
  return { ...tower.sceneAt(0n), caption: lessonWords(locale).movesMade(0n) };
}

function countTable(towers: readonly Tower[], locale: Locale, ...rows: Table['rows']): Table {
  const sizes = towers.map(({ puzzle }) => ({ text: String(puzzle.disks) }));
  return { title: lessonWords(locale).counts.title, rows: [{ label: 'n', cells: sizes }, ...rows] };
}

function knownCounts(towers: readonly Tower[]): { label: string; cells: Cell[] } {
  return { label: 'H(n)', cells: towers.map(({ solution }) => ({ text: String(solution.moveCount) })) };
}

/** Asks for H(n), the moves of each tower, or for U(n) = H(n) + 1. */
export function fillCounts(name: 'H' | 'U'): QuizMaker {
  const extra = name === 'U' ? 1n : 0n;
  return (puzzle, locale) => {
    const towers = towersUpTo(puzzle);
    const words = lessonWords(locale).counts;
    return {
      questions: towers.map((tower) => ({
        text: words.ask[name](tower.puzzle.disks),
        scene: opening(tower, locale),
        shown: [Number(tower.solution.moveCount + extra)],
        hint: extra ? words.oneMore : words.parts(tower.smallerTrips(tower.root).length, tower.puzzle.disks - 1),
        judge: ([count]) => judgeCount(tower, count > 0 ? BigInt(count) - extra : 0n, locale),
      })),
      figure(answered) {
        const cells = towers.map(({ solution }, turn) => cellFor(turn, answered, solution.moveCount + extra));
        return {
          tables: [countTable(towers, locale, ...(extra ? [knownCounts(towers)] : []), { label: `${name}(n)`, cells })],
        };
      },
    };
  };
}

/** Asks how often each disk moves, from the largest up. */
export const countTravels: QuizMaker = (puzzle, locale) => {
  const tower = new Tower(puzzle);
  const words = lessonWords(locale).counts;
  const moves = [...tower.solution];
  const sizes = tower.puzzle.start[tower.root.from];
  const travels = (size: number, step = tower.solution.moveCount): number =>
    moves.slice(0, Number(step)).filter(({ disk }) => disk === size).length;

  return {
    questions: sizes.map((size) => {
      const scenes = scenesUpTo(tower, tower.solution.moveCount, (step) => words.travelled(size, travels(size, step)));
      return {
        text: words.askTravels(size),
        scene: scenes[0],
        shown: [travels(size)],
        judge: ([count]) =>
          count === travels(size) ? { scenes: scenes.slice(-1) } : { scenes, fault: words.notTravels(size, count) },
      };
    }),
    figure(answered) {
      const rows = [
        { label: words.disk, cells: sizes.map((size) => ({ text: String(size) })) },
        {
          label: words.moves,
          cells: sizes.map((size, turn) =>
            sourceIf(turn === answered - 1 && answered < sizes.length, cellFor(turn, answered, travels(size))),
          ),
        },
      ];
      return { tables: [{ title: words.travelsTitle, rows }] };
    },
  };
};

/** Candidates for H(n), each under the text that is shown. `previous` is H(n − 1). */
type Formulas = Readonly<Record<string, (n: bigint, previous: bigint) => bigint>>;

/** Asks which formula gives the count. It must fit the towers in the table, and first of all the one of `disks`, if given. */
export function chooseFormula(formulas: Formulas, disks?: number): QuizMaker {
  return (puzzle, locale) => {
    const listed = towersUpTo(puzzle);
    const towers = disks ? [new Tower({ ...puzzle, disks }), ...listed] : listed.slice(1);
    const words = lessonWords(locale).counts;
    const trials = Object.values(formulas).map((formula) =>
      towers.map((tower) => {
        const n = tower.puzzle.disks;
        const previous = n > 1 ? new Tower({ ...puzzle, disks: n - 1 }).solution.moveCount : 0n;
        return { tower, count: formula(BigInt(n), previous) };
      }),
    );
    const misses = trials.map((trial) => trial.find(({ tower, count }) => count !== tower.solution.moveCount));

    return {
      questions: [
        {
          text: disks ? words.askFormulaFor(disks) : words.askFormula,
          scene: opening(towers[0], locale),
          choice: { options: Object.keys(formulas) },
          shown: [misses.indexOf(undefined)],
          judge([index]) {
            const { tower, count } = misses[index] ?? trials[index][0];
            const { scenes, fault } = judgeCount(tower, count, locale);
            return { scenes, fault: fault && words.gives(tower.puzzle.disks, count, count < tower.solution.moveCount) };
          },
        },
      ],
      figure: () => ({ tables: [countTable(listed, locale, knownCounts(listed))] }),
    };
  };
}
