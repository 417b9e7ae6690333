import type { HintReason, Move, Position } from '@hanoi/core';
import { diskNumber, formatMove, type Numbering, type TextOptions } from '@hanoi/core/notation';
import { describeReason } from '@hanoi/core/messages';
import type { Catalogue } from '../text/en.js';

/** How a puzzle's pegs, disks and moves are named. */
export interface Display extends Required<TextOptions> {
  readonly say: Catalogue;
  readonly numbering?: Numbering;
  /** How many numbers each size of disk has. */
  readonly perSize: number;
}

/** The part of a display that the library's functions take. */
export function wordingOf({ lang, pegNames }: TextOptions): TextOptions {
  return { lang, pegNames };
}

/** The sentence for the move at a step of a solution, or a template filled in. */
export function moveSentence(move: Move, step: bigint, display: Display, template?: string): string {
  const disk = diskNumber(move.disk, Number((step - 1n) % BigInt(display.perSize)), display.perSize);
  return formatMove({ ...move, disk }, { ...wordingOf(display), template, step });
}

/** The sentence for a move from a position. Its disk is the next after those of its run that have arrived. */
export function nextMoveSentence(move: Move, before: Position, display: Display): string {
  return moveSentence(move, BigInt(before[move.to].filter((size) => size === move.disk).length + 1), display);
}

/** `Step 5 of 7: Move disk 1 from B to A`. There is no move at step 0. */
export function stepCaption(step: bigint, moveCount: bigint, move: Move | null, display: Display): string {
  return display.say.steps.caption(step, moveCount, move ? moveSentence(move, step, display) : undefined);
}

/** A hint's reason, if it has one. It names disks by size, so it would mislead beside a move that numbers each. */
export function reasonLines(reason: HintReason | undefined, display: Display): string[] {
  return reason && display.perSize === 1 ? [describeReason(reason, wordingOf(display))] : [];
}
