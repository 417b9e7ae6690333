import fc from 'fast-check';
import { expect } from 'vitest';
import { createBoard } from '../src/index.js';

export const seeded = (numRuns) => ({ seed: 1883, numRuns });

export const pairsOf = (pegs) =>
  Array.from({ length: pegs * pegs }, (_, index) => [Math.floor(index / pegs), index % pegs]).filter(
    ([a, b]) => a !== b,
  );

/** Towers, sizes scattered with their copies together, and copies scattered too. */
export function positions({ disks, pegs, copies }, together = false) {
  const peg = fc.nat(pegs - 1);
  const pegsOf = (length) => fc.array(peg, { minLength: length, maxLength: length });
  const kinds = [
    peg.map((only) => Array(disks * copies).fill(only)),
    pegsOf(disks).map((each) => each.flatMap((own) => Array(copies).fill(own))),
    ...(together ? [] : [pegsOf(disks * copies)]),
  ];
  return fc.oneof(...kinds).map((homes) => {
    const position = Array.from({ length: pegs }, () => []);
    homes.forEach((home, index) => position[home].push(disks - Math.floor(index / copies)));
    return position;
  });
}

export const bans = (pegs) =>
  fc.oneof(
    fc.constant([]),
    fc.subarray(pairsOf(pegs), { maxLength: pegs }),
    fc.subarray(pairsOf(pegs)),
    fc.nat(pegs - 1).map((centre) => pairsOf(pegs).filter((pair) => !pair.includes(centre))),
    fc.constant(pairsOf(pegs).filter(([a, b]) => Math.abs(a - b) > 1)),
    fc.constant(pairsOf(pegs).filter(([a, b]) => b !== (a + 1) % pegs)),
  );

/** Bans, and half the time costs from 0 to 9. */
const rules = (pegs) =>
  fc
    .tuple(bans(pegs), fc.option(fc.array(fc.nat(9), { minLength: pegs * pegs, maxLength: pegs * pegs }), { freq: 2 }))
    .map(([forbid, prices]) => ({
      forbid,
      costs: pairsOf(pegs)
        .map((pair, index) => [...pair, prices?.[index] ?? 1])
        .filter(([from, to, cost]) => cost !== 1 && !forbid.some(([a, b]) => a === from && b === to)),
    }));

export const threePegRules = rules(3);

export const shape = (disks, pegs, copies = 1) => ({ disks, pegs, copies });

/** A puzzle of one of the shapes, and another of its positions. */
export const puzzlesOf = (shapes, together = false) =>
  fc.constantFrom(...shapes).chain((one) => {
    const position = positions(one, together);
    return fc.tuple(rules(one.pegs), position, position, position).map(([own, start, goal, other]) => ({
      puzzle: { ...own, start, goal },
      other,
    }));
  });

/** Plays every move, and gives the positions from step 0 on. */
export function replay(puzzle, moves) {
  const board = createBoard(puzzle);
  const passed = [board.position];
  for (const move of moves) {
    const result = board.play(move);
    if (!result.legal) expect.fail(`step ${passed.length} is illegal: ${result.reason}`);
    passed.push(board.position);
  }
  expect(board.isSolved()).toBe(true);
  return passed;
}
