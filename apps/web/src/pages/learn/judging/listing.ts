// The function as text, with blanks for what a learner decides.

import type { Locale } from '../../../text/locale.svelte.js';
import type { GivenTrip } from './solved-tower.js';

export const roles = ['from', 'via', 'to'] as const;
type Role = (typeof roles)[number];

export interface Signature {
  readonly name: string;
  /** What the function calls each peg, in the order in which it takes them. */
  readonly parameters: Readonly<Record<Role, string>>;
}

/** The one that the Code page starts from. */
export const starterSignature: Signature = { name: 'hanoi', parameters: { from: 'from_', via: 'via', to: 'to' } };

/**
 * What is in each blank, as the index of its option. The rows are the test, the first call, the move, the second call
 * and the top call. Pegs are in the order of `roles`, whatever the signature.
 */
export type Filling = readonly (readonly number[])[];

export interface Blank {
  /** Its place in a filling is `filling[row][column]`. */
  readonly row: number;
  readonly column: number;
  /** The parameter that it gives a value to, or the keyword before it. */
  readonly name: string;
  readonly options: readonly string[];
}

/** An option's index is the n at which the test holds, and how many disks fewer a call carries. */
export const tests = ['n == 0', 'n == 1', 'n == 2', 'False'];
const sizes = ['n', 'n - 1', 'n - 2'];

export const lineOf = { heading: 0, base: 2, firstCall: 4, move: 5, secondCall: 6 };

export function rightFilling({ from, via, to }: GivenTrip): Filling {
  return [[1], [1, 0, 2, 1], [0, 2], [1, 1, 0, 2], [from, via, to]];
}

const rolesIn = ({ parameters }: Signature): Role[] => Object.keys(parameters) as Role[];

/** `hanoi(3, A, B, C)` */
export function describeCall(signature: Signature, trip: GivenTrip, locale: Locale): string {
  return `${signature.name}(${[trip.disks, ...rolesIn(signature).map((role) => locale.peg(trip[role]))].join(', ')})`;
}

/** The function in Python, and under it the call that starts it. */
export function listingOf(signature: Signature, disks: number, locale: Locale): (string | Blank)[][] {
  const { name, parameters } = signature;
  const names = roles.map((role) => parameters[role]);
  const pegs = locale.pegNames(3).map((peg) => `"${peg}"`);
  const pegArguments = (row: number, first: number, options: string[]): (string | Blank)[] =>
    rolesIn(signature).flatMap((role) => [
      ', ',
      { row, column: first + roles.indexOf(role), name: parameters[role], options },
    ]);
  const call = (row: number): (string | Blank)[] => [
    `        ${name}(`,
    { row, column: 0, name: 'n', options: sizes },
    ...pegArguments(row, 1, names),
    ')',
  ];
  const [from, to] = ['from', 'to'].map((end, column) => ({ row: 2, column, name: end, options: names }));
  return [
    [`def ${name}(n, ${Object.values(parameters).join(', ')}):`],
    ['    if ', { row: 0, column: 0, name: 'if', options: tests }, ':'],
    [`        move(1, ${parameters.from}, ${parameters.to})`],
    ['    else:'],
    call(1),
    ['        move(n, ', from, ', ', to, ')'],
    call(3),
    [`${name}(${disks}`, ...pegArguments(4, 0, pegs), ')'],
  ];
}

export function fillIn(line: readonly (string | Blank)[], filling: Filling): string {
  return line
    .map((piece) => (typeof piece === 'string' ? piece : piece.options[filling[piece.row][piece.column]]))
    .join('');
}
