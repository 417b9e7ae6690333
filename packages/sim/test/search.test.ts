// Sizes at which the search has small disks, gates and a guide. `solvers.test.ts` has many more, smaller puzzles.
import { createSolver, solve } from '@hanoi/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOf, naiveBest, naiveDistances } from './naive.js';
import { pairsOf, positions, puzzlesOf, replay, seeded, shape } from './puzzles.js';

test.each([
  [shape(5, 4), 30],
  [shape(6, 4), 15],
  [shape(7, 4), 4],
  [shape(5, 5), 8],
  [shape(4, 6), 8],
  [shape(3, 12), 4],
  [shape(5, 3, 2), 8],
  [shape(4, 4, 2), 4],
])('under any bans and costs, one solver for %j answers each question as a naive search does', (size, runs) => {
  const starts = fc.array(positions(size), { minLength: 6, maxLength: 6 });
  const property = fc.property(puzzlesOf([size]), starts, ({ puzzle }, others) => {
    const backwards = (moves) => moves.map(([from, to, ...cost]) => [to, from, ...cost]);
    const toGoal = naiveDistances(puzzle.goal, { forbid: backwards(puzzle.forbid), costs: backwards(puzzle.costs) });
    const solver = createSolver(puzzle);
    for (const start of [puzzle.start, ...others]) {
      const best = toGoal.get(keyOf(start));
      if (!best) {
        expect(() => solver.solveFrom(start)).toThrow(expect.objectContaining({ code: 'unsolvable' }));
        continue;
      }
      const solution = solver.solveFrom(start);
      expect([solution.cost, solution.moveCount]).toEqual([BigInt(best.cost), BigInt(best.moves)]);
      const passed = replay({ ...puzzle, start }, solution);
      expect(solution.positionAt(best.moves >> 1)).toEqual(passed[best.moves >> 1]);
      expect([...solve({ ...puzzle, start })]).toEqual([...solution]);
    }
  });
  fc.assert(property, seeded(runs));
});

// The counts are those of a plain breadth-first search over every position.
test.each([
  [{ disks: 11, pegs: 5, variant: 'adjacent' }, 236],
  [{ disks: 6, pegs: 8, variant: 'cyclic' }, 162],
])('%j, with many gates or many best ways, takes %i moves', { timeout: 60_000 }, (puzzle, moves) => {
  expect(replay(puzzle, solve(puzzle))).toHaveLength(moves + 1);
});

test.each([
  [{ variant: 'adjacent' }],
  [{ variant: 'cyclic' }],
  [{ variant: 'cyclic', to: 2 }],
  [{ forbid: [[0, 3]] }],
  [{ costs: [[0, 3, 5]] }],
])('a tower under %j has the same moves by its mirror image as from both ends', async (rules) => {
  const puzzle = { disks: 8, pegs: 4, ...rules };
  const solver = createSolver(puzzle);
  solver.solveFrom('8..2/1//');
  expect([...solver.solve()]).toEqual([...solve(puzzle)]);
  replay(puzzle, solver.solve());
});

test.each([shape(2, 9), shape(3, 9), shape(4, 6), shape(1, 8, 3)])(
  'pegs that are alike change no answer for %j',
  (size) => {
    // Each peg is of one of three kinds, and a move's price depends on the kinds alone. Null bans it.
    const kinds = fc.array(fc.constantFrom(0, 0, 0, 1, 2), { minLength: size.pegs, maxLength: size.pegs });
    const prices = fc.array(fc.constantFrom(1, 1, 1, 1, 1, 2, 3, 0, null), { minLength: 9, maxLength: 9 });
    const property = fc.property(kinds, prices, positions(size), positions(size), (kind, price, start, goal) => {
      const priced = pairsOf(size.pegs).map(([from, to]) => [from, to, price[3 * kind[from] + kind[to]]]);
      const forbid = priced.filter(([, , cost]) => cost === null).map(([from, to]) => [from, to]);
      const puzzle = { start, goal, forbid, costs: priced.filter(([, , cost]) => cost !== null && cost !== 1) };
      const best = naiveBest(puzzle);
      if (!best) return void expect(() => solve(puzzle)).toThrow(expect.objectContaining({ code: 'unsolvable' }));
      const solution = solve(puzzle);
      expect([solution.cost, solution.moveCount]).toEqual([BigInt(best.cost), BigInt(best.moves)]);
      expect(replay(puzzle, solution)).toHaveLength(best.moves + 1);
    });
    fc.assert(property, seeded(30));
  },
);

/** The distance of every position from the tower on peg 0, breadth-first, with two bits a disk. */
function distancesOnFourPegs(disks) {
  const distances = new Uint8Array(4 ** disks).fill(255, 1);
  const queue = new Int32Array(4 ** disks);
  const pairs = pairsOf(4);
  const tops = new Int32Array(4);
  for (let next = 0, end = 1; next < end; next++) {
    const position = queue[next];
    tops.fill(disks);
    for (let disk = disks - 1; disk >= 0; disk--) tops[(position >> (2 * disk)) & 3] = disk;
    for (const pair of pairs) {
      if (tops[pair[0]] >= tops[pair[1]]) continue;
      const moved = position ^ ((pair[0] ^ pair[1]) << (2 * tops[pair[0]]));
      if (distances[moved] === 255) distances[(queue[end++] = moved)] = distances[position] + 1;
    }
  }
  return distances;
}

test('the guided search to and from a tower agrees with a search of every position', { timeout: 60_000 }, () => {
  const disks = 11;
  const distances = distancesOnFourPegs(disks);
  const distance = (position, tower) =>
    distances[
      position.flatMap((stack, peg) => stack.map((disk) => (peg ^ tower) << (2 * disk - 2))).reduce((a, b) => a | b)
    ];
  const solver = createSolver({ disks, pegs: 4 });
  const mirrored = fc
    .nat(65)
    .map((step) => solver.solve().positionAt(step))
    .map(([a, b, c, d]) => [a, c, b, d]);
  const property = fc.property(fc.oneof(positions(shape(disks, 4)), mirrored), (position) => {
    const [made, left] = [distance(position, 0), distance(position, 3)];
    expect(solver.hint(position)).toMatchObject({
      remaining: BigInt(left),
      step: made + left === 65 ? BigInt(made) : null,
    });
    expect(replay({ start: position }, solver.solveFrom(position))).toHaveLength(left + 1);
    expect(replay({ goal: position }, solve({ goal: position }))).toHaveLength(made + 1);
  });
  fc.assert(property, seeded(80));
});

test('finishes that are looked up agree with a search of every position, for any goal peg and in any order of sizes', () => {
  const tables = [3, 8, 5].map((disks) => ({ disks, distances: distancesOnFourPegs(disks) }));
  for (const { disks, distances } of tables) {
    const property = fc.property(positions(shape(disks, 4)), fc.nat(3), (start, to) => {
      const index = start.flatMap((stack, peg) => stack.map((disk) => (peg ^ to) << (2 * disk - 2)));
      const moves = distances[index.reduce((a, b) => a | b)];
      expect(replay({ start, to }, solve({ start, to }))).toHaveLength(moves + 1);
    });
    fc.assert(property, seeded(100));
  }
});
