import { withBigintJson } from '../puzzle/json.js';
import type { Move } from '../puzzle/move.js';
import type { ResolvedPuzzle } from '../puzzle/puzzle.js';
import { type HintReason, largestMoveAfter, reasonOf } from './reason.js';
import type { Optimality, Solution } from './solution.js';

/** What to do in one position. A solver and a game give the same. */
export interface Hint {
  /** The moves of a best finish, or of an `unproved` one. */
  readonly remaining: bigint;
  /** What they cost. */
  readonly cost: bigint;
  readonly optimality: Optimality;
  /** Present if the finish is `unproved`: none has fewer moves than this. */
  readonly atLeast?: bigint;
  /** The first of its moves; null at the goal. */
  readonly next: Move | null;
  /** Its first moves, up to 1,024. Empty only at the goal. */
  readonly moves: readonly Move[];
  /** The moves from the start, if the position lies on a best solution. */
  readonly step: bigint | null;
  /**
   * Present only with a caveat. `presumed` or `unproved`: the finish's optimality.
   * `not-analysed`: `step` is null because settling it would take another search.
   */
  readonly notes?: readonly ('presumed' | 'unproved' | 'not-analysed')[];
  /** What `next` works towards; absent at the goal. */
  readonly reason?: HintReason;
}

/** The beginning of a solution, as plain data that can cross from a worker. A hint is made from it. */
export interface Opening extends Pick<Solution, 'moveCount' | 'cost' | 'optimality' | 'atLeast'> {
  readonly moves: readonly Move[];
  /** After `moves`, the next move of the largest disk that still moves. */
  readonly largestLater: Move | null;
}

export function openingOf(solution: Solution): Opening {
  const { moveCount, cost, optimality, atLeast } = solution;
  const moves = [...solution.moves({ limit: 1024 })];
  const largestLater = largestMoveAfter(solution, BigInt(moves.length));
  return withBigintJson({ moveCount, cost, optimality, atLeast, moves, largestLater });
}

/** The hint at `start`, where a finish with this opening begins. */
export function hintOf(
  { start, goal }: Pick<ResolvedPuzzle, 'start' | 'goal'>,
  { moveCount, cost, optimality, atLeast, moves, largestLater }: Opening,
  step: bigint | null | 'unknown',
): Hint {
  const notes = [
    ...(optimality === 'proved' ? [] : [optimality]),
    ...(step === 'unknown' ? (['not-analysed'] as const) : []),
  ];
  return withBigintJson({
    remaining: moveCount,
    next: moves[0] ?? null,
    step: step === 'unknown' ? null : step,
    ...(notes.length > 0 && { notes }),
    ...(moves.length > 0 && { reason: reasonOf(start, goal, moves.concat(largestLater ?? [])) }),
    optimality,
    ...(atLeast !== undefined && { atLeast }),
    cost,
    moves,
  });
}
