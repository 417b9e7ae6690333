// A take-home program for a puzzle: one of the source files, with its pegs, its rules and its sentence filled in.

import type { AlgorithmName } from '../algorithms/algorithms.js';
import { towerPuzzle } from '../algorithms/tower-puzzle.js';
import { type CodeLanguage, recursionFor } from '../explain/programs.js';
import { sources } from '../explain/sources.js';
import type { TextOptions } from '../notation/language.js';
import { sentenceIn } from '../notation/move.js';
import { parseTemplate } from '../notation/template.js';
import { unsupported } from '../puzzle/errors.js';
import { checkOptions } from '../puzzle/options.js';
import { pegName } from '../puzzle/pegs.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { isTowerToTower, resolvePuzzle } from '../puzzle/resolve.js';
import { pegPairs, rulesOf, thirdPeg } from '../puzzle/rules.js';
import { checkName } from '../puzzle/values.js';

/** Which program to write, and how it words its moves. */
export interface ProgramOptions extends TextOptions {
  readonly algorithm?: AlgorithmName;
}

interface Syntax {
  quote(text: string): string;
  pair(items: string): string;
  list(items: string): string;
  /** A move's sentence, as it stands inside the statement that prints it. */
  sentence(template: string): string;
}

const braces: Omit<Syntax, 'sentence'> = {
  quote: JSON.stringify,
  pair: (items) => `{${items}}`,
  list: (items) => `{${items}}`,
};

/** The arguments of `printf`, from just inside its first quote. */
function printfArguments(template: string): string {
  const format = template.replace('{disk}', '%d').replace(/\{\w+\}/g, '%s');
  return `${format}\\n", ${parseTemplate(template).fields.join(', ')}`;
}

const syntaxes: Record<CodeLanguage, Syntax> = {
  py: {
    quote: JSON.stringify,
    pair: (items) => `(${items})`,
    list: (items) => `[${items}]`,
    sentence: (template) => template.replace('{from}', '{from_}'),
  },
  cpp: { ...braces, sentence: (template) => template.replace(/\{(\w+)\}/g, '" << $1 << "') },
  java: { ...braces, sentence: printfArguments },
  // An array cannot be empty in C, so it ends with a mark.
  c: { ...braces, sentence: printfArguments, list: (items) => `{${items && `${items}, `}{NULL, NULL}}` },
  js: {
    quote: (text) => `'${text.replace(/['\\]/g, '\\$&')}'`,
    pair: (items) => `[${items}]`,
    list: (items) => `[${items}]`,
    sentence: (template) => template.replaceAll('{', '${'),
  },
};

/**
 * A whole program that solves the puzzle. It reads the number of disks, so the puzzle's own number, which must be 1 or
 * more, makes no difference.
 * @throws HanoiError if no program covers the puzzle.
 */
export function programOf(puzzle: Puzzle | number, language: CodeLanguage, options: ProgramOptions = {}): string {
  checkOptions('programOf', options);
  const { quote, pair, list, sentence } = syntaxes[checkName(syntaxes, 'language', language)];
  const algorithm = options.algorithm ?? 'recursive';
  const resolved = resolvePuzzle(puzzle);
  const { pegs, costs, keepOrder, forbid, copies } = resolved;
  if (pegs !== 3 || costs.length > 0 || keepOrder || !isTowerToTower(resolved)) {
    throw unsupported('program-puzzle', 'the programs carry a tower between two of three pegs');
  }
  const { allows } = rulesOf(resolved);
  if (!pegPairs(3).every(([a, b]) => allows(a, b) || (allows(a, thirdPeg(a, b)) && allows(thirdPeg(a, b), b)))) {
    throw unsupported('program-bans', 'the programs need a way from every peg to every other');
  }
  const tower = towerPuzzle(resolved);
  if (tower.disks === 0) throw unsupported('program-puzzle', 'the tower is on its goal already');
  if (algorithm !== 'recursive' && tower.textbook !== 'classic') {
    throw unsupported('program-rules', 'only the recursive program takes copies and bans');
  }

  const roles = [tower.from, tower.via, tower.to];
  const bans = forbid.map((ban) => pair(ban.map((peg) => ['FROM', 'VIA', 'TO'][roles.indexOf(peg)]).join(', ')));
  const source = sources[algorithm === 'recursive' ? recursionFor(tower) : algorithm][language];
  // The names go in last, so that nothing in them is taken for a part of the program.
  return source
    .replace(sentence(sentenceIn('en')), () => sentence(sentenceIn(options.lang)))
    .replace(list(pair('FROM, TO')), list(bans.join(', ')))
    .replace('COPIES = 1', `COPIES = ${copies}`)
    .replace(/["']([ABC])["']/g, (_, letter: string) => quote(pegName(roles['ABC'.indexOf(letter)], options.pegNames)));
}
