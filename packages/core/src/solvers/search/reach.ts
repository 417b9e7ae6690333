// How a search is divided, and how large a one is worth starting. The constants are measured.

import { mostGates } from './gate-frontier.js';
import { movesAtMost } from './neighbours.js';
import { spreads } from './space.js';
import type { Weights } from './weights.js';

/** No fewer than there are: for each pair of pegs that a move joins, the small disks spread over the others. */
function gatesAtMost(weights: Weights, copies: number, smallSizes: number): number {
  const { pegs, joinedPairs } = weights;
  return Math.min(spreads(copies, pegs) ** smallSizes, joinedPairs * spreads(copies, pegs - 2) ** smallSizes);
}

/** Larger tables of neighbours would take too long to make. */
const mostTabulatedMoves = 2 ** 22;

/** Whether a search goes by layers of whole positions, and not by gates. */
export function goesByLayers(weights: Weights, copies: number, sizes: number): boolean {
  const half = Math.ceil(sizes / 2);
  const tabulated = spreads(copies, weights.pegs) ** half * movesAtMost(weights, half * copies);
  // With one size, the table would outweigh the search.
  return weights.pegs > 4 && weights.perCost === 0 && sizes > 1 && tabulated <= mostTabulatedMoves;
}

/** More small sizes mean fewer blocks, but more walks to find. With more pegs, most placements are gates anyway. */
export function smallSizesFor(weights: Weights, copies: number, sizes: number): number {
  if (goesByLayers(weights, copies, sizes)) return 0;
  const base = spreads(copies, weights.pegs);
  const most = weights.pegs > 4 ? 128 : mostGates;
  // A small puzzle is asked many questions, which all reuse its walks.
  const blocksPerGate = base ** sizes <= 2 ** 20 ? 0.5 : 10;
  const pays = (small: number): boolean =>
    gatesAtMost(weights, copies, small) <= Math.min(most, base ** (sizes - small) / blocksPerGate);
  let small = 0;
  while (base <= 2 ** 13 && small + 1 < sizes && pays(small + 1)) small++;
  return small;
}

/** A guide needs tables of its own, which pay from this many disks. Below, a table of every position answers sooner. */
export const fewestGuided = 11;

/** The disks of the guide's table of exact distances. */
export function clearingDisksFor(disks: number): number {
  return Math.min(13, disks - 4);
}

/** Whether a distance has room for the moves of this many sizes. */
export function isCountable({ pegs, perCost }: Weights, copies: number, sizes: number): boolean {
  return perCost > 0 ? spreads(copies, pegs) ** sizes <= perCost : copies * 3 ** sizes < 2 ** 53;
}

/** The bytes of slabs that a search has taken and not yet filled. */
const unusedAtMost = 2 ** 21;

/** The most sizes for which a search is sure to fit in memory, and the most for which it may. */
export interface Reach {
  readonly sure: number;
  readonly tried: number;
}

export function reachOf(weights: Weights, copies: number, hasGuide: boolean, bytes: number): Reach {
  const base = spreads(copies, weights.pegs);
  const { BYTES_PER_ELEMENT: bytesEach } = weights.Distances;
  /** Each search takes this many times a table of every block, if it is guided and if not. */
  const mostSizes = (guided: number, unguided: number, room: number): number => {
    for (let sizes = 1; ; sizes++) {
      const small = smallSizesFor(weights, copies, sizes);
      const gates = Math.max(1, gatesAtMost(weights, copies, small));
      const table = (base ** (sizes - small) + gates) * gates * bytesEach;
      const isGuided = hasGuide && sizes >= fewestGuided;
      const needed = isGuided ? guided * table + 1.5 * 4 ** clearingDisksFor(sizes) : unguided * table;
      if (needed > room || !isCountable(weights, copies, sizes)) return sizes - 1;
    }
  };
  // A search that ends well covers part of its table, and a guided one a small part. At worst both ends fill a table
  // and a queue, in which costs can give every arrival a bucket of its own.
  const atWorst = weights.perCost > 0 ? 64 : 6;
  return { sure: mostSizes(2, atWorst, bytes - unusedAtMost), tried: mostSizes(1 / 64, 1 / 2, bytes) };
}
