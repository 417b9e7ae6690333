// The heart of the search: Dijkstra's algorithm over the moves of the large disks alone.
//
// A block is a placement of the large disks. A gate is a placement of the small disks that leaves two pegs free.
// A large disk can move only at a gate, and never hinders a small one. So every solution is a chain of walks from
// gate to gate, joined by large moves, and the length of a walk is the same in every block.

import type { Frontier, Lookout } from './frontier.js';
import { type Memory, placeOf } from './memory.js';
import { BucketQueue } from './queue.js';
import type { NumberedMove, Space } from './space.js';
import { DistanceTable } from './table.js';
import type { Distances, Weights } from './weights.js';

/** What a frontier needs to know about the small disks. */
export interface SmallDisks {
  readonly weights: Weights;
  readonly gateCount: number;
  /** By peg, then gate: 1 if no small disk stands there. */
  readonly isFree: readonly Uint8Array[];
  /** The distance from one gate to each. */
  walksFrom(gate: number): Distances;
}

/**
 * For a block, and then a large move from it: a lower bound on the distance that is left, at each gate.
 * Undefined for a move that need not be followed up.
 */
export type Guide = (block: number) => (size: number, to: number) => Estimate | undefined;
type Estimate = (gate: number) => number;

const noEstimate: Estimate = () => 0;
const anyMove = (): Estimate => noEstimate;
const unguided: Guide = () => anyMove;
const pastAnyEstimate = 1024;
const effortAtOnce = 2 ** 16;

/** The walks between more gates would take longer to find than they save. */
export const mostGates = 2 ** 12;

// Lists of gates, shared by all frontiers, as no other search runs while they are in use.
const improved = new Int32Array(mostGates);
const opened = new Int32Array(mostGates);

export class GateFrontier implements Frontier {
  readonly table: DistanceTable;
  readonly lookouts: Lookout[] = [];
  effort = 0;
  horizon = Infinity;
  readonly #small: SmallDisks;
  readonly #blocks: Space;
  readonly #origin: { readonly block: number; readonly walks: Distances };
  readonly #guide: Guide;
  /**
   * Arrivals by a large move, each as block × gates + gate. The key is (distance + estimate) × scale − estimate, so
   * among equally hopeful arrivals the nearest come first, and make the most others needless.
   */
  readonly #arrivals: BucketQueue;
  readonly #scale: number;

  /** The origin is its block, and the `walks` from its small disks to each gate. */
  constructor(memory: Memory, small: SmallDisks, blocks: Space, block: number, walks: Distances, guide?: Guide) {
    this.table = new DistanceTable(memory, small.weights, blocks.count, small.gateCount);
    this.#arrivals = new BucketQueue(memory);
    this.#small = small;
    this.#blocks = blocks;
    this.#origin = { block, walks };
    this.#guide = guide ?? unguided;
    this.#scale = guide ? pastAnyEstimate : 1;
  }

  /** Every arrival whose distance and estimate come to less has been followed up. `Infinity` once none is left. */
  get radius(): number {
    return this.effort === 0 ? 0 : Math.ceil(this.#arrivals.leastKey / this.#scale);
  }

  /** Follows up a few of the next arrivals. Most are no news: a walk within their block got there as soon. */
  advance(): void {
    if (this.effort === 0) return this.#enter(this.#origin.block, this.#origin.walks, 0);
    const { gateCount } = this.#small;
    const [arrivals, { radius }] = [this.#arrivals, this];
    const key = arrivals.leastKey;
    const distance = radius - (radius * this.#scale - key);
    for (const pause = this.effort + effortAtOnce; this.effort < pause && arrivals.leastKey === key; this.effort++) {
      const arrival = arrivals.pop();
      const block = (arrival / gateCount) | 0;
      const gate = (arrival - block * gateCount) | 0;
      if (distance < this.table.at(block, gate)) this.#enter(block, this.#small.walksFrom(gate), distance);
    }
  }

  /** Walks to every gate of a block, and tries the large moves at those that this brings nearer. */
  #enter(block: number, walks: Distances, distance: number): void {
    const small = this.#small;
    const moves = this.#blocks.movesFrom(block, small.weights);
    this.effort += 100;
    // Nothing is queued from the horizon, so a block there matters only if it touches the other search.
    const isAtHorizon = distance >= this.horizon;
    if (isAtHorizon && !this.#touchesOther(block, moves)) return;

    const address = this.table.hold(block);
    const slab = this.table.pages.slabOf(address);
    const offset = placeOf(address);
    const count = selectImproved(slab, offset, walks, distance);
    this.effort += walks.length + 20 * count;

    const estimateAfter = this.#guide(block);
    for (let index = 0; index < moves.length && !isAtHorizon; index++) {
      const { disk, from, to, next } = moves[index];
      const open = selectOpen(count, small.isFree[from], small.isFree[to]);
      const estimate = open > 0 ? estimateAfter(disk, to) : undefined;
      if (estimate) this.#queue(next, open, walks, distance + small.weights.of(from, to), estimate);
    }
    for (let index = 0; index < count; index++) slab[offset + improved[index]] = distance + walks[improved[index]];
    for (const lookout of this.lookouts) this.#report(lookout, block, moves, count, walks, distance);
  }

  #touchesOther(block: number, moves: NumberedMove[]): boolean {
    for (const { other } of this.lookouts) {
      if (other.addressOf(block, 0) >= 0 || moves.some(({ next }) => other.addressOf(next, 0) >= 0)) return true;
    }
    return false;
  }

  /** Tells a lookout of the large moves at the first `count` improved gates that end where the other search has been. */
  #report(
    { other, onMeeting }: Lookout,
    block: number,
    moves: NumberedMove[],
    count: number,
    walks: Distances,
    distance: number,
  ): void {
    const { weights, isFree } = this.#small;
    for (const { from, to, next } of moves) {
      if (other.addressOf(next, 0) < 0) continue;
      const afterMove = distance + weights.of(from, to);
      for (let index = selectOpen(count, isFree[from], isFree[to]) - 1; index >= 0; index--) {
        const gate = opened[index];
        const total = afterMove + walks[gate] + other.at(next, gate);
        if (total < Infinity) onMeeting(block, next, gate, total);
      }
    }
  }

  /**
   * Queues the arrivals in a block at the first `count` gates of `opened`. While one waits, the table has its distance
   * and a half: that keeps out any other that is no nearer, but not the arrival itself, nor a walk that is as short.
   */
  #queue(block: number, count: number, walks: Distances, base: number, estimate: Estimate): void {
    const address = this.table.addressOf(block, 0);
    const slab = address < 0 ? undefined : this.table.pages.slabOf(address);
    const offset = placeOf(address);
    const roomForHalves = this.#small.weights.firstInexact / 2;
    for (let index = 0; index < count; index++) {
      const gate = opened[index];
      const distance = base + walks[gate];
      if (distance > this.horizon || (slab !== undefined && slab[offset + gate] - distance < 1)) continue;
      const left = estimate(gate);
      if (distance + left > this.horizon) continue;
      if (slab !== undefined && distance < roomForHalves) slab[offset + gate] = distance + 0.5;
      this.#arrivals.push((distance + left) * this.#scale - left, block * walks.length + gate);
    }
  }
}

/** Lists in `improved` the gates to which `distance` + `walks` is better. */
function selectImproved(slab: Distances, offset: number, walks: Distances, distance: number): number {
  let count = 0;
  for (let gate = 0; gate < walks.length; gate++) {
    if (distance + walks[gate] < slab[offset + gate]) improved[count++] = gate;
  }
  return count;
}

/** Lists in `opened` those of the first `count` improved gates that leave two given pegs free. */
function selectOpen(count: number, isFromFree: Uint8Array, isToFree: Uint8Array): number {
  let open = 0;
  for (let index = 0; index < count; index++) {
    const gate = improved[index];
    opened[open] = gate;
    open += isFromFree[gate] & isToFree[gate];
  }
  return open;
}
