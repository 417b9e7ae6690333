import type { ResolvedPuzzle } from '@hanoi/core';
import { type Box, type Geometry, nameWidth, pegX } from './geometry.js';
import { type Link, linksOf } from './links.js';

/** A link between two pegs, as it is drawn under the board. */
export interface Arrow {
  /** SVG path data for the line, and for its heads. */
  readonly line: string;
  readonly heads: string;
  readonly forbidden: boolean;
  /** Its costs, a cross if it is forbidden, or nothing, as also where the board has no room for them. */
  readonly label: { readonly x: number; readonly y: number; readonly text: string };
}

type Point = readonly [x: number, y: number];

/** How far along its line a label is tried, and then how far under it. */
const labelPlaces = [0, 12, -12, 18, 36].flatMap((drop) =>
  [0.5, 0.38, 0.62, 0.26, 0.74, 0.14, 0.86].map((along) => ({ along, drop })),
);
const labelSize = 12;

/** The arrows under a board that show its bans and costs. */
export function boardArrows(puzzle: ResolvedPuzzle, geometry: Geometry, pegNames: readonly string[] = []): Arrow[] {
  const taken = geometry.rods.flatMap((_, peg) => [
    boxAround([pegX(geometry, peg), geometry.nameY], Math.min(nameWidth(pegNames[peg] ?? 'A'), geometry.column), 17),
    boxAround([pegX(geometry, peg), geometry.captionY], 28, labelSize),
  ]);

  /** Takes the first place that no name, caption or earlier label has. */
  function placeLabel(text: string, curve: Point[]): Arrow['label'] {
    const width = [...text].reduce((sum, letter) => sum + (/[←→]/.test(letter) ? labelSize : 7), 4);
    const places = labelPlaces.map(({ along, drop }) => pointOn(curve, along, drop));
    const isFree = (box: Box): boolean =>
      box.x >= 0 &&
      box.x + box.width <= geometry.width &&
      box.y + box.height <= geometry.height &&
      !taken.some((other) => overlap(box, other));
    const free = text && places.find((place) => isFree(boxAround(place, width, labelSize)));
    if (free) taken.push(boxAround(free, width, labelSize));
    const [x, y] = free || places[0];
    return { x, y, text: free ? text : '' };
  }

  // A cost of 1 goes without saying, so the others choose first.
  const isPlain = ({ costs }: Link): number => Number(costs.every((cost) => cost === 1));
  const links = linksOf(puzzle).sort((a, b) => isPlain(a) - isPlain(b));
  const arrows = links.map((link) => {
    const curve = link.right - link.left === 1 ? straight(link, geometry, pegNames) : arc(link, geometry);
    const [start, bend, end] = curve;
    return {
      line: `M${spell(start)}Q${spell(bend)} ${spell(end)}`,
      heads: (link.leftwards ? head(start, bend) : '') + (link.rightwards ? head(end, bend) : ''),
      forbidden: link.forbidden,
      label: placeLabel(labelOf(link, puzzle.pegs), curve),
    };
  });
  // They are drawn last, so that no line crosses their labels.
  return arrows.reverse();
}

function pointOn([start, bend, end]: Point[], along: number, drop: number): Point {
  const mix = (axis: 0 | 1): number =>
    (1 - along) ** 2 * start[axis] + 2 * along * (1 - along) * bend[axis] + along ** 2 * end[axis];
  return [mix(0), mix(1) + drop];
}

function boxAround([x, y]: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Neighbours are joined from name to name, or just under the names if one is too long for that. */
function straight({ left, right }: Link, geometry: Geometry, pegNames: readonly string[]): Point[] {
  const gap = Math.max(geometry.column * 0.22, 11);
  const [start, end] = [pegX(geometry, left) + gap, pegX(geometry, right) - gap];
  const y = pegNames.every((name) => nameWidth(name) <= 2 * gap) ? geometry.nameY : geometry.captionY;
  return [start, (start + end) / 2, end].map((x) => [x, y]);
}

/** Other links pass under the captions, the longer the lower. */
function arc({ left, right }: Link, geometry: Geometry): Point[] {
  const [start, end, y] = [pegX(geometry, left) + 6, pegX(geometry, right) - 6, geometry.captionY + 13];
  const depth = 6 + (17 * (right - left)) / (geometry.rods.length - 1);
  return [
    [start, y],
    [(start + end) / 2, y + 2 * depth],
    [end, y],
  ];
}

function head([x, y]: Point, [fromX, fromY]: Point): string {
  const angle = Math.atan2(fromY - y, fromX - x);
  const barb = (turn: number): string => spell([x + 6 * Math.cos(angle + turn), y + 6 * Math.sin(angle + turn)]);
  return `M${barb(0.55)}L${spell([x, y])} ${barb(-0.55)}`;
}

/** Past three pegs the arrows are crowded, so costs of 1 are left out. */
function labelOf({ forbidden, costs: [first, second = first] }: Link, pegs: number): string {
  if (first === undefined) return forbidden ? '×' : '';
  const spelt = (cost: number, text: string): string => (cost === 1 && pegs > 3 ? '' : text);
  if (first === second) return spelt(first, String(first));
  return `${spelt(second, `${second}←`)} ${spelt(first, `→${first}`)}`.trim();
}

function spell(point: Point): string {
  return point.map((value) => Number(value.toFixed(1))).join(' ');
}
