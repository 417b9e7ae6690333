import { checkLimit } from '@hanoi/core';
import { excerpt, type NamedPuzzle, parseCount } from '@hanoi/core/notation';
import { UsageError } from '../io/errors.js';
import type { Values } from './command.js';
import { type puzzleOptions, readPuzzle } from './options.js';

/** For the commands whose one argument is a size or a range of them. */
export const sizesOperand = { usage: '[DISKS | FIRST..LAST] [options]', most: 1 };

/** The puzzle at each size that the argument or `--disks` names. */
export function readSizes(
  values: Values<typeof puzzleOptions>,
  operand?: string,
): { puzzles: NamedPuzzle[]; isRange: boolean } {
  const typed = operand ?? values.disks;
  const sizes = typed === undefined ? [undefined] : sizesIn(typed, 'disks');
  const puzzles = sizes.map((disks) => readPuzzle(operand === undefined ? { ...values, disks } : values, disks));
  return { puzzles, isRange: sizes[0] !== typed };
}

/** The sizes in a range such as `3..10`, as they would be typed. Anything else is one size, which its puzzle checks. */
export function sizesIn(text: string, option: string): string[] {
  const ends = /^(.+?)\.\.(.+)$/.exec(text.normalize('NFKC'))?.slice(1);
  if (!ends) return [text];
  const [first, last] = ends.map((end) => parseCount(end, option));
  checkLimit('disks', last);
  if (first > last) throw new UsageError((say) => say.errors.fallingRange(excerpt(text)));
  return Array.from({ length: Number(last - first) + 1 }, (_, index) => String(Number(first) + index));
}
