import type { Move, MoveLike, Puzzle } from '@hanoi/core';
import { type Board, PegBoard, type PlayResult } from './board.js';

/** A board that remembers its moves. Playing a new move forgets those that were undone. */
export interface History extends Board {
  /** The moves that led to the position, first to last. */
  readonly moves: readonly Move[];
  /** The moves that `redo` would make, next first. */
  readonly undone: readonly Move[];
  /** Takes back the last move and gives it, or null at the start. Works under one-way rules too. */
  undo(): Move | null;
  /** Makes the last undone move again and gives it, or null if there is none. */
  redo(): Move | null;
}

export class BoardWithHistory extends PegBoard implements History {
  readonly #moves: Move[] = [];
  #cursor = 0;

  get moves(): readonly Move[] {
    return this.#moves.slice(0, this.#cursor);
  }

  get undone(): readonly Move[] {
    return this.#moves.slice(this.#cursor);
  }

  override play(move: MoveLike): PlayResult {
    const result = super.play(move);
    if (result.legal) this.#moves.splice(this.#cursor++, Infinity, Object.freeze({ ...result.move }));
    return result;
  }

  undo(): Move | null {
    if (this.#cursor === 0) return null;
    const move = this.#moves[--this.#cursor];
    // This restores the pegs and is not played: the rules may forbid the way back.
    this.pegs.shift(move.to, move.from);
    return move;
  }

  redo(): Move | null {
    if (this.#cursor === this.#moves.length) return null;
    const move = this.#moves[this.#cursor++];
    this.pegs.shift(move.from, move.to);
    return move;
  }
}

/**
 * Sets up a puzzle at its start, with undo and redo.
 * @throws HanoiError if the puzzle is bad.
 */
export function createHistory(puzzle: Puzzle | number): History {
  return new BoardWithHistory(puzzle);
}
