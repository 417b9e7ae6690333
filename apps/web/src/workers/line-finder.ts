import { LineEnds, type TextRange } from '@hanoi/sim';

/** A span's own text, between its neighbours on the line. */
export type Quote = readonly [before: string, marked: string, after: string];

const mostBefore = 40;
const longestQuote = 160;

/** Picks a span, with some text on either side, out of a text that comes in chunks. */
export class LineFinder {
  readonly #lineEnds = new LineEnds();
  readonly #span: TextRange;
  /** The column at which the quote begins. */
  readonly #first: number;
  #linesToGo: number;
  /** How much of the line has gone by. */
  #columns = 0;
  #found = '';

  constructor(span: TextRange) {
    this.#span = span;
    this.#first = Math.max(span.start - mostBefore, 0);
    this.#linesToGo = span.line - 1;
  }

  get isDone(): boolean {
    return this.#linesToGo < 0 || this.#found.length > longestQuote;
  }

  get quote(): Quote {
    const [start, end] = [this.#span.start - this.#first, this.#span.end - this.#first];
    const text = this.#found.length > longestQuote ? `${this.#found.slice(0, longestQuote)}…` : this.#found;
    return [(this.#first > 0 ? '…' : '') + text.slice(0, start), text.slice(start, end), text.slice(end)];
  }

  write(chunk: string): void {
    if (this.isDone) return;
    const lines = this.#lineEnds.plain(chunk).split('\n');
    const piece = lines[this.#linesToGo] ?? '';
    this.#found += piece.slice(Math.max(this.#first - this.#columns, 0));
    this.#columns += piece.length;
    this.#linesToGo -= lines.length - 1;
  }
}
