import { badValue } from '../puzzle/errors.js';
import { checkOptions } from '../puzzle/options.js';
import { defaultPegNames, findPeg, type PegLike, pegName, resolvePeg } from '../puzzle/pegs.js';
import { readStacks } from '../puzzle/position.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { resolvePuzzle } from '../puzzle/resolve.js';
import type { Ban, Cost } from '../puzzle/rules.js';
import { positionClaim, dimensionsOfPuzzle } from '../puzzle/dimensions.js';
import type { VariantName } from '../puzzle/variants.js';
import { parseSmallCount } from './numbers.js';
import { parsePegNames } from './peg-names.js';
import { formatPosition } from './position.js';

/** The options that spell a puzzle. */
export const puzzleOptionNames = [
  'disks',
  'variant',
  'pegs',
  'from',
  'to',
  'start',
  'goal',
  'copies',
  'keep-order',
  'forbid',
  'cost',
  'peg-names',
] as const;

/** A puzzle as it is spelt on a command line or in a URL. */
export type PuzzleOptions = Partial<Record<(typeof puzzleOptionNames)[number], string>>;

/** A puzzle with the names of its pegs. */
export interface NamedPuzzle {
  /** Only the fields that were given. */
  readonly puzzle: Puzzle<number>;
  /** One name for each peg. */
  readonly pegNames: readonly string[];
}

/** Reads and checks a puzzle's options. A `position` to be asked about implies its dimensions, as a start does. */
export function parsePuzzleOptions(options: PuzzleOptions & { position?: string }): NamedPuzzle {
  checkOptions('parsePuzzleOptions', options, [...puzzleOptionNames, 'position']);
  const read = <Value>(name: keyof PuzzleOptions, parse: (text: string, field: string) => Value): Value | undefined =>
    options[name] === undefined ? undefined : parse(options[name], name);
  const count = (least: number) => (text: string, field: string) => parseSmallCount(text, field, least);

  const ownNames = read('peg-names', parsePegNames);
  const base: Puzzle<number> = {
    disks: read('disks', count(0)),
    variant: read('variant', (text) => text.trim().toLowerCase() as VariantName),
    pegs: read('pegs', count(3)),
    copies: read('copies', count(1)),
    start: read('start', readStacks),
    goal: read('goal', readStacks),
  };
  const position = options.position === undefined ? undefined : readStacks(options.position, 'position');
  // The pegs must be counted before their names can be looked up.
  const dimensions = dimensionsOfPuzzle(
    base,
    ['pegNames', { pegs: ownNames?.length }],
    positionClaim('position', position),
  );
  const pegNames = ownNames ?? defaultPegNames(dimensions.pegs);
  const puzzle = withoutUndefined<Puzzle<number>>({
    ...base,
    ...(ownNames && dimensions.pegs !== 3 && { pegs: dimensions.pegs }),
    ...(position && dimensions),
    from: read('from', (text, field) => resolvePeg(text, pegNames, field)),
    to: read('to', (text, field) => resolvePeg(text, pegNames, field)),
    keepOrder: read('keep-order', parseFlag),
    forbid: read('forbid', (text) => entries(text).flatMap((entry) => parseMoves(entry, pegNames, 'forbid'))),
    costs: read('cost', (text) => entries(text).flatMap((entry) => parseCosts(entry, pegNames))),
  });
  resolvePuzzle(puzzle);
  return { puzzle, pegNames };
}

/** Spells a puzzle as options, which {@link parsePuzzleOptions} reads back. */
export function formatPuzzleOptions(puzzle: Puzzle, pegNames?: readonly string[]): PuzzleOptions {
  const name = (peg: PegLike | undefined): string | undefined =>
    typeof peg === 'number' ? pegName(peg, pegNames) : peg;
  const position = (field: 'start' | 'goal'): string | undefined =>
    puzzle[field] === undefined ? undefined : formatPosition(puzzle[field]);
  const moves = (list: readonly (readonly PegLike[])[] = []): string | undefined => {
    const all = new Set(list.map(String));
    const spelt = list.flatMap(([from, to, ...cost]) => {
      const bothWays = all.has(String([to, from, ...cost]));
      return bothWays && from > to ? [] : [[`${name(from)}${bothWays ? '-' : ':'}${name(to)}`, ...cost].join('=')];
    });
    return spelt.join(',') || undefined;
  };
  return withoutUndefined({
    disks: puzzle.disks?.toString(),
    variant: puzzle.variant,
    pegs: puzzle.pegs?.toString(),
    from: name(puzzle.from),
    to: name(puzzle.to),
    start: position('start'),
    goal: position('goal'),
    copies: puzzle.copies?.toString(),
    'keep-order': puzzle.keepOrder ? 'true' : undefined,
    forbid: moves(puzzle.forbid),
    cost: moves(puzzle.costs),
    'peg-names': pegNames?.some((own, peg) => own !== pegName(peg)) ? pegNames.join(',') : undefined,
  });
}

function withoutUndefined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;
}

function parseFlag(text: string): boolean {
  if (!/^(|true|1|false|0)$/i.test(text)) throw badValue('keepOrder', text, 'flag');
  return !/^(false|0)$/i.test(text);
}

function entries(text: string): string[] {
  return text.normalize('NFKC').split(/[,、]/);
}

/** `A-B` is both ways, and `C:A` one way. */
function parseMoves(entry: string, names: readonly string[], field: 'forbid' | 'costs'): Ban[] {
  // A peg's own name may hold a dash, so every dash is tried.
  const cuts = [...entry.matchAll(/[-:]/g)].map(({ index }) => [
    entry.slice(0, index),
    entry[index],
    entry.slice(index + 1),
  ]);
  const cut = cuts.find(([left, , right]) => findPeg(left, names) >= 0 && findPeg(right, names) >= 0) ?? cuts[0];
  if (!cut?.every((piece) => /^[^>]/.test(piece.trim())))
    throw badValue(field, entry, field === 'forbid' ? 'moves' : 'costs');
  const [from, to] = [resolvePeg(cut[0], names, field), resolvePeg(cut[2], names, field)];
  return cut[1] === '-'
    ? [
        [from, to],
        [to, from],
      ]
    : [[from, to]];
}

function parseCosts(entry: string, names: readonly string[]): Cost[] {
  const equals = entry.lastIndexOf('=');
  if (equals < 0) throw badValue('costs', entry, 'costs');
  const cost = parseSmallCount(entry.slice(equals + 1), 'costs');
  return parseMoves(entry.slice(0, equals), names, 'costs').map(([from, to]) => [from, to, cost]);
}
