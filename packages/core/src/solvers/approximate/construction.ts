// Builds a good solution without searching: Frame and Stewart's method, from any position and under any bans.
// To bring disks to their goal, take the largest that is not there, clear its way and move it. To clear two pegs,
// park the small disks on a third, and clear the large ones without that peg.
//
// Every choice depends on the position alone, and none is undone by the moves that it leads to. So a player who asks
// again after each move is led to the goal, and never in a circle.

import { advance, type Placement } from '../../solution/placement.js';
import type { Part, Trip } from '../../solution/plan.js';
import { type Zone, ZoneReader } from './zone.js';

/** A job looks at the position when its turn comes, and gives the jobs that it consists of. */
type Job = () => readonly Job[];

/** What a construction needs from the plan that it serves. */
export interface Builder<T extends Trip> {
  readonly copies: number;
  /** How many of a tower's sizes to park. */
  parked(sizes: number, pegs: number): number;
  tripOf(zone: Zone, from: number, to: number, placement: Placement): T;
}

export class Construction<T extends Trip> {
  readonly parts: Part<T>[] = [];
  readonly #builder: Builder<T>;
  readonly #disks: ZoneReader;

  /** The placement changes as parts are added. */
  constructor(builder: Builder<T>, placement: Placement) {
    this.#builder = builder;
    this.#disks = new ZoneReader(placement, builder.copies);
  }

  /** A loop, as jobs can nest 10,000 deep. */
  run(job: Job): this {
    for (const waiting = [job]; waiting.length > 0;) waiting.push(...(waiting.pop() as Job)().toReversed());
    return this;
  }

  /** Brings a zone's disks onto one peg, or to their pegs in a placement. A tower becomes one trip if it `mayBeTrip`. */
  bring(whole: Zone, goal: number | Placement, mayBeTrip = true): Job {
    return () => {
      whole.pegs.spend();
      const stray = this.#disks.largestStray(whole, goal);
      if (!stray) return [];
      const { size, from, home, count } = stray;
      const zone = this.#upTo(whole, size);
      if (mayBeTrip && typeof goal === 'number' && !this.#disks.largestOn(zone, (peg) => peg !== from)) {
        return this.#add(this.#builder.tripOf(zone, from, goal, this.#disks.placement));
      }
      const to = zone.pegs.towards(from, home);
      const again = this.bring(zone, goal);
      const regrouping = zone.pegs.isFree ? [] : this.#regroup(zone, from, to);
      if (regrouping.length > 0) return [...regrouping, again];
      return [this.move(zone, from, to, count, home), again];
    };
  }

  /** Moves `count` disks of a zone's largest size, on their way to `home`. */
  move(zone: Zone, from: number, to: number, count = 1, home = to): Job {
    const move = { disk: zone.largest, from, to };
    const clear = this.#clear({ ...zone, largest: zone.largest - 1 }, from, to, home);
    return () => [clear, () => Array.from({ length: count }).flatMap(() => this.#add(move))];
  }

  /** Takes a zone's disks off the pegs `a` and `b`. */
  #clear(whole: Zone, a: number, b: number, home: number): Job {
    return () => {
      whole.pegs.spend();
      const inTheWay = this.#disks.largestOn(whole, (peg) => peg === a || peg === b);
      if (!inTheWay) return [];
      const zone = this.#upTo(whole, inTheWay);
      const [small, large] = this.#divide(zone);
      if (large.smallest > inTheWay) return [this.bring(zone, this.#refuge(zone, whole, a, b, home))];
      const park = this.#parking(small, { ...large, largest: Math.min(whole.largest, zone.ceiling) }, a, b, home);
      if (park === undefined) return [this.bring(whole, this.#refuge(whole, whole, a, b, home))];
      return [this.bring(small, park), this.#clear({ ...large, pegs: zone.pegs.without(park, a) }, a, b, home)];
    };
  }

  /**
   * With bans, a disk's way may need the small disks parked first on one peg and then on another. Before they change
   * over, the other large disks catch up with it, so that this happens once for all of them.
   */
  #regroup(zone: Zone, from: number, to: number): Job[] {
    const parkings = zone.pegs.parkings(from, to);
    if (parkings.length === 0) return [];
    const [small, large] = this.#divide(zone);
    const [park, ...others] = this.#disks.pegsOfLargest(small);
    if (others.length > 0 || park === from || large.smallest > large.largest) return [];
    const pegs = zone.pegs.without(park, from);
    if (parkings.includes(park)) {
      const inner = this.#regroup(this.#upTo({ ...large, pegs }, zone.largest), from, to);
      return inner.length > 0 ? [this.bring(small, park), ...inner] : [];
    }
    const behind = { ...large, largest: zone.largest - 1, pegs };
    const hasRoom = pegs.pegs.length >= zone.pegs.without(parkings[0], from).pegs.length;
    if (!hasRoom || !this.#disks.largestOn(behind, (peg) => peg !== from)) return [];
    return [this.bring(small, park), this.bring(behind, from)];
  }

  /** Where the small disks wait: where their largest is, if that will do, or else where they are least in the way. */
  #parking(small: Zone, large: Zone, a: number, b: number, home: number): number | undefined {
    const parkings = small.pegs.parkings(a, b);
    const present = this.#disks.pegsOfLargest(small).find((peg) => parkings.includes(peg));
    if (present !== undefined || parkings.length === 0) return present;
    const choices = this.#disks.emptiestFirst(large).filter((peg) => parkings.includes(peg));
    return choices.find((peg) => small.pegs.without(peg, a).has(home)) ?? choices[0];
  }

  /** A third peg for all of a zone's disks: where their largest is, or else the nearest that is longest out of the way. */
  #refuge(zone: Zone, around: Zone, a: number, b: number, home: number): number {
    const { pegs } = zone;
    const isThird = (peg: number): boolean => peg !== a && peg !== b;
    if (pegs.pegs.length === 3) return pegs.pegs.find(isThird) as number;
    const isOnWay = (peg: number): boolean =>
      pegs.has(home) && pegs.distance(b, peg) + pegs.distance(peg, home) === pegs.distance(b, home);
    const respite = (peg: number): number => (isOnWay(peg) ? pegs.distance(b, peg) : pegs.pegs.length);
    const byMerit = (x: number, y: number): number =>
      respite(y) - respite(x) || pegs.distance(a, x) - pegs.distance(a, y);
    return (
      this.#disks.pegsOfLargest(zone).find(isThird) ??
      this.#disks.emptiestFirst(around).filter(isThird).sort(byMerit)[0]
    );
  }

  /** The sizes to park, which include at least one of the zone's disks, and the rest. */
  #divide(zone: Zone): [small: Zone, large: Zone] {
    zone.pegs.spend();
    let last = this.#lastParked(zone);
    while (last < zone.largest && !this.#disks.largestOn({ ...zone, largest: last }, () => true)) last++;
    return [
      { ...zone, largest: last, ceiling: last },
      { ...zone, smallest: last + 1 },
    ];
  }

  #lastParked({ smallest, ceiling, pegs }: Zone): number {
    return smallest - 1 + this.#builder.parked(ceiling - smallest + 1, pegs.pegs.length);
  }

  /** The zone up to a size, with its ceiling lowered to that of the size's group. */
  #upTo(zone: Zone, largest: number): Zone {
    const lower = { ...zone, largest };
    if (zone.pegs.pegs.length === 3) return { ...lower, ceiling: largest };
    while (this.#lastParked(lower) >= largest) lower.ceiling = this.#lastParked(lower);
    return lower;
  }

  #add(part: Part<T>): Job[] {
    this.parts.push(part);
    advance(this.#disks.placement, part, this.#builder.copies);
    return [];
  }
}
