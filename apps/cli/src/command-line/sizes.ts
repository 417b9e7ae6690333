import { checkLimit } from '@hanoi/core';
import { excerpt, parseCount } from '@hanoi/core/notation';
import { UsageError } from '../io/errors.js';

/** The sizes in a range such as `3..10`, as they would be typed. Anything else is one size, which its puzzle checks. */
export function sizesIn(text: string, option: string): string[] {
  const ends = /^(.+?)\.\.(.+)$/.exec(text.normalize('NFKC'))?.slice(1);
  if (!ends) return [text];
  const [first, last] = ends.map((end) => parseCount(end, option));
  checkLimit('disks', last);
  if (first > last) throw new UsageError((say) => say.errors.fallingRange(excerpt(text)));
  return Array.from({ length: Number(last - first) + 1 }, (_, index) => String(Number(first) + index));
}
