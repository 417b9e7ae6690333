import { createSolver, type Puzzle, resolvePuzzle, type Solver, type SolverOptions } from '@hanoi/core';
import { goalKey } from '@hanoi/sim';
import { LRUCache } from 'lru-cache';

/** The bytes that waiting solvers may take between them. The one at work has the whole budget. */
const room = 2 ** 26;

/** What a solver takes for each disk besides its searches: its tables, and what a checker remembers about it. */
const bytesPerDisk = 2 ** 13;

interface Entry {
  readonly goal: string;
  readonly solver: Solver;
}

/** Keeps a solver for each puzzle. Those with the same rules and goal share their searches. */
export class SolverCache {
  readonly #budget: SolverOptions;
  /**
   * By puzzle, and by goal. Only a goal's entry counts the searches. It is always newer than those of its puzzles, so
   * it is the last of them to go.
   */
  readonly #entries = new LRUCache<string, Entry>({ maxSize: room });
  #atWork: Entry | undefined;

  constructor(budget: SolverOptions) {
    this.#budget = budget;
  }

  /** @throws HanoiError if the puzzle is bad. */
  solverOf(puzzle: Puzzle): Solver {
    const key = JSON.stringify(puzzle);
    const entry = this.#entries.get(key) ?? this.#entryFor(puzzle);
    const before = this.#atWork;
    if (before?.solver === entry.solver) return entry.solver;
    if (before && before.goal !== entry.goal) {
      if (before.solver.bytes > room / 2) before.solver.forget();
      this.#keep(before.goal, before, before.solver.bytes);
    }
    this.#keep(key, entry);
    this.#keep(entry.goal, entry);
    this.#atWork = entry;
    return entry.solver;
  }

  #entryFor(given: Puzzle): Entry {
    const puzzle = resolvePuzzle(given);
    const goal = `goal ${goalKey(puzzle)}`;
    return {
      goal,
      solver: this.#entries.get(goal)?.solver.withStart(puzzle.start) ?? createSolver(puzzle, this.#budget),
    };
  }

  #keep(key: string, entry: Entry, searchBytes = 0): void {
    const size = Math.min(room, bytesPerDisk * (1 + entry.solver.puzzle.disks) + searchBytes);
    // The cache takes a new size only with a new value.
    this.#entries.set(key, { ...entry }, { size });
  }
}
