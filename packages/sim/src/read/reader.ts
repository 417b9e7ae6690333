// An answer goes one way through five stages, each a folder: it is split into lines, cut into tokens and matched
// against the forms; each line is classified as a move, a gap, noise or a suspect; and one list is chosen.

import type { Problem } from '@hanoi/core';
import { Decoder } from './decode.js';
import { type Piece, type PieceReader, type Skipped, Splitter } from './1-split/splitter.js';
import { BracketReader } from './4-classify/brackets.js';
import { LineReader } from './4-classify/lines.js';
import { StrictReader } from './4-classify/strict.js';
import { Candidates, type Choice } from './5-choose/candidates.js';
import type { List } from './5-choose/list.js';
import type { Count, Player } from './5-choose/player.js';
import { LineCache } from './cache/line-cache.js';
import type { ReadingPlan } from './options.js';

/** What the reader made of a whole answer. */
export interface ReadAnswer extends Choice {
  /** Whether a list that was passed over could as well have been the answer. */
  readonly hasRivals: boolean;
  readonly count: Count | undefined;
  readonly nearMiss: Piece | undefined;
  readonly refusal: Problem | undefined;
  readonly isEmpty: boolean;
  readonly hasThinking: boolean;
}

const tags = /<(\/?)(think|thinking|thought|answer)>/gi;
/** Large chunks are read in slices, so that their copies stay small. */
const longestSlice = 2 ** 16;

/** The text inside one pair of answer tags, or all the text outside them. */
class Section {
  readonly candidates: Candidates;
  readonly #plan: ReadingPlan;
  readonly #lines: LineReader;
  readonly #first: BracketReader | StrictReader | undefined;
  #isAtStart = true;

  constructor(plan: ReadingPlan, newPlayer: () => Player) {
    this.#plan = plan;
    this.candidates = new Candidates(plan, newPlayer);
    this.#lines = new LineReader(plan, this.candidates);
    if (plan.isStrict) this.#first = new StrictReader(plan, this.candidates);
    else if (!plan.template) this.#first = new BracketReader(plan, this.candidates, this.#lines);
  }

  get bracketedList(): List | undefined {
    return this.#first?.openList;
  }

  get steadyList(): List | undefined {
    return this.#first && !this.#first.isIdle ? this.#first.steadyList : this.#lines.steadyList;
  }

  read(piece: Piece): void {
    if (this.#isAtStart && !this.#plan.isStrict) {
      const [first, second] = this.#plan.parser.tokenize(piece.text.slice(0, 40)).tokens;
      if (first?.kind === 'number' && !second) this.candidates.count = { value: Number(first.value), line: piece.line };
      this.#isAtStart = !first || first.kind === 'fence';
    }
    (this.#first ?? this.#lines).read(piece);
  }

  takeAlike(text: string, start: number, line: number): Skipped | undefined {
    return this.#first?.isIdle ? this.#lines.takeAlike(text, start, line) : undefined;
  }

  end(isOutranked = false): Choice {
    this.#first?.end();
    this.#lines.end(isOutranked || this.candidates.hasBrackets);
    return this.candidates.choose();
  }
}

/** Reads an answer as it arrives, in memory that does not grow with it. Each list that is needed gets a player. */
export class Reader implements PieceReader {
  readonly #plan: ReadingPlan;
  readonly #newPlayer: () => Player;
  readonly #splitter = new Splitter(this);
  readonly #cache: LineCache | undefined;
  #decoder: Decoder | undefined;
  #outside: Section;
  #current: Section;
  /** The last answer that held a move. */
  #answer: { readonly section: Section; readonly choice: Choice; readonly hasEarlier: boolean } | undefined;
  #isThinking = false;
  #hasThinking = false;
  #isEmpty = true;
  #isPastLines = false;
  #refusal: Problem | undefined;

  constructor(plan: ReadingPlan, newPlayer: () => Player) {
    this.#plan = plan;
    this.#newPlayer = newPlayer;
    this.#outside = this.#current = new Section(plan, newPlayer);
    this.#cache = plan.usesCache ? new LineCache(plan) : undefined;
  }

  /** Whether more text could change nothing. */
  get isDone(): boolean {
    return this.#refusal !== undefined || this.#isPastLines;
  }

  get isInLongList(): boolean {
    return !this.#isThinking && (this.#current.bracketedList?.count ?? 0) >= this.#plan.longList;
  }

  write(chunk: string | Uint8Array): void {
    if (typeof chunk === 'string') this.#endBytes();
    for (let at = 0; at < chunk.length && !this.isDone; at += longestSlice) {
      const end = at + longestSlice;
      if (typeof chunk === 'string') this.#splitter.write(chunk.slice(at, end));
      else this.#splitter.write((this.#decoder ??= new Decoder(this.#plan.encoding)).write(chunk.subarray(at, end)));
    }
  }

  end(): ReadAnswer {
    this.#endBytes();
    if (!this.isDone) this.#splitter.end();
    this.#endAnswer();
    const outside = this.#outside.end(this.#answer !== undefined);
    const { section, choice, hasEarlier } = this.#answer ?? { section: this.#outside, choice: outside };
    const { count, nearMiss } = section.candidates;
    const hasOthers =
      choice.hasOthers || (this.#answer !== undefined && (hasEarlier === true || outside.list !== undefined));
    choice.list?.settle();
    return {
      list: choice.list,
      mayRetell: choice.mayRetell,
      hasOthers,
      hasRivals: choice.hasOthers && !this.#plan.lines,
      count,
      nearMiss,
      refusal: this.#refusal,
      isEmpty: this.#isEmpty,
      hasThinking: this.#hasThinking,
    };
  }

  skip(text: string, start: number, line: number, column: number): Skipped | undefined {
    if (!this.#cache || this.#isThinking) return undefined;
    const alike = column === 0 && !this.#plan.lines ? this.#current.takeAlike(text, start, line) : undefined;
    return alike ?? this.#cache.skip(text, start, line);
  }

  read(piece: Piece): void {
    const { text, line } = piece;
    const { lines, isStrict } = this.#plan;
    this.#isPastLines = lines !== undefined && line > lines[1];
    if (this.#isPastLines || (lines && line < lines[0])) return;
    if (text.includes('\0')) this.#refusal ??= { kind: 'binary', line };
    this.#isEmpty &&= text.trim() === '';
    const rest = isStrict || !text.includes('<') ? piece : this.#readThroughTags(piece);
    if (!this.#isThinking) this.#current.read(rest);
    this.#refusal ??= this.#current.candidates.refusal;
    this.#cache?.learn(piece, this.#isThinking || rest !== piece ? undefined : this.#current.steadyList);
  }

  #endBytes(): void {
    if (this.#decoder) this.#splitter.write(this.#decoder.end());
    this.#decoder = undefined;
  }

  /** Gives what follows the last tag. */
  #readThroughTags(piece: Piece): Piece {
    const { text, line, column, endsLine, isLast } = piece;
    let start = 0;
    for (const tag of text.matchAll(tags)) {
      const before = {
        text: text.slice(start, tag.index),
        line,
        column: column + start,
        endsLine: true,
        isLast: false,
      };
      if (!this.#isThinking && before.text.trim() !== '') this.#current.read(before);
      if (!this.#plan.lines) this.#readTag(tag[1] === '', tag[2].toLowerCase() === 'answer');
      start = tag.index + tag[0].length;
    }
    return start === 0 ? piece : { text: text.slice(start), line, column: column + start, endsLine, isLast };
  }

  #readTag(opens: boolean, isAnswer: boolean): void {
    if (isAnswer) {
      if (this.#isThinking) return;
      this.#endAnswer();
      if (opens) this.#current = new Section(this.#plan, this.#newPlayer);
      return;
    }
    if (!opens && !this.#isThinking) {
      // The opening tag was part of the prompt, so everything so far was thinking.
      this.#outside = this.#current = new Section(this.#plan, this.#newPlayer);
      this.#answer = undefined;
    }
    this.#isThinking = opens;
    this.#hasThinking = true;
  }

  #endAnswer(): void {
    const section = this.#current;
    if (section === this.#outside) return;
    const choice = section.end();
    if (choice.list) this.#answer = { section, choice, hasEarlier: this.#answer !== undefined };
    this.#current = this.#outside;
  }
}
