import type { Problem } from '@hanoi/core';

interface Seam {
  /** How many moves come before it, and the line of the next. */
  readonly step: number;
  readonly line: number;
  times: number;
}

/** Past this many, there is no rhythm to be found. */
const mostKinds = 16;

/**
 * The places where a list is interrupted, or its numbering starts again. What comes with most moves is only the
 * list's rhythm. At any other seam, one list may end and another begin.
 */
export class Seams {
  readonly #byKind = new Map<string, Seam>();

  /** `kind` is the first word of a remark, or empty for a blank line or a new start. */
  add(kind: string, step: number, line: number): void {
    const seam = this.#byKind.get(kind);
    if (seam) seam.times++;
    else if (this.#byKind.size < mostKinds) this.#byKind.set(kind, { step, line, times: 1 });
  }

  /** The seam at which the list may end, if there is one. */
  doubt(moves: number): Problem | undefined {
    const seam = this.#odd(moves).at(-1)?.[1];
    return seam && { kind: 'restart', line: seam.line };
  }

  /** Words that set the first or the last move apart may be calling it an example. */
  problem(moves: number): Problem | undefined {
    const seam = this.#odd(moves).find(([kind, { step }]) => kind !== '' && (step === 1 || step === moves - 1))?.[1];
    return seam && { kind: 'restart', line: seam.line };
  }

  #odd(moves: number): [string, Seam][] {
    return [...this.#byKind].filter(([, { times }]) => times < 2 || 2 * times < moves - 1);
  }
}
