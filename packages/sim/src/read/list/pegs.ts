// Settles which peg each name or number stands for, from the opening moves as they are written.

import { type Problem, type Reading, thirdPeg, towerPeg } from '@hanoi/core';
import { excerpt } from '@hanoi/core/notation';
import { pegsIn, type WrittenMove } from '../moves/clause.js';
import type { Settings } from '../settings.js';
import { isNumeral } from '../words/tokens.js';
import { meanings } from '../words/vocabulary.js';

export interface PegNumbering {
  readonly reading: Pick<Reading, 'pegBase' | 'pegNames'>;
  /** Past the last peg, or negative, for one that does not exist. Undefined for a number among names, or the reverse. */
  readonly pegOf: (text: string) => number | undefined;
  /** Set where the text does not settle the pegs. */
  readonly problem?: (line: number) => Problem;
}

/** Names that run from left to right, and the initials of the source, the spare peg and the target. */
const namesInOrder = ['l m r', 'l c r', 'x y z', 'i ii iii', '甲 乙 丙', '甲 乙 丙 丁'];
const initialsOfRoles = ['sad', 'shd', 'sat', 'sht', 'std', 'sid', 'smd', 'sme', 'oad'];

export function pegNumberingOf(moves: readonly WrittenMove[], isWhole: boolean, settings: Settings): PegNumbering {
  // Once it is said what numbers count from, they are no longer anyone's names.
  const hasNumberNames = settings.pegBase === undefined && settings.names.some(isNumeral);
  const isNumber = (peg: string): boolean => !hasNumberNames && isNumeral(peg);
  const written = pegsIn(moves).filter((peg) => !peg.startsWith('disk '));
  const isNumbered = isNumber(written[0] ?? '');
  const distinct = written.filter((peg) => isNumber(peg) === isNumbered);
  const { reading, pegOf, problem } = isNumbered
    ? numberedPegs(distinct, moves[0].from, settings)
    : namedPegs(distinct, moves, isWhole, settings);
  const known = new Map(distinct.map((text) => [text, pegOf(text)]));
  const anyPegOf = (text: string): number | undefined => (isNumber(text) === isNumbered ? pegOf(text) : undefined);
  return { reading, problem, pegOf: (text) => known.get(text) ?? anyPegOf(text) };
}

function numberedPegs(used: readonly string[], opening: string, settings: Settings): PegNumbering {
  const { pegs, start } = settings.puzzle;
  const shown = used.map(Number).find((peg) => peg === 0 || peg === pegs);
  const [from0, from1] = [0, 1].map((base) => start[Number(opening || NaN) - base]?.length > 0);
  const byOpening = from0 === from1 ? null : from0 ? 0 : 1;
  const pegBase = settings.pegBase ?? (shown === undefined ? byOpening : shown === 0 ? 0 : 1);
  const pegOf = (text: string): number => Number(text) - (pegBase ?? 0);
  if (pegBase !== null) return { reading: { pegBase }, pegOf };
  const areNames = used.length <= pegs && used.every((text) => Number(text) > pegs);
  return {
    reading: { pegBase },
    pegOf,
    problem: areNames ? openNames(used) : (line) => ({ kind: 'peg-base', line }),
  };
}

function namedPegs(
  distinct: readonly string[],
  moves: readonly WrittenMove[],
  isWhole: boolean,
  settings: Settings,
): PegNumbering {
  const { puzzle, names, hasOwnNames } = settings;
  const { pegs } = puzzle;
  const roles = rolesOf(settings);
  const implied =
    hasOwnNames || distinct.every((name) => names.includes(name)) ? undefined : impliedNames(distinct, roles, settings);
  const indices = new Map((implied ?? names).map((name, peg) => [name, peg]));
  const knownPeg = (text: string): number => {
    const role = text.startsWith(':') ? text : meanings.get(text)?.value;
    const byRole = role?.startsWith(':') ? (roles[role] ?? Number(role.slice(1)) - 1) : undefined;
    return indices.get(text) ?? byRole ?? (/^[a-z]$/.test(text) ? Math.max(pegs, parseInt(text, 36) - 10) : pegs);
  };
  // Beside the names of all the other pegs' roles, any word stands for the peg that is left.
  const [other, ...more] = distinct.filter((name) => !name.startsWith(':'));
  const free = names.flatMap((_, peg) => (distinct.some((name) => knownPeg(name) === peg) ? [] : peg));
  const isLeft = other?.length > 1 && more.length === 0 && free.length === 1 && distinct.length === pegs;
  const pegOf = (text: string): number => (isLeft && text === other ? free[0] : knownPeg(text));
  const reading = { pegBase: null, ...(implied && { pegNames: implied.map((name) => name.toUpperCase()) }) };
  // One strange name among the others is a slip. A few that are used throughout are the writer's own.
  const used = moves.flatMap(({ from, to }) => [from, to]).filter((peg) => distinct.includes(peg));
  const strange = used.filter((text) => !(pegOf(text) >= 0 && pegOf(text) < pegs));
  if (strange.length < 2 || distinct.length > pegs) return { reading, pegOf };
  // An odd tower's first move is to the goal, and an even one's second.
  const last = used.at(isWhole ? -1 : puzzle.disks % 2 ? 1 : 3) ?? '';
  const inOrder = new Set([distinct[0], ...distinct.filter((name) => name !== last), last]);
  return { reading, pegOf, problem: openNames([...inOrder].map((name) => name.replace(/^:/, ''))) };
}

function openNames(names: readonly string[]): (line: number) => Problem {
  return (line) => ({ kind: 'peg-names', line, text: excerpt(names.join()) });
}

/** -1 for a role that no peg has. */
function rolesOf({ puzzle: { pegs, start, goal } }: Settings): Record<string, number> {
  const [source, target] = [towerPeg(start) ?? -1, towerPeg(goal) ?? -1];
  const spare = pegs === 3 && source >= 0 && target >= 0 && source !== target ? thirdPeg(source, target) : -1;
  const middle = pegs % 2 ? (pegs - 1) / 2 : -1;
  return { ':left': 0, ':middle': middle, ':right': pegs - 1, ':source': source, ':spare': spare, ':target': target };
}

/** The names from left to right, where their order needs no telling. */
function impliedNames(
  used: readonly string[],
  roles: Record<string, number>,
  { puzzle: { pegs }, names }: Settings,
): string[] | undefined {
  const first = Math.min(...used.map((name) => name.charCodeAt(0)));
  const run = Array.from({ length: pegs }, (_, peg) => String.fromCharCode(first + peg));
  const isRun = used.includes(run[pegs - 1]) && !run.some((name) => names.includes(name));
  const places = [roles[':source'], roles[':spare'], roles[':target']];
  const byRoles = places.includes(-1)
    ? []
    : initialsOfRoles.map((initials) => [0, 1, 2].map((peg) => initials[places.indexOf(peg)]));
  const known = [...namesInOrder.map((all) => all.split(' ')), ...byRoles, ...(isRun ? [run] : [])];
  // A single name that does not fit is left as an unknown peg.
  const fits = (all: string[]): boolean =>
    used.filter((name) => all.includes(name)).length === Math.min(used.length, pegs);
  return used.length > pegs + 1 ? undefined : known.find((all) => all.length === pegs && fits(all));
}
