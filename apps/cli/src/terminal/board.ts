import type { Move, Position } from '@hanoi/core';
import { diskNumber, pegName } from '@hanoi/core/notation';
import { centre, padRight, pageWidth, widest } from './columns.js';

export interface BoardLook {
  readonly pegNames?: readonly string[];
  /** The room there is. A board that does not fit is listed rather than drawn. */
  readonly width?: number;
  readonly height?: number;
  /** How many numbers each size has, and the move just made, whose disks take the first of them. */
  readonly perSize?: number;
  readonly lastMove?: Move | null;
  /** Which equal disk is which, in the shape of the position; shown as a letter where their order matters. */
  readonly copyOrder?: Position;
  /** A peg that a list keeps even when it must drop the empty ones. */
  readonly focus?: number;
  /** Colours a disk, given its label centred in its width. Without it, disks are drawn in plain characters. */
  readonly paint?: (text: string, size: number) => string;
}

const tallest = 24;

/** The lines of a board: a picture if there is room, or else a list of each peg from bottom to top. */
export function drawBoard(position: Position, look: BoardLook = {}): string[] {
  const { width = pageWidth(), height = tallest } = look;
  const names = position.map((_, peg) => pegName(peg, look.pegNames));
  const labels = labelsOf(position, look);
  const disks = position.flat();
  const sizes = disks.reduce((most, size) => Math.max(most, size), 1);

  const narrowest = (widest(labels.flat()) | 1) + 2;
  const room = Math.floor((width - position.length) / position.length);
  const column = Math.max(Math.min(narrowest + 2 * (sizes - 1), (room - 1) | 1), narrowest, widest(names) | 1);
  if (column > room || disks.length + 3 > height) {
    const isDropped = (peg: number): boolean =>
      names.length > height && position[peg].length === 0 && peg !== look.focus;
    return listPegs(labels, names).filter((_, peg) => !isDropped(peg));
  }

  const drawDisk = (size: number, label: string): string => {
    const growth = Math.min(1, (column - narrowest) / 2 / Math.max(1, sizes - 1));
    const span = narrowest + 2 * Math.round((size - 1) * growth);
    return look.paint?.(centre(label, span), size) ?? `[${centre(label, span - 2).replaceAll(' ', '=')}]`;
  };
  const [pole, base] = look.paint ? ['│', '─'] : ['|', '-'];
  const row = (cells: readonly string[]): string =>
    cells
      .map((cell) => centre(cell, column))
      .join(' ')
      .trimEnd();
  const levels = Array.from({ length: disks.length + 1 }, (_, level) =>
    row(position.map((stack, peg) => (level < stack.length ? drawDisk(stack[level], labels[peg][level]) : pole))),
  );
  return [...levels.reverse(), base.repeat((column + 1) * position.length - 1), row(names)];
}

function labelsOf(position: Position, { perSize = 1, lastMove, copyOrder }: BoardLook): string[][] {
  const labels: string[][] = [];
  const seen: number[] = [];
  const pegs = [...position.keys()].sort((a, b) => Number(b === lastMove?.to) - Number(a === lastMove?.to));
  for (const peg of pegs) {
    const fromTop = position[peg]
      .toReversed()
      .map((size) => diskNumber(size, (seen[size] = (seen[size] ?? -1) + 1), perSize));
    labels[peg] = fromTop
      .reverse()
      .map((number, level) => number + (copyOrder ? pegName(copyOrder[peg][level]).toLowerCase() : ''));
  }
  return labels;
}

function listPegs(labels: readonly string[][], names: readonly string[]): string[] {
  const nameWidth = widest(names) + 1;
  return labels.map((stack, peg) =>
    `${padRight(`${names[peg]}:`, nameWidth)} ${shortenRuns(stack).join(' ')}`.trimEnd(),
  );
}

/** `9 8 7 6 2` becomes `9..6 2`. */
function shortenRuns(labels: readonly string[]): string[] {
  const runs: string[][] = [];
  for (const label of labels) {
    const run = runs.at(-1);
    if (run && Number(run.at(-1)) - 1 === Number(label)) run.push(label);
    else runs.push([label]);
  }
  return runs.flatMap((run) => (run.length > 3 ? `${run[0]}..${run.at(-1)}` : run));
}
