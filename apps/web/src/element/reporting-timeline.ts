import type { Solution } from '@hanoi/core';
import type { Timeline } from '@hanoi/sim';
import { ReactiveTimeline } from '../player/reactive-timeline.svelte.js';
import type { Send } from './settings.svelte.js';

/** A timeline that tells of every move that is played or stepped to, however fast, but of none that is jumped over. */
export class ReportingTimeline extends ReactiveTimeline {
  readonly #plain: Timeline;
  #reported = 0n;
  #isAdvancing = false;

  constructor(plain: Timeline, solution: Solution, send: Send) {
    super(plain, () => {
      const [before, { step, last }] = [this.#reported, plain];
      this.#reported = step;
      if (this.#isAdvancing || step === before + 1n) {
        for (let made = before + 1n; made <= step; made++) send('move', { ...solution.moveAt(made), step: made });
      }
      if (step === last && before < last) send('solved', { moveCount: last });
    });
    this.#plain = plain;
  }

  /** Goes to a step that the host asked for, and so need not be told of. */
  place(step: bigint, beat: number): void {
    this.#plain.seek(step, beat);
    this.#reported = this.#plain.step;
    this.refresh();
  }

  override advance(milliseconds: number): void {
    this.#isAdvancing = true;
    super.advance(milliseconds);
    this.#isAdvancing = false;
  }
}
