// The ledger accounts for every clause of an answer: it is a move, a gap, inert, or a stray.

import type { Position } from '@hanoi/core';
import { type Clause, keyOf, type WrittenMove } from '../moves/clause.js';
import type { Piece } from '../pieces.js';
import type { Settings } from '../settings.js';
import { isAny } from '../words/grammar.js';
import { isPegLike } from '../words/terms.js';
import { hasCue, isNumeral, type Tokens } from '../words/tokens.js';
import { cues } from '../words/vocabulary.js';
import { moveAfterPrompt, oddMove, type Surroundings } from './odd-moves.js';
import { isGap, isRepeated, mightBeMove, type Names } from './remarks.js';
import type { ListStyle } from './style.js';

/** What a clause is. A doubtful one may have been taken wrongly, so the answer can pass with it, but not fail. */
export type Entry = { readonly piece: Piece; readonly isDoubtful?: boolean } & (
  | { readonly kind: 'move'; readonly move: WrittenMove }
  | { readonly kind: 'positions'; readonly positions: readonly Position[] }
  | { readonly kind: 'gap'; readonly note: 'elided' | 'cut-off' }
  /** It cannot be a move. */
  | { readonly kind: 'inert'; readonly terms: Tokens }
  /** It might be a move, and is not in the list's form. A broken one begins as the list's moves do. */
  | { readonly kind: 'stray'; readonly isBroken: boolean }
);

/** Lines that one program prints at every size, as {@link titleOf} gives them. */
export type Titles = ReadonlySet<string>;

/** The same for lines that are alike but for their numbers, and name the same pegs. */
function titleOf({ move, terms, mayBeDrawing }: Clause): string {
  return move && isNumeral(move.to) && !mayBeDrawing ? `${shapeOf(terms)} ${move.from} ${move.to}` : shapeOf(terms);
}

function shapeOf(terms: Tokens): string {
  const keys = terms.map((term) => (isPegLike(term) ? `@${term.value}` : term.kind === 'several' ? '#' : keyOf(term)));
  return keys
    .filter(Boolean)
    .join(' ')
    .replace(/#(?: #)+/g, '#');
}

/** Gives each clause of an answer its entry. */
export class Ledger {
  /** The lines before and after the list. */
  readonly outerLines = new Set<string>();
  readonly #style: ListStyle;
  readonly #settings: Settings;
  readonly #names: Names;
  readonly #titles: Titles | undefined;
  /** The line of the last move. */
  #sample = '';

  constructor(style: ListStyle, settings: Settings, titles?: Titles) {
    const { names, puzzle, largest } = settings;
    this.#style = style;
    this.#settings = settings;
    this.#names = { pegs: [...names, ...style.pegs], pegCount: puzzle.pegs, largest };
    this.#titles = titles;
  }

  /** Takes a whole answer, or one stretch of it after another. */
  entriesOf(pieces: readonly Piece[]): Entry[] {
    const { finder } = this.#style;
    const last = pieces.findLastIndex((piece) => this.#lastOwn(finder.clausesIn(piece)) >= 0);
    const entries: Entry[] = [];
    for (let at = 0; at < pieces.length; at++) this.#enter(pieces[at], at < last, entries);
    return entries;
  }

  /** `isBeforeMove` is set where a later piece has a move in the list's own wording. */
  #enter(piece: Piece, isBeforeMove: boolean, entries: Entry[]): void {
    const clauses = this.#style.finder.clausesIn(piece);
    const last = isBeforeMove ? clauses.length : this.#lastOwn(clauses);
    for (let at = 0; at < clauses.length; at++) {
      const place = this.#sample === '' ? 'before' : at <= last ? 'within' : 'after';
      const entry = this.#entryOf(clauses[at], piece, place, clauses.length > 1);
      if (entry.kind === 'move') this.#sample = piece.text;
      entries.push(entry);
    }
  }

  /** The last of the clauses that is a move in the list's own wording, or -1. */
  #lastOwn(clauses: readonly Clause[]): number {
    return clauses.findLastIndex(({ move }) => move !== undefined && move.wording === this.#style.model?.wording);
  }

  #entryOf(clause: Clause, piece: Piece, place: Surroundings['place'], sharesLine: boolean): Entry {
    const { move, terms, positions } = clause;
    const { model, others, takesTurns, echo, hasDrawings } = this.#style;
    if ((hasDrawings && clause.mayBeDrawing) || (move && move.wording === echo))
      return { kind: 'inert', piece, terms: [] };
    if (move && isRepeated(move, piece.text)) return { kind: 'stray', piece, isBroken: false };
    if (move && move.wording === model?.wording)
      return { kind: 'move', piece, move, isDoubtful: this.#isDoubtful(move) };
    if (move && others.some(({ wording }) => wording === move.wording))
      return { kind: 'move', piece, move, isDoubtful: !takesTurns };
    if (!model && positions.length > 0 && !mightBeMove(terms, this.#names)) {
      const isAim = terms.some(isAny('target', 'toKey')) && terms.every(({ text }) => text !== 'final');
      return isAim ? { kind: 'inert', piece, terms } : { kind: 'positions', piece, positions };
    }
    if (terms.length === 0) return { kind: 'inert', piece, terms };

    const isTitle = place !== 'within' && this.#isAtEverySize(titleOf(clause));
    const hasPrompt =
      place === 'before' && move !== undefined && this.#isAtEverySize(`${shapeOf(move.lead)} >`) && !isTitle;
    const isTold = this.#titles !== undefined || this.#settings.lines !== undefined;
    const surroundings = { place, sharesLine: sharesLine || !piece.isWholeLine, isTitle, hasPrompt, isTold };
    const odd = move && oddMove(move, this.#style, this.#names, surroundings);
    if (odd) return { kind: 'move', piece, ...odd };
    if (isTitle) return { kind: 'inert', piece, terms, isDoubtful: move && move.style === model?.style };
    const remark = this.#remark(clause, piece, place);
    const mayOpen = remark.kind === 'stray' && place === 'before' && !surroundings.sharesLine;
    const first = mayOpen && moveAfterPrompt(piece, this.#style, this.#names, this.#settings.parser);
    return first ? { kind: 'move', piece, move: first, isDoubtful: true } : remark;
  }

  /** Notes a line, so that the program's other sizes can be asked about it. */
  #isAtEverySize(title: string): boolean {
    this.outerLines.add(title);
    return this.#titles?.has(title) ?? false;
  }

  /** Two bare numbers may be no pegs, and several disks may be all the copies of one. */
  #isDoubtful({ form, from, to, isOfSeveral }: WrittenMove): boolean {
    const { pegs, copies } = this.#settings.puzzle;
    if (isOfSeveral && copies > 1) return true;
    return form === 'bare' && [from, to].some((peg) => isNumeral(peg) && Number(peg) > pegs);
  }

  #remark({ move, terms }: Clause, piece: Piece, place: Surroundings['place']): Entry {
    const mightBe = mightBeMove(terms, this.#names);
    if (isGap(terms) && !mightBe) return { kind: 'gap', piece, note: 'elided' };
    const [outline, sample] = [outlineOf(piece.text), outlineOf(this.#sample)];
    const isStump = /\p{L}{2}/u.test(outline) && sample.startsWith(outline) && sample !== outline;
    if (piece.isLast && (isStump || /^[[({][\s\d,]*$/.test(outline))) return { kind: 'gap', piece, note: 'cut-off' };
    const isOfSeveral = move !== undefined && terms.some(isAny('several', 'disks'));
    if (mightBe || (move && !isOfSeveral) || (isStump && terms[0].kind === 'verb' && terms.length > 1)) {
      const isBroken = !move && place !== 'before' && sample.startsWith(outline.slice(0, 3).trimEnd());
      return { kind: 'stray', piece, isBroken };
    }
    // A prompt with no space after it may have swallowed the first peg of the first move.
    const endsInPeg = hasCue(terms, cues.question) && isPegLike(terms.at(-1));
    return {
      kind: 'inert',
      piece,
      terms,
      isDoubtful: isOfSeveral ? place === 'within' || !move.isOfSeveral : endsInPeg,
    };
  }
}

/** A line without what changes from move to move. */
function outlineOf(line: string): string {
  return line.trim().replace(/\d+|\b[A-Za-z]\b/g, '0');
}
