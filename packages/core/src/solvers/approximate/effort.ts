import { unsupported } from '../../puzzle/errors.js';
import { limits } from '../../puzzle/limits.js';

/** Counts the steps of a construction, which for many disks on many pegs with bans could go on for days. */
export class Effort {
  #left = Infinity;

  /** Only `work` is limited. A plan, once made, may split its trips again for as long as moves are wanted. */
  limited<Result>(work: () => Result): Result {
    this.#left = limits.constructionSteps;
    try {
      return work();
    } finally {
      this.#left = Infinity;
    }
  }

  spend(steps: number): void {
    if ((this.#left -= steps) >= 0) return;
    throw unsupported('construction', `an unproved solution is past the limit of ${limits.constructionSteps} steps`);
  }
}
