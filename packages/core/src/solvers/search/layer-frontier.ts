// Breadth-first search, a layer of positions at a time. On five or more pegs most placements are gates, so walks save
// little, and where all moves weigh the same this is quicker. Each position is a block of its own, with one gate.

import type { DistanceLookup, Frontier, Lookout } from './frontier.js';
import { type Memory, placeOf } from './memory.js';
import { mostNeighbours, type Neighbours } from './neighbours.js';
import { DistanceTable } from './table.js';

/** A layer is kept in batches. Each is filled until it might not hold the next list of neighbours. */
const batchLength = 4 * mostNeighbours;
const effortPerNeighbour = 4;

export class LayerFrontier implements Frontier, DistanceLookup {
  readonly table = this;
  readonly lookouts: Lookout[] = [];
  effort = 0;
  radius = 0;
  horizon = Infinity;
  readonly #memory: Memory;
  readonly #neighbours: Neighbours;
  readonly #origin: number;
  readonly #distances: DistanceTable;
  /** A bit for each position. Most questions need no more, and it is small enough for the processor's cache. */
  readonly #isReached: Int32Array;
  /** What is left of the last whole layer, and the next as it grows. */
  #layer: Int32Array[] = [];
  #nextLayer: Int32Array[] = [];
  #nextDistance = 0;
  /** The batch that is being filled, and those that have been emptied. */
  #batch: Int32Array;
  #filled = 0;
  readonly #emptied: ArrayBufferLike[] = [];

  constructor(memory: Memory, neighbours: Neighbours, origin: number) {
    const { weights, positions } = neighbours;
    this.#distances = new DistanceTable(memory, weights, positions, 1);
    this.#isReached = new Int32Array(memory.buffer(4 * ((positions >> 5) + 1))).fill(0);
    this.#memory = memory;
    this.#neighbours = neighbours;
    this.#origin = origin;
    this.#batch = this.#newBatch();
  }

  get end(): number {
    return this.#distances.end;
  }

  get blocksHeld(): number {
    return this.#distances.blocksHeld;
  }

  addressOf(position: number): number {
    return this.#distances.addressOf(position, 0);
  }

  at(position: number): number {
    return (this.#isReached[position >> 5] >> position) & 1 ? this.#distances.at(position, 0) : Infinity;
  }

  advance(): void {
    const positions = this.#layer.pop();
    if (positions) {
      const { mostAtOnce } = this.#neighbours;
      for (let at = 0; at < positions.length; at += mostAtOnce) {
        this.#reach(this.#neighbours.of(positions.subarray(at, at + mostAtOnce)));
      }
      this.#emptied.push(positions.buffer);
    } else if (this.effort === 0) this.#reach(Int32Array.of(this.#origin));
    if (this.#layer.length > 0) return;

    this.#endBatch();
    [this.#layer, this.#nextLayer] = [this.#nextLayer, []];
    // Two of these meet at a position, and not by a move between them, so each reaches half a move past its last layer.
    this.radius = this.#layer.length > 0 ? this.#nextDistance++ + 0.5 : Infinity;
  }

  #reach(positions: Int32Array): void {
    if (this.#filled + positions.length > batchLength) this.#endBatch();
    const start = this.#filled;
    this.#filled = selectNew(positions, this.#isReached, this.#batch, start);
    const news = this.#batch.subarray(start, this.#filled);
    record(news, this.#distances, this.#nextDistance);
    for (const lookout of this.lookouts) report(lookout, news, this.#nextDistance);
    this.effort += effortPerNeighbour * positions.length;
  }

  #endBatch(): void {
    if (this.#filled === 0) return;
    this.#nextLayer.push(this.#batch.subarray(0, this.#filled));
    this.#batch = this.#newBatch();
    this.#filled = 0;
  }

  #newBatch(): Int32Array {
    return new Int32Array(this.#emptied.pop() ?? this.#memory.buffer(4 * batchLength));
  }
}

/** Lists the positions that are reached only now, from `start` up to the result. No branch could predict which. */
function selectNew(positions: Int32Array, isReached: Int32Array, news: Int32Array, start: number): number {
  let end = start | 0;
  for (let at = 0; at < positions.length; at++) {
    const position = positions[at];
    const bits = isReached[position >> 5];
    isReached[position >> 5] = bits | (1 << position);
    news[end] = position;
    end = (end + (~(bits >> position) & 1)) | 0;
  }
  return end;
}

function record(positions: Int32Array, distances: DistanceTable, distance: number): void {
  for (let at = 0; at < positions.length; at++) {
    const address = distances.hold(positions[at]);
    distances.pages.slabOf(address)[placeOf(address)] = distance;
  }
}

function report({ other, onMeeting }: Lookout, positions: Int32Array, distance: number): void {
  for (let at = 0; at < positions.length; at++) {
    const rest = other.at(positions[at], 0);
    if (rest < Infinity) onMeeting(positions[at], positions[at], 0, distance + rest);
  }
}
