import type { DistanceLookup } from './frontier.js';
import { type Memory, Pages, placeOf } from './memory.js';
import type { Weights } from './weights.js';

const leastPageLength = 256;
const noPage = -(2 ** 30);

/** A distance for each gate of each block. Most blocks are never entered, so memory is taken a page at a time. */
export class DistanceTable implements DistanceLookup {
  readonly pages: Pages;
  /** How many blocks lie on the pages in use. */
  blocksHeld = 0;
  readonly #gates: number;
  /** A page holds 2^shift blocks. */
  readonly #shift: number;
  readonly #addresses: Int32Array;

  constructor(memory: Memory, weights: Weights, blocks: number, gates: number) {
    this.#gates = gates;
    this.#shift = Math.max(0, Math.ceil(Math.log2(Math.min(blocks, leastPageLength / gates)))) | 0;
    this.pages = new Pages(memory, weights.Distances, gates << this.#shift);
    this.#addresses = new Int32Array(memory.buffer(4 * (((blocks - 1) >> this.#shift) + 1))).fill(noPage);
  }

  get end(): number {
    return this.pages.end;
  }

  addressOf(block: number, gate: number): number {
    return this.#addresses[block >> this.#shift] + (block & ((1 << this.#shift) - 1)) * this.#gates + gate;
  }

  at(block: number, gate: number): number {
    const address = this.addressOf(block, gate);
    return address < 0 ? Infinity : this.pages.slabOf(address)[placeOf(address)];
  }

  /** The address of a block's first gate, on a new page if need be. */
  hold(block: number): number {
    if (this.#addresses[block >> this.#shift] === noPage) {
      this.#addresses[block >> this.#shift] = this.pages.add();
      this.blocksHeld += 1 << this.#shift;
    }
    return this.addressOf(block, 0);
  }
}
