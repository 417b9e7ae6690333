import type { ResolvedPuzzle, Solver } from '@hanoi/core';
import type { Language } from '@hanoi/core/notation';
import type { Catalogue } from '../text/languages.js';
import type { ViewName } from '../views/props.js';
import type { View } from '../views/view.js';
import type { Settings } from './settings.svelte.js';

/** What a tower is given to work with. The small script has less of it than the full one and the site. */
export interface Kit {
  readonly views: Partial<Record<ViewName, View>>;
  solverOf(puzzle: ResolvedPuzzle): Pick<Solver, 'puzzle' | 'solveAsync' | 'solveFromAsync'>;
  catalogueOf(lang: Language): Catalogue;
}

/** Tells the host of each move, and that the puzzle is solved. */
export type Send = (type: 'move' | 'solved', detail: object) => void;

export interface TowerProps {
  readonly settings: Settings;
  readonly kit: Kit;
  readonly send: Send;
  /** Whether keys act wherever the focus is, as they may in a frame. */
  readonly globalKeys?: boolean;
}
