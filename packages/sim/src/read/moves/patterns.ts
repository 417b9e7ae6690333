// Infers the template of lines in a language that is not known: they are alike but for their numbers and two pegs.

import { isAny } from '../words/grammar.js';
import { isNumeral, plainText, type Token, type Tokens } from '../words/tokens.js';
import type { Parser } from './parser.js';
import { type Field, Template } from './template.js';

interface Line {
  readonly text: string;
  readonly tokens: Tokens;
}

/** One for the base case, one for the recursive case, and one to spare. */
const mostPatterns = 3;
/** In tokens. */
const longestPattern = 48;

const isValue = isAny('number', 'name', 'role', 'source', 'target');
const isSign = (token: Token): boolean => !/\p{L}/u.test(token.text);

/** Lines are alike if only values differ or, where words name the pegs, if only words and values do. */
const likenesses = [
  (token: Token): string => (isValue(token) ? '' : token.text),
  (token: Token): string => (token.kind !== 'number' && isSign(token) ? token.text : ''),
];

export function patternsIn(texts: readonly string[], parser: Parser, pegs: number): Template[] {
  if (texts.length === 0) return [];
  const lines = texts.map((given) => {
    const text = plainText(given);
    const tokens = parser.tokenizer.tokensIn(text);
    return { text, tokens: tokens.slice(0, tokens.findLastIndex(({ kind }) => kind !== 'stop') + 1) };
  });
  const [close, loose] = likenesses.map((likeness) =>
    groupsOf(lines, likeness)
      .slice(0, mostPatterns)
      .flatMap((group) => {
        const template = templateOf(group, pegs);
        return template ? { template, lines: group.length } : [];
      }),
  );
  // The looser likeness serves where one of its patterns takes in more lines than all the others do.
  const covered = close.reduce((sum, { lines }) => sum + lines, 0);
  return (loose.some(({ lines }) => lines > covered) ? loose : close).map(({ template }) => template);
}

/** Largest first. A group takes in the end of a line that only has more in front, such as a prompt. */
function groupsOf(lines: readonly Line[], likeness: (token: Token) => string): Line[][] {
  const groups = new Map<string, Line[]>();
  for (const line of lines.filter(({ tokens }) => tokens.length > 1 && tokens.length <= longestPattern)) {
    const key = line.tokens.map((token) => `\n${likeness(token)}`).join('');
    if (!groups.get(key)?.push(line)) groups.set(key, [line]);
  }
  const [[key, largest] = ['', []], ...others] = [...groups].sort(([, a], [, b]) => b.length - a.length);
  const longer =
    largest.length > 1 ? others.find(([other, { length }]) => length === 1 && other.endsWith(key)) : undefined;
  if (longer && likeness === likenesses[0]) {
    const [{ text, tokens }] = longer[1];
    largest.unshift({ text, tokens: tokens.slice(-largest[0].tokens.length) });
  }
  const rest = others.filter((other) => other !== longer).map(([, group]) => group);
  return [largest, ...rest].filter((group) => group.some(({ tokens }) => tokens.length > 0));
}

function templateOf(group: readonly Line[], pegs: number): Template | undefined {
  const { text, tokens } = group[group.length - 1];
  const columns = tokens.map((_, at) => group.map((line) => line.tokens[at]));
  const pair = pegColumns(columns, text, pegs);
  if (!pair) return undefined;
  const texts: string[] = [];
  const fields: Field[] = [];
  let end = tokens[0].start;
  for (const [at, token] of tokens.entries()) {
    const field = at === pair[0] ? 'from' : at === pair[1] ? 'to' : token.kind === 'number' && 'figure';
    if (!field && varies(columns[at])) return undefined;
    if (!field) continue;
    texts.push(text.slice(end, token.start));
    fields.push(field);
    end = token.end;
  }
  texts.push(text.slice(end, tokens[tokens.length - 1].end));
  const names = pair.flatMap((at) => columns[at].map(({ text, value }) => [text, value || text] as const));
  return new Template({ texts, fields }, { form: 'pattern', pegs: new Map(names) });
}

function varies(column: Tokens): boolean {
  return column.some(({ text }) => text !== column[0].text);
}

/** The places of the two pegs: words or letters that vary, or else capitals, or else numbers. */
function pegColumns(columns: readonly Tokens[], text: string, pegs: number): number[] | undefined {
  const placesOf = (test: (column: Tokens, last: Token) => boolean): number[] =>
    columns.flatMap((column, at) => (test(column, column[column.length - 1]) ? at : []));
  const isName = (column: Tokens): boolean => column.every(({ text }) => !isNumeral(text));
  // The T of T1 is no peg.
  const isCapital = ({ kind, start, end }: Token): boolean =>
    kind === 'name' && text[start] !== text[start].toLowerCase() && !/\d/.test(text.charAt(end));
  const varying = placesOf((column) => isName(column) && varies(column));
  const names =
    varying.length >= 2 ? varying : placesOf((column, last) => isName(column) && (varies(column) || isCapital(last)));
  if (names.length > 1 || varying.length > 0) return names.length === 2 ? names : undefined;

  const numbers = placesOf((column) => column.every(({ kind, value }) => kind === 'number' && Number(value) <= pegs));
  const pairs = numbers.flatMap((from, at) => numbers.slice(at + 1).map((to) => [from, to]));
  // A move changes pegs, and only the disk is the same at every other move.
  const clashes = ([from, to]: number[]): number =>
    columns[from].filter(({ value }, at) => value === columns[to][at].value).length;
  const faults = (pair: number[]): number => clashes(pair) + pair.filter((at) => isLikeDisks(columns[at])).length;
  const best = pairs.reverse().sort((a, b) => faults(a) - faults(b))[0];
  return best && clashes(best) === 0 ? best : undefined;
}

function isLikeDisks(column: Tokens): boolean {
  return column.length > 2 && column.every(({ value }, at) => (value === column[0].value) === (at % 2 === 0));
}
