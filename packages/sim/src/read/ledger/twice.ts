import type { WrittenMove } from '../moves/clause.js';
import type { Piece } from '../pieces.js';
import type { ListStyle } from './style.js';

/** Fewer moves that come again are a slip, and no second telling. */
export const shortestList = 3;

/**
 * If the second half of an answer's moves is the first half again, and something parts the two, it is one list that is
 * said twice. The second telling begins at `line`, and `once` is the answer without the lines of the first.
 */
export function saidTwice(pieces: readonly Piece[], style: ListStyle): { line: number; once: Piece[] } | undefined {
  const moves: WrittenMove[] = [];
  const places: number[] = [];
  for (const [at, piece] of pieces.entries()) {
    for (const { move } of style.finder.clausesIn(piece)) if (move && moves.push(move)) places.push(at);
  }
  const half = moves.length / 2;
  if (!Number.isInteger(half) || half < shortestList || places[half] - places[half - 1] < 2) return undefined;
  if (!moves.slice(half).every((move, at) => isSameMove(move, moves[at]))) return undefined;
  const first = new Set(places.slice(0, half));
  return { line: pieces[places[half]].line, once: pieces.filter((_, at) => !first.has(at)) };
}

function isSameMove(a: WrittenMove, b: WrittenMove): boolean {
  return a.from === b.from && a.to === b.to && (a.disk === b.disk || a.disk === '' || b.disk === '');
}
