// How the pegs are written in a call that is added.

import type { Role } from '../judgement.js';
import { type Definition, isInParameters, isScript, type Outline, type Parameter } from '../source/outline.js';
import { takesLists } from '../source/roles.js';
import { within } from '../source/syntax.js';
import type { Pegs } from './setup.js';

/** How a peg is passed: by its name, as a character, or as a number that counts from 0 or 1. */
export type Spelling = 'name' | 'character' | 0 | 1;

/** The likeliest way to write the pegs. A script's types are not declared, so it gets the others if that gives no moves. */
export function spellingsFor(entry: Definition, roles: readonly (Role | null)[], outline: Outline): Spelling[] {
  const source = outline.files.map(({ text }) => text).join('\n');
  const from = entry.parameters[roles.indexOf('from')];
  if (!from || takesLists(entry, outline)) return ['name'];
  const isWhole = /\b(int|long|short)\b/.test(from.declared);
  if (/\bchar\b[^*[]*$/.test(from.declared) || (isWhole && source.includes('%c'))) return ['character'];
  // The spare peg is what the other two lack of the sum of all three.
  const sum = /\b([36]|1 ?\+ ?2 ?\+ ?3)\s*-\s*\(?\s*\w+\s*[-+]\s*[a-z_]/i.exec(source)?.[1];
  const isNumber = sum || isWhole || from.byDefault?.kind === 'number' || /%d\D*%d\D*%d/.test(source);
  const likeliest = sum === '3' ? 0 : isNumber ? 1 : 'name';
  const mayWantOther = isScript(outline.language) && !isOnlyPassedOn(from, entry, outline);
  return mayWantOther ? [...new Set<Spelling>([likeliest, 'name', 1, 0])] : [likeliest];
}

/** Such a peg works in any spelling, and as a number it could be taken for a disk where the two are mixed up. */
function isOnlyPassedOn({ name }: Parameter, entry: Definition, { calls }: Outline): boolean {
  const passed = calls.filter(({ callee = entry }) => callee === entry).flatMap(({ args }) => args);
  const uses = within(entry.node).filter((node) => node.text === name && !isInParameters(node));
  return uses.every((use) => passed.some(({ value }) => value === use));
}

export function pegCode(peg: number, spelling: Spelling, { names }: Pegs): string {
  if (typeof spelling === 'number') return String(peg + spelling);
  return spelling === 'character' ? `'${names[peg]}'` : JSON.stringify(names[peg]);
}
