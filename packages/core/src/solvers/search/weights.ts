import { pegPairs, type Rules } from '../../puzzle/rules.js';
import type { Totals } from '../../solution/plan.js';

/** Distances, each a sum of weights; `Infinity` where there is no way. */
export type Distances = Float32Array | Float64Array;

/**
 * What each move adds to a distance. Best means cheapest, then shortest, and one number holds both: a move weighs
 * cost × `perCost` + 1, where `perCost` is more than the moves of any best solution. So no move weighs 0.
 */
export class Weights {
  readonly pegs: number;
  /** 0 where every move costs 1. */
  readonly perCost: number;
  /** Distances from here up may have been rounded. Rounding keeps order, so smaller ones are exact all the same. */
  readonly firstInexact: number;
  readonly Distances: Float32ArrayConstructor | Float64ArrayConstructor;
  /** By peg: those to which a move is allowed, to the right and then to the left, the nearest first. */
  readonly targets: readonly number[][];
  /** The pairs of pegs with a move between them, either way. */
  readonly joinedPairs: number;
  /** The same moves played backwards. */
  readonly reversed: Weights;
  readonly #table: Float64Array;

  constructor(rules: Rules, perCost: number, reversed?: Weights) {
    const { pegs } = rules;
    const pairs = pegPairs(pegs);
    this.pegs = pegs;
    this.perCost = perCost;
    // Narrow distances halve the memory. On three pegs the tables are small and the solutions long.
    [this.Distances, this.firstInexact] = perCost > 0 || pegs === 3 ? [Float64Array, 2 ** 53] : [Float32Array, 2 ** 24];
    const all = [...Array(pegs).keys()];
    this.targets = all.map((from) =>
      [...all.slice(from + 1), ...all.slice(0, from).reverse()].filter((to) => rules.allows(from, to)),
    );
    this.joinedPairs = pairs.filter(([a, b]) => a < b && (rules.allows(a, b) || rules.allows(b, a))).length;
    this.#table = new Float64Array(pegs * pegs).fill(Infinity);
    for (const [from, to] of pairs) {
      if (rules.allows(from, to)) this.#table[from * pegs + to] = rules.cost(from, to) * perCost + 1;
    }
    const backwards: Rules = { pegs, allows: (a, b) => rules.allows(b, a), cost: (a, b) => rules.cost(b, a) };
    const isTwoWay = pairs.every(([from, to]) => this.of(from, to) === this.of(to, from));
    this.reversed = reversed ?? (isTwoWay ? this : new Weights(backwards, perCost, this));
  }

  /** `Infinity` for a move that is not allowed. */
  of(from: number, to: number): number {
    return this.#table[from * this.pegs + to];
  }

  /** The renamings of the pegs that change no weight, and so no distance. Sought only where gates are many. */
  symmetries(): number[][] {
    const orders = (pegs: number[]): number[][] =>
      pegs.length === 0 ? [[]] : pegs.flatMap((peg, at) => orders(pegs.toSpliced(at, 1)).map((rest) => [peg, ...rest]));
    return (this.pegs === 4 ? orders([0, 1, 2, 3]) : []).filter((names) =>
      pegPairs(4).every(([from, to]) => this.of(from, to) === this.of(names[from], names[to])),
    );
  }

  distanceOf({ moveCount, cost }: Totals): number {
    return Number(cost) * this.perCost + Number(moveCount);
  }

  movesIn(distance: number): bigint {
    return BigInt(this.perCost > 0 ? distance % this.perCost : distance);
  }

  costOf(distance: number): bigint {
    return BigInt(distance) / BigInt(this.perCost);
  }
}
