import { type IllegalReason, type Position, type ResolvedPuzzle } from '@hanoi/core';

/** Stands under every stack and is larger than any disk, so an empty peg needs no special case. */
const floor = 0xffff;

/**
 * The pegs and what is legal on them, packed so that millions of moves allocate nothing.
 * It shares no logic with any solver, which makes replaying a solution here a real check.
 */
export class Pegs {
  readonly #puzzle: ResolvedPuzzle;
  readonly #count: number;
  readonly #allowed: Uint8Array;
  /** The stacks end to end, each with room for every disk. */
  readonly #sizes: Uint16Array;
  /** Beside each size, which of its equal disks it is: 0 for the lowest at the start. */
  readonly #copies: Uint16Array | undefined;
  readonly #room: number;
  /** For each peg, the index of its top in the two arrays above. */
  readonly #tops: Int32Array;
  /** The goal, laid out as the sizes are. */
  readonly #goal: Uint16Array;
  /** How many disks stand where the goal has none of their size. */
  #misplaced = 0;

  constructor(puzzle: ResolvedPuzzle, start = puzzle.start) {
    const { pegs, disks, copies, goal, forbid } = puzzle;
    const room = disks * copies + 1;
    this.#puzzle = puzzle;
    this.#count = pegs;
    this.#room = room;
    this.#allowed = new Uint8Array(pegs * pegs).fill(1);
    for (const [from, to] of forbid) this.#allowed[from * pegs + to] = 0;
    this.#sizes = new Uint16Array(pegs * room);
    this.#copies = copies > 1 ? new Uint16Array(pegs * room) : undefined;
    this.#goal = new Uint16Array(pegs * room);
    this.#tops = new Int32Array(pegs);
    const seen: number[] = [];
    for (let peg = 0; peg < pegs; peg++) {
      let top = peg * room;
      this.#allowed[peg * pegs + peg] = 0;
      this.#sizes[top] = floor;
      this.#goal.set(goal[peg], top + 1);
      for (const size of start[peg]) {
        this.#sizes[++top] = size;
        if (this.#goal[top] !== size) this.#misplaced++;
        if (this.#copies) this.#copies[top] = seen[size] = (seen[size] ?? -1) + 1;
      }
      this.#tops[peg] = top;
    }
  }

  has(peg: number): boolean {
    return peg === (peg | 0) && peg >= 0 && peg < this.#count;
  }

  /** The size on top of a peg, or null if it is empty or does not exist. */
  top(peg: number): number | null {
    const size = this.has(peg) ? this.#sizes[this.#tops[peg]] : floor;
    return size === floor ? null : size;
  }

  /** Why the move is illegal, or null if it is legal. `disk` is null where the move names none. */
  fault(disk: number | null, from: number, to: number): IllegalReason | null {
    if (!this.has(from) || !this.has(to)) return 'no-such-peg';
    const top = this.#sizes[this.#tops[from]];
    if (top === floor) return 'empty-peg';
    if (disk !== null && disk !== top) return 'wrong-disk';
    if (from === to) return 'same-peg';
    if (this.#allowed[from * this.#count + to] === 0) return 'forbidden';
    return top > this.#sizes[this.#tops[to]] ? 'larger-on-smaller' : null;
  }

  /** Moves the top disk without asking whether it may, and gives its size. */
  shift(from: number, to: number): number {
    const source = this.#tops[from]--;
    const target = ++this.#tops[to];
    if (this.#copies) this.#copies[target] = this.#copies[source];
    const size = (this.#sizes[target] = this.#sizes[source]);
    this.#misplaced += Number(this.#goal[source] === size) - Number(this.#goal[target] === size);
    return size;
  }

  /**
   * Makes moves packed as disk × 2^16 + from × 2^8 + to, with disk 0 where none is named, and gives how many it made.
   * It stops at the goal, and before a move that {@link fault} might refuse. With everything in local variables,
   * this is several times faster than a call for each move.
   */
  shiftAll(moves: Int32Array): number {
    const sizes = this.#sizes;
    const copies = this.#copies;
    const tops = this.#tops;
    const goal = this.#goal;
    const allowed = this.#allowed;
    const count = this.#count;
    const { length } = moves;
    let misplaced = this.#misplaced | 0;
    let made = 0;
    for (; made < length && misplaced !== 0; made++) {
      const move = moves[made];
      const from = (move >> 8) & 255;
      const to = move & 255;
      if (from >= count || to >= count || allowed[from * count + to] === 0) break;
      const source = tops[from];
      const target = tops[to] + 1;
      const size = sizes[source];
      if (size === floor || size > sizes[target - 1] || (move > 0xffff && move >> 16 !== size)) break;
      tops[from] = source - 1;
      tops[to] = target;
      sizes[target] = size;
      if (copies !== undefined) copies[target] = copies[source];
      // Each shift gives -1 where the sizes are equal. A comparison would be a branch that the processor cannot predict.
      misplaced = (misplaced - (((goal[source] ^ size) - 1) >> 31) + (((goal[target] ^ size) - 1) >> 31)) | 0;
    }
    this.#misplaced = misplaced;
    return made;
  }

  position(): Position {
    return this.#stacks(this.#sizes);
  }

  /** In the shape of the position: which of its equal disks each one is. */
  copyOrder(): Position {
    return this.#stacks(this.#copies);
  }

  /** Whether the sizes stand as in the goal, whatever the order of equal disks. */
  isAtGoal(): boolean {
    return this.#misplaced === 0;
  }

  isSolved(): boolean {
    const { keepOrder, copies } = this.#puzzle;
    const isInOrder = (stack: readonly number[]): boolean => stack.every((copy, level) => copy === level % copies);
    return this.isAtGoal() && (!keepOrder || this.copyOrder().every(isInOrder));
  }

  #stacks(values: Uint16Array | undefined): Position {
    const stacks: number[][] = [];
    for (let peg = 0; peg < this.#count; peg++) {
      const stack: number[] = [];
      for (let at = peg * this.#room + 1; at <= this.#tops[peg]; at++) stack.push(values ? values[at] : 0);
      stacks.push(stack);
    }
    return stacks;
  }
}
