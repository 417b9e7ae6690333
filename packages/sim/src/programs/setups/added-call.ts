// Calls a function that nothing calls.

import type { Recursion, Role } from '../judgement.js';
import type { Program } from '../program.js';
import { append, type Edit, edited, insert, replace } from '../source/edit.js';
import {
  calleesOf,
  classNameOf,
  type Definition,
  isScript,
  type Outline,
  outlineOf,
  type Parameter,
} from '../source/outline.js';
import { isCarried, roleOfName, rolesOf, takesLists } from '../source/roles.js';
import { around, type Syntax, within } from '../source/syntax.js';
import { pegDealer, type Pegs, type Setup, sizeCode } from './setup.js';
import { pegCode, type Spelling, spellingsFor } from './spelling.js';

/** What online judges call. */
const entryNames = /^(solution|hanota)$/i;

/** The function of a program that calls itself, or else the one that is meant to; and what its parameters stand for. */
export async function recursionOf({ language, files }: Program): Promise<Recursion | null> {
  const outline = language && (await outlineOf(language, files));
  if (!outline) return null;
  const definition = mostParametersFirst(outline.recursive).at(0) ?? entriesOf(outline).at(0);
  if (!definition) return null;
  const roles = rolesOf(definition, outline);
  return {
    name: definition.name,
    parameters: definition.parameters.map(({ name }, at) => ({ name, role: roles[at] })),
  };
}

/** Some for each function that could be the one to call, likeliest first. */
export function addedCallSetups(outline: Outline, pegs: Pegs, input: (disks: number) => string): Setup[] {
  const { recursive, reached, files, language, hasStart } = outline;
  if ((hasStart && !isScript(language)) || recursive.some(({ node }) => reached.has(node))) return [];

  const entries = entriesOf(outline).filter(({ node }) => !reached.has(node));
  const named = entries.filter(({ name }) => entryNames.test(name));
  return (named.length > 0 ? named : entries.slice(0, 3)).flatMap((entry) => {
    const roles = rolesOf(entry, outline, pegs.order.length);
    const isUnderstood = entry.parameters.every(
      (each, at) => roles[at] || each.byDefault || isCarried(each, entry, outline),
    );
    const isExercise =
      takesLists(entry, outline) &&
      !recursive.includes(entry) &&
      !entry.parameters.some(({ name }) => roleOfName(name));
    // A compiler may refuse a call for its types, an object may need more than is guessed here, and a function that
    // is given only two pegs may work out the third from other numbers than these.
    const isSure = isUnderstood && isScript(language) && !constructorOf(entry, outline) && !reckonsSpare(roles);
    return spellingsFor(entry, roles, outline).map((spelling) => {
      const call = (size: string, tower: string): string => callOf(entry, outline, pegs, { size, tower, spelling });
      return {
        at: (disks) => {
          const tower = Array.from({ length: disks }, (_, at) => disks - at).join(', ');
          const edits = startWith(call(sizeCode(outline, disks), tower), entry, outline);
          return { files: edited(files, edits), input: input(disks), args: [] };
        },
        changes: [{ kind: 'call', call: call('n', 'n, …, 1') }],
        isEvident: true,
        doubt: isSure ? undefined : 'call',
        ordersPegs: roles.includes('from') && !isExercise,
      };
    });
  });
}

const reckonsSpare = (roles: readonly (Role | null)[]): boolean => roles.includes('from') && !roles.includes('via');

/** The functions that can be called from outside and take something. Those that no other calls come first. */
function entriesOf(outline: Outline): Definition[] {
  const { definitions, recursive, calls } = outline;
  const solves = (definition: Definition): boolean =>
    recursive.length === 0 || [...calleesOf(definition, calls)].some((callee) => recursive.includes(callee));
  const entries = definitions.filter((definition) => {
    const maker = constructorOf(definition, outline);
    const takesSomething = definition.parameters.length + (maker?.parameters.length ?? 0) > 0;
    const isNested = around(definition.node).some(({ kind }) => kind === 'function');
    return (
      takesSomething && !isNested && maker !== definition && (solves(definition) || entryNames.test(definition.name))
    );
  });
  const isCalled = (entry: Definition): boolean =>
    entries.some((other) => other !== entry && calleesOf(other, calls).has(entry));
  const rank = (entry: Definition): number =>
    2 * Number(!isCalled(entry) && !/^private\b/.test(entry.node.text)) +
    Number(/han[oi]|tower|solve/i.test(entry.name));
  return mostParametersFirst(entries).sort((a, b) => rank(b) - rank(a));
}

function mostParametersFirst(definitions: readonly Definition[]): Definition[] {
  return definitions.toSorted((a, b) => b.parameters.length - a.parameters.length);
}

function constructorOf({ owner }: Definition, { definitions }: Outline): Definition | undefined {
  return owner && definitions.find(({ name, parameters }) => name === classNameOf(owner) && parameters.length > 0);
}

function callOf(
  entry: Definition,
  outline: Outline,
  pegs: Pegs,
  given: { size: string; tower: string; spelling: Spelling },
): string {
  const { language } = outline;
  function argumentsOf(definition: Definition): string {
    const roles = rolesOf(definition, outline, pegs.order.length);
    const nextPeg = pegDealer(pegs);
    const values = definition.parameters.map((parameter, at) => {
      const role = roles[at];
      if (role === 'size') return given.size;
      if (!role) return parameter.byDefault?.text ?? emptyValueOf(parameter, outline);
      if (takesLists(definition, outline)) return `[${role === 'from' ? given.tower : ''}]`;
      return pegCode(nextPeg(role), given.spelling, pegs);
    });
    return values.join(', ');
  }

  const call = `${entry.name}(${argumentsOf(entry)})`;
  if (!entry.owner) return call;
  const [owner, maker] = [classNameOf(entry.owner), constructorOf(entry, outline)];
  const header = entry.node.text.slice(0, entry.node.text.indexOf('('));
  if (/\bstatic\b/.test(header) && language !== 'cpp') return `${owner}.${call}`;
  return `${language === 'py' || language === 'cpp' ? '' : 'new '}${owner}(${maker ? argumentsOf(maker) : ''}).${call}`;
}

function emptyValueOf({ name, declared }: Parameter, { language }: Outline): string {
  if (language === 'java' && declared.includes('List')) return '_hanoiMoves';
  return isScript(language) && !/count|cnt|total|depth|indent|step$/i.test(name) ? '[]' : '0';
}

function startWith(call: string, { node, owner }: Definition, outline: Outline): Edit[] {
  const [{ file }, { language, definitions }] = [node, outline];
  if (language === 'js') return [append(file, `;${call};`)];
  if (language === 'py') {
    // An online judge imports the types that its exercises name, such as `List`.
    const types = definitions.flatMap((each) => within(each.node)).filter(({ type }) => type === 'TypeDef');
    const generic = types.map((type) => type.children.at(-1) as Syntax).filter(({ text }) => /^[A-Z]\w*\[/.test(text));
    return [...generic.map((type) => replace(type, 'list')), append(file, call)];
  }
  const isSilent = !outline.calls.some(({ name }) => /^(print(f|ln)?|puts)$/.test(name)) && !/\bcout\b/.test(file.text);
  const type = node.text.slice(0, node.text.indexOf('('));
  if (language !== 'java' || !owner) {
    const printing = `for (auto move : ${call}) { for (int peg : move) printf("%d ", peg); puts(""); }`;
    const start = isSilent && /vector<\s*(std::)?vector<int>/.test(type) ? printing : `${call};`;
    return [append(file, `int main(void) { ${start} return 0; }`)];
  }
  const returnsMoves = isSilent && /List<|\[\]/.test(type);
  const print = 'System.out.println(move instanceof int[] ? java.util.Arrays.toString((int[]) move) : move);';
  const body = [
    'java.util.ArrayList _hanoiMoves = new java.util.ArrayList();',
    returnsMoves ? `for (Object move : ${call}) _hanoiMoves.add(move);` : `${call};`,
    isSilent ? `for (Object move : _hanoiMoves) ${print}` : '',
  ];
  return [insert(file, owner.to - 1, `public static void main(String[] args) throws Exception { ${body.join(' ')} }`)];
}
