import type { WrittenMove } from '../moves/clause.js';
import type { Piece } from '../pieces.js';
import type { ListStyle } from './style.js';

const shortestList = 3;

/**
 * Finds whether the second half of an answer's moves is the first half again, from `line` on. If something parts the
 * two, it is one list that is said twice, and `once` is the answer without the lines of its first telling.
 */
export function saidTwice(pieces: readonly Piece[], style: ListStyle): { line: number; once?: Piece[] } | undefined {
  const moves: WrittenMove[] = [];
  const places: number[] = [];
  for (const [at, { text }] of pieces.entries()) {
    for (const { move } of style.clausesIn(text)) if (move && moves.push(move)) places.push(at);
  }
  const half = moves.length / 2;
  if (!Number.isInteger(half) || half < shortestList) return undefined;
  if (!moves.slice(half).every((move, at) => isSameMove(move, moves[at]))) return undefined;
  const first = new Set(places.slice(0, half));
  const isParted = places[half] - places[half - 1] > 1;
  return { line: pieces[places[half]].line, once: isParted ? pieces.filter((_, at) => !first.has(at)) : undefined };
}

function isSameMove(a: WrittenMove, b: WrittenMove): boolean {
  return a.from === b.from && a.to === b.to && (a.disk === b.disk || a.disk === '' || b.disk === '');
}
