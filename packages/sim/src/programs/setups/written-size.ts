// Finds the places where a program's size may be written, and sets it there.

import { type Edit, edited, insert, replace } from '../source/edit.js';
import {
  type Call,
  isInParameters,
  isInRecursion,
  isOutermost,
  isScript,
  type Outline,
  solvingCalls,
} from '../source/outline.js';
import { sizeNamesOf, takes } from '../source/roles.js';
import { around, contains, namesIn, numberOf, split, statementOf, type Syntax, within } from '../source/syntax.js';
import { placeOf, type Setup, sizeCode } from './setup.js';

/** A place that may hold the size. */
interface Place {
  readonly node: Syntax;
  /** The size that it holds; undefined where a loop goes through several. */
  readonly written: number | undefined;
  /** Whether its value reaches the size of the recursion. */
  readonly isEvident: boolean;
  readonly set: (disks: number, code: string) => Edit[];
}

/** Each costs two runs, and may cost a build. */
const mostPlaces = 6;

/** A program with a larger size written in may take too long to run as it is. */
const mostQuickDisks = 10;

/** One for each place, likeliest first. */
export function writtenSizeSetups(outline: Outline, input: (disks: number) => string): Setup[] {
  const sizeNames = sizeNamesOf(outline);
  const towers = towersOf(outline);
  const places = [...loopsOverSizes(outline, sizeNames), ...valuesOf(outline, sizeNames, towers)];
  const rank = ({ node, written, isEvident }: Place): number =>
    4 * Number(isEvident) + 2 * Number(written !== 0) + Number(isOutermost(node, outline));
  const secondTrial = secondTrialOf(outline);
  const stop = secondTrial ? [stopAt(secondTrial, outline)] : [];
  const isRun = ({ node }: Place): boolean =>
    !secondTrial?.parent || !contains(secondTrial.parent, node) || node.from < secondTrial.from;
  const isQuick = places.every(({ isEvident, written = Infinity }) => !isEvident || written <= mostQuickDisks);

  function setupOf(place: Place, codeOf: (disks: number) => string): Setup {
    const { written, isEvident } = place;
    // A starting list has to keep up with the number, as has the same size where it is written again.
    const twins = [...towers, ...places].filter(
      (other) => other.isEvident && other.written === written && (written ?? 0) > 1 && isRun(other),
    );
    const set = [...new Map([place, ...twins].map((each) => [each.node, each])).values()];
    const isRepeated = [...outline.reached].some(
      (other) => (numberOf(other) ?? lengthOf(other)) === written && !set.some(({ node }) => contains(node, other)),
    );
    return {
      at: (disks) => {
        const edits = set.flatMap((each) => each.set(disks, codeOf(disks)));
        return { files: edited(outline.files, [...stop, ...edits]), input: input(disks), args: [] };
      },
      changes: [
        ...set.map(({ node }) => ({ kind: 'size', ...placeOf(node, outline), written: written ?? null }) as const),
        ...(secondTrial ? [{ kind: 'stopped', ...placeOf(secondTrial, outline) } as const] : []),
      ],
      isEvident,
      whole:
        secondTrial && isQuick && isEvident
          ? { files: outline.files, input: input(written ?? 1), args: [] }
          : undefined,
      doubt: !isEvident || (written !== undefined && isRepeated) ? 'size' : undefined,
    };
  }

  return places
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, mostPlaces)
    .map((place) => {
      const constant = setupOf(place, String);
      const isConstant =
        place.node.type === 'PreprocArg' ||
        (outline.language !== 'java' && !around(place.node).some(({ kind }) => kind === 'function'));
      return isScript(outline.language) || isConstant
        ? constant
        : { ...setupOf(place, (disks) => sizeCode(outline, disks)), constant };
    });
}

/** Whether a program that reads its size also calls the same function with a written one, as an example. */
export function showsExample(outline: Outline): boolean {
  const [trials, sizeNames] = [trialsOf(outline), sizeNamesOf(outline)];
  const examples = trials.filter(({ args }) =>
    args.some(({ name, value }) => sizeNames.has(name) && (numberOf(value) ?? 0) > 1),
  );
  return trials.some((trial) => !examples.includes(trial) && examples.some(({ callee }) => callee === trial.callee));
}

/** The numbers and starting lists that are given to a name, outside the recursion. */
function valuesOf(outline: Outline, sizeNames: ReadonlySet<string>, towers: readonly Place[]): Place[] {
  return outline.bindings
    .filter(({ value }) => outline.reached.has(value) && !isInRecursion(value, outline))
    .sort((a, b) => Number(isInParameters(a.value)) - Number(isInParameters(b.value)) || a.value.from - b.value.from)
    .flatMap(({ name, value }): Place | Place[] => {
      const isEvident = sizeNames.has(name);
      // C++ may write `int n(3)` and `Game game{3}`.
      const isBracketed = value.parent?.type === 'InitDeclarator' && value.children.length === 3;
      const node = isBracketed ? value.children[1] : value;
      const written = numberOf(node) ?? (isEvident ? quotedNumberOf(node) : undefined);
      if (written !== undefined) return isEvident || written > 1 ? { ...numberPlace(node, written), isEvident } : [];
      const tower = towers.find((each) => value.kind !== 'function' && contains(value, each.node));
      if (tower) return { ...tower, isEvident };
      return isEvident && lengthOf(value) ? listPlace(value) : [];
    });
}

/** A judge's input that was typed into the program. */
function quotedNumberOf({ text }: Syntax): number | undefined {
  return /^["'`]+\s*\d+(\s|\\n)*["'`]+$/.test(text) ? Number(/\d+/.exec(text)) : undefined;
}

function numberPlace(node: Syntax, written: number): Place {
  return { node, written, isEvident: true, set: (_, code) => [replace(node, node.text.replace(/\d+/, code))] };
}

/** The new list counts in the same direction as the old, and from the same number. */
function listPlace(node: Syntax): Place {
  const numbers = numbersIn(node);
  const least = numbers.includes(0) ? 0 : 1;
  const set = (disks: number): Edit[] => {
    const rising = Array.from({ length: disks }, (_, at) => least + at);
    const items = numbers[0] < numbers[1] ? rising : rising.reverse();
    return [replace(node, `${node.text.at(0)}${items.join(', ')}${node.text.at(-1)}`)];
  };
  return { node, written: lengthOf(node), isEvident: true, set };
}

const lengthOf = (node: Syntax): number | undefined => (node.kind === 'list' ? split(node.children).length : undefined);
const numbersIn = (list: Syntax): number[] => split(list.children).map(([item]) => numberOf(item) ?? NaN);

/** What can only be a tower of disks: `[3, 2, 1]` or `range(3, 0, -1)`; and `[1, 2, 3]` if items are taken off lists. */
function towersOf({ reached, calls }: Outline): Place[] {
  const steps = calls.some(({ name }) => takes.includes(name)) ? [-1, 1] : [-1];
  return [...reached].flatMap((node) => {
    if (/^range\(\s*\d+,\s*0,\s*-1\s*\)$/.test(node.text) && node.kind === 'call') {
      const [first] = within(node, 'number');
      return numberPlace(first, Number(first.text));
    }
    const numbers = node.kind === 'list' ? numbersIn(node) : [];
    const counts = (step: number): boolean => numbers.every((number, at) => number === numbers[0] + at * step);
    return numbers.length > 1 && Math.min(...numbers) <= 1 && steps.some(counts) ? listPlace(node) : [];
  });
}

/** Loops that solve the puzzle at one size after another. They are made to go round once, at the size that is set. */
function loopsOverSizes(outline: Outline, sizeNames: ReadonlySet<string>): Place[] {
  return solvingCalls(outline).flatMap(({ node: call, args }) => {
    const node = around(call).find(({ kind, type }) => kind === 'loop' && type.includes('For'));
    const header = node && { ...node, to: node.children[node.children.length - 1].from };
    const size = args.find(({ name, value }) => sizeNames.has(name) && value.kind === 'name')?.value.text;
    const counter = node && namesIn(node).at(0);
    if (!header || !size || size !== counter) return [];
    const once = (code: string): string => {
      if (outline.language === 'py') return `for ${size} in [${code}]`;
      const type = /^for\s*\(\s*\w+\s*=/.test(node.text) ? '' : outline.language === 'js' ? 'let' : 'int';
      return `for (${type} ${size} = ${code}; ${size} == ${code}; ${size}++)`;
    };
    return {
      node,
      written: undefined,
      isEvident: true,
      set: (_: number, code: string) => [replace(header, once(code))],
    };
  });
}

/** The calls that each start a whole solution. One with a size such as `n - 1` is only a part of one. */
function trialsOf(outline: Outline): Call[] {
  return solvingCalls(outline).filter(({ args }) => !args.some(({ value }) => value.type === 'BinaryExpression'));
}

/** The statement that starts the same function again. */
function secondTrialOf(outline: Outline): Syntax | undefined {
  const trials = trialsOf(outline);
  const statements = trials.map(({ node }) => statementOf(node));
  const repeats = (statement: Syntax, at: number): boolean =>
    statements.some(
      (earlier, place) =>
        earlier.parent === statement.parent &&
        earlier.from < statement.from &&
        trials[place].callee === trials[at].callee,
    );
  return statements.find(repeats);
}

function stopAt(statement: Syntax, { language }: Outline): Edit {
  if (language === 'py') return replace(statement, 'raise SystemExit');
  const exit = { js: ';process.exit(0);', c: 'exit(0);', cpp: 'exit(0);', java: 'System.exit(0);' }[language];
  return insert(statement.file, statement.from, exit);
}
