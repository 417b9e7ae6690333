import { type AttemptedMove, isHanoiError, type Move, type Position, type SearchOptions } from '@hanoi/core';
import { formatPosition, roughly } from '@hanoi/core/notation';
import { describeError, describeIllegalMove } from '@hanoi/core/messages';
import type { Game } from '@hanoi/sim';
import { type Display, nextMoveSentence, reasonLines, wordingOf } from '../terminal/display.js';
import type { Frame } from '../terminal/frames.js';
import type { Catalogue } from '../text/en.js';

/** The key of each of the player's commands. */
export const commandKeys = { undo: 'u', redo: 'r', hint: 'h', finish: 'f', restart: 'n', quit: 'q' };

export type GameCommand = keyof typeof commandKeys;

/** Acts on a game, and says in a sentence what came of each action. */
export class Commentator {
  readonly #say: Catalogue['play'];
  #lastMove: Move | null = null;

  constructor(
    readonly game: Game,
    readonly display: Display,
  ) {
    this.#say = display.say.play;
  }

  /** The board, under the score. */
  get frame(): Frame {
    const [say, { puzzle, position, copyOrder, score, best }] = [this.#say, this.game];
    const costing = (cost: bigint): string => (puzzle.costs.length > 0 ? say.cost(roughly(cost)) : '');
    const against = best ? say.best(roughly(best.moveCount), best.optimality) + costing(best.cost) : '';
    const look = { ...this.display, lastMove: this.#lastMove, copyOrder: puzzle.keepOrder ? copyOrder : undefined };
    return { heading: say.made(score.moveCount) + costing(score.cost) + against, position, look };
  }

  /** Empty until the puzzle is solved. */
  get praise(): string {
    const { standing } = this.game;
    return standing ? this.#say.standings[standing] : '';
  }

  play(move: AttemptedMove): string {
    const before = this.game.position;
    const result = this.game.play(move);
    return result.legal ? this.#made(result.move, before) : describeIllegalMove(result, wordingOf(this.display));
  }

  undo(): string {
    const move = this.game.undo();
    this.#lastMove = null;
    return move ? this.#say.undone(nextMoveSentence(move, this.game.position, this.display)) : this.#say.noUndo;
  }

  redo(): string {
    const before = this.game.position;
    const move = this.game.redo();
    return move ? this.#made(move, before) : this.#say.noRedo;
  }

  restart(): string {
    this.game.restart();
    this.#lastMove = null;
    return this.#say.restarted;
  }

  hint(search?: SearchOptions): Promise<string> {
    return this.#unlessRefused(async () => {
      const { moves, remaining, optimality, reason } = await this.game.hint(search);
      const hint = this.#say.hint(
        nextMoveSentence(moves[0], this.game.position, this.display),
        roughly(remaining),
        optimality === 'unproved',
      );
      return [hint, ...reasonLines(reason, this.display)].join('\n');
    });
  }

  /** Plays to the goal if that takes `most` moves or fewer, waiting for `onMove` after each. Gives what stopped it. */
  finish(
    onMove: (sentence: string, moveCount: bigint) => Promise<unknown>,
    most: number,
    search?: SearchOptions,
  ): Promise<string> {
    return this.#unlessRefused(async () => {
      const { remaining: moveCount } = await this.game.hint(search);
      let before = this.game.position;
      if (moveCount > most) return this.#say.longFinish(roughly(moveCount), formatPosition(before));
      for await (const move of this.game.finish(search)) {
        await onMove(this.#made(move, before), moveCount);
        before = this.game.position;
      }
      return '';
    });
  }

  /** The goal, a dead end and a limit each get their sentence in place of advice. */
  async #unlessRefused(advise: () => Promise<string>): Promise<string> {
    try {
      return this.praise || (await advise());
    } catch (error) {
      if (isHanoiError(error)) return describeError(error, wordingOf(this.display));
      throw error;
    }
  }

  #made(move: Move, before: Position): string {
    return nextMoveSentence((this.#lastMove = move), before, this.display);
  }
}
