// Joins the few tokens that name one thing, such as "the smallest disk", "第2根柱子" or "from_peg:", into one term.

import { isAny, Row, rule } from './grammar.js';
import { isNumeral, type Kind, type Token, type Tokens } from './tokens.js';

/** The term takes its value from the group `value`. `read` may give another, or undefined if this is no such term. */
type TermRule = readonly [pattern: RegExp, kind: Kind, read?: (value: string, tokens: Tokens) => string | undefined];

const role = '[role source target]';
const numeral = '[number numberWord]';
const inFormula = '[number name colon dash open close]';

/** In the order in which they are tried. */
const termRules: readonly TermRule[] = [
  [rule(`${inFormula}* operator (?:${inFormula}|operator)* | number dash number colon number`), 'formula'],
  [rule('[word verb] open [^open close]+ close'), 'formula', (_, tokens) => (isCall(tokens) ? '' : undefined)],
  [rule('open (?<value>number) close'), 'number'],
  [rule('open (?<value>name) close'), 'name'],
  [rule('(?<value>name) number'), 'disk', (name, tokens) => (name === 'd' ? gluedNumber(tokens) : undefined)],
  [rule('(?<value>name) number'), 'peg', (_, tokens) => gluedNumber(tokens)],
  [rule('[from source] pegWord? sign? colon'), 'fromKey'],
  [rule('[to target] pegWord? sign? colon'), 'toKey'],

  [rule(`sign (?<value>${numeral}) counter? stepWord`), 'step'],
  [rule(`stepWord sign? colon? (?<value>${numeral}) (?:slash number)?`), 'step'],
  [rule('verb sign? (?<value>number) (?=colon)'), 'step'],
  [rule('(?<value>number) slash number'), 'step'],

  [rule(`sign (?<value>${numeral}) [sign counter]? size? diskWord (?!number [from colon])`), 'disk'],
  [rule(`(?<value>${numeral}) sign size? diskWord`), 'disk'],
  [rule(`size? diskWord on? sign* [colon dash]? (?<value>${numeral})`), 'disk'],
  [rule('(?<value>ordinal) diskWord'), 'disk'],
  [rule('(?<value>size) diskWord'), 'disk', (size) => (size === 'unknown' ? '' : size)],
  [rule('(?<value>role) diskWord'), 'disk', (side) => (side === ':middle' ? 'medium' : undefined)],
  [rule('ordinal (?<value>disk)'), 'disk', (size, [rank]) => (isNumeral(size) ? undefined : `${size} ${rank.value}`)],
  [rule('[disk diskWord] open (?<value>disk) close'), 'disk'],
  [rule('(?<value>disk) open size close'), 'disk'],
  [rule(`(?<value>${numeral}) size? disks`), 'several'],
  [
    rule(`(?<value>numberWord counter? | number counter) diskWord`),
    'several',
    (count) => (count === '1' ? undefined : count),
  ],
  [rule('numberWord counter? diskWord'), 'diskWord'],
  [rule('(?<value>number) counter? diskWord'), 'count'],

  [rule(`sign (?<value>${numeral}) [sign counter]? pegWord (?!name)`), 'peg'],
  [rule(`(?<value>${numeral}) sign pegWord`), 'peg'],
  [rule('(?<value>name) pegWord (?=colon)'), 'peg'],
  [rule(`pegWord sign* [colon dash]? (?<value>[name number])`), 'peg'],
  [rule('(?<value>ordinal) pegWord'), 'peg', (place) => `:${place}`],
  [rule(`(?<value>name) (?:dash|sign)? pegWord`), 'peg'],
  [rule(`${role} (?<value>[peg name]) (?!${role})`), 'peg'],
  [rule(`${role} pegWord? open (?<value>[peg name]) close`), 'peg'],
  [rule(`(?<value>[peg name]) open ${role} close`), 'peg'],
  [rule(`(?<value>${role}) pegWord`), 'peg'],
  [rule(`via [peg name number role]`), 'via'],
];

export const isPegLike = isAny('peg', 'name', 'role', 'source', 'target');

/** `d1` or `p2`. */
function gluedNumber([letter, number]: Tokens): string | undefined {
  return letter.end === number.start && letter.text.length === 1 ? number.value : undefined;
}

/** A traced call, such as `hanoi(2, A, C, B)`, has three pegs where a move has two. */
function isCall([name, open, ...rest]: Tokens): boolean {
  const values = rest.filter(isAny('name', 'number')).map(({ value }) => value);
  const isLetter = ({ kind, value }: Token, at: number): boolean =>
    kind === 'name' && /^[a-z]$/.test(value) && rest[at + 1].kind !== 'number';
  const pegs = rest.filter(isLetter).map(({ value }) => value);
  const roles = rest.filter(isAny('role', 'source', 'target')).map(({ value }) => value);
  // After a verb, four numbers are the step, the disk and two pegs.
  const numbered = values.length === 4 && name.kind !== 'verb' ? values.slice(1) : [];
  return name.end === open.start && [pegs, roles, numbered].some((some) => new Set(some).size >= 3);
}

export function termsOf(tokens: Tokens): Tokens {
  let row = new Row(tokens.filter(({ kind }) => kind !== 'filler'));
  for (const [pattern, kind, read] of termRules) {
    const matches = row.matches(pattern);
    if (matches.length === 0) continue;
    const terms = [...row.tokens];
    for (const { first, end, groups } of matches.reverse()) {
      const parts = terms.slice(first, end);
      const given = groups.value?.value ?? '';
      const value = read ? read(given, parts) : given;
      if (value !== undefined) terms.splice(first, parts.length, joined(parts, kind, value));
    }
    row = new Row(terms);
  }
  return row.tokens;
}

/** A term keeps the text of its first word, by which cues know it. */
function joined(parts: Tokens, kind: Kind, value: string): Token {
  return { kind, value, text: parts[0].text, start: parts[0].start, end: parts[parts.length - 1].end };
}
