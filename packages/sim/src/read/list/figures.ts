// Settles which of the other numbers in a list's lines is the step, and which the disk, by how they run.

import type { Reading } from '@hanoi/core';
import type { Figure, WrittenMove } from '../moves/clause.js';

export interface Figures {
  readonly stepOf: (move: WrittenMove) => Figure | undefined;
  /** As written, or empty. */
  readonly diskOf: (move: WrittenMove) => string;
  /** What a figure was taken for, where its place did not say so. */
  readonly bareNumber: Reading['bareNumber'];
  /** Set where a figure that is taken for the disk might be anything. */
  readonly isDoubtful: boolean;
}

/** Where the step may be among the figures of a line. */
const stepPlaces = [0, 1, -1];

const noFigures: Figures = {
  stepOf: () => undefined,
  diskOf: ({ disk }) => disk,
  bareNumber: undefined,
  isDoubtful: false,
};

export function figuresOf(moves: readonly WrittenMove[], largest: number): Figures {
  if (moves.every(({ figures }) => figures.length === 0)) return noFigures;
  const stepPlace = stepPlaces.find((place) => areSteps(moves, place, largest));
  const stepOf = ({ figures }: WrittenMove): Figure | undefined =>
    stepPlace === undefined ? undefined : figures.at(stepPlace);
  const others = (move: WrittenMove): Figure[] => move.figures.filter((figure) => figure !== stepOf(move));

  const unnamed = moves.filter(({ disk, figures }) => disk === '' && figures.length > 0);
  const diskPlaces = new Map<string, number>();
  let [isDoubtful, isBareDisk] = [false, false];
  for (const wording of new Set(unnamed.map((move) => move.wording))) {
    const rows = unnamed.filter((move) => move.wording === wording).map(others);
    const columns = rows[0].map((_, place) => rows.flatMap((row) => row[place] ?? []));
    const place = columns.findIndex((column) => mayBeDisks(column, largest));
    diskPlaces.set(wording, place);
    if (place < 0 || columns[place][0].hint === 'disk') continue;
    const values = columns[place].map(({ value }) => value);
    isBareDisk = true;
    isDoubtful ||=
      !mostly(values, (value) => value <= largest) ||
      (rows.length === moves.length && rows.length > 2 && isConstant(values));
  }
  const diskOf = (move: WrittenMove): string =>
    move.disk ||
    (move.figures.length === 0 ? '' : String(others(move)[diskPlaces.get(move.wording) ?? -1]?.value ?? ''));
  const isBareStep = moves.length > 0 && (stepOf(moves[0]) ?? { hint: 'step' }).hint !== 'step';
  return { stepOf, diskOf, isDoubtful, bareNumber: isBareDisk ? 'disk' : isBareStep ? 'step' : undefined };
}

function mostly<Item>(items: readonly Item[], test: (item: Item, at: number) => boolean): boolean {
  return 2 * items.filter(test).length > items.length;
}

function isConstant(values: readonly number[]): boolean {
  return values.every((value) => value === values[0]);
}

function areSteps(moves: readonly WrittenMove[], place: number, largest: number): boolean {
  const figures = moves.map(({ figures }) => figures.at(place)).filter((figure) => figure !== undefined);
  if (2 * figures.length <= moves.length) return false;
  const values = figures.map(({ value }) => value);
  const rises = mostly(values.slice(1), (value, at) => value === values[at] + 1);
  const mayBeDisk = Math.max(...values) <= largest && moves.some(({ disk, figures }) => !disk && figures.length === 1);
  if (figures[0].hint === 'step') {
    // Numbering may start again, and Markdown numbers every line 1.
    return !mayBeDisk || rises || values.every((value, at) => at === 0 || value === 1 || value === values[at - 1] + 1);
  }
  // Disks rise too, as they are spread over many pegs, or if a call is missing.
  const neverFalls = values.every((value, at) => at === 0 || value >= values[at - 1]);
  return rises && (!mayBeDisk || (neverFalls && figures[0].hint !== 'disk' && moves[0].form !== 'bare'));
}

/** Any figure may be, but the 1 of "move 1 disk", and one that runs one way, or not at all, past the largest disk. */
function mayBeDisks(column: readonly Figure[], largest: number): boolean {
  const values = column.map(({ value }) => value);
  const isOrdered = [1, -1].some((way) => values.every((value, at) => at === 0 || way * (value - values[at - 1]) >= 0));
  const isCount = column[0].hint === 'count' && values.every((value) => value === 1);
  return !isCount && (column[0].hint === 'disk' || !isOrdered || values.length === 1 || Math.max(...values) <= largest);
}
