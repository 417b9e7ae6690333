import { pegPairs } from '../../puzzle/rules.js';
import { isTower, type Placement } from '../../solution/placement.js';
import { type Plan, planOfMoves } from '../../solution/plan.js';
import type { Progress, Work } from '../work.js';
import type { Direction } from './division.js';
import { ClearingTable, GatheringTable } from './four-peg-tables.js';
import type { Frontier } from './frontier.js';
import { GateSearch } from './gate-search.js';
import { followGuide, type Meeting, meetHalfway, meetInMirror } from './meeting.js';
import { Memory } from './memory.js';
import { mirrorOf } from './mirror.js';
import { clearingDisksFor, fewestGuided, type Reach, reachOf } from './reach.js';
import { spreads } from './space.js';
import { towerGuide } from './tower-guide.js';
import type { Weights } from './weights.js';

/** A search that is ready to run, with the frontiers that show its progress. */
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
  /** If one end is a tower, and if not. */
  readonly reach: { readonly withTower: Reach; readonly otherwise: Reach };
  /** Whether the rules are four pegs, single disks, every move allowed and no costs. */
  readonly #canGuide: boolean;
  readonly #copies: number;
  readonly #search: GateSearch;
  /** Of all the solver's searches, and the most that they may hold. */
  readonly #memory: Memory;
  readonly #mostBytes: number;
  readonly #keptMemory: Memory;
  /** How many questions are using what is kept. */
  #running = 0;
  /** By direction and origin. Each question takes them further, so the next has less to do. */
  readonly #kept = new Map<string, Frontier>();
  readonly #clearingTables = new Map<number, ClearingTable>();

  constructor(weights: Weights, copies: number, memory: Memory, mostBytes: number) {
    this.weights = weights;
    this.#canGuide =
      copies === 1 && weights.pegs === 4 && pegPairs(4).every(([from, to]) => weights.of(from, to) === 1);
    this.reach = {
      withTower: reachOf(weights, copies, this.#canGuide, mostBytes),
      otherwise: reachOf(weights, copies, false, mostBytes),
    };
    this.#copies = copies;
    this.#search = new GateSearch(memory, weights, copies);
    this.#memory = memory;
    this.#mostBytes = mostBytes;
    this.#keptMemory = new Memory(memory);
  }

  /** Lets go of what was kept for later questions, unless one is under way. */
  forget(): void {
    if (this.#running > 0) return;
    this.#kept.clear();
    this.#clearingTables.clear();
    this.#keptMemory.release();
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
    const memory = new Memory(this.#memory);
    let search: ReadySearch | undefined;
    this.#running++;
    try {
      search = (yield* this.#guided(memory, start, goal, atMost)) ?? this.#unguided(memory, start, goal, kept, atMost);
      let step;
      while (!(step = search.steps.next()).done) {
        if (this.#memory.bytes > this.#mostBytes) return 'out-of-memory';
        yield this.#progress(search.frontiers, start);
      }
      const meeting = step.value;
      if (meeting.distance === Infinity || meeting.distance > atMost) return 'unsolvable';
      return meeting.distance < this.weights.firstInexact ? this.#search.planOf(meeting, start, goal) : 'too-far';
    } finally {
      search?.steps.return(undefined as never);
      memory.release();
      this.#running--;
    }
  }

  /** Takes the frontiers from both ends as far as is quick, for these sizes and then for fewer. */
  *prepare(start: Placement, goal: Placement): Work<void> {
    this.#running++;
    try {
      yield* this.#searchAhead(start, goal);
    } finally {
      this.#running--;
    }
  }

  *#searchAhead(start: Placement, goal: Placement): Work<void> {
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
        while (frontier.radius < Infinity && effortLeft > 0 && this.#memory.bytes < this.#mostBytes / 2) {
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

  *#guided(memory: Memory, start: Placement, goal: Placement, atMost: number): Work<ReadySearch | undefined> {
    const tower = [goal, start].find((end) => this.isGuidedTo(end));
    if (!tower) return undefined;
    const division = this.#search.divisionFor(tower);
    const guide = towerGuide(division, tower[0], yield* this.#clearingTable(tower.length));
    const forwards = division.frontier(memory, 'forwards', start, tower === goal ? guide : undefined);
    const backwards = division.frontier(memory, 'backwards', goal, tower === goal ? undefined : guide);
    const guided = tower === goal ? forwards : backwards;
    return { steps: followGuide(memory, forwards, backwards, guided, atMost), frontiers: [forwards, backwards] };
  }

  #unguided(memory: Memory, start: Placement, goal: Placement, kept: Direction, atMost: number): ReadySearch {
    const division = this.#search.divisionFor(start);
    const frontier = (direction: Direction, origin: Placement): Frontier =>
      direction === kept ? this.#keptFrontier(direction, origin) : division.frontier(memory, direction, origin);
    const backwards = frontier('backwards', goal);
    const mirror = backwards.effort === 0 && atMost === Infinity && mirrorOf(division, start, goal);
    if (mirror) return { steps: meetInMirror(memory, backwards, mirror), frontiers: [backwards] };
    const forwards = frontier('forwards', start);
    const unkept = kept === 'forwards' ? backwards : forwards;
    return { steps: meetHalfway(memory, forwards, backwards, atMost, unkept), frontiers: [forwards, backwards] };
  }

  #keptFrontier(direction: Direction, origin: Placement): Frontier {
    const key = `${direction} ${origin}`;
    const frontier =
      this.#kept.get(key) ?? this.#search.divisionFor(origin).frontier(this.#keptMemory, direction, origin);
    this.#kept.set(key, frontier);
    return frontier;
  }

  *#clearingTable(disks: number): Work<ClearingTable> {
    const size = clearingDisksFor(disks);
    const table = this.#clearingTables.get(size) ?? new ClearingTable(this.#keptMemory, size);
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
