// What each control does to a puzzle. The newest choice wins: whatever contradicts it is dropped,
// and all the rest is kept.

import {
  type PegLike,
  type Position,
  type Puzzle,
  type ResolvedPuzzle,
  resolvePuzzle,
  rulesOf,
  samePosition,
  seededPuzzles,
  towerPeg,
  type VariantName,
  variants,
} from '@hanoi/core';
import { defaultPegNames, findPeg } from '@hanoi/core/notation';
import { isSupported } from './is-supported.js';

/** The puzzle that the controls show and change. */
export interface EditedPuzzle {
  /** The puzzle as it was described, and with its defaults filled in. */
  readonly given: Puzzle<number>;
  readonly puzzle: ResolvedPuzzle;
  readonly pegNames: readonly string[];
  /** @throws HanoiError if the puzzle is bad, and then nothing changes. */
  setPuzzle(puzzle: Puzzle<number>): void;
  setPegNames(pegNames: readonly string[]): void;
}

type Dimensions = Pick<ResolvedPuzzle, 'disks' | 'pegs' | 'copies'>;

/** The two ends of a puzzle, each with the field that makes it a tower. */
export const towerFields = { start: 'from', goal: 'to' } as const;
export type End = keyof typeof towerFields;

/** The same puzzle in as few fields as will do, which keeps links short and gives a saved game one name. */
export function withoutDefaults(puzzle: Puzzle<number>): Puzzle<number> {
  const { disks, pegs, copies, keepOrder, ...resolved } = resolvePuzzle(puzzle);
  const variant = variants[puzzle.variant ?? 'classic'];
  const end = (name: End, usual: number): Puzzle<number> => {
    const peg = disks === 0 ? (puzzle[towerFields[name]] ?? usual) : towerPeg(resolved[name]);
    if (peg === undefined) return { [name]: resolved[name] };
    return peg === usual ? {} : { [towerFields[name]]: peg };
  };
  return {
    disks,
    ...(variant !== variants.classic && { variant: puzzle.variant }),
    ...(pegs !== (variant.pegs ?? 3) && { pegs }),
    ...(copies !== (variant.copies ?? 1) && { copies }),
    ...end('start', 0),
    ...end('goal', pegs - 1),
    ...(keepOrder && { keepOrder }),
    ...(puzzle.forbid?.length && { forbid: puzzle.forbid }),
    ...(resolved.costs.length > 0 && { costs: resolved.costs }),
  };
}

/** Changes the number of disks, pegs or copies. The ends and the rules are fitted to the new numbers. */
export function resized(puzzle: Puzzle<number>, change: Partial<Dimensions>): Puzzle<number> {
  const before = resolvePuzzle(puzzle);
  const size = { disks: before.disks, pegs: before.pegs, copies: before.copies, ...change };
  const { pegs, copies } = resolvePuzzle(size);
  const own = variants[puzzle.variant ?? 'classic'];
  const variant = (own.pegs ?? pegs) === pegs && (own.copies ?? copies) === copies ? puzzle.variant : undefined;

  const exists = (peg: PegLike | undefined): boolean => Number(peg) < pegs;
  const forbid = puzzle.forbid?.filter((ban) => ban.every(exists));
  const { allows } = rulesOf(resolvePuzzle({ ...size, variant, forbid }));
  const costs = before.costs.filter(([from, to]) => exists(from) && exists(to) && allows(from, to));
  const rules = { ...size, variant, forbid, costs, keepOrder: puzzle.keepOrder };

  const [from, to] = [puzzle.from, puzzle.to].map((peg) => (exists(peg) ? peg : undefined));
  const [start, goal] = [puzzle.start && fitted(before.start, size), puzzle.goal && fitted(before.goal, size)];
  const kept = keepingOrderIfPossible({ ...rules, from, to, start, goal });
  // Ends that differed only in what is gone would leave nothing to do.
  return isDone(resolvePuzzle(kept)) && size.disks > 0 && !isDone(before) ? keepingOrderIfPossible(rules) : kept;
}

export function withVariant(puzzle: Puzzle<number>, variant: VariantName): Puzzle<number> {
  const before = resolvePuzzle(puzzle);
  // Pegs and copies stay, unless they came with the old variant or the new one brings its own.
  const kept = (field: 'pegs' | 'copies'): number | undefined =>
    variants[puzzle.variant ?? 'classic'][field] || variants[variant][field] ? undefined : before[field];
  const { pegs, copies } = resolvePuzzle({ disks: before.disks, variant, pegs: kept('pegs'), copies: kept('copies') });
  return keepingOrderIfPossible({ ...resized(puzzle, { pegs, copies }), variant, forbid: undefined, costs: undefined });
}

/** Makes one end a tower. If the other end was that tower, the two change places. */
export function withTower(puzzle: Puzzle<number>, end: End, peg: number): Puzzle<number> {
  const resolved = resolvePuzzle(puzzle);
  const other = end === 'start' ? 'goal' : 'start';
  const swaps = towerPeg(resolved[other]) === peg;
  const vacated = towerPeg(resolved[end]) ?? (peg === 0 ? resolved.pegs - 1 : 0);
  return { ...puzzle, [end]: undefined, [towerFields[end]]: peg, ...(swaps && { [towerFields[other]]: vacated }) };
}

/** A position may bring other disks with it, or need more pegs. Empty pegs at its end count for nothing. */
export function withPosition(puzzle: Puzzle<number>, end: End, position: Position): Puzzle<number> {
  const { disks, copies } = resolvePuzzle({ [end]: position });
  const pegs = Math.max(resolvePuzzle(puzzle).pegs, position.findLastIndex((stack) => stack.length > 0) + 1);
  return keepingOrderIfPossible({
    ...resized(puzzle, { disks, pegs, copies }),
    [end]: Array.from({ length: pegs }, (_, peg) => position[peg] ?? []),
    [towerFields[end]]: undefined,
  });
}

/** The names that there are, and for each further peg its usual letter, or the next one that is free. */
export function namesFor(pegs: number, names: readonly string[]): readonly string[] {
  const free = defaultPegNames(pegs + names.length).filter(
    (name, peg) => peg >= names.length && findPeg(name, names) < 0,
  );
  return [...names, ...free].slice(0, pegs);
}

/** A scattered start that differs from the last one and from the goal, unless the puzzle is too small to have one. */
export function scrambled(puzzle: Puzzle<number>, seed: bigint): Puzzle<number> {
  const { disks, pegs, copies, start, goal } = resolvePuzzle(puzzle);
  const draw = seededPuzzles({ disks, pegs, copies }, seed, 'start');
  const starts = Array.from({ length: 12 }, () => resolvePuzzle(draw()).start);
  const fresh = starts.find((drawn) => !samePosition(drawn, start) && !samePosition(drawn, goal));
  return withPosition(puzzle, 'start', fresh ?? start);
}

export function withAllowed(puzzle: Puzzle<number>, from: number, to: number, allowed: boolean): Puzzle<number> {
  const { pegs, forbid, costs } = resolvePuzzle(puzzle);
  const others = forbid.filter(isNot(from, to));
  return keepingOrderIfPossible({
    ...puzzle,
    pegs,
    // A variant's own bans are spelt out, so that any of them can be lifted.
    variant: variants[puzzle.variant ?? 'classic'].allows ? undefined : puzzle.variant,
    forbid: allowed ? others : [...others, [from, to]],
    costs: costs.filter(isNot(from, to)),
  });
}

export function withCost(puzzle: Puzzle<number>, from: number, to: number, cost: number): Puzzle<number> {
  return keepingOrderIfPossible({
    ...puzzle,
    costs: [...(puzzle.costs ?? []).filter(isNot(from, to)), [from, to, cost]],
  });
}

export function canKeepOrder(puzzle: Puzzle<number>): boolean {
  return isSupported(() => resolvePuzzle({ ...puzzle, keepOrder: true }).keepOrder);
}

/** Puts every disk of one size on a peg, at the level where it belongs. */
export function placeSize(position: Position, size: number, peg: number): Position {
  const moved = position.flat().filter((disk) => disk === size);
  return position.map((stack, index) =>
    [...stack.filter((disk) => disk !== size), ...(index === peg ? moved : [])].sort((a, b) => b - a),
  );
}

/** Every disk stays on its peg, or the last that is left. A new size joins the largest, and a new copy its fellows. */
function fitted(position: Position, { disks, pegs, copies }: Dimensions): Position {
  const pegsBySize: number[][] = [];
  position.forEach((stack, peg) => stack.forEach((size) => (pegsBySize[size - 1] ??= []).push(peg)));
  const nearest = <Item>(items: Item[], index: number): Item => items[Math.min(index, items.length - 1)];
  const stacks = Array.from({ length: pegs }, (): number[] => []);
  for (let size = disks; size > 0; size--) {
    const places = nearest(pegsBySize, size - 1) ?? [0];
    for (let copy = 0; copy < copies; copy++) nearest(stacks, nearest(places, copy)).push(size);
  }
  return stacks;
}

function isDone({ start, goal }: ResolvedPuzzle): boolean {
  return samePosition(start, goal);
}

function keepingOrderIfPossible(puzzle: Puzzle<number>): Puzzle<number> {
  return { ...puzzle, keepOrder: puzzle.keepOrder && canKeepOrder(puzzle) };
}

function isNot(from: number, to: number): (entry: readonly number[]) => boolean {
  return (entry) => entry[0] !== from || entry[1] !== to;
}
