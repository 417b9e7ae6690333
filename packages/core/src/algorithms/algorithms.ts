// Each named algorithm runs its textbook form where there is one for the rules, and its form for any rules otherwise.

import { checkLimit, unsupported } from '../puzzle/errors.js';
import type { Move } from '../puzzle/move.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { hasClassicMoves, resolvePuzzle } from '../puzzle/resolve.js';
import { checkName } from '../puzzle/values.js';
import { isMove } from '../solution/plan.js';
import { PlannedSolution } from '../solution/planned-solution.js';
import { partsAfter } from '../solution/seek.js';
import type { Slice } from '../solution/solution.js';
import { spanOf } from '../solution/span.js';
import { withoutRuns } from '../solvers/formulas/copies.js';
import { mergeTables } from './any-rules/layers.js';
import { recurse } from './any-rules/recursive.js';
import { runTasks } from './any-rules/stack.js';
import { hanoiByBits } from './textbook/binary.js';
import { hanoiDoubled } from './textbook/doubled.js';
import { hanoiForbidden } from './textbook/forbidden.js';
import { hanoiByLayers } from './textbook/layers.js';
import { hanoi } from './textbook/recursive.js';
import { hanoiByStack } from './textbook/stack.js';
import { towerPuzzle } from './tower-puzzle.js';

const recursions = { classic: hanoi, doubled: hanoiDoubled, forbidden: hanoiForbidden };

/**
 * The textbook recursion, for any tower on three pegs.
 * @throws HanoiError for any other puzzle, or past 1,000 disks.
 */
export function recursive(puzzle: Puzzle | number): IterableIterator<Move> {
  const tower = towerPuzzle(puzzle);
  const { textbook, disks, from, via, to } = tower;
  return textbook ? recursions[textbook](disks, from, via, to) : recurse(tower);
}

/**
 * An explicit stack of tasks, for any tower on three pegs.
 * @throws HanoiError for any other puzzle, or past 1,000 disks.
 */
export function stack(puzzle: Puzzle | number): IterableIterator<Move> {
  const tower = towerPuzzle(puzzle);
  const { textbook, disks, from, via, to } = tower;
  return textbook === 'classic' ? hanoiByStack(disks, from, via, to) : runTasks(tower, []);
}

/**
 * Layer-by-layer tables, for any tower on three pegs. The tables are built when the first move is asked for.
 * @throws HanoiError for any other puzzle, or past 2^20 moves.
 */
export function layers(puzzle: Puzzle | number): IterableIterator<Move> {
  const tower = towerPuzzle(puzzle);
  const { textbook, disks, from, via, to } = tower;
  checkLimit('layerMoves', tower.solution.moveCount);
  return textbook === 'classic' ? hanoiByLayers(disks, from, via, to) : mergeTables(tower);
}

/**
 * Reads each move off the bits of its step, for a classic tower.
 * @throws HanoiError for any other puzzle, or past 1,000 disks.
 */
export function binary(puzzle: Puzzle | number): IterableIterator<Move> {
  const resolved = resolvePuzzle(puzzle);
  if (!hasClassicMoves(resolved) || resolved.copies > 1) {
    throw unsupported('binary-rules', 'the binary algorithm needs classic rules');
  }
  const { disks, from, via, to } = towerPuzzle(resolved);
  return hanoiByBits(disks, from, via, to);
}

/** The four algorithms by name. */
export const algorithms = { recursive, stack, layers, binary } as const;

/** The name of an algorithm. */
export type AlgorithmName = keyof typeof algorithms;

/** Runs a named algorithm over a slice. To skip, it seeks, and then runs the algorithm on each trip that still waits. */
export function runAlgorithm(name: AlgorithmName, puzzle: Puzzle | number, slice: Slice = {}): Iterable<Move> {
  const algorithm = algorithms[checkName(algorithms, 'algorithm', name)];
  const whole = algorithm(puzzle);
  if (slice.skip === undefined && slice.limit === undefined) return whole;

  const { copies, forbid, costs } = resolvePuzzle(puzzle);
  const { solution } = towerPuzzle(puzzle);
  const { skip, count } = spanOf(slice, solution.moveCount);
  return (function* () {
    let left = count;
    const plan = PlannedSolution.planOf(solution);
    for (const part of withoutRuns(plan, partsAfter(plan, skip))) {
      const { from, to } = part;
      for (const move of isMove(part) ? [part] : algorithm({ disks: part.largest, from, to, copies, forbid, costs })) {
        if (left-- === 0n) return;
        yield move;
      }
    }
  })();
}
