// Equal disks that stand together at both ends: solve for single disks, and play each move once for every copy.
// Proved best under any rules: in any solution, the moves of one copy of each size solve the single puzzle.

import type { Move } from '../../puzzle/move.js';
import type { Rules } from '../../puzzle/rules.js';
import type { Placement } from '../../solution/placement.js';
import { isMove, type Part, type Plan, type Trip } from '../../solution/plan.js';

/** The copies of one size, moved one after another. As a trip it is one part, however many they are. */
interface EqualDisks extends Trip {
  readonly isRun: true;
}

const isRun = (part: Part): part is EqualDisks => 'isRun' in part;
const moveOf = ({ largest, from, to }: EqualDisks): Move => ({ disk: largest, from, to });

export function repeatMoves(single: Plan, copies: number): Plan {
  if (copies === 1) return single;
  const times = BigInt(copies);
  const repeat = (part: Part): Trip | EqualDisks =>
    isMove(part) ? { smallest: part.disk, largest: part.disk, from: part.from, to: part.to, isRun: true } : part;
  const { cost } = single;
  return {
    parts: single.parts.map(repeat),
    optimality: single.optimality,
    length: (trip) => (isRun(trip) ? times : single.length(trip) * times),
    split: (trip) => (isRun(trip) ? Array<Move>(copies).fill(moveOf(trip)) : single.split(trip).map(repeat)),
    cost: cost && ((part) => (isMove(part) ? cost(part) : cost(isRun(part) ? moveOf(part) : part) * times)),
  };
}

/** The parts as a textbook has them, with every run spelt out as its moves. */
export function withoutRuns(plan: Plan, parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => (isRun(part) ? plan.split(part) : part));
}

/** If a placement is part of the way through a run: the moves that finish the run, and those that take it back. */
export function waysToRejoin(
  placement: Placement,
  copies: number,
  rules: Rules,
): { moves: Move[]; rejoined: Placement }[] {
  const parted = placement.findIndex((peg, index) => peg !== placement[index - (index % copies)]);
  if (parted < 0) return [];
  const first = parted - (parted % copies);
  const equals = placement.subarray(first, first + copies);
  const pegs = [...new Set(equals)];
  if (pegs.length > 2 || placement.subarray(0, first).some((peg) => pegs.includes(peg))) return [];
  return [pegs, pegs.toReversed()]
    .filter(([from, to]) => rules.allows(from, to))
    .map(([from, to]) => ({
      moves: [...equals.filter((peg) => peg === from)].map(() => ({ disk: first / copies + 1, from, to })),
      rejoined: placement.slice().fill(to, first, first + copies),
    }));
}
