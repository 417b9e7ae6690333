import { samePosition } from '@hanoi/core';
import { bitsAt } from '@hanoi/core/explain';
import { isSupported } from '../puzzle/is-supported.js';
import { lazy } from '../ui/lazy.svelte.js';
import type { ViewName } from './props.js';
import Recursion from './Recursion.svelte';
import { hasMap, needsTowers, type View } from './view.js';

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
