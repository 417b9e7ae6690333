// Reading goes one way, from bytes to moves:
//
//   reader, passage, marks   which text is the answer
//   pieces                   its lines
//   words/                   a line's tokens, and the terms that they make
//   moves/                   the move that a line says: in known words, under a header, or by a pattern
//   ledger/                  the style of the whole list, and an entry for every line
//   list/                    what its numbers and names mean, and its moves up to the first gap or stray
//
// `list-reader` joins the last four, with `cache` for long answers. Nothing here knows whether a move is legal.

import type { Problem } from '@hanoi/core';
import { Decoder } from './decode.js';
import { LineEnds } from './line-ends.js';
import type { Context, ReadList } from './list-reader.js';
import type { MoveSink } from './list/result.js';
import { Passage } from './passage.js';
import { type Place, placeAfter } from './pieces.js';
import type { Settings } from './settings.js';

const tags = /<(\/?)(think|thinking|thought|answer)>/gi;
const tagCutShort = /<\/?[a-z]{0,8}$/i;
/** Bytes are decoded in slices, since large strings are slow to allocate. */
const longestSlice = 2 ** 16;
const longestTag = '</thinking>'.length;

/** Reads an answer as it arrives. Each list that it has to read gets a sink of its own. */
export class Reader<Sink extends MoveSink> {
  readonly #settings: Settings;
  readonly #newPassage: () => Passage<Sink>;
  readonly #lineEnds = new LineEnds();
  #decoder: Decoder | undefined;
  /** The end of the last chunk, if it may be the start of a tag. */
  #tail = '';
  #place: Place = { line: 1, column: 0 };
  #outside: Passage<Sink>;
  /** Undefined in thinking. */
  #current: Passage<Sink> | undefined;
  /** What the answer tags last held, if that had a move. */
  #answer: ReadList<Sink> | undefined;
  #binaryLine: number | undefined;
  #isEmpty = true;
  #hasThinking = false;
  #hasBadBytes = false;

  constructor(settings: Settings, newSink: () => Sink, context: Context = {}) {
    this.#settings = settings;
    this.#newPassage = () => new Passage(this.#place, settings, newSink, context);
    this.#outside = this.#current = this.#newPassage();
  }

  /** Whether more text could change nothing. */
  get isDone(): boolean {
    return this.#binaryLine !== undefined || this.#place.line > (this.#settings.lines?.[1] ?? Infinity);
  }

  write(chunk: string | Uint8Array): void {
    if (typeof chunk === 'string') this.#take(this.#endBytes() + chunk);
    else {
      const decoder = (this.#decoder ??= new Decoder(this.#settings.encoding));
      for (let at = 0; at < chunk.length; at += longestSlice)
        this.#take(decoder.write(chunk.subarray(at, at + longestSlice)));
    }
  }

  end(): ReadList<Sink> {
    this.#take(this.#endBytes());
    this.#pass(this.#tail);
    this.#endAnswer();
    const list = this.#answer ?? this.#outside.end();
    const noted = (own?: Problem): Problem | undefined =>
      own && this.#hasBadBytes ? { ...own, hasBadBytes: true } : own;
    const problem = noted(this.#problemOf(list));
    return Object.assign(list, { problem, doubt: this.#binaryLine === undefined ? noted(list.doubt) : problem });
  }

  #problemOf({ movesRead, problem }: ReadList<Sink>): Problem | undefined {
    if (this.#binaryLine !== undefined) return { kind: 'binary', line: this.#binaryLine };
    if (movesRead > 0 || problem) return problem;
    return { kind: this.#isEmpty ? 'empty' : this.#hasThinking ? 'only-thinking' : 'no-moves', line: null };
  }

  #endBytes(): string {
    const text = this.#decoder?.end() ?? '';
    this.#decoder = undefined;
    return text;
  }

  #take(chunk: string): void {
    const { lines, isStrict } = this.#settings;
    const text = this.#tail + this.#lineEnds.plain(chunk);
    this.#hasBadBytes ||= text.includes('\ufffd');
    if (lines) return this.#takeLines(text, lines);
    this.#tail = isStrict ? '' : (tagCutShort.exec(text.slice(-longestTag))?.[0] ?? '');
    let start = 0;
    for (const tag of isStrict || !text.includes('<') ? [] : text.matchAll(tags)) {
      this.#pass(text.slice(start, tag.index));
      this.#place = placeAfter(this.#place, tag[0]);
      this.#readTag(tag[1] === '', tag[2].toLowerCase() === 'answer');
      start = tag.index + tag[0].length;
    }
    this.#pass(text.slice(start, text.length - this.#tail.length));
  }

  /** Passes on only the lines that were asked for, in which tags mean nothing. */
  #takeLines(text: string, [first, last]: readonly [number, number]): void {
    const start = afterLines(text, 0, first - this.#place.line);
    if (start > 0) {
      this.#place = placeAfter(this.#place, text.slice(0, start));
      this.#outside = this.#current = this.#newPassage();
    }
    this.#pass(text.slice(start, afterLines(text, start, last + 1 - this.#place.line)));
  }

  #pass(text: string): void {
    if (this.isDone) return;
    if (text.includes('\0')) this.#binaryLine = placeAfter(this.#place, text.slice(0, text.indexOf('\0'))).line;
    this.#isEmpty &&= text.trim() === '';
    this.#current?.write(text);
    this.#place = this.#current?.place ?? placeAfter(this.#place, text);
  }

  #readTag(opens: boolean, isAnswer: boolean): void {
    const isThinking = this.#current === undefined;
    if (isAnswer && isThinking) return;
    this.#hasThinking ||= !isAnswer;
    this.#endAnswer();
    if (!isAnswer && !opens && !isThinking) {
      // The opening tag was part of the prompt, so everything so far was thinking.
      this.#outside = this.#newPassage();
      this.#answer = undefined;
    }
    if (!opens) this.#outside.resumeAt(this.#place);
    this.#current = !opens ? this.#outside : isAnswer ? this.#newPassage() : undefined;
  }

  #endAnswer(): void {
    const list = this.#current === this.#outside ? undefined : this.#current?.end();
    if (!list?.precedent) return;
    this.#answer = this.#answer ? { ...list, notes: [...new Set([...list.notes, 'several-lists' as const])] } : list;
  }
}

/** The index after so many more line breaks, or the end of the text. */
function afterLines(text: string, start: number, lines: number): number {
  let at = start;
  for (let left = lines; left > 0 && at < text.length; left--) at = text.indexOf('\n', at) + 1 || text.length;
  return at;
}
