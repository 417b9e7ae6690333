// What each tutorial algorithm holds in memory, drawn for the whole solution. A card has the colour of its largest disk.

import { checkName, checkStep, type Move, type Puzzle, resolvePuzzle } from '@hanoi/core';
import {
  createViews,
  type LayerEntry,
  type MoveView,
  type PartView,
  type TripView,
  type Views,
} from '@hanoi/core/explain';
import { checkOptions } from '@hanoi/core/internal';
import { diskColour, diskInk } from '../colours.js';
import type { Box } from '../geometry.js';
import {
  type Drawing,
  element,
  faintInk,
  grid,
  group,
  ink,
  rect,
  round,
  shade,
  svgDocument,
  text,
  textWidth,
  wood,
} from './markup.js';
import { type SolutionPictureOptions, type CaptionedSolution, captionSolution } from './captioned.js';

/** Which diagram to draw. */
export interface DiagramOptions extends SolutionPictureOptions {
  /** The call tree for `recursive`, the default; the task stack for `stack`; the two tables for `layers`. */
  readonly algorithm?: 'recursive' | 'stack' | 'layers';
  /** A step to ring, with whatever is under way at it. */
  readonly step?: bigint | number;
}

interface Subject extends CaptionedSolution {
  readonly views: Views;
  readonly step: bigint | undefined;
}

const diagrams = { recursive: callTree, stack: taskStack, layers: layerTables };
const [fontSize, cardHeight] = [13, 28];

/**
 * The call tree, the task stack after every move, or the two layer tables, as a standalone SVG document.
 * @throws HanoiError unless the named algorithms take the puzzle, or past `limits.drawnMoves` or `limits.drawnDisks`.
 */
export function diagramSvg(puzzle: Puzzle | number, options: DiagramOptions = {}): string {
  checkOptions('diagramSvg', options);
  const algorithm = checkName(diagrams, 'algorithm', options.algorithm ?? 'recursive');
  const views = createViews(resolvePuzzle(puzzle, options.pegNames));
  const captioned = captionSolution(puzzle, 'drawnMoves', options);
  const step =
    options.step === undefined ? undefined : checkStep('step', options.step, 0n, BigInt(captioned.moves.length));
  const sections = views.root
    ? diagrams[algorithm]({ ...captioned, views, step })
    : [titled(captioned.title, grid([], 1, 0))];
  return svgDocument(grid(sections, 1, 24), captioned.title);
}

/** Each call stands over its own moves, which run along the bottom in order. */
function callTree(subject: Subject): Drawing[] {
  const { views, puzzle, say } = subject;
  const trips = views.layersAt(0, Infinity).flatMap(({ trips }) => trips);
  const width =
    textWidth(
      trips.map((trip) => callText(subject, trip)),
      fontSize,
    ) + 16;
  const column = Math.max(width / 2 + 8, routeWidth(subject));
  const inset = (width - column) / 2;
  const centre = ({ firstStep, lastStep }: TripView): number =>
    inset + (Number(firstStep + lastStep - 1n) / 2) * column;
  const top = (disks: number): number => (puzzle.disks - disks) * 68;

  const lines = trips.flatMap((trip) =>
    views.partsOf(trip).map((part) => {
      const [x, y] =
        part.kind === 'trip' ? [centre(part), top(part.disks)] : [inset + (Number(part.step) - 0.5) * column, top(0)];
      const [startX, startY] = [centre(trip), top(trip.disks) + cardHeight];
      const [bend, end] = [startY + 20, startY + 40];
      const d = `M${round(startX)} ${startY}C${round(startX)} ${bend} ${round(x)} ${bend} ${round(x)} ${end}V${y}`;
      const look =
        part.kind === 'trip'
          ? { stroke: faintInk, 'stroke-dasharray': 'none' }
          : { stroke: diskColour(part.disk, puzzle.disks), 'stroke-dasharray': '2 4' };
      return element('path', { d, fill: 'none', 'stroke-width': 1.5, ...look });
    }),
  );
  const cards = trips.map((trip) =>
    card(
      subject,
      trip,
      { x: centre(trip) - width / 2, y: top(trip.disks), width, height: cardHeight },
      callText(subject, trip),
    ),
  );
  const row = moveRow(subject, inset, top(0), column);
  return [titled(say.callTree, { ...row, width: row.width + inset, parts: [...lines, ...cards, ...row.parts] })];
}

/** The stack at the start and after every move, with the next task on top. */
function taskStack(subject: Subject): Drawing[] {
  const { views, stills, moves, say } = subject;
  const stacks = stills.map((_, step) => views.tasksAt(step).toReversed());
  const label = (task: PartView): string => (task.kind === 'trip' ? callText(subject, task) : moveText(subject, task));
  const width =
    Math.max(textWidth(stacks.flat().map(label), fontSize), textWidth([say.afterStep(moves.length)], 12)) + 16;
  const pitch = cardHeight + 4;

  const cells = stacks.map((tasks, step): Drawing => {
    const floor = Math.max(tasks.length, 1) * pitch;
    const cards = tasks.map((task, level) =>
      card(
        { ...subject, step: undefined },
        task,
        { x: 0, y: floor - (level + 1) * pitch, width, height: cardHeight },
        label(task),
      ),
    );
    const parts = [
      ...cards,
      rect({ x: 0, y: floor, width, height: 4 }, 2, BigInt(step) === subject.step ? ink : wood),
      text(width / 2, floor + 18, step > 0 ? say.afterStep(step) : say.start, 12, faintInk),
      step > 0 ? text(width / 2, floor + 36, moveText(subject, moves[step - 1]), fontSize, ink) : '',
    ];
    return { width, height: floor + 48, parts };
  });
  return [titled(say.taskStack, grid(cells, 8, 16))];
}

/** Both tables over one axis of steps, so that each entry stands above its moves in the merged row. */
function layerTables(subject: Subject): Drawing[] {
  const { views, names, say } = subject;
  const layers = views.layersAt(0, Infinity).toReversed();
  const route = ({ from, via, to }: TripView): string => [from, via, to].map((peg) => names[peg]).join(' ');
  const column = Math.max(textWidth([names.join(' ')], fontSize) + 16, routeWidth(subject));
  const left = textWidth([say.disk(layers.length)], fontSize) + 12;
  const pitch = cardHeight + 4;
  const span = (first: bigint, last: bigint, row: number): Box => ({
    x: left + Number(first - 1n) * column + 2,
    y: row * pitch,
    width: Number(last - first + 1n) * column - 4,
    height: cardHeight,
  });
  const merged = moveRow(subject, left, 0, column);
  const table = (drawEntry: (trip: LayerEntry, row: number) => string[]): Drawing => ({
    width: merged.width,
    height: layers.length * pitch,
    parts: layers.flatMap(({ disk, trips }, row) => [
      text(0, row * pitch + cardHeight / 2, say.disk(disk), fontSize, faintInk, 'start'),
      ...trips.flatMap((trip) => drawEntry(trip, row)),
    ]),
  });

  const travel = table((trip, row) => [card(subject, trip, span(trip.firstStep, trip.lastStep, row), route(trip))]);
  const steps = table((trip, row) => [
    rect(span(trip.firstStep, trip.lastStep, row), 6, shade),
    ...trip.steps.map((step) => card(subject, moveAt(subject, step), span(step, step, row), String(step))),
  ]);
  return [titled(say.travelTable, travel), titled(say.stepTable, steps), titled(say.merged, merged)];
}

/** Every move in its step's column, over its number. */
function moveRow(subject: Subject, left: number, y: number, column: number): Drawing {
  const parts = subject.moves.flatMap((move, index) => {
    const box = { x: left + index * column + 2, y, width: column - 4, height: cardHeight };
    return [
      card(subject, moveAt(subject, BigInt(index + 1)), box, routeText(subject, move)),
      text(box.x + box.width / 2, y + cardHeight + 13, String(index + 1), 12, faintInk),
    ];
  });
  return { width: left + subject.moves.length * column, height: y + cardHeight + 20, parts };
}

/** A trip has square corners, and a move is round like a disk. */
function card({ puzzle, step = -1n }: Subject, part: PartView, box: Box, label: string): string {
  const [size, first, last] =
    part.kind === 'trip' ? [part.disks, part.firstStep, part.lastStep] : [part.disk, part.step, part.step];
  const ring = first <= step && step <= last ? { stroke: ink, 'stroke-width': 2 } : undefined;
  const shape = rect(box, part.kind === 'trip' ? 5 : box.height / 2, diskColour(size, puzzle.disks), ring);
  return shape + text(box.x + box.width / 2, box.y + box.height / 2, label, fontSize, diskInk);
}

function titled(title: string, { width, height, parts }: Drawing): Drawing {
  return {
    width: Math.max(width, textWidth([title], 15)),
    height: height + 32,
    parts: [text(0, 8, title, 15, ink, 'start'), group({ transform: 'translate(0 32)' }, parts)],
  };
}

function moveAt({ moves }: CaptionedSolution, step: bigint): MoveView {
  return { kind: 'move', step, ...moves[Number(step) - 1] };
}

function callText({ names }: CaptionedSolution, { disks, from, via, to }: TripView): string {
  return `hanoi(${disks}, ${names[from]}, ${names[via]}, ${names[to]})`;
}

function moveText({ names }: CaptionedSolution, { disk, from, to }: Move): string {
  return `move(${disk}, ${names[from]}, ${names[to]})`;
}

function routeText({ names }: CaptionedSolution, { disk, from, to }: Move): string {
  return `${disk}: ${names[from]}→${names[to]}`;
}

function routeWidth(captioned: CaptionedSolution): number {
  return (
    textWidth(
      captioned.moves.map((move) => routeText(captioned, move)),
      fontSize,
    ) + 20
  );
}
