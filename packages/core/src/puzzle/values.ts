import { badNumber, excerpt, HanoiError } from './errors.js';

/** Callers may be plain JavaScript or parsed JSON, so types alone are not trusted. */
export function wholeNumber(field: string, value: unknown, least = 0): number {
  if ((typeof value === 'bigint' || Number.isInteger(value)) && Number(value) >= least) return Number(value);
  throw badNumber(field, typeof value === 'string' ? JSON.stringify(value) : value, least);
}

/** A step or a count of steps. A number from 2^53 up may have lost digits, so it is refused. */
export function wholeBigint(field: string, value: unknown): bigint {
  if ((typeof value === 'bigint' || Number.isSafeInteger(value)) && (value as bigint) >= 0)
    return BigInt(value as bigint);
  const error = badNumber(field, value, 0);
  if (Number.isInteger(value) && Number(value) > 0)
    error.message = `${field} ${value} is not exact as a number; give a bigint`;
  throw error;
}

/**
 * Checks that what was given for a field is a key of a table, such as `variants`.
 * @throws HanoiError with the names that it could be.
 */
export function checkName<Known extends object>(table: Known, field: string, given: unknown): keyof Known {
  if (typeof given === 'string' && Object.hasOwn(table, given)) return given as keyof Known;
  const facts = { field, name: excerpt(given), known: Object.keys(table) };
  throw new HanoiError('unknown-name', facts, `unknown ${field} ${facts.name}; use ${facts.known.join(', ')}`);
}
