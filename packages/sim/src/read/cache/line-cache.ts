import type { Piece, Skipped } from '../1-split/splitter.js';
import type { Clause } from '../3-forms/line.js';
import type { List } from '../5-choose/list.js';
import type { ReadingPlan } from '../options.js';
import { type Batch, type Coded, Trie } from './trie.js';
import { Windows } from './windows.js';

/** Pieces are found this many at a time and then played, since two small loops run faster than one large. */
const batchSize = 4096;
const longestPiece = 256;

/**
 * A long answer says the same few things over and over, so this remembers each piece of text that added one move to a
 * list and did nothing else, and plays it when it comes again. It knows no syntax. All it assumes is that a step number
 * is the one before plus one; any other text is read as usual.
 */
export class LineCache {
  readonly #plan: ReadingPlan;
  #tables: { readonly trie: Trie; readonly windows: Windows; readonly batch: Batch } | undefined;
  /** The move of each piece. */
  #moves: Clause[] = [];
  #text: { readonly plain: string; readonly coded: Coded } | undefined;
  /** The list as it stood after the last piece. */
  #list: List | undefined;
  #count = 0;
  #step: number | undefined;
  #style = '';
  #linesEach = 0;

  constructor(plan: ReadingPlan) {
    this.#plan = plan;
  }

  /** `list` is given if a piece like this one would simply add to it. */
  learn({ text, column, endsLine }: Piece, steady: List | undefined): void {
    // Numbered lines never come twice, so they gain from the tables sooner.
    const isLong =
      steady?.last && steady.numbering && (steady.count >= this.#plan.longList || steady.numbering.step(steady.last));
    const list = isLong && steady.isIntact ? steady : undefined;
    if (!list?.last && !this.#list) return;
    const move = list?.last;
    const step = move && list.numbering?.step(move);
    const style = `${move?.ending} ${move?.isPlain} ${move?.form} ${endsLine}`;
    const isNext =
      list === this.#list &&
      list?.count === this.#count + 1 &&
      style === this.#style &&
      (step === undefined || step - 1 === this.#step);
    this.#list = list;
    this.#count = list?.count ?? 0;
    this.#step = step;
    this.#style = style;
    this.#linesEach = Number(endsLine);
    const packed = move && list.packed(move);
    if (!move || !isNext || packed === undefined || (column === 0) !== endsLine || text.length > longestPiece)
      return this.#forget();

    // The step's digits are left open. Where the same number stands twice, either could be the step.
    const places = step === undefined ? [] : [...text.matchAll(/\d+/g)].filter(([digits]) => digits === String(step));
    if (step !== undefined && places.length !== 1) return;
    const { trie } = (this.#tables ??= {
      trie: new Trie(),
      windows: new Windows(),
      batch: { moves: new Int32Array(batchSize), count: 0, leaf: 0 },
    });
    // On many pegs the lines keep changing, and the recent ones are those that will come again.
    if (!trie.hasRoomFor(text, this.#moves.length)) this.#forget();
    const { alphabet } = trie;
    const gap = places[0] && { at: places[0].index, length: places[0][0].length };
    if (trie.add(endsLine ? `${text}\n` : text, gap, this.#moves.length, packed)) this.#moves.push(move);
    if (trie.alphabet > alphabet) this.#text = undefined;
  }

  /** Plays the known pieces from `start`. */
  skip(text: string, start: number, line: number): Skipped | undefined {
    const list = this.#list;
    const linesEach = this.#linesEach;
    if (!list || !this.#tables || this.#moves.length === 0) return undefined;
    const { trie, windows, batch } = this.#tables;
    if (this.#text?.plain !== text) this.#text = { plain: text, coded: trie.encode(text) };
    const { coded } = this.#text;
    const { lines, soughtStep = 0 } = this.#plan;
    const toLastLine = lines && linesEach > 0 ? lines[1] - line + 1 : Infinity;
    const limit = Math.min(toLastLine, soughtStep > list.count ? soughtStep - list.count - 1 : Infinity);
    let end = start;
    let played = 0;
    do {
      const most = Math.min(batchSize, limit - played);
      batch.count = 0;
      if (this.#step === undefined) end = windows.find(trie, coded, end, batch, most);
      if (batch.count === 0) end = trie.find(coded, end, coded.length, batch, most, (this.#step ?? 0) + 1 + played);
      if (batch.count > 0)
        list.addAll(
          batch.moves.subarray(0, batch.count),
          this.#moves[batch.leaf],
          line + played * linesEach,
          linesEach,
        );
      played += batch.count;
    } while (batch.count > 0);
    if (played === 0) return undefined;
    this.#count = list.count;
    if (this.#step !== undefined) this.#step += played;
    return { end, lines: played * linesEach };
  }

  #forget(): void {
    if (this.#moves.length === 0) return;
    this.#tables?.trie.clear();
    this.#tables?.windows.clear();
    this.#moves = [];
  }
}
