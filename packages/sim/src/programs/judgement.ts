// What judging a program finds. All of it is plain data, so that it can leave a worker.

import type { Diagnosis, Move, Report, ResolvedPuzzle, Verdict } from '@hanoi/core';
import type { Run } from './program.js';

/** Why a run gave no answer. */
export type Mishap = 'not-built' | 'crashed' | 'timed-out' | 'endless';

/**
 * Why a program was not judged: no place for its size was found; the place may be the wrong one, or one of several;
 * it asks for input that could only be guessed; its function takes something that could only be guessed; it prints
 * more than one solution; or it crashes after the trial that was judged, perhaps for want of a package.
 */
export type Doubt = 'no-size' | 'size' | 'input' | 'call' | 'several' | 'rest';

/** The program at one size. */
export interface Trial<OwnRun extends Run = Run> {
  readonly puzzle: ResolvedPuzzle;
  /** A size that was not waited for has the run of the size before it. */
  readonly run: OwnRun;
  /** Only `optimal` passes. `undecided` may be no fault of the program. */
  readonly result: Verdict | Mishap | 'undecided';
  /** For `undecided` only. */
  readonly doubt?: Doubt;
  /** Null unless the result is a verdict. */
  readonly report: Report | null;
  /** The text that was judged, whose lines the report counts: what was printed, or else the moves that were watched. */
  readonly answer: string;
  /** The moves before the first illegal one, up to 65,536. */
  readonly legalMoves: readonly Move[];
}

/** Something that was done to a program to run it at each size. `file` is null in a program of one file. */
export type Change =
  | { readonly kind: 'size'; readonly file: string | null; readonly line: number; readonly written: number | null }
  | { readonly kind: 'stopped' | 'once'; readonly file: string | null; readonly line: number }
  | { readonly kind: 'call'; readonly call: string }
  | { readonly kind: 'input'; readonly lines: readonly string[] }
  | { readonly kind: 'no-sleep' | 'watched' | 'collected' };

/** What a parameter stands for. */
export type Role = 'size' | 'from' | 'via' | 'to';

/** The function that calls itself. */
export interface Recursion {
  readonly name: string;
  /** Without Python's `self`. The role is null for a counter, a list of moves and the like. */
  readonly parameters: readonly { readonly name: string; readonly role: Role | null }[];
}

/** What running a program at several sizes found. */
export interface Judgement<OwnRun extends Run = Run> {
  readonly passed: boolean;
  /** One for each size, smallest first. */
  readonly trials: readonly Trial<OwnRun>[];
  /** The first of them that does not pass. */
  readonly failed: Trial<OwnRun> | null;
  readonly diagnosis: Diagnosis | null;
  readonly changes: readonly Change[];
  /** The peg, if not the goal, to which every size is a best solution. With `anyGoal`, the trials are judged for it. */
  readonly otherGoal: number | null;
}
