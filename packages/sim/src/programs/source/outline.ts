// What a program defines, calls and assigns. Names are matched with no regard to scope, which is right for nearly
// every small program; what is concluded from them is then tried by running it.

import type { ProgramLanguage, SourceFile } from '../program.js';
import { around, childOf, contains, lastName, split, statementOf, type Syntax, syntaxOf, within } from './syntax.js';

export interface Parameter {
  readonly name: string;
  /** With its type, and without its default. */
  readonly declared: string;
  readonly byDefault: Syntax | undefined;
}

/** A function or a method. A constructor has the name of its class. */
export interface Definition {
  readonly name: string;
  readonly node: Syntax;
  readonly owner: Syntax | undefined;
  readonly parameters: readonly Parameter[];
}

/** A value that is given to a name: by an assignment, as an argument, or as a default. */
export interface Binding {
  readonly name: string;
  readonly value: Syntax;
}

export interface Call {
  readonly name: string;
  readonly node: Syntax;
  /** Undefined unless it is one of the program's own functions. */
  readonly callee: Definition | undefined;
  /** Each has the name of its parameter, where that is known. */
  readonly args: readonly Binding[];
}

export interface Outline {
  readonly language: ProgramLanguage;
  readonly files: readonly SourceFile[];
  readonly definitions: readonly Definition[];
  readonly calls: readonly Call[];
  readonly bindings: readonly Binding[];
  /** The code that can run, about in the order in which it first does. */
  readonly reached: ReadonlySet<Syntax>;
  /** The functions that call themselves, directly or through others. A menu that does so takes nothing, and is none. */
  readonly recursive: readonly Definition[];
  /** False if it is to be compiled, and has no `main`. */
  readonly hasStart: boolean;
}

export const isScript = (language: ProgramLanguage | null): boolean => language === 'py' || language === 'js';

export const isMain = ({ name }: Definition): boolean => name === 'main' || name === '_tmain';

export async function outlineOf(language: ProgramLanguage, files: readonly SourceFile[]): Promise<Outline> {
  const roots = await Promise.all(files.map((file) => syntaxOf(language, file)));
  const nodes = roots.flatMap((root) => within(root));
  const definitions = nodes.filter(({ kind }) => kind === 'function').flatMap(definitionOf);
  const calls = nodes.filter(({ kind }) => kind === 'call').flatMap((node) => callOf(node, definitions));
  const bindings = [
    ...nodes.filter(({ kind }) => kind === 'assignment').flatMap(assignmentsOf),
    ...calls.flatMap(({ callee, args }) => (callee ? args : [])),
    ...definitions
      .flatMap(({ parameters }) => parameters)
      .flatMap(({ name, byDefault }) => (byDefault ? { name, value: byDefault } : [])),
  ];
  const main = isScript(language) ? [] : definitions.filter(isMain);
  const reached = reachedFrom([...roots, ...main.map(({ node }) => node)], definitions);
  const recursive = definitions.filter(
    (each) => each.parameters.length > 0 && !isMain(each) && calleesOf(each, calls).has(each),
  );
  const hasStart = isScript(language) || main.length > 0;
  return { language, files, definitions, calls, bindings, reached, recursive, hasStart };
}

export function callsIn(node: Syntax, calls: readonly Call[]): Call[] {
  return calls.filter((call) => contains(node, call.node));
}

/** All that a function calls, directly or through others. */
export function calleesOf(caller: Definition, calls: readonly Call[], found = new Set<Definition>()): Set<Definition> {
  for (const { callee } of callsIn(caller.node, calls))
    if (callee && !found.has(callee)) calleesOf(callee, calls, found.add(callee));
  return found;
}

export const isInParameters = (node: Syntax): boolean => around(node).some(({ kind }) => kind === 'parameters');

/** A parameter's default serves the call from outside, so it is no part of the recursion. */
export function isInRecursion(node: Syntax, { recursive }: Outline): boolean {
  return recursive.some((definition) => contains(definition.node, node)) && !isInParameters(node);
}

/** Whether it stands in no function but `main`. */
export function isOutermost(node: Syntax, { definitions }: Outline): boolean {
  return definitions.every((definition) => isMain(definition) || !contains(definition.node, node));
}

/** The calls that start a solution: those that lead into the recursion or, with none, the outermost that pass a value. */
export function solvingCalls(outline: Outline): Call[] {
  const { calls, recursive, reached } = outline;
  return calls.filter(({ node, callee, args }) => {
    if (!callee || !reached.has(node) || isInRecursion(node, outline)) return false;
    if (recursive.length === 0)
      return isOutermost(node, outline) && args.length > 0 && within(callee.node, 'loop').length > 0;
    return [callee, ...calleesOf(callee, calls)].some((each) => recursive.includes(each));
  });
}

export const classNameOf = (owner: Syntax): string => childOf(owner, 'name')?.text ?? '';

function definitionOf(node: Syntax): Definition | [] {
  const [list] = within(node, 'parameters');
  if (!list) return [];
  const isValue = /Expression|Arrow/.test(node.type);
  const holder = around(node).find(({ type }) => type !== 'ParenthesizedExpression');
  const name = isValue
    ? holder?.kind === 'assignment' && assignmentsOf(holder).find(({ value }) => contains(value, node))?.name
    : lastName(node.file.text.slice(node.from, list.from));
  if (!name) return [];

  const owner = around(node).find(({ kind }) => kind === 'class');
  const parameters = split(list.children)
    .map(parameterOf)
    .filter(({ name, declared }) => !['self', 'cls', 'void', ''].includes(name) && !/^(\*|\.\.\.)/.test(declared));
  const isConstructor = owner && ['__init__', 'constructor'].includes(name);
  return { name: isConstructor ? classNameOf(owner) : name, node, owner, parameters };
}

function parameterOf(group: readonly Syntax[]): Parameter {
  const last = group[group.length - 1];
  const [declared, ...rest] = last.file.text.slice(group[0].from, last.to).split('=');
  // Python's type follows a colon, and C++ has two in its types.
  const name = lastName(declared.split(/(?<!:):(?!:)/)[0]);
  const value = group.length > 1 ? last : last.children.at(-1);
  return { name, declared, byDefault: rest.length > 0 ? value : undefined };
}

function callOf(node: Syntax, definitions: readonly Definition[]): Call | [] {
  const list = childOf(node, 'arguments');
  if (!list) return [];
  const name = lastName(node.file.text.slice(node.from, list.from));
  const groups = split(list.children);
  const named = definitions.filter((definition) => definition.name === name);
  // A method that calls its namesake on something else, as a stack's `pop` does, does not call itself.
  const isPassedOn = named.some((each) => contains(each.node, node)) && /^(this|self)\.[^(]*\./.test(node.text);
  const callee = isPassedOn ? undefined : (named.find((each) => each.parameters.length === groups.length) ?? named[0]);
  const args = groups.map((group, at) => ({
    name: group[1]?.text === '=' ? group[0].text : (callee?.parameters[at]?.name ?? ''),
    value: group[group.length - 1],
  }));
  return { name, node, callee, args };
}

function assignmentsOf({ type, children, file }: Syntax): Binding[] {
  const parts = children.filter((child) => child.type !== 'TypeDef');
  if (type === 'AssignStatement') {
    // Python's `a = b = 1` and `a, b = 1, 2`.
    const sides = split(parts, '=').map((side) => split(side).flat());
    const values = sides.pop() ?? [];
    return sides.flatMap((side) =>
      side.map(({ text }, at) => ({ name: lastName(text), value: values[at] ?? values[0] })),
    );
  }
  return split(parts).flatMap((group) => {
    const value = group[group.length - 1];
    const before = file.text.slice(group[0].from, value.from);
    const isUpdate = /[-+*/]=\s*$/.test(before);
    return before === '' || isUpdate || value.type.endsWith('Definition') ? [] : { name: lastName(before), value };
  });
}

/** A function is reached once it is named, as it may be passed as well as called. */
function reachedFrom(starts: readonly Syntax[], definitions: readonly Definition[]): Set<Syntax> {
  const reached = new Set<Syntax>();
  const bodies = new Set(definitions.map(({ node }) => node));
  function visit(node: Syntax): void {
    // An assertion is about one size, and prints nothing.
    if (reached.has(node) || (node.parent?.kind === 'block' && /^(console\.)?assert\b/.test(node.text))) return;
    reached.add(node);
    // A call's arguments are worked out before its function runs.
    const inOrder = node.kind === 'call' ? node.children.toReversed() : node.children;
    for (const child of inOrder) if (!bodies.has(child)) visit(child);
    if (node.kind === 'name' && isUse(node))
      for (const { name, node: body } of definitions) if (name === node.text) visit(body);
  }
  starts.forEach(visit);
  return reached;
}

/** To declare, import or export a function is no use of it. */
function isUse(name: Syntax): boolean {
  const { parent } = name;
  const isDeclared = parent?.kind === 'class' || parent?.type === 'FunctionDeclarator' || /Definition/.test(name.type);
  const isAssigned = parent?.kind === 'assignment' && parent.children[0] === name;
  return !isDeclared && !isAssigned && !/^(import|from|exports?|module\.exports)\b/.test(statementOf(name).text);
}
