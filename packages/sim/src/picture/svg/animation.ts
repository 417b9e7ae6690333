// A solution that plays by itself. Time is counted in beats: a rest at the start, one for each move, and a rest at the end.

import type { Puzzle } from '@hanoi/core';
import { checkOptions } from '@hanoi/core/internal';
import { type PlacedDisk, placeDisk } from '../disks.js';
import { drawDisk, drawStand, fullGeometry } from './board.js';
import { element, faintInk, group, ink, round, svgDocument, text, textWidth } from './markup.js';
import { type SolutionPictureOptions, type CaptionedSolution, captionSolution } from './captioned.js';

/** How far a disk is from its starting place at some time. It eases from each waypoint to the next. */
interface Waypoint {
  readonly beat: number;
  readonly x: number;
  readonly y: number;
}

interface Track {
  readonly disk: PlacedDisk;
  readonly path: Waypoint[];
}

/** One picture of an animation, and how long it stays. */
export interface AnimationFrame {
  readonly svg: string;
  readonly milliseconds: number;
}

const [restBefore, restAfter] = [1.5, 2.5];
/** The shares of a beat at which a disk is lifted, has crossed, and has landed. */
const [lifted, crossed, landed] = [0.25, 0.6, 0.85];

/**
 * An SVG document that plays the solution over and over, with no script. For a reader who asks for reduced motion, and
 * in a program that does not animate, it is a still of the start.
 * @throws HanoiError if the puzzle is bad or has no solution, or past `limits.animatedMoves` or `limits.drawnDisks`.
 */
export function animatedSvg(puzzle: Puzzle | number, options: SolutionPictureOptions = {}): string {
  checkOptions('animatedSvg', options);
  const captioned = captionSolution(puzzle, 'animatedMoves', options);
  const { tracks, drawTrack, drawCaption, wrap } = painterOf(captioned);
  const moveCount = captioned.moves.length;
  const beats = restBefore + moveCount + restAfter;
  const seconds = (beat: number): string => `${round(beat * secondsPerBeat(captioned))}s`;
  const percent = (beat: number): string => `${Number(((100 * beat) / beats).toFixed(4))}%`;
  const keyframe = ({ beat, x, y }: Waypoint): string =>
    `${percent(beat)}{transform:translate(${round(x)}px,${round(y)}px)}`;
  const shownFor = (name: string, length: number): string =>
    `@keyframes ${name}{0%{opacity:1}${percent(length)},to{opacity:0}}`;

  const style = [
    `.hanoi{animation:${seconds(beats)} ease-in-out infinite}`,
    '.hanoi.caption{animation-timing-function:step-end}',
    '@media(prefers-reduced-motion:reduce){.hanoi{animation:none!important}}',
    // The disks go back to the start unseen, at the very end, so that the first frame is a whole picture.
    `@keyframes fade{${percent(beats - 0.8)},to{opacity:1}${percent(beats - 0.5)},${percent(beats - 0.3)}{opacity:0}}`,
    shownFor('title', restBefore),
    shownFor('move', 1),
    shownFor('last', 1 + restAfter),
    ...tracks.map(({ path }, index) => {
      const back = [
        { ...path[path.length - 1], beat: beats - 0.5 },
        { ...path[0], beat: beats - 0.3 },
      ];
      return `@keyframes disk${index}{${[...path, ...back].map(keyframe).join('')}}`;
    }),
  ];
  const disks = tracks.map((track, index) =>
    group({ class: 'hanoi', style: `animation-name:disk${index}` }, drawTrack(track)),
  );
  const captions = captioned.moves.map((_, index) => {
    const name = index + 1 < moveCount ? 'move' : 'last';
    const timing = `animation-name:${name};animation-delay:${seconds(restBefore + index)}`;
    return group({ class: 'hanoi caption', opacity: 0, style: timing }, drawCaption(index + 1));
  });
  return wrap([
    moveCount > 0 ? element('style', {}, style.join('')) : '',
    group({ class: 'hanoi', style: 'animation-name:fade' }, disks),
    group({ class: 'hanoi caption', style: 'animation-name:title' }, drawCaption(0)),
    ...captions,
  ]);
}

/** The same animation frame by frame, for a GIF. */
export function animationFrames(puzzle: Puzzle | number, options: SolutionPictureOptions = {}): AnimationFrame[] {
  checkOptions('animationFrames', options, 'animatedSvg');
  const captioned = captionSolution(puzzle, 'drawnMoves', options);
  const { tracks, drawTrack, drawCaption, wrap } = painterOf(captioned);
  const moveCount = captioned.moves.length;
  const frameAt = (step: number, share: number, beats: number): AnimationFrame => {
    const beat = restBefore + step - 1 + share;
    const disks = tracks.map((track) => group({ transform: translationAt(track, beat) }, drawTrack(track)));
    return { svg: wrap([...disks, ...drawCaption(step)]), milliseconds: beats * secondsPerBeat(captioned) * 1000 };
  };
  // A long solution has fewer frames for each move, so that it stays quick to make.
  const perMove = Math.min(Math.max(Math.floor(240 / moveCount), 3), 16);
  const shares = Array.from({ length: perMove }, (_, index) => (index + 1) / perMove);
  return [
    frameAt(0, 1, restBefore),
    ...captioned.moves.flatMap((_, index) => shares.map((share) => frameAt(index + 1, share, 1 / perMove))),
    frameAt(moveCount, 1, restAfter),
  ];
}

function secondsPerBeat({ moves }: CaptionedSolution): number {
  return moves.length <= 15 ? 1 : moves.length <= 63 ? 0.6 : 0.4;
}

function translationAt({ path }: Track, beat: number): string {
  const index = path.findLastIndex((point) => point.beat <= beat);
  const [from, to = { ...from, beat: Infinity }] = path.slice(index);
  const share = (beat - from.beat) / (to.beat - from.beat);
  const eased = share * share * (3 - 2 * share);
  return `translate(${round(from.x + (to.x - from.x) * eased)} ${round(from.y + (to.y - from.y) * eased)})`;
}

interface Painter {
  readonly tracks: readonly Track[];
  drawTrack(track: Track): string[];
  drawCaption(step: number): string[];
  /** The document with these parts in front of the stand. */
  wrap(parts: readonly string[]): string;
}

function painterOf({ puzzle, names, say, title, moves, stills }: CaptionedSolution): Painter {
  const geometry = fullGeometry(puzzle, names);
  const stacks = puzzle.start.map((stack, peg) =>
    stack.map((size, level): Track => {
      const disk = placeDisk(geometry, size, peg, level, stills[0].copyOrder?.[peg][level]);
      return { disk, path: [{ beat: 0, x: 0, y: 0 }] };
    }),
  );
  const tracks = stacks.flat();
  for (const [index, { from, to }] of moves.entries()) {
    const track = stacks[from].pop() as Track;
    const { disk, path } = track;
    const [here, there] = [from, to].map((peg) => placeDisk(geometry, disk.size, peg, stacks[peg].length));
    const pass = (share: number, x: number, y: number): number =>
      path.push({ beat: restBefore + index + share, x: x - disk.x, y: y - disk.y });
    pass(0, here.x, here.y);
    pass(lifted, here.x, geometry.liftY);
    pass(crossed, there.x, geometry.liftY);
    pass(landed, there.x, there.y);
    stacks[to].push(track);
  }

  const counter = (step: number): string => (step > 0 ? say.stepOf(step, moves.length) : '');
  const captionY = geometry.height + 8;
  const captionWidth = textWidth(
    stills.map(({ sentence }, step) => `${sentence} ${counter(step)}`),
    17,
  );
  const width = Math.max(geometry.width, captionWidth);
  return {
    tracks,
    drawTrack: ({ disk }) => drawDisk(geometry, disk),
    drawCaption: (step) => [
      text(0, captionY, step > 0 ? stills[step].sentence : title, 17, ink, 'start'),
      text(width, captionY, counter(step), 15, faintInk, 'end'),
    ],
    wrap: (parts) =>
      svgDocument({ width, height: captionY + 8, parts: [...drawStand(puzzle, geometry, names), ...parts] }, title),
  };
}
