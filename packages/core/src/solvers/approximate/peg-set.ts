import type { Rules } from '../../puzzle/rules.js';
import { Effort } from './effort.js';

/** Some of the pegs, all of which can reach each other without the rest. */
export class PegSet {
  readonly id: number;
  readonly pegs: readonly number[];
  /** Whether every move among them is allowed. */
  readonly isFree: boolean;
  /** Of the construction that uses these sets. */
  readonly effort: Effort;
  readonly #rules: Rules;
  readonly #has = new Uint8Array(256);
  /** Every set met so far under these rules, so that equal sets are one object. */
  readonly #known: Map<string, PegSet>;
  readonly #without = new Map<number, PegSet>();
  readonly #parkings = new Map<number, number[]>();
  readonly #distances: number[][] = [];

  private constructor(
    rules: Rules,
    effort: Effort,
    pegs: readonly number[],
    known: Map<string, PegSet>,
    isFree: boolean,
  ) {
    this.effort = effort;
    this.id = known.size;
    this.pegs = pegs;
    this.isFree = isFree || pegs.every((from) => pegs.every((to) => from === to || rules.allows(from, to)));
    this.#rules = rules;
    this.#known = known.set(String(pegs), this);
    for (const peg of pegs) this.#has[peg] = 1;
  }

  /** Undefined unless all pegs can reach each other. */
  static all(rules: Rules, effort = new Effort()): PegSet | undefined {
    const all = new PegSet(rules, effort, [...Array(rules.pegs).keys()], new Map(), false);
    return all.#around(0, all.pegs).length === rules.pegs ? all : undefined;
  }

  has(peg: number): boolean {
    return this.#has[peg] === 1;
  }

  /** What a disk on `peg` can still use when `blocked` is taken: the pegs that it can go to and come back from. */
  without(blocked: number, peg: number): PegSet {
    let set = this.#without.get(blocked * 256 + (this.isFree ? 0 : peg));
    if (set) return set;
    this.effort.spend(this.isFree ? this.pegs.length / 8 : 4 + this.pegs.length ** 2 / 12);
    const others = this.pegs.filter((other) => other !== blocked);
    const pegs = this.isFree ? others : this.#around(peg, others);
    set = this.#known.get(String(pegs)) ?? new PegSet(this.#rules, this.effort, pegs, this.#known, this.isFree);
    for (const member of this.isFree ? [0] : pegs) this.#without.set(blocked * 256 + member, set);
    return set;
  }

  /** The pegs on which parked disks leave larger ones the most room, and at least a third peg, to clear `a` and `b`. */
  parkings(a: number, b: number): number[] {
    const others = this.pegs.length > 3 ? this.pegs.filter((peg) => peg !== a && peg !== b) : [];
    if (this.isFree) return others;
    let parkings = this.#parkings.get(a * 256 + b);
    if (parkings) return parkings;
    const rooms = others.map((peg) => this.without(peg, a)).map((set) => (set.has(b) ? set.pegs.length : 0));
    const most = Math.max(3, ...rooms);
    this.#parkings.set(a * 256 + b, (parkings = others.filter((_, index) => rooms[index] === most)));
    return parkings;
  }

  /** The moves that a lone disk needs. */
  distance(from: number, to: number): number {
    if (this.isFree) return Number(from !== to);
    return (this.#distances[to] ??= distances(to, this.pegs, (a, b) => this.#rules.allows(b, a)))[from];
  }

  /** The next peg on a lone disk's shortest way. */
  towards(from: number, to: number): number {
    const nearer = this.distance(from, to) - 1;
    if (nearer === 0) return to;
    return this.pegs.find((next) => this.#rules.allows(from, next) && this.distance(next, to) === nearer) as number;
  }

  #around(peg: number, among: readonly number[]): number[] {
    const there = distances(peg, among, this.#rules.allows);
    const back = distances(peg, among, (a, b) => this.#rules.allows(b, a));
    return among.filter((other) => other in there && other in back);
  }
}

/** By peg, with holes for those out of reach. */
function distances(origin: number, pegs: readonly number[], allows: Rules['allows']): number[] {
  const found: number[] = [];
  found[origin] = 0;
  const queue = [origin];
  for (const from of queue) {
    if (queue.length === pegs.length) break;
    for (const to of pegs) {
      if (to in found || !allows(from, to)) continue;
      found[to] = found[from] + 1;
      queue.push(to);
    }
  }
  return found;
}
