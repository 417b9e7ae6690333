import { expect, test } from 'vitest';
import { exercises, exercisesOf } from '../steps.js';
import { fromVersion1, isSavedProgress, untouched } from './saved.js';

/** Every exercise of the release that stored version 1. */
const released = {
  hand: 'one two three',
  leap: 'four twenty open',
  trips: 'split',
  function: 'order',
  calls: 'two three',
  count: 'moves travels recurrence doubling legend',
  stack: 'tasks',
  tables: 'travel steps merge',
  rules: 'doubled doubledCount forbidden forbiddenCount formula',
};
const idsOf = (step) => released[step].split(' ').map((name) => `${step}/${name}`);

function doneAfter(done) {
  const saved = fromVersion1({ done });
  expect(isSavedProgress(saved)).toBe(true);
  return exercises.map(({ id }) => id).filter((id) => saved.exercises[id]?.mark === 'done');
}

test.each(Object.keys(released))('the finished step %s ticks what its link now opens, and nothing else', (step) => {
  // The fourth exercise of the leap was a step of its own.
  const now = exercisesOf(step).filter(({ id }) => step !== 'leap' || id !== 'leap/split');
  expect(doneAfter(idsOf(step))).toEqual(now.map(({ id }) => id));
});

test('someone who had finished has only the new step left', () => {
  const done = doneAfter(Object.keys(released).flatMap(idsOf));
  expect(exercises.filter(({ id }) => !done.includes(id))).toEqual(exercisesOf('code'));
});

test('names that are no longer used, or not known, are kept', () => {
  expect(Object.keys(fromVersion1({ done: ['calls/two', 'a/b'] }).exercises)).toEqual(['calls/two', 'a/b']);
});

test.each([{}, { done: 'hand/one' }, { done: [7] }])('%j is not version 1', (fields) => {
  expect(fromVersion1(fields)).toBeUndefined();
});

const damages = [{ round: -1 }, { misses: '1' }, { entered: [[0.5]] }].map((damage) => ({
  a: { ...untouched, ...damage },
}));

test.each([undefined, 7, { a: null }, ...damages])('%j is no record of exercises', (saved) =>
  expect(isSavedProgress({ exercises: saved })).toBe(false),
);
