import { createSolver } from '@hanoi/core';
import { expect, test, vi } from 'vitest';
import { advisorOf } from './advisor.js';
import { createGame } from './game.js';

async function finish(game) {
  const moves = [];
  for await (const move of game.finish()) moves.push(move);
  return moves;
}

test('the score follows play, undo, redo and restart', () => {
  const game = createGame({ disks: 2, costs: [['A', 'B', 5]] });
  for (const move of [
    ['A', 'B'],
    ['A', 'B'],
    ['a', 'c'],
  ])
    game.play(move);
  expect(game.score).toEqual({ moveCount: 2n, cost: 6n });
  game.restart();
  expect([game.score, game.undone.length]).toEqual([{ moveCount: 0n, cost: 0n }, 2]);
  game.redo();
  expect(game.score).toEqual({ moveCount: 1n, cost: 5n });
});

test.each([
  [3, [], 7, 'proved'],
  [3, [['A', 'B']], 7, 'beatable'],
  [{ disks: 4, pegs: 5 }, [], 7, 'proved'],
  [{ disks: 5, pegs: 5 }, [], 11, 'presumed'],
  [{ disks: 2, copies: 2, keepOrder: true }, [], 11, 'proved'],
  [11, [], 2047, 'proved'],
])('%j after %j is finished in %i moves, and stands %s', async (puzzle, opening, length, standing) => {
  const game = createGame(puzzle);
  for (const move of opening) game.play(move);
  expect(game.standing).toBeNull();
  expect(await finish(game)).toHaveLength(length);
  expect(game.standing).toBe('unknown');
  await game.findBest();
  expect(game.standing).toBe(standing);
});

test('the advisor is asked again only when the player leaves its way', async () => {
  const advisor = vi.fn(advisorOf(createSolver(3)));
  const game = createGame(3, { advisor });
  await game.findBest();
  game.play(['A', 'C']);
  expect([(await game.hint()).remaining, advisor.mock.calls.length]).toEqual([6n, 1]);
  game.play(['C', 'A']);
  expect([(await game.hint()).remaining, advisor.mock.calls.length]).toEqual([7n, 2]);
});

test('a hint that arrives after the player has moved is not kept', async () => {
  const game = createGame(3);
  const late = game.hint();
  game.play(['A', 'C']);
  expect([(await late).remaining, (await game.hint()).remaining]).toEqual([7n, 6n]);
});
