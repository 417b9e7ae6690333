import type { Move, Position } from '@hanoi/core';
import { Pegs } from '../board/pegs.js';
import type { Score } from '../game/score.js';
import type { Analyst } from './analyst.js';

/** Moves between two checkpoints. */
const longestInterval = 2 ** 20;

/** How many of the first moves are kept, for showing an answer on a board. */
const mostKeptMoves = 2 ** 16;

interface Checkpoint extends Score {
  readonly position: Position;
}

/**
 * The legal moves since the last checkpoint, from which follow their cost and the first wasted one.
 * Moves made plus distance left never decreases, so the solver is asked only at each checkpoint, and then to bisect
 * the one interval in which that sum rises.
 */
export class Trail {
  readonly #analyst: Analyst;
  readonly #interval: number;
  /** Each move as from × 256 + to. */
  #moves = new Uint16Array(64);
  #length = 0;
  #checkpoint: Checkpoint;
  readonly #opening: Uint16Array[] = [];
  /** Null while no move is wasted. */
  firstWasted: number | null | 'unknown' = null;
  /** The position from which that move was made. */
  wastedFrom: Position | undefined;

  constructor(analyst: Analyst, interval = longestInterval) {
    this.#analyst = analyst;
    this.#interval = interval;
    this.#checkpoint = { position: analyst.puzzle.start, moveCount: 0n, cost: 0n };
  }

  /** Up to the last checkpoint. */
  get totals(): Score {
    return this.#checkpoint;
  }

  get room(): number {
    return this.#moves.length - this.#length;
  }

  /** Records a move that has just been made on `pegs`. */
  add(from: number, to: number, pegs: Pegs): void {
    this.#moves[this.#length++] = (from << 8) | to;
    if (this.room === 0) this.#makeRoom(pegs);
  }

  /** Like {@link add} for moves that are already packed, of which there may be as many as there is room for. */
  addAll(moves: Int32Array, pegs: Pegs): void {
    this.#moves.set(moves, this.#length);
    this.#length += moves.length;
    if (this.room === 0) this.#makeRoom(pegs);
  }

  /** Makes a checkpoint at the present position. */
  settle(position: Position): void {
    const moves = this.#moves.subarray(0, this.#length);
    const before = this.#checkpoint;
    if (before.moveCount < mostKeptMoves) this.#opening.push(moves.slice(0, mostKeptMoves - Number(before.moveCount)));
    this.#checkpoint = this.#after(before, moves, position);
    this.#length = 0;
    if (this.firstWasted !== null) return;
    const shared = before.moveCount === 0n ? this.#analyst.sharedOpening(moves) : 0;
    const isWasted = shared < moves.length && this.#analyst.isWasted(this.#checkpoint, position);
    if (isWasted === 'unknown') this.firstWasted = isWasted;
    else if (isWasted)
      this.firstWasted = this.#bisect(this.#played(before, moves.subarray(0, shared)), moves.subarray(shared));
  }

  /** The first moves, once there is a checkpoint. */
  openingMoves(): Move[] {
    const pegs = new Pegs(this.#analyst.puzzle);
    return this.#opening
      .flatMap((moves) => [...moves])
      .map((move) => {
        const [from, to] = [move >> 8, move & 255];
        return { disk: pegs.shift(from, to), from, to };
      });
  }

  #makeRoom(pegs: Pegs): void {
    if (this.#length >= this.#interval) return this.settle(pegs.position());
    const moves = new Uint16Array(this.#length * 4);
    moves.set(this.#moves);
    this.#moves = moves;
  }

  /**
   * Nothing is wasted at `start`, and something is after all the `moves`.
   * Waste most often comes early, so the first probe is near, and its `reach` doubles until it passes the middle.
   */
  #bisect(start: Checkpoint, moves: Uint16Array, reach = 1): number | 'unknown' {
    if (moves.length === 1) {
      this.wastedFrom = start.position;
      return Number(start.moveCount) + 1;
    }
    const half = moves.subarray(0, Math.min(reach, moves.length >> 1));
    const middle = this.#played(start, half);
    const isWasted = this.#analyst.isWasted(middle, middle.position);
    if (isWasted === 'unknown') return isWasted;
    return isWasted ? this.#bisect(start, half, reach) : this.#bisect(middle, moves.subarray(half.length), 2 * reach);
  }

  #played(start: Checkpoint, moves: Uint16Array): Checkpoint {
    const pegs = new Pegs(this.#analyst.puzzle, start.position);
    for (const move of moves) pegs.shift(move >> 8, move & 255);
    return this.#after(start, moves, pegs.position());
  }

  #after(start: Score, moves: Uint16Array, position: Position): Checkpoint {
    const { costs, pegs } = this.#analyst.puzzle;
    let cost = start.cost + BigInt(moves.length);
    if (costs.length > 0) {
      const uses = new Uint32Array(pegs << 8);
      for (const move of moves) uses[move]++;
      for (const [from, to, price] of costs) cost += BigInt(uses[(from << 8) | to]) * BigInt(price - 1);
    }
    return { position, moveCount: start.moveCount + BigInt(moves.length), cost };
  }
}
