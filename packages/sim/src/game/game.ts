import {
  type Hint,
  type Move,
  type MoveLike,
  type Opening,
  type Puzzle,
  type Rules,
  rulesOf,
  type SearchOptions,
  withBigintJson,
} from '@hanoi/core';
import { checkOptions, hintOf } from '@hanoi/core/internal';
import { createBoard, type PlayResult } from '../board/board.js';
import { BoardWithHistory, type History } from '../board/history.js';
import type { Advisor, BoardState } from './advisor.js';
import { type Best, bestOf, isBest, type Score, type Standing, standingOf } from './score.js';

/** A puzzle in play, with a score, hints and a finish. It knows nothing of screens, keys or storage. */
export interface Game extends History {
  /** Of the moves that led to the position. */
  readonly score: Score;
  /** The best solution from the start; null until `findBest` has found it. */
  readonly best: Best | null;
  /** How the score compares with `best`; null until the puzzle is solved. */
  readonly standing: Standing | null;
  /** Undoes every move. They all stay there to be redone. */
  restart(): void;
  /** Finds `best`. It rejects with a `HanoiError` if there is no solution, or at a limit. */
  findBest(options?: SearchOptions): Promise<Best>;
  /**
   * The hint for the position as it is at the call. Its `step` is known while the game has kept to a best solution.
   * It rejects as `findBest` does.
   */
  hint(options?: SearchOptions): Promise<Hint>;
  /** Plays a best way to the goal, a move for each turn of the loop. Leaving the loop stops it. */
  finish(options?: SearchOptions): AsyncIterableIterator<Move>;
}

/** How a game is set up. */
export interface GameOptions {
  /** Answers for `findBest`, `hint` and `finish`; by default, a new solver in this thread, with `approximate`. */
  readonly advisor?: Advisor;
}

const nothingLeft: Opening = { moveCount: 0n, cost: 0n, optimality: 'proved', moves: [], largestLater: null };

class AdvisedGame extends BoardWithHistory implements Game {
  score: Score = withBigintJson({ moveCount: 0n, cost: 0n });
  best: Best | null = null;
  readonly #rules: Rules;
  #advisor: Advisor | undefined;
  /** The way on from here. It is kept while the player follows it, so that those hints need no solver. */
  #opening: Opening | undefined;

  constructor(puzzle: Puzzle | number, advisor?: Advisor) {
    super(puzzle);
    this.#rules = rulesOf(this.puzzle);
    this.#advisor = advisor;
  }

  get standing(): Standing | null {
    return this.isSolved() ? standingOf(this.score, this.best) : null;
  }

  override play(move: MoveLike): PlayResult {
    const result = super.play(move);
    if (result.legal) this.#count(result.move, 1n);
    return result;
  }

  override undo(): Move | null {
    return this.#count(super.undo(), -1n);
  }

  override redo(): Move | null {
    return this.#count(super.redo(), 1n);
  }

  restart(): void {
    while (this.undo());
  }

  async findBest(options: SearchOptions = {}): Promise<Best> {
    checkOptions('findBest', options, 'solveAsync');
    if (this.best) return this.best;
    const opening = await this.#ask(createBoard(this.puzzle), options);
    if (this.score.moveCount === 0n) this.#opening = opening;
    return (this.best = bestOf(opening));
  }

  async hint(options: SearchOptions = {}): Promise<Hint> {
    checkOptions('hint', options, 'solveAsync');
    const { score, position } = this;
    const known = this.isSolved() ? nothingLeft : this.#opening?.moves.length ? this.#opening : undefined;
    const opening = known ?? (await this.#ask(this, options));
    // Every move makes a new score, so the same one means that the player has not moved meanwhile.
    if (this.score === score) this.#opening = opening;
    const whole = { moveCount: score.moveCount + opening.moveCount, cost: score.cost + opening.cost };
    const isOnBest = score.moveCount === 0n || isBest(standingOf(whole, this.best));
    return hintOf({ start: position, goal: this.puzzle.goal }, opening, isOnBest ? score.moveCount : 'unknown');
  }

  async *finish(options?: SearchOptions): AsyncIterableIterator<Move> {
    while (!this.isSolved()) {
      const { score } = this;
      const [move] = (await this.hint(options)).moves;
      if (this.score !== score) continue;
      this.play(move);
      yield move;
    }
  }

  #count(move: Move | null, sign: bigint): Move | null {
    if (!move) return null;
    const cost = BigInt(this.#rules.cost(move.from, move.to));
    this.score = withBigintJson({ moveCount: this.score.moveCount + sign, cost: this.score.cost + sign * cost });
    const way = this.#opening;
    const isFollowed = sign > 0n && way?.moves[0]?.from === move.from && way.moves[0].to === move.to;
    this.#opening = isFollowed
      ? {
          ...way,
          moveCount: way.moveCount - 1n,
          cost: way.cost - cost,
          atLeast: way.atLeast && way.atLeast - 1n,
          moves: way.moves.slice(1),
        }
      : undefined;
    return move;
  }

  async #ask({ position, copyOrder }: BoardState, options: SearchOptions): Promise<Opening> {
    // The search is loaded only now, so a page whose advisor is in a worker never loads it.
    this.#advisor ??= (await import('./own-advisor.js')).ownAdvisor(this.puzzle);
    return this.#advisor({ position, copyOrder }, options);
  }
}

/**
 * Starts a game. Nothing is solved until it is asked for.
 * @throws HanoiError if the puzzle is bad.
 */
export function createGame(puzzle: Puzzle | number, options: GameOptions = {}): Game {
  checkOptions('createGame', options);
  return new AdvisedGame(puzzle, options.advisor);
}
