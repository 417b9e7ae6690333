import type { Move } from '../../puzzle/move.js';
import type { Placement } from '../../solution/placement.js';
import type { Weights } from './weights.js';

/** A move, and the number of the position after it. */
export interface NumberedMove extends Move {
  readonly next: number;
}

/** The ways to spread equal disks over pegs: C(copies + pegs − 1, copies). Inexact only far past any budget. */
export function spreads(copies: number, pegs: number): number {
  let ways = 1;
  for (let peg = 1; peg < pegs; peg++) ways = (ways * (copies + peg)) / peg;
  return ways;
}

/**
 * Numbers every position from 0, so that tables can be plain typed arrays. Each size is one digit, the smallest
 * lowest. With s(j) of its copies on the pegs before j, the digit is the sum of C(s(j) + j − 1, j) over j.
 * For a single disk, that is just its peg counted from the last.
 */
export class Space {
  readonly count: number;
  readonly #base: number;
  /** What 1 is worth in each digit. */
  readonly #units: number[];
  /** The terms of that sum, by `[j][s(j)]`. */
  readonly #terms: Int32Array[];
  /** Scratch for the position last unpacked: s(j) by `[size − 1][j]`, and the size on top of each peg. */
  readonly #before: Int32Array[];
  readonly #tops: Int32Array;

  constructor(
    readonly sizes: number,
    readonly copies: number,
    readonly pegs: number,
  ) {
    // `| 0` tells the engine that these are small integers, which keeps the loops below out of floating point.
    this.#base = spreads(copies, pegs) | 0;
    this.count = (this.#base ** sizes) | 0;
    this.#units = Array.from({ length: sizes }, (_, digit) => (this.#base ** digit) | 0);
    this.#terms = Array.from({ length: pegs }, (_, j) =>
      new Int32Array(copies + 1).map((_, s) => s && spreads(s - 1, j + 1)),
    );
    this.#before = Array.from({ length: sizes }, () => new Int32Array(pegs + 1).fill(copies, pegs));
    this.#tops = new Int32Array(pegs);
  }

  pack(placement: Placement): number {
    let position = 0;
    for (let size = this.sizes; size > 0; size--) {
      const equals = placement.subarray((size - 1) * this.copies, size * this.copies);
      position *= this.#base;
      for (let j = 1; j < this.pegs; j++) position += this.#terms[j][equals.filter((peg) => peg < j).length];
    }
    return position;
  }

  unpack(position: number): Placement {
    const placement = new Uint8Array(this.sizes * this.copies);
    if (this.copies === 1)
      return placement.map((_, size) => this.pegs - 1 - (((position / this.#units[size]) | 0) % this.#base));
    this.#topsOf(position);
    for (let size = 0, index = 0; size < this.sizes; size++) {
      for (let copy = 0, peg = 0; copy < this.copies; copy++) {
        while (this.#before[size][peg + 1] <= copy) peg++;
        placement[index++] = peg;
      }
    }
    return placement;
  }

  /** What each position becomes when peg p is renamed `names[p]`. */
  renamed(names: readonly number[]): Int32Array {
    return new Int32Array(this.count).map((_, position) => this.pack(this.unpack(position).map((peg) => names[peg])));
  }

  /** The size on top of each peg, or `sizes + 1` where it is empty. Valid until the next call. */
  #topsOf(position: number): Int32Array {
    const tops = this.#tops;
    // A call of `fill` would take longer than all the rest.
    for (let peg = 0; peg < tops.length; peg++) tops[peg] = this.sizes + 1;
    for (let size = this.sizes, rest = position; size > 0; size--) {
      let digit = (rest / this.#units[size - 1]) | 0;
      rest -= digit * this.#units[size - 1];
      if (this.copies === 1) {
        tops[this.pegs - 1 - digit] = size;
        continue;
      }
      const before = this.#before[size - 1];
      for (let j = this.pegs - 1; j >= 0; j--) {
        if (j > 0) digit -= this.#terms[j][(before[j] = lastAtMost(this.#terms[j], digit))];
        if (before[j] < before[j + 1]) tops[j] = size;
      }
    }
    return tops;
  }

  /** Every legal move, always in the same order. */
  movesFrom(position: number, weights: Weights): NumberedMove[] {
    const moves: NumberedMove[] = [];
    const tops = this.#topsOf(position);
    for (let from = 0; from < this.pegs; from++) {
      const disk = tops[from];
      if (disk > this.sizes) continue;
      for (const to of weights.targets[from]) {
        if (disk > tops[to]) continue;
        moves.push({ disk, from, to, next: position + this.#change(disk, from, to) * this.#units[disk - 1] });
      }
    }
    return moves;
  }

  /** What a move adds to its size's digit. Passing from one peg to its neighbour changes one s(j) by one. */
  #change(size: number, from: number, to: number): number {
    if (this.copies === 1) return from - to;
    const [before, step] = [this.#before[size - 1], from < to ? -1 : 1];
    let change = 0;
    for (let j = Math.min(from, to) + 1; j <= Math.max(from, to); j++) {
      change += this.#terms[j][before[j] + step] - this.#terms[j][before[j]];
    }
    return change;
  }
}

function lastAtMost(rising: Int32Array, value: number): number {
  let low = 0;
  for (let high = rising.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (rising[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
