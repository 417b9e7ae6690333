import { isHanoiError, type ResolvedPuzzle } from '@hanoi/core';
import { createViews } from '@hanoi/core/explain';
import type { Component } from 'svelte';
import type { Words } from '../text/words.js';
import type { Lazy } from '../ui/lazy.svelte.js';
import type { ViewProps } from './props.js';

type Unfit = keyof Words['views']['unfit'] | null;

export interface View {
  readonly component: Lazy<Component<ViewProps>>;
  /** Why it cannot show this puzzle; null if it can. */
  readonly unfit: (puzzle: ResolvedPuzzle) => Unfit;
}

export function needsTowers(puzzle: ResolvedPuzzle): Unfit {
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
