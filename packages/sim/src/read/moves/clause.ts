// A clause is a line, or the part of a line that goes with one move.

import type { Form, Position } from '@hanoi/core';
import { isAny } from '../words/grammar.js';
import { isPegLike } from '../words/terms.js';
import type { Token, Tokens } from '../words/tokens.js';

export interface Clause {
  readonly terms: Tokens;
  readonly move: WrittenMove | undefined;
  /** Set where it may be a stack or a drawn tower, though it may look like a move. */
  readonly mayBeDrawing: boolean;
  /** The positions that it shows, which are no part of its terms. */
  readonly positions: readonly Position[];
}

export function moveClause(terms: Tokens, move: WrittenMove): Clause {
  return { terms, move, mayBeDrawing: false, positions: [] };
}

/** A clause that says no move. */
export function remarkOf(terms: Tokens, positions: readonly Position[] = [], mayBeDrawing = false): Clause {
  return { terms, move: undefined, mayBeDrawing, positions };
}

/** A number in a move's line that is no peg, and is not said to be the disk. The whole list settles what it is. */
export interface Figure {
  readonly value: number;
  readonly start: number;
  /** What its place suggests: `3.` a step, `move 3` a disk, and `3 disk` a count. */
  readonly hint?: 'step' | 'disk' | 'count';
}

/** The heart of a move: the words that say it. */
export interface Kernel {
  readonly form: Form;
  /** The same for moves that are said in the same way. */
  readonly style: string;
  /** These are as written, or empty where the move names none. */
  readonly disk: string;
  readonly from: string;
  readonly to: string;
  readonly ownFigures: readonly Figure[];
  /** Set where it is no more than two pegs, as a title might give them. */
  readonly isTerse: boolean;
  /** Set where it carries several disks, and so is most likely a remark. */
  readonly isOfSeveral?: boolean;
  readonly start: number;
  readonly end: number;
}

/** A move with the terms before and after it. */
export interface WrittenMove extends Kernel {
  readonly lead: Tokens;
  readonly tail: Tokens;
  /** The same for clauses that are alike but for their numbers and pegs. */
  readonly wording: string;
  readonly figures: readonly Figure[];
}

export const isPunctuation = isAny('stop', 'comma', 'colon', 'dash', 'shaft', 'open', 'close', 'slash');
const isFigure = isAny('number', 'step', 'count', 'disk');
const isBlank = isAny('sign', 'ordinal', 'arrow', 'ellipsis', 'measure');

/** What a term adds to a wording. Punctuation adds nothing. */
export function keyOf(term: Token): string {
  if (isPunctuation(term) || isBlank(term)) return '';
  if (term.kind === 'several') return term.kind;
  return isFigure(term) ? '#' : isPegLike(term) ? '@' : term.text;
}

export function keysOf(terms: Tokens): string[] {
  return terms.map(keyOf).filter(Boolean);
}

/** The pegs as these moves name them, in the order in which they first come. */
export function pegsIn(moves: readonly WrittenMove[]): string[] {
  const pegs = new Set<string>();
  for (const { from, to } of moves) pegs.add(from || to).add(to);
  return [...pegs];
}

export function figuresIn(terms: Tokens): Figure[] {
  return terms.flatMap((term, at) => {
    const value = Number(term.value);
    return (isFigure(term) || term.kind === 'several') && term.value && value >= 0
      ? { value, start: term.start, hint: hintOf(terms, at) }
      : [];
  });
}

function hintOf(terms: Tokens, at: number): Figure['hint'] {
  const { kind } = terms[at];
  if (kind === 'step' || kind === 'disk' || kind === 'count') return kind;
  if (terms[at - 1]?.kind === 'verb') return 'disk';
  const isLabel = isAny('stop', 'close')(terms[at + 1]) || terms[at + 1]?.text === '、';
  return isLabel && keysOf(terms.slice(0, at)).length === 0 ? 'step' : undefined;
}

export function framed(kernel: Kernel, lead: Tokens, tail: Tokens): WrittenMove {
  // A closing colon makes a heading.
  const ending = tail.at(-1)?.kind === 'colon' ? ':' : '';
  const wording = `${keysOf(lead).join(' ')}<${kernel.style}>${keysOf(tail).join(' ')}${ending}`;
  const { form, style, disk, from, to, ownFigures, isTerse, isOfSeveral, start, end } = kernel;
  const figures = [...figuresIn(lead), ...ownFigures, ...figuresIn(tail)];
  return { form, style, disk, from, to, ownFigures, isTerse, isOfSeveral, start, end, lead, tail, wording, figures };
}
