// What a function's parameters stand for, from their use and their names.

import type { Role } from '../judgement.js';
import { type Call, callsIn, type Definition, isInRecursion, type Outline, type Parameter } from './outline.js';
import { contains, lastName, namesIn, numberOf, statementOf, type Syntax, within } from './syntax.js';

export type PegRole = Exclude<Role, 'size'>;

const namesOfRoles: Record<Role, RegExp> = {
  size: /^(n|num\w*|\w*dis[ck]\w*|\w*height|size|levels?|layers?|\w*rings|plates|[层盘].*)$/,
  from: /^(fro?m|fr|source|src|start|beg|orig|org|init|起|源)/,
  via: /^(via|aux|help|spare|te?mp|mid|inter|buf|using|through|other|extra|by$|with|辅|中)/,
  to: /^(to$|tar|tgt|des|dst|end|goal|final|finish|目|终)/,
};

/** Names of what is carried along beside the size and the pegs. */
const carried = /^(moves|steps?|res|ans|out|log|path|list|arr|acc|count|cnt|total|depth|indent)/i;

/** The methods that take an item off a list, and that put one on. */
export const takes = ['pop', 'popleft', 'shift', 'remove'];
export const puts = ['append', 'appendleft', 'push', 'push_back', 'unshift', 'insert', 'add'];

export const isSizeName = (name: string): boolean => namesOfRoles.size.test(name.toLowerCase());

/** The peg that a name such as `source` or `toRod` speaks of. */
export function roleOfName(name: string): PegRole | undefined {
  const words = name.split(/_|(?<=\p{Ll})(?=\p{Lu})/u).map((word) => word.toLowerCase());
  const rolesOfWord = (word: string): PegRole[] =>
    (['from', 'via', 'to'] as const).filter((role) => namesOfRoles[role].test(word));
  return words.flatMap(rolesOfWord).at(0);
}

/** The names from which the seeds get their values, and the seeds themselves. */
export function namesBehind(seeds: readonly string[], outline: Outline): Set<string> {
  const names = new Set(seeds);
  const bindings = outline.bindings.filter(({ value }) => value.kind !== 'function' && !isInRecursion(value, outline));
  for (const name of names)
    for (const binding of bindings)
      if (binding.name === name) namesIn(binding.value).forEach((each) => names.add(each));
  return names;
}

/** The names that lead to the size of a recursion; where there is none, those that sound like a size. */
export function sizeNamesOf(outline: Outline): Set<string> {
  const sizes = outline.recursive.flatMap((definition) => sizeOf(definition, outline)?.name ?? []);
  return namesBehind(sizes.length > 0 ? sizes : outline.bindings.map(({ name }) => name).filter(isSizeName), outline);
}

/** The name of what a method is called on. */
export function receiverOf({ node, name }: Call): string {
  return lastName(node.children[0].text.replace(new RegExp(`${name}$`), ''));
}

/** Whether the function's pegs are lists of disks, and not names. */
export function takesLists({ parameters }: Definition, outline: Outline): boolean {
  const taken = outline.calls.filter(({ name }) => takes.includes(name)).map(receiverOf);
  const lists = namesBehind(taken, outline);
  const handedOn = outline.bindings.filter(({ name }) => lists.has(name)).map(({ value }) => value.text);
  return (
    parameters.length >= 3 && parameters.some(({ name }) => !isSizeName(name) && [...lists, ...handedOn].includes(name))
  );
}

/** Whether the function only adds to this parameter, or names it like a list of moves or a counter. */
export function isCarried({ name, declared }: Parameter, { node }: Definition, outline: Outline): boolean {
  const isAddedTo = callsIn(node, outline.calls).some((call) => puts.includes(call.name) && receiverOf(call) === name);
  return (
    carried.test(name) ||
    /List<|Builder/.test(declared) ||
    (isAddedTo && !outline.calls.some((call) => takes.includes(call.name)))
  );
}

/** A role for each parameter. `pegs` is how many the puzzle has. */
export function rolesOf(definition: Definition, outline: Outline, pegs = Infinity): (Role | null)[] {
  const size = sizeOf(definition, outline);
  const others = definition.parameters.filter((each) => each !== size && !isCarried(each, definition, outline));
  const names = others.length < 2 ? [] : others.slice(0, pegs).map(({ name }) => name);
  const signs = [
    ...names.map((name) => ({ name, role: roleOfName(name), weight: 2 })),
    ...usesOf(names, definition, outline),
  ];
  const support = (name: string, role: PegRole): number =>
    signs.reduce((sum, sign) => sum + (sign.name === name && sign.role === role ? sign.weight : 0), 0);

  // Among equals, the pegs are in the order from, via, to.
  const choices = names.flatMap((from) => names.toReversed().flatMap((to) => (from === to ? [] : { from, to })));
  const roleIn = ({ from, to }: (typeof choices)[number], name: string): PegRole =>
    name === from ? 'from' : name === to ? 'to' : 'via';
  const total = (choice: (typeof choices)[number]): number =>
    names.reduce((sum, name) => sum + support(name, roleIn(choice, name)), 0);
  const [best] = choices.toSorted((a, b) => total(b) - total(a));
  return definition.parameters.map((parameter) =>
    parameter === size ? 'size' : names.includes(parameter.name) ? roleIn(best, parameter.name) : null,
  );
}

/** The role of the parameter to which a variable is passed from outside the recursion. */
export function roleOfVariable(name: string, calls: readonly Call[], outline: Outline): Role | null {
  for (const { callee, args, node } of calls) {
    const passed = args.find(({ value }) => value.text === name);
    if (!callee || !passed || isInRecursion(node, outline)) continue;
    const role = rolesOf(callee, outline)[callee.parameters.findIndex(({ name }) => name === passed.name)];
    if (role) return role;
  }
  return null;
}

/** The parameter that is counted down, compared with a number or named like a size; or else the first. */
function sizeOf(definition: Definition, outline: Outline): Parameter | undefined {
  const { parameters, node } = definition;
  const withNumbers = within(node).filter(
    ({ type, children }) => type === 'BinaryExpression' && children.some((child) => numberOf(child) !== undefined),
  );
  const evidence = ({ name }: Parameter): number => {
    const uses = withNumbers.filter(({ children }) => children.some(({ text }) => text === name));
    const isCountedDown = uses.some(
      ({ children, parent }) => parent?.kind === 'arguments' && children[0].text === name && children[1].text === '-',
    );
    const isCompared = uses.some(({ children }) => /[<=>]/.test(children[1].text));
    return 2 * Number(isCountedDown) + Number(isCompared) + 2 * Number(isSizeName(name));
  };
  const [likeliest] = parameters.toSorted((a, b) => evidence(b) - evidence(a));
  const areOnlyPegs =
    likeliest && evidence(likeliest) === 0 && parameters.length === 3 && takesLists(definition, outline);
  return areOnlyPegs ? undefined : likeliest;
}

/** What the use of the pegs says of them. Two uses outweigh the names, and one does not, as it may be the bug. */
function usesOf(
  pegs: readonly string[],
  definition: Definition,
  outline: Outline,
): { name?: string; role: Role | null; weight: number }[] {
  const calls = callsIn(definition.node, outline.calls);
  const selfCalls = calls.filter(({ callee }) => callee === definition);
  if (!outline.recursive.includes(definition)) {
    // Lists are the exercise's own, whose tower must end on the last.
    if (takesLists(definition, outline)) return [];
    return pegs.map((name) => ({ name, role: roleOfVariable(name, calls, outline), weight: 3 }));
  }

  // The smaller disks leave from where the tower stands, and come back to where it goes.
  const keptBy = (call?: Call): string | undefined => {
    const kept = call?.args.filter(({ name, value }) => pegs.includes(name) && value.text === name) ?? [];
    return kept.length === 1 ? kept[0].name : undefined;
  };
  const pegsIn = (node: Syntax): string[] => [...new Set(namesIn(node).filter((name) => pegs.includes(name)))];
  const statements = within(definition.node).filter(
    (node) => node === statementOf(node) && !selfCalls.some((call) => contains(node, call.node)),
  );
  const move = statements.map(pegsIn).findLast((named) => named.length === 2);
  const [from, to] = move && !takesLists(definition, outline) ? move : [];
  return [
    { name: keptBy(selfCalls.at(0)), role: 'from', weight: 3 },
    { name: keptBy(selfCalls.at(-1)), role: 'to', weight: 3 },
    { name: from, role: 'from', weight: 2 },
    { name: to, role: 'to', weight: 2 },
  ];
}
