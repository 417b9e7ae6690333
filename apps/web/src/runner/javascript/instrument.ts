// Rewrites JavaScript so that it reports its loops and calls, since browsers offer no tracing. Lines keep their numbers.

import { type AnyNode, type Function as FunctionNode, type Node, parse, type Pattern } from 'acorn';
import { fullAncestor } from 'acorn-walk';

/** The global by which rewritten code reaches the `Recorder`. */
export const recorderName = '$$recorder';

/**
 * Gives the body of an async function.
 * @throws SyntaxError, with `loc`, if the source is not JavaScript.
 */
export function instrument(source: string): string {
  const program = parse(source, {
    ecmaVersion: 'latest',
    locations: true,
    preserveParens: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
  });
  const characters = source.replace(/^#!/, '//').split('');

  // Children are visited before their parents, so a later wrapping goes round an earlier one.
  function wrap({ start, end }: Node, before: string, after: string): void {
    characters[start] = before + characters[start];
    characters[end - 1] += after;
  }

  function replace(start: number, end: number, text: string): void {
    characters.fill('', start, end)[start] = text + source.slice(start, end).replace(/./g, '');
  }

  function traceCalls(node: FunctionNode, parent: AnyNode): void {
    const name = nameOf(
      node.id ?? (parent.type === 'VariableDeclarator' ? parent.id : 'key' in parent ? parent.key : null),
    );
    if (!name) return;
    const parameters = node.params.map(nameOf).filter(Boolean);
    if (node.expression) wrap(node.body, '{return ', '}');
    wrap(node.body, `{${recorderName}.enter("${name}",{${parameters}});try`, `finally{${recorderName}.leave()}}`);
  }

  fullAncestor(program, (node, _, ancestors) => {
    switch (node.type) {
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForStatement':
      case 'ForOfStatement':
      case 'ForInStatement':
        return wrap(node.body, `{${recorderName}.turn(${node.loc?.start.line});`, '}');
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        return traceCalls(node, ancestors[ancestors.length - 2]);
      case 'ImportDeclaration': {
        const module = `require(${node.source.raw})`;
        const bindings = node.specifiers.map(
          (bound) => `const ${bound.local.name}=${module}${'imported' in bound ? `.${nameOf(bound.imported)}` : ''};`,
        );
        return replace(node.start, node.end, `;${bindings.join('')}`);
      }
      case 'ExportNamedDeclaration':
      case 'ExportDefaultDeclaration':
        return replace(node.start, node.declaration?.start ?? node.end, ';');
    }
  });
  return characters.join('');
}

/** Empty for what has no single name, such as a destructured parameter. */
function nameOf(node: AnyNode | Pattern | null): string {
  if (node?.type === 'AssignmentPattern') return nameOf(node.left);
  return node?.type === 'Identifier' ? node.name : '';
}
