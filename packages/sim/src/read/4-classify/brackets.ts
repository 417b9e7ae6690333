import type { Piece } from '../1-split/splitter.js';
import type { Token } from '../2-tokens/tokens.js';
import type { Tokenized } from '../3-forms/line.js';
import type { Candidates } from '../5-choose/candidates.js';
import type { List } from '../5-choose/list.js';
import { Runs } from '../cache/runs.js';
import type { ReadingPlan } from '../options.js';
import { append, type Bracket, holdsMoves, isProse, movesOf, readElement } from './elements.js';
import type { LineReader } from './lines.js';

export const deepestNesting = 64;
/** A bracket that has shown no move in so many elements or lines holds no list. */
const longestWait = 256;

/** Most of a list is this, which needs no walk through its tokens. */
const plainElement = / *\[ ?\d+(?:, ?\d+)* ?\],/y;
/** Any opening bracket but those of a citation, a single move or a formula, and those inside a sentence. */
const mayOpenList = /\[(?![\d, ]*\])|\{(?![^[{}",]*\})|[【［｛]|[=:+*`$] *[(（] *(?:[[({]|$)|^ *(?:[(（]|moves\b)/;
const mates: Readonly<Record<string, string>> = { ']': '[', ')': '(', '}': '{', '】': '【' };
const naming = /(?:^|[^\w])moves[\s"'*`}]*[=:][\s*]*(?:\\left)?\\?$/i;
const addition = /^\s*moves\s*(?:(\+=|\.extend\()\s*[[(]|\+=|\.\s*\w+\()/;
/** Finds lists in brackets, over any number of lines. The lines that prove to hold none go on to the line reader. */
export class BracketReader {
  readonly #plan: ReadingPlan;
  readonly #candidates: Candidates;
  readonly #lines: LineReader;
  #open: Bracket[] = [];
  #list: List | undefined;
  /** The list that the next brackets add to, after `+` or `moves +=`. */
  #continued: List | undefined;
  #named: List | undefined;
  #held: Piece[] = [];
  #isClaimed = false;
  #within: 'quote' | 'comment' | undefined;

  constructor(plan: ReadingPlan, candidates: Candidates, lines: LineReader) {
    this.#plan = plan;
    this.#candidates = candidates;
    this.#lines = lines;
  }

  get isIdle(): boolean {
    return this.#open.length === 0;
  }

  get openList(): List | undefined {
    return this.#list;
  }

  /** The open list, if the last thing read was a whole element. */
  get steadyList(): List | undefined {
    const top = this.#open.at(-1);
    return top?.isList && !top.current && !this.#within ? this.#list : undefined;
  }

  read(whole: Piece): void {
    if (this.isIdle && !mayOpenList.test(whole.text)) return this.#lines.read(whole);
    const piece = this.#readPlainElements(whole);
    if (piece !== whole && piece.text.trim() === '') return;
    const line = this.#plan.parser.tokenize(piece.text);
    this.#isClaimed = this.#list !== undefined;
    if (line.tokens[0]?.text === 'moves' && piece.column === 0) this.#readStatement(line, piece);
    for (let at = 0, end = 0; at < line.tokens.length; at++) {
      const token = line.tokens[at];
      if (token.start < end) continue;
      end = this.#readNumbers(token, line, piece);
      if (end === 0) this.#readToken(token, line, piece);
    }
    if (piece.endsLine) this.#endLine(piece);
    if (this.#isClaimed) this.#held.length = 0;
    else if (this.#held.push(piece) > longestWait || this.isIdle) this.end();
  }

  /** Takes an element such as `[1, 0, 2],` whole, if one starts at this token. Gives its end, or else 0. */
  #readNumbers({ text, start }: Token, line: Tokenized, piece: Piece): number {
    const top = text === '[' && !this.#within && this.#open.length < deepestNesting && this.#open.at(-1);
    plainElement.lastIndex = start;
    if (!top || top.current || !plainElement.test(line.text)) return 0;
    const end = plainElement.lastIndex;
    top.current = { text: line.text.slice(start, end - 1), piece, start, end: end - 1 };
    this.#endElement(top);
    return end;
  }

  /** Gives what is left of the piece. */
  #readPlainElements(piece: Piece): Piece {
    const list = this.steadyList;
    if (!list) return piece;
    const { text, line, column, endsLine, isLast } = piece;
    const runs = Runs.for(this.#plan.parser, 'elements');
    let at = 0;
    for (;;) {
      if (list.takesPacked) at = runs.play(list, text, at, line, 0);
      plainElement.lastIndex = at;
      if (!plainElement.test(text)) break;
      const end = plainElement.lastIndex;
      const move = this.#plan.parser.parse(text.slice(at, end - 1)).moves.at(0);
      if (!move?.isPlain) break;
      list.add(move, piece, at + move.start, end - 1);
      if (list.player) runs.learn(text.slice(at, end), move);
      at = end;
    }
    return at === 0 ? piece : { text: text.slice(at), line, column: column + at, endsLine, isLast };
  }

  /** Gives up on the brackets that are open. */
  end(): void {
    this.#promoteHolder();
    const open = this.#open.splice(0);
    const isInMove = open.at(-1)?.isList === false || open.at(-1)?.current !== undefined;
    if (this.#list) this.#held = [];
    this.#list?.stop('cut-off', isInMove);
    this.#list = undefined;
    for (const piece of this.#held.splice(0)) this.#lines.read(piece);
  }

  /** `moves = …` begins afresh. `moves += …` must add a written list. */
  #readStatement({ text, tokens }: Tokenized, piece: Piece): void {
    const added = addition.exec(text);
    if (added?.[1]) this.#continued = this.#named;
    else if (added) this.#named?.damage('line', piece);
    else if (tokens[1]?.kind === 'equals') {
      this.end();
      this.#named = undefined;
    }
  }

  #readToken(token: Token, line: Tokenized, piece: Piece): void {
    const { kind, text, start, end } = token;
    const top = this.#open.at(-1);
    if (kind === 'trailing' || (kind === 'ellipsis' && this.#within === 'comment')) {
      this.#promoteHolder();
      return this.#list?.trailOff();
    }
    if (this.#within === 'comment' || (!top && kind !== 'open')) return;
    if (kind === 'quote') this.#within = this.#within ? undefined : 'quote';
    else if (kind === 'open' && !this.#within) this.#openBracket(token, line, piece);
    else if (!top) return;
    else if (this.#within) append(top, { text, piece, start, end });
    else if (kind === 'comment' || text === '#') this.#within = 'comment';
    else if (kind === 'fence') this.end();
    else if (kind === 'close') this.#closeBracket(token, line, piece);
    else if (kind === 'comma' || text === '+' || text === '\\\\') this.#endElement(top);
    else if (text !== '&') {
      top.holdsNoList ||= !top.isList && (kind === 'colon' || kind === 'semicolon') && top.opener.text === '{';
      append(top, { text, piece, start, end });
    }
  }

  #promoteHolder(): void {
    const holder = this.#open.findLastIndex((bracket) => this.#holdsMoves(bracket));
    if (holder >= 0) this.#promote(this.#open.slice(0, holder + 1));
  }

  #openBracket({ text, start, end }: Token, line: Tokenized, piece: Piece): void {
    if (this.#open.length === deepestNesting) {
      this.#candidates.refusal ??= { kind: 'nesting', line: piece.line, most: deepestNesting };
      return;
    }
    const before = this.#list ? '' : line.text.slice(Math.max(0, start - 30), start);
    const holdsNoList = text === '(' && this.#open.length === 0 && /[^\s=:+*`$]\s*$/.test(before);
    const opener = { text: text.slice(-1), piece, start, end };
    this.#open.push({
      opener,
      isNamed: before !== '' && naming.test(before),
      holdsNoList,
      isList: false,
      elements: [],
      current: undefined,
    });
  }

  #closeBracket({ text, end }: Token, line: Tokenized, piece: Piece): void {
    const top = this.#open[this.#open.length - 1];
    if (mates[text.slice(-1)] !== top.opener.text) return;
    this.#endElement(top);
    if (!top.isList && this.#holdsMoves(top)) this.#promote(this.#open);
    this.#open.pop();
    const parent = this.#open.at(-1);
    if (top.isList) return parent?.isList ? undefined : this.#endList(line.text.slice(end), piece);
    const inside = top.elements.map((element) => element.text).join(',');
    const whole = `${top.opener.text}${inside.length > 2000 ? '?' : inside}${text.slice(-1)}`;
    const { opener } = top;
    if (parent) {
      // Some programs print no commas between the moves.
      if (/^[[(].*[\])]$/.test(parent.current?.text ?? '')) this.#endElement(parent);
      append(parent, {
        text: whole,
        piece: opener.piece,
        start: opener.start,
        end: opener.piece === piece ? end : opener.end,
      });
    } else if (opener.piece !== piece && opener.piece.line < piece.line && movesOf(whole, this.#plan).length > 0) {
      // An object that is printed over several lines is one line of a list.
      this.#isClaimed = true;
      this.#lines.read({ ...opener.piece, text: whole });
    }
  }

  /** What follows a list on its line may add to it, or make it something that is not written out. */
  #endList(rest: string, piece: Piece): void {
    if (/^\s*\+\s*[[(]/.test(rest)) this.#continued = this.#list;
    else if (/^\s*\+\s*\.{3}/.test(rest)) this.#list?.stop('elided');
    else if (
      /^\s*(?:\+\s*\w|\* ?\d+\s*$|\[[^\]]*:|,\s*\[\d+,)/.test(rest) ||
      (rest === ',' && !piece.endsLine && this.#open.length === 0)
    ) {
      this.#list?.damage('line', piece);
    }
    this.#list = undefined;
  }

  #endLine(piece: Piece): void {
    const top = this.#open.at(-1);
    this.#within = this.#continued = undefined;
    if (!top) return;
    const text = top.current?.text ?? '';
    if (piece.isLast ? /[\])}]$/.test(text) : !/[:=]$/.test(text)) this.#endElement(top);
    const isSentence =
      !this.#list &&
      top.opener.text !== '{' &&
      text !== '' &&
      movesOf(text, this.#plan).length === 0 &&
      top.opener.piece === piece &&
      isProse(this.#plan.parser.parse(text));
    if (isSentence) this.#open = [];
  }

  #endElement(bracket: Bracket): void {
    const { current, elements } = bracket;
    bracket.current = undefined;
    if (!current) return;
    if (bracket.isList) return readElement(current, this.#list, this.#plan);
    if (elements.length < longestWait) elements.push(current);
    // A position has one element for each peg, so one more shows that this is none.
    const isDue = elements.length > this.#plan.puzzle.pegs && elements.length < 16 + this.#plan.puzzle.pegs;
    if (isDue && this.#holdsMoves(bracket)) this.#promote(this.#open);
  }

  #holdsMoves(bracket: Bracket): boolean {
    const isInObject = this.#list && this.#open[this.#open.indexOf(bracket) - 1]?.holdsNoList;
    return !isInObject && holdsMoves(bracket, this.#list !== undefined, this.#plan);
  }

  /** Makes the innermost of these brackets a list, with those round it that only group its moves. */
  #promote(open: readonly Bracket[]): void {
    const first =
      open.findLastIndex(({ holdsNoList, current }, depth) => holdsNoList || (depth < open.length - 1 && current)) + 1;
    const isNamed = open.some((bracket) => bracket.isNamed);
    // To the lines round it, a list in brackets is prose.
    if (!this.#list) this.#lines.read({ ...open[0].opener.piece, text: 'list', endsLine: true });
    this.#list ??= this.#continued ?? this.#candidates.begin(isNamed ? 'named' : 'brackets');
    if (isNamed) this.#named = this.#list;
    this.#isClaimed = true;
    for (const bracket of open.slice(first)) {
      bracket.isList = true;
      for (const element of bracket.elements.splice(0)) readElement(element, this.#list, this.#plan);
    }
  }
}
