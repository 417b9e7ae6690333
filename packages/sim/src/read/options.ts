import { checkName, HanoiError, type ResolvedPuzzle } from '@hanoi/core';
import { badValue, parseTemplate } from '@hanoi/core/internal';
import {
  defaultPegNames,
  type FormatName,
  formats,
  numbersPerSize,
  parseCount,
  type ReadingOptions,
} from '@hanoi/core/notation';
import { LineParser } from './3-forms/line.js';
import { TemplateForm } from './3-forms/template.js';
import { checkEncoding } from './decode.js';

/** Options that have been checked against each other and the puzzle. */
export interface ReadingPlan {
  readonly puzzle: ResolvedPuzzle;
  /** The most that a disk's number can be. */
  readonly largest: number;
  readonly pegNames: readonly string[];
  /** The same in lower case and plain width, as text is compared. */
  readonly foldedNames: readonly string[];
  readonly hasOwnNames: boolean;
  readonly parser: LineParser;
  readonly pegBase: 0 | 1 | undefined;
  /** Undefined where the list itself is to show how equal disks are numbered. */
  readonly numbersPerSize: number | undefined;
  readonly lines: readonly [first: number, last: number] | undefined;
  readonly format: FormatName | undefined;
  readonly template: TemplateForm | undefined;
  readonly encoding: string | undefined;
  readonly isStrict: boolean;
  /** The step whose place in the text is wanted. */
  readonly soughtStep: number | undefined;
  /** Off only to check the cache of lines against reading each of them. */
  readonly usesCache: boolean;
  /** The moves that a list must have before a cache of its own is worth setting up. Tests ask for fewer. */
  readonly longList: number;
}

const pegBases: Partial<Record<FormatName, 0 | 1>> = { judge: 1, json: 0, jsonl: 0 };

/** Checks what can be checked without a puzzle. */
export function checkReadingOptions({ pegBase, lines, format, template, strict, encoding }: ReadingOptions): void {
  checkEncoding(encoding);
  const bothGiven = (first: string, second: string): HanoiError =>
    new HanoiError('both-given', { first, second }, `give ${first} or ${second}, not both`);
  if (pegBase !== undefined && pegBase !== 0 && pegBase !== 1) throw badValue('pegBase', pegBase, 'peg-base');
  if (lines !== undefined && !isRange(lines)) throw badValue('lines', lines, 'lines');
  if (template !== undefined) parseTemplate(template);
  if (format !== undefined) {
    const own = pegBases[checkName(formats, 'format', format)];
    if (template !== undefined) throw bothGiven('format', 'template');
    if (own !== undefined && own !== (pegBase ?? own)) throw bothGiven('format', 'pegBase');
  } else if (strict && template === undefined) {
    throw new HanoiError('unsupported', { what: 'strict-alone' }, 'strict needs a format or a template');
  }
}

/** What only the project's own callers set. */
export type ReadingExtras = Partial<Pick<ReadingPlan, 'soughtStep' | 'usesCache' | 'longList'>>;

export function planReading(puzzle: ResolvedPuzzle, options: ReadingOptions, extras: ReadingExtras = {}): ReadingPlan {
  checkReadingOptions(options);
  const { pegNames = defaultPegNames(puzzle.pegs), pegBase, lines, format, template, strict, numbering } = options;
  if (pegNames.length !== puzzle.pegs) {
    const values = { firstValue: puzzle.pegs, secondValue: pegNames.length };
    const facts = { about: 'pegs', first: 'puzzle', second: 'pegNames', ...values } as const;
    throw new HanoiError('conflict', facts, `the puzzle has ${puzzle.pegs} pegs, but ${pegNames.length} are named`);
  }
  const parser = LineParser.for(pegNames);
  const { foldedNames } = parser;
  const perSize = numbersPerSize(puzzle, numbering);
  const isStrict = Boolean(strict);
  const largest = puzzle.disks * puzzle.copies;
  const slots = template === undefined ? undefined : parseTemplate(template);
  const findsSource = slots?.fields.includes('from') || (slots?.fields.includes('disk') && puzzle.copies === 1);
  if (slots && !(findsSource && slots.fields.includes('to'))) throw badValue('template', template, 'move-template');
  return {
    puzzle,
    largest,
    pegNames,
    foldedNames,
    hasOwnNames: options.pegNames !== undefined && pegNames.join() !== defaultPegNames(puzzle.pegs).join(),
    parser,
    pegBase: pegBase ?? (format && pegBases[format]),
    numbersPerSize: numbering === undefined ? undefined : perSize,
    lines,
    format,
    template: slots && new TemplateForm(slots, { form: 'template', pegs: foldedNames, largest, isExact: isStrict }),
    isStrict,
    encoding: options.encoding,
    soughtStep: extras.soughtStep,
    usesCache: extras.usesCache ?? true,
    longList: extras.longList ?? 2 ** 14,
  };
}

/** Reads `5-20`, `5-` or `5`. */
export function parseLines(text: string): [first: number, last: number] {
  const [, first, dash, last] = /^\s*([\d_,]+)\s*([-–:])?\s*([\d_,]*)\s*$/.exec(text.normalize('NFKC')) ?? [];
  if (!first || (last && !dash)) throw badValue('lines', text, 'lines');
  const number = (digits: string): number => Number(parseCount(digits, 'lines', 1));
  const range: [number, number] = [number(first), last ? number(last) : dash ? Infinity : number(first)];
  if (!isRange(range)) throw badValue('lines', text, 'lines');
  return range;
}

function isRange(lines: unknown): boolean {
  if (!Array.isArray(lines) || lines.length !== 2) return false;
  const [first, last] = lines;
  return Number.isInteger(first) && (Number.isInteger(last) || last === Infinity) && first >= 1 && last >= first;
}
