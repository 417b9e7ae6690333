import type { Failure, Position, ResolvedPuzzle } from '@hanoi/core';
import type { ReadingOptions } from '@hanoi/core/notation';
import type { Player } from './5-choose/player.js';
import { planReading } from './options.js';
import { Reader } from './reader.js';

/** `from` is null where only the disk and its new peg are given. */
type TypedMove = Omit<Failure['move'], 'from'> & { readonly from: number | null };

/** The moves on a line that someone typed while playing, or undefined if it is not just moves. */
export function readMoves(
  line: string,
  puzzle: ResolvedPuzzle,
  { pegNames, numbering = 'size' }: Pick<ReadingOptions, 'pegNames' | 'numbering'>,
): TypedMove[] | undefined {
  // People count pegs from 1, and JSON from 0.
  const pegBase = pegNames?.some((name) => /^\d+$/.test(name)) ? undefined : /^\s*[[{]/.test(line) ? 0 : 1;
  const moves: TypedMove[] = [];
  const player: Player = {
    play: (disk, from, to) => moves.push({ disk, from, to }),
    playAll() {},
    mark() {},
    position: (): Position => [],
    isSolved: false,
    hasFailed: false,
  };
  const reader = new Reader(planReading(puzzle, { pegNames, numbering, pegBase }, { usesCache: false }), () => player);
  reader.write(`${line}\n`);
  const { list, hasOthers } = reader.end();
  return list?.isIntact && list.trailsOffAt === undefined && !hasOthers ? moves : undefined;
}
