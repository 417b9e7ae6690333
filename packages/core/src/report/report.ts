import type { IllegalReason } from '../puzzle/legality.js';
import type { Position } from '../puzzle/position.js';
import type { Optimality } from '../solution/solution.js';
import type { Diagnosis, ExpectedMove } from './diagnosis.js';

/** `optimal` is no worse than the best solution; `solved` is worse, or the best is unknown. */
export type Verdict = 'optimal' | 'solved' | 'unfinished' | 'illegal' | 'unreadable';

/** Something worth knowing beside the verdict. */
export type Note =
  | 'elided'
  | 'cut-off'
  | 'several-lists'
  | 'past-goal'
  | 'other-peg'
  | 'other-size'
  | 'out-of-order'
  | 'count-mismatch'
  | 'not-analysed';

/** Why an answer is `unreadable`. */
export type Cause = 'empty' | 'no-moves' | 'damaged' | 'ambiguous' | 'too-large' | 'bad-row';

/** How the moves were written. `moves` were given as objects, not as text; a `pattern` was inferred from the lines. */
export type Form =
  'sentences' | 'arrows' | 'bare' | 'tuples' | 'objects' | 'table' | 'positions' | 'template' | 'moves' | 'pattern';

/** The facts behind a {@link Cause}, from which `@hanoi/core/messages` words it. */
export type Problem = {
  readonly line: number | null;
  /** The first and last line of what is most likely the list, for the option `lines`. */
  readonly lines?: readonly [first: number, last: number];
  /** Set where the answer holds bytes that are not valid in its encoding. */
  readonly hasBadBytes?: boolean;
} & (
  | { readonly kind: 'empty' | 'no-moves' | 'only-thinking' | 'binary' | 'last-list' | 'restart' | 'peg-base' }
  | {
      readonly kind: 'near-miss' | 'stray' | 'line' | 'position' | 'mixed-pegs' | 'not-exact' | 'not-a-move';
      readonly text: string;
    }
  | { readonly kind: 'pattern' | 'peg-names'; readonly text: string }
  | { readonly kind: 'step-gap' | 'wrong-count'; readonly expected: number; readonly found: number }
  // Only stored reports have `nesting`.
  | { readonly kind: 'nesting' | 'long-row'; readonly most: number }
  | { readonly kind: 'not-json' | 'no-puzzle' }
  | { readonly kind: 'no-answer' | 'bad-row'; readonly text: string }
);

/** The first illegal move of an answer. */
export interface Failure {
  readonly step: number;
  /** Null where the moves were not given as text. */
  readonly line: number | null;
  readonly reason: IllegalReason;
  /** `disk` is null where the answer names none. */
  readonly move: { readonly disk: number | null; readonly from: number; readonly to: number };
}

/** Where the moves were found, and how they were read. */
export interface Reading {
  readonly form: Form | null;
  readonly firstLine: number | null;
  readonly lastLine: number | null;
  /** What numbered pegs were taken to count from; null where pegs have names. */
  readonly pegBase: 0 | 1 | null;
  /** For the form `pattern`: what its lines have in common, such as `Disco {disk} de {from} a {to}`. */
  readonly template?: string;
  /** The pegs' names from left to right, where the answer has its own, such as X, Y and Z. */
  readonly pegNames?: readonly string[];
  /** Set where the disks are numbered from 0. */
  readonly diskBase?: 0;
  /** Set where the largest disk has the lowest number. */
  readonly diskOrder?: 'largest-first';
  /** Set where equal disks turned out to have numbers of their own. */
  readonly numbering?: 'each';
  /** What a number that could be either was taken for, as in `1: A -> C`. */
  readonly bareNumber?: 'step' | 'disk';
}

/** What checking an answer found. `JSON.stringify` writes its `bigint`s as decimal strings. */
export interface Report {
  readonly verdict: Verdict;
  /** The moves of the chosen list, up to any gap or damage. */
  readonly movesRead: number;
  /** The moves before the first illegal one. */
  readonly legalMoves: number;
  /** What the legal moves cost. */
  readonly cost: bigint;
  /** After the last legal move. */
  readonly position: Position;
  readonly failure: Failure | null;
  /** Null with the note `not-analysed`. */
  readonly best: {
    readonly moveCount: bigint;
    readonly cost: bigint;
    readonly optimality: Optimality;
  } | null;
  /** The moves of a best finish from `position`. Null with the note `not-analysed`, or at a dead end. */
  readonly remaining: bigint | null;
  /** The first legal step after which no best solution is possible. */
  readonly firstWasted: number | null;
  readonly notes: readonly Note[];
  /** With the note `other-size`: the number of disks for which the moves are a best solution. */
  readonly otherSize?: number;
  readonly reading: Reading;
  /** For `unreadable` only. */
  readonly cause?: Cause;
  /** For `unreadable` only: a sentence that names the line and the way out. */
  readonly message?: string;
  /** For `unreadable` only. */
  readonly problem?: Problem;
  /** Null if the answer never leaves a best solution before the goal, or if that is unknown. */
  readonly expected: ExpectedMove | null;
  /** Null unless one mistake in the textbook recursion gives exactly these moves, from three disks up. */
  readonly diagnosis: Diagnosis | null;
}
