import { type ExpectedMove, type Move, type ResolvedPuzzle, rulesOf, thirdPeg } from '@hanoi/core';
import { textbookOf } from '@hanoi/core/internal';
import type { Analyst } from './analyst.js';
import type { ReplayResult } from './replay.js';

/** An answer leaves every best solution at its first wasted move, or else at its illegal one. */
export function expectedOf(
  { firstWasted, wastedFrom, failure, position }: ReplayResult,
  analyst: Analyst,
): ExpectedMove | null {
  const step = firstWasted ?? failure?.step;
  if (typeof step !== 'number' || !analyst.best) return null;
  const move = analyst.nextMove(wastedFrom ?? position);
  return move && { step, move, call: callOf(move, analyst.puzzle) };
}

/** The call that makes a move. It has the move's own pegs, unless a ban sends the disk round by the middle peg. */
function callOf({ disk: disks, from, to }: Move, puzzle: ResolvedPuzzle): ExpectedMove['call'] {
  const textbook = textbookOf(puzzle);
  const third = thirdPeg(from, to);
  if (textbook !== 'forbidden') return textbook ? { disks, from, via: third, to } : null;
  const leavesMiddle = rulesOf(puzzle).allows(from, third);
  return leavesMiddle ? { disks, from: third, via: from, to } : { disks, from, via: to, to: third };
}
