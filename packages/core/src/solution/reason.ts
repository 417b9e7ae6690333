// The reason for a hint: the smaller disks make room for the first move of the largest disk that moves at all.
// Every fact is read off the solution itself, so it holds under any rules, even if the solution is not a best one.

import type { Move } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import { thirdPeg } from '../puzzle/rules.js';
import { isMove, type Part } from './plan.js';
import { PlannedSolution } from './planned-solution.js';
import { partsAfter } from './seek.js';
import type { Solution } from './solution.js';

/** The move that a hint works towards, and what stands in its way; `describeReason` puts it into words. */
export interface HintReason extends Move {
  /** The peg on which the disk must end. Null if it is there already, or if its copies end on different pegs. */
  readonly goal: number | null;
  /** The largest smaller disk on `from` or `to`; null if the move could be made now. */
  readonly blocker: number | null;
  /** The peg on which all smaller disks must stand; null with more than three pegs, where they have a choice. */
  readonly spare: number | null;
  /** Whether the hint is this very move. */
  readonly isNext: boolean;
}

/** The first move of the largest disk that still moves after `step`; null at the end. */
export function largestMoveAfter(solution: Solution, step: bigint): Move | null {
  if (step >= solution.moveCount) return null;
  const plan = PlannedSolution.planOf(solution);
  let part = firstLargest(partsAfter(plan, step));
  while (!isMove(part)) part = firstLargest(plan.split(part));
  return part;
}

/** The reason for `moves[0]`. The list may have gaps, but must hold the first move of the largest disk that moves. */
export function reasonOf(position: Position, goalPosition: Position, moves: readonly Move[]): HintReason {
  const { disk, from, to } = firstLargest(moves);
  const copiesOn = (stack: readonly number[]): number => stack.filter((size) => size === disk).length;
  const goals = goalPosition.flatMap((stack, peg) => (stack.includes(disk) ? peg : []));
  const onlyGoal = goals.length === 1 && goals[0] !== from ? goals[0] : null;
  const blockers = [...position[from], ...position[to]].filter((size) => size < disk);
  return {
    disk,
    from,
    to,
    goal: copiesOn(goalPosition[to]) > copiesOn(position[to]) ? to : onlyGoal,
    blocker: blockers.length > 0 ? Math.max(...blockers) : null,
    spare: position.length === 3 ? thirdPeg(from, to) : null,
    isNext: moves[0].disk === disk,
  };
}

function firstLargest<T extends Part>(parts: readonly T[]): T {
  const sizeOf = (part: Part): number => (isMove(part) ? part.disk : part.largest);
  return parts.reduce((first, part) => (sizeOf(part) > sizeOf(first) ? part : first));
}
