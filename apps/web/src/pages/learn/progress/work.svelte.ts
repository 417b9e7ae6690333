import { progress } from './progress.svelte.js';
import { type Given, untouched } from './saved.js';

/** One round of an exercise. It is saved as it goes, so that a reload loses neither the answers nor the help. */
export class Work {
  readonly round: number;
  /** What had been entered when it was opened. */
  readonly given: Given;
  isHelped: boolean;
  readonly #id: string;

  constructor(id: string) {
    const { round, given, isHelped } = progress.of(id);
    [this.#id, this.round, this.given] = [id, round, given];
    this.isHelped = $state(isHelped);
  }

  save(given: Given): void {
    progress.update(this.#id, { round: this.round, isHelped: this.isHelped, given });
  }

  /** From now on, this round can earn no tick. */
  help(): void {
    this.isHelped = true;
    progress.update(this.#id, { round: this.round, isHelped: true, mark: 'seen' });
  }

  /** After help, the exercise will next open as a fresh one of its kind. */
  finish(): void {
    progress.update(this.#id, this.isHelped ? { ...untouched, round: this.round + 1 } : { given: [], mark: 'done' });
  }
}
