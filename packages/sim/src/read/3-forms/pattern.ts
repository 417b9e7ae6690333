import type { Form, ResolvedPuzzle } from '@hanoi/core';
import type { Token, Tokens } from '../2-tokens/tokens.js';
import { isDenial, type Line } from './line.js';
import type { Slots } from './template.js';

/** A program prints one statement in a loop, so its lines are alike but for the columns that vary. */
export interface Pattern extends Slots {
  /** `pattern`, unless a known form stands in it. */
  readonly form: Form;
  readonly pegs: readonly string[];
  /** Whether only their order says which peg is the source. */
  readonly isOrderAssumed: boolean;
  readonly lines: readonly Line[];
}

interface Column {
  /** Its index among the tokens of a line. */
  readonly at: number;
  readonly token: Token;
  readonly values: readonly string[];
}

const longestStatement = 40;

/** Whether numbers count steps: they always rise, or mostly do and pass the number of the largest disk. */
export function rises(numbers: readonly number[], largest: number): boolean {
  const steps = numbers.slice(1).map((number, at) => number - numbers[at]);
  const mostly = steps.filter((by) => by === 1).length * 2 > steps.length && Math.max(...numbers) > largest;
  return mostly || (steps.length > 0 && steps.every((by) => by > 0));
}

/** The patterns of moves among these lines, the one with most lines first. */
export function inferPatterns(all: readonly Line[], puzzle: ResolvedPuzzle): Pattern[] {
  const lines = all.filter(({ tokens, phrases, moves, remarks }) => {
    const mayNamePegs = phrases.filter(({ kind }) => kind === 'peg' || kind === 'number' || kind === 'word').length > 1;
    return mayNamePegs && tokens.length <= longestStatement && !(moves.length > 0 && isDenial(remarks[0]));
  });
  // Pegs are first looked for among letters and numbers, and only then among words.
  for (const blanksWords of [false, true]) {
    const keys = lines.map(({ tokens }) => skeletonOf(withoutStop(tokens), blanksWords));
    const fewest = puzzle.disks * puzzle.copies === 1 && !blanksWords ? 1 : 3;
    const patterns = [...new Set(keys)].flatMap((key) => {
      const first = keys.indexOf(key);
      // An earlier line may have a prompt before the same statement.
      const rows = lines.filter((_, at) => (at < first ? keys[at].endsWith(key) : keys[at] === key));
      return (rows.length >= fewest && patternOf(rows, lines[first], puzzle)) || [];
    });
    // Of two with as many lines, one that names a disk is taken, and else the later: a call is printed before its move.
    const weight = ({ lines, fields }: Pattern): number =>
      3 * lines.length +
      Number(fields.includes('disk')) +
      Number(lines[0].tokens.some(({ kind }) => kind === 'diskWord'));
    if (patterns.length > 0) return patterns.reverse().sort((a, b) => weight(b) - weight(a));
  }
  return [];
}

/** A base case has a statement of its own, which often differs by its full stop. */
const withoutStop = (tokens: Tokens): Tokens => (tokens.at(-1)?.kind === 'stop' ? tokens.slice(0, -1) : tokens);

function skeletonOf(tokens: Tokens, blanksWords: boolean): string {
  let skeleton = '';
  for (const [at, { kind, text, start, value }] of tokens.entries()) {
    // A short word after a peg or a number may be its ending, which changes with it: A'dan, B'den; 1을, 2를.
    const before = tokens[at - (tokens[at - 1]?.kind === 'dash' ? 2 : 1)];
    const isAttached =
      before?.kind === 'name' ? start - before.end <= 1 : before?.kind === 'number' && start === before.end;
    const isEnding = kind === 'word' && text.length < 4 && isAttached;
    skeleton +=
      kind === 'number' ? ' 0' : value || isEnding || (blanksWords && /\p{L}/u.test(text)) ? ' A' : ` ${text}`;
  }
  return skeleton;
}

function patternOf(lines: readonly Line[], model: Line, puzzle: ResolvedPuzzle): Pattern | undefined {
  const { text, moves } = model;
  const allStop = lines.every((line) => withoutStop(line.tokens) !== line.tokens);
  const [tokens, ...rows] = [model, ...lines].map((line) => (allStop ? line.tokens : withoutStop(line.tokens)));
  const largest = puzzle.disks * puzzle.copies;
  const columns = tokens.map((token, at): Column => {
    const cells = rows.map((row) => row[row.length - tokens.length + at]);
    return { at, token, values: cells.map((cell) => (cell.kind === 'number' ? cell.value : cell.text)) };
  });
  // One or two lines cannot show what varies, so there every value may.
  const varying = columns.filter(({ token, values }) => (lines.length < 3 ? token.value : new Set(values).size > 1));
  const numbers = varying.filter(({ token }) => token.kind === 'number');
  const step = lines.length < 3 ? undefined : numbers.find(({ values }) => rises(values.map(Number), largest));
  const unplaced = numbers.filter((column) => column !== step);
  const pegs = namedPegs(columns, varying, text, puzzle.pegs) ?? numberedPegs(unplaced, puzzle.pegs);
  if (!pegs) return undefined;
  const rest = columns.filter((column) => column.token.kind === 'number' && !pegs.includes(column));
  const couldBeDisk = (column: Column): boolean =>
    unplaced.includes(column) && mostlyUpTo(column, largest) && !rises(column.values.map(Number).reverse(), largest);
  const disk = rest.find(({ at }) => tokens[at - 1]?.kind === 'diskWord') ?? rest.find(couldBeDisk);

  const [known] = moves;
  const isInKnown = (column?: Column): boolean =>
    !column || (known !== undefined && column.token.start >= known.start && column.token.end <= known.end);
  if ([...pegs, step, disk].every(isInKnown)) return undefined;
  // One or two lines are too few to overrule the pegs of a known form.
  if (lines.length < 3 && known?.from && !pegs.every(isInKnown)) return undefined;
  const between = tokens.slice(pegs[0].at, pegs[1].at).map(({ kind }) => kind);
  const isForward = between.includes('arrow') || between.includes('to');
  const isReversed = !isForward && (between.includes('back') || between.slice(-3).includes('from'));
  const [from, to] = isReversed ? pegs.toReversed() : pegs;
  const roles = new Map<Column | undefined, Slots['fields'][number]>(varying.map((column) => [column, 'any']));
  roles.set(step, 'step').set(disk, 'disk').set(from, 'from').set(to, 'to');
  const slots = columns.filter((column) => roles.has(column));
  const edges = [tokens[0].start, ...slots.flatMap(({ token }) => [token.start, token.end]), tokens.at(-1)?.end];
  return {
    texts: Array.from({ length: slots.length + 1 }, (_, at) => text.slice(edges[2 * at], edges[2 * at + 1])),
    fields: slots.map((column) => roles.get(column) ?? 'any'),
    form: pegs.every(isInKnown) ? known.form : 'pattern',
    pegs: [...new Set([...from.values, ...to.values])],
    isOrderAssumed: !isReversed && !isForward,
    lines,
  };
}

function namedPegs(all: Column[], varying: Column[], text: string, pegs: number): Column[] | undefined {
  const isName = ({ token }: Column): boolean => (token.kind === 'name' && token.text !== 'n') || token.kind === 'role';
  const names = varying.filter(isName);
  const capitals = all.filter(({ token }) => /^[A-Z]$/.test(text.slice(token.start, token.end)));
  const words = varying.filter(({ token }) => token.kind !== 'number');
  const sharesValue = words.length === 2 && words[0].values.some((value) => words[1].values.includes(value));
  // A faulty program may always name the same peg. In "de a a c" the middle letter is a word.
  const guesses = [names, names.length === 1 ? capitals : [], sharesValue ? words : []];
  if (all[0].values.length < 3) guesses.unshift(capitals, names.length > 2 ? [names[0], names[names.length - 1]] : []);
  return guesses.find((two) => two.length === 2 && new Set(two.flatMap(({ values }) => values)).size <= pegs + 1);
}

/** Of three numbers, the pegs are the two that are seldom equal, and the disk is the same every second move. */
function numberedPegs(columns: Column[], pegs: number): Column[] | undefined {
  const small = columns.filter((column) => mostlyUpTo(column, pegs));
  const rows = small[0]?.values.length;
  const alternates = ({ values }: Column): boolean =>
    small.length > 2 && rows > 2 && values.every((value, row) => (value === values[0]) === (row % 2 === 0));
  const misfit = (two: Column[]): number =>
    two[0].values.filter((value, row) => value === two[1].values[row]).length + (two.some(alternates) ? rows : 0);
  const neighbours = small.slice(1).map((column, at) => [small[at], column]);
  const pairs = [
    ...neighbours.reverse(),
    ...(small.length === 3 && alternates(small[1]) ? [[small[0], small[2]]] : []),
  ];
  return small.length > 3 && rows > 2 ? undefined : pairs.sort((a, b) => misfit(a) - misfit(b))[0];
}

function mostlyUpTo({ values }: Column, most: number): boolean {
  return values.filter((value) => Number(value) <= most).length * 3 >= values.length * 2;
}
