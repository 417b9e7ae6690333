// A student's calls and the textbook recursion's, written alike so that they can be compared row by row.

import { isHanoiError, type ResolvedPuzzle, thirdPeg } from '@hanoi/core';
import { createViews, type TripView } from '@hanoi/core/explain';
import { arrange, pegsInOrder, type Role, rolesOf } from './roles.js';
import type { Argument, Call } from './run.js';

export interface CallRow {
  readonly depth: number;
  /** `hanoi(2, A, C, B)` */
  readonly text: string;
}

export interface CallTrees {
  /** In the order in which the calls were made. */
  readonly own: readonly CallRow[];
  /** Empty where the puzzle has no textbook recursion. */
  readonly right: readonly CallRow[];
  /** False without a right tree, or if the function does not take a size and pegs. */
  readonly areComparable: boolean;
  /** The first row in which the two differ; null if there is none. */
  readonly difference: number | null;
  /** Whether calls for no disks were left out, as the right tree has its base case at one. */
  readonly hidesEmptyCalls: boolean;
}

interface Setting {
  readonly puzzle: ResolvedPuzzle;
  readonly pegNames: readonly string[];
  /** If so, the outermost call cannot be trusted to tell which parameter is which peg. */
  readonly isTopCallWrong?: boolean;
}

type NestedTrip = Pick<TripView, 'disks' | 'from' | 'via' | 'to'> & { readonly depth: number };

/** The function that does the work: the one that calls itself most. */
export function recursiveFunction(calls: readonly Call[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { name, depth } of calls) if (depth > 0) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).at(0)?.[0];
}

/** `calls` are all of one function, and there is at least one. */
export function callTrees(calls: readonly Call[], setting: Setting): CallTrees {
  const [root] = calls;
  // Lists of moves, counters after the pegs and the like are no part of the comparison.
  const places = root.args.flatMap((arg, at) => (arg === null ? [] : at)).slice(0, setting.puzzle.pegs + 1);
  const sizeAt = places.find((at) => /^-?\d+$/.test(String(root.args[at]))) ?? -1;
  const rowOf = (depth: number, args: readonly Argument[]): CallRow => ({
    depth,
    text: `${root.name}(${args.map((arg) => arg ?? '…').join(', ')})`,
  });

  const isEmpty = ({ args, depth }: Call, at: number): boolean =>
    args[sizeAt] === 0 && depth > 0 && !(calls[at + 1]?.depth > depth);
  const own = calls
    .filter((call, at) => !isEmpty(call, at))
    .map(({ args, depth }) =>
      rowOf(
        depth,
        places.map((at) => args[at]),
      ),
    );

  const pegPlaces = places.filter((at) => at !== sizeAt);
  const takesTrips = sizeAt >= 0 && pegPlaces.length >= 2;
  const pegsOf = pegWriter(root, pegPlaces, setting);
  const argsOf = (trip: NestedTrip): Argument[] =>
    takesTrips
      ? pegsOf(trip).toSpliced(places.indexOf(sizeAt), 0, trip.disks)
      : [trip.disks, ...[trip.from, trip.via, trip.to].map((peg) => setting.pegNames[peg])];

  // Some textbooks move the largest disk by a call for one disk. The right tree is in whichever style fits for longer.
  const [plain, byCalls] = [false, true].map((movesAreCalls) => {
    const right = textbookCalls(setting.puzzle, movesAreCalls).map((trip) => rowOf(trip.depth, argsOf(trip)));
    return { right, first: firstDifference(own, right) };
  });
  const { right, first } = byCalls.first > plain.first ? byCalls : plain;
  const areComparable = takesTrips && right.length > 0;
  const difference = areComparable && first < Infinity ? first : null;
  return { own, right, areComparable, difference, hidesEmptyCalls: own.length < calls.length };
}

/** Infinity if there is none. */
function firstDifference(own: readonly CallRow[], right: readonly CallRow[]): number {
  const longer = own.length > right.length ? own : right;
  const first = longer.findIndex((_, at) => own[at]?.text !== right[at]?.text || own[at].depth !== right[at].depth);
  return first < 0 ? Infinity : first;
}

/** Learns from the outermost call how the student orders and names the pegs, and writes any trip's pegs that way. */
function pegWriter(
  root: Call,
  places: readonly number[],
  { puzzle, pegNames, isTopCallWrong }: Setting,
): (trip: NestedTrip) => Argument[] {
  const pegs = pegsInOrder(puzzle, pegNames);
  const roleOf = (peg: Argument): Role => (peg === pegs[0] ? 'from' : peg === pegs.at(-1) ? 'to' : 'via');
  const given = places.map((at) => root.args[at]);
  const usesPegNames = given.every((peg) => pegs.includes(peg as string));
  const byName = rolesOf(places.map((at) => root.parameters[at]));
  const byValue = given.map(roleOf);
  const isWhole = byValue.toSorted().join() === byName.roles.toSorted().join();
  const roles = isWhole && !byName.areNamed && !isTopCallWrong ? byValue : byName.roles;
  // Code may have names of its own for the pegs, such as 1, 2, 3.
  const nameOf = (peg: number): Argument =>
    usesPegNames ? pegNames[peg] : (given[roles.indexOf(roleOf(pegNames[peg]))] ?? null);
  return ({ from, via, to }) => arrange([from, via, to].map(nameOf), roles);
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
