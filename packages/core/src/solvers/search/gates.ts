// The walks between gates come from the same search, one size smaller: the largest of the small disks is its only
// large disk. With no small disks there is one gate, at which every peg is free, and the search is plain Dijkstra.

import { pegPairs } from '../../puzzle/rules.js';
import type { Placement } from '../../solution/placement.js';
import { GateFrontier, type SmallDisks } from './gate-frontier.js';
import { Memory } from './memory.js';
import { Space } from './space.js';
import type { Distances, Weights } from './weights.js';

/** What a typed array takes besides its contents. */
const bytesPerArray = 400;

/** The gates of the smallest `sizes` sizes, and the walks between them, each found when first needed. */
export class Gates implements SmallDisks {
  readonly weights: Weights;
  readonly copies: number;
  readonly sizes: number;
  readonly gateCount: number;
  readonly isFree: readonly Uint8Array[];
  readonly #memory: Memory;
  /** The placements of a single size. */
  readonly #oneSize: Space;
  readonly #smaller: Gates | undefined;
  /** A gate is a placement of the largest size, its `block`, over a gate of the smaller sizes. */
  readonly #parts: { readonly block: number; readonly gate: number }[] = [];
  readonly #walks: (Distances | undefined)[];
  #symmetries: Int32Array[] | undefined;
  #larger: Gates | undefined;

  constructor(memory: Memory, weights: Weights, copies: number, smaller?: Gates) {
    const { pegs } = weights;
    this.#memory = memory;
    this.weights = weights;
    this.copies = copies;
    this.sizes = smaller ? smaller.sizes + 1 : 0;
    this.#oneSize = smaller ? smaller.#oneSize : new Space(1, copies, pegs);
    this.#smaller = smaller;
    const isFree = Array.from({ length: pegs }, (): number[] => (smaller ? [] : [1]));
    const moves = pegPairs(pegs).filter(([from, to]) => weights.of(from, to) < Infinity);
    for (let block = 0; smaller && block < this.#oneSize.count; block++) {
      const taken = this.#oneSize.unpack(block);
      const free = smaller.isFree.map((gates, peg) => (taken.includes(peg) ? new Uint8Array(gates.length) : gates));
      for (let gate = 0; gate < smaller.gateCount; gate++) {
        if (!moves.some((move) => free[move[0]][gate] & free[move[1]][gate])) continue;
        this.#parts.push({ block, gate });
        for (let peg = 0; peg < pegs; peg++) isFree[peg].push(free[peg][gate]);
      }
    }
    this.isFree = isFree.map((gates) => Uint8Array.from(gates));
    this.gateCount = this.isFree[0].length;
    this.#walks = smaller ? Array(this.gateCount).fill(undefined) : [new weights.Distances(1)];
  }

  /** The gates of this many sizes, which must be no fewer than here. */
  ofSizes(sizes: number): Gates {
    if (sizes === this.sizes) return this;
    return (this.#larger ??= new Gates(this.#memory, this.weights, this.copies, this)).ofSizes(sizes);
  }

  walksFrom(gate: number): Distances {
    const known = this.#walks[gate];
    if (known) return known;
    const [smaller, part] = [this.#smaller as Gates, this.#parts[gate]];
    const walks = this.#bySymmetry(gate) ?? this.#search(smaller, part.block, smaller.walksFrom(part.gate));
    this.#memory.count(walks.byteLength + bytesPerArray);
    return (this.#walks[gate] = walks);
  }

  /** Like `walksFrom`, for the small disks of any placement. */
  walksFromPlacement(placement: Placement): Distances {
    const smaller = this.#smaller;
    if (!smaller) return this.walksFrom(0);
    const block = this.#oneSize.pack(placement.subarray(smaller.sizes * this.copies));
    return this.#search(smaller, block, smaller.walksFromPlacement(placement));
  }

  placementAt(gate: number): Placement {
    if (!this.#smaller) return new Uint8Array(0);
    const part = this.#parts[gate];
    return Uint8Array.of(...this.#smaller.placementAt(part.gate), ...this.#oneSize.unpack(part.block));
  }

  /** What each gate becomes when the pegs are renamed, given what each placement of one size becomes. */
  images(oneSizeImages: Int32Array): Int32Array {
    if (!this.#smaller) return new Int32Array(1);
    const smaller = this.#smaller.images(oneSizeImages);
    const numbers = new Int32Array(oneSizeImages.length * smaller.length);
    this.#parts.forEach(({ block, gate }, number) => (numbers[block * smaller.length + gate] = number));
    return new Int32Array(
      this.#parts.map(({ block, gate }) => numbers[oneSizeImages[block] * smaller.length + smaller[gate]]),
    );
  }

  /** The walks from a gate, if those from an image of it are known. */
  #bySymmetry(gate: number): Distances | undefined {
    this.#symmetries ??= this.weights.symmetries().map((names) => this.images(this.#oneSize.renamed(names)));
    const images = this.#symmetries.find((symmetry) => this.#walks[symmetry[gate]]);
    if (!images) return undefined;
    const known = this.#walks[images[gate]] as Distances;
    const walks = new this.weights.Distances(known.length);
    for (let other = 0; other < walks.length; other++) walks[other] = known[images[other]];
    return walks;
  }

  #search(smaller: Gates, block: number, smallerWalks: Distances): Distances {
    const memory = new Memory();
    const frontier = new GateFrontier(memory, smaller, this.#oneSize, block, smallerWalks);
    while (frontier.radius < Infinity) frontier.advance();
    const parts = this.#parts;
    const walks = new this.weights.Distances(parts.length);
    for (let gate = 0; gate < parts.length; gate++)
      walks[gate] = frontier.table.at(parts[gate].block, parts[gate].gate);
    memory.release();
    return walks;
  }
}
