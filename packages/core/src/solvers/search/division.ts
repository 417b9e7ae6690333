import type { Placement } from '../../solution/placement.js';
import type { Frontier } from './frontier.js';
import { GateFrontier, type Guide } from './gate-frontier.js';
import type { Gates } from './gates.js';
import { LayerFrontier } from './layer-frontier.js';
import type { Memory } from './memory.js';
import { Neighbours } from './neighbours.js';
import { goesByLayers, smallSizesFor } from './reach.js';
import { Space } from './space.js';

/** Along the moves from a start, or against them from a goal. */
export type Direction = 'forwards' | 'backwards';

/** A number of sizes, divided into small and large. Both directions number their gates alike. */
export class Division {
  readonly forwards: Gates;
  readonly backwards: Gates;
  readonly blocks: Space;
  /** Only for a search by layers. */
  readonly neighbours: Record<Direction, Neighbours> | undefined;

  constructor(memory: Memory, gates: Record<Direction, Gates>, sizes: number) {
    const { weights, copies } = gates.forwards;
    const smallSizes = smallSizesFor(weights, copies, sizes);
    this.forwards = gates.forwards.ofSizes(smallSizes);
    this.backwards = gates.backwards.ofSizes(smallSizes);
    this.blocks = new Space(sizes - smallSizes, copies, weights.pegs);
    if (!goesByLayers(weights, copies, sizes)) return;
    const forwards = new Neighbours(memory, weights, this.blocks);
    const backwards = weights.reversed === weights ? forwards : new Neighbours(memory, weights.reversed, this.blocks);
    this.neighbours = { forwards, backwards };
  }

  smallOf(placement: Placement): Placement {
    return placement.slice(0, this.forwards.sizes * this.blocks.copies);
  }

  blockOf(placement: Placement): number {
    return this.blocks.pack(placement.subarray(this.forwards.sizes * this.blocks.copies));
  }

  frontier(memory: Memory, direction: Direction, origin: Placement, guide?: Guide): Frontier {
    if (this.neighbours) return new LayerFrontier(memory, this.neighbours[direction], this.blockOf(origin));
    const gates = this[direction];
    return new GateFrontier(memory, gates, this.blocks, this.blockOf(origin), gates.walksFromPlacement(origin), guide);
  }
}
