import { excerpt, HanoiError } from './errors.js';

/** A peg's index from 0, or its name in any letter case: `'B'`. */
export type PegLike = number | string;

/** A peg's name: the given one, or else A, B, … Z, AA, … */
export function pegName(peg: number, names?: readonly string[]): string {
  const letter = String.fromCharCode(65 + (peg % 26));
  return names?.[peg] ?? (peg < 26 ? letter : pegName(Math.floor(peg / 26) - 1) + letter);
}

/** A, B, C, … for this many pegs. */
export function defaultPegNames(pegs: number): string[] {
  return Array.from({ length: pegs }, (_, peg) => pegName(peg));
}

/** The form in which names are compared: any letter case, full-width or not. */
export function foldName(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase();
}

/** The index of the peg with this name, in any letter case and width, or -1. */
export function findPeg(name: string, names: readonly string[]): number {
  const wanted = foldName(name);
  return names.findIndex((known) => foldName(known) === wanted);
}

/** The index of a peg among those named. `field` says where it was given, for the error. */
export function resolvePeg(given: unknown, names: readonly string[], field: string): number {
  const isName = typeof given === 'string';
  const peg = isName ? findPeg(given, names) : given;
  if (typeof peg === 'number' && Number.isInteger(peg) && peg >= 0 && peg < names.length) return peg;
  const facts = { field, name: excerpt(given), known: isName ? names : names.map((_, index) => String(index)) };
  throw new HanoiError('unknown-peg', facts, `${field}: no peg ${facts.name}; use ${facts.known.join(', ')}`);
}
