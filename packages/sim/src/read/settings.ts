import { checkName, HanoiError, type ResolvedPuzzle } from '@hanoi/core';
import { badValue, foldName, parseTemplate } from '@hanoi/core/internal';
import {
  defaultPegNames,
  type FormatName,
  formats,
  numbersPerSize,
  parseCount,
  type ReadingOptions,
} from '@hanoi/core/notation';
import { checkEncoding } from './decode.js';
import { Parser } from './moves/parser.js';
import { Template } from './moves/template.js';

/** Reading options that have been checked against each other and the puzzle. */
export interface Settings extends Pick<ReadingOptions, 'pegBase' | 'lines' | 'format' | 'encoding'> {
  readonly puzzle: ResolvedPuzzle;
  /** The most that a disk's number can be. */
  readonly largest: number;
  readonly pegNames: readonly string[];
  /** The same in lower case and plain width, as text is compared. */
  readonly names: readonly string[];
  readonly hasOwnNames: boolean;
  readonly parser: Parser;
  /** Undefined where the list itself is to show how equal disks are numbered. */
  readonly numbersPerSize: number | undefined;
  readonly template: Template | undefined;
  readonly isStrict: boolean;
  /** The step whose place in the text is wanted. */
  readonly soughtStep: number | undefined;
}

const pegBases: Partial<Record<FormatName, 0 | 1>> = { judge: 1, json: 0, jsonl: 0 };

/**
 * Checks what can be checked of reading options without a puzzle.
 * @throws HanoiError if one is bad, or two do not go together.
 */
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

export function settingsOf(
  puzzle: ResolvedPuzzle,
  options: ReadingOptions & { readonly soughtStep?: number },
): Settings {
  checkReadingOptions(options);
  const { pegNames = defaultPegNames(puzzle.pegs), pegBase, lines, format, template, strict, numbering } = options;
  if (pegNames.length !== puzzle.pegs) {
    const values = { firstValue: puzzle.pegs, secondValue: pegNames.length };
    const facts = { about: 'pegs', first: 'puzzle', second: 'pegNames', ...values } as const;
    throw new HanoiError('conflict', facts, `the puzzle has ${puzzle.pegs} pegs, but ${pegNames.length} are named`);
  }
  const names = pegNames.map(foldName);
  const perSize = numbersPerSize(puzzle, numbering);
  const isStrict = Boolean(strict);
  const slots = template === undefined ? undefined : parseTemplate(template);
  const findsSource = slots?.fields.includes('from') || (slots?.fields.includes('disk') && puzzle.copies === 1);
  if (slots && !(findsSource && slots.fields.includes('to'))) throw badValue('template', template, 'move-template');
  return {
    puzzle,
    largest: puzzle.disks * puzzle.copies,
    pegNames,
    names,
    hasOwnNames: options.pegNames !== undefined && pegNames.join() !== defaultPegNames(puzzle.pegs).join(),
    parser: Parser.for(names, puzzle.copies),
    pegBase: pegBase ?? (format && pegBases[format]),
    numbersPerSize: numbering === undefined ? undefined : perSize,
    lines,
    format,
    template:
      slots &&
      new Template(slots, { form: 'template', pegs: new Map(names.map((name) => [name, name])), isExact: isStrict }),
    isStrict,
    encoding: options.encoding,
    soughtStep: options.soughtStep,
  };
}

/**
 * Reads the option `lines` as people type it: `5-20`, `5-` or `5`.
 * @throws HanoiError if the text is anything else.
 */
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
