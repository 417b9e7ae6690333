import { createSolver, isHanoiError, resolvePuzzle, type ResolvedPuzzle, rulesOf, towerPeg } from '@hanoi/core';
import { Pegs } from '../board/pegs.js';
import type { Moves } from '../diagnose/scheme.js';
import { isBest, standingOf } from '../game/score.js';

/** A hint is not worth a long search. */
const maxPositions = 2 ** 20;

/** If the moves are a best solution of the same puzzle with a shorter or taller tower, its number of disks. */
export function otherSizeOf(moves: Moves, puzzle: ResolvedPuzzle): number | undefined {
  const { pegs, copies, keepOrder, forbid, costs } = puzzle;
  const [from, to] = [towerPeg(puzzle.start), towerPeg(puzzle.goal)];
  if (from === undefined || to === undefined || moves.at(moves.length - 1)?.to !== to) return undefined;
  const [left, arrived] = [-gainOf(from, moves), gainOf(to, moves)];
  const disks = arrived / copies;
  if (left !== arrived || !Number.isInteger(disks) || disks < 1 || disks === puzzle.disks) return undefined;
  try {
    const other = resolvePuzzle({ disks, pegs, from, to, copies, keepOrder, forbid, costs });
    const board = new Pegs(other);
    const { cost: costOf } = rulesOf(other);
    let cost = 0n;
    for (let at = 0, move; (move = moves.at(at)); at++) {
      if (board.fault(move.disk ?? null, move.from, move.to) !== null) return undefined;
      board.shift(move.from, move.to);
      cost += BigInt(costOf(move.from, move.to));
    }
    const best = board.isSolved() ? createSolver(other, { maxPositions }).solve() : null;
    return isBest(standingOf({ moveCount: BigInt(moves.length), cost }, best)) ? disks : undefined;
  } catch (error) {
    // That size is past some limit.
    if (isHanoiError(error)) return undefined;
    throw error;
  }
}

/** How many more disks the moves bring to a peg than they take from it. */
function gainOf(peg: number, moves: Moves): number {
  let gain = 0;
  for (let at = 0, move; (move = moves.at(at)); at++) gain += Number(move.to === peg) - Number(move.from === peg);
  return gain;
}
