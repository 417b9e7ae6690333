// Turns facts into sentences. The words themselves are in the catalogues.

import type { Bits } from '../explain/bits.js';
import type { Derivation } from '../explain/derivation.js';
import type { TextOptions } from '../notation/language.js';
import { printable } from '../notation/plain-text.js';
import type { ErrorCode, ErrorFacts } from '../puzzle/errors.js';
import type { IllegalMove } from '../puzzle/legality.js';
import { checkOptions } from '../puzzle/options.js';
import { pegName } from '../puzzle/pegs.js';
import type { HintReason } from '../solution/reason.js';
import { algebraOf, repeatedAlgebra, stated } from './algebra.js';
import type { Catalogue, Wording } from './catalogue.js';
import { catalogues } from './languages.js';

/** How a message is worded. */
export interface MessageOptions extends TextOptions {
  /** How to spell an option such as `keep-order`; as `--keep-order` by default. */
  readonly optionName?: (option: string) => string;
}

/** Words a `HanoiError` for a person: the cause, the value and the way out. Safe to print on a terminal. */
export function describeError<Code extends ErrorCode>(
  error: { readonly code: Code; readonly facts: ErrorFacts[Code] },
  options: MessageOptions = {},
): string {
  return printable(catalogueOf(options).errors[error.code](error.facts, wordingOf(options)));
}

/** Says in one sentence why a move is illegal. */
export function describeIllegalMove(
  { reason, move, top, onto }: Omit<IllegalMove, 'legal'>,
  options: MessageOptions = {},
): string {
  const peg = reason === 'no-such-peg' ? String : wordingOf(options).peg;
  return catalogueOf(options).illegalMoves[reason]({ ...move, from: peg(move.from), to: peg(move.to), top, onto });
}

/** Says how a count is derived, a sentence or an equation to a line. Equations are indented. */
export function describeDerivation(derivation: Derivation, options: TextOptions = {}): string[] {
  const { method, copies, repeats, moveCount } = derivation;
  const say = catalogueOf(options);
  const single = repeats ? moveCount / BigInt(copies) : moveCount;
  const algebra = algebraOf(derivation, single);
  const withEquations = (sentence: string, equations: string[] = []): string[] => [
    sentence,
    ...equations.map((line) => `  ${line}`),
  ];
  const sentences = say.derivation(derivation, stated(single))[method];
  return [
    ...sentences.flatMap((sentence, index) => withEquations(sentence, algebra[index])),
    ...(repeats ? withEquations(say.repeatedMoves(copies), [repeatedAlgebra(derivation)]) : []),
  ];
}

/** Says in one sentence what a hint works towards. */
export function describeReason(reason: HintReason, options: TextOptions = {}): string {
  return catalogueOf(options).reason(reason, wordingOf(options));
}

/** Says how a step's bits give the disk, and then the pegs, a sentence to a line. */
export function describeBits(bits: Bits, options: TextOptions = {}): string[] {
  return catalogueOf(options).bits(bits, wordingOf(options));
}

export function catalogueOf(options: TextOptions): Catalogue {
  checkOptions('a message', options, 'describeError');
  return catalogues[options.lang ?? 'en'] ?? catalogues.en;
}

export function wordingOf({ pegNames, optionName = (option) => `--${option}` }: MessageOptions): Wording {
  return {
    peg: (peg) => pegName(peg, pegNames),
    option: (field) =>
      optionName(field === 'costs' ? 'cost' : field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)),
  };
}
