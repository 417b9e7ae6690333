import { type Move, type Puzzle, type ResolvedPuzzle, resolvePuzzle, type Solution, solve } from '@hanoi/core';
import { createViews, type PartView, type TripView, type Views } from '@hanoi/core/explain';
import type { BoardProps } from '../../../board/Board.svelte';

export type LessonPuzzle = Puzzle & { readonly disks: number; readonly from: number; readonly to: number };

/** What an exercise shows at one time, on the board and around it. */
export interface Scene extends Pick<BoardProps, 'puzzle' | 'position' | 'trip' | 'mark' | 'block'> {
  readonly caption?: string;
  /** The line of the function that each open call is on, outermost first. */
  readonly lines?: readonly number[];
  /** The calls or tasks on a stack, from the bottom up. */
  readonly stack?: readonly string[];
}

export type GivenTrip = NonNullable<BoardProps['trip']>;

/** A trip or a move as a learner gives it, which need not be any part of the solution. */
export type GivenPart = GivenTrip | Move;

/** A puzzle of the lesson with all that the engine knows of it. Every answer is held against this. */
export class SolvedTower {
  readonly puzzle: ResolvedPuzzle;
  readonly solution: Solution;
  readonly views: Views;
  readonly root: TripView;

  constructor(puzzle: Puzzle) {
    this.puzzle = resolvePuzzle(puzzle);
    this.solution = solve(this.puzzle);
    this.views = createViews(this.puzzle);
    this.root = this.views.root as TripView;
  }

  sceneAt(step: bigint, trip?: GivenTrip): Scene {
    return { puzzle: this.puzzle, position: this.solution.positionAt(step), trip };
  }

  /** The board just before a part begins. */
  sceneBefore(part: PartView, trip?: GivenTrip): Scene {
    return this.sceneAt((part.kind === 'trip' ? part.firstStep : part.step) - 1n, trip);
  }

  smallerTrips(trip: TripView): TripView[] {
    return this.views.partsOf(trip).filter((part) => part.kind === 'trip');
  }

  /** The trip reached from the whole one by taking, at each level, the smaller trip of that index. */
  tripAt(path: readonly number[]): TripView {
    return path.reduce((trip, index) => this.smallerTrips(trip)[index] ?? trip, this.root);
  }
}

export function isTrip(part: GivenPart): part is GivenTrip {
  return 'disks' in part;
}

export function isSamePart(one: GivenPart, other: GivenPart): boolean {
  const key = (part: GivenPart): string =>
    String([part.from, part.to, isTrip(part) ? [part.disks, part.via] : part.disk]);
  return key(one) === key(other);
}
