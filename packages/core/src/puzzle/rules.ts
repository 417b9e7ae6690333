/** A move that is not allowed. */
export type Ban = readonly [from: number, to: number];

/** What a move costs, where that is not 1. */
export type Cost = readonly [from: number, to: number, cost: number];

/** Which moves are allowed, and at what cost. */
export interface Rules {
  readonly pegs: number;
  /** False from a peg to itself. */
  allows(from: number, to: number): boolean;
  cost(from: number, to: number): number;
}

/** The rules of a resolved puzzle, ready to be asked. */
export function rulesOf(puzzle: { pegs: number; forbid: readonly Ban[]; costs: readonly Cost[] }): Rules {
  const { pegs } = puzzle;
  const banned = new Uint8Array(pegs * pegs);
  const costs = new Float64Array(pegs * pegs).fill(1);
  for (const [from, to] of puzzle.forbid) banned[from * pegs + to] = 1;
  for (const [from, to, cost] of puzzle.costs) costs[from * pegs + to] = cost;
  return {
    pegs,
    allows: (from, to) => from !== to && banned[from * pegs + to] === 0,
    cost: (from, to) => costs[from * pegs + to],
  };
}

/** The cost of a move, or `Infinity` if it is not allowed. */
export function priceOf({ allows, cost }: Rules): Rules['cost'] {
  return (from, to) => (allows(from, to) ? cost(from, to) : Infinity);
}

/** Every ordered pair of different pegs. */
export function pegPairs(pegs: number): [from: number, to: number][] {
  const pairs: [number, number][] = [];
  for (let from = 0; from < pegs; from++) for (let to = 0; to < pegs; to++) if (from !== to) pairs.push([from, to]);
  return pairs;
}

/** Of three pegs, the one that is neither `from` nor `to`. */
export function thirdPeg(from: number, to: number): number {
  return 3 - from - to;
}
