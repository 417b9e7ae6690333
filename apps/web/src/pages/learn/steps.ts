import type { Puzzle } from '@hanoi/core';
import type { Exercise } from './exercises/exercise.js';
import { starterSignature } from './judging/listing.js';
import { followCalls } from './quizzes/calls.js';
import { continueCounts, findDoubling } from './quizzes/counts.js';
import { pushTasks } from './quizzes/stack.js';
import { fillStepTable, fillTravelTable, mergeTables } from './quizzes/tables.js';
import { splitTrips } from './quizzes/trips.js';
import type { LessonWords } from './text/words.js';

export type StepName = keyof LessonWords['steps'];
type Steps = { [Step in StepName]?: Record<keyof LessonWords['steps'][Step]['exercises'], Exercise> };

const doubled = (): Puzzle => ({ copies: 2 });
const forbidden = (from: number, to: number): Puzzle => ({
  forbid: [
    [from, to],
    [to, from],
  ],
});

// Links and saved progress hold these names. To change one, add a row to `renamed`.
const core: Steps = {
  hand: {
    one: { kind: 'by-hand', sizes: [1] },
    two: { kind: 'by-hand', sizes: [2] },
    three: { kind: 'by-hand', sizes: [3] },
  },
  leap: {
    four: { kind: 'blocks', sizes: [4] },
    twenty: { kind: 'blocks', sizes: [20] },
    open: { kind: 'blocks', sizes: [4], opens: true },
    split: { kind: 'quiz', quiz: splitTrips, sizes: [4] },
  },
  function: {
    build: {
      kind: 'blanks',
      sizes: [3],
      signatures: [
        starterSignature,
        { name: 'hanoi', parameters: { from: 'from_', to: 'to', via: 'via' } },
        { name: 'hanoi', parameters: { via: 'via', from: 'from_', to: 'to' } },
      ],
    },
  },
  calls: {
    three: { kind: 'quiz', quiz: followCalls, sizes: [3] },
  },
  count: {
    moves: { kind: 'quiz', quiz: continueCounts, sizes: [5, 7, 9] },
    doubling: { kind: 'quiz', quiz: findDoubling, sizes: [10, 8, 12, 9] },
  },
  code: {
    write: { kind: 'own-code', sizes: [4] },
    unseen: {
      kind: 'blanks',
      sizes: [3],
      firstEnds: 'CB',
      isExam: true,
      signatures: [
        { name: 'carry', parameters: { from: 'start', to: 'goal', via: 'spare' } },
        { name: 'carry', parameters: { via: 'spare', to: 'goal', from: 'start' } },
        { name: 'carry', parameters: { to: 'goal', from: 'start', via: 'spare' } },
      ],
    },
  },
};

const further: Steps = {
  stack: {
    tasks: { kind: 'quiz', quiz: pushTasks, sizes: [3] },
  },
  tables: {
    travel: { kind: 'quiz', quiz: fillTravelTable, sizes: [3] },
    steps: { kind: 'quiz', quiz: fillStepTable, sizes: [3, 4] },
    merge: { kind: 'quiz', quiz: mergeTables, sizes: [3] },
  },
  rules: {
    doubled: { kind: 'blocks', rules: doubled, sizes: [3] },
    doubledCount: { kind: 'quiz', quiz: continueCounts, rules: doubled, sizes: [4, 6, 8] },
    forbidden: { kind: 'blocks', rules: forbidden, firstEnds: 'AB', sizes: [3] },
    forbiddenCount: { kind: 'quiz', quiz: continueCounts, rules: forbidden, firstEnds: 'AB', sizes: [4, 6] },
  },
};

/** What earlier releases called an exercise, in links and in saved progress. */
export const renamed = new Map([
  ['trips', 'leap/split'],
  ['trips/split', 'leap/split'],
  ['function/order', 'function/build'],
]);

export const coreSteps = Object.keys(core) as StepName[];
export const furtherSteps = Object.keys(further) as StepName[];
export const stepNames = [...coreSteps, ...furtherSteps];

/** An exercise at its place in the lesson. Its `id` is `step/name`. */
export type PlacedExercise = Exercise & { readonly step: StepName; readonly name: string; readonly id: string };

/** The whole lesson, in order. */
export const exercises: readonly PlacedExercise[] = Object.entries({ ...core, ...further }).flatMap(([step, named]) =>
  Object.entries<Exercise>(named).map(([name, exercise]) => ({
    ...exercise,
    step: step as StepName,
    name,
    id: `${step}/${name}`,
  })),
);

/** The exercises that a link's `lesson` names: those of a step, or a single one. */
export function exercisesOf(lesson: string): PlacedExercise[] {
  const name = renamed.get(lesson) ?? lesson;
  return exercises.filter(({ step, id }) => step === name || id === name);
}
