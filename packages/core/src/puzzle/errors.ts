import { withBigintJson } from './json.js';
import { type LimitName, limits } from './limits.js';

/** The kinds of value that a field can ask for. */
type Expected =
  | 'puzzle'
  | 'options'
  | 'move'
  | 'flag'
  | 'position'
  | 'moves'
  | 'costs'
  | 'peg-names'
  | 'template'
  | 'move-template'
  | 'peg-base'
  | 'lines'
  | 'solver';

/** The combinations that have no answer here. */
type Unsupported =
  | 'keep-order-rules'
  | 'keep-order-hint'
  | 'keep-order-algorithm'
  | 'algorithm-puzzle'
  | 'binary-rules'
  | 'program-puzzle'
  | 'program-bans'
  | 'program-rules'
  | 'search-costs'
  | 'construction'
  | 'strict-alone'
  | 'numbering-each';

/** Every error code, with the facts that come with it. `field` names a field of the puzzle, or an option. */
export interface ErrorFacts {
  'no-disks': Record<string, never>;
  'bad-value': { field: string; value: string; expected: Expected };
  'bad-number': { field: string; value: string; least: number };
  'unknown-name': { field: string; name: string; known: readonly string[] };
  /** `home` is `puzzle`, or a function that takes the name as an option; null if there is none. */
  'unknown-field': { name: string; known: readonly string[]; home: string | null };
  'unknown-option': ErrorFacts['unknown-field'] & { taker: string };
  'unknown-peg': { field: string; name: string; known: readonly string[] };
  'same-peg': { field: string; peg: number };
  'both-given': { first: string; second: string };
  conflict: {
    about: 'disks' | 'pegs' | 'copies';
    first: string;
    firstValue: number;
    second: string;
    secondValue: number;
  };
  'larger-on-smaller': { field: string; peg: number; disk: number; below: number };
  'missing-size': { field: string; missing: number; disk: number; peg: number };
  'uneven-sizes': { field: string; disk: number; peg: number; count: number; expected: number };
  'forbidden-cost': { from: number; to: number };
  'two-costs': { from: number; to: number; first: number; second: number };
  unsupported: { what: Unsupported };
  'past-limit': { limit: LimitName; value: number | bigint; most: number };
  /**
   * `budget` is in positions. `memory` is there if the limit was one of bytes. Up to `disksThatFit` are sure to fit,
   * and up to `disksTried` may.
   */
  'search-limit': {
    disks: number;
    pegs: number;
    copies: number;
    budget: number;
    disksThatFit: number;
    disksTried: number;
    memory?: number;
    canApproximate?: boolean;
  };
  'no-such-step': { field: string; step: bigint; first: bigint; last: bigint };
  unsolvable: { deadEnd: boolean };
}

/** What kind of fault a {@link HanoiError} reports. */
export type ErrorCode = keyof ErrorFacts;

/** A bad puzzle, option or text. An illegal move is never an error: it is an ordinary result. */
export class HanoiError<Code extends ErrorCode = ErrorCode> extends Error {
  override readonly name = 'HanoiError';
  /** Stable across releases, unlike the message. */
  readonly code: Code;
  /** The values at fault, from which `@hanoi/core/messages` words the error. */
  readonly facts: ErrorFacts[Code];

  constructor(code: Code, facts: ErrorFacts[Code], message: string) {
    super(message);
    this.code = code;
    this.facts = withBigintJson(facts);
  }
}

/** Whether `error` is a {@link HanoiError}, and if codes are given, one of those. */
export function isHanoiError<Code extends ErrorCode>(error: unknown, ...codes: Code[]): error is HanoiError<Code> {
  return error instanceof HanoiError && (codes.length === 0 || codes.includes(error.code));
}

/**
 * Holds a value against one of the `limits`.
 * @throws HanoiError if it is past it.
 */
export function checkLimit(limit: LimitName, value: number | bigint): void {
  const most = limits[limit];
  if (value <= most) return;
  throw new HanoiError('past-limit', { limit, value, most }, `${value} is past the ${limit} limit of ${most}`);
}

export function unsupported(what: Unsupported, message: string): HanoiError {
  return new HanoiError('unsupported', { what }, message);
}

export function badValue(field: string, given: unknown, expected: Expected): HanoiError {
  const value = excerpt(given);
  return new HanoiError('bad-value', { field, value, expected }, `${field}: ${value} is not a valid ${expected} value`);
}

export function badNumber(field: string, given: unknown, least: number): HanoiError {
  const value = excerpt(given);
  return new HanoiError(
    'bad-number',
    { field, value, least },
    `${field} must be a whole number from ${least}, not ${value}`,
  );
}

/** A short text for a value of any type, to quote in an error. */
export function excerpt(value: unknown): string {
  let text: string;
  try {
    text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  } catch {
    text = '[…]';
  }
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}
