import { resolvePuzzle } from '@hanoi/core';
import { expect, test } from 'vitest';
import { mapOf, nearestNode, nodeToward } from './position-map.js';
import { hasMap } from './views.js';

const map = (puzzle) => mapOf(resolvePuzzle(puzzle));

test.each([1, 2, 3, 6])('with %i disks each position has its own place, and each move is one short edge', (disks) => {
  const { nodes, edges, spacing } = map({ disks });
  expect(new Set(nodes.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`)).size).toBe(3 ** disks);
  expect(edges).toHaveLength((3 * (3 ** disks - 1)) / 2);
  for (const [a, b] of edges) expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(spacing);
});

test('between neighbouring pegs the map is one path through every position', () => {
  expect(map({ disks: 4, variant: 'adjacent' }).edges).toHaveLength(3 ** 4 - 1);
});

test('the towers stand at the corners, and nodes are found by point and by direction', () => {
  const two = map({ disks: 2 });
  const towers = two.corners.map((corner) => nearestNode(two, corner));
  expect(towers.map(({ position }) => position.join('/'))).toEqual(['2,1//', '/2,1/', '//2,1']);
  expect(nearestNode(two, { x: 0, y: 0 })).toBeNull();
  expect(nodeToward(two, towers[0], [1, 0]).position).toEqual([[2], [1], []]);
  expect(nodeToward(two, towers[0], [-1, 0])).toBe(towers[0]);
});

test('only small puzzles of single disks on three pegs have a map', () => {
  const puzzles = [{ disks: 6 }, { disks: 7 }, { disks: 0 }, { disks: 2, pegs: 4 }, { disks: 2, copies: 2 }];
  expect(puzzles.map((puzzle) => hasMap(resolvePuzzle(puzzle)))).toEqual([true, false, false, false, false]);
});
