import type { Move } from '../puzzle/move.js';
import type { Rules } from '../puzzle/rules.js';
import type { Optimality } from './solution.js';

/**
 * Carries every disk from size `smallest` to size `largest` between two pegs.
 * A solver may add fields; trips with equal fields must split alike.
 */
export interface Trip {
  readonly smallest: number;
  readonly largest: number;
  readonly from: number;
  readonly to: number;
  /** Only for the smallest sizes on a way between scattered positions: the peg on which each disk ends. */
  readonly end?: Uint8Array;
  /** The sizes of any disks in this range that lie on other pegs, and stay there. */
  readonly leaves?: readonly number[];
}

export type Part<T extends Trip = Trip> = T | Move;

/** What a solver gives in place of moves: a tree of trips, never expanded further than a question needs. */
export interface Plan<T extends Trip = Trip> {
  readonly parts: readonly Part<T>[];
  readonly optimality: Optimality;
  /** For an unproved plan: no solution has fewer moves. */
  readonly atLeast?: bigint;
  length(trip: T): bigint;
  split(trip: T): readonly Part<T>[];
  /** Left out where every move costs 1. */
  cost?(part: Part<T>): bigint;
}

export function isMove(part: Part): part is Move {
  return 'disk' in part;
}

export function lengthOf(plan: Plan, part: Part): bigint {
  return isMove(part) ? 1n : plan.length(part);
}

export interface Totals {
  readonly moveCount: bigint;
  readonly cost: bigint;
}

export function totalsOf(plan: Plan): Totals {
  let [moveCount, cost] = [0n, 0n];
  for (const part of plan.parts) {
    moveCount += lengthOf(plan, part);
    cost += plan.cost?.(part) ?? 0n;
  }
  return { moveCount, cost: plan.cost ? cost : moveCount };
}

/** The cheapest, then the shortest, then the first. */
export function bestOf(plans: readonly Plan[]): Plan {
  const scored = plans.map((plan) => ({ plan, ...totalsOf(plan) }));
  return scored.sort((a, b) => Number(a.cost - b.cost || a.moveCount - b.moveCount))[0].plan;
}

/** The trip as a list, which is empty if there are no disks to carry or nowhere to go. */
export function ifNeeded<T extends Trip>(trip: T): T[] {
  return trip.smallest <= trip.largest && trip.from !== trip.to ? [trip] : [];
}

/** A plan with no trips in it. Its moves cost 1, unless `rules` say otherwise. */
export function planOfMoves(moves: readonly Move[], rules?: Rules): Plan<never> {
  const cost = rules && (({ from, to }: Move) => BigInt(rules.cost(from, to)));
  return { parts: moves, optimality: 'proved', length: (trip) => trip, split: (trip) => trip, cost };
}
