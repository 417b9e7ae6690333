// Answers what a program asks for beside the size: the pegs' names, a menu's choice, or Enter.

import type { Role } from '../judgement.js';
import { type Edit, edited, insert, replace } from '../source/edit.js';
import { type Call, isInParameters, isScript, type Outline, solvingCalls } from '../source/outline.js';
import { isSizeName, roleOfVariable, sizeNamesOf } from '../source/roles.js';
import { around, childOf, contains, lastName, namesIn, statementOf, type Syntax } from '../source/syntax.js';
import { asArgument, onStandardInput, pegDealer, type Pegs, placeOf, type Setup } from './setup.js';

/** A place where the program reads a line. */
interface Question {
  readonly node: Syntax;
  /** What each value on the line is for; none for a pause. */
  readonly wanted: readonly (Role | null)[];
  readonly isNumeric: boolean;
}

interface Dialogue {
  /** The ways to give the size to a program that reads it, likeliest first; none if it reads no size. */
  readonly setups: readonly Setup[];
  /** Whether it surely reads the size from standard input, and nothing else. */
  readonly isPlain: boolean;
  /** Standard input, for a program whose size is set in another way. */
  readonly input: (disks: number) => string;
}

const readers =
  /^((raw_)?input|prompt|question\w*|read(lines?|FileSync)?|scanf(_s)?|f?gets|getline|getchar|next(Int|Long|Line))$/i;
const toNumber = /\b(int|eval|parseInt|Number|nextInt|atoi|cin)\b|%l*d/;

export function dialogueOf(outline: Outline, pegs: Pegs): Dialogue {
  const { files, reached, language } = outline;
  const asked = questionsOf(outline);
  // The size may reach its place by a way that is not followed here.
  const guessed =
    !asked.some(({ wanted }) => wanted.includes('size')) &&
    asked.find(({ wanted, isNumeric }) => isNumeric && wanted[0] === null);
  const questions = asked.map((each) => (each === guessed ? { ...each, wanted: each.wanted.with(0, 'size') } : each));
  const wanted = questions.flatMap((question) => question.wanted);

  const linesFor = (size: string): string[] => {
    const nextPeg = pegDealer(pegs);
    const answerTo = (role: Role | null, { isNumeric }: Question): string => {
      // A menu's first choice, one test case, one second.
      if (role === null) return '1';
      if (role === 'size') return size;
      const peg = nextPeg(role);
      return isNumeric ? String(peg + 1) : pegs.names[peg];
    };
    // In a compiled program, what looks like a pause after a number only takes the end of that line.
    const takesLine = (question: Question, at: number): boolean =>
      question.wanted.length > 0 || isScript(language) || !questions[at - 1]?.isNumeric;
    return questions
      .filter(takesLine)
      .map((question) => question.wanted.map((role) => answerTo(role, question)).join(' '));
  };
  // A program may pause after every move.
  const pauses = questions.some((question) => question.wanted.length === 0);
  const input = (disks: number): string =>
    `${linesFor(String(disks)).join('\n')}\n${'\n'.repeat(pauses ? Math.min(2 * 3 ** disks, 2 ** 21) : 0)}`;

  // A program's own constant may be called `stdin` too.
  const constants = outline.bindings.filter(({ value }) => /^["'`]/.test(value.text)).map(({ name }) => name);
  const uses = (pattern: RegExp): boolean =>
    [...reached].some((node) => pattern.test(node.text) && !isInParameters(node) && !constants.includes(node.text));
  const takesArgument = uses(/^(argv|argparse|args\[0\])$/);
  const readsStream = questions.length === 0 && uses(/^(stdin|fileinput)$/);
  if (!wanted.includes('size') && !takesArgument && !readsStream) return { setups: [], input, isPlain: false };

  const loop = questions.flatMap(({ node }) => repeating(node, outline)).at(0);
  const once = loop ? edited(files, runOnce(loop, outline)) : files;
  const asksForPegs = wanted.includes('from');
  const answered: Setup = {
    at: (disks) => ({ files: once, input: input(disks), args: [] }),
    changes: [
      ...(wanted.length > 1 || questions[0]?.wanted.length === 0
        ? [{ kind: 'input', lines: linesFor('n') } as const]
        : []),
      ...(loop ? [{ kind: 'once', ...placeOf(loop, outline) } as const] : []),
    ],
    isEvident: true,
    doubt: wanted.includes(null) || (wanted.includes('via') && !asksForPegs) ? 'input' : undefined,
    ordersPegs: asksForPegs,
  };
  // With the size alone, a compiled program would go on with whatever its other variables happen to hold.
  const byInput = [onStandardInput(files), answered];
  if (asksForPegs || wanted[0] === null || pauses) byInput.reverse();
  const byArgument = takesArgument ? [asArgument(files)] : [];
  const setups = wanted.includes('size') || readsStream ? [...byInput, ...byArgument] : byArgument;
  // A recursion that the only number read does not reach may have its size from elsewhere.
  const isOnlySize = wanted.length === 1 && !takesArgument && !(guessed && outline.recursive.length > 0);
  return { setups, input, isPlain: isOnlySize || readsStream };
}

function questionsOf(outline: Outline): Question[] {
  const sizeNames = sizeNamesOf(outline);
  const roleOf = (name: string): Role | null =>
    roleOfVariable(name, outline.calls, outline) ?? (sizeNames.has(name) || isSizeName(name) ? 'size' : null);
  const calls = new Map(outline.calls.map((call) => [call.node, call]));
  return [...outline.reached].flatMap((node) => {
    const names = namesRead(node, calls.get(node), outline);
    if (!names) return [];
    const { text } = statementOf(node);
    const isNumeric = toNumber.test(text) && !/%[cs]/.test(text) && !names.some((name) => holdsText(name, outline));
    const askers = askersOf(node, outline);
    if (askers.length < 2) return { node, wanted: names.map(roleOf), isNumeric };
    return askers.map((asker) => ({ node: asker, wanted: namesGiven(asker, outline).map(roleOf), isNumeric }));
  });
}

/** Where the function that holds a question is called for its result. Each such call asks the question anew. */
function askersOf(question: Syntax, { calls, reached }: Outline): Syntax[] {
  const asks = ({ node, callee }: Call): boolean =>
    callee !== undefined && contains(callee.node, question) && !contains(callee.node, node);
  return calls
    .filter((call) => asks(call) && reached.has(call.node) && call.node.parent?.type !== 'ExpressionStatement')
    .map(({ node }) => node);
}

/** Whether a variable of C or C++ is declared as a character or a string. */
function holdsText(name: string, { reached }: Outline): boolean {
  const declarations = [...reached].filter(({ type }) => type === 'Declaration');
  return declarations.some((node) => /char|string/.test(node.children[0].text) && namesIn(node).includes(name));
}

/** The variables that a node reads input into, with an empty name for a value used at once. Undefined if it reads none. */
function namesRead(node: Syntax, call: Call | undefined, outline: Outline): string[] | undefined {
  if (node.kind === 'name' && node.text === 'cin') {
    const chain = around(node).findLast((outer) => /^(std::)?cin\s*>>[^;&|]*$/.test(outer.text));
    return chain?.text.split('>>').slice(1).map(lastName);
  }
  if (!call || call.callee) return undefined;
  if (!readers.test(call.name) && !(outline.language === 'java' && call.name === 'next')) return undefined;
  const names = call.args.map(({ value }) => lastName(value.text));
  if (call.name.startsWith('scanf')) return names.slice(1);
  if (/gets|getline/.test(call.name)) return names.filter((name) => !/^(cin|stdin|)$/.test(name)).slice(0, 1);
  const hasCallback = call.args.some(({ value }) => value.kind === 'function');
  if (node.parent?.type === 'ExpressionStatement' && !hasCallback) return [];
  return namesGiven(node, outline);
}

/** The variables that get the value of a call, or an empty name if none does. */
function namesGiven(call: Syntax, { bindings }: Outline): string[] {
  const bound = bindings.filter(({ value }) => value.kind !== 'function' && contains(value, call));
  return bound.length > 0 ? bound.map(({ name }) => name) : [''];
}

/** The loop that asks a question, solves the puzzle, and asks again. */
function repeating(question: Syntax, outline: Outline): Syntax[] {
  return around(question).filter((node) => {
    const body = node.kind === 'loop' && childOf(node, 'block');
    // `while (scanf(…))` never sees the end of the input. Python's loop is made to run once by replacing its head.
    const asks = body && contains(outline.language === 'py' ? body : node, question);
    return asks && solvingCalls(outline).some((call) => contains(body, call.node));
  });
}

function runOnce(loop: Syntax, { language }: Outline): Edit[] {
  const body = childOf(loop, 'block') as Syntax;
  if (language !== 'py') return [insert(loop.file, body.to - 1, ';if (1 > 0) break;')];
  return loop.type === 'WhileStatement' ? [replace({ ...loop, to: body.from }, 'for _ in [0]')] : [];
}
