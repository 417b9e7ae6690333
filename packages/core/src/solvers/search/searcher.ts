import { pegPairs } from '../../puzzle/rules.js';
import { isTower, type Placement } from '../../solution/placement.js';
import { type Plan, planOfMoves } from '../../solution/plan.js';
import type { Progress, Work } from '../work.js';
import type { Direction } from './division.js';
import { ClearingTable, GatheringTable } from './four-peg-tables.js';
import type { Frontier } from './frontier.js';
import { GateSearch } from './gate-search.js';
import { followGuide, type Meeting, meetHalfway, meetInMirror } from './meeting.js';
import { mirrorOf } from './mirror.js';
import { clearingDisksFor, fewestGuided, sizesThatFit } from './reach.js';
import { spreads } from './space.js';
import { towerGuide } from './tower-guide.js';
import type { Weights } from './weights.js';

/** A search that is ready to run, with the frontiers whose memory it uses. */
interface ReadySearch {
  readonly steps: Generator<void, Meeting>;
  readonly frontiers: readonly Frontier[];
}

/** What `prepare` spends at most: a few seconds. */
const effortAhead = 2 ** 29;

/** It depends on no puzzle and takes a megabyte at most, so all solvers share the largest that one has needed. */
let gathering: GatheringTable | undefined;

/** Chooses how each question is searched, keeps what later ones can use, and stops when memory runs out. */
export class Searcher {
  readonly weights: Weights;
  /** The most sizes that are worth a try, if one end is a tower and if not. */
  readonly reach: { readonly withTower: number; readonly otherwise: number };
  /** Whether the rules are four pegs, single disks, every move allowed and no costs. */
  readonly #canGuide: boolean;
  readonly #copies: number;
  readonly #search: GateSearch;
  readonly #bytesLeft: () => number;
  /** By direction and origin. Each question takes them further, so the next has less to do. */
  readonly #kept = new Map<string, Frontier>();
  readonly #clearingTables = new Map<number, ClearingTable>();

  constructor(weights: Weights, copies: number, bytes: number, bytesLeft: () => number) {
    this.weights = weights;
    this.#canGuide =
      copies === 1 && weights.pegs === 4 && pegPairs(4).every(([from, to]) => weights.of(from, to) === 1);
    this.reach = {
      withTower: sizesThatFit(weights, copies, this.#canGuide, bytes),
      otherwise: sizesThatFit(weights, copies, false, bytes),
    };
    this.#copies = copies;
    this.#search = new GateSearch(weights, copies);
    this.#bytesLeft = bytesLeft;
  }

  /** Of all that is kept. */
  get bytes(): number {
    return bytesOf([this.#search, ...this.#kept.values(), ...this.#clearingTables.values()]);
  }

  /** The largest size must stand differently at the two ends. `too-far` means that the distance may be rounded. */
  *plan(
    start: Placement,
    goal: Placement,
    kept: Direction,
    atMost: number,
  ): Work<Plan | 'unsolvable' | 'too-far' | 'out-of-memory'> {
    if (this.#isLookedUp(goal)) {
      const moves = (yield* gatheringTable(goal.length)).movesHome(start, goal[0]);
      return moves.length > atMost ? 'unsolvable' : planOfMoves(moves);
    }
    const hadKept = this.#kept.size > 0;
    const run = (yield* this.#guided(start, goal, atMost)) ?? this.#unguided(start, goal, kept, atMost);
    const meeting = yield* this.#withinBudget(run, start);
    if (!meeting) {
      // What earlier questions left behind must not be the reason for a refusal.
      this.#kept.clear();
      return hadKept ? yield* this.plan(start, goal, kept, atMost) : 'out-of-memory';
    }
    if (meeting.distance === Infinity || meeting.distance > atMost) return 'unsolvable';
    return meeting.distance < this.weights.firstInexact ? this.#search.planOf(meeting, start, goal) : 'too-far';
  }

  /** Takes the frontiers from both ends as far as is quick, for these sizes and then for fewer. */
  *prepare(start: Placement, goal: Placement): Work<void> {
    const bytesToSpare = this.#bytesLeft() / 2;
    let effortLeft = effortAhead;
    for (let length = goal.length; length > 0; length -= this.#copies) {
      for (const [direction, end] of [
        ['backwards', goal],
        ['forwards', start],
      ] as const) {
        const origin = end.subarray(0, length);
        if (this.isGuidedTo(origin)) {
          yield* this.#clearingTable(length);
          continue;
        }
        if (direction === 'backwards' && this.#isLookedUp(origin)) {
          yield* gatheringTable(length);
          continue;
        }
        const frontier = this.#keptFrontier(direction, origin);
        while (frontier.radius < Infinity && effortLeft > 0 && this.#bytesLeft() > bytesToSpare) {
          const before = frontier.effort;
          frontier.advance();
          effortLeft -= frontier.effort - before;
          yield this.#progress([frontier], origin);
        }
      }
    }
  }

  isGuidedTo(end: Placement): boolean {
    return this.#canGuide && end.length >= fewestGuided && isTower(end);
  }

  #isLookedUp(goal: Placement): boolean {
    return this.#canGuide && goal.length < fewestGuided && isTower(goal);
  }

  *#guided(start: Placement, goal: Placement, atMost: number): Work<ReadySearch | undefined> {
    const tower = [goal, start].find((end) => this.isGuidedTo(end));
    if (!tower) return undefined;
    const division = this.#search.divisionFor(tower);
    const guide = towerGuide(division, tower[0], yield* this.#clearingTable(tower.length));
    const forwards = division.frontier('forwards', start, tower === goal ? guide : undefined);
    const backwards = division.frontier('backwards', goal, tower === goal ? undefined : guide);
    return { steps: followGuide(forwards, backwards, atMost), frontiers: [forwards, backwards] };
  }

  #unguided(start: Placement, goal: Placement, kept: Direction, atMost: number): ReadySearch {
    const division = this.#search.divisionFor(start);
    const frontier = (direction: Direction, origin: Placement): Frontier =>
      direction === kept ? this.#keptFrontier(direction, origin) : division.frontier(direction, origin);
    const backwards = frontier('backwards', goal);
    const mirror = backwards.effort === 0 && atMost === Infinity && mirrorOf(division, start, goal);
    if (mirror) return { steps: meetInMirror(backwards, mirror), frontiers: [backwards] };
    const forwards = frontier('forwards', start);
    const unkept = kept === 'forwards' ? backwards : forwards;
    return { steps: meetHalfway(forwards, backwards, atMost, unkept), frontiers: [forwards, backwards] };
  }

  *#withinBudget({ steps, frontiers }: ReadySearch, start: Placement): Work<Meeting | undefined> {
    const unkept = frontiers.filter((frontier) => ![...this.#kept.values()].includes(frontier));
    try {
      for (;;) {
        const { done, value } = steps.next();
        if (done) return value;
        if (bytesOf(unkept) > this.#bytesLeft()) return undefined;
        yield this.#progress(frontiers, start);
      }
    } finally {
      steps.return(undefined as never);
    }
  }

  #keptFrontier(direction: Direction, origin: Placement): Frontier {
    const key = `${direction} ${origin}`;
    const frontier = this.#kept.get(key) ?? this.#search.divisionFor(origin).frontier(direction, origin);
    this.#kept.set(key, frontier);
    return frontier;
  }

  *#clearingTable(disks: number): Work<ClearingTable> {
    const size = clearingDisksFor(disks);
    const table = this.#clearingTables.get(size) ?? new ClearingTable(size);
    this.#clearingTables.set(size, table);
    yield* table.fill();
    return table;
  }

  #progress(frontiers: readonly Frontier[], placement: Placement): Progress {
    const total = spreads(this.#copies, this.weights.pegs) ** (placement.length / this.#copies);
    const blocks = frontiers.reduce((sum, { table }) => sum + table.blocksHeld, 0);
    const perBlock = total / this.#search.divisionFor(placement).blocks.count;
    return { searched: Math.min(total, blocks * perBlock), total };
  }
}

function* gatheringTable(disks: number): Work<GatheringTable> {
  const table = gathering && gathering.disks >= disks ? gathering : (gathering = new GatheringTable(disks));
  yield* table.fill();
  return table;
}

function bytesOf(things: readonly { readonly bytes: number }[]): number {
  return things.reduce((sum, { bytes }) => sum + bytes, 0);
}
