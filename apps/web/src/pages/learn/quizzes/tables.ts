import type { Layer, LayerEntry } from '@hanoi/core/explain';
import type { Locale } from '../../../text/locale.svelte.js';
import { scenesUpTo } from '../judging/counts.js';
import { judgeMove, refuse } from '../judging/parts.js';
import { SolvedTower } from '../judging/solved-tower.js';
import { lessonWords } from '../text/words.js';
import { type Cell, cellFor, pegChoice, type QuizMaker, sourceIf, type Table } from './quiz.js';
import { askSmallerTrips } from './trips.js';

/** The rows of both tables, largest disk first, and all their entries in that order. */
function tablesOf(tower: SolvedTower): { layers: Layer[]; entries: LayerEntry[] } {
  const layers = tower.views.layersAt(0, Infinity);
  return { layers, entries: layers.flatMap(({ trips }) => trips) };
}

/** The rows lie as the disks do, with the largest at the bottom. */
function tableOf(title: string, layers: readonly Layer[], locale: Locale, cell: (entry: LayerEntry) => Cell): Table {
  const rows = layers.map(({ disk, trips }) => ({
    label: locale.words.views.disk(disk),
    cells: trips.map(cell),
  }));
  return { title, rows: rows.reverse() };
}

export const fillTravelTable: QuizMaker = (puzzle, locale) => {
  const tower = new SolvedTower(puzzle);
  const { layers, entries } = tablesOf(tower);
  const words = lessonWords(locale).tables;
  const questions = entries.flatMap((entry) =>
    askSmallerTrips(tower, entry, locale).map((question, index) => ({
      ...question,
      text: words.askTravel(locale.pegs(entry), index),
    })),
  );

  return {
    questions,
    tables(answered) {
      const table = tableOf(words.travel, layers, locale, (entry) => {
        const place = entries.indexOf(entry);
        const isSource = answered < questions.length && place === Math.floor(answered / 2);
        return sourceIf(isSource, cellFor(place - 1, answered, locale.pegs(entry).join('')));
      });
      return [table];
    },
  };
};

/** Asks for the first two steps of each row, which settle the rest of it. */
export const fillStepTable: QuizMaker = (puzzle, locale) => {
  const tower = new SolvedTower(puzzle);
  const { layers } = tablesOf(tower);
  const words = lessonWords(locale).tables;
  const { solution } = tower;
  const asked = layers.flatMap(({ trips }) => trips.slice(0, 2).map((entry, turn) => ({ entry, time: turn + 1 })));
  /** An entry that is not asked for is filled in with the last of its row that is. */
  const turnOf = ({ disks, steps }: LayerEntry): number =>
    asked.findLastIndex(({ entry }) => entry.disks === disks && entry.steps[0] <= steps[0]);

  return {
    questions: asked.map(({ entry: { disks: disk, steps }, time }) => ({
      text: words.askStep(disk, time, solution.moveCount),
      scene: tower.sceneAt(0n),
      shown: [Number(steps[0])],
      judge([given]) {
        const step = BigInt(given);
        const scenes = scenesUpTo(tower, step, locale);
        if (step < 1n || step > solution.moveCount)
          return { scenes, fault: words.noSuchStep(step, solution.moveCount) };
        const move = solution.moveAt(step);
        const times = [...solution.moves({ limit: step })].filter((earlier) => earlier.disk === move.disk).length;
        if (move.disk === disk && times === time) return { scenes: scenes.slice(-2) };
        return refuse(scenes, move, words.otherMove(step, move.disk, times));
      },
    })),
    tables: (answered) => [
      tableOf(locale.words.views.stepTable, layers, locale, (entry) => {
        const cell = cellFor(turnOf(entry), answered, entry.steps[0]);
        return cell.state && entry !== asked[answered].entry ? { ...cell, state: 'blank' } : cell;
      }),
    ],
  };
};

export const mergeTables: QuizMaker = (puzzle, locale) => {
  const tower = new SolvedTower(puzzle);
  const { layers, entries } = tablesOf(tower);
  const words = lessonWords(locale).tables;
  const inOrder = entries.toSorted((one, other) => Number(one.steps[0] - other.steps[0]));

  return {
    questions: inOrder.map(({ disks: disk, from, to, steps: [step] }) => {
      const scene = tower.sceneAt(step - 1n);
      return {
        text: words.askMove(step),
        scene,
        choice: pegChoice(['from', 'to'], locale),
        shown: [from, to],
        hint: words.firstAndLast,
        judge: (pegs) => judgeMove(scene, { disk, from, to }, pegs, locale),
      };
    }),
    tables: (answered) => [
      tableOf(locale.words.views.stepTable, layers, locale, (entry) =>
        sourceIf(entry === inOrder[answered], { text: String(entry.steps[0]) }),
      ),
      tableOf(words.travel, layers, locale, (entry) => ({ text: locale.pegs(entry).join('') })),
    ],
  };
};
