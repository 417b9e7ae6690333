// What a source file gives to its neighbours and takes from them, by its syntax tree.

import { parseSource, type ProgramLanguage, type SourceFile } from '@hanoi/sim/programs';
import type { SyntaxNode } from '@lezer/common';
import { posix } from 'node:path';

export interface Dependencies {
  /** Whether it does anything when it is run, and whether it also does so when it is imported. */
  readonly starts: 'never' | 'when-run' | 'always';
  /** The classes or functions that it defines for other files. */
  readonly offers: readonly string[];
  /** The names of files, classes or functions that it may take from others. */
  readonly wants: readonly string[];
}

/** The nodes of some kinds, within a node or anywhere; and a node's text. */
interface Tree {
  readonly top: SyntaxNode;
  all(kinds: RegExp, within?: SyntaxNode): SyntaxNode[];
  textOf(node: SyntaxNode | null): string;
}

async function treeOf(language: ProgramLanguage, text: string): Promise<Tree> {
  const top = (await parseSource(language, text)).topNode;
  return {
    top,
    all(kinds, within = top) {
      const found: SyntaxNode[] = [];
      within.cursor().iterate(({ name, node }) => void (kinds.test(name) && found.push(node)));
      return found;
    },
    textOf: (node) => (node ? text.slice(node.from, node.to) : ''),
  };
}

function ancestorsOf({ parent }: SyntaxNode): SyntaxNode[] {
  return parent ? [...ancestorsOf(parent), parent] : [];
}

/** A path in quotes, as `tower.h` and as `tower`. */
function namesInPath(quoted: string): string[] {
  const { base, name } = posix.parse(quoted.slice(1, -1).replaceAll('\\', '/'));
  return [base, name];
}

/** A script starts if it calls one of its own functions from outside them all. Under an `if`, only when it is run. */
function scriptStart({ all, textOf }: Tree, functions: readonly string[]): Dependencies['starts'] {
  const calls = all(/^CallExpression$/)
    .filter((call) => functions.includes(textOf(call.firstChild)))
    .map((call) => ancestorsOf(call).map(({ name }) => name))
    .filter((around) => !around.some((name) => /Function|Class|Method/.test(name)));
  if (calls.length === 0) return 'never';
  return calls.every((around) => around.includes('IfStatement')) ? 'when-run' : 'always';
}

function python(tree: Tree): Dependencies {
  const { all, textOf } = tree;
  const functions = all(/^FunctionDefinition$/).map((node) => textOf(node.getChild('VariableName')));
  const wants = all(/^ImportStatement$/).flatMap((node) => node.getChildren('VariableName').map(textOf));
  return { starts: scriptStart(tree, functions), offers: [], wants };
}

function javascript(tree: Tree): Dependencies {
  const { all, textOf } = tree;
  const functions = all(/^(FunctionDeclaration|FunctionExpression|ArrowFunction)$/).map((node) =>
    textOf(node.getChild('VariableDefinition') ?? node.parent?.getChild('VariableDefinition') ?? null),
  );
  const requires = all(/^CallExpression$/).filter((call) => textOf(call.firstChild) === 'require');
  const paths = [...all(/^(ImportDeclaration|DynamicImport)$/), ...requires].flatMap((node) => all(/^String$/, node));
  return { starts: scriptStart(tree, functions), offers: [], wants: paths.map(textOf).flatMap(namesInPath) };
}

function c({ all, textOf }: Tree): Dependencies {
  const declarators = all(/^FunctionDeclarator$/);
  const nameOf = (node: SyntaxNode): string => textOf(node.firstChild).replace(/^.*::/, '');
  const isDefined = (node: SyntaxNode): boolean =>
    ancestorsOf(node).findLast(({ name }) => !name.endsWith('Declarator'))?.name === 'FunctionDefinition';
  const offers = declarators.filter(isDefined).map(nameOf);
  const includes = all(/^PreprocDirective$/).flatMap((node) => node.getChildren('String').map(textOf));
  return {
    starts: offers.includes('main') || offers.includes('_tmain') ? 'always' : 'never',
    offers,
    wants: [...includes.flatMap(namesInPath), ...declarators.map(nameOf)],
  };
}

const javaType = /^(Class|Enum|Interface|Record)Declaration$/;

function java(tree: Tree): Dependencies {
  const { all, textOf } = tree;
  const offers = all(javaType).map((node) => textOf(node.getChild('Definition')));
  const wants = [...new Set(all(/^(TypeName|Identifier)$/).map(textOf))];
  return { starts: javaMain(tree) ? 'when-run' : 'never', offers, wants };
}

/** A `static main` is preferred to one that only newer Java would run. */
function javaMain({ all, textOf }: Tree): SyntaxNode | undefined {
  const mains = all(/^MethodDeclaration$/).filter((node) => textOf(node.getChild('Definition')) === 'main');
  const takesWords = (main: SyntaxNode): boolean => textOf(main.getChild('FormalParameters')).includes('String');
  return mains.find((main) => takesWords(main) && main.getChild('Modifiers')?.getChild('static')) ?? mains[0];
}

export async function dependenciesOf(language: ProgramLanguage, text: string): Promise<Dependencies> {
  return { py: python, js: javascript, c, cpp: c, java }[language](await treeOf(language, text));
}

/** The name that javac insists on for a file, and the class to run, if it has a `main`. */
export async function javaNames({ name, text }: SourceFile): Promise<{ fileName: string; mainClass?: string }> {
  const tree = await treeOf('java', text);
  const { top, all, textOf } = tree;
  const nameOf = (type: SyntaxNode): string => textOf(type.getChild('Definition'));
  const outermost = all(javaType).filter(({ parent }) => parent?.type.isTop);
  const named = outermost.find((type) => type.getChild('Modifiers')?.getChild('public')) ?? outermost[0];
  const className = named ? nameOf(named) : 'Main';
  const fileName = posix.join(posix.dirname(name), `${className}.java`);

  const main = javaMain(tree);
  if (!main) return { fileName };
  const declaration = top.getChild('PackageDeclaration');
  const packages = declaration ? all(/^Identifier$/, declaration).map(textOf) : [];
  const classes = ancestorsOf(main).filter((node) => javaType.test(node.name));
  return { fileName, mainClass: [...packages, classes.map(nameOf).join('$') || className].join('.') };
}
