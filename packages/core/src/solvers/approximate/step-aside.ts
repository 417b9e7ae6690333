// Where parked disks would cut the other pegs apart, as on a cycle, it is far better not to gather them at all.
// To clear two pegs, the largest disk on either steps aside to the nearest third peg, once its own way is cleared.
// The same few positions of the smaller disks come up again and again, so each is worked out once.

import type { Move } from '../../puzzle/move.js';
import type { Rules } from '../../puzzle/rules.js';
import type { Placement } from '../../solution/placement.js';
import { isMove, type Part, type Plan, type Totals, type Trip } from '../../solution/plan.js';
import type { PegSet } from './peg-set.js';

/** The most disks for which the positions to remember stay few. */
export const mostSteppingAside = (pegs: number): number => (pegs === 4 ? 100 : 32);

/** Takes the smallest disks off two pegs. */
interface Clearing extends Trip {
  readonly id: number;
}

/** A plan for single disks. */
export function planBySteppingAside(rules: Rules, pegs: PegSet, start: Placement, goal: Placement): Plan<Clearing> {
  const known = new Map<string, Clearing>();
  const details: (Totals & { readonly parts: Part<Clearing>[] })[] = [];
  const totals = (part: Part<Clearing>): Totals =>
    isMove(part) ? { moveCount: 1n, cost: BigInt(rules.cost(part.from, part.to)) } : details[part.id];

  /** Makes a move, after clearing its way, and gives the parts. */
  function play(placement: Placement, move: Move): Part<Clearing>[] {
    const parts = [...clear(placement.subarray(0, move.disk - 1), move.from, move.to), move];
    placement[move.disk - 1] = move.to;
    return parts;
  }

  function clear(placement: Placement, a: number, b: number): Clearing[] {
    const largest = placement.findLastIndex((peg) => peg === a || peg === b) + 1;
    if (largest === 0) return [];
    const key = `${a} ${b} ${placement.subarray(0, largest)}`;
    const clearing = known.get(key) ?? workOut(placement.slice(0, largest), a, b);
    known.set(key, clearing);
    placement.set(clearing.end as Placement);
    return [clearing];
  }

  function workOut(disks: Placement, a: number, b: number): Clearing {
    const [largest, from] = [disks.length, disks[disks.length - 1]];
    pegs.spend();
    const thirds = pegs.pegs.filter((peg) => peg !== a && peg !== b);
    const aside = thirds.reduce((best, peg) => (pegs.distance(from, peg) < pegs.distance(from, best) ? peg : best));
    const parts = [...play(disks, { disk: largest, from, to: pegs.towards(from, aside) }), ...clear(disks, a, b)];
    const sum = (field: keyof Totals): bigint => parts.reduce((total, part) => total + totals(part)[field], 0n);
    const id = details.push({ parts, moveCount: sum('moveCount'), cost: sum('cost') }) - 1;
    return { smallest: 1, largest, from, to: disks[largest - 1], end: disks, id };
  }

  const placement = start.slice();
  const parts: Part<Clearing>[] = [];
  for (let disk = placement.length; disk > 0; disk--) {
    for (let from; (from = placement[disk - 1]) !== goal[disk - 1];) {
      parts.push(...play(placement, { disk, from, to: pegs.towards(from, goal[disk - 1]) }));
    }
  }
  return {
    parts,
    optimality: 'unproved',
    length: (trip) => totals(trip).moveCount,
    split: (trip) => details[trip.id].parts,
    cost: (part) => totals(part).cost,
  };
}
