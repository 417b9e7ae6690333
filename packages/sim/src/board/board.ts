import {
  type IllegalMove,
  type Move,
  type MoveLike,
  type Position,
  type Puzzle,
  type ResolvedPuzzle,
  resolvePuzzle,
} from '@hanoi/core';
import { defaultPegNames } from '@hanoi/core/notation';
import { pegPairs } from '@hanoi/core/internal';
import { attemptOf } from './attempt.js';
import { Pegs } from './pegs.js';

/** What came of a move: the move with its disk named, or the reason it was refused. */
export type PlayResult = { readonly legal: true; readonly move: Move } | IllegalMove;

/** A puzzle in play. */
export interface Board {
  readonly puzzle: ResolvedPuzzle;
  /** A snapshot, which later moves leave alone. */
  readonly position: Position;
  /** In the shape of `position`: which of its equal disks each one is, from 0 for the lowest at the start. */
  readonly copyOrder: Position;
  /** Makes the move if it is legal. An illegal move changes nothing. */
  play(move: MoveLike): PlayResult;
  legalMoves(): Move[];
  /** Whether the goal is reached, with equal disks in their first order if the puzzle asks for that. */
  isSolved(): boolean;
}

export class PegBoard implements Board {
  readonly puzzle: ResolvedPuzzle;
  protected readonly pegs: Pegs;
  readonly #pegNames: readonly string[];

  constructor(puzzle: Puzzle | number) {
    this.puzzle = resolvePuzzle(puzzle);
    this.pegs = new Pegs(this.puzzle);
    this.#pegNames = defaultPegNames(this.puzzle.pegs);
  }

  get position(): Position {
    return this.pegs.position();
  }

  get copyOrder(): Position {
    return this.pegs.copyOrder();
  }

  play(given: MoveLike): PlayResult {
    const move = attemptOf(given, this.#pegNames) ?? { from: NaN, to: NaN };
    const { disk = null, from, to } = move;
    const reason = this.pegs.fault(disk, from, to);
    if (reason) return { legal: false, reason, move, top: this.pegs.top(from), onto: this.pegs.top(to) };
    return { legal: true, move: { disk: this.pegs.shift(from, to), from, to } };
  }

  legalMoves(): Move[] {
    return pegPairs(this.puzzle.pegs).flatMap(([from, to]) => {
      const disk = this.pegs.top(from);
      return disk === null || this.pegs.fault(disk, from, to) ? [] : [{ disk, from, to }];
    });
  }

  isSolved(): boolean {
    return this.pegs.isSolved();
  }
}

/**
 * Sets up a puzzle at its start.
 * @throws HanoiError if the puzzle is bad.
 */
export function createBoard(puzzle: Puzzle | number): Board {
  return new PegBoard(puzzle);
}
