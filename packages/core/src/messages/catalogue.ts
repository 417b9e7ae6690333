import type { Bits } from '../explain/bits.js';
import type { CountMethod, Derivation } from '../explain/derivation.js';
import type { ErrorCode, ErrorFacts } from '../puzzle/errors.js';
import type { IllegalReason } from '../puzzle/legality.js';
import type { Bug, Diagnosis, ExpectedMove } from '../report/diagnosis.js';
import type { Problem, Report } from '../report/report.js';
import type { HintReason } from '../solution/reason.js';

/** Everything that core says in one language. */
export interface Catalogue {
  /** The language's name for itself. */
  readonly name: string;
  readonly illegalMoves: Record<IllegalReason, (move: RefusedMove) => string>;
  readonly errors: { [Code in ErrorCode]: (facts: ErrorFacts[Code], words: Wording) => string };
  /** For each method, the sentences that introduce its groups of equations. Single disks take `count` moves. */
  derivation(derivation: Derivation, count: string): Record<CountMethod, string[]>;
  repeatedMoves(copies: number): string;
  reason(reason: HintReason, words: Wording): string;
  bits(bits: Bits, words: Wording): string[];
  readonly pictures: PictureWords;
}

/** The captions of the pictures that sim draws. */
interface PictureWords extends Readonly<
  Record<'start' | 'callTree' | 'taskStack' | 'travelTable' | 'stepTable' | 'merged', string>
> {
  title(disks: number, moves: number): string;
  step(step: number): string;
  stepOf(step: number, moves: number): string;
  afterStep(step: number): string;
  disk(size: number): string;
}

/** Names pegs and options as the reader knows them. */
export interface Wording {
  peg(peg: number): string;
  /** Takes the library's name for a field, such as `keepOrder`. */
  option(field: string): string;
}

/** An illegal move with its pegs named, and the top disks of both. */
interface RefusedMove {
  readonly disk?: number | null;
  readonly from: string;
  readonly to: string;
  readonly top: number | null;
  readonly onto: number | null;
}

/** Each gives undefined where it has nothing to say. */
export interface ReportSentences {
  readonly separator: string;
  readonly problems: { [Kind in Problem['kind']]: (problem: Problem & { kind: Kind }, words: Wording) => string };
  /** Follows the problem of an answer whose bytes were not all text. */
  badBytes(words: Wording): string;
  /** `call` is spelt as code. */
  expected(expected: ExpectedMove, words: Wording, call: string | null): string;
  /** `why` says why the failed move is illegal. */
  verdict(report: Report, words: Wording, why: string): string;
  /** What to do next, or where the answer first went astray. */
  advice(report: Report, words: Wording): string | undefined;
  notes(report: Report, words: Wording): (string | undefined)[];
}

/** A nudge for each bug, never the fix: a general one, and one for each detail that deserves its own. */
export type BugSentences = Record<Bug, { general: string } & Partial<Record<NonNullable<Diagnosis['detail']>, string>>>;
