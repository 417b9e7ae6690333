import type { Placement } from '../../solution/placement.js';
import { Frontier, type Guide } from './frontier.js';
import type { Gates } from './gates.js';
import type { Memory } from './memory.js';
import { Space } from './space.js';

/** Along the moves from a start, or against them from a goal. */
export type Direction = 'forwards' | 'backwards';

/** A number of sizes, divided into small and large. Both directions number their gates alike. */
export class Division {
  readonly forwards: Gates;
  readonly backwards: Gates;
  readonly blocks: Space;

  constructor(gates: Record<Direction, Gates>, sizes: number, smallSizes: number) {
    this.forwards = gates.forwards.ofSizes(smallSizes);
    this.backwards = gates.backwards.ofSizes(smallSizes);
    this.blocks = new Space(sizes - smallSizes, this.forwards.copies, this.forwards.weights.pegs);
  }

  smallOf(placement: Placement): Placement {
    return placement.slice(0, this.forwards.sizes * this.blocks.copies);
  }

  blockOf(placement: Placement): number {
    return this.blocks.pack(placement.subarray(this.forwards.sizes * this.blocks.copies));
  }

  frontier(memory: Memory, direction: Direction, origin: Placement, guide?: Guide): Frontier {
    const gates = this[direction];
    return new Frontier(memory, gates, this.blocks, this.blockOf(origin), gates.walksFromPlacement(origin), guide);
  }
}
