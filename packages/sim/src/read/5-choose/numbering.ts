import { type Reading, thirdPeg, towerPeg } from '@hanoi/core';
import { meanings } from '../2-tokens/words.js';
import { isNumeral, type WrittenMove } from '../3-forms/forms.js';
import { rises } from '../3-forms/pattern.js';
import type { ReadingPlan } from '../options.js';

/** What the numbers and names of a list mean. It is settled by the form of the opening moves, not by playing them. */
export interface Numbering {
  readonly reading: Omit<Reading, 'form' | 'firstLine' | 'lastLine'>;
  /** Set where the form does not settle the pegs: to their names, or to nothing if they are numbers. */
  readonly openPegs?: readonly string[];
  readonly isNumbered: (peg: string) => boolean;
  /** Past the last peg, or negative, for one that does not exist. */
  readonly peg: (text: string) => number;
  readonly disk: (move: WrittenMove) => number | null;
  readonly step: (move: WrittenMove) => number | undefined;
}

/** `isWhole` says that the list has no more moves than these. */
export function numberingOf(moves: readonly WrittenMove[], isWhole: boolean, plan: ReadingPlan): Numbering {
  const labels = moves.map(({ label }) => label).filter((label) => label !== undefined);
  const numbers = labels.map(({ value }) => value);
  const { largest } = plan;
  const fitsDisks = isWhole && Math.max(...numbers) <= largest;
  const suggests = labels[0]?.suggests;
  const isBullet = suggests === 'step' && (new Set(numbers).size === 1 || Math.max(...numbers) > largest);
  const isStep =
    suggests === 'disk'
      ? rises(numbers, largest) && !fitsDisks
      : rises(numbers, largest) || isBullet || numbers.length === 1;
  const written = ({ disk, label }: WrittenMove): string => (label && !isStep ? String(label.value) : disk);

  const { reading, openPegs, isNumbered, peg } = pegsOf(moves, isWhole, plan);
  const disks = disksOf(moves.map((move) => Number(written(move) || NaN)).filter(Number.isInteger), isWhole, plan);
  const isStated = labels.length > 0 && suggests !== (isStep ? 'step' : 'disk');
  return {
    openPegs,
    isNumbered,
    peg,
    reading: Object.assign(reading, disks.reading, isStated && { bareNumber: isStep ? 'step' : 'disk' }),
    disk: (move) => disks.size(written(move)),
    step: ({ step, label }) => step ?? (isStep ? label?.value : undefined),
  };
}

function pegsOf(moves: readonly WrittenMove[], isWhole: boolean, plan: ReadingPlan): Omit<Numbering, 'disk' | 'step'> {
  const { puzzle, foldedNames } = plan;
  const { pegs, start } = puzzle;
  // Once it is said what numbers count from, they are no longer anyone's names.
  const hasNumberNames = plan.pegBase === undefined && foldedNames.some(isNumeral);
  const isNumbered = (peg: string): boolean => !hasNumberNames && isNumeral(peg);
  const names = new Set<string>();
  for (const { from, to } of moves) names.add(from).add(to);
  const all = Array.from(names).filter((peg) => peg && !peg.startsWith('disk '));
  const distinct = all.filter((peg) => isNumbered(peg) === isNumbered(all[0]));
  if (!isNumbered(all[0])) return { isNumbered, ...namedPegs(moves, distinct, isWhole, plan) };

  const shown = distinct.map(Number).find((peg) => peg === 0 || peg === pegs);
  const opening = Number(moves[0].from || NaN);
  const from0 = start[opening]?.length > 0;
  const from1 = start[opening - 1]?.length > 0;
  const pegBase =
    plan.pegBase ?? (shown !== undefined ? (shown === 0 ? 0 : 1) : from0 === from1 ? null : from0 ? 0 : 1);
  const peg = (text: string): number => (isNumeral(text) ? Number(text) - (pegBase ?? 0) : -1);
  const isForeign = distinct.length <= pegs && distinct.every((text) => Number(text) > pegs);
  const openPegs = pegBase === null ? (isForeign ? distinct : []) : undefined;
  return { reading: { pegBase }, isNumbered, peg, openPegs };
}

function namedPegs(
  moves: readonly WrittenMove[],
  distinct: readonly string[],
  isWhole: boolean,
  plan: ReadingPlan,
): Pick<Numbering, 'reading' | 'peg' | 'openPegs'> {
  const { puzzle, foldedNames } = plan;
  const { pegs, start, goal } = puzzle;
  const used = moves.flatMap(({ from, to }) => [from, to]);
  const source = towerPeg(start) ?? -1;
  const target = towerPeg(goal) ?? -1;
  const spare = pegs === 3 && source >= 0 && target >= 0 && source !== target ? thirdPeg(source, target) : -1;
  const middle = pegs % 2 ? (pegs - 1) / 2 : -1;
  const roles: Record<string, number> = { left: 0, middle, right: pegs - 1, source, spare, target };
  const ownNames =
    plan.hasOwnNames || distinct.every((name) => foldedNames.includes(name)) ? undefined : impliedNames(distinct, plan);
  const indices = new Map((ownNames ?? foldedNames).map((name, peg) => [name, peg]));
  const peg = (text: string): number => {
    const known = indices.get(text);
    if (known !== undefined) return known;
    const role = (meanings.get(text)?.kind === 'role' ? meanings.get(text)?.value : text) ?? '';
    if (role[0] === ':') return roles[role.slice(1)] ?? Number(role.slice(1)) - 1;
    return /^[a-z]$/.test(text) ? Math.max(pegs, parseInt(text, 36) - 10) : pegs;
  };
  // One strange name among the others is a slip. A few that are used throughout are the writer's own.
  const strange = distinct.filter((text) => !(peg(text) >= 0 && peg(text) < pegs));
  const isOpen =
    strange.length > 0 && distinct.length <= pegs && used.filter((text) => strange.includes(text)).length > 1;
  // An odd tower's first move is to the goal, and an even one's second.
  const last = used.at(isWhole ? -1 : puzzle.disks % 2 ? 1 : 3) ?? '';
  const inOrder = [...new Set([distinct[0], ...distinct.filter((name) => name !== last), last])];
  const reading = { pegBase: null, ...(ownNames && { pegNames: ownNames.map((name) => name.toUpperCase()) }) };
  return { reading, peg, openPegs: isOpen ? inOrder.map((name) => name.replace(/^:/, '')) : undefined };
}

/** Names whose order needs no telling: the initials of left, middle and right, or a run of letters. */
function impliedNames(names: readonly string[], { puzzle: { pegs }, foldedNames }: ReadingPlan): string[] | undefined {
  const first = Math.min(...names.map((name) => name.charCodeAt(0)));
  const run = Array.from({ length: pegs }, (_, peg) => String.fromCharCode(first + peg));
  const isRun = names.includes(run[pegs - 1]) && !run.some((name) => foldedNames.includes(name));
  const known = ['lmr', 'lcr', 'xyz', '甲乙丙', '甲乙丙丁'].flatMap((all) => (all.length === pegs ? [[...all]] : []));
  const fits = (all: string[]): number => names.filter((name) => all.includes(name)).length;
  // A single name that does not fit is left as an unknown peg.
  return [...known, ...(isRun ? [run] : [])].find(
    (all) => fits(all) === Math.min(names.length, pegs) && names.length <= pegs + 1,
  );
}

function disksOf(
  written: readonly number[],
  isWhole: boolean,
  { puzzle, numbersPerSize }: ReadingPlan,
): { reading: Partial<Reading>; size: (text: string) => number | null } {
  const { disks, copies, start } = puzzle;
  const most = Math.max(...written);
  // One number throughout is a fault, not a numbering.
  const varies = written.some((number) => number !== most);
  const isTower = towerPeg(start) !== undefined;
  // The first moves off a tower are of equal disks. From any other start they may be of any sizes.
  const isApart =
    copies > 1 &&
    new Set(written.slice(0, copies)).size === copies &&
    (most > disks || (isTower && !isWhole) || (written.includes(0) && most === disks));
  const perSize = numbersPerSize ?? (isApart ? copies : 1);
  const largest = disks * perSize;
  const shift = Number(written.includes(0) && most < largest && (varies || largest === 1));
  const uses = (size: number): number =>
    written.filter((number) => Math.ceil((number + shift) / perSize) === size).length;
  // The smallest disk moves first, and most often.
  const opensWithHighest = isTower && written[0] + shift === largest && most === written[0];
  const isReversed =
    opensWithHighest && varies && uses(disks) > uses(1) && uses(disks) >= uses(disks - 1) && (uses(1) > 0 || !isWhole);
  const sizes: Record<string, (rank: number) => number | null> = {
    smallest: (rank) => rank,
    largest: (rank) => disks + 1 - rank,
    small: () => (disks <= 3 ? 1 : null),
    medium: () => (disks === 3 ? 2 : null),
    large: () => (disks <= 3 ? disks : null),
  };
  return {
    reading: {
      ...(shift > 0 && { diskBase: 0 }),
      ...(isReversed && { diskOrder: 'largest-first' }),
      ...(perSize > 1 && numbersPerSize === undefined && { numbering: 'each' }),
    },
    size(text) {
      const size = Math.ceil((Number(text) + shift) / perSize);
      if (text && !Number.isNaN(size)) return isReversed ? disks + 1 - size : size;
      const [word, rank] = text.split(' ');
      return Object.hasOwn(sizes, word) ? sizes[word](Number(rank)) : null;
    },
  };
}
