import { isHanoiError, type Problem, type Puzzle, type Report, type ResolvedPuzzle, resolvePuzzle } from '@hanoi/core';
import { parsePegNames, parsePuzzleOptions, type PuzzleOptions } from '@hanoi/core/notation';
import { describeError } from '@hanoi/core/messages';
import { createVerifier, refusedReport, type Verifier, type VerifyOptions } from '@hanoi/sim';
import { isDeepStrictEqual } from 'node:util';
import { longestLine } from '../io/lines.js';
import { catalogues } from '../text/catalogues.js';
import type { Catalogue } from '../text/en.js';
import { fieldAt, isFields, listedRulesIn, nestsPast, puzzleOptionsIn } from './fields.js';
import type { Row } from './rows.js';
import { SolverCache } from '../generate/solver-cache.js';

/** A row is walked by recursion, so its depth is limited. */
const deepestNesting = 64;

interface GradeOptions extends Omit<VerifyOptions, 'solver' | 'pegNames'> {
  /** They give the puzzle of answer files, and of rows without one. */
  readonly puzzleOptions?: PuzzleOptions;
  /** `answer` by default. */
  readonly answerField?: string;
  /** Fields to copy from each row to its report. */
  readonly keep?: readonly string[];
}

/** The report of a row that could not be checked. It has every field of a report, so that columns stay in line. */
export type BadRowReport = Omit<Report, 'position'> & { readonly position: null };

/** One graded answer. */
export interface Graded {
  readonly id: unknown;
  readonly student?: unknown;
  /** The values of the kept fields, in their order; undefined for one that the row lacks. */
  readonly kept: readonly unknown[];
  readonly puzzle?: ResolvedPuzzle;
  readonly pegNames?: readonly string[];
  readonly report: Report | BadRowReport;
}

/** Grades many answers, sharing one search among all that have the same rules and goal. */
export class Grader {
  readonly answerField: string;
  readonly keep: readonly string[];
  readonly encoding: string | undefined;
  readonly say: Catalogue;
  /** That of the options; undefined if they give no size. */
  readonly puzzle: Puzzle | undefined;
  readonly #puzzleOptions: PuzzleOptions;
  readonly #reading: VerifyOptions;
  readonly #solvers: SolverCache;

  /** @throws HanoiError if an option is bad, or the puzzle of the options has no solution. */
  constructor({ puzzleOptions = {}, answerField = 'answer', keep = [], ...reading }: GradeOptions) {
    const hasSize = (puzzleOptions.disks ?? puzzleOptions.start ?? puzzleOptions.goal) !== undefined;
    const { puzzle, pegNames } = parsePuzzleOptions(hasSize ? puzzleOptions : { ...puzzleOptions, disks: '1' });
    this.answerField = answerField;
    this.keep = keep;
    this.encoding = reading.encoding;
    this.say = catalogues[reading.lang ?? 'en'];
    this.#puzzleOptions = puzzleOptions;
    this.puzzle = hasSize ? puzzle : undefined;
    this.#reading = { ...reading, pegNames: puzzleOptions['peg-names'] === undefined ? undefined : pegNames };
    this.#solvers = new SolverCache({ maxMemory: reading.maxMemory, maxPositions: reading.maxPositions });
    // A fault that every row would share is the caller's, so it is found now and reported once.
    this.#checker(puzzle, this.#reading);
  }

  /** A row that `isFound` in a folder may be a student's own, who must not choose an easier puzzle. */
  gradeRow({ line, fields: row, isTooLong, isOverfull }: Row, isFound = false): Graded {
    if (isTooLong) return this.refuse(null, { kind: 'long-row', line, most: longestLine });
    if (!isFields(row)) return this.refuse(null, { kind: 'not-json', line });
    if (nestsPast(row, deepestNesting)) return this.refuse(null, { kind: 'nesting', line, most: deepestNesting });

    const { answerField } = this;
    const [id, student, ...kept] = ['id', 'student', ...this.keep].map((path) => fieldAt(row, path));
    let puzzle: ResolvedPuzzle | undefined;
    const refuse = (problem: Problem): Graded => ({ ...this.refuse(id, problem), student, kept, puzzle });
    if (isOverfull) return refuse({ kind: 'bad-row', line, text: this.say.roster.overfull });
    try {
      const own = puzzleOptionsIn(row);
      const given = (fieldAt(row, 'puzzle') as Puzzle | undefined) ?? this.#puzzleWith(own, listedRulesIn(row));
      if (given === undefined) return refuse({ kind: 'no-puzzle', line });
      if (isFound && this.puzzle && !isDeepStrictEqual(resolvePuzzle(given), resolvePuzzle(this.puzzle)))
        return refuse({ kind: 'bad-row', line, text: this.say.roster.otherPuzzle });
      const solver = this.#solvers.solverOf(given);
      puzzle = solver.puzzle;
      const answer = fieldAt(row, answerField);
      if (typeof answer !== 'string' && !Array.isArray(answer))
        return refuse({ kind: 'no-answer', line, text: answerField });
      const pegBase = (fieldAt(row, 'pegBase') ?? this.#reading.pegBase) as VerifyOptions['pegBase'];
      const pegNames = own['peg-names'] === undefined ? this.#reading.pegNames : parsePegNames(own['peg-names']);
      const checker = createVerifier(puzzle, Object.assign({}, this.#reading, { pegBase, pegNames, solver }));
      return { id, student, kept, puzzle, pegNames, report: checker.read(textOf(answer)).end() };
    } catch (error) {
      if (!isHanoiError(error)) throw error;
      // The fault is in the row's fields, so they are named as it spells them.
      return refuse({
        kind: 'bad-row',
        line,
        text: describeError(error, { lang: this.#reading.lang, optionName: fieldName }),
      });
    }
  }

  /**
   * Grades an answer of any length to the puzzle of the options.
   * @throws HanoiError if they give none.
   */
  async gradeAnswer(
    { id, student, encoding }: { id: string; student: string; encoding?: string },
    chunks: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
  ): Promise<Graded> {
    const puzzle = resolvePuzzle(this.puzzle ?? {});
    const checker = this.#checker(puzzle, { ...this.#reading, encoding });
    for await (const chunk of chunks) {
      checker.write(chunk);
      if (checker.isDone) break;
    }
    const kept = this.keep.map((name) => fieldAt({ student }, name));
    return { id, student, kept, puzzle, pegNames: this.#reading.pegNames, report: checker.end() };
  }

  /** How many moves a cell holds. A line of bare numbers counts for none, as it may be a date or a position. */
  movesIn(cell: unknown): number {
    const [{ pegNames, template }, text] = [this.#reading, textOf(cell)];
    const checker = this.#checker({ disks: 1, pegs: pegNames?.length }, { pegNames, template });
    const { movesRead, reading } = checker.read(text).end();
    return reading.form === 'bare' && !text.includes('\n') ? 0 : movesRead;
  }

  refuse(id: unknown, problem: Problem): Graded {
    return { id, kept: [], report: refusedReport(problem, { lang: this.#reading.lang }) };
  }

  #checker(puzzle: Puzzle, options: VerifyOptions): Verifier {
    const solver = this.#solvers.solverOf(puzzle);
    return createVerifier(solver.puzzle, { ...options, solver });
  }

  /** The puzzle of the options, with a row's own in place of those that it gives. Peg names alone change no puzzle. */
  #puzzleWith(own: PuzzleOptions, rules: Puzzle): Puzzle | undefined {
    const isChanged = Object.keys(own).some((name) => name !== 'peg-names');
    const puzzle = isChanged ? parsePuzzleOptions({ ...this.#puzzleOptions, ...own }).puzzle : this.puzzle;
    return puzzle && { ...puzzle, ...rules };
  }
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function fieldName(option: string): string {
  return `"${option === 'cost' ? 'costs' : option.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())}"`;
}
