import type { Position } from '@hanoi/core';
import type { CodeLanguage } from '@hanoi/core/explain';
import type { ReactiveTimeline } from '../player/reactive-timeline.svelte.js';

/** The views, in the order of the tabs. A link can be read without loading any of them. */
export const viewNames = ['recursive', 'stack', 'layers', 'binary', 'moves', 'map'] as const;
export type ViewName = (typeof viewNames)[number];

/** What one press of Step forward makes: a move, or the next call, move or return. */
export const strides = ['move', 'call'] as const;

/** The choices that a view offers. */
export interface ViewSettings {
  readonly code: CodeLanguage;
  readonly by: (typeof strides)[number];
}

export interface ViewProps extends ViewSettings {
  timeline: ReactiveTimeline;
  onchoose: (choice: Partial<ViewSettings>) => void;
  /** Lets the view offer another start. It returns whether the start was taken. */
  onstart?: (start: Position) => boolean;
}
