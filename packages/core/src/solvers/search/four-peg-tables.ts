// Exact distances for every position of a few disks on four pegs with every move allowed, by breadth-first search.
// A position is two bit masks: a disk stands on peg 2 × its bit in `high` + its bit in `low`.

import type { Move } from '../../puzzle/move.js';
import type { Placement } from '../../solution/placement.js';
import type { Work } from '../work.js';
import { Memory } from './memory.js';
import { BucketQueue } from './queue.js';

abstract class FourPegTable {
  readonly disks: number;
  /** A bit for each disk. */
  protected readonly all: number;
  /** The moves plus one, or 0 where they are not known yet. */
  protected readonly marks: Uint8Array;
  readonly #whileFilling: Memory;
  readonly #waiting: BucketQueue;
  #searched = 0;

  constructor(memory: Memory, disks: number) {
    this.disks = disks;
    this.all = (1 << disks) - 1;
    this.marks = new Uint8Array(memory.buffer(4 ** disks)).fill(0);
    this.#whileFilling = new Memory(memory);
    this.#waiting = new BucketQueue(this.#whileFilling);
  }

  /** Of the lowest `disks` bits. Fewer disks may be given, as larger ones on peg 0 change nothing. */
  moves(high: number, low: number): number {
    return this.marks[((high & this.all) << this.disks) | (low & this.all)] - 1;
  }

  *fill(): Work<void> {
    const waiting = this.#waiting;
    while (waiting.leastKey < Infinity) {
      for (let left = 4096; left > 0 && waiting.leastKey < Infinity; left--) this.#expand(waiting.pop() | 0);
      yield { searched: Math.min(this.#searched, this.marks.length), total: this.marks.length };
    }
    this.#whileFilling.release();
  }

  /** Marks the positions that differ only by a renaming of pegs that changes no distance, and gives their number. */
  protected abstract markAlike(high: number, low: number, mark: number): number;

  /** Of positions that are alike, only one is followed up. */
  protected reach(high: number, low: number, mark: number): void {
    const position = (high << this.disks) | low;
    if (this.marks[position] !== 0) return;
    this.#searched += this.markAlike(high, low, mark);
    this.#waiting.push(mark, position);
  }

  #expand(position: number): void {
    const { all } = this;
    const high = position >> this.disks;
    const low = position & all;
    const mark = this.marks[position] + 1;
    // Between two pegs, the only move is that of the smallest disk on either. Two pegs share their high bit, their low
    // bit or the sum of the two; the move changes the rest.
    const either = high ^ low;
    for (let bit = 0, side = 0; bit < 2; bit++, side = all) {
      this.reach(high, low ^ smallestOf(high ^ side), mark);
      this.reach(high ^ smallestOf(low ^ side), low, mark);
      const disk = smallestOf(either ^ side);
      this.reach(high ^ disk, low ^ disk, mark);
    }
  }
}

function smallestOf(disks: number): number {
  return disks & -disks;
}

function disksOn(peg: number, high: number, low: number): number {
  return (peg & 2 ? high : ~high) & (peg & 1 ? low : ~low);
}

/** The moves that clear pegs 2 and 3. */
export class ClearingTable extends FourPegTable {
  constructor(memory: Memory, disks: number) {
    super(memory, disks);
    for (let low = 0; low <= this.all; low++) this.reach(0, low, 1);
  }

  /** Pegs 0 and 1 may be swapped, and so may 2 and 3. */
  protected markAlike(high: number, low: number, mark: number): number {
    const { marks, all } = this;
    const position = (high << this.disks) | low;
    marks[position] = marks[position ^ high] = marks[position ^ all] = marks[position ^ high ^ all] = mark;
    return 4;
  }
}

/** The moves that gather all disks on one peg. */
export class GatheringTable extends FourPegTable {
  constructor(disks: number) {
    super(new Memory(), disks);
    this.reach(0, 0, 1);
  }

  /** The first best move each time, in the order of `Space.movesFrom`. */
  movesHome(start: Placement, home: number): Move[] {
    // An exclusive or with `home` renames the pegs so that it is peg 0.
    const bitsOf = (bit: number): number =>
      start.reduce((bits, peg, at) => bits | ((((peg ^ home) >> bit) & 1) << at), 0);
    let [high, low] = [bitsOf(1), bitsOf(0)];
    const moves: Move[] = [];
    for (let left = this.moves(high, low), at = 0; left > 0; at++) {
      const { from, to } = inOrder[at];
      const onSource = disksOn(from ^ home, high, low) & this.all;
      const disks = onSource | disksOn(to ^ home, high, low);
      const disk = smallestOf(disks) & onSource;
      const nextHigh = (from ^ to) & 2 ? high ^ disk : high;
      const nextLow = (from ^ to) & 1 ? low ^ disk : low;
      if (this.moves(nextHigh, nextLow) >= left) continue;
      moves.push({ disk: 32 - Math.clz32(disk), from, to });
      [high, low, left, at] = [nextHigh, nextLow, left - 1, -1];
    }
    return moves;
  }

  /** Pegs 1, 2 and 3 may be put in any order. */
  protected markAlike(high: number, low: number, mark: number): number {
    const { marks, disks } = this;
    const either = high ^ low;
    marks[(high << disks) | low] = marks[(high << disks) | either] = marks[(low << disks) | high] = mark;
    marks[(low << disks) | either] = marks[(either << disks) | high] = marks[(either << disks) | low] = mark;
    return 6;
  }
}

const inOrder = [0, 1, 2, 3].flatMap((from) =>
  [1, 2, 3, -1, -2, -3].flatMap((by) => (from + by >= 0 && from + by < 4 ? { from, to: from + by } : [])),
);
