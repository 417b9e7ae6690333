import type { AlgorithmName } from '../algorithms/algorithms.js';
import type { Move } from '../puzzle/move.js';
import type { ResolvedPuzzle } from '../puzzle/puzzle.js';
import { checkName } from '../puzzle/values.js';
import type { Slice } from '../solution/solution.js';
import { type Format, type FormatName, formats } from './formats.js';
import type { TextOptions } from '../notation/language.js';
import { diskNumber, type Numbering, numbersPerSize } from '../notation/numbering.js';
import { fillTemplate, parseTemplate } from '../notation/template.js';

/** How a solution is written, and which of its steps. */
export interface WriteOptions extends TextOptions, Slice {
  /** `text` by default. */
  readonly format?: FormatName;
  /** Takes the place of the `text` format's sentence. */
  readonly template?: string;
  /** `each` gives equal disks numbers of their own. */
  readonly numbering?: Numbering;
  /** Makes the moves by running this algorithm. The text is the same, but it comes more slowly. */
  readonly algorithm?: AlgorithmName;
}

/** A format made ready for one puzzle. */
export interface Layout {
  readonly format: Format;
  /** How often a move's text holds its step number. */
  readonly stepsPerMove: number;
  /** How many numbers each size of disk has. */
  readonly perSize: number;
  /** A move's text, with the separator before it or the line break after it. */
  text(move: Move, step: string, movesBefore: number): string;
  /** A text that takes at least as many bytes as any move's. */
  longestText(step: string): string;
}

export function createLayout(puzzle: ResolvedPuzzle, options: WriteOptions): Layout {
  const format = formats[checkName(formats, 'format', options.format ?? 'text')];
  const template = parseTemplate(options.template ?? format.move(options.lang ?? 'en'));
  const names = Array.from({ length: puzzle.pegs }, (_, peg) => format.peg(peg, options.pegNames));
  const perSize = numbersPerSize(puzzle, options.numbering);
  const [before, after] = format.separator === undefined ? ['', '\n'] : [format.separator, ''];
  const line = (step: string, disk: number, from: string, to: string): string =>
    before + fillTemplate(template, { step, disk, from, to }) + after;
  const bytesIn = (name: string): number => new TextEncoder().encode(name).length;
  const longestName = names.reduce((longest, name) => (bytesIn(name) > bytesIn(longest) ? name : longest));
  return {
    format,
    stepsPerMove: template.fields.filter((field) => field === 'step').length,
    perSize,
    text: ({ disk, from, to }, step, movesBefore) =>
      line(step, diskNumber(disk, movesBefore, perSize), names[from], names[to]),
    longestText: (step) => line(step, puzzle.disks * perSize, longestName, longestName),
  };
}
