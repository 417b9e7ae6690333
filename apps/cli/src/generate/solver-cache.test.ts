import { expect, test } from 'vitest';
import { SolverCache } from './solver-cache.js';

test('a puzzle keeps its solver until room runs out', () => {
  const solvers = new SolverCache({});
  const solverFor = (given) => solvers.solverOf({ disks: 10, pegs: 4, ...given });
  const first = solverFor({ from: 0 });
  expect(solverFor({ to: 1 })).not.toBe(first);
  expect(solverFor({ from: 0 })).toBe(first);
  for (let disks = 11; disks < 200; disks++) solverFor({ disks });
  expect(solverFor({ from: 0 })).not.toBe(first);
});

test('puzzles with one goal share a search, which counts against the room', () => {
  const solvers = new SolverCache({});
  const row = { disks: 8, pegs: 4, variant: 'adjacent' };
  const first = solvers.solverOf(row);
  first.solve();
  expect(solvers.solverOf({ ...row, from: 1 }).bytes).toBe(first.bytes);
  Object.defineProperty(solvers.solverOf(row), 'bytes', { value: 2 ** 30 });
  solvers.solverOf({ disks: 1 });
  expect(solvers.solverOf(row).bytes).toBe(0);
});
