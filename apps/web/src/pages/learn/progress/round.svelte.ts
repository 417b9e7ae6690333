import { progress } from './progress.svelte.js';
import { type Entered, type SavedExercise, untouched } from './saved.js';

/** One go at an exercise. It is saved as it goes, so that a reload forgets no answer, miss or help. */
export class Round {
  readonly number: number;
  /** What had been entered when it was opened. */
  readonly entered: Entered;
  forfeit: SavedExercise['forfeit'];
  #misses: number;
  #isFinished = false;
  readonly #id: string;

  constructor(id: string) {
    const { round, entered, misses, forfeit } = progress.of(id);
    [this.#id, this.number, this.entered, this.#misses] = [id, round, entered, misses];
    this.forfeit = $state(forfeit);
  }

  /** What is played after the finish is not kept: it would bring back a round that is over. */
  save(entered = progress.of(this.#id).entered): void {
    if (this.#isFinished) return;
    const { number: round, forfeit } = this;
    progress.update(this.#id, { round, entered, misses: this.#misses, forfeit, ...(forfeit && { mark: 'seen' }) });
  }

  help(): void {
    this.forfeit = 'help';
    this.save();
  }

  /** Counts a wrong answer, so that trying one after another earns no tick. */
  miss(allowed: number): void {
    if (++this.#misses > allowed) this.forfeit ??= 'misses';
    this.save();
  }

  /** Without the tick, the exercise will next open as a fresh one of its kind. */
  finish(): void {
    const outcome = this.forfeit ? { round: this.number + 1 } : { round: this.number, mark: 'done' as const };
    this.#isFinished = true;
    progress.update(this.#id, { ...untouched, forfeit: undefined, ...outcome });
  }
}
