import type { Diagnosis } from '@hanoi/core';
import { from, goal, type Print, type Scheme, spare, start, type Statement, to, via } from './scheme.js';

export interface Mistake {
  readonly bug: Diagnosis['bug'];
  readonly detail?: Diagnosis['detail'];
  /** How many things it changes; 1 by default. The explanation with the fewest wins. */
  readonly edits?: number;
  /** Every scheme that makes this mistake and no other. */
  readonly schemes: (right: Scheme) => Scheme[];
}

const roles = [from, via, to];
const pairs = roles.flatMap((a) => roles.map((b) => [a, b]));
const triples = pairs.flatMap((pair) => roles.map((c) => [...pair, c]));
const orders = triples.filter((pegs) => new Set(pegs).size === 3);
const fixedPegs = [start, spare, goal];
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
  { bug: 'first-call-pegs', detail: 'unchanged', schemes: (right) => withPegs(right, firstCall, [roles]) },
  { bug: 'first-call-pegs', schemes: (right) => withPegs(right, firstCall, triples) },
  { bug: 'second-call-pegs', detail: 'unchanged', schemes: (right) => withPegs(right, secondCall, [roles]) },
  { bug: 'second-call-pegs', schemes: (right) => withPegs(right, secondCall, triples) },
  { bug: 'both-calls-pegs', detail: 'unchanged', edits: 2, schemes: (right) => withBothCalls(right, [roles]) },
  { bug: 'both-calls-pegs', edits: 2, schemes: (right) => withBothCalls(right, orders) },
  { bug: 'first-call-pegs', detail: 'fixed-pegs', edits: 2, schemes: (right) => withFixedPegs(right, firstCall) },
  { bug: 'second-call-pegs', detail: 'fixed-pegs', edits: 2, schemes: (right) => withFixedPegs(right, secondCall) },
  {
    bug: 'both-calls-pegs',
    detail: 'fixed-pegs',
    edits: 3,
    schemes: (right) => withFixedPegs(right, firstCall).flatMap((scheme) => withFixedPegs(scheme, secondCall)),
  },
  { bug: 'move-pegs', schemes: (right) => pairs.flatMap((pegs) => withPrints(right, { pegs })) },
  { bug: 'move-place', detail: 'early', schemes: (right) => printsOf(right).map((at) => swapped(right, at - 1)) },
  { bug: 'move-place', detail: 'late', schemes: (right) => printsOf(right).map((at) => swapped(right, at)) },
  { bug: 'missing-call', detail: 'first', schemes: (right) => [{ ...right, body: right.body.slice(1) }] },
  { bug: 'missing-call', detail: 'last', schemes: (right) => [{ ...right, body: right.body.slice(0, -1) }] },
  { bug: 'missing-call', schemes: (right) => [{ ...right, body: right.body.toSpliced(secondCall, 1) }] },
  { bug: 'recursion-size', schemes: (right) => [twoFewer(right, firstCall), twoFewer(right, secondCall)] },
  { bug: 'recursion-size', edits: 2, schemes: (right) => [twoFewer(twoFewer(right, firstCall), secondCall)] },
  { bug: 'base-case', detail: 'silent', schemes: (right) => [{ ...right, baseSize: 1, base: [] }] },
  {
    bug: 'base-case',
    detail: 'wrong-size',
    schemes: (right) => [
      { ...right, baseSize: 2 },
      { ...right, baseSize: right.baseSize - 1 },
      { ...withBase(right, { label: () => 1 }), baseSize: 0 },
    ],
  },
  { bug: 'base-case', detail: 'fixed-pegs', schemes: (right) => [withBase(right, { pegs: [start, goal] })] },
  // With no return, the body runs too: its calls do nothing, and its moves repeat those of the base.
  { bug: 'base-case', detail: 'no-return', schemes: (right) => [{ ...right, base: [...right.base, ...right.base] }] },
  { bug: 'base-case', schemes: (right) => pairs.map((pegs) => withBase(right, { pegs })) },
  { bug: 'top-call-pegs', schemes: (right) => orders.map((pegs) => ({ ...right, topPegs: () => pegs })) },
  { bug: 'disk-label', schemes: (right) => wrongLabels.flatMap((label) => withPrints(right, { label })) },
  {
    bug: 'parity',
    // Sizes of one parity cannot tell this from wrong pegs in the top call, which is the simpler explanation.
    edits: 2,
    schemes: (right) =>
      [0, 1].map((odd) => ({ ...right, topPegs: (disks) => (disks % 2 === odd ? [from, to, via] : roles) })),
  },
];

function changed(scheme: Scheme, at: number, change: Partial<Statement>): Scheme {
  return { ...scheme, body: scheme.body.with(at, { ...scheme.body[at], ...change } as Statement) };
}

function twoFewer(scheme: Scheme, at: number): Scheme {
  return changed(scheme, at, { fewer: 2 });
}

function swapped(scheme: Scheme, at: number): Scheme {
  return { ...scheme, body: scheme.body.toSpliced(at, 2, scheme.body[at + 1], scheme.body[at]) };
}

function printsOf({ body }: Scheme): number[] {
  return body.flatMap(({ kind }, at) => (kind === 'print' ? at : []));
}

function withPegs(right: Scheme, at: number, choices: number[][]): Scheme[] {
  return choices.map((pegs) => changed(right, at, { pegs }));
}

/** The call with some of its pegs written in, as they are in the outermost call, in place of its parameters. */
function withFixedPegs(right: Scheme, at: number): Scheme[] {
  const { pegs } = right.body[at];
  const choices = pegs.reduce<number[][]>(
    (heads, peg) => heads.flatMap((head) => [peg, fixedPegs[peg]].map((each) => [...head, each])),
    [[]],
  );
  const anyOne = pegs.flatMap((_, place) => fixedPegs.map((peg) => pegs.with(place, peg)));
  return withPegs(right, at, [...choices.slice(1), ...anyOne]);
}

function withBothCalls(right: Scheme, choices: number[][]): Scheme[] {
  return withPegs(right, firstCall, choices).flatMap((scheme) => withPegs(scheme, secondCall, choices));
}

/** The change made to one print of the body, and with the same slip copied into the base case. */
function withPrints(right: Scheme, change: Partial<Print>): Scheme[] {
  return printsOf(right).flatMap((at, index) => {
    const scheme = changed(right, at, change);
    return [scheme, { ...scheme, base: right.base.map((print, place) => (place === index ? scheme.body[at] : print)) }];
  });
}

function withBase(right: Scheme, change: Partial<Print>): Scheme {
  return { ...right, base: right.base.map((print) => ({ ...print, ...change }) as Statement) };
}
