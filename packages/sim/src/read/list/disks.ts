// Settles which size each disk's number stands for, from the opening moves as they are written.

import { type Reading, towerPeg } from '@hanoi/core';
import type { Settings } from '../settings.js';
import { isNumeral } from '../words/tokens.js';

export interface DiskNumbering {
  readonly reading: Pick<Reading, 'diskBase' | 'diskOrder' | 'numbering'>;
  /** Null where the text does not say. */
  readonly sizeOf: (text: string) => number | null;
}

export function diskNumberingOf(disksWritten: readonly string[], isWhole: boolean, settings: Settings): DiskNumbering {
  const { disks, copies, start } = settings.puzzle;
  const written = disksWritten.filter(isNumeral).map(Number);
  const most = Math.max(...written);
  // One number throughout is a fault, not a numbering.
  const varies = written.some((number) => number !== most);
  const isTower = towerPeg(start) !== undefined;
  // The first moves off a tower are of equal disks. From any other start they may be of any sizes.
  const isApart =
    copies > 1 &&
    new Set(written.slice(0, copies)).size === copies &&
    (most > disks || (isTower && !isWhole) || (written.includes(0) && most === disks));
  const perSize = settings.numbersPerSize ?? (isApart ? copies : 1);
  const largest = disks * perSize;
  const shift = Number(written.includes(0) && most < largest && (varies || largest === 1));
  const uses = (size: number): number =>
    written.filter((number) => Math.ceil((number + shift) / perSize) === size).length;
  // The smallest disk moves first, and most often.
  const opensWithHighest = isTower && written[0] + shift === largest && most === written[0];
  const isReversed =
    opensWithHighest && varies && uses(disks) > uses(1) && uses(disks) >= uses(disks - 1) && (uses(1) > 0 || !isWhole);
  return {
    reading: {
      ...(shift > 0 && { diskBase: 0 }),
      ...(isReversed && { diskOrder: 'largest-first' }),
      ...(perSize > 1 && settings.numbersPerSize === undefined && { numbering: 'each' }),
    },
    sizeOf(text) {
      const size = Math.ceil((Number(text || NaN) + shift) / perSize);
      if (Number.isNaN(size)) return sizeInWords(text, disks);
      return isReversed ? disks + 1 - size : size;
    },
  };
}

/** Reads `small` or `largest`, or `largest 2` for the second largest. */
function sizeInWords(text: string, disks: number): number | null {
  const [word, rank = '1'] = text.split(' ');
  if (word === 'smallest') return Number(rank);
  if (word === 'largest') return disks + 1 - Number(rank);
  if (word === 'medium') return disks === 3 ? 2 : null;
  return disks > 3 ? null : word === 'small' ? 1 : word === 'large' ? disks : null;
}
