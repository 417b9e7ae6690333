import { pegPairs } from '../../puzzle/rules.js';
import { agree, type Placement } from '../../solution/placement.js';
import type { Division } from './division.js';
import { Space } from './space.js';
import type { DistanceLookup } from './table.js';

/** What becomes of blocks and gates when the pegs are renamed. */
export interface Mirror {
  block(block: number): number;
  readonly gates: Int32Array;
  imageOf(distances: DistanceLookup): DistanceLookup;
}

/**
 * Many puzzles, played backwards with their pegs renamed, are themselves. The search from the start is then the
 * mirror image of the one from the goal, and need not be made. Gives undefined where the usual renamings do not fit.
 */
export function mirrorOf({ forwards: gates, blocks }: Division, start: Placement, goal: Placement): Mirror | undefined {
  const { weights } = gates;
  const { pegs, copies, sizes } = blocks;
  const [a, b] = [start[start.length - 1], goal[goal.length - 1]];
  const reflect = (peg: number): number => (a + b - peg + pegs) % pegs;
  const swap = (peg: number): number => (peg === a ? b : peg === b ? a : peg);
  const rename = [reflect, swap].find(
    (other) =>
      agree(start.map(other), goal) &&
      pegPairs(pegs).every(([from, to]) => weights.of(from, to) === weights.of(other(to), other(from))),
  );
  // With one size, a table of its images would be as large as the search.
  if (!rename || gates.sizes + sizes < 2) return undefined;

  const digits = new Space(1, copies, pegs).renamed(Array.from({ length: pegs }, (_, peg) => rename(peg)));
  const base = digits.length;
  // The same block is asked about for one gate after another.
  let [last, image] = [-1, 0];
  const mirror: Mirror = {
    gates: gates.images(digits),
    block(block) {
      if (block === last) return image;
      last = block;
      image = 0;
      for (let unit = 1, rest = block; unit < blocks.count; unit *= base, rest = (rest / base) | 0) {
        image += digits[rest % base] * unit;
      }
      return image;
    },
    imageOf: (distances) => ({
      pages: distances.pages,
      addressOf: (block, gate) => distances.addressOf(mirror.block(block), mirror.gates[gate]),
      at: (block, gate) => distances.at(mirror.block(block), mirror.gates[gate]),
    }),
  };
  return mirror;
}
