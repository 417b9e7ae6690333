import {
  type Position,
  type PositionLike,
  type Puzzle,
  type ResolvedPuzzle,
  resolvePosition,
  resolvePuzzle,
} from '@hanoi/core';
import { checkOptions } from '@hanoi/core/internal';
import { pegName } from '@hanoi/core/notation';
import { boardArrows } from '../arrows.js';
import { diskInk } from '../colours.js';
import { numberSize, type PlacedDisk, placeCallouts, placeDisks } from '../disks.js';
import { boardGeometry, fitName, type Geometry, pegX } from '../geometry.js';
import { element, faintInk, ink, rect, svgDocument, text, wood } from './markup.js';

/** What a picture says besides the disks. */
export interface BoardPictureOptions {
  /** A, B, C, … by default. */
  readonly pegNames?: readonly string[];
  /** A word under each peg's name, such as `from`. */
  readonly captions?: readonly string[];
  /** Marks equal disks; see `Board.copyOrder`. */
  readonly copyOrder?: Position;
  /** What a screen reader calls the picture; the disks of each peg by default. */
  readonly title?: string;
}

/**
 * A position, by default the start, as a standalone SVG document.
 * @throws HanoiError if the puzzle or the position is bad.
 */
export function boardSvg(given: Puzzle | number, at?: PositionLike, options: BoardPictureOptions = {}): string {
  checkOptions('boardSvg', options);
  const { pegNames, captions, copyOrder } = options;
  const puzzle = resolvePuzzle(given, pegNames);
  const position = resolvePosition(puzzle, at ?? puzzle.start);
  const names = position.map((_, peg) => pegName(peg, pegNames));
  const geometry = fullGeometry(puzzle, names);
  const parts = [...drawStand(puzzle, geometry, names, captions), ...drawDisks(geometry, position, copyOrder)];
  const title = options.title ?? position.map((stack, peg) => `${names[peg]}: ${stack.join(', ') || '–'}`).join('; ');
  return svgDocument({ ...geometry, parts }, title);
}

/** The geometry of a board that has a picture to itself. */
export function fullGeometry(puzzle: ResolvedPuzzle, names: readonly string[]): Geometry {
  const column = Math.max(960 / Math.max(puzzle.pegs, 4), 110, ...names.map((name) => 17 * name.length));
  const height = Math.min(
    200 + 28 * puzzle.disks * puzzle.copies,
    Math.max(13 * Math.min(puzzle.disks, 64) + 130, 520),
  );
  return boardGeometry(puzzle, { width: column * puzzle.pegs, height });
}

/** All that no move changes: the rods, the base, the pegs' names and the rules. */
export function drawStand(
  puzzle: ResolvedPuzzle,
  geometry: Geometry,
  names: readonly string[],
  captions: readonly string[] = [],
): string[] {
  return [
    ...geometry.rods.map((rod) => rect({ ...rod, height: rod.height + 4 }, rod.width / 2, wood)),
    rect(geometry.base, geometry.base.height / 2, wood),
    ...names.map((name, peg) => text(pegX(geometry, peg), geometry.nameY, name, 17, ink)),
    ...captions.map((caption, peg) =>
      text(pegX(geometry, peg), geometry.captionY, fitName(geometry, caption, 13), 13, faintInk),
    ),
    ...boardArrows(puzzle, geometry, names).flatMap(({ line, heads, forbidden, label }) => [
      element('path', { d: line, fill: 'none', stroke: faintInk, 'stroke-dasharray': forbidden ? '3 4' : 'none' }),
      element('path', { d: heads, fill: 'none', stroke: faintInk }),
      text(label.x, label.y - 9, label.text, 12, ink),
    ]),
  ];
}

export function drawDisks(geometry: Geometry, position: Position, copyOrder?: Position): string[] {
  const disks = placeDisks(geometry, position, copyOrder);
  return [
    ...disks.flatMap((disk) => drawDisk(geometry, disk)),
    ...placeCallouts(geometry, disks).map(({ x, y, text: name, anchor }) => text(x, y, name, 11, faintInk, anchor)),
  ];
}

export function drawDisk(geometry: Geometry, disk: PlacedDisk): string[] {
  const name = geometry.numbers === 'on' ? disk.name : '';
  return [
    rect(disk, disk.radius, disk.colour),
    text(disk.x + disk.width / 2, disk.y + disk.height / 2, name, numberSize(geometry), diskInk),
  ];
}
