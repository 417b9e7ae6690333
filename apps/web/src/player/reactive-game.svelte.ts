import { type Hint, type IllegalMove, isHanoiError, type Move, type ResolvedPuzzle } from '@hanoi/core';
import type { Best, Game } from '@hanoi/sim';
import type { Hand } from '../board/Handles.svelte';

/** The latest thing that happened in a game. */
export type GameEvent =
  | { readonly kind: 'new' | 'resumed' | 'restarted' | 'put-back' }
  | { readonly kind: 'lifted'; readonly disk: number; readonly from: number }
  | { readonly kind: 'moved' | 'undone'; readonly move: Move }
  | { readonly kind: 'illegal'; readonly refusal: IllegalMove };

type Snapshot = Pick<Game, 'position' | 'copyOrder' | 'moves' | 'undone' | 'score' | 'standing'>;

/** A `Game` that components can follow, with the disk in the player's hand and the latest advice. */
export class ReactiveGame implements Hand {
  readonly puzzle: ResolvedPuzzle;
  now: Snapshot;
  event: GameEvent;
  held = $state<number | null>(null);
  /** Null until it is found. */
  best = $state.raw<Best | Error | null>(null);
  /** The latest advice, even if the player has moved since. Showing it until the next comes avoids a flicker. */
  advice = $state.raw<Hint | Error | null>(null);
  /** A best move from the position as it is now. */
  next = $state.raw<Move | null>(null);
  /** Whether a search was cancelled or crashed. Only `advise` then starts another. */
  readonly isCancelled = $derived(this.advice instanceof Error && !isHanoiError(this.advice));

  readonly #game: Game;
  readonly #onchange: (() => void) | undefined;
  #findingBest: Promise<Best | Error> | undefined;

  /** `onchange` is called after each move, undo and redo. */
  constructor(game: Game, onchange?: () => void) {
    this.#game = game;
    this.#onchange = onchange;
    this.puzzle = game.puzzle;
    this.now = $state.raw(this.#snapshot());
    this.event = $state.raw({ kind: game.moves.length > 0 ? 'resumed' : 'new' });
  }

  choose(peg: number): void {
    const disk = this.now.position[peg].at(-1);
    if (this.held === peg) return this.release();
    // An empty peg is played too, so that the game gives its reason for refusing.
    if (this.held !== null || disk === undefined) return this.play({ from: this.held ?? peg, to: peg });
    this.held = peg;
    this.event = { kind: 'lifted', disk, from: peg };
  }

  release(): void {
    if (this.held !== null) this.event = { kind: 'put-back' };
    this.held = null;
  }

  play(move: { from: number; to: number }): void {
    const result = this.#game.play(move);
    this.held = null;
    if (result.legal) this.#changed({ kind: 'moved', move: result.move });
    else this.event = { kind: 'illegal', refusal: result };
  }

  /** Undoes the moves after a step. A restart is the same with step 0, so even that can be taken back. */
  undoTo(step: number): void {
    const { moves } = this.now;
    if (step < 0 || step >= moves.length) return;
    for (let count = moves.length; count > step; count--) this.#game.undo();
    this.#changed(step === 0 && moves.length > 1 ? { kind: 'restarted' } : { kind: 'undone', move: moves[step] });
  }

  redo(): void {
    const move = this.#game.redo();
    if (move) this.#changed({ kind: 'moved', move });
  }

  /** Finds `best`, and then the advice for the position as it is now. */
  async advise(): Promise<void> {
    if (this.isCancelled) this.advice = null;
    const best = await (this.#findingBest ??= this.#game.findBest().catch((error: Error) => error));
    if (best instanceof Error && !isHanoiError(best)) {
      [this.advice, this.#findingBest] = [best, undefined];
      return;
    }
    this.best = best;
    const { position } = (this.now = { ...this.now, standing: this.#game.standing });
    const advice = await this.#game.hint().catch((error: Error) => error);
    if (position !== this.now.position) return;
    this.advice = advice;
    this.next = advice instanceof Error ? null : advice.next;
  }

  #changed(event: GameEvent): void {
    this.held = this.next = null;
    this.event = event;
    this.now = this.#snapshot();
    this.#onchange?.();
  }

  #snapshot(): Snapshot {
    const { position, copyOrder, moves, undone, score, standing } = this.#game;
    return { position, copyOrder, moves, undone, score, standing };
  }
}
