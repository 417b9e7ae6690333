// The options that several commands share, and how they are read.

import { checkLimit, type SolverOptions, variants } from '@hanoi/core';
import {
  excerpt,
  type NamedPuzzle,
  parseCount,
  parsePuzzleOptions,
  puzzleOptionNames,
  type PuzzleOptions,
} from '@hanoi/core/notation';
import { languages } from '@hanoi/core/messages';
import { UsageError } from '../io/errors.js';
import type { Catalogue } from '../text/en.js';
import type { Option, Values } from './command.js';

export const [value, list, flag] = [{ takes: 'value' }, { takes: 'list' }, { takes: 'nothing' }] as const;

/** An option whose value is a key of the table. */
export const oneOf = (table: object): Option & typeof value => ({ ...value, choices: Object.keys(table) });

export const puzzleOptions = {
  disks: { ...value, alias: 'n' },
  variant: oneOf(variants),
  pegs: value,
  from: value,
  to: value,
  start: value,
  goal: value,
  copies: value,
  'keep-order': flag,
  forbid: list,
  cost: list,
  'peg-names': value,
} as const satisfies Record<keyof PuzzleOptions, Option>;

export const langOption = { lang: oneOf(languages) };
export const numberingOption = { numbering: { ...value, choices: ['size', 'each'] } };
export const budgetOption = { 'max-memory': value, 'max-positions': value };
export const searchOptions = { ...budgetOption, approximate: flag };
export const outputOption = { output: { ...value, alias: 'o' } };

/** For the commands whose one argument is the number of disks. */
export const disksOperand = { usage: '[DISKS] [options]', most: 1 };

/** Reads the puzzle from its options, and from the argument that may stand for `--disks`. */
export function readPuzzle(
  values: Values<typeof puzzleOptions> & { position?: string },
  disks = values.disks,
): NamedPuzzle {
  const { disks: option } = values;
  if (disks !== undefined && option !== undefined && parseCount(disks, 'disks') !== parseCount(option, 'disks')) {
    throw new UsageError((say) => say.errors.givenTwice('disks', excerpt(disks), excerpt(option)));
  }
  const spelt = Object.fromEntries(puzzleOptionNames.map((name) => [name, values[name]?.toString()]));
  return parsePuzzleOptions({ ...spelt, disks, position: values.position });
}

/** The caps that the user has set on searches, as a solver and a verifier take them. */
export function readSearchBudget(values: Values<typeof budgetOption>): Omit<SolverOptions, 'approximate'> {
  const read = (limit: 'memory' | 'positions', unit: bigint): number | undefined => {
    const count = optionalCount(values, `max-${limit}`);
    if (count === undefined) return undefined;
    checkLimit(limit, count * unit);
    return Number(count * unit);
  };
  return { maxMemory: read('memory', 2n ** 20n), maxPositions: read('positions', 1n) };
}

export function optionalCount<Name extends string>(
  values: Partial<Record<NoInfer<Name>, string>>,
  name: Name,
): bigint | undefined {
  const text = values[name];
  return text === undefined ? undefined : parseCount(text, name);
}

/** Reads a number above 0, which may have a fraction. */
export function positiveNumber(text: string, complain: (say: Catalogue, given: string) => string): number {
  const plain = text.replace(/(?<=\d)(_|,(?=\d{3}\b))/g, '');
  if (/^(\d+\.?\d*|\.\d+)$/.test(plain) && Number(plain) > 0) return Number(plain);
  throw new UsageError((say) => complain(say, excerpt(text)));
}

/** Refuses `first` together with any of `others`. */
export function refuseTogether(values: Readonly<Record<string, unknown>>, first: string, ...others: string[]): void {
  const second = others.find((name) => values[name] !== undefined);
  if (values[first] !== undefined && second) throw new UsageError((say) => say.errors.together(first, second));
}
