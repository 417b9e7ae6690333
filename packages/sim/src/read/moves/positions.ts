// A position is a stack for each peg, which hold every disk between them.

import type { Position, ResolvedPuzzle } from '@hanoi/core';

type Shape = Pick<ResolvedPuzzle, 'pegs' | 'copies'>;

/** Each finds one stack. The first group is its label, and the second its disks. */
const notations = [
  // A: [3, 2]
  /(\w+)["']?\]? ?[:=]>? *\[([\d, ]*)\]/g,
  // [3, 2]
  /()\[([\d, ]*)\]/g,
  // A: 3 2, or Peg 1: 3 2
  /(\b[a-z]|(?<=[a-z] ?)\d) ?[:=]>?([\d, ]*)/gi,
  // 3,2//1
  /()(?:(?<=\/)|(?<![\d,/])(?=[\d,]*\/))([\d,]*)/g,
];

/** Lines of numbers and bars, with a blank place somewhere, which no row of a table has. */
const upright = /^(?=[^]*(?:^|[|\n]) +(?:$|[|\n]))[\d |\n]+$/;

/** What may stand between two stacks of one position: signs, and a label such as "peg B". */
const joint = /^[^\w>→]*(?:[a-z]{3,6} ?)?[a-z]?[^\w>→]*$/i;

export function stackIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

/** Takes the positions out of a text, leaving spaces in their place. */
export function takePositions(text: string, shape: Shape): { rest: string; positions: Position[] } {
  const drawn = upright.test(text) ? drawnIn(text, shape) : undefined;
  if (drawn) return { rest: ' '.repeat(text.length), positions: [drawn] };
  const positions: Position[] = [];
  let rest = text;
  for (const notation of /[[:=/]/.test(text) ? notations : []) {
    const stacks = [...rest.matchAll(notation)];
    for (let first = 0; first + shape.pegs <= stacks.length; first++) {
      const row = stacks.slice(first, first + shape.pegs);
      const position = positionOf(row, shape);
      if (!position) continue;
      const [start, end] = [row[0].index, endOf(row[row.length - 1])];
      rest = rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end);
      positions.push(position);
      first += shape.pegs - 1;
    }
  }
  return { rest, positions };
}

/** Towers that stand upright: a line for each level, with bars between the pegs. */
function drawnIn(text: string, { pegs, copies }: Shape): Position | undefined {
  const rows = text.split('\n').map((line) => line.split('|'));
  if (rows.some(({ length }) => length !== pegs)) return undefined;
  const position = rows[0].map((_, peg) => rows.flatMap((cells) => stackIn(cells[peg])).reverse());
  return hasEveryDisk(position, copies) ? position : undefined;
}

function hasEveryDisk(position: Position, copies: number): boolean {
  const disks = position.flat().sort((a, b) => a - b);
  return disks.length > 0 && disks.every((disk, at) => disk === Math.floor(at / copies) + 1);
}

function endOf(stack: RegExpExecArray): number {
  return stack.index + stack[0].length;
}

function positionOf(row: readonly RegExpExecArray[], { copies }: Shape): Position | undefined {
  const isJoined = row.slice(1).every((next, at) => joint.test(next.input.slice(endOf(row[at]), next.index)));
  if (!isJoined) return undefined;
  const inOrder = row.toSorted((a, b) => (a[1] < b[1] ? -1 : Number(a[1] > b[1])));
  const position = inOrder.map((stack) => stackIn(stack[2]));
  // With equal disks, [1, 2], [1, 3], [2, 3] has every disk too.
  const mayBeMoves =
    copies > 1 && !row[0][1] && position.every(({ length }) => length > 1 && length === position[0].length);
  // Without brackets, only labels such as A, B, C tell stacks from the fields of a move.
  const labels = inOrder.map(([whole, label]) => (whole.endsWith(']') || !label ? NaN : label.charCodeAt(0)));
  const hasOddLabels = labels.some((label, at) => Math.abs(label - at - labels[0]) > 0);
  return hasEveryDisk(position, copies) && !mayBeMoves && !hasOddLabels ? position : undefined;
}

/** The moves from one position to another: none if they are the same, and undefined if it takes more than one. */
export function movesBetween(
  before: Position,
  after: Position,
): [disk: number, from: number, to: number][] | undefined {
  const [lost, gained] = [missingFrom(after, before), missingFrom(before, after)];
  if (lost.length + gained.length === 0) return [];
  const isOneMove = lost.length === 1 && gained.length === 1 && lost[0].disk === gained[0].disk;
  return isOneMove ? [[lost[0].disk, lost[0].peg, gained[0].peg]] : undefined;
}

/** The disks of `other` that `position` does not have on the same peg. A stack may be written from either end. */
function missingFrom(position: Position, other: Position): { disk: number; peg: number }[] {
  return other.flatMap((stack, peg) => {
    const left = [...position[peg]];
    return stack.flatMap((disk) => (left.includes(disk) && left.splice(left.indexOf(disk), 1) ? [] : { disk, peg }));
  });
}
