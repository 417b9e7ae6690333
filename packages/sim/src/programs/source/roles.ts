// What a function's parameters stand for, from their use and their names.

import type { Role } from '../judgement.js';
import { type Call, callsIn, type Definition, isInRecursion, type Outline, type Parameter } from './outline.js';
import { contains, lastName, namesIn, numberOf, within } from './syntax.js';

type PegRole = Exclude<Role, 'size'>;

/** Something that speaks for a parameter's role. */
type Sign = readonly [peg: string | undefined, role: Role | null | undefined];

const namesOfRoles: Record<Role, RegExp> = {
  size: /^(n|num\w*|\w*dis[ck]\w*|\w*height|size|levels?|layers?|\w*rings|plates|[层盘].*)$/,
  from: /^(fro?m|fr|source|src|start|beg|orig|org|init|起|源)/,
  via: /^(via|aux|help|spare|te?mp|mid|inter|buf|using|through|other|extra|by$|with|辅|中)/,
  to: /^(to$|tar|tgt|des|dst|end|goal|final|finish|目|终)/,
};

/** Names of what is carried along beside the size and the pegs. */
const carried = /^(moves?_?(list)?|steps?|res(ults?)?|ans(wer)?|out(put)?|log|path|arr|acc|count(er)?|depth|indent)$/i;

/** The methods that take an item off a list, and that put one on. */
export const takes = ['pop', 'popleft', 'shift', 'remove'];
export const puts = ['append', 'appendleft', 'push', 'push_back', 'unshift', 'insert', 'add'];

export const isSizeName = (name: string): boolean =>
  namesOfRoles.size.test(name.toLowerCase()) && !/(peg|rod|pole|tower|stack|move|step)s?$/i.test(name);

/** The peg that a name such as `source` or `toRod` speaks of. */
export function roleOfName(name: string): PegRole | undefined {
  const words = name.split(/_|(?<=\p{Ll})(?=\p{Lu})/u).map((word) => word.toLowerCase());
  const rolesOfWord = (word: string): PegRole[] =>
    (['from', 'via', 'to'] as const).filter((role) => namesOfRoles[role].test(word));
  return words.flatMap(rolesOfWord).at(0);
}

/** The names from which the seeds get their values, and the seeds themselves. */
function namesBehind(seeds: readonly string[], outline: Outline): Set<string> {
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
function receiverOf({ node, name }: Call): string {
  return lastName(node.children[0].text.replace(new RegExp(`${name}$`), ''));
}

/** Whether the function's pegs are lists of disks, and not names. */
export function takesLists({ parameters }: Definition, outline: Outline): boolean {
  // What is taken from, and what is passed whole as that. A stack of tasks only holds the pegs.
  const lists = new Set(outline.calls.filter(({ name }) => takes.includes(name)).map(receiverOf));
  for (const list of lists) for (const { name, value } of outline.bindings) if (name === list) lists.add(value.text);
  return parameters.length >= 3 && parameters.some(({ name }) => !isSizeName(name) && lists.has(name));
}

/** Whether a parameter is a list of moves or a counter, by its name or because the function only adds to it. */
export function isCarried({ name }: Parameter, definition: Definition, outline: Outline): boolean {
  const addsToIt = (call: Call): boolean => puts.includes(call.name) && receiverOf(call) === name;
  return (
    carried.test(name) || (callsIn(definition.node, outline.calls).some(addsToIt) && !takesLists(definition, outline))
  );
}

/** A role for each parameter: those that most signs agree with, since any one sign may be the bug. */
export function rolesOf(definition: Definition, outline: Outline, pegCount = Infinity): (Role | null)[] {
  const size = sizeOf(definition, outline);
  const others = definition.parameters.filter((each) => each !== size && !isCarried(each, definition, outline));
  const pegs = others.length < 2 ? [] : others.slice(0, pegCount).map(({ name }) => name);
  const signs = [...pegs.map((name): Sign => [name, roleOfName(name)]), ...usesOf(pegs, definition, outline)];

  // Among equals, the pegs are in the order from, via, to.
  const choices = pegs.flatMap((from) =>
    pegs
      .filter((to) => to !== from)
      .reverse()
      .map(
        (to) =>
          new Map<string | undefined, Role>(
            pegs.map((peg) => [peg, peg === from ? 'from' : peg === to ? 'to' : 'via']),
          ),
      ),
  );
  const support = (choice: (typeof choices)[number]): number =>
    signs.filter(([peg, role]) => role && choice.get(peg) === role).length;
  const best = choices.sort((a, b) => support(b) - support(a)).at(0);
  return definition.parameters.map((parameter) => (parameter === size ? 'size' : (best?.get(parameter.name) ?? null)));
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

function usesOf(pegs: readonly string[], definition: Definition, outline: Outline): Sign[] {
  const calls = callsIn(definition.node, outline.calls);
  const areLists = takesLists(definition, outline);
  // An exercise's own lists keep their order: its tower must end on the last.
  if (!outline.recursive.includes(definition))
    return areLists ? [] : pegs.map((peg) => [peg, roleOfVariable(peg, calls, outline)]);

  // The smaller disks leave from where the tower stands, and come back to where it goes.
  const selfCalls = calls.filter(({ callee }) => callee === definition);
  const keptBy = (call?: Call): string | undefined => {
    const kept = call?.args.filter(({ name, value }) => pegs.includes(name) && value.text === name) ?? [];
    return kept.length === 1 ? kept[0].name : undefined;
  };
  // A move is a statement that names two pegs. Lists are named in either order.
  const statements = within(definition.node).filter(
    (node) => node.parent?.kind === 'block' && !selfCalls.some((call) => contains(node, call.node)),
  );
  const named = statements.map((node) => [...new Set(namesIn(node).filter((name) => pegs.includes(name)))]);
  const moves = areLists ? [] : named.filter(({ length }) => length === 2);
  return [
    [keptBy(selfCalls.at(0)), 'from'],
    [keptBy(selfCalls.at(-1)), 'to'],
    [moves.at(0)?.[0], 'from'],
    [moves.at(-1)?.[1], 'to'],
  ];
}
