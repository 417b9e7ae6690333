import type { Diagnosis } from '@hanoi/core';
import { from, goal, type Print, type Program, start, type Statement, to, via } from './program.js';

export interface Mistake {
  readonly bug: Diagnosis['bug'];
  readonly detail?: Diagnosis['detail'];
  /** How many things it changes; 1 by default. The explanation with the fewest wins. */
  readonly edits?: number;
  /** Every program that makes this mistake and no other. */
  readonly programs: (right: Program) => Program[];
}

const roles = [from, via, to];
const pairs = roles.flatMap((a) => roles.map((b) => [a, b]));
const triples = pairs.flatMap((pair) => roles.map((c) => [...pair, c]));
const orders = triples.filter((pegs) => new Set(pegs).size === 3);
const wrongLabels: Print['label'][] = [
  (_, disks) => disks,
  () => 1,
  (n) => n - 1,
  (n) => n + 1,
  (n, disks) => disks + 1 - n,
];

/** Places in a body, where calls and prints alternate. */
const [firstCall, secondCall] = [0, 2];

/** One row a mistake. Where several rows of one bug fit an answer, the first gives the detail. */
export const mistakes: readonly Mistake[] = [
  { bug: 'first-call-pegs', detail: 'unchanged', programs: (right) => withPegs(right, firstCall, [roles]) },
  { bug: 'first-call-pegs', programs: (right) => withPegs(right, firstCall, triples) },
  { bug: 'second-call-pegs', detail: 'unchanged', programs: (right) => withPegs(right, secondCall, [roles]) },
  { bug: 'second-call-pegs', programs: (right) => withPegs(right, secondCall, triples) },
  { bug: 'both-calls-pegs', detail: 'unchanged', edits: 2, programs: (right) => withBothCalls(right, [roles]) },
  { bug: 'both-calls-pegs', edits: 2, programs: (right) => withBothCalls(right, orders) },
  { bug: 'move-pegs', programs: (right) => pairs.flatMap((pegs) => withPrints(right, { pegs })) },
  { bug: 'move-place', detail: 'early', programs: (right) => printsOf(right).map((at) => swapped(right, at - 1)) },
  { bug: 'move-place', detail: 'late', programs: (right) => printsOf(right).map((at) => swapped(right, at)) },
  { bug: 'missing-call', detail: 'first', programs: (right) => [{ ...right, body: right.body.slice(1) }] },
  { bug: 'missing-call', detail: 'last', programs: (right) => [{ ...right, body: right.body.slice(0, -1) }] },
  { bug: 'missing-call', programs: (right) => [{ ...right, body: right.body.toSpliced(secondCall, 1) }] },
  { bug: 'recursion-size', programs: (right) => [twoFewer(right, firstCall), twoFewer(right, secondCall)] },
  { bug: 'recursion-size', edits: 2, programs: (right) => [twoFewer(twoFewer(right, firstCall), secondCall)] },
  { bug: 'base-case', detail: 'silent', programs: (right) => [{ ...right, baseSize: 1, base: [] }] },
  {
    bug: 'base-case',
    detail: 'wrong-size',
    programs: (right) => [
      { ...right, baseSize: 2 },
      { ...right, baseSize: right.baseSize - 1 },
      { ...withBase(right, { label: () => 1 }), baseSize: 0 },
    ],
  },
  { bug: 'base-case', detail: 'fixed-pegs', programs: (right) => [withBase(right, { pegs: [start, goal] })] },
  // With no return, the body runs too: its calls do nothing, and its moves repeat those of the base.
  { bug: 'base-case', detail: 'no-return', programs: (right) => [{ ...right, base: [...right.base, ...right.base] }] },
  { bug: 'base-case', programs: (right) => pairs.map((pegs) => withBase(right, { pegs })) },
  { bug: 'top-call-pegs', programs: (right) => orders.map((pegs) => ({ ...right, topPegs: () => pegs })) },
  { bug: 'disk-label', programs: (right) => wrongLabels.flatMap((label) => withPrints(right, { label })) },
  {
    bug: 'parity',
    // Sizes of one parity cannot tell this from wrong pegs in the top call, which is the simpler explanation.
    edits: 2,
    programs: (right) =>
      [0, 1].map((odd) => ({ ...right, topPegs: (disks) => (disks % 2 === odd ? [from, to, via] : roles) })),
  },
];

function changed(program: Program, at: number, change: Partial<Statement>): Program {
  return { ...program, body: program.body.with(at, { ...program.body[at], ...change } as Statement) };
}

function twoFewer(program: Program, at: number): Program {
  return changed(program, at, { fewer: 2 });
}

function swapped(program: Program, at: number): Program {
  return { ...program, body: program.body.toSpliced(at, 2, program.body[at + 1], program.body[at]) };
}

function printsOf({ body }: Program): number[] {
  return body.flatMap(({ kind }, at) => (kind === 'print' ? at : []));
}

function withPegs(right: Program, at: number, choices: number[][]): Program[] {
  return choices.map((pegs) => changed(right, at, { pegs }));
}

function withBothCalls(right: Program, choices: number[][]): Program[] {
  return withPegs(right, firstCall, choices).flatMap((program) => withPegs(program, secondCall, choices));
}

/** The change made to one print of the body, and with the same slip copied into the base case. */
function withPrints(right: Program, change: Partial<Print>): Program[] {
  return printsOf(right).flatMap((at, index) => {
    const program = changed(right, at, change);
    return [
      program,
      { ...program, base: right.base.map((print, place) => (place === index ? program.body[at] : print)) },
    ];
  });
}

function withBase(right: Program, change: Partial<Print>): Program {
  return { ...right, base: right.base.map((print) => ({ ...print, ...change }) as Statement) };
}
