import { checkName, type HanoiError, isHanoiError } from '@hanoi/core';
import { codeLanguages } from '@hanoi/core/explain';
import {
  formatPuzzleOptions,
  type Language,
  type NamedPuzzle,
  parseCount,
  parsePuzzleOptions,
  puzzleOptionNames,
  type PuzzleOptions,
} from '@hanoi/core/notation';
import { languages } from '@hanoi/core/messages';
import { withoutDefaults } from '../puzzle/edits.js';
import { parseStep } from '../text/numbers.js';
import { strides, type ViewName, viewNames, type ViewSettings } from '../views/props.js';

/** All that a link holds. Links outlive releases, so a name or a default here may never change. */
export interface Address extends ViewSettings {
  readonly page: string;
  readonly named: NamedPuzzle;
  readonly step: bigint;
  /** The calls and returns, or rows of a table, since that step. */
  readonly beat: number;
  readonly view: ViewName;
  /** The name of a step or an exercise of the lesson, which checks it. */
  readonly lesson: string | null;
  /** Null follows the browser. */
  readonly lang: Language | null;
}

const defaultDisks = '4';
export const parameters = [...puzzleOptionNames, 'step', 'beat', 'view', 'by', 'code', 'lesson', 'lang', 'embed'];
/** What newsletters and social sites add to a link, to follow its readers. */
const tracking = /^(utm_|mc_|_ga|_gl$|_hs|spm|share_|ref$|igsh)|clid$/i;
/** Each option comes after those that it depends on, so it can be tried as soon as it is met. */
const sizesFirst = ['disks', 'variant', 'pegs', 'start', 'goal', 'copies', 'peg-names'];
const optionOrder = [...new Set([...sizesFirst, ...puzzleOptionNames])];

/** A link's page and parameters, as they are written. */
export function splitLink(hash: string): { path: string; given: URLSearchParams } {
  const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return { path, given: new URLSearchParams(query) };
}

/** Reads `#/watch?disks=3&step=5`. A part that is bad takes its default and adds a fault; the rest still counts. */
export function parseAddress(hash: string, pages: readonly string[]): { address: Address; faults: HanoiError[] } {
  const { path, given } = splitLink(hash);
  const faults: HanoiError[] = [];

  function read<Value>(text: string | null, parse: (text: string) => Value, fallback: Value): Value {
    try {
      return text === null ? fallback : parse(text);
    } catch (error) {
      if (!isHanoiError(error)) throw error;
      faults.push(error);
      return fallback;
    }
  }

  let [options, named] = [{}, readPuzzle({})];
  for (const name of optionOrder) {
    const add = (text: string): void => {
      named = readPuzzle({ ...options, [name]: text });
      options = { ...options, [name]: text };
    };
    read(given.get(name), add, undefined);
  }
  const address: Address = {
    page: read(path || null, (text) => oneOf(pages, 'page', text), 'watch'),
    named,
    // A query reads the + of 2^63+1 as a space.
    step: read(given.get('step'), (text) => parseStep(text.trim().replace(/(?<=\^\d+) (?=\d)/, '+')), 0n),
    beat: read(given.get('beat'), (text) => Number(parseCount(text, 'beat')), 0),
    view: read(given.get('view'), (text) => oneOf(viewNames, 'view', text), 'recursive'),
    by: read(given.get('by'), (text) => oneOf(strides, 'by', text), 'move'),
    code: read(given.get('code'), (text) => checkName(codeLanguages, 'code', text), 'py'),
    lesson: given.get('lesson'),
    lang: read(given.get('lang'), (text) => checkName(languages, 'lang', text), null),
  };
  const unknown = [...given.keys()].find((name) => !parameters.includes(name) && !tracking.test(name));
  read(unknown ?? null, (name) => oneOf(parameters, 'link', name), null);
  return { address, faults };
}

/** Writes an address with its defaults left out. */
export function formatAddress({ page, named, step, beat, view, by, code, lesson, lang }: Address): string {
  const options = formatPuzzleOptions(named.puzzle, named.pegNames);
  // The lesson has puzzles of its own. Its links hold one only to hand it on to the next page.
  const needsPuzzle = page !== 'learn' || formatQuery(options) !== `disks=${defaultDisks}`;
  const query = formatQuery({
    ...(needsPuzzle && options),
    ...(step > 0n && { step: String(step) }),
    ...(beat > 0 && { beat: String(beat) }),
    ...(view !== 'recursive' && { view }),
    ...(by !== 'move' && { by }),
    ...(code !== 'py' && { code }),
    ...(page === 'learn' && lesson && { lesson }),
    ...(lang && { lang }),
  });
  return `#/${page}${query && '?'}${query}`;
}

/** Leaves the punctuation of positions and rules readable. */
export function formatQuery(values: Readonly<Record<string, string>>): string {
  const encode = (text: string): string => encodeURIComponent(text).replace(/%2C|%2F|%3A|%3D/g, decodeURIComponent);
  return Object.entries(values)
    .map(([name, value]) => `${name}=${encode(value)}`)
    .join('&');
}

function readPuzzle(options: PuzzleOptions): NamedPuzzle {
  const hasDisks = 'disks' in options || 'start' in options || 'goal' in options;
  const { puzzle, pegNames } = parsePuzzleOptions(hasDisks ? options : { ...options, disks: defaultDisks });
  return { puzzle: withoutDefaults(puzzle), pegNames };
}

export function oneOf<Name extends string>(names: readonly Name[], field: string, text: string): Name {
  return checkName(Object.fromEntries(names.map((name) => [name, true])), field, text) as Name;
}
