import type { Move } from '../puzzle/move.js';

/** Where an answer first leaves every best solution. */
export interface ExpectedMove {
  readonly step: number;
  /** A best move at that step. */
  readonly move: Move;
  /** The call of the textbook recursion that makes the move; null if the puzzle has no such recursion. */
  readonly call: { readonly disks: number; readonly from: number; readonly via: number; readonly to: number } | null;
}

/** A kind of mistake in a program. */
export type Bug =
  | 'first-call-pegs'
  | 'second-call-pegs'
  | 'both-calls-pegs'
  | 'move-pegs'
  | 'move-place'
  | 'missing-call'
  | 'recursion-size'
  | 'base-case'
  | 'top-call-pegs'
  | 'disk-label'
  | 'parity';

/** The mistake in the textbook recursion that gives exactly an answer's moves. */
export interface Diagnosis {
  readonly bug: Bug;
  /**
   * Where the moves tell more. For a call's pegs: `unchanged` or `fixed-pegs`.
   * For `move-place`: `early` or `late`. For `missing-call`: `first` or `last`. For `base-case`: `silent`,
   * `wrong-size`, `fixed-pegs`, `no-return` or `never-reached`.
   */
  readonly detail:
    | 'unchanged'
    | 'early'
    | 'late'
    | 'first'
    | 'last'
    | 'silent'
    | 'wrong-size'
    | 'fixed-pegs'
    | 'no-return'
    | 'never-reached'
    | null;
}
