import type { Problem } from '@hanoi/core';

/** Past this many moves, only the last line is kept. */
const mostLines = 4096;

/** The lines on which moves stand, read or not, from which `--lines` can be suggested. */
export class Extent {
  readonly #lines: number[] = [];

  add(line: number): void {
    this.#lines[Math.min(this.#lines.length, mostLines)] = line;
  }

  /** Adds the lines of the longer side of a new start, or of the only side of a stray that has moves. */
  withLines(problem: Problem | undefined): Problem | undefined {
    if (problem?.kind !== 'stray' && problem?.kind !== 'restart') return problem;
    const isRestart = problem.kind === 'restart';
    const cut = problem.line ?? 0;
    const before = this.#lines.filter((line) => line < cut);
    const after = this.#lines.filter((line) => line > cut || (line === cut && isRestart));
    const spanOf = (lines: number[]): number => (lines.at(-1) ?? -1) - (lines[0] ?? 0);
    const side = spanOf(before) > spanOf(after) ? before : after;
    const isOneSided = isRestart || before.length === 0 || after.length === 0;
    return isOneSided && side.length > 0 ? { ...problem, lines: [side[0], side[side.length - 1]] } : problem;
  }
}
