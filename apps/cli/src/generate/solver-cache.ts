import { createSolver, type Puzzle, type ResolvedPuzzle, resolvePuzzle, type Solver } from '@hanoi/core';
import { goalKey } from '@hanoi/sim';

/** The bytes that kept solvers may take between them. */
const room = 2 ** 26;

/** What a solver is reckoned to take for each disk even with no search, in bytes. */
const overhead = 2 ** 14;

/** Scattered starts seldom come twice, so only puzzles with this many disks between them are known by sight. */
const mostKnownDisks = 2 ** 12;

interface Entry {
  readonly solver: Solver;
  readonly size: number;
}

/** Keeps a solver for each goal, so that a goal is searched once. When room runs out, the longest unasked goes. */
export class SolverCache {
  readonly #maxPositions: number;
  readonly #byGoal = new Map<string, Entry>();
  /** Solvers that share the searches of those above. Most files ask the same few puzzles again and again. */
  readonly #byJson = new Map<string, Solver>();
  #used = 0;
  #knownDisks = 0;

  constructor(maxPositions: number) {
    this.#maxPositions = maxPositions;
  }

  /** @throws HanoiError if the puzzle is bad. */
  solverOf(given: Puzzle): Solver {
    const key = JSON.stringify(given);
    const known = this.#byJson.get(key);
    if (known) return known;
    const puzzle = resolvePuzzle(given);
    const solver = this.#solverToGoal(puzzle).withStart(puzzle.start);
    if ((this.#knownDisks += 1 + puzzle.disks * puzzle.copies) > mostKnownDisks) this.#forgetStarts();
    this.#byJson.set(key, solver);
    return solver;
  }

  #solverToGoal(puzzle: ResolvedPuzzle): Solver {
    const key = goalKey(puzzle);
    const entry = this.#byGoal.get(key) ?? {
      solver: createSolver(puzzle, { maxPositions: this.#maxPositions }),
      size: this.#sizeOf(puzzle),
    };
    if (!this.#byGoal.delete(key)) this.#used += entry.size;
    for (const [oldest, { size }] of this.#byGoal) {
      if (this.#used <= room) break;
      this.#byGoal.delete(oldest);
      this.#used -= size;
      this.#forgetStarts();
    }
    this.#byGoal.set(key, entry);
    return entry.solver;
  }

  #forgetStarts(): void {
    this.#byJson.clear();
    this.#knownDisks = 0;
  }

  #sizeOf({ disks, pegs, copies }: ResolvedPuzzle): number {
    const maySearch = pegs > 3 || copies > 1;
    return overhead * (1 + disks) + (maySearch ? Math.min(this.#maxPositions, pegs ** (disks * copies)) : 0);
  }
}
