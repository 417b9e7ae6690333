// The lesson's progress as it is stored.

import { renamed } from '../steps.js';

/** What has been entered in an exercise so far. Each kind of exercise gives the numbers their meaning. */
export type Entered = readonly (readonly number[])[];

export interface SavedExercise {
  /** `done` has been earned. `seen` has had a round that forfeited the tick. */
  readonly mark?: 'done' | 'seen';
  /** How many fresh ones have been taken. */
  readonly round: number;
  /** The wrong answers in this round. */
  readonly misses: number;
  /** Why this round can earn no tick. */
  readonly forfeit?: 'help' | 'misses';
  readonly entered: Entered;
}

/** Version 2. Exercises that this release does not know are kept. */
export interface SavedProgress {
  readonly exercises: Readonly<Record<string, SavedExercise>>;
  /** The exercise last worked on. */
  readonly latest?: string;
}

export const untouched: SavedExercise = { round: 0, misses: 0, entered: [] };

const isListOf = <Item>(list: unknown, isItem: (item: unknown) => boolean): list is Item[] =>
  Array.isArray(list) && list.every(isItem);

const isIntegers = (list: unknown): boolean => isListOf(list, Number.isInteger);

function isSavedExercise(saved: Partial<SavedExercise> | null): boolean {
  const { round = -1, misses, entered } = saved ?? {};
  return round >= 0 && isIntegers([round, misses]) && isListOf(entered, isIntegers);
}

export function isSavedProgress(fields: { exercises?: unknown }): fields is SavedProgress {
  return fields.exercises instanceof Object && Object.values(fields.exercises).every(isSavedExercise);
}

/** Version 1 listed the finished exercises, which stay done. Undefined if this is no such list. */
export function fromVersion1({ done }: { done?: unknown }): SavedProgress | undefined {
  if (!isListOf<string>(done, (id) => typeof id === 'string')) return undefined;
  return { exercises: Object.fromEntries(done.map((id) => [renamed.get(id) ?? id, { ...untouched, mark: 'done' }])) };
}
