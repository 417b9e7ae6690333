import {
  isHanoiError,
  type Problem,
  type Puzzle,
  type Report,
  type ResolvedPuzzle,
  resolvePuzzle,
  type Solver,
} from '@hanoi/core';
import { parsePegNames } from '@hanoi/core/notation';
import { describeError } from '@hanoi/core/messages';
import { createVerifier, refusedReport, type Verifier, type VerifyOptions } from '@hanoi/sim';
import { longestLine } from '../io/lines.js';
import { catalogues } from '../text/catalogues.js';
import type { Catalogue } from '../text/en.js';
import { fieldAt, type Fields, isFields, nestsPast } from './fields.js';
import { SolverCache } from '../generate/solver-cache.js';

/** A row is walked by recursion, so its depth is limited. */
const deepestNesting = 64;

interface GradeOptions extends Omit<VerifyOptions, 'solver'> {
  /** The puzzle of answer files, and of rows without one. */
  readonly puzzle?: Puzzle;
  /** `answer` by default. */
  readonly answerField?: string;
  /** Fields to copy from each row to its report. */
  readonly keep?: readonly string[];
}

/** The report of a row that could not be checked. It has every field of a report, so that columns stay in line. */
export type BadRowReport = Omit<Report, 'position'> & { readonly position: null };

/** One row of a file. */
export interface Row {
  readonly line: number;
  /** An object, if the row is well formed. */
  readonly fields: unknown;
  readonly isTooLong?: boolean;
  /** Whether it has more cells than the header, so that its answer may have been cut at a separator. */
  readonly isOverfull?: boolean;
}

/** One graded answer. */
export interface Graded {
  readonly id: unknown;
  /** The values of the kept fields, in their order. */
  readonly kept: readonly unknown[];
  readonly puzzle?: ResolvedPuzzle;
  readonly pegNames?: readonly string[];
  readonly report: Report | BadRowReport;
}

/** Grades many answers, sharing one search among all that have the same rules and goal. */
export class Grader {
  readonly answerField: string;
  readonly say: Catalogue;
  readonly #options: GradeOptions;
  readonly #reading: VerifyOptions;
  readonly #solvers: SolverCache;

  /** @throws HanoiError if an option is bad, or the puzzle of the options has no solution. */
  constructor(options: GradeOptions) {
    const { puzzle, answerField = 'answer', keep = [], ...reading } = options;
    this.answerField = answerField;
    this.#reading = reading;
    this.say = catalogues[options.lang ?? 'en'];
    this.#options = { ...options, keep };
    this.#solvers = new SolverCache({ maxPositions: options.maxPositions });
    // A fault that every row would share is the caller's, so it is found now and reported once.
    this.#checker(puzzle ?? { disks: 1, pegs: options.pegNames?.length }, reading);
  }

  gradeRow({ line, fields: row, isTooLong, isOverfull }: Row): Graded {
    if (isTooLong) return this.refuse(null, { kind: 'long-row', line, most: longestLine });
    if (!isFields(row)) return this.refuse(null, { kind: 'not-json', line });
    if (nestsPast(row, deepestNesting)) return this.refuse(null, { kind: 'nesting', line, most: deepestNesting });

    const { answerField } = this;
    const [id, ...kept] = ['id', ...(this.#options.keep ?? [])].map((path) => fieldAt(row, path) ?? null);
    if (isOverfull) return { ...this.refuse(id, { kind: 'bad-row', line, text: this.say.roster.overfull }), kept };
    const given = (fieldAt(row, 'puzzle') ?? this.#options.puzzle) as Puzzle | undefined;
    if (given === undefined) return { ...this.refuse(id, { kind: 'no-puzzle', line }), kept };
    let puzzle: ResolvedPuzzle | undefined;
    try {
      const solver = this.#solvers.solverOf(given);
      puzzle = solver.puzzle;
      const answer = fieldAt(row, answerField);
      if (typeof answer !== 'string' && !Array.isArray(answer)) {
        return { ...this.refuse(id, { kind: 'no-answer', line, text: answerField }), kept, puzzle };
      }
      const options = this.#optionsOf(row, solver);
      const report = createVerifier(puzzle, options)
        .read(typeof answer === 'string' ? answer : JSON.stringify(answer))
        .end();
      return { id, kept, puzzle, pegNames: options.pegNames, report };
    } catch (error) {
      if (!isHanoiError(error)) throw error;
      // The fault is in the row's fields, so they are named as it spells them.
      const why = describeError(error, { lang: this.#options.lang, optionName: fieldName });
      return { ...this.refuse(id, { kind: 'bad-row', line, text: why }), kept, puzzle };
    }
  }

  /**
   * Grades an answer of any length to the puzzle of the options.
   * @throws HanoiError if they give none.
   */
  async gradeAnswer(
    id: string,
    chunks: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
  ): Promise<Graded> {
    const { puzzle: given = {}, keep = [], pegNames } = this.#options;
    const puzzle = resolvePuzzle(given);
    const checker = this.#checker(puzzle, this.#reading);
    for await (const chunk of chunks) {
      checker.write(chunk);
      if (checker.isDone) break;
    }
    return { id, kept: keep.map(() => null), puzzle, pegNames, report: checker.end() };
  }

  /** Reads a piece of a file, only to learn whether it holds moves, and in what form. */
  skim(text: string): Pick<Report, 'movesRead' | 'reading'> {
    const { pegNames, template } = this.#options;
    return this.#checker({ disks: 1, pegs: pegNames?.length }, { pegNames, template }).read(text).end();
  }

  refuse(id: unknown, problem: Problem): Graded {
    const report = refusedReport(problem, { lang: this.#options.lang });
    return { id, kept: (this.#options.keep ?? []).map(() => null), report };
  }

  #checker(puzzle: Puzzle, options: VerifyOptions): Verifier {
    const solver = this.#solvers.solverOf(puzzle);
    return createVerifier(solver.puzzle, { ...options, solver });
  }

  #optionsOf(row: Fields, solver: Solver): VerifyOptions {
    const { pegBase, pegNames } = this.#options;
    const ownNames = fieldAt(row, 'pegNames') ?? undefined;
    return Object.assign({}, this.#reading, {
      pegBase: (fieldAt(row, 'pegBase') ?? pegBase) as VerifyOptions['pegBase'],
      pegNames: ownNames === undefined ? pegNames : parsePegNames(listed(ownNames)),
      solver,
    });
  }
}

/** Names as `L,M,R`. Anything else comes out as text that is refused. */
function listed(names: unknown): string {
  const all: unknown[] = [names].flat();
  return all.every((name) => typeof name === 'string') ? all.join(',') : typeof names;
}

function fieldName(option: string): string {
  return `"${option === 'cost' ? 'costs' : option.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())}"`;
}
