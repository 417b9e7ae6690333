import { createSolver, solve } from '@hanoi/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advisorOf, createBoard, createGame, verify } from '../src/index.js';
import { keyOf, naiveBest } from './naive.js';
import { pairsOf, positions, puzzlesOf, replay, seeded, shape } from './puzzles.js';

const withoutSearch = { approximate: true, maxPositions: 0 };

function reachEachOther({ start: { length: pegs }, forbid }) {
  const alone = (peg) => Array.from({ length: pegs }, (_, other) => (other === peg ? [1] : []));
  return pairsOf(pegs).every(([from, to]) => naiveBest({ start: alone(from), goal: alone(to), forbid }));
}
const connected = (shapes) => puzzlesOf(shapes).filter(({ puzzle }) => reachEachOther(puzzle));

/** Plays only the first move of each piece of advice, and gives the number of moves. */
async function followHints(board, advisor) {
  const seen = new Set();
  while (!board.isSolved()) {
    const key = keyOf(board.position) + (board.puzzle.keepOrder ? keyOf(board.copyOrder) : '');
    if (seen.has(key)) expect.fail(`the hints come back to ${key}`);
    seen.add(key);
    expect(board.play((await advisor(board)).moves[0]).legal).toBe(true);
  }
  return seen.size;
}
const firstMoves = (solver) => (board) => ({ moves: [solver.solveFrom(board.position).moveAt(1)] });

test('an unproved solution is legal, seeks as it replays, and `atLeast` is no more than the best', () => {
  const shapes = [shape(7, 4), shape(6, 5), shape(5, 7), shape(5, 3, 2), shape(3, 4, 2), shape(2, 4, 3)];
  const property = fc.property(connected(shapes), fc.nat(), ({ puzzle }, seed) => {
    const solution = solve(puzzle, withoutSearch);
    const moves = [...solution];
    const passed = replay(puzzle, moves);
    const cost = ({ from, to }) => puzzle.costs.find(([a, b]) => a === from && b === to)?.[2] ?? 1;
    expect([solution.moveCount, solution.cost]).toEqual(
      [moves.length, moves.reduce((sum, move) => sum + cost(move), 0)].map(BigInt),
    );
    expect(solution.positionAt(seed % passed.length)).toEqual(passed[seed % passed.length]);
    if (solution.optimality !== 'unproved') return void expect(solution.atLeast).toBeUndefined();
    expect(solution.atLeast).toBeGreaterThan(0n);
    expect(solution.atLeast).toBeLessThanOrEqual(solve({ start: puzzle.start, goal: puzzle.goal }).moveCount);
  });
  fc.assert(property, seeded(200));
});

test.each([
  ['no search', [shape(6, 4), shape(6, 5), shape(6, 6), shape(4, 3, 2), shape(3, 4, 2), shape(3, 5, 3)], 0],
  ['a search only while copies stand together', [shape(4, 3, 2), shape(4, 4, 2), shape(3, 4, 3)], 256],
])('with %s, hint after hint reaches the goal', async (_, shapes, maxPositions) => {
  const property = fc.asyncProperty(connected(shapes), async ({ puzzle }) => {
    await followHints(createBoard(puzzle), firstMoves(createSolver(puzzle, { approximate: true, maxPositions })));
  });
  await fc.assert(property, seeded(60));
});

test('with free moves, an unproved solution is near the best, and hints take no more moves than it', async () => {
  const property = fc.asyncProperty(positions(shape(11, 4)), async (start) => {
    const solver = createSolver({ start }, withoutSearch);
    const { moveCount } = solver.solve();
    expect(Number(moveCount)).toBeLessThanOrEqual(1.15 * Number(solve({ start }).moveCount));
    expect(await followHints(createBoard({ start }), firstMoves(solver))).toBeLessThanOrEqual(moveCount);
  });
  await fc.assert(property, seeded(12));
});

test('on a cycle, an unproved solution is near the best', () => {
  const puzzle = { disks: 10, pegs: 4, variant: 'cyclic' };
  expect(Number(solve(puzzle, withoutSearch).moveCount)).toBeLessThan(1.2 * Number(solve(puzzle).moveCount));
});

test('with kept order, hints reach the goal after any opening, and are proved only on the best solution', async () => {
  const puzzles = fc.record({
    disks: fc.integer({ min: 1, max: 3 }),
    copies: fc.integer({ min: 2, max: 4 }),
    to: fc.nat(2),
  });
  const property = fc.asyncProperty(
    puzzles,
    fc.array(fc.nat(), { maxLength: 60, size: 'max' }),
    async (own, opening) => {
      const puzzle = { ...own, keepOrder: true };
      const advisor = advisorOf(createSolver(puzzle, { approximate: true }));
      const board = createBoard(puzzle);
      for (const choice of opening) board.play(board.legalMoves()[choice % board.legalMoves().length]);
      const { moveCount } = await advisor(board);
      expect(BigInt(await followHints(board, advisor))).toBe(moveCount);
    },
  );
  await fc.assert(property, seeded(60));

  const puzzle = { disks: 3, copies: 3, keepOrder: true };
  const [board, advisor, best] = [
    createBoard(puzzle),
    advisorOf(createSolver(puzzle, { approximate: true })),
    solve(puzzle),
  ];
  for (const [made, move] of [...best].entries()) {
    expect(await advisor(board)).toMatchObject({ moveCount: best.moveCount - BigInt(made), optimality: 'proved' });
    board.play(move);
  }
  board.play([2, 0]);
  expect((await advisor(board)).optimality).toBe('unproved');
});

test.each([
  [{ disks: 2000, pegs: 4 }],
  [{ disks: 500, pegs: 40 }],
  [{ disks: 500, variant: 'double' }],
  [{ disks: 500, variant: 'double', keepOrder: true }],
  [{ disks: 60, pegs: 12, variant: 'adjacent' }],
  [{ disks: 300, pegs: 5, variant: 'cyclic', costs: [[0, 1, 2 ** 50]] }],
])('a game of %j has a hint after stray moves', async (puzzle) => {
  const game = createGame(puzzle);
  for (const choice of [1, 0, 2, 5, 3]) game.play(game.legalMoves().at(choice % game.legalMoves().length));
  const { moves } = await game.hint();
  expect(moves.length).toBeGreaterThan(100);
  expect(moves.every((move) => game.play(move).legal)).toBe(true);
});

test('an unproved solution makes no answer optimal, and no move wasted', async () => {
  const puzzle = { start: '5,2/4,1/3/' };
  const solver = createSolver(puzzle, withoutSearch);
  const report = verify(puzzle, solver.solve(), { solver });
  expect(report).toMatchObject({ verdict: 'solved', best: null, firstWasted: null, notes: ['not-analysed'] });

  const game = createGame(puzzle, { advisor: advisorOf(solver) });
  await game.findBest();
  for (const move of solver.solve()) game.play(move);
  expect([game.best.optimality, game.standing]).toEqual(['unproved', 'unknown']);
});

test('a construction that would not end is refused', { timeout: 120_000 }, () => {
  expect(() => solve({ disks: 1000, pegs: 100, variant: 'adjacent' }, { approximate: true })).toThrow(
    expect.objectContaining({ code: 'unsupported', facts: { what: 'construction' } }),
  );
});

test('pegs that cannot all reach each other are refused as without the option', () => {
  const puzzle = { disks: 30, pegs: 4, forbid: [0, 1, 2].map((peg) => [3, peg]) };
  expect(() => solve(puzzle, { approximate: true })).toThrow(expect.objectContaining({ code: 'search-limit' }));
});
