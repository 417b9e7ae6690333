import { excerpt } from '@hanoi/core/notation';
import { type Context, type Excerpt, ListReader, type ReadList } from './list-reader.js';
import type { MoveSink } from './list/result.js';
import { changeAfter, type MarkedList, markedListsIn, withoutPrograms } from './marks.js';
import { type Place, placeAfter } from './pieces.js';
import type { Settings } from './settings.js';

/** In characters. */
const mostHeld = 2 ** 20;

/**
 * The text inside one pair of answer tags, or all the text outside them. It is held, so that it can be read whole.
 * One too long for that is read by the style of its beginning, in memory that does not grow.
 */
export class Passage<Sink extends MoveSink> {
  #start: Place;
  readonly #settings: Settings;
  readonly #newReader: (excerpt: Excerpt) => ListReader<Sink>;
  #held = '';
  #end: Place;
  #stream: ListReader<Sink> | undefined;

  constructor(start: Place, settings: Settings, newSink: () => Sink, context: Context) {
    this.#start = this.#end = start;
    this.#settings = settings;
    this.#newReader = (excerpt) => new ListReader(excerpt, settings, newSink(), context);
  }

  /** The end of what was written. */
  get place(): Place {
    return this.#stream?.place ?? this.#end;
  }

  /** Fills in with blanks up to `place`, so that lines and columns keep their numbers. */
  resumeAt(place: Place): void {
    if (!this.#stream && this.#held.trim() === '') [this.#held, this.#start, this.#end] = ['', place, place];
    const { line, column } = this.place;
    const columns = Math.min(place.column - (line === place.line ? column : 0), mostHeld / 16);
    this.write('\n'.repeat(place.line - line) + ' '.repeat(columns));
  }

  write(text: string): void {
    if (this.#stream) return this.#stream.write(text);
    this.#held += text;
    this.#end = placeAfter(this.#end, text);
    if (this.#held.length <= mostHeld) return;
    const beginning = this.#held.slice(0, mostHeld);
    const open = this.#markedIn(beginning).find(({ end }) => end === mostHeld);
    this.#stream = this.#newReader(this.#excerpt(open?.start ?? 0, mostHeld, open !== undefined, false));
    this.#stream.write(this.#held.slice(mostHeld));
    this.#held = '';
  }

  end(): ReadList<Sink> {
    if (this.#stream) return this.#stream.end();
    const marked = this.#readMarked();
    if (marked) return marked;
    const text = this.#isFree ? withoutPrograms(this.#held) : this.#held;
    const { line, column } = this.#start;
    return this.#newReader({ line, column, text, isMarked: false, isWhole: true }).end();
  }

  /** Whether no option says where the moves are, or how they are written. */
  get #isFree(): boolean {
    const { lines, isStrict, template } = this.#settings;
    return !lines && !isStrict && !template;
  }

  #markedIn(text: string): MarkedList[] {
    return this.#isFree ? markedListsIn(text) : [];
  }

  /** Of the marked lists that hold a move the last counts, unless it is a recap that trails off. */
  #readMarked(): ReadList<Sink> | undefined {
    const marked = this.#markedIn(this.#held).filter(({ start, end }) => end - start > '[]'.length);
    let list: ReadList<Sink> | undefined;
    for (let at = marked.length - 1; at >= 0 && (!list || list.notes.includes('elided')); at--) {
      const earlier = this.#readList(marked[at], marked[at + 1]?.start);
      if (earlier.precedent && !(list && earlier.notes.includes('elided'))) list = earlier;
    }
    if (!list || marked.length === 1) return list;
    const openingDoubt = { kind: 'last-list', line: list.reading.firstLine } as const;
    return { ...list, notes: [...list.notes, 'several-lists'], openingDoubt };
  }

  #readList(marked: MarkedList, next: number | undefined): ReadList<Sink> {
    const list = this.#newReader(this.#excerpt(marked.start, marked.end, true, true)).end();
    const mayChange = marked.isClosed && changeAfter(this.#held.slice(marked.end, next)) !== undefined;
    const change = mayChange ? changeAfter(withoutPrograms(this.#held).slice(marked.end, next)) : undefined;
    if (change === undefined) {
      const isCut = !marked.isClosed && list.notes.length === 0;
      return isCut ? { ...list, notes: ['cut-off'] } : list;
    }
    const before = this.#held.slice(0, marked.end + change);
    const text = excerpt(before.slice(before.lastIndexOf('\n') + 1).trim());
    const problem = { kind: 'line', line: placeAfter(this.#start, before).line, text } as const;
    return { ...list, problem, doubt: problem };
  }

  #excerpt(start: number, end: number, isMarked: boolean, isWhole: boolean): Excerpt {
    const { line, column } = placeAfter(this.#start, this.#held.slice(0, start));
    return { line, column, text: this.#held.slice(start, end), isMarked, isWhole };
  }
}
