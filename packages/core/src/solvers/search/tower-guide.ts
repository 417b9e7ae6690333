// Steers a search towards a tower, on four pegs with every move allowed, which makes it A*.
//
// Call the largest disk that is not home the stray. It need only ever move home: if it stopped on another peg, swapping
// that peg's name with its own in all earlier moves would save a move. So the rest of a solution has three parts: the
// smaller disks clear the stray's peg and the goal's, the stray moves, and they gather again. Each has a lower bound.

import type { Placement } from '../../solution/placement.js';
import { psiTable } from '../psi.js';
import type { ClearingTable } from './four-peg-tables.js';
import type { Division } from './division.js';
import type { Guide } from './gate-frontier.js';

const pegs = [0, 1, 2, 3];

export function towerGuide({ forwards: gates, blocks }: Division, home: number, clearing: ClearingTable): Guide {
  const psi = psiTable(gates.sizes + blocks.sizes - 1);
  const placements = Array.from({ length: gates.gateCount }, (_, gate) => gates.placementAt(gate));
  const smallOn = pegs.map((peg) => Int32Array.from(placements, (placement) => disksOn(placement, peg)));

  /** Moves that no disk shares with another can be added, so the table serves more disks in two groups. */
  function clearingBound(disks: number, inWay: number, second: number): number {
    const extra = disks - clearing.disks;
    if (extra <= 0) return clearing.moves(inWay, second);
    return Math.max(
      clearing.moves(inWay >> extra, second >> extra) + clearing.moves(inWay & ((1 << extra) - 1), second),
      clearing.moves(inWay, second) + clearing.moves(inWay >> clearing.disks, second >> clearing.disks),
    );
  }

  return (block) => {
    const before = blocks.unpack(block);
    const strayBefore = before.findLastIndex((peg) => peg !== home);
    return (size, to) => {
      if (size - 1 > strayBefore || (size - 1 === strayBefore && to !== home)) return undefined;
      const large = before.with(size - 1, to);
      const stray = large.findLastIndex((peg) => peg !== home);
      // With every large disk home, the goal's own walks finish the solution.
      if (stray < 0) return undefined;

      const smaller = gates.sizes + stray;
      const spare = pegs.find((peg) => peg !== home && peg !== large[stray]) as number;
      const largeOn = (peg: number): number => (disksOn(large, peg) & ((1 << stray) - 1)) << gates.sizes;
      const [largeOnOwn, largeOnHome, largeOnSpare] = [largeOn(large[stray]), largeOn(home), largeOn(spare)];
      const [smallOnOwn, smallOnHome, smallOnSpare] = [smallOn[large[stray]], smallOn[home], smallOn[spare]];
      // Played backwards, gathering is clearing a tower's peg and one other.
      const afterClearing = 1 + psi[2 ** smaller - 1];
      return (gate) => {
        const onOwn = largeOnOwn | smallOnOwn[gate];
        const onHome = largeOnHome | smallOnHome[gate];
        const byTable = clearingBound(smaller, onOwn | onHome, onHome | largeOnSpare | smallOnSpare[gate]);
        return Math.max(byTable, psi[onOwn], psi[onHome]) + afterClearing;
      };
    };
  };
}

function disksOn(placement: Placement, peg: number): number {
  let disks = 0;
  for (let disk = 0; disk < placement.length; disk++) if (placement[disk] === peg) disks |= 1 << disk;
  return disks;
}
