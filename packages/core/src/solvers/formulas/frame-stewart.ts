// A tower on four or more pegs, every move allowed. Park the top disks on a spare peg, carry the rest without that
// peg, and fetch the parked disks back. Proved best for four pegs (Bousch 2014), presumed for more. O(n·p) steps.

import { pegPairs } from '../../puzzle/rules.js';
import { ifNeeded, type Plan, type Trip } from '../../solution/plan.js';
import { type Formula, towerEnds } from './formula.js';
import { createParking, type Parking } from './parking.js';

interface TripWithSpares extends Trip {
  /** The other pegs it may use. */
  readonly spares: readonly number[];
}

/** The best parking for a tower, from tables that grow as they are asked. On three pegs it is the classic recursion. */
export function frameStewartParking(): (pegs: number, disks: number) => Parking {
  const tables = [(disks: number): Parking => ({ length: (1n << BigInt(disks)) - 1n, parked: disks - 1 })];
  return (pegs, disks) => {
    while (tables.length < pegs - 2) {
      const fewer = tables[tables.length - 1];
      tables.push(createParking((rest) => fewer(rest).length));
    }
    return tables[pegs - 3](disks);
  };
}

export const frameStewart: Formula = (puzzle) => {
  const { rules, hasCosts, start } = puzzle;
  const ends = towerEnds(puzzle);
  if (!ends || hasCosts || !pegPairs(rules.pegs).every(([from, to]) => rules.allows(from, to))) return undefined;

  const spares = Array.from({ length: rules.pegs }, (_, peg) => peg).filter(
    (peg) => peg !== ends.from && peg !== ends.to,
  );
  const parking = frameStewartParking();
  const best = (trip: TripWithSpares): Parking => parking(trip.spares.length + 2, trip.largest - trip.smallest + 1);

  const plan: Plan<TripWithSpares> = {
    parts: [{ smallest: 1, largest: start.length, ...ends, spares }],
    // With a peg to spare for each, every disk but the largest moves twice, as it must.
    optimality: rules.pegs <= 4 || start.length < rules.pegs ? 'proved' : 'presumed',
    length: (trip) => best(trip).length,
    split(trip) {
      const { smallest, largest, from, to } = trip;
      const [park, ...others] = trip.spares;
      const lastParked = smallest + best(trip).parked - 1;
      const carry = (a: number, b: number, free: number): TripWithSpares[] =>
        ifNeeded({ smallest, largest: lastParked, from: a, to: b, spares: [free, ...others].sort((x, y) => x - y) });
      const rest =
        lastParked + 1 === largest
          ? { disk: largest, from, to }
          : { smallest: lastParked + 1, largest, from, to, spares: others };
      return [...carry(from, park, to), rest, ...carry(park, to, from)];
    },
  };
  return plan;
};
