// The ledger accounts for every clause of an answer: it is a move, a gap, inert, or a stray.

import type { Position } from '@hanoi/core';
import { type Clause, framed, isPunctuation, keyOf, keysOf, type WrittenMove } from '../moves/clause.js';
import type { Piece } from '../pieces.js';
import type { Settings } from '../settings.js';
import { isAny } from '../words/grammar.js';
import { isPegLike } from '../words/terms.js';
import { hasCue, isNumeral, type Tokens } from '../words/tokens.js';
import { cues } from '../words/vocabulary.js';
import { isGap, isPrompt, mightBeMove, type Names } from './remarks.js';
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

/** Where a clause stands against the moves that are in the list's own wording. */
type Place = 'before' | 'within' | 'after';

/** Lines that one program prints at every size, as {@link titleOf} gives them. */
export type Titles = ReadonlySet<string>;

const shortestStump = 3;

/** The same for lines that are alike but for their numbers, and name the same pegs. */
export function titleOf({ move, terms }: Clause): string {
  return move ? `${move.wording} ${move.from} ${move.to}` : keysOf(terms).join(' ');
}

/** Gives each clause of an answer its entry. */
export class Ledger {
  /** The lines before and after the list. */
  readonly frame = new Set<string>();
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
    const { clausesIn, model } = this.#style;
    const isOwn = ({ move }: Clause): boolean => move !== undefined && move.wording === model?.wording;
    const last = pieces.findLast(({ text }) => clausesIn(text).some(isOwn));
    const entries: Entry[] = [];
    let isPastLast = last === undefined;
    for (const piece of pieces) {
      const clauses = clausesIn(piece.text);
      for (const clause of clauses) {
        const place = this.#sample === '' ? 'before' : isPastLast ? 'after' : 'within';
        const entry = this.#entryOf(clause, piece, place, clauses.length > 1);
        if (entry.kind === 'move') this.#sample = piece.text;
        if (piece === last) isPastLast ||= clause === clauses.findLast(isOwn);
        entries.push(entry);
      }
    }
    return entries;
  }

  #entryOf(clause: Clause, piece: Piece, place: Place, sharesLine: boolean): Entry {
    const { move, terms, positions } = clause;
    const { model, otherWordings, takesTurns, hasDrawings } = this.#style;
    if (hasDrawings && clause.mayBeDrawing) return { kind: 'inert', piece, terms: [] };
    if (move && move.wording === model?.wording) {
      return { kind: 'move', piece, move, isDoubtful: move.form === 'bare' && !this.#hasRealPegs(move) };
    }
    if (move && otherWordings.has(move.wording)) return { kind: 'move', piece, move, isDoubtful: !takesTurns };
    if (!model && positions?.length && !mightBeMove(terms, this.#names)) {
      const isAim = terms.some(isAny('target', 'toKey')) && terms.every(({ text }) => text !== 'final');
      return isAim ? { kind: 'inert', piece, terms } : { kind: 'positions', piece, positions };
    }
    if (terms.length === 0) return { kind: 'inert', piece, terms };

    if (place !== 'within') this.frame.add(titleOf(clause));
    const isTitle = place !== 'within' && this.#titles?.has(titleOf(clause));
    const entry = move && model && this.#oddMove(move, model, piece, place, sharesLine || !piece.isWholeLine, isTitle);
    if (entry) return entry;
    if (isTitle) return { kind: 'inert', piece, terms, isDoubtful: move && move.style === model?.style };
    return this.#remark(clause, piece, place);
  }

  #hasRealPegs({ from, to }: WrittenMove): boolean {
    return [from, to].every((peg) => !isNumeral(peg) || Number(peg) <= this.#names.pegCount);
  }

  /** A move in another wording, or with more words round it, if its place shows that it belongs to the list. */
  #oddMove(
    move: WrittenMove,
    model: WrittenMove,
    piece: Piece,
    place: Place,
    sharesLine: boolean,
    isTitle?: boolean,
  ): Entry | undefined {
    const fitted = move.style === model.style ? fit(move, model) : undefined;
    const [lead, tail] = fitted ? [fitted.extraLead, fitted.extraTail] : [move.lead, move.tail];
    const asks = place === 'before' && fitted !== undefined && isPrompt(lead);
    const isClean = (terms: Tokens): boolean => !mightBeMove(terms, this.#names) && !hasCue(terms, cues.aside);
    if (move.isOfSeveral || !(asks || isClean(lead)) || !isClean(tail) || (isTitle && !asks)) return undefined;

    const entry = { kind: 'move', piece, move: fitted?.move ?? move, isDoubtful: true } as const;
    const isNumbered = [move, model].every(({ figures }) => figures[0]?.hint === 'step');
    if (place === 'within' || (isNumbered && move.style === model.style)) return entry;
    if (!fitted) return undefined;
    // At either end of the list, it may be a title or a closing remark that names the tower's own pegs.
    const isTold = this.#titles !== undefined || this.#settings.lines !== undefined;
    const mayOpen = place === 'before' && (asks || isTold || this.#isDistinctive(model));
    const mayClose = move.disk !== '' && isPunctuation(tail[0]) && !move.wording.endsWith(':');
    const [hasLead, hasTail] = [keysOf(lead).length > 0, keysOf(tail).length > 0 || move.wording.endsWith(':')];
    const belongs = sharesLine || ((!hasLead || mayOpen) && (!hasTail || mayClose));
    return belongs ? { ...entry, isDoubtful: !asks || hasTail } : undefined;
  }

  /** Whether a title is unlikely to end in these very words. */
  #isDistinctive({ disk, figures, isTerse, lead }: WrittenMove): boolean {
    return this.#style.isLone ? disk !== '' || (!isTerse && figures.length > 0) : !isTerse || keysOf(lead).length > 0;
  }

  #remark({ move, terms }: Clause, piece: Piece, place: Place): Entry {
    if (isGap(terms) && !mightBeMove(terms, this.#names)) return { kind: 'gap', piece, note: 'elided' };
    const [outline, sample] = [outlineOf(piece.text), outlineOf(this.#sample)];
    const isStump =
      outline.length >= shortestStump &&
      /\p{L}{2}|[[({]/u.test(outline) &&
      sample.startsWith(outline) &&
      sample !== outline;
    if (piece.isLast && (isStump || /^[[({][\s\d,]*$/.test(piece.text))) return { kind: 'gap', piece, note: 'cut-off' };
    const isSeveral = move !== undefined && terms.some(isAny('several', 'disks'));
    if (
      (move && !isSeveral) ||
      (isStump && terms[0].kind === 'verb' && terms.length > 1) ||
      mightBeMove(terms, this.#names)
    ) {
      const isBroken = !move && place !== 'before' && sample.startsWith(outline.slice(0, shortestStump).trimEnd());
      return { kind: 'stray', piece, isBroken };
    }
    // A prompt with no space after it may have swallowed the first peg of the first move.
    const mayHideMove = isSeveral
      ? place === 'within' || !move.isOfSeveral
      : hasCue(terms, cues.question) && isPegLike(terms.at(-1));
    return { kind: 'inert', piece, terms, isDoubtful: mayHideMove };
  }
}

/** A line without what changes from move to move. */
function outlineOf(line: string): string {
  return line.trim().replace(/\d+|\b[A-Za-z]\b/g, '0');
}

/** Takes off a move whatever stands outside the model's frame. Undefined if it lacks some of that frame. */
function fit(
  move: WrittenMove,
  model: WrittenMove,
): { move: WrittenMove; extraLead: Tokens; extraTail: Tokens } | undefined {
  const leadLength = frameLength(move.lead.toReversed(), keysOf(model.lead).reverse());
  const tailLength = frameLength(move.tail, keysOf(model.tail));
  if (leadLength === undefined || tailLength === undefined) return undefined;
  const cut = move.lead.length - leadLength;
  const own = framed(move, move.lead.slice(cut), move.tail.slice(0, tailLength));
  return { move: own, extraLead: move.lead.slice(0, cut), extraTail: move.tail.slice(tailLength) };
}

/** How many of the terms it takes to give these keys, if they open with them. */
function frameLength(terms: Tokens, keys: readonly string[]): number | undefined {
  let length = 0;
  for (const key of keys) {
    while (length < terms.length && keyOf(terms[length]) === '') length++;
    if (length === terms.length || keyOf(terms[length++]) !== key) return undefined;
  }
  return length;
}
