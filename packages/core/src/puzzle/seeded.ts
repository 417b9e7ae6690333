import { HanoiError, unsupported } from './errors.js';
import { type Position, type Dimensions, towerPeg } from './position.js';
import type { Puzzle } from './puzzle.js';
import { resolvePuzzle } from './resolve.js';

/** Which ends of a puzzle are scattered over the pegs. */
export const scatters = { start: ['from', 'start'], both: ['from', 'start', 'to', 'goal'] } as const;

/** A key of {@link scatters}. */
export type Scatter = keyof typeof scatters;

/**
 * Draws puzzles for ever under the rules of `base`: between towers on pegs that it leaves open, or scattered.
 * Users cite their seeds, so neither the generator nor the order of its draws may ever change.
 * @throws HanoiError if `base` is bad, or fixes what is to be scattered.
 */
export function seededPuzzles(base: Puzzle<number>, seed: bigint, scatter?: Scatter): () => Puzzle<number> {
  const resolved = resolvePuzzle(base);
  const fixed = scatter && scatters[scatter].find((field) => base[field] !== undefined);
  if (fixed)
    throw new HanoiError('both-given', { first: 'scatter', second: fixed }, `give scatter or ${fixed}, not both`);
  if (scatter && base.keepOrder) throw unsupported('keep-order-rules', 'keepOrder needs towers for start and goal');

  const below = splitMix(seed);
  const { disks, pegs } = resolved;
  const pegOtherThan = (taken: number | undefined): number =>
    taken === undefined ? below(pegs) : (taken + 1 + below(pegs - 1)) % pegs;
  const givenTarget = base.to ?? (base.goal === undefined ? undefined : towerPeg(resolved.goal));

  return () => {
    const puzzle = { ...base, disks };
    if (scatter) {
      const start = scattered(resolved, below);
      return scatter === 'both' ? { ...puzzle, start, goal: scattered(resolved, below) } : { ...puzzle, start };
    }
    const from = base.start === undefined ? (base.from ?? pegOtherThan(givenTarget)) : undefined;
    const to = base.goal === undefined ? (base.to ?? pegOtherThan(from ?? towerPeg(resolved.start))) : undefined;
    return { ...puzzle, ...(from !== undefined && { from }), ...(to !== undefined && { to }) };
  };
}

function scattered({ disks, pegs, copies }: Dimensions, below: (limit: number) => number): Position {
  const stacks = Array.from({ length: pegs }, (): number[] => []);
  for (let disk = disks; disk > 0; disk--) for (let copy = 0; copy < copies; copy++) stacks[below(pegs)].push(disk);
  return stacks;
}

/** SplitMix64 (Steele, Lea and Flood, 2014), giving whole numbers below a limit. */
function splitMix(seed: bigint): (limit: number) => number {
  const mix = (value: bigint, shift: bigint, factor: bigint): bigint =>
    BigInt.asUintN(64, (value ^ (value >> shift)) * factor);
  let state = seed;
  return (limit) => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    const random = mix(mix(mix(state, 30n, 0xbf58476d1ce4e5b9n), 27n, 0x94d049bb133111ebn), 31n, 1n);
    return Number((random * BigInt(limit)) >> 64n);
  };
}
