// A row's fields, whether it came as JSON or as a line of a table.

import type { Puzzle } from '@hanoi/core';
import { puzzleOptionNames, type PuzzleOptions } from '@hanoi/core/notation';

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined if the text is not JSON. A whole number too long for a double keeps its digits, as a string. */
export function parseJson(text: string): unknown {
  const quoteIfLong = (token: string): string =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
  try {
    const value: unknown = JSON.parse(text);
    return hasLongNumber(value) ? JSON.parse(text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[-+.\deE]+/g, quoteIfLong)) : value;
  } catch {
    return undefined;
  }
}

/** Stops past the depth at which a row is refused, so that nesting cannot overflow the stack. */
function hasLongNumber(value: unknown, depth = 128): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return (
    typeof value === 'object' &&
    value !== null &&
    Object.values(value).some((item) => depth > 0 && hasLongNumber(item, depth - 1))
  );
}

/** Names that differ only in case, width or the space around them are the same. */
export function isSameName(a: string, b: string): boolean {
  return fold(a) === fold(b);
}

const fold = (name: string): string => name.normalize('NFKC').trim().toLowerCase();

const optionByKey = new Map(puzzleOptionNames.map((name) => [name.replace('-', ''), name]));

/** The fields that are named like the puzzle's options and are not empty, spelt as on the command line. */
export function puzzleOptionsIn(row: Fields): PuzzleOptions {
  const options: PuzzleOptions = {};
  for (const [key, value] of Object.entries(row)) {
    const name = optionByKey.get(fold(key).replace(/[-_ ]/, ''));
    if (name === undefined || value === null || value === '' || (name === 'forbid' && isListOfLists(value))) continue;
    const words = [value].flat();
    const text = words.every((word) => typeof word === 'string') ? words.join() : JSON.stringify(value);
    // Data frames write whole numbers as 3.0 in a column that has an empty cell.
    options[name] = text.replace(/^(\d+)\.0+$/, '$1');
  }
  return options;
}

/** The bans and costs that a row lists as the library does. */
export function listedRulesIn(row: Fields): Pick<Puzzle, 'forbid' | 'costs'> {
  return Object.fromEntries(
    ['forbid', 'costs'].map((name) => [name, fieldAt(row, name)]).filter(([, value]) => isListOfLists(value)),
  );
}

function isListOfLists(value: unknown): boolean {
  return Array.isArray(value) && value.every(Array.isArray);
}

/** The value at a path such as `choices.0.text`. A key that itself has dots is found too. */
export function fieldAt(row: unknown, path: string): unknown {
  const own = ownField(row, path);
  return own === undefined && path.includes('.') ? path.split('.').reduce(ownField, row) : own;
}

function ownField(value: unknown, name: string): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  if (Object.hasOwn(value, name)) return (value as Fields)[name];
  const folded = fold(name);
  const key = Object.keys(value).find((each) => fold(each) === folded);
  return key === undefined ? undefined : (value as Fields)[key];
}

/** Whether brackets nest deeper in a value than `most`. */
export function nestsPast(value: unknown, most: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return most === 0 || Object.values(value).some((item) => nestsPast(item, most - 1));
}
