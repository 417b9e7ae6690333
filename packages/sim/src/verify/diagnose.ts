import type { Diagnosis, MoveLike, Puzzle } from '@hanoi/core';
import { findBug } from '../diagnose/bug.js';
import { verifyTogether } from './together.js';
import type { VerifyOptions } from './verifier.js';

/** What a program gave for one puzzle: text, its bytes, or moves. */
export interface ProgramRun {
  readonly puzzle: Puzzle | number;
  readonly answer: string | Uint8Array | Iterable<MoveLike>;
}

/**
 * Names the bug in a program from its runs at several sizes, right and wrong alike. Null if no one mistake fits them
 * all. Runs that cannot be read whole, or have more than 4,096 moves, are left out.
 * @throws HanoiError if a puzzle or an option is bad.
 */
export function diagnose(runs: Iterable<ProgramRun>, options?: VerifyOptions): Diagnosis | null {
  return findBug(verifyTogether([...runs], options).flatMap((verifier) => verifier.written() ?? []));
}
