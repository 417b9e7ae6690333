import { checkLimit, unsupported } from '../puzzle/errors.js';
import { towerPeg } from '../puzzle/position.js';
import type { Puzzle, ResolvedPuzzle } from '../puzzle/puzzle.js';
import { isTowerToTower, resolvePuzzle } from '../puzzle/resolve.js';
import { rulesOf, thirdPeg } from '../puzzle/rules.js';
import type { Solution } from '../solution/solution.js';
import { solveByFormula } from '../solvers/choose-formula.js';
import { ThreePegPrices } from '../solvers/formulas/three-peg-prices.js';

/** The three puzzles of the tutorials. */
type Textbook = 'classic' | 'doubled' | 'forbidden';

/** The puzzle as a textbook states it: carry a tower between two of three pegs. */
export interface TowerPuzzle {
  /** 0 also where the tower is on its goal already. */
  readonly disks: number;
  readonly from: number;
  readonly via: number;
  readonly to: number;
  readonly copies: number;
  readonly textbook: Textbook | undefined;
  /** Whether the bottom disk of a tower goes straight to its peg. It cannot if that is forbidden or too dear. */
  goesDirect(disks: number, from: number, to: number): boolean;
}

/** Checks that the named algorithms can take a puzzle. The solution comes too, for limits and views. */
export function towerPuzzle(puzzle: Puzzle | number): TowerPuzzle & { readonly solution: Solution } {
  const resolved = resolvePuzzle(puzzle);
  const { pegs, copies, keepOrder, costs } = resolved;
  if (keepOrder) throw unsupported('keep-order-algorithm', 'the named algorithms do not keep equal disks in order');
  if (pegs !== 3 || !isTowerToTower(resolved)) {
    throw unsupported('algorithm-puzzle', 'the named algorithms need three pegs, and towers for start and goal');
  }
  checkLimit('algorithmDisks', resolved.disks * copies);
  const [from, to] = [towerPeg(resolved.start) ?? 0, towerPeg(resolved.goal) ?? 2];
  const prices = new ThreePegPrices(rulesOf(resolved), costs.length > 0);
  return {
    disks: from === to ? 0 : resolved.disks,
    from,
    via: from === to ? from : thirdPeg(from, to),
    to,
    copies,
    textbook: textbookOf(resolved),
    goesDirect: (disks, a, b) => prices.towers(disks)[a][b].direct,
    // A tower on three pegs always has a formula.
    solution: solveByFormula(resolved) as Solution,
  };
}

/** Which textbook puzzle this is, if any. */
export function textbookOf({
  pegs,
  copies,
  keepOrder,
  start,
  goal,
  forbid,
  costs,
}: ResolvedPuzzle): Textbook | undefined {
  const [from, to] = [towerPeg(start), towerPeg(goal)];
  if (from === undefined || to === undefined || from === to) return undefined;
  if (pegs > 3 || copies > 2 || keepOrder || costs.length > 0) return undefined;
  if (forbid.length === 0) return copies === 1 ? 'classic' : 'doubled';
  const bansBothWays = forbid.length === 2 && forbid.every((ban) => ban.includes(from) && ban.includes(to));
  return copies === 1 && bansBothWays ? 'forbidden' : undefined;
}
