import { HanoiError } from '../puzzle/errors.js';
import { wholeBigint } from '../puzzle/values.js';
import type { Slice } from './solution.js';

/** A checked slice: `count` moves, all of which exist, after the first `skip`. */
export interface Span {
  readonly skip: bigint;
  readonly count: bigint;
}

/**
 * Checks what was given for a field as a step from `first` to `last`.
 * @throws HanoiError if there is no such step.
 */
export function checkStep(field: string, given: unknown, first: bigint, last: bigint): bigint {
  const step = wholeBigint(field, given);
  if (step >= first && step <= last) return step;
  throw new HanoiError(
    'no-such-step',
    { field, step, first, last },
    `${field} ${step} is not from ${first} to ${last}`,
  );
}

/** A slice past the end is empty rather than wrong, so that a job runner need not know where the end is. */
export function spanOf({ skip = 0n, limit }: Slice, moveCount: bigint): Span {
  const lesser = (a: bigint, b: bigint): bigint => (a < b ? a : b);
  const skipped = lesser(wholeBigint('skip', skip), moveCount);
  return { skip: skipped, count: lesser(wholeBigint('limit', limit ?? moveCount), moveCount - skipped) };
}
