// From a meeting to the moves. No search keeps parents: the distances themselves say which steps are on a best way.

import type { Move } from '../../puzzle/move.js';
import type { Placement } from '../../solution/placement.js';
import type { Division } from './division.js';
import { mostGates } from './gate-frontier.js';
import type { Meeting } from './meeting.js';
import type { Neighbours } from './neighbours.js';
import type { Distances } from './weights.js';

/** A way of the small disks alone. */
export interface Walk {
  readonly start: Placement;
  readonly end: Placement;
  readonly distance: number;
}

/**
 * A best solution as walks and large moves in turn. It always takes the first large move that stays on a best
 * solution, so the choice does not depend on how far either end had been searched.
 */
export function trace(division: Division, meeting: Meeting, start: Placement, goal: Placement): (Walk | Move)[] {
  const { forwards: gates, blocks } = division;
  const { weights, gateCount, isFree } = gates;
  const { distance: total, fromStart, toGoal } = meeting;
  const leadsToCrossing = division.neighbours
    ? positionsBeforeCrossings(division.neighbours.backwards, meeting)
    : arrivalsBeforeCrossings(division, meeting);
  const isOnBest = (block: number, gate: number, made: number): boolean =>
    made + toGoal.at(block, gate) === total ||
    (made === fromStart.at(block, gate) && leadsToCrossing.has(fromStart.addressOf(block, gate)));

  function firstOnBest(
    block: number,
    walks: Distances,
    made: number,
  ): { next: number; gate: number; move: Move } | undefined {
    for (const { disk, from, to, next } of blocks.movesFrom(block, weights)) {
      for (let gate = 0; gate < gateCount; gate++) {
        if (isFree[from][gate] & isFree[to][gate] && isOnBest(next, gate, made + walks[gate] + weights.of(from, to))) {
          return { next, gate, move: { disk: gates.sizes + disk, from, to } };
        }
      }
    }
    return undefined;
  }

  const steps: (Walk | Move)[] = [];
  let here = { block: division.blockOf(start), small: division.smallOf(start), made: 0 };
  for (let walks = gates.walksFromPlacement(start); ;) {
    const { block, small, made } = here;
    const found = firstOnBest(block, walks, made);
    if (!found) return [...steps, { start: small, end: division.smallOf(goal), distance: total - made }];
    const { next, gate, move } = found;
    here = { block: next, small: gates.placementAt(gate), made: made + walks[gate] + weights.of(move.from, move.to) };
    steps.push({ start: small, end: here.small, distance: walks[gate] }, move);
    walks = gates.walksFrom(gate);
  }
}

/** Goes back from the crossings along every best way, and gives the arrivals on them, by address in `fromStart`. */
function arrivalsBeforeCrossings({ backwards: gates, blocks }: Division, meeting: Meeting): BitSet {
  const { weights, gateCount, isFree } = gates;
  const { fromStart, crossings: waiting } = meeting;
  const [arrivals, departures] = [new BitSet(fromStart.end), new BitSet(fromStart.end)];
  while (waiting.leastKey < Infinity) {
    const departure = waiting.pop();
    const [block, exit] = [Math.floor(departure / mostGates), departure % mostGates];
    // The farthest go first, and the ways to one include the ways to every gate that they pass.
    if (arrivals.has(fromStart.addressOf(block, exit))) continue;
    const [made, walks, moves] = [fromStart.at(block, exit), gates.walksFrom(exit), blocks.movesFrom(block, weights)];
    for (let gate = 0; gate < gateCount; gate++) {
      const arrived = fromStart.at(block, gate);
      if (arrived + walks[gate] !== made || !arrivals.add(fromStart.addressOf(block, gate))) continue;
      for (const { from, to, next: before } of moves) {
        if (!(isFree[from][gate] & isFree[to][gate])) continue;
        const departed = fromStart.at(before, gate);
        const isBest = departed + weights.of(from, to) === arrived;
        if (isBest && departures.add(fromStart.addressOf(before, gate)))
          waiting.push(-departed, before * mostGates + gate);
      }
    }
  }
  return arrivals;
}

/** The same for a search by layers, a list of neighbours at a time. */
function positionsBeforeCrossings(neighbours: Neighbours, { fromStart, crossings: waiting }: Meeting): BitSet {
  const onBest = new BitSet(fromStart.end);
  const batch = new Int32Array(neighbours.mostAtOnce);
  while (waiting.leastKey < Infinity) {
    const key = waiting.leastKey;
    let count = 0;
    while (count < batch.length && waiting.leastKey === key) {
      batch[count] = waiting.pop() / mostGates;
      onBest.add(fromStart.addressOf(batch[count++], 0));
    }
    const befores = neighbours.of(batch.subarray(0, count));
    for (let at = 0; at < befores.length; at++) {
      const isBest = fromStart.at(befores[at], 0) === -key - 1;
      if (isBest && onBest.add(fromStart.addressOf(befores[at], 0))) waiting.push(key + 1, befores[at] * mostGates);
    }
  }
  return onBest;
}

/** On many pegs, most positions may lie on a best way, and a `Set` of them would outweigh the search. */
class BitSet {
  readonly #words: Int32Array;

  constructor(end: number) {
    this.#words = new Int32Array((end >> 5) + 1);
  }

  has(number: number): boolean {
    return (this.#words[number >> 5] & (1 << number)) !== 0;
  }

  /** Whether the number is new. */
  add(number: number): boolean {
    const isNew = !this.has(number);
    this.#words[number >> 5] |= 1 << number;
    return isNew;
  }
}
