import { type SaveTrouble, Stored } from '../../../state/stored.js';
import { exercises, type PlacedExercise } from '../steps.js';
import { fromVersion1, isSavedProgress, type SavedExercise, type SavedProgress, untouched } from './saved.js';

/** How far the learner has come. */
class Progress {
  trouble = $state<SaveTrouble>();
  #saved = $state.raw<SavedProgress>({ exercises: {} });
  readonly #stored = new Stored<SavedProgress>('lesson', 2);

  constructor() {
    this.#load();
    addEventListener('storage', () => this.#load());
  }

  get hasBegun(): boolean {
    return Object.keys(this.#saved.exercises).length > 0;
  }

  /** Where to continue: the first exercise that is not done, from the one last worked on. */
  get next(): PlacedExercise | undefined {
    const latest = exercises.findIndex(({ id }) => id === this.#saved.latest);
    return this.firstNotDone([...exercises.slice(Math.max(latest, 0)), ...exercises]);
  }

  of(id: string): SavedExercise {
    return this.#saved.exercises[id] ?? untouched;
  }

  firstNotDone(among: readonly PlacedExercise[]): PlacedExercise | undefined {
    return among.find(({ id }) => this.of(id).mark !== 'done');
  }

  /** Some exercises together are done once all are done, and seen once all are at least seen. */
  markOf(some: readonly PlacedExercise[]): SavedExercise['mark'] {
    if (some.some(({ id }) => !this.of(id).mark)) return undefined;
    return this.firstNotDone(some) ? 'seen' : 'done';
  }

  /** A tick that has been earned is never taken away. */
  update(id: string, change: Partial<SavedExercise>, latest = id): void {
    this.#load();
    const before = this.of(id);
    const after = { ...before, ...change, ...(before.mark === 'done' && { mark: before.mark }) };
    this.#saved = { exercises: { ...this.#saved.exercises, [id]: after }, latest };
    if (!this.#stored.write(this.#saved) && this.trouble !== 'newer') this.trouble = 'no-storage';
  }

  /** The learner's own code has passed. They may have written it early, so their place in the lesson stays. */
  notePass(): void {
    if (this.hasBegun) this.update('code/write', { mark: 'done' }, this.#saved.latest);
  }

  reset(): void {
    this.#saved = { exercises: {} };
    this.#stored.remove();
  }

  /** Takes up what is stored, which another tab may have changed. Where nothing can be stored, memory has to do. */
  #load(): void {
    if (this.trouble === 'newer' || this.trouble === 'no-storage') return;
    const upgraded = fromVersion1(new Stored<{ done: string[] }>('lesson', 1).read());
    if (!upgraded) this.trouble = this.#stored.inspect(isSavedProgress) ?? this.trouble;
    const { exercises = {}, latest } = upgraded ?? (this.#stored.read() as Partial<SavedProgress>);
    this.#saved = { exercises, latest };
  }
}

export const progress = new Progress();
