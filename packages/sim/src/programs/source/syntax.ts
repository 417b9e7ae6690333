// One kind of tree for all five languages, with the same word for what their grammars call by different names.

import type { SyntaxNode } from '@lezer/common';
import type { ProgramLanguage, SourceFile } from '../program.js';
import { parseSource } from './parse.js';

const typesOfKinds = {
  function:
    'FunctionDefinition FunctionDeclaration FunctionExpression ArrowFunction LambdaExpression MethodDeclaration ConstructorDeclaration',
  class: 'ClassDefinition ClassDeclaration ClassSpecifier StructSpecifier',
  parameters: 'ParamList ParameterList FormalParameters',
  call: 'CallExpression MethodInvocation NewExpression ObjectCreationExpression',
  arguments: 'ArgList ArgumentList',
  assignment:
    'AssignStatement AssignmentExpression VariableDeclaration VariableDeclarator InitDeclarator FieldDeclaration PropertyDeclaration Property Enumerator PreprocDirective',
  name: 'VariableName VariableDefinition PropertyName PropertyDefinition Identifier FieldIdentifier Definition TypeName TypeIdentifier',
  number: 'Number IntegerLiteral PreprocArg',
  list: 'ArrayExpression InitializerList ArrayInitializer',
  loop: 'ForStatement WhileStatement DoStatement EnhancedForStatement ForRangeLoop',
  block: 'Script Program Body Block CompoundStatement ConstructorBody',
};

type Kind = keyof typeof typesOfKinds;

const kinds = new Map(
  Object.entries(typesOfKinds).flatMap(([kind, types]) => types.split(' ').map((type) => [type, kind as Kind])),
);

/** A node of a file's tree. Comments are left out. */
export interface Syntax {
  readonly kind: Kind | undefined;
  /** The grammar's own name for it. */
  readonly type: string;
  readonly file: SourceFile;
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly parent: Syntax | undefined;
  readonly children: readonly Syntax[];
}

/** What lies deeper is not looked at, so that no source can overflow the stack. */
const mostDepth = 100;

export async function syntaxOf(language: ProgramLanguage, file: SourceFile): Promise<Syntax> {
  function convert(node: SyntaxNode, depth: number, parent?: Syntax): Syntax {
    const { name: type, from, to } = node;
    const children: Syntax[] = [];
    const syntax = { kind: kinds.get(type), type, file, from, to, text: file.text.slice(from, to), parent, children };
    for (let child = node.firstChild; child && depth < mostDepth; child = child.nextSibling)
      if (!child.name.endsWith('Comment')) children.push(convert(child, depth + 1, syntax));
    return syntax;
  }
  return convert((await parseSource(language, file.text)).topNode, 0);
}

/** The node and all under it, in the order of the text; or only those of one kind. */
export function within(node: Syntax, kind?: Kind): Syntax[] {
  const below = node.children.flatMap((child) => within(child, kind));
  return !kind || node.kind === kind ? [node, ...below] : below;
}

/** Innermost first. */
export function around({ parent }: Syntax): Syntax[] {
  return parent ? [parent, ...around(parent)] : [];
}

export function childOf(node: Syntax, kind: Kind): Syntax | undefined {
  return node.children.find((child) => child.kind === kind);
}

export function contains(outer: Syntax, inner: Syntax): boolean {
  return outer.file === inner.file && outer.from <= inner.from && inner.to <= outer.to;
}

/** The innermost statement of a block that holds the node. */
export function statementOf(node: Syntax): Syntax {
  return [node, ...around(node)].find(({ parent }) => parent?.kind === 'block') ?? node;
}

export function lineOf({ file, from }: Syntax): number {
  return file.text.slice(0, from).split('\n').length;
}

/** Splits nodes at a separator, and drops their brackets. */
export function split(nodes: readonly Syntax[], separator = ','): Syntax[][] {
  const groups: Syntax[][] = [[]];
  for (const node of nodes) {
    if (node.text === separator) groups.push([]);
    else if (!/^[()[\]{};]$/.test(node.text)) groups[groups.length - 1].push(node);
  }
  return groups.filter((group) => group.length > 0);
}

/** The name that a text ends in, but for any index: `pop` for `pegs[a].pop`, and `pegs` for `self.pegs[a]`. */
export function lastName(text: string): string {
  const names = text.replace(/\[.*\]|<.*>/gs, ' ').match(/[\p{L}_$][\p{L}\p{N}_$]*/gu);
  return names?.at(-1) ?? '';
}

export function namesIn(node: Syntax): string[] {
  return within(node, 'name').map(({ text }) => text);
}

/** The whole number that a node is, if it is one. A macro may have it in brackets. */
export function numberOf({ kind, text }: Syntax): number | undefined {
  const digits = kind === 'number' ? /^\s*\(?(\d+)\)?\s*$/.exec(text)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}
