import { isHanoiError, type ResolvedPuzzle, samePosition } from '@hanoi/core';
import { bitsAt, createViews } from '@hanoi/core/explain';
import type { Component } from 'svelte';
import { isSupported } from '../puzzle/is-supported.js';
import type { Words } from '../text/words.js';
import { type Lazy, lazy } from '../ui/lazy.svelte.js';
import type { ViewName, ViewProps } from './props.js';
import Recursion from './Recursion.svelte';

type Unfit = keyof Words['views']['unfit'] | null;

interface View {
  readonly component: Lazy<Component<ViewProps>>;
  /** Why it cannot show this puzzle; null if it can. */
  readonly unfit: (puzzle: ResolvedPuzzle) => Unfit;
}

/** One row a view, under its name in links. Only the first is in the first load. */
export const views: Record<ViewName, View> = {
  recursive: { component: () => Recursion, unfit: needsTowers },
  stack: { component: lazy(() => import('./Tasks.svelte')), unfit: needsTowers },
  layers: { component: lazy(() => import('./Layers.svelte')), unfit: needsTowers },
  binary: {
    component: lazy(() => import('./Binary.svelte')),
    unfit: (puzzle) => needsTowers(puzzle) ?? (isSupported(() => bitsAt(puzzle, 1n) !== null) ? null : 'notClassic'),
  },
  moves: {
    component: lazy(() => import('./Moves.svelte')),
    unfit: ({ start, goal }) => (samePosition(start, goal) ? 'noMoves' : null),
  },
  map: { component: lazy(() => import('./PositionMap.svelte')), unfit: (puzzle) => (hasMap(puzzle) ? null : 'noMap') },
};

function needsTowers(puzzle: ResolvedPuzzle): Unfit {
  try {
    return createViews(puzzle).root ? null : 'noMoves';
  } catch (error) {
    if (isHanoiError(error, 'past-limit')) return 'tooMany';
    if (isHanoiError(error, 'unsupported')) return puzzle.keepOrder ? 'keepOrder' : 'notTowers';
    throw error;
  }
}

/** A map of more disks is too fine to read. */
export function hasMap({ pegs, disks, copies }: ResolvedPuzzle): boolean {
  return pegs === 3 && copies === 1 && disks >= 1 && disks <= 6;
}
