// A search keeps its numbers in buffers that it gives back by hand. Left to the garbage collector, what is no longer
// needed would stay for a while, and the process would hold up to twice the budget.

import type { Distances, Weights } from './weights.js';

/** Buffers that were given back, by their length. The collector may have them whenever no search wants them. */
let spare = new WeakRef(new Map<number, ArrayBuffer[]>());

function sparesOf(bytes: number): ArrayBuffer[] {
  let byLength = spare.deref();
  if (!byLength) spare = new WeakRef((byLength = new Map()));
  if (!byLength.has(bytes)) byLength.set(bytes, []);
  return byLength.get(bytes) as ArrayBuffer[];
}

/** An account of the memory that is held for one purpose, and given back all at once. */
export class Memory {
  bytes = 0;
  readonly #whole: Memory | undefined;
  readonly #buffers: ArrayBuffer[] = [];

  /** Whatever is counted here is also counted in the `whole`. */
  constructor(whole?: Memory) {
    this.#whole = whole;
  }

  count(bytes: number): void {
    this.bytes += bytes;
    this.#whole?.count(bytes);
  }

  /** It may have old contents. */
  buffer(bytes: number): ArrayBuffer {
    const buffer = sparesOf(bytes).pop() ?? new ArrayBuffer(bytes);
    this.#buffers.push(buffer);
    this.count(bytes);
    return buffer;
  }

  release(): void {
    for (const buffer of this.#buffers.splice(0)) sparesOf(buffer.byteLength).push(buffer);
    this.count(-this.bytes);
  }
}

const [leastSlabBytes, mostSlabBytes] = [2 ** 12, 2 ** 18];

/** An address is the number of a slab, followed by 16 bits for a place in it. */
export const placeOf = (address: number): number => address & 0xffff;

/** Pages of one length, cut from slabs that grow in size. */
export class Pages {
  /** Past every address in use. */
  end = 0;
  readonly #memory: Memory;
  readonly #Numbers: Weights['Distances'];
  readonly #length: number;
  readonly #slabs: Distances[] = [];
  #room = 0;

  constructor(memory: Memory, Numbers: Weights['Distances'], length: number) {
    this.#memory = memory;
    this.#Numbers = Numbers;
    this.#length = length;
  }

  slabOf(address: number): Distances {
    return this.#slabs[address >> 16];
  }

  /** The address of a new page. */
  add(): number {
    if (this.#room < this.#length) {
      const least = Math.max(leastSlabBytes, this.#length * this.#Numbers.BYTES_PER_ELEMENT);
      const slab = new this.#Numbers(this.#memory.buffer(Math.min(mostSlabBytes, least * 4 ** this.#slabs.length)));
      [this.end, this.#room] = [this.#slabs.length << 16, slab.length];
      this.#slabs.push(slab.fill(Infinity));
    }
    this.#room -= this.#length;
    this.end += this.#length;
    return this.end - this.#length;
  }
}
