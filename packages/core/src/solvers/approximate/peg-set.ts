import type { Rules } from '../../puzzle/rules.js';
import { Effort } from './effort.js';

/** What all the sets under one puzzle's rules share. */
interface Family {
  readonly rules: Rules;
  readonly effort: Effort;
  /** By peg: those that a move leads to, and those that one comes from. */
  readonly next: readonly number[][];
  readonly previous: readonly number[][];
  /** Every set met so far, so that equal sets are one object. */
  readonly known: Map<string, PegSet>;
}

/** Some of the pegs, all of which can reach each other without the rest. */
export class PegSet {
  readonly id: number;
  readonly pegs: readonly number[];
  /** Whether every move among them is allowed. */
  readonly isFree: boolean;
  readonly #family: Family;
  readonly #has = new Uint8Array(256);
  readonly #without = new Map<number, PegSet>();
  readonly #parkings = new Map<number, number[]>();
  readonly #distances: number[][] = [];

  private constructor(family: Family, pegs: readonly number[], isFree: boolean) {
    this.id = family.known.size;
    this.pegs = pegs;
    this.isFree = isFree || pegs.every((from) => pegs.every((to) => from === to || family.rules.allows(from, to)));
    this.#family = family;
    family.known.set(String(pegs), this);
    for (const peg of pegs) this.#has[peg] = 1;
  }

  /** Undefined unless all pegs can reach each other. */
  static all(rules: Rules, effort = new Effort()): PegSet | undefined {
    const pegs = [...Array(rules.pegs).keys()];
    const next = pegs.map((from) => pegs.filter((to) => rules.allows(from, to)));
    const previous = pegs.map((to) => pegs.filter((from) => rules.allows(from, to)));
    const all = new PegSet({ rules, effort, next, previous, known: new Map() }, pegs, false);
    return all.#around(0).length === rules.pegs ? all : undefined;
  }

  /** Counts one look at these pegs as part of a construction's effort. */
  spend(): void {
    this.#family.effort.spend(1 + this.pegs.length / 8);
  }

  has(peg: number): boolean {
    return this.#has[peg] === 1;
  }

  /** What a disk on `peg` can still use when `blocked` is taken: the pegs that it can go to and come back from. */
  without(blocked: number, peg: number): PegSet {
    let set = this.#without.get(blocked * 256 + (this.isFree ? 0 : peg));
    if (set) return set;
    this.spend();
    const pegs = this.isFree ? this.pegs.filter((other) => other !== blocked) : this.#around(peg, blocked);
    set = this.#family.known.get(String(pegs)) ?? new PegSet(this.#family, pegs, this.isFree);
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
    return (this.#distances[to] ??= this.#distancesFrom(to, this.#family.previous))[from];
  }

  /** The next peg on a lone disk's shortest way. */
  towards(from: number, to: number): number {
    const nearer = this.distance(from, to) - 1;
    if (nearer === 0) return to;
    return this.#family.next[from].find((next) => this.distance(next, to) === nearer) as number;
  }

  #around(peg: number, blocked?: number): number[] {
    const [there, back] = [this.#family.next, this.#family.previous].map((ways) =>
      this.#distancesFrom(peg, ways, blocked),
    );
    return this.pegs.filter((other) => there[other] >= 0 && back[other] >= 0);
  }

  /** By peg, with −1 for those out of reach. */
  #distancesFrom(origin: number, ways: Family['next'], blocked?: number): number[] {
    this.spend();
    const found = ways.map((_, peg): number => (peg === origin ? 0 : -1));
    const queue = [origin];
    for (const from of queue) {
      if (queue.length === this.pegs.length - Number(blocked !== undefined)) break;
      this.#family.effort.spend(ways[from].length / 128);
      for (const to of ways[from]) {
        if (found[to] >= 0 || to === blocked || !this.has(to)) continue;
        found[to] = found[from] + 1;
        queue.push(to);
      }
    }
    return found;
  }
}
