// A solution can be too long to hold, so a timeline holds only the segment around its step.

import { limits, type Move, type Position, type ResolvedPuzzle, type Solution, withBigintJson } from '@hanoi/core';
import { Pegs } from '../board/pegs.js';

/** Consecutive moves of a solution, as plain data that can cross from a worker. */
export interface Segment {
  /** The steps before it, and the position that they lead to. */
  readonly skip: bigint;
  readonly start: Position;
  readonly moves: readonly Move[];
}

/** A solution at one step. */
export interface Moment {
  readonly step: bigint;
  readonly position: Position;
  /** The move that led here; null at the start. */
  readonly move: Move | null;
  /** Which equal disk is which, if the puzzle keeps their order and the segment begins at the start. */
  readonly copyOrder?: Position;
}

const pageLength = 500n;

/** All of a solution of up to 4,096 moves; of a longer one, 1,500 moves with the step near their middle. */
export function segmentAround(solution: Solution, step: bigint): Segment {
  const { moveCount } = solution;
  const isShort = moveCount <= limits.explainedMoves;
  const page = (step < moveCount ? step : moveCount) / pageLength;
  const skip = isShort || page === 0n ? 0n : (page - 1n) * pageLength;
  const moves = [...solution.moves({ skip, limit: isShort ? moveCount : 3n * pageLength })];
  return withBigintJson({ skip, start: solution.positionAt(skip), moves });
}

/** Whether the segment has the step and the move that leads to it. */
export function holds({ skip, moves }: Segment, step: bigint): boolean {
  return (step > skip || skip === 0n) && step <= skip + BigInt(moves.length);
}

export function momentIn(puzzle: ResolvedPuzzle, { skip, start, moves }: Segment, step: bigint): Moment {
  const made = moves.slice(0, Number(step - skip));
  const pegs = new Pegs({ ...puzzle, start });
  for (const { from, to } of made) pegs.shift(from, to);
  const moment = { step, position: pegs.position(), move: made.at(-1) ?? null };
  return withBigintJson(puzzle.keepOrder && skip === 0n ? { ...moment, copyOrder: pegs.copyOrder() } : moment);
}
