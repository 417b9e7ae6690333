// What is taken out of a program before it is given a size, as it would only be in the way.

import type { Change } from '../judgement.js';
import { type Edit, replace } from '../source/edit.js';
import { type Call, type Outline, trialsOf } from '../source/outline.js';
import { sizeNamesOf } from '../source/roles.js';
import { contains, numberOf, statementOf } from '../source/syntax.js';
import { placeOf } from './setup.js';

export interface Tidying {
  readonly edits: readonly Edit[];
  readonly change: Change;
}

/** A second after each move would use up the time limit. */
export function withoutWaits({ calls }: Outline): Tidying[] {
  const waits = calls.filter(({ name, callee, args }) => /^u?sleep$/i.test(name) && !callee && args.length === 1);
  const edits = waits.map(({ args }) => replace(args[0].value, '0'));
  return edits.length > 0 ? [{ edits, change: { kind: 'no-sleep' } }] : [];
}

/** A program that reads its size may also show an example, by calling the same function with a number. */
export function withoutExamples(outline: Outline): Tidying[] {
  const [trials, sizeNames] = [trialsOf(outline), sizeNamesOf(outline)];
  const isWritten = ({ args }: Call): boolean =>
    args.some(({ name, value }) => sizeNames.has(name) && numberOf(value) !== undefined);
  return trials.filter(isWritten).flatMap((example) => {
    const statement = statementOf(example.node);
    const isBeside = (other: Call): boolean =>
      other.callee === example.callee && !isWritten(other) && contains(statement.parent ?? statement, other.node);
    if (statement.type !== 'ExpressionStatement' || !trials.some(isBeside)) return [];
    const edits = [replace(statement, outline.language === 'py' ? 'pass' : ';')];
    return { edits, change: { kind: 'left-out', ...placeOf(statement, outline) } };
  });
}
