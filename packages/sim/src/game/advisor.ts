import { type Opening, type Position, samePosition, type SearchOptions, type Solver } from '@hanoi/core';
import { openingOf } from '@hanoi/core/internal';
import { createBoard } from '../board/board.js';

/** Where the disks stand, and which of its equal disks each one is. */
export interface BoardState {
  readonly position: Position;
  readonly copyOrder: Position;
}

/**
 * Finds a way to the goal. It takes and gives plain data, so the solver behind it may live in a worker.
 * It rejects with a `HanoiError` at a dead end or a limit.
 */
export type Advisor = (state: BoardState, options?: SearchOptions) => Promise<Opening>;

/** An advisor that asks a solver in this thread. One made with `approximate` is never at a limit. */
export function advisorOf(solver: Pick<Solver, 'puzzle' | 'solveAsync' | 'solveFromAsync'>): Advisor {
  const start = createBoard(solver.puzzle);
  return async ({ position, copyOrder }, options) => {
    const isStart = samePosition(position, start.position) && samePosition(copyOrder, start.copyOrder);
    return openingOf(
      await (isStart ? solver.solveAsync(options) : solver.solveFromAsync(position, { ...options, copyOrder })),
    );
  };
}
