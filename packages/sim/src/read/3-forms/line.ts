import { foldName } from '@hanoi/core/internal';
import { phrasesOf } from '../2-tokens/phrases.js';
import { rule, shapeOf, type Token, Tokenizer, type Tokens } from '../2-tokens/tokens.js';
import { headerOf, objectOf, type Table } from './fields.js';
import { closingAside, isNumeral, movesIn, type WrittenMove } from './forms.js';
import { type Stack, stacksIn } from './stacks.js';
import type { FilledMove } from './template.js';

/** A move, with what its line says of it. */
export interface Clause extends WrittenMove {
  /** Whether it is plainly a move. If not, it may be talk about one, and only the list can tell. */
  readonly isPlain: boolean;
  /** Its words with the values left out, which is all that the lines of one list have in common. */
  readonly wording: string;
  /** The same from its start to the end of the line. */
  readonly ending: string;
}

/** What stands on a line apart from moves. */
export interface Remark {
  readonly tokens: Tokens;
  readonly shape: string;
  readonly wording: string;
}

export interface Tokenized {
  /** With full-width characters made plain. */
  readonly text: string;
  readonly tokens: Tokens;
}

/** What can be said of a line by itself. There is a remark, perhaps empty, before and after each move. */
export interface Line extends Tokenized {
  readonly phrases: Tokens;
  readonly wording: string;
  readonly moves: readonly Clause[];
  readonly remarks: readonly Remark[];
  readonly stacks: readonly Stack[];
  readonly header?: Table;
}

const blanks: Partial<Record<Token['kind'], string>> = {
  number: '0',
  ordinal: '0',
  name: 'A',
  role: 'A',
  pair: 'AA',
  size: 'size',
};
const bullets = rule('^ [dash symbol bar arrow greater fence comma semicolon then ordinal]*');
const joints = rule(
  `^ (${closingAside})? [dash symbol bar arrow fence comma semicolon stop slash then ordinal ellipsis close position]* $`,
);
const pause = rule('[comma semicolon stop]');
const setAside = rule('open [^close]* $ | veto');
const runsOn = rule('^ [word is on to veto verb moves disks number peg]');
const denies = rule('comment | veto ([^colon stop greater]* | .? colon) $');
const prompts = rule('[colon stop greater equals symbol] number? $');

/** Whether a remark rules out the move after it: "Do not…", "Example:", "Goal:", or a comment. */
export const isDenial = ({ shape, tokens }: Remark): boolean =>
  denies.test(shape) || (tokens.length === 2 && tokens[0].value === ':target' && tokens[1].kind === 'colon');

/** Whether a remark ends as a prompt does, perhaps with the size that was typed. */
export const isPrompt = ({ shape }: Remark): boolean => prompts.test(shape);

function wordingOf(tokens: Tokens): string {
  return tokens.map(({ kind, text }) => (kind === 'quote' ? '' : ` ${blanks[kind] ?? text}`)).join('');
}

function within(tokens: Tokens, start: number, end = Infinity): Tokens {
  return tokens.filter((token) => token.start >= start && token.start < end);
}

export function remarkOf({ tokens, phrases }: Pick<Line, 'tokens' | 'phrases'>, start = 0, end = Infinity): Remark {
  const own = within(phrases, start, end);
  const shape = shapeOf(own);
  const first = own[bullets.exec(shape)?.[0].length ?? 0];
  return { tokens: own, shape, wording: first ? wordingOf(within(tokens, first.start, end)) : '' };
}

/** Describes a line that a template reads. A word in a slot counts as a name, so all such lines are worded alike. */
export function withFilledMoves(line: Line, moves: readonly FilledMove[]): Line {
  const isValue = ({ kind, start }: Token): boolean =>
    !blanks[kind] && moves.some(({ slots }) => slots.includes(start));
  if (!line.tokens.some(isValue)) return withMoves(line, moves);
  const tokens = line.tokens.map((token): Token => (isValue(token) ? { ...token, kind: 'name' } : token));
  return withMoves({ ...line, tokens, wording: wordingOf(tokens) }, moves);
}

/** Describes a line that has these moves. A later one that only says the first again, or explains it, is left out. */
export function withMoves(line: Omit<Line, 'moves' | 'remarks'>, found: readonly WrittenMove[]): Line {
  const kept: WrittenMove[] = [];
  const remarks: Remark[] = [];
  for (const move of found) {
    const last = kept.at(-1);
    const remark = remarkOf(line, last?.end, move.start);
    if (last && remark.tokens.some(({ kind }) => kind === 'comment')) break;
    if (last && !follows(move, last, remark)) continue;
    kept.push(move);
    remarks.push(remark);
  }
  remarks.push(remarkOf(line, kept.at(-1)?.end));
  const isPlain = kept.length > 0 && opensPlainly(kept, remarks, within(line.phrases, kept[0].start, kept[0].end));
  const moves = kept.map((move, at): Clause => {
    const own = within(line.tokens, move.start, move.end);
    const core = own.findIndex(({ kind }) => /verb|Word|from|name|role|pair/.test(kind) && kind !== 'stepWord');
    const wording = wordingOf(own.slice(Math.max(core, 0)));
    const start = own.find(({ kind }) => kind !== 'then')?.start ?? move.start;
    const ending = wordingOf(within(line.tokens, start, kept.at(at + 1)?.start));
    // Written out, since a spread gives objects of many layouts, which slows all that reads them.
    const { form, disk, from, to, step, label, end } = move;
    return { form, disk, from, to, step, label, start: move.start, end, isPlain, wording, ending };
  });
  const { text, tokens, phrases, wording, stacks, header } = line;
  return { text, tokens, phrases, wording, stacks, header, moves, remarks };
}

/** A move after another needs no more than a joint before it, or the end of a clause if it is in the same form. */
function follows(move: WrittenMove, last: WrittenMove, { shape }: Remark): boolean {
  const isJoined = joints.test(shape);
  if (move.form !== last.form) {
    return isJoined && pause.test(shape) && move.form !== 'bare' && (move.from !== last.from || move.to !== last.to);
  }
  const isNewClause = move.form !== 'sentences' || (pause.test(shape) && joints.test(shape.slice(-1)));
  return isJoined || (isNewClause && move.form !== 'bare' && move.from !== '' && !setAside.test(shape));
}

function opensPlainly(
  [move, second]: readonly WrittenMove[],
  [lead, tail]: readonly Remark[],
  clause: Tokens,
): boolean {
  const isHeading =
    lead.tokens[0]?.text.startsWith('##') && lead.tokens.length === 1 && (move.step ?? move.label) !== undefined;
  const isLedIn = second !== undefined && isPrompt(lead) && !isDenial(lead);
  if (lead.wording !== '' && !isHeading && !isLedIn) return false;
  // "From source to target", with no name or number, is how the idea is told.
  const isGeneral =
    /^:(source|spare|target)/.test(move.from) && (move.form === 'tuples' || (!isNumeral(move.disk) && !move.label));
  // "Source: A, Target: C" may state the puzzle, and "move(a, c);" is a program.
  const isSettings = move.form === 'objects' && !move.disk && clause[0].kind !== 'open' && clause[1].kind !== 'open';
  const isCode = move.form === 'tuples' && clause[0].kind === 'verb' && tail.tokens[0]?.kind === 'semicolon' && !second;
  const isCommand =
    move.disk !== '' &&
    clause.some(({ text }, at) => at < 4 && /^(move|put|take|transfer|place|shift|把|将)$/.test(text));
  const isTalk = runsOn.test(tail.shape) && !(isCommand && tail.tokens[0].kind !== 'is');
  return move.from !== '' && !isGeneral && !isSettings && !isCode && !isTalk;
}

const mostCachedLines = 2 ** 14;
const longestCachedLine = 256;
const parsers = new Map<string, LineParser>();

/** Parses lines, and remembers them. What it finds depends only on the pegs' names, so many answers share one. */
export class LineParser {
  readonly foldedNames: readonly string[];
  readonly #tokenizer: Tokenizer;
  readonly #cache = new Map<string, Tokenized & { line?: Line }>();

  private constructor(pegNames: readonly string[]) {
    this.foldedNames = pegNames.map(foldName);
    this.#tokenizer = new Tokenizer(this.foldedNames);
  }

  static for(pegNames: readonly string[]): LineParser {
    const key = pegNames.join('\n');
    const parser = parsers.get(key) ?? new LineParser(pegNames);
    if (parsers.size > 4) parsers.clear();
    parsers.set(key, parser);
    return parser;
  }

  tokenize(given: string): Tokenized & { line?: Line } {
    let known = this.#cache.get(given);
    if (known) return known;
    // Engines keep a slice as a view of its source, so a cached line would otherwise hold a whole chunk in memory.
    const copy = ` ${given}`.slice(1);
    const text = copy.normalize('NFKC');
    known = { text, tokens: this.#tokenizer.tokenize(text), line: undefined };
    if (this.#cache.size === mostCachedLines) this.#cache.clear();
    if (given.length <= longestCachedLine) this.#cache.set(copy, known);
    return known;
  }

  parse(given: string): Line {
    const tokenized = this.tokenize(given);
    return (tokenized.line ??= this.#parse(tokenized));
  }

  #parse({ text, tokens }: Tokenized): Line {
    const { stacks, phrases } = stacksIn(phrasesOf(tokens), this.#tokenizer.names.size);
    const moves = movesIn(phrases);
    const isKeyed =
      tokens.filter(({ kind }) => kind === 'colon' || kind === 'equals').length > 1 || tokens[0]?.text === '{';
    const object = isKeyed ? objectOf(tokens) : undefined;
    const header =
      object || moves.some(({ form, from }) => form !== 'bare' && from[0] !== ':') ? undefined : headerOf(tokens);
    return withMoves(
      { text, tokens, phrases, wording: wordingOf(tokens), stacks, header },
      object ? [object] : header ? [] : moves,
    );
  }
}
