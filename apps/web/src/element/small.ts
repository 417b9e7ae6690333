// hanoi-tower.js: the element with the board, its controls, the game, the formulas and the smallest view.
// For anything else it fetches the full script from beside itself.

import {
  type FinishOptions,
  HanoiError,
  type Position,
  type ResolvedPuzzle,
  type Solution,
  solveByFormula,
} from '@hanoi/core';
import Tasks from '../views/Tasks.svelte';
import { needsTowers } from '../views/view.js';
import { catalogueOf } from './catalogues.js';
import { type Bundle, bundleOf, defineElement } from './define.js';
import type { Kit } from './kit.js';

const { src = '', nonce } = (document.currentScript ?? {}) as Partial<HTMLScriptElement>;
let full: Promise<Bundle> | undefined;

function fetchFull(): Promise<Bundle> {
  return (full ??= new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { bundle?: Bundle } = document.createElement('script');
    Object.assign(script, { src: new URL('hanoi-tower-full.js', src || location.href), nonce });
    script.onload = script.onerror = () => (script.bundle ? resolve(script.bundle) : reject(new Error()));
    document.head.append(script);
  }));
}

function solverOf(puzzle: ResolvedPuzzle): ReturnType<Kit['solverOf']> {
  let searcher: ReturnType<Kit['solverOf']> | undefined;
  async function solveFromAsync(start: Position, options?: FinishOptions): Promise<Solution> {
    // The formula for a kept order holds only from the start, which is asked for without an order.
    const solution = puzzle.keepOrder && options?.copyOrder ? undefined : solveByFormula({ ...puzzle, start });
    if (solution) return solution;
    const { kit } = await fetchFull();
    return (searcher ??= kit.solverOf(puzzle)).solveFromAsync(start, options).catch((error) => {
      // The other script has its own copy of the class.
      throw error.facts ? new HanoiError(error.code, error.facts, error.message) : error;
    });
  }
  return {
    puzzle,
    solveAsync: (options) => solveFromAsync(puzzle.start, options),
    solveFromAsync,
  };
}

const views = { stack: { component: () => Tasks, unfit: needsTowers } };
const small = bundleOf({ views, catalogueOf, solverOf });
defineElement(async (view) => (view === null || view in views ? small : fetchFull().catch(() => small)));
