import { badValue, HanoiError, unsupported } from './errors.js';
import { checkOptions } from './options.js';
import { pegName, resolvePeg } from './pegs.js';
import { type Position, type PositionLike, readStacks, type Dimensions, tower, towerPeg } from './position.js';
import type { Puzzle, ResolvedPuzzle } from './puzzle.js';
import { resolveRules } from './resolve-rules.js';
import { positionClaim, settleDimensions, dimensionsOfPuzzle, variantOf } from './dimensions.js';

/**
 * Checks a puzzle and fills in its defaults. Pegs given by name are looked up in `pegNames`: A, B, C, … by default.
 * @throws HanoiError if it is malformed, contradicts itself or is past a limit.
 */
export function resolvePuzzle(given: Puzzle | number, pegNames?: readonly string[]): ResolvedPuzzle {
  const puzzle = typeof given === 'number' ? { disks: given } : given;
  checkFields(puzzle);
  const dimensions = dimensionsOfPuzzle(puzzle);
  const names = Array.from({ length: dimensions.pegs }, (_, peg) => pegName(peg, pegNames));
  const end = (field: 'start' | 'goal', pegField: 'from' | 'to', usualPeg: number): Position =>
    puzzle[field] === undefined
      ? tower(dimensions, resolvePeg(puzzle[pegField] ?? usualPeg, names, pegField))
      : readStacks(puzzle[field], field);
  const resolved = {
    ...dimensions,
    keepOrder: puzzle.keepOrder === true && dimensions.copies > 1,
    start: end('start', 'from', 0),
    goal: end('goal', 'to', dimensions.pegs - 1),
    ...resolveRules(puzzle, variantOf(puzzle), names),
  };
  if (puzzle.keepOrder && !(hasClassicMoves(resolved) && isTowerToTower(resolved))) {
    throw unsupported('keep-order-rules', 'keepOrder needs three pegs, classic moves, and towers for start and goal');
  }
  return resolved;
}

/**
 * Reads a position of a puzzle, given as an array or as text.
 * @throws HanoiError if it is illegal, or has other disks or pegs than the puzzle.
 */
export function resolvePosition(puzzle: Dimensions, given: PositionLike, field = 'position'): Position {
  const position = readStacks(given, field);
  settleDimensions([['puzzle', puzzle], positionClaim(field, position)]);
  return position;
}

/** Three pegs, every move allowed, and no costs. */
export function hasClassicMoves({ pegs, forbid, costs }: ResolvedPuzzle): boolean {
  return pegs === 3 && forbid.length === 0 && costs.length === 0;
}

export function isTowerToTower({ disks, start, goal }: ResolvedPuzzle): boolean {
  return disks === 0 || (towerPeg(start) !== undefined && towerPeg(goal) !== undefined);
}

function checkFields(puzzle: Puzzle): void {
  if (typeof puzzle !== 'object' || puzzle === null || Array.isArray(puzzle))
    throw badValue('puzzle', puzzle, 'puzzle');
  checkOptions('puzzle', puzzle);
  for (const [first, second] of [
    ['from', 'start'],
    ['to', 'goal'],
  ] as const) {
    if (puzzle[first] === undefined || puzzle[second] === undefined) continue;
    throw new HanoiError('both-given', { first, second }, `give ${first} or ${second}, not both`);
  }
  if (typeof (puzzle.keepOrder ?? false) !== 'boolean') throw badValue('keepOrder', puzzle.keepOrder, 'flag');
}
