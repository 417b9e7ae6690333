// Exact search, for whatever no formula covers: any pegs, bans, costs and copies, between any two positions.
// `gate-frontier.ts` has the idea, and docs/search.md the whole method. Time and memory depend on the positions.

import type { Move } from '../../puzzle/move.js';
import { agree, type Placement } from '../../solution/placement.js';
import { isMove, type Part, type Plan, type Trip } from '../../solution/plan.js';
import { atOneGo } from '../work.js';
import { type Direction, Division } from './division.js';
import { Gates } from './gates.js';
import { type Meeting, meetHalfway } from './meeting.js';
import { Memory } from './memory.js';
import { trace, type Walk } from './trace.js';
import type { Weights } from './weights.js';

/** A walk of the small disks, as a part of a plan. It is searched in its turn only if its moves are asked for. */
interface WalkTrip extends Trip, Walk {
  readonly end: Placement;
}

/** What all searches under the same rules share: the walks between gates, as distances and as moves. */
export class GateSearch {
  readonly weights: Weights;
  readonly #memory: Memory;
  readonly #copies: number;
  readonly #gates: Record<Direction, Gates>;
  readonly #divisions: Division[] = [];
  readonly #splits = new Map<string, Part<WalkTrip>[]>();

  constructor(memory: Memory, weights: Weights, copies: number) {
    const forwards = new Gates(memory, weights, copies);
    this.weights = weights;
    this.#memory = memory;
    this.#copies = copies;
    this.#gates = {
      forwards,
      backwards: weights.reversed === weights ? forwards : new Gates(memory, weights.reversed, copies),
    };
  }

  /** For placements as long as this one. */
  divisionFor({ length }: Placement): Division {
    const sizes = length / this.#copies;
    return (this.#divisions[sizes] ??= new Division(this.#memory, this.#gates, sizes));
  }

  planOf(meeting: Meeting, start: Placement, goal: Placement): Plan<WalkTrip> {
    const { weights } = this;
    const distanceOf = (part: Part<WalkTrip>): number =>
      isMove(part) ? weights.of(part.from, part.to) : part.distance;
    return {
      parts: this.#partsOf(meeting, start, goal),
      optimality: 'proved',
      length: (trip) => weights.movesIn(trip.distance),
      split: this.#split,
      cost: weights.perCost > 0 ? (part) => weights.costOf(distanceOf(part)) : undefined,
    };
  }

  readonly #split = ({ start, end }: WalkTrip): Part<WalkTrip>[] => {
    const key = `${start}>${end}`;
    let parts = this.#splits.get(key);
    if (parts) return parts;
    const [division, memory] = [this.divisionFor(start), new Memory()];
    const frontiers = [
      division.frontier(memory, 'forwards', start),
      division.frontier(memory, 'backwards', end),
    ] as const;
    this.#splits.set(key, (parts = this.#partsOf(atOneGo(meetHalfway(memory, ...frontiers)), start, end)));
    memory.release();
    return parts;
  };

  #partsOf(meeting: Meeting, start: Placement, goal: Placement): Part<WalkTrip>[] {
    return trace(this.divisionFor(start), meeting, start, goal).flatMap((step): (Move | WalkTrip)[] => {
      if ('disk' in step) return [step];
      const { start, end, distance } = step;
      if (agree(start, end)) return [];
      const last = start.findLastIndex((peg, index) => peg !== end[index]);
      const largest = Math.floor(last / this.#copies) + 1;
      const [first, second] = [start, end].map((placement) => placement.subarray(0, largest * this.#copies));
      return [{ smallest: 1, largest, from: start[last], to: end[last], start: first, end: second, distance }];
    });
  }
}
