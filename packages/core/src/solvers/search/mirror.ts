import { pegPairs } from '../../puzzle/rules.js';
import { agree, type Placement } from '../../solution/placement.js';
import type { Division } from './division.js';
import type { DistanceLookup } from './frontier.js';
import { Space } from './space.js';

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
  // A table of every block would be large, so its lower and its higher digits have one each.
  const [low, high] = [imagesOf(sizes >> 1, digits), imagesOf(sizes - (sizes >> 1), digits)];
  const mirror: Mirror = {
    gates: gates.images(digits),
    block(block) {
      const higher = (block / low.length) | 0;
      return high[higher] * low.length + low[block - higher * low.length];
    },
    imageOf: (distances) => ({
      get end() {
        return distances.end;
      },
      addressOf: (block, gate) => distances.addressOf(mirror.block(block), mirror.gates[gate]),
      at: (block, gate) => distances.at(mirror.block(block), mirror.gates[gate]),
    }),
  };
  return mirror;
}

/** The image of each number with `length` digits, given that of each digit. */
function imagesOf(length: number, digits: Int32Array): Int32Array {
  if (length === 0) return new Int32Array(1);
  const [base, shorter] = [digits.length, imagesOf(length - 1, digits)];
  return new Int32Array(base * shorter.length).map((_, n) => shorter[(n / base) | 0] * base + digits[n % base]);
}
