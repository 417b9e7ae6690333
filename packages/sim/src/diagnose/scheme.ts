// The textbook recursion as data, so that one thing in it can be changed and the result run.

import type { AttemptedMove } from '@hanoi/core';

/** Which of a call's own pegs is meant, by its place among the parameters. */
export const [from, via, to] = [0, 1, 2];

/** The pegs that the outermost call should get. A statement that names these ignores its parameters. */
export const [start, spare, goal] = [3, 4, 5];

/** `hanoi(n - fewer, ...pegs)` */
export interface Call {
  readonly kind: 'call';
  readonly fewer: number;
  readonly pegs: readonly number[];
}

/** `move(label, ...pegs)`, once for each copy of the disk. */
export interface Print {
  readonly kind: 'print';
  readonly label: (n: number, disks: number) => number;
  readonly pegs: readonly number[];
}

export type Statement = Call | Print;

/** `function hanoi(n, from, via, to) { if (n <= baseSize) { base; return; } body }`, and the call that starts it. */
export interface Scheme {
  readonly baseSize: number;
  readonly base: readonly Statement[];
  readonly body: readonly Statement[];
  readonly topPegs: (disks: number) => readonly number[];
}

/** An array, or a view that unpacks only the few moves that most guesses look at. */
export type Moves = Pick<readonly AttemptedMove[], 'length' | 'at'>;

/** A tower to carry, and the moves that some program gave for it. */
export interface Output {
  readonly disks: number;
  readonly copies: number;
  /** From, via and to. */
  readonly pegs: readonly number[];
  readonly moves: Moves;
}

const call = (...pegs: number[]): Call => ({ kind: 'call', fewer: 1, pegs });
const print = (...pegs: number[]): Print => ({ kind: 'print', label: (n) => n, pegs });

const threeParts = [call(from, to, via), print(from, to), call(via, from, to)];
const fiveParts = [call(from, via, to), print(from, via), call(to, via, from), print(via, to), call(from, via, to)];

export const bodies = { classic: threeParts, doubled: threeParts, forbidden: fiveParts };

/** The two ways in which people write the recursion: stopping at no disks, or moving the last one. */
export function rightSchemes(body: readonly Statement[]): Scheme[] {
  const topPegs = (): number[] => [from, via, to];
  const prints = body.filter(({ kind }) => kind === 'print');
  return [
    { baseSize: 0, base: [], body, topPegs },
    { baseSize: 1, base: prints, body, topPegs },
  ];
}

/** How many moves the scheme gives for single disks. */
export function lengthOf({ baseSize, base, body }: Scheme, disks: number): number {
  const calls = (fewer: number): number => body.filter((part) => part.kind === 'call' && part.fewer === fewer).length;
  const ofOneFewer = calls(1);
  const ofTwoFewer = calls(2);
  let length = base.length;
  for (let n = baseSize + 1, before = length; n <= disks && length < Infinity; n++) {
    const next = ofOneFewer * length + ofTwoFewer * before + body.length - ofOneFewer - ofTwoFewer;
    before = length;
    length = next;
  }
  return length;
}

/**
 * Whether the scheme gives exactly this output, or its first `limit` moves.
 * It stops at the first difference, so a wrong guess costs little.
 */
export function gives(scheme: Scheme, { disks, copies, pegs, moves }: Output, limit = Infinity): boolean {
  let matched = 0;
  const isWhole = run(scheme, disks, pegs, (label, source, target) => {
    for (let copy = 0; copy < copies; copy++) {
      const move = moves.at(matched);
      if (move?.from !== source || move.to !== target || (move.disk ?? label) !== label) return false;
      if (++matched === limit) return false;
    }
    return true;
  });
  return matched === (isWhole ? moves.length : limit);
}

/** Runs a scheme on from, via and to, until `onMove` gives false. Gives whether it came to its end. */
export function run(
  { baseSize, base, body, topPegs }: Scheme,
  disks: number,
  pegs: readonly number[],
  onMove: (label: number, source: number, target: number) => boolean,
): boolean {
  const pegOf = (peg: number, a: number, b: number, c: number): number =>
    peg === from ? a : peg === via ? b : peg === to ? c : pegs[peg - start];
  function hanoi(n: number, a: number, b: number, c: number): boolean {
    const statements = n <= baseSize ? base : body;
    for (let at = 0; at < statements.length; at++) {
      const statement = statements[at];
      const first = pegOf(statement.pegs[0], a, b, c);
      const second = pegOf(statement.pegs[1], a, b, c);
      const goesOn =
        statement.kind === 'call'
          ? hanoi(n - statement.fewer, first, second, pegOf(statement.pegs[2], a, b, c))
          : onMove(statement.label(n, disks), first, second);
      if (!goesOn) return false;
    }
    return true;
  }
  const top = topPegs(disks);
  return hanoi(disks, pegs[top[0]], pegs[top[1]], pegs[top[2]]);
}
