import { createSolver, isHanoiError, resolvePuzzle, type ResolvedPuzzle, towerPeg } from '@hanoi/core';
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
  const all = Array.from({ length: moves.length }, (_, index) => moves.at(index) ?? { from, to });
  const arrived = all.reduce((sum, move) => sum + Number(move.to === to) - Number(move.from === to), 0);
  const disks = arrived / copies;
  if (!Number.isInteger(disks) || disks < 1 || disks === puzzle.disks) return undefined;
  try {
    const other = resolvePuzzle({ disks, pegs, from, to, copies, keepOrder, forbid, costs });
    const board = new Pegs(other);
    let cost = 0n;
    for (const move of all) {
      if (board.fault(move.disk ?? null, move.from, move.to) !== null) return undefined;
      board.shift(move.from, move.to);
      cost += BigInt(costs.find(([a, b]) => a === move.from && b === move.to)?.[2] ?? 1);
    }
    const best = board.isSolved() ? createSolver(other, { maxPositions }).solve() : null;
    return isBest(standingOf({ moveCount: BigInt(all.length), cost }, best)) ? disks : undefined;
  } catch (error) {
    // That size is past some limit.
    if (isHanoiError(error)) return undefined;
    throw error;
  }
}
