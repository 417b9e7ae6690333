import { withoutComments } from './marks.js';
import type { Clause } from './moves/clause.js';
import { takePositions } from './moves/positions.js';
import type { Settings } from './settings.js';
import { isAny } from './words/grammar.js';

/** Lines count from 1, and columns from 0. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** A line of the answer, a part of a long one, or a few lines that say one thing. */
export interface Piece extends Place {
  readonly text: string;
  /** What it says in known words, whatever the lines round it. */
  readonly clauses: readonly Clause[];
  readonly isWholeLine: boolean;
  /** Set at the end of an answer that has no final line break, and so may have been cut short. */
  readonly isLast: boolean;
}

/** A longer line is read in pieces, so that memory does not grow with it. */
const longestPiece = 2048;
/** A longer list in brackets is cut after each element, since elements repeat. */
const [longestList, longestMarkedList] = [256, 15];

/** The first element of such a list: an object, a position, or a tuple. */
const firstElements = ['\\}', '\\]\\]', `[\\d"'][\\])]`].map(
  (end) => new RegExp(`[^\\n#/]{0,200}?${end}, ?(?=[[({](?![a-z]{2}))`, 'y'),
);
/** Any later one that holds no brackets itself. */
const element = /[[({][^\n[\](){}]{3,200}[\])}], ?(?=[[({](?![a-z]{2})[^\n[\]]{3})/y;
/** An element in which the answer breaks off. */
const brokenElement = /[[({]\s*\d[\s\d,]*$/;
/** Where a long line may be cut between two moves, the safest first. */
const joints = [
  /\]\],/g,
  /[\])}](?:,| (?=[[({]))/g,
  /[;；。]/g,
  /\.(?= \d+\. )|(?<!\d)\. /g,
  /[,，、]/g,
  /(?= (?:move|step) )/gi,
  /(?<=\w) (?=\w)/g,
];

/** The values of one move on lines of their own, in JSON or in YAML. */
const spreadTuple = /[ \t]*(?:\[\n(?:[ \t]*"?-?\w+"?,?\n){2,4}[ \t]*\],?|- - \w+(?:\n +- \w+){1,2})(?=\n|$)/y;
/** One field of a move, in YAML or in JSON. */
const field = /[ \t]*(- )?"?([a-z_]+)"?: *["']?\w+(?: \w+)?["']?,? *(?=\n|$)/iy;
const targetKey = /^(?:to|target|dest|dst)/i;
/** Towers that are drawn upright. */
const levels = /[\d ]*(?:\|[\d ]*){2,}(?:\n[\d ]*(?:\|[\d ]*){2,}){0,63}(?=\n|$)/y;
/** A stack in brackets, or with a label. */
const stack = /(?:\[[\d, ]*\]|[ \t*-]*(?:[^\s:=]+ )?[^\s:=]+ ?(?::|=>?)[\d,[\] \t]*)(?=\n|$)/y;

export function placeAfter({ line, column }: Place, text: string): Place {
  let [lines, lineStart] = [0, 0];
  for (let end; (end = text.indexOf('\n', lineStart)) >= 0; lineStart = end + 1) lines++;
  return { line: line + lines, column: text.length - lineStart + (lines > 0 ? 0 : column) };
}

/** Cuts text into pieces at places that depend on the text alone, so the way it came in chunks changes nothing. */
export class Cutter {
  text = '';
  /** Where the next piece starts: in the text, and in the answer. */
  at = 0;
  line: number;
  column: number;
  readonly #settings: Settings;
  readonly #isMarked: boolean;

  /** A marked list is code: its comments are dropped. */
  constructor(settings: Settings, { line, column }: Place, isMarked: boolean) {
    this.#settings = settings;
    this.#isMarked = isMarked;
    this.line = line;
    this.column = column;
  }

  /** The end of the text. */
  get end(): Place {
    return placeAfter(this, this.text.slice(this.at));
  }

  add(text: string): void {
    // Joining gives one flat string, which is quicker to walk than the pair that + gives.
    this.text = [this.text.slice(this.at), text].join('');
    this.at = 0;
  }

  /** Undefined at the end, or if more text could change the piece. */
  next(isEnd: boolean): Piece | undefined {
    const { text, at, line, column } = this;
    if (text.length - at < (isEnd ? 1 : 2 * longestPiece)) return undefined;
    const lineEnd = this.#lineEnd();
    const end = this.#cut(lineEnd) ?? (column === 0 ? this.#joinedEnd() : undefined) ?? lineEnd;
    const piece = text.slice(at, end);
    const endsLine = end === text.length || text[end] === '\n';
    this.skip(end + Number(endsLine), endsLine ? (end > lineEnd ? piece.split('\n').length : 1) : 0);
    const own = this.#isMarked && /[#/]/.test(piece) ? withoutComments(piece) : piece;
    const clauses = this.#settings.parser.clausesIn(own);
    return { text: own, clauses, line, column, isWholeLine: endsLine && column === 0, isLast: end === text.length };
  }

  /** Goes on to `end`, past so many line breaks. */
  skip(end: number, lines: number): void {
    this.column = lines > 0 ? end - 1 - this.text.lastIndexOf('\n', end - 1) : this.column + end - this.at;
    this.line += lines;
    this.at = end;
  }

  skipAll(): void {
    ({ line: this.line, column: this.column } = this.end);
    this.at = this.text.length;
  }

  /** The end of the line, or a place past the longest piece. */
  #lineEnd(): number {
    const window = this.text.slice(this.at, this.at + longestPiece + 1);
    const length = window.indexOf('\n');
    return this.at + (length < 0 ? window.length : length);
  }

  #cut(lineEnd: number): number | undefined {
    const length = lineEnd - this.at;
    const elementEnd = this.column > 0 ? this.#endOf(element, this.at) : undefined;
    if (elementEnd) return elementEnd;
    for (const first of length > (this.#isMarked ? longestMarkedList : longestList) ? firstElements : [])
      if (this.#endOf(first, this.at)) return first.lastIndex;
    const stump = lineEnd === this.text.length ? this.text.slice(this.at).search(brokenElement) : -1;
    if (length <= longestPiece) return stump > 0 ? this.at + stump : undefined;
    const window = this.text.slice(this.at, this.at + longestPiece);
    const cuts = joints.map((joint) =>
      Math.max(...Array.from(window.matchAll(joint), (match) => match.index + match[0].length)),
    );
    return this.at + (cuts.find((cut) => cut > longestPiece / 2) ?? longestPiece);
  }

  #joinedEnd(): number | undefined {
    return this.#endOf(spreadTuple, this.at) ?? this.#fieldsEnd() ?? this.#stacksEnd();
  }

  #fieldsEnd(): number | undefined {
    const keys: string[] = [];
    let end = this.at - 1;
    for (let match; (field.lastIndex = end + 1) - this.at < longestPiece && (match = field.exec(this.text));) {
      const [, bullet, key] = match;
      if (keys.includes(key) || (bullet && keys.length > 0)) break;
      keys.push(key);
      end = field.lastIndex;
    }
    return keys.some((key) => targetKey.test(key)) ? end : undefined;
  }

  #stacksEnd(): number | undefined {
    const { puzzle, parser } = this.#settings;
    let end: number | undefined = this.at - 1;
    for (let peg = 0; peg < puzzle.pegs && end !== undefined; peg++) end = this.#endOf(stack, end + 1);
    end ??= this.#endOf(levels, this.at);
    if (end === undefined || end - this.at > longestPiece) return undefined;
    const text = this.text.slice(this.at, end);
    if (takePositions(text, puzzle).positions.length === 0) return undefined;
    // "Peg 1 => 3" may be a stack, and "move 1 => 3" is none.
    return isAny('verb', 'from')(parser.termsIn(text)[0]) ? undefined : end;
  }

  #endOf(pattern: RegExp, start: number): number | undefined {
    pattern.lastIndex = start;
    return pattern.test(this.text) ? pattern.lastIndex : undefined;
  }
}
