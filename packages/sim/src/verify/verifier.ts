import {
  createSolver,
  type Move,
  type MoveLike,
  type Problem,
  type Puzzle,
  type Report,
  type ResolvedPuzzle,
  resolvePuzzle,
  samePosition,
  type Solver,
  type SolverOptions,
} from '@hanoi/core';
import { badValue, checkOptions } from '@hanoi/core/internal';
import { excerpt, type ReadingOptions } from '@hanoi/core/notation';
import type { MessageOptions } from '@hanoi/core/messages';
import { attemptOf } from '../board/attempt.js';
import type { WrittenAnswer } from '../diagnose/bug.js';
import type { TextRange } from '../read/5-choose/player.js';
import { planReading, type ReadingExtras, type ReadingPlan } from '../read/options.js';
import { Reader } from '../read/reader.js';
import { Analyst } from './analyst.js';
import { type Findings, findingsOf, nothingRead, writtenAnswer } from './findings.js';
import { Replay } from './replay.js';
import { reportOf } from './report.js';

/** How an answer is read and analysed, and how the message of an unreadable one is worded. */
export interface VerifyOptions
  extends ReadingOptions, MessageOptions, Pick<SolverOptions, 'maxMemory' | 'maxPositions'> {
  /** A solver for the same rules and goal, so that many answers share its search. Its own budget then holds. */
  readonly solver?: Solver;
  /** The step whose place in the text `Verifier.sought` is to give. */
  readonly soughtStep?: number;
}

/** Checks an answer as it arrives, in memory that does not grow with it. */
export interface Verifier {
  /** Takes the next chunk, cut anywhere. Bytes may be UTF-8, UTF-16 or GB18030. */
  write(chunk: string | Uint8Array): void;
  /** Ends the answer and gives its report. */
  end(): Report;
  /** Takes a whole answer at once. */
  read(answer: string | Uint8Array | Iterable<MoveLike>): this;
  /** Whether more input could change nothing. */
  readonly isDone: boolean;
  /** After `end`: the first of the legal moves, up to 65,536. */
  openingMoves(): Move[];
  /** After `end`: where the move at `soughtStep` stands. */
  readonly sought: TextRange | undefined;
}

export class AnswerChecker implements Verifier {
  readonly #options: VerifyOptions;
  readonly #plan: ReadingPlan;
  readonly #analyst: Analyst;
  readonly #reader: Reader;
  #findings: Findings | undefined;
  #report: Report | undefined;
  /** After {@link end}: where the move at `soughtStep` stands, if the chosen list has one. */
  sought: TextRange | undefined;

  constructor(puzzle: Puzzle | number, options: VerifyOptions = {}, extras?: ReadingExtras) {
    checkOptions('verify', options);
    const resolved =
      puzzle === options.solver?.puzzle ? options.solver.puzzle : resolvePuzzle(puzzle, options.pegNames);
    this.#plan = planReading(resolved, options, { soughtStep: options.soughtStep, ...extras });
    this.#analyst = Analyst.of(solverFor(resolved, options));
    this.#options = { lang: options.lang, pegNames: options.pegNames, optionName: options.optionName };
    this.#reader = new Reader(this.#plan, () => new Replay(this.#analyst));
  }

  /** Whether more input could change nothing. */
  get isDone(): boolean {
    return this.#findings !== undefined || this.#reader.isDone;
  }

  write(chunk: string | Uint8Array): void {
    if (!this.isDone) this.#reader.write(chunk);
  }

  /** Takes the whole answer at once. */
  read(answer: string | Uint8Array | Iterable<MoveLike>): this {
    if (typeof answer === 'string' || answer instanceof Uint8Array) this.write(answer);
    else this.#findings = playMoves(answer, new Replay(this.#analyst), this.#plan);
    return this;
  }

  end(): Report {
    return (this.#report ??= reportOf(this.#finishReading(), this.#analyst, this.#options));
  }

  /** Ends the answer and gives its moves, for a diagnosis. */
  written(): WrittenAnswer | undefined {
    return writtenAnswer(this.#finishReading(), this.#analyst.puzzle);
  }

  /** After {@link end}: the first of the legal moves, up to 65,536. */
  openingMoves(): Move[] {
    return this.#findings?.played?.openingMoves() ?? [];
  }

  #finishReading(): Findings {
    if (this.#findings) return this.#findings;
    const answer = this.#reader.end();
    this.sought = answer.list?.sought;
    return (this.#findings = findingsOf(answer, this.#plan));
  }
}

/**
 * Starts checking an answer that comes in chunks.
 * @throws HanoiError if the puzzle or an option is bad, or the puzzle has no solution.
 */
export function createVerifier(puzzle: Puzzle | number, options?: VerifyOptions): Verifier {
  return new AnswerChecker(puzzle, options);
}

/**
 * Checks an answer: text in any usual form, the bytes of such a text, or moves. A bad answer is a verdict, never an error.
 * @throws HanoiError if the puzzle or an option is bad, or the puzzle has no solution.
 */
export function verify(
  puzzle: Puzzle | number,
  answer: string | Uint8Array | Iterable<MoveLike>,
  options?: VerifyOptions,
): Report {
  return new AnswerChecker(puzzle, options).read(answer).end();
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

function playMoves(moves: Iterable<MoveLike>, replay: Replay, plan: ReadingPlan): Findings {
  const { pegNames, pegBase, numbersPerSize = 1 } = plan;
  let movesRead = 0;
  let problem: Problem | undefined;
  for (const given of typeof moves?.[Symbol.iterator] === 'function' ? moves : [moves]) {
    const move = attemptOf(given, pegNames, pegBase);
    if (!move) {
      if (!replay.hasFailed) problem = { kind: 'not-a-move', line: null, text: excerpt(given) };
      break;
    }
    const disk = move.disk ?? null;
    replay.play(
      disk !== null && numbersPerSize > 1 ? Math.ceil(disk / numbersPerSize) : disk,
      move.from,
      move.to,
      null,
    );
    movesRead++;
  }
  const reading = { ...nothingRead, form: 'moves', pegBase: pegBase ?? null } as const;
  return { played: replay.result(), movesRead, problem, notes: [], reading };
}
