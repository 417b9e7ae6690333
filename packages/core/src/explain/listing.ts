// The function `hanoi`, cut from the take-home program for a puzzle, with the line that each open call is on.

import { towerPuzzle } from '../algorithms/tower-puzzle.js';
import type { ResolvedPuzzle } from '../puzzle/puzzle.js';
import type { CallEvent } from './call-events.js';
import { listings } from './listings.js';
import { type CodeLanguage, recursionFor } from './programs.js';
import type { TripView, Views } from './views.js';

/** The code of a recursion. Lines are counted from 0. */
export interface Listing {
  readonly lines: readonly string[];
  /** The line of each open call, outermost first, so the last is the current line. A new call is on its heading. */
  linesAt(event: CallEvent): number[];
}

/** The function `hanoi` for a puzzle that `createViews` takes, in one of the `codeLanguages`. */
export function listingOf(puzzle: ResolvedPuzzle, views: Views, language: CodeLanguage = 'js'): Listing {
  const recursion = recursionFor(towerPuzzle(puzzle));
  const code = listings[recursion][language];
  // With costs a disk may go round although it is allowed to go straight, and that depends on its size.
  const lines = (puzzle.costs.length > 0 ? code.replaceAll('allowed(', 'direct(n, ') : code).split('\n');
  // A letter for each line: h for a call, m for a move. So `.hmh.` finds the branch of a call with those three parts.
  const outline = `${lines.map((line) => /^ +(hanoi|move)\(/.exec(line)?.[1][0] ?? '.').join('')}.`;
  const movesPerLine = recursion === 'any-rules' ? puzzle.copies : 1;

  /** The line that a call is on at one of its steps: the move it makes, or the call it waits for. */
  function lineAt(call: TripView, step: bigint): number {
    let moves = 0;
    const statements = views.partsOf(call).filter((part) => part.kind === 'trip' || moves++ % movesPerLine === 0);
    const branch = outline.indexOf(`.${statements.map(({ kind }) => (kind === 'trip' ? 'h' : 'm')).join('')}.`) + 1;
    return branch + statements.findLastIndex((part) => (part.kind === 'trip' ? part.firstStep : part.step) <= step);
  }

  function linesAt({ kind, step, calls }: CallEvent): number[] {
    if (kind !== 'call') return calls.map((call) => lineAt(call, step));
    return [...calls.slice(0, -1).map((call) => lineAt(call, step + 1n)), 0];
  }

  return { lines, linesAt };
}
