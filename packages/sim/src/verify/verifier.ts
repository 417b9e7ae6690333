import {
  createSolver,
  type Move,
  type MoveLike,
  type Puzzle,
  type Report,
  type ResolvedPuzzle,
  resolvePuzzle,
  samePosition,
  type Solver,
  type SolverOptions,
} from '@hanoi/core';
import { badValue, checkOptions } from '@hanoi/core/internal';
import type { MessageOptions } from '@hanoi/core/messages';
import type { ReadingOptions } from '@hanoi/core/notation';
import type { WrittenAnswer } from '../diagnose/bug.js';
import type { Context, ReadList } from '../read/list-reader.js';
import type { TextRange } from '../read/list/result.js';
import { Reader } from '../read/reader.js';
import { type Settings, settingsOf } from '../read/settings.js';
import { Analyst } from './analyst.js';
import { type Findings, findingsOf, findingsOfMoves, writtenAnswer } from './findings.js';
import { Replay } from './replay.js';
import { reportOf } from './report.js';

/** Text in any usual form, the bytes of such a text, or moves. */
export type Answer = string | Uint8Array | Iterable<MoveLike>;

/** How an answer is read and analysed, and how the message of an unreadable one is worded. */
export interface VerifyOptions
  extends ReadingOptions, MessageOptions, Pick<SolverOptions, 'maxMemory' | 'maxPositions'> {
  /** A solver for the same rules and goal, so that many answers share its search. Its own budget then holds. */
  readonly solver?: Solver;
  /** The step whose place in the text `Verifier.sought` is to give. */
  readonly soughtStep?: number;
}

/** Checks an answer as it arrives, in memory that does not grow with it. {@link createVerifier} makes one. */
export class Verifier {
  readonly #wording: MessageOptions;
  readonly #settings: Settings;
  readonly #analyst: Analyst;
  readonly #reader: Reader<Replay>;
  /** A program is given its size, so it cannot have been meant for another. */
  readonly #isFromProgram: boolean;
  #list: ReadList<Replay> | undefined;
  #findings: Findings | undefined;
  #report: Report | undefined;

  /** @internal `context` is for an answer that a program gave. */
  constructor(puzzle: Puzzle | number, options: VerifyOptions = {}, context?: Context) {
    checkOptions('verify', options);
    const { solver, lang, pegNames, optionName } = options;
    const resolved = puzzle === solver?.puzzle ? solver.puzzle : resolvePuzzle(puzzle, pegNames);
    this.#wording = { lang, pegNames, optionName };
    this.#settings = settingsOf(resolved, options);
    this.#analyst = Analyst.of(solverFor(resolved, options));
    this.#reader = new Reader(this.#settings, () => new Replay(this.#analyst), context);
    this.#isFromProgram = context !== undefined;
  }

  /** Whether more input could change nothing. */
  get isDone(): boolean {
    return this.#findings !== undefined || this.#reader.isDone;
  }

  /** After {@link end}: where the move at `soughtStep` stands. */
  get sought(): TextRange | undefined {
    return this.#list?.sought;
  }

  /** Takes the next chunk, cut anywhere. */
  write(chunk: string | Uint8Array): void {
    if (!this.isDone) this.#reader.write(chunk);
  }

  /** Takes a whole answer at once. */
  read(answer: Answer): this {
    if (typeof answer === 'string' || answer instanceof Uint8Array) this.write(answer);
    else this.#findings = findingsOfMoves(answer, new Replay(this.#analyst), this.#settings);
    return this;
  }

  /** Ends the answer and gives its report. */
  end(): Report {
    return (this.#report ??= reportOf(this.#finish(), this.#analyst, this.#wording, this.#isFromProgram));
  }

  /** After {@link end}: the first of the legal moves, up to 65,536. */
  openingMoves(): Move[] {
    return this.#findings?.played.openingMoves() ?? [];
  }

  /** @internal Ends the answer and gives its moves, for a diagnosis. */
  written(): WrittenAnswer | undefined {
    return writtenAnswer(this.#finish(), this.#analyst.puzzle);
  }

  /** @internal Ends the answer and gives what the reader made of it, if it was text. */
  list(): ReadList<Replay> | undefined {
    this.#finish();
    return this.#list;
  }

  #finish(): Findings {
    return (this.#findings ??= findingsOf((this.#list = this.#reader.end()), this.#analyst.puzzle));
  }
}

/**
 * Starts checking an answer that comes in chunks.
 * @throws HanoiError if the puzzle or an option is bad, or the puzzle has no solution.
 */
export function createVerifier(puzzle: Puzzle | number, options?: VerifyOptions): Verifier {
  return new Verifier(puzzle, options);
}

/**
 * Checks an answer: text in any usual form, the bytes of such a text, or moves. A bad answer is a verdict, never an error.
 * @throws HanoiError if the puzzle or an option is bad, or the puzzle has no solution.
 */
export function verify(puzzle: Puzzle | number, answer: Answer, options?: VerifyOptions): Report {
  return new Verifier(puzzle, options).read(answer).end();
}

function solverFor(puzzle: ResolvedPuzzle, { solver, maxMemory, maxPositions }: VerifyOptions): Solver {
  if (!solver) return createSolver(puzzle, { maxMemory, maxPositions });
  if (solver.puzzle === puzzle) return solver;
  if (goalKey(solver.puzzle) !== goalKey(puzzle)) throw badValue('solver', solver.puzzle, 'solver');
  return samePosition(solver.puzzle.start, puzzle.start) ? solver : solver.withStart(puzzle.start);
}

/** The same for all puzzles that differ only in their start, and so can share a search. */
export function goalKey({ goal, forbid, costs, keepOrder }: ResolvedPuzzle): string {
  return JSON.stringify([goal, forbid, costs, keepOrder]);
}
