import { withBigintJson } from '../puzzle/json.js';
import { towerPeg } from '../puzzle/position.js';
import type { Puzzle, ResolvedPuzzle } from '../puzzle/puzzle.js';
import { thirdPeg } from '../puzzle/rules.js';
import { placementOf } from '../solution/placement.js';
import { PlannedSolution } from '../solution/planned-solution.js';
import type { Solution } from '../solution/solution.js';
import { planByFormula } from '../solvers/choose-formula.js';
import { solve } from '../solvers/solver.js';

/** The recurrence, formula or search that gives a puzzle's count. */
export type CountMethod =
  | 'no-moves'
  | 'classic'
  | 'end-to-end'
  | 'end-and-middle'
  | 'keep-order'
  | 'three-pegs'
  | 'frame-stewart'
  | 'star'
  | 'spare-pegs'
  | 'search'
  | 'approximate';

/** How a count comes about, as facts; `describeDerivation` puts them into words. */
export interface Derivation {
  readonly method: CountMethod;
  readonly disks: number;
  readonly pegs: number;
  readonly copies: number;
  /** Whether the method is about single disks, and each move is then played once for every copy. */
  readonly repeats: boolean;
  readonly moveCount: bigint;
}

/** How the count of a puzzle is derived. It solves the puzzle. */
export function deriveCount(puzzle: Puzzle | number): Derivation {
  return derivationOf(solve(puzzle));
}

/** How the count of a solution that is at hand is derived. */
export function derivationOf(solution: Solution): Derivation {
  const resolved = PlannedSolution.puzzleOf(solution);
  const { disks, pegs, copies } = resolved;
  const method = solution.moveCount === 0n ? 'no-moves' : methodFor(resolved, solution);
  const repeats = copies > 1 && !['no-moves', 'keep-order', 'search', 'approximate'].includes(method);
  return withBigintJson({ method, disks, pegs, copies, repeats, moveCount: solution.moveCount });
}

function methodFor(puzzle: ResolvedPuzzle, { optimality }: Solution): CountMethod {
  const { pegs, start, goal, forbid, costs, keepOrder } = puzzle;
  if (keepOrder) return 'keep-order';
  if (!planByFormula(puzzle, placementOf(start, puzzle), placementOf(goal, puzzle))) {
    return optimality === 'proved' ? 'search' : 'approximate';
  }
  if (pegs > 4 && optimality === 'proved') return 'spare-pegs';
  if (pegs > 3) return forbid.length === 0 ? 'frame-stewart' : 'star';

  const [from, to] = [towerPeg(start), towerPeg(goal)];
  if (from === undefined || to === undefined || costs.length > 0) return 'three-pegs';
  if (forbid.length === 0) return 'classic';
  const [[a, b], [c, d] = []] = forbid;
  if (forbid.length !== 2 || a !== d || b !== c) return 'three-pegs';
  return thirdPeg(a, b) === thirdPeg(from, to) ? 'end-to-end' : 'end-and-middle';
}
