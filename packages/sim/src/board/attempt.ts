import type { AttemptedMove } from '@hanoi/core';
import { findPeg } from '@hanoi/core/notation';

/**
 * Reads a `MoveLike`, whose numbered pegs count from `base`. An unknown name gives peg -1, which no board has.
 * Callers may be plain JavaScript, so anything that is no move at all gives undefined.
 */
export function attemptOf(given: unknown, pegNames: readonly string[], base = 0): AttemptedMove | undefined {
  const fields: Partial<Record<keyof AttemptedMove, unknown>> = Array.isArray(given) ? fieldsOf(given) : (given ?? {});
  const indexOf = (peg: unknown): number | undefined =>
    typeof peg === 'string' ? findPeg(peg, pegNames) : typeof peg === 'number' ? peg - base : undefined;
  const [from, to] = [indexOf(fields.from), indexOf(fields.to)];
  const { disk } = fields;
  if (from === undefined || to === undefined) return undefined;
  if (disk === undefined) return { from, to };
  return disk === null || typeof disk === 'number' ? { disk, from, to } : undefined;
}

function fieldsOf(list: unknown[]): object {
  return list.length <= 3 ? { disk: list.at(-3), from: list.at(-2), to: list.at(-1) } : {};
}
