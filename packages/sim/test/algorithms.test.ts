import { binary, layers, recursive, solve, stack } from '@hanoi/core';
import { runAlgorithm } from '../../core/src/algorithms/algorithms.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBoard } from '../src/index.js';
import { naiveBest } from './naive.js';
import { pairsOf, replay, seeded, threePegRules } from './puzzles.js';

const tutorialPuzzles = {
  classic: {},
  doubled: { variant: 'double' },
  'with A–B forbidden': {
    forbid: [
      [0, 1],
      [1, 0],
    ],
  },
};

describe.each(Object.entries(tutorialPuzzles))('towers %s', (name, rules) => {
  const algorithms = name === 'classic' ? [recursive, stack, layers, binary] : [recursive, stack, layers];

  test.each([...pairsOf(3), [1, 1]])(
    'from %i to %i, every algorithm makes the same shortest legal moves',
    (from, to) => {
      for (const disks of [0, 1, 2, 3, 4]) {
        const puzzle = { ...rules, disks, from, to };
        const expected = [...solve(puzzle)];
        expect(expected).toHaveLength(naiveBest(createBoard(puzzle).puzzle).moves);
        for (const algorithm of algorithms) {
          replay(puzzle, algorithm(puzzle));
          expect([...algorithm(puzzle)]).toEqual(expected);
        }
      }
    },
  );
});

test('under any three-peg rules the algorithms agree, whole and in slices', () => {
  const towers = fc.record({
    disks: fc.nat(5),
    copies: fc.integer({ min: 1, max: 3 }),
    from: fc.nat(2),
    to: fc.nat(2),
  });
  const property = fc.property(towers, threePegRules, fc.nat(60), fc.nat(60), (tower, rules, skip, limit) => {
    const puzzle = { ...tower, ...rules };
    const isSolvable = naiveBest(createBoard({ ...puzzle, copies: 1 }).puzzle);
    for (const name of ['recursive', 'stack', 'layers']) {
      if (!isSolvable) {
        expect(() => runAlgorithm(name, puzzle)).toThrow(/no solution/);
        continue;
      }
      const expected = [...solve(puzzle)];
      expect([...runAlgorithm(name, puzzle)]).toEqual(expected);
      expect([...runAlgorithm(name, puzzle, { skip, limit })]).toEqual(expected.slice(skip, skip + limit));
    }
  });
  fc.assert(property, seeded(150));
});

test.each(['recursive', 'stack', 'binary'])('%s is lazy at 1,000 disks, and skips without running', (name) => {
  const solution = solve({ disks: 1000 });
  for (const slice of [{ limit: 9 }, { skip: 2n ** 999n - 4n, limit: 9 }]) {
    expect([...runAlgorithm(name, { disks: 1000 }, slice)]).toEqual([...solution.moves(slice)]);
  }
});

test.each([
  [recursive, { disks: 1001 }, 'past-limit'],
  [layers, { disks: 21 }, 'past-limit'],
  [stack, { disks: 3, pegs: 4 }, 'unsupported'],
  [stack, { start: '2/1/' }, 'unsupported'],
  [recursive, { disks: 2, copies: 2, keepOrder: true }, 'unsupported'],
  [binary, { disks: 2, variant: 'double' }, 'unsupported'],
  [binary, { disks: 2, variant: 'cyclic' }, 'unsupported'],
])('%o refuses %j before the first move is asked for', (algorithm, puzzle, code) => {
  expect(() => algorithm(puzzle)).toThrow(expect.objectContaining({ code }));
});
