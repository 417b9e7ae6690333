import { Cache } from './cache.js';
import { type Entry, Ledger, type Titles } from './ledger/ledger.js';
import { StrictLedger } from './ledger/strict.js';
import { type ListStyle, styleOf } from './ledger/style.js';
import { saidTwice } from './ledger/twice.js';
import { List } from './list/list.js';
import { type Numbering, numberingOf } from './list/numbering.js';
import type { PegNumbering } from './list/pegs.js';
import type { ListResult, MoveSink } from './list/result.js';
import { Cutter, type Piece, type Place } from './pieces.js';
import type { Settings } from './settings.js';

/** What one program's output at a larger size has settled. */
export interface Precedent {
  readonly style: ListStyle;
  readonly pegs: PegNumbering;
}

/** What is known of an answer from the others that the same program gave. */
export interface Context {
  readonly precedent?: Precedent;
  readonly titles?: Titles;
  /** Set where the first peg of a pattern is known to be the source. */
  readonly isSourceFirst?: boolean;
}

/** A list that has been read, and the sink that took its moves. */
export interface ReadList<Sink> extends ListResult {
  readonly sink: Sink;
  /** Undefined if there is no move. */
  readonly precedent?: Precedent;
  /** The lines before and after the list. */
  readonly outerLines?: Titles;
}

/** The text of a list, or the beginning of a long one. */
export interface Excerpt extends Place {
  readonly text: string;
  readonly isWhole: boolean;
  readonly isMarked: boolean;
}

/** The opening ends after this many moves in known words, with more for each peg, or this many lines of any kind. */
const [mostOpeningMoves, mostOpeningLines] = [64, 2048];
/** The style shows sooner in a list that is marked, or in a run of moves with nothing between them. */
const [mostMarkedMoves, longestRun] = [16, 32];

/** Infers the style and the numbering of a list from its opening, and reads all of it by them. */
export class ListReader<Sink extends MoveSink> {
  readonly #settings: Settings;
  readonly #sink: Sink;
  readonly #isWhole: boolean;
  readonly #context: Context;
  readonly #cutter: Cutter;
  readonly #style: ListStyle;
  readonly #ledger: Ledger | StrictLedger;
  readonly #numbering: Numbering;
  readonly #list: List;
  /** The line from which the whole list is said again. */
  readonly #repeat: number | undefined;
  #cache: Cache | undefined;

  constructor(excerpt: Excerpt, settings: Settings, sink: Sink, context: Context) {
    const { precedent, titles } = context;
    this.#settings = settings;
    this.#sink = sink;
    this.#isWhole = excerpt.isWhole;
    this.#context = context;
    this.#cutter = new Cutter(settings, excerpt, excerpt.isMarked);
    this.#cutter.add(excerpt.text);

    const opening = this.#opening(excerpt.isMarked ? mostMarkedMoves : mostOpeningMoves);
    const isAll = excerpt.isWhole && this.#cutter.at >= excerpt.text.length;
    const isOneList = excerpt.isMarked || settings.lines !== undefined || settings.isStrict;
    const style = precedent?.style ?? styleOf(opening, settings);
    const twice = isAll && !isOneList ? saidTwice(opening, style) : undefined;
    this.#repeat = twice?.line;
    this.#style = twice && !precedent ? styleOf(twice.once, settings) : style;
    this.#ledger = settings.isStrict ? new StrictLedger(settings) : new Ledger(this.#style, settings, titles);

    const entries = this.#ledger.entriesOf(twice?.once ?? opening);
    const moves = entries.filter((entry) => entry.kind === 'move').map(({ move }) => move);
    this.#numbering = numberingOf(moves, isAll, this.#style.finder.patterns, settings, precedent?.pegs);
    this.#list = new List(this.#numbering, settings, sink, isOneList);
    this.#add(entries);
  }

  /** The end of what was written. */
  get place(): Place {
    return this.#cutter.end;
  }

  write(text: string): void {
    this.#cutter.add(text);
    this.#stream(false);
  }

  end(): ReadList<Sink> {
    const ledger = this.#ledger;
    this.#stream(true);
    this.#cache?.giveBack();
    this.#cache = undefined;
    if (ledger instanceof StrictLedger) this.#add(ledger.end());
    const result = this.#list.end(this.#repeat);
    const hasMoves = this.#numbering.hasMoves || result.movesRead > 0;
    return Object.assign(result, {
      // In a short list, any remark sets an end apart. A longer one from the same program shows whether it means to.
      problem: this.#context.precedent && result.problem?.kind === 'restart' ? undefined : result.problem,
      openingDoubt: this.#context.isSourceFirst ? undefined : result.openingDoubt,
      sink: this.#sink,
      precedent: hasMoves ? { style: this.#style, pegs: this.#numbering.pegs } : undefined,
      outerLines: ledger instanceof Ledger ? ledger.outerLines : undefined,
    });
  }

  #opening(mostMoves: number): Piece[] {
    const pieces: Piece[] = [];
    const { puzzle } = this.#settings;
    const more = 4 * (puzzle.pegs - 3);
    let [moves, run, lines] = [0, 0, 0];
    while (moves < mostMoves + more && run < longestRun + more && lines < mostOpeningLines) {
      const piece = this.#cutter.next(this.#isWhole);
      if (!piece) break;
      pieces.push(piece);
      if (piece.text !== '') lines++;
      if (piece.clauses[0].move) moves++;
      run = piece.clauses[0].move ? run + 1 : 0;
    }
    return pieces;
  }

  #add(entries: readonly Entry[]): void {
    for (const entry of entries) this.#list.add(entry);
  }

  #stream(isEnd: boolean): void {
    const [cutter, list] = [this.#cutter, this.#list];
    const { soughtStep = 0 } = this.#settings;
    // What follows a gap or a problem can still put it in doubt, but is not worth reading without end.
    while (this.#isWhole || !list.isClosed) {
      const followsMove = list.packed !== undefined;
      if (followsMove)
        this.#cache?.play(cutter, list, soughtStep > list.count ? soughtStep - list.count - 1 : Infinity);
      const start = cutter.at;
      const piece = cutter.next(isEnd);
      if (!piece) return;
      const entries = this.#ledger.entriesOf([piece]);
      this.#add(entries);
      if (followsMove && entries.length === 1 && !piece.isLast) this.#learn(entries[0], start);
    }
    cutter.skipAll();
  }

  /** Tells the cache of the piece that has just been read, from `start`. */
  #learn(entry: Entry, start: number): void {
    const { text, at, column } = this.#cutter;
    const { packed } = this.#list;
    if (entry.kind !== 'move' || packed === undefined) return;
    const step = this.#numbering.stepOf(entry.move);
    (this.#cache ??= Cache.take()).learn(
      text.slice(start, at + Number(column > 0)),
      packed,
      step?.value,
      step?.start ?? 0,
    );
  }
}
