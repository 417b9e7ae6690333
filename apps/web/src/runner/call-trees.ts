// A student's calls and the textbook recursion's, written alike so that they can be compared row by row.

import { isHanoiError, type ResolvedPuzzle, thirdPeg } from '@hanoi/core';
import { createViews, type TripView } from '@hanoi/core/explain';
import type { Recursion, Role } from '@hanoi/sim/programs';
import type { Argument, Call } from './run.js';

export interface CallRow {
  readonly depth: number;
  /** `hanoi(2, A, C, B)` */
  readonly text: string;
}

export interface CallTrees {
  /** In the order in which the calls were made. */
  readonly own: readonly CallRow[];
  /** Empty where the puzzle has no textbook recursion, or the function does not take a size and pegs. */
  readonly right: readonly CallRow[];
  /** The first row in which the two differ; null if there is none. */
  readonly difference: number | null;
  /** Whether calls for no disks were left out, as the right tree has its base case at one. */
  readonly hidesEmptyCalls: boolean;
}

type NestedTrip = Pick<TripView, 'disks' | 'from' | 'via' | 'to'> & { readonly depth: number };

/** Null if the function was never called. */
export function callTrees(
  allCalls: readonly Call[],
  { name, parameters }: Recursion,
  puzzle: ResolvedPuzzle,
  pegNames: readonly string[],
): CallTrees | null {
  const calls = allCalls.filter((call) => call.name === name);
  if (calls.length === 0) return null;
  const argOf = ({ args }: Call, role: Role): Argument =>
    args[parameters.find((parameter) => parameter.role === role)?.name ?? ''] ?? null;
  // Lists of moves, counters and the like are no part of the comparison.
  const shown = parameters.flatMap(({ name, role }) => (role ? { name, role } : []));
  const rowOf = (depth: number, argFor: (parameter: (typeof shown)[number]) => Argument): CallRow => ({
    depth,
    text: `${name}(${shown.map((parameter) => argFor(parameter) ?? '…').join(', ')})`,
  });

  const isEmpty = (call: Call, at: number): boolean =>
    argOf(call, 'size') === 0 && call.depth > 0 && !(calls[at + 1]?.depth > call.depth);
  const own = calls.flatMap((call, at) => (isEmpty(call, at) ? [] : rowOf(call.depth, ({ name }) => call.args[name])));

  // Code may have names of its own for the pegs, such as 1, 2, 3. Its outermost call tells which is which.
  const pegRoles = ['from', 'via', 'to'] as const;
  const given = pegRoles.map((role) => argOf(calls[0], role));
  const usesPegNames = given.every((peg) => pegNames.includes(peg as string));
  const takesTrips = argOf(calls[0], 'size') !== null && !given.includes(null);

  // Some textbooks move the largest disk by a call for one disk. The right tree is in whichever style fits for longer.
  const [plain, byCalls] = [false, true].map((movesAreCalls) => {
    const trips = takesTrips ? textbookCalls(puzzle, movesAreCalls) : [];
    const nameOf = (peg: number): Argument =>
      usesPegNames ? pegNames[peg] : given[pegRoles.findIndex((role) => trips[0][role] === peg)];
    const right = trips.map((trip) =>
      rowOf(trip.depth, ({ role }) => (role === 'size' ? trip.disks : nameOf(trip[role]))),
    );
    return { right, first: firstDifference(own, right) };
  });
  const { right, first } = byCalls.first > plain.first ? byCalls : plain;
  const difference = right.length > 0 && first < Infinity ? first : null;
  return { own, right, difference, hidesEmptyCalls: own.length < calls.length };
}

/** Infinity if there is none. */
function firstDifference(own: readonly CallRow[], right: readonly CallRow[]): number {
  const longer = own.length > right.length ? own : right;
  const first = longer.findIndex((_, at) => own[at]?.text !== right[at]?.text || own[at].depth !== right[at].depth);
  return first < 0 ? Infinity : first;
}

function textbookCalls(puzzle: ResolvedPuzzle, movesAreCalls: boolean): NestedTrip[] {
  try {
    const views = createViews(puzzle);
    const callsFrom = (trip: TripView, depth: number): NestedTrip[] => [
      { ...trip, depth },
      ...views.partsOf(trip).flatMap((part) => {
        if (part.kind === 'trip') return callsFrom(part, depth + 1);
        const { from, to } = part;
        return movesAreCalls && trip.disks > 1 ? { disks: 1, from, via: thirdPeg(from, to), to, depth: depth + 1 } : [];
      }),
    ];
    return views.root ? callsFrom(views.root, 0) : [];
  } catch (error) {
    if (isHanoiError(error)) return [];
    throw error;
  }
}
