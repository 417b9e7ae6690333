import type { List } from './list/list.js';
import type { Cutter } from './pieces.js';

const mostNodes = 2 ** 13;
/** A node has a column for each ASCII character, for any unknown one, for the next step number, and for some more. */
const columns = 200;
const [unknownColumn, stepColumn] = [128, 129];
const [zero, newline] = ['0'.charCodeAt(0), '\n'.charCodeAt(0)];
const leapBits = 11;

/** Moves are found this many at a time and then played, since two small loops run faster than one large. */
const batchSize = 4096;
const moves = new Int32Array(batchSize);
const lines = new Int32Array(batchSize);

const encoder = new TextEncoder();

/**
 * A long answer says the same few things over and over. This keeps, in a trie, each piece that added one move to the
 * list and did nothing else, and plays it when it comes again. It knows no syntax: all it assumes is that a step number
 * is the one before plus one.
 */
export class Cache {
  /** Finding the memory for one takes longer than reading most answers, so the last is emptied and used again. */
  static #spare: Cache | undefined;

  /** A row for each node. An edge holds the start of another row, the complement of a packed move, or 0. */
  #edges = new Int32Array();
  #nodes = 1;
  /** Four edges at a time, by a hash: the row, the four columns as one word, and the last edge. */
  readonly #leaps = new Int32Array(3 << leapBits);
  /** For the characters past ASCII: 0, or the column that one has been given. */
  readonly #others = new Uint8Array(2 ** 16);
  #nextColumn = stepColumn + 1;
  /** The text as the column of each character, since an array is several times faster to walk than a string. */
  #codes = new Uint8Array();
  #words = new DataView(this.#codes.buffer);
  #text = '';

  /** An empty cache. */
  static take(): Cache {
    const cache = Cache.#spare ?? new Cache();
    Cache.#spare = undefined;
    return cache;
  }

  giveBack(): void {
    this.#forgetPieces();
    if (this.#nextColumn > stepColumn + 1) this.#others.fill(0);
    this.#nextColumn = stepColumn + 1;
    this.#text = '';
    Cache.#spare = this;
  }

  /** `text` is a piece and the character after it. `step` is its number, which stands at or after `stepStart`. */
  learn(text: string, packed: number, step: number | undefined, stepStart: number): void {
    const digits = step === undefined ? -1 : text.indexOf(String(step), stepStart);
    if ((step !== undefined && digits < 0) || text.slice(0, -1).includes('\n')) return;
    this.#makeRoom(text.length);
    /** The rows that lead here from the start or the step number. */
    const rows: number[] = [];
    for (let at = 0, row = 0, word = 0; row >= 0 && at < text.length;) {
      const column = at === digits ? stepColumn : this.#columnFor(text.charCodeAt(at));
      if (column === unknownColumn) return;
      at += at === digits ? String(step).length : 1;
      if (column === stepColumn) rows.length = 0;
      else rows.push(row);
      word = (word >>> 8) | (column << 24);
      row = this.#edges[row + column] ||= at < text.length ? columns * this.#nodes++ : ~packed;
      if (rows.length < 4) continue;
      const leap = leapAt(rows[rows.length - 4], word);
      this.#leaps[leap] = rows[rows.length - 4];
      this.#leaps[leap + 1] = word;
      this.#leaps[leap + 2] = row;
    }
  }

  /** Plays the known pieces that come next, up to `most` of them. */
  play(cutter: Cutter, list: List, most: number): void {
    if (cutter.text !== this.#text) this.#encode(cutter.text);
    for (let left = most, count = batchSize; count === batchSize; left -= count) {
      const { line } = cutter;
      count = this.#find(cutter, Math.min(left, batchSize), (list.step ?? 0) + 1);
      if (count > 0) list.addAll(moves.subarray(0, count), (at) => line + lines[at]);
    }
  }

  /** Fills the batch, and gives how many moves it holds. */
  #find(cutter: Cutter, most: number, firstStep: number): number {
    const { length } = cutter.text;
    const codes = this.#codes;
    const words = this.#words;
    const edges = this.#edges;
    const leaps = this.#leaps;
    let count = 0;
    let line = 0;
    let end = cutter.at;
    for (let at = end, row = 0; at < length && count < most;) {
      const word = words.getInt32(at, true);
      const leap = leapAt(row, word);
      if (leaps[leap + 1] === word && leaps[leap] === row) {
        row = leaps[leap + 2];
        at += 4;
      } else if (edges[row + codes[at]] !== 0) row = edges[row + codes[at++]];
      else if ((row = edges[row + stepColumn]) === 0 || (at = numberEnd(codes, at, firstStep + count)) < 0) break;
      if (row >= 0) continue;
      lines[count] = line;
      moves[count++] = ~row;
      // Any character but a line break is the start of the next piece.
      if (codes[at - 1] === newline) line++;
      else at--;
      end = at;
      row = 0;
    }
    cutter.skip(end, line);
    return count;
  }

  #encode(text: string): void {
    const { length } = text;
    if (this.#codes.length < length + 4) {
      this.#codes = new Uint8Array(length + 1024);
      this.#words = new DataView(this.#codes.buffer);
    }
    const codes = this.#codes;
    const { read, written } = encoder.encodeInto(text, codes);
    for (let at = 0; at < length && (read < length || written > length); at++) {
      const code = text.charCodeAt(at);
      codes[at] = code < unknownColumn ? code : this.#others[code] || unknownColumn;
    }
    codes.fill(unknownColumn, length, length + 4);
    this.#text = text;
  }

  #makeRoom(nodes: number): void {
    // On many pegs the lines keep changing, and the recent ones are those that will come again.
    if (this.#nodes + nodes > mostNodes) this.#forgetPieces();
    if ((this.#nodes + nodes) * columns <= this.#edges.length) return;
    const edges = new Int32Array(Math.min(2 * (this.#nodes + nodes) + 256, mostNodes) * columns);
    edges.set(this.#edges);
    this.#edges = edges;
  }

  #forgetPieces(): void {
    this.#edges.fill(0, 0, this.#nodes * columns);
    this.#leaps.fill(0);
    this.#nodes = 1;
  }

  #columnFor(code: number): number {
    if (code < unknownColumn) return code;
    if (this.#others[code] === 0 && this.#nextColumn < columns) {
      this.#others[code] = this.#nextColumn++;
      this.#text = '';
    }
    return this.#others[code] || unknownColumn;
  }
}

function leapAt(row: number, word: number): number {
  return 3 * (Math.imul(row ^ word, 0x2c1b3c6d) >>> (32 - leapBits));
}

/** The index after `wanted`, if it is written here; otherwise -1. */
function numberEnd(codes: Uint8Array, start: number, wanted: number): number {
  let at = start;
  let value = 0;
  for (; codes[at] >= zero && codes[at] < zero + 10; at++) value = value * 10 + codes[at] - zero;
  return value === wanted && at > start ? at : -1;
}
