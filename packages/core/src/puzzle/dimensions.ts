import { checkLimit, HanoiError } from './errors.js';
import { type Position, readStacks, type Dimensions, dimensionsOf } from './position.js';
import type { Puzzle } from './puzzle.js';
import { checkName, wholeNumber } from './values.js';
import { type Variant, variants } from './variants.js';

/** What one field says about the puzzle's dimensions. */
type Claim = readonly [field: string, dimensions: Partial<Dimensions>];

/** The numbers of disks, pegs and copies, on which every field that speaks of them must agree. */
export function dimensionsOfPuzzle(puzzle: Puzzle, ...otherClaims: Claim[]): Dimensions {
  const endClaim = (field: 'start' | 'goal'): Claim =>
    positionClaim(field, puzzle[field] === undefined ? undefined : readStacks(puzzle[field], field));
  return settleDimensions([
    numberClaim(puzzle, 'disks', 0),
    numberClaim(puzzle, 'pegs', 3),
    numberClaim(puzzle, 'copies', 1),
    ['variant', variantOf(puzzle)],
    endClaim('start'),
    endClaim('goal'),
    ...otherClaims,
  ]);
}

export function variantOf(puzzle: Puzzle): Variant {
  return variants[checkName(variants, 'variant', puzzle.variant ?? 'classic')];
}

function numberClaim(puzzle: Puzzle, field: keyof Dimensions, least: number): Claim {
  return [field, puzzle[field] === undefined ? {} : { [field]: wholeNumber(field, puzzle[field], least) }];
}

export function positionClaim(field: string, position: Position | undefined): Claim {
  if (!position) return [field, {}];
  const dimensions = dimensionsOf(position, field);
  // Empty pegs say nothing about copies.
  return [field, dimensions.disks > 0 ? dimensions : { ...dimensions, copies: undefined }];
}

export function settleDimensions(claims: readonly Claim[]): Dimensions {
  const disks = agreed('disks', claims);
  if (disks === undefined) throw new HanoiError('no-disks', {}, 'a puzzle needs disks, a start or a goal');
  const pegs = agreed('pegs', claims) ?? 3;
  const copies = agreed('copies', claims) ?? 1;
  checkLimit('disks', Math.max(disks, 1) * copies);
  checkLimit('pegs', pegs);
  return { disks, pegs, copies };
}

function agreed(about: keyof Dimensions, claims: readonly Claim[]): number | undefined {
  let first: { field: string; value: number } | undefined;
  for (const [field, { [about]: value }] of claims) {
    if (value === undefined) continue;
    first ??= { field, value };
    if (first.value === value) continue;
    const facts = { about, first: first.field, firstValue: first.value, second: field, secondValue: value };
    throw new HanoiError(
      'conflict',
      facts,
      `${first.field} gives ${first.value} ${about}, but ${field} gives ${value}`,
    );
  }
  return first?.value;
}
