// The heart of the search: Dijkstra's algorithm over the moves of the large disks alone.
//
// A block is a placement of the large disks. A gate is a placement of the small disks that leaves two pegs free.
// A large disk can move only at a gate, and never hinders a small one. So every solution is a chain of walks from
// gate to gate, joined by large moves, and the length of a walk is the same in every block.

import type { Move } from '../../puzzle/move.js';
import { type Memory, placeOf } from './memory.js';
import { BucketQueue } from './queue.js';
import type { Space } from './space.js';
import { type DistanceLookup, DistanceTable } from './table.js';
import type { Distances, Weights } from './weights.js';

/** What a frontier needs to know about the small disks. */
export interface SmallDisks {
  readonly weights: Weights;
  readonly gateCount: number;
  /** By peg, then gate: 1 if no small disk stands there. */
  readonly isFree: readonly Uint8Array[];
  /** The distance from one gate to each. */
  walksFrom(gate: number): Distances;
  /**
   * By from × pegs + to, for these large moves at least: 1 at the only gates at which it need follow a walk from `entry`.
   * Undefined where it does not pay to find them.
   */
  exitsFrom(entry: number, moves: readonly Move[]): readonly Uint8Array[] | undefined;
}

/** Hears of every large move into a block that the search from the other end has entered. */
export interface Lookout {
  readonly other: DistanceLookup;
  /** `total` is the length of the whole solution through that move. */
  onMeeting(block: number, next: number, gate: number, total: number): void;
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

/** A search outwards from one position, which can stop anywhere and go on later. */
export class Frontier {
  readonly table: DistanceTable;
  readonly isGuided: boolean;
  readonly lookouts: Lookout[] = [];
  /** The time spent so far, in units of about one gate looked at. */
  effort = 0;
  /** Arrivals whose distance and estimate come to more than this are not worth their memory. */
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
    this.isGuided = guide !== undefined;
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
      if (distance < this.table.at(block, gate)) this.#enter(block, this.#small.walksFrom(gate), distance, gate);
    }
  }

  /** Walks to every gate of a block, and tries the large moves at those that this brings nearer. */
  #enter(block: number, walks: Distances, distance: number, entry?: number): void {
    const { weights, isFree } = this.#small;
    const moves = this.#blocks.movesFrom(block, weights);
    // Finding exits may take a search of its own, so it comes before the shared lists are filled.
    const exits = entry === undefined ? undefined : this.#small.exitsFrom(entry, moves);
    const address = this.table.hold(block);
    const count = lower(this.table.pages.slabOf(address), placeOf(address), walks, distance);
    this.effort += 100 + walks.length + 20 * count;

    const estimateAfter = this.#guide(block);
    for (const { disk, from, to, next } of moves) {
      const afterMove = distance + weights.of(from, to);
      const open = selectOpen(count, exits?.[from * weights.pegs + to] ?? isFree[from], isFree[to]);
      const estimate = open > 0 && estimateAfter(disk, to);
      if (estimate) this.#queue(next, open, walks, afterMove, estimate);
      for (const { other, onMeeting } of this.lookouts) {
        if (other.addressOf(next, 0) < 0) continue;
        for (let index = selectOpen(count, isFree[from], isFree[to]) - 1; index >= 0; index--) {
          const gate = opened[index];
          onMeeting(block, next, gate, afterMove + walks[gate] + other.at(next, gate));
        }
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

/** Lowers a block's distances to `distance` + `walks`, and lists the gates that gained in `improved`. */
function lower(page: Distances, offset: number, walks: Distances, distance: number): number {
  let count = 0;
  for (let gate = 0; gate < walks.length; gate++) {
    const through = distance + walks[gate];
    if (through >= page[offset + gate]) continue;
    page[offset + gate] = through;
    improved[count++] = gate;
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
