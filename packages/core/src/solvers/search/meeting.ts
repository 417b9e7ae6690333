// Three ways to join the start to the goal. Each is a generator that pauses after every step.

import type { DistanceLookup, Frontier, Lookout } from './frontier.js';
import { mostGates } from './gate-frontier.js';
import type { Memory } from './memory.js';
import type { Mirror } from './mirror.js';
import { BucketQueue } from './queue.js';

/** Where the searches from the two ends met. */
export class Meeting {
  /** Of the best solutions so far; `Infinity` while there is none. */
  distance = Infinity;
  /**
   * The places at which those solutions pass into what `toGoal` knows, as block × `mostGates` + gate.
   * The farthest from the start come first.
   */
  readonly crossings: BucketQueue;

  constructor(
    memory: Memory,
    readonly fromStart: DistanceLookup,
    readonly toGoal: DistanceLookup,
  ) {
    this.crossings = new BucketQueue(memory);
  }

  add(block: number, gate: number, total: number): void {
    if (total > this.distance) return;
    if (total < this.distance) while (this.crossings.leastKey < Infinity) this.crossings.pop();
    this.distance = total;
    this.crossings.push(-this.fromStart.at(block, gate), block * mostGates + gate);
  }

  /** Whether frontiers whose radii add up to `radii` could still have missed one of the best solutions. */
  mayMiss(radii: number): boolean {
    return radii <= this.distance && radii < Infinity;
  }
}

/**
 * Advances both frontiers with equal effort, and looks no further than `atMost`. They take turns a whole distance at
 * a time, as only that widens a radius. The one that is `unkept` skips what cannot matter to this question.
 */
export function* meetHalfway(
  memory: Memory,
  forwards: Frontier,
  backwards: Frontier,
  atMost = Infinity,
  unkept = forwards,
): Generator<void, Meeting> {
  const kept = unkept === forwards ? backwards : forwards;
  const keptBefore = kept.effort;
  let turn = { frontier: unkept, radius: NaN };
  return yield* meet(memory, forwards, backwards, (meeting) => {
    const radii = forwards.radius + backwards.radius;
    if (radii > atMost || !meeting.mayMiss(radii)) return undefined;
    const most = Math.min(atMost, Math.floor(meeting.distance));
    unkept.horizon = most - kept.radius;
    if (turn.frontier.radius !== turn.radius) {
      const frontier = radii === most || unkept.effort < kept.effort - keptBefore ? unkept : kept;
      turn = { frontier, radius: frontier.radius };
    }
    return turn.frontier;
  });
}

/** Advances only the frontier that has a guide. It stops at the first solution that the guide proves best. */
export function* followGuide(
  memory: Memory,
  forwards: Frontier,
  backwards: Frontier,
  guided: Frontier,
  atMost: number,
): Generator<void, Meeting> {
  guided.horizon = atMost;
  return yield* meet(memory, forwards, backwards, ({ distance }) => (guided.radius < distance ? guided : undefined));
}

/** Advances a new frontier from the goal until it meets its own image. */
export function* meetInMirror(memory: Memory, backwards: Frontier, mirror: Mirror): Generator<void, Meeting> {
  const toGoal = backwards.table;
  const meeting = new Meeting(memory, mirror.imageOf(toGoal), toGoal);
  const stop = watch(backwards, {
    other: meeting.fromStart,
    onMeeting(block, next, gate, total) {
      if (total > meeting.distance) return;
      meeting.add(next, gate, total);
      meeting.add(mirror.block(block), mirror.gates[gate], total);
    },
  });
  try {
    for (; meeting.mayMiss(2 * backwards.radius); yield) backwards.advance();
    return meeting;
  } finally {
    stop();
  }
}

function* meet(
  memory: Memory,
  forwards: Frontier,
  backwards: Frontier,
  nextToAdvance: (meeting: Meeting) => Frontier | undefined,
): Generator<void, Meeting> {
  const meeting = new Meeting(memory, forwards.table, backwards.table);
  const stops = [
    watch(forwards, { other: meeting.toGoal, onMeeting: (block, _, gate, total) => meeting.add(block, gate, total) }),
    watch(backwards, { other: meeting.fromStart, onMeeting: (_, next, gate, total) => meeting.add(next, gate, total) }),
  ];
  try {
    for (const frontier of [forwards, backwards]) if (frontier.effort === 0) frontier.advance();
    for (let frontier; (frontier = nextToAdvance(meeting)); yield) frontier.advance();
    return meeting;
  } finally {
    for (const stop of stops) stop();
  }
}

/** A kept frontier may be advanced by several questions in turn, and each must hear of all that it finds. */
function watch({ lookouts }: Frontier, lookout: Lookout): () => void {
  lookouts.push(lookout);
  return () => lookouts.splice(lookouts.indexOf(lookout), 1);
}
