// What the three tutorial algorithms hold in memory at any step, read off the tree of trips without running them.

import { withBigintJson } from '../puzzle/json.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { thirdPeg } from '../puzzle/rules.js';
import { isMove } from '../solution/plan.js';
import { PlannedSolution } from '../solution/planned-solution.js';
import { checkStep } from '../solution/span.js';
import { withoutRuns } from '../solvers/formulas/copies.js';
import { towerPuzzle } from '../algorithms/tower-puzzle.js';

/** A trip in its place in the solution: a call of the recursion, a task on the stack, or an entry of the tables. */
export interface TripView {
  readonly kind: 'trip';
  readonly disks: number;
  readonly from: number;
  readonly via: number;
  readonly to: number;
  readonly firstStep: bigint;
  readonly lastStep: bigint;
}

/** A move in its place in the solution. */
export interface MoveView {
  readonly kind: 'move';
  readonly disk: number;
  readonly from: number;
  readonly to: number;
  readonly step: bigint;
}

/** One of the parts that a trip splits into. */
export type PartView = TripView | MoveView;

/** One entry of the travel table, with its entry of the step table. */
export interface LayerEntry extends TripView {
  /** Every step at which the row's disk moves in this trip. */
  readonly steps: readonly bigint[];
  /** The index of the trip that gave rise to it, among those listed for the next larger disk; -1 for the first row. */
  readonly parent: number;
}

/** One disk's row of both tables, or a part of it. */
export interface Layer {
  readonly disk: number;
  readonly trips: readonly LayerEntry[];
  /** Whether the row has entries before and after those listed. */
  readonly moreBefore: boolean;
  readonly moreAfter: boolean;
}

/** What the recursion, the task stack and the layer tables hold at any step. */
export interface Views {
  /** The outermost call; null if nothing has to move. */
  readonly root: TripView | null;
  /** The smaller trips and the moves that a trip is made of, in order. */
  partsOf(trip: TripView): PartView[];
  /** The open calls, outermost first, down to the one that makes the move. There are none at step 0. */
  callsAt(step: bigint | number): TripView[];
  /** What waits on the stack just after the move, next first. */
  tasksAt(step: bigint | number): PartView[];
  /** The rows of both tables, largest disk first: the trip under way, and `radius` entries either side of it. */
  layersAt(step: bigint | number, radius?: number): Layer[];
}

/**
 * The views of a tower on three pegs. None of them makes the moves before its step.
 * @throws HanoiError unless the named algorithms take the puzzle.
 */
export function createViews(puzzle: Puzzle | number): Views {
  const { disks, from, via, to, solution } = towerPuzzle(puzzle);
  const plan = PlannedSolution.planOf(solution);
  const root =
    disks === 0
      ? null
      : withBigintJson<TripView>({ kind: 'trip', disks, from, via, to, firstStep: 1n, lastStep: solution.moveCount });
  const checked = (step: bigint | number): bigint => checkStep('step', step, 0n, solution.moveCount);

  function partsOf(trip: TripView): PartView[] {
    let step = trip.firstStep;
    const parts = plan.split({ smallest: 1, largest: trip.disks, from: trip.from, to: trip.to });
    return withoutRuns(plan, parts).map((part): PartView => {
      const { from, to } = part;
      if (isMove(part)) return withBigintJson({ kind: 'move', disk: part.disk, from, to, step: step++ });
      const firstStep = step;
      step += plan.length(part);
      const via = thirdPeg(from, to);
      return withBigintJson({ kind: 'trip', disks: part.largest, from, via, to, firstStep, lastStep: step - 1n });
    });
  }

  function callsAt(given: bigint | number): TripView[] {
    const step = checked(given);
    const isOpen = (trip: TripView): boolean => trip.firstStep <= step && step <= trip.lastStep;
    const calls: TripView[] = [];
    for (let call = root ?? undefined; call && isOpen(call); call = partsOf(call).filter(isTrip).find(isOpen))
      calls.push(call);
    return calls;
  }

  function tasksAt(given: bigint | number): PartView[] {
    const step = checked(given);
    if (step === 0n) return root ? [root] : [];
    return callsAt(step)
      .reverse()
      .flatMap((call) => partsOf(call).filter((part) => (isTrip(part) ? part.firstStep : part.step) > step));
  }

  function layersAt(given: bigint | number, radius = 8): Layer[] {
    const step = checked(given);
    const layers: Layer[] = [];
    let row = root ? [{ ...root, parent: -1 }] : [];
    let [moreBefore, moreAfter] = [false, false];
    while (row.length > 0) {
      const begin = Math.max(0, row.filter((trip) => trip.lastStep < step).length - radius);
      const end = row.filter((trip) => trip.firstStep <= step).length + radius;
      moreBefore ||= begin > 0;
      moreAfter ||= end < row.length;
      const listed = row.slice(begin, end).map((trip) => ({ trip, parts: partsOf(trip) }));
      const trips = listed.map(({ trip, parts }) =>
        withBigintJson({ ...trip, steps: parts.flatMap((part) => (isTrip(part) ? [] : part.step)) }),
      );
      layers.push({ disk: row[0].disks, trips, moreBefore, moreAfter });
      row = listed.flatMap(({ parts }, parent) => parts.filter(isTrip).map((trip) => ({ ...trip, parent })));
    }
    return layers;
  }

  return { root, partsOf, callsAt, tasksAt, layersAt };
}

function isTrip(part: PartView): part is TripView {
  return part.kind === 'trip';
}
