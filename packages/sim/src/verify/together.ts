import type { MoveLike, Puzzle } from '@hanoi/core';
import { AnswerChecker, type VerifyOptions } from './verifier.js';

/** What one program gave for one size: text, its bytes, or moves. */
export interface SizedAnswer {
  readonly puzzle: Puzzle | number;
  readonly answer: string | Uint8Array | Iterable<MoveLike>;
}

/** Reads what one program gave at several sizes. Gives a verifier for each, in order, that has read its answer. */
export function verifyTogether(answers: readonly SizedAnswer[], options?: VerifyOptions): AnswerChecker[] {
  return answers.map(({ puzzle, answer }) => new AnswerChecker(puzzle, options).read(answer));
}
