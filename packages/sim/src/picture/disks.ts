import type { Position } from '@hanoi/core';
import { diskColour } from './colours.js';
import { type Box, type Geometry, pegX } from './geometry.js';

/** A disk where it lies. When disks are too thin to see, one band stands for several. */
export interface PlacedDisk extends Box {
  readonly size: number;
  readonly peg: number;
  /** From 0 at the bottom of the stack. */
  readonly level: number;
  readonly radius: number;
  readonly colour: string;
  /** Its size, then a letter if equal disks are told apart: `3b`. */
  readonly name: string;
}

/** A disk's name, written near it because it does not fit on it. */
export interface Callout {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly anchor: 'start' | 'middle';
}

const thinnestBand = 2;
const calloutSpacing = 13;

/** The disks of a position, a few hundred at most. `copyOrder` tells equal disks apart. */
export function placeDisks(geometry: Geometry, position: Position, copyOrder?: Position): PlacedDisk[] {
  const perBand = Math.ceil(thinnestBand / geometry.pitch);
  return position.flatMap((stack, peg) => {
    const placed: PlacedDisk[] = [];
    for (let level = 0; level < stack.length; level++) {
      // The top disk is always drawn alone, since it is the one that moves.
      if (level % perBand !== 0 && level !== stack.length - 1) continue;
      placed.push(placeDisk(geometry, stack[level], peg, level, copyOrder?.[peg][level]));
    }
    return placed;
  });
}

/** Where one disk lies, at a level of a peg counted from 0. */
export function placeDisk(geometry: Geometry, size: number, peg: number, level: number, copy?: number): PlacedDisk {
  const { sizes, pitch, narrowestDisk, widestDisk, base } = geometry;
  const width = narrowestDisk + (widestDisk - narrowestDisk) * (sizes > 1 ? (size - 1) / (sizes - 1) : 0.5);
  const gap = pitch >= 4 ? Math.min(pitch / 9, 2.5) : 0;
  const height = pitch * Math.ceil(thinnestBand / pitch) - gap;
  return {
    size,
    peg,
    level,
    x: pegX(geometry, peg) - width / 2,
    y: base.y - level * pitch - gap - height,
    width,
    height,
    radius: Math.min(height, width) / 2,
    colour: diskColour(size, sizes),
    name: copy === undefined ? String(size) : `${size}${copy < 26 ? String.fromCharCode(97 + copy) : `.${copy + 1}`}`,
  };
}

/** The size of the numbers written on disks. */
export function numberSize({ pitch, narrowestDisk }: Geometry): number {
  return Math.min(6 + pitch * 0.32, narrowestDisk * 0.7);
}

/** Names for disks too thin to carry their own: the top, the bottom and wherever sizes jump, as room allows. */
export function placeCallouts(geometry: Geometry, placed: readonly PlacedDisk[]): Callout[] {
  if (geometry.numbers === 'on') return [];
  return geometry.rods.flatMap((_, peg): Callout[] => {
    const stack = placed.filter((disk) => disk.peg === peg);
    const top = stack.at(-1);
    if (!top) return [];
    if (geometry.numbers === 'above')
      return [{ x: pegX(geometry, peg), y: top.y - 8, text: top.name, anchor: 'middle' }];

    const jumps = stack.filter(({ size }, index) => size - stack[index + 1]?.size > 1);
    const chosen: PlacedDisk[] = [];
    for (const disk of [top, stack[0], ...jumps, ...stack.filter(({ size }) => size % 8 === 0)]) {
      const spacing = chosen.length < 2 ? calloutSpacing : 2 * calloutSpacing;
      if (chosen.every(({ y }) => Math.abs(y - disk.y) >= spacing)) chosen.push(disk);
    }
    return chosen.map((disk) => {
      // The text is taller than its disk, so it must clear the wider disks just below.
      const widest = stack.find(({ y }) => y < disk.y + calloutSpacing / 2) ?? disk;
      const y = Math.min(disk.y + disk.height / 2, geometry.base.y - 6);
      return { x: widest.x + widest.width + 4, y, text: disk.name, anchor: 'start' };
    });
  });
}
