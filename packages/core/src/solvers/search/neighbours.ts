import type { Memory } from './memory.js';
import { Space } from './space.js';
import type { Weights } from './weights.js';

/** The moves of every position of a space, end to end: those of position p lie from `starts[p]` to `starts[p + 1]`. */
interface MoveTable {
  readonly starts: Int32Array;
  /** What each adds to a position's number. */
  readonly changes: Int32Array;
  /** Its two pegs, as from × 256 + to. */
  readonly pegs: Uint16Array;
}

export const mostNeighbours = 2 ** 13;

/** Shared by all searches, as no other runs while it is in use. */
const found = new Int32Array(mostNeighbours);

/**
 * Lists the positions one move away, from a table for each half of the disks. The smaller half moves whatever the
 * others do, and a large disk needs only that they leave both its pegs free.
 */
export class Neighbours {
  readonly weights: Weights;
  readonly positions: number;
  /** The most positions whose neighbours are sure to fit in one list. */
  readonly mostAtOnce: number;
  readonly #small: MoveTable;
  readonly #large: MoveTable;
  /** By placement of the small disks: 1 if they leave two pegs free, and then 1 for each peg that they do. */
  readonly #isGate: Uint8Array;
  readonly #isFree: Uint8Array;

  constructor(memory: Memory, weights: Weights, { sizes, copies, pegs, count }: Space) {
    const small = new Space(sizes >> 1, copies, pegs);
    this.weights = weights;
    this.positions = count;
    this.mostAtOnce = Math.floor(mostNeighbours / movesAtMost(weights, sizes * copies));
    this.#small = tabulate(memory, small, weights, 1);
    this.#large = tabulate(memory, new Space(sizes - small.sizes, copies, pegs), weights, small.count);
    this.#isGate = new Uint8Array(small.count);
    this.#isFree = new Uint8Array(small.count * pegs).fill(1);
    memory.count(small.count * (pegs + 1));
    for (let placement = 0; placement < small.count; placement++) {
      const taken = new Set(small.unpack(placement));
      for (const peg of taken) this.#isFree[placement * pegs + peg] = 0;
      this.#isGate[placement] = Number(taken.size + 2 <= pegs);
    }
  }

  /** The list has repeats, and is overwritten by the next call. */
  of(positions: Int32Array): Int32Array {
    const { starts, changes } = this.#small;
    const isGate = this.#isGate;
    const smallCount = isGate.length | 0;
    let count = 0;
    for (let at = 0; at < positions.length; at++) {
      const position = positions[at];
      const small = (position % smallCount) | 0;
      for (let move = starts[small], end = starts[small + 1]; move < end; move++)
        found[count++] = position + changes[move];
      if (isGate[small] !== 0) count = this.#addLargeMoves(position, (position / smallCount) | 0, small, count);
    }
    return found.subarray(0, count);
  }

  #addLargeMoves(position: number, large: number, small: number, count: number): number {
    const { starts, changes, pegs } = this.#large;
    const isFree = this.#isFree;
    const row = small * this.weights.pegs;
    for (let move = starts[large], end = starts[large + 1]; move < end; move++) {
      found[count] = position + changes[move];
      count += isFree[row + (pegs[move] >> 8)] & isFree[row + (pegs[move] & 255)];
    }
    return count;
  }
}

/** No fewer than there are from any position of so many disks. */
export function movesAtMost({ pegs, joinedPairs }: Weights, disks: number): number {
  return Math.max(1, Math.min(disks * pegs, 2 * joinedPairs));
}

/** `unit` is what 1 in a number of this space is worth in a whole position's. */
function tabulate(memory: Memory, space: Space, weights: Weights, unit: number): MoveTable {
  // Room that is never written takes no memory.
  const room = space.count * movesAtMost(weights, space.sizes * space.copies);
  const table = { starts: new Int32Array(space.count + 1), changes: new Int32Array(room), pegs: new Uint16Array(room) };
  let end = 0;
  for (let position = 0; position < space.count; table.starts[++position] = end) {
    for (const { from, to, next } of space.movesFrom(position, weights)) {
      table.changes[end] = (next - position) * unit;
      table.pegs[end++] = (from << 8) | to;
    }
  }
  memory.count(table.starts.byteLength + 6 * end);
  return table;
}
