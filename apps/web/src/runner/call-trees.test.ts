import { resolvePuzzle } from '@hanoi/core';
import { expect, test } from 'vitest';
import { callTrees } from './call-trees.js';

/** Compares the calls of a recursion that is given as the sub-calls of each call. Each parameter is named for its role. */
function compare(roles, args, subCalls, puzzle = 3) {
  const parameters = roles.split(' ').map((name) => ({ name, role: name === 'other' ? null : name }));
  const callsFrom = (args, depth) => [
    { name: 'f', args: Object.fromEntries(parameters.map(({ name }, at) => [name, args[at]])), depth },
    ...(depth < 4 ? subCalls(...args) : []).flatMap((next) => callsFrom(next, depth + 1)),
  ];
  const trees = callTrees(callsFrom(args, 0), { name: 'f', parameters }, resolvePuzzle(puzzle), [...'ABCD']);
  const { difference, own, right } = trees;
  if (right.length === 0) return 'incomparable';
  return difference === null ? 'same' : [own, right].map((rows) => rows[difference]?.text);
}

const viaSecond = (base) => (n, a, b, c) =>
  n === base
    ? []
    : [
        [n - 1, a, c, b],
        [n - 1, b, a, c],
      ];
const viaLast = (n, a, c, b) =>
  n === 1
    ? []
    : [
        [n - 1, a, b, c],
        [n - 1, b, c, a],
      ];

test('right recursions match, whatever their base case and their order and names of pegs', () => {
  expect(compare('size from via to', [3, 'A', 'B', 'C'], viaSecond(1))).toBe('same');
  expect(compare('size from via to', [3, 'A', 'B', 'C'], viaSecond(0))).toBe('same');
  expect(compare('size from to via', ['3', 'A', 'C', 'B'], viaLast)).toBe('same');
  expect(compare('size from to via', [3, 1, 3, 2], viaLast)).toBe('same');
  const moveAsCall = (n, a, b, c) => (n > 1 ? viaSecond(1)(n, a, b, c).toSpliced(1, 0, [1, a, b, c]) : []);
  expect(compare('size from via to', [3, 'A', 'B', 'C'], moveAsCall)).toBe('same');
  const sizeLast = (a, b, c, n) => viaSecond(1)(n, a, b, c).map(([size, ...pegs]) => [...pegs, size, null]);
  expect(compare('from via to size other', ['A', 'B', 'C', 3, null], sizeLast)).toBe('same');
});

test('the first difference is a wrong, an extra or a missing call', () => {
  expect(compare('size from to via', [3, 'A', 'B', 'C'], viaLast)).toEqual(['f(3, A, B, C)', 'f(3, A, C, B)']);
  expect(compare('size from via to', [3, 'A', 'C', 'B'], viaSecond(1))).toEqual(['f(3, A, C, B)', 'f(3, A, B, C)']);
  expect(compare('size from via to', [3, 'A', 'C', 'C'], viaSecond(1))).toEqual(['f(3, A, C, C)', 'f(3, A, B, C)']);
  expect(compare('size from via to', [3, 'A', 'B', 'C'], viaSecond(NaN))).toEqual(['f(0, A, C, B)', 'f(1, C, A, B)']);
  expect(compare('size from via to', [3, 'A', 'B', 'C'], () => [])).toEqual([undefined, 'f(2, A, C, B)']);
});

test('nothing is marked without pegs to compare, or without a textbook recursion', () => {
  expect(compare('size', [3], () => [])).toBe('incomparable');
  expect(compare('size from via to', [3, 'A', 'B', 'D'], viaSecond(1), { disks: 3, pegs: 4 })).toBe('incomparable');
});
