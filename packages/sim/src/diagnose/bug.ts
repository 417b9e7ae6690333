// Names a program's bug from its moves alone: some one mistake in the textbook recursion must give exactly those moves.

import { type Diagnosis, type ResolvedPuzzle, thirdPeg, towerPeg } from '@hanoi/core';
import { textbookOf } from '@hanoi/core/internal';
import { type Mistake, mistakes } from './mistakes.js';
import {
  bodies,
  from,
  gives,
  lengthOf,
  type Moves,
  type Output,
  rightSchemes,
  run,
  type Scheme,
  to,
  via,
} from './scheme.js';

/** All the moves of one answer as they were written, legal or not. */
export interface WrittenAnswer {
  readonly puzzle: ResolvedPuzzle;
  readonly moves: Moves;
}

/** With fewer disks, too many mistakes look alike. */
const leastDisks = 3;

/** A mistake is made in every call, so one that leaves the number of moves right shows within this many. */
export const movesToShow = 27;

/** So many first moves rule out most guesses, which then need not be run again. */
const openingMoves = 4;

interface Guess {
  readonly mistake: Mistake;
  readonly scheme: Scheme;
}

/** A guess at one size. Its opening is found when it is first asked for. */
interface SizedGuess extends Guess {
  opening: string | undefined;
}

const allGuesses: Partial<Record<keyof typeof bodies, Guess[]>> = {};

/** By textbook and disks, and then by how many moves they give. Grading asks for the same few thousands of times. */
const guesses = new Map<string, Map<number, SizedGuess[]>>();

/** The one bug that explains every answer with the fewest edits. Null if they are right, or there is none, or a tie. */
export function findBug(answers: readonly WrittenAnswer[]): Diagnosis | null {
  const largest = answers.toSorted((a, b) => a.puzzle.disks - b.puzzle.disks).at(-1);
  const textbook = largest && largest.puzzle.disks >= leastDisks && textbookOf(largest.puzzle);
  if (!textbook) return null;

  const { disks, copies } = largest.puzzle;
  const outputs = answers.map(outputOf);
  const [right] = rightSchemes(bodies[textbook]);
  const opensRightly = (output: Output): boolean =>
    output.moves.length === lengthOf(right, output.disks) * copies && gives(right, output, movesToShow * copies);
  if (outputs.every(opensRightly)) return null;

  const opening = writtenOpening(outputOf(largest));
  const fitting = guessesOf(textbook, disks, largest.moves.length / copies)
    .filter((guess) => (guess.opening ??= openingOf(guess.scheme, disks)) === opening)
    .filter(({ scheme }) => outputs.every((output) => gives(scheme, output)))
    .map(({ mistake }) => mistake);
  const fewest = Math.min(...fitting.map(({ edits = 1 }) => edits));
  const [first, ...others] = fitting.filter(({ edits = 1 }) => edits === fewest);
  return first && others.every(({ bug }) => bug === first.bug)
    ? { bug: first.bug, detail: first.detail ?? null }
    : null;
}

/** The faulty schemes that give `length` moves, in the order of their mistakes. */
export function guessesOf(textbook: keyof typeof bodies, disks: number, length: number): readonly SizedGuess[] {
  const key = `${textbook} ${disks}`;
  let byLength = guesses.get(key);
  if (!byLength) {
    if (guesses.size === 64) guesses.clear();
    guesses.set(key, (byLength = new Map()));
    for (const { mistake, scheme } of everyGuess(textbook)) {
      const guess = { mistake, scheme, opening: undefined };
      const own = lengthOf(scheme, disks);
      if (!byLength.get(own)?.push(guess)) byLength.set(own, [guess]);
    }
  }
  return byLength.get(length) ?? [];
}

function everyGuess(textbook: keyof typeof bodies): Guess[] {
  return (allGuesses[textbook] ??= mistakes.flatMap((mistake) =>
    rightSchemes(bodies[textbook])
      .flatMap(mistake.schemes)
      .map((scheme) => ({ mistake, scheme })),
  ));
}

/** The pegs of the first moves, by their roles. */
function openingOf(scheme: Scheme, disks: number): string {
  const roles: number[] = [];
  run(scheme, disks, [from, via, to], (_, source, target) => roles.push(source, target) < 2 * openingMoves);
  return roles.join();
}

function writtenOpening({ copies, pegs, moves }: Output): string {
  const opening = Array.from({ length: openingMoves }, (_, at) => moves.at(at * copies));
  return opening.flatMap((move) => (move ? [pegs.indexOf(move.from), pegs.indexOf(move.to)] : [])).join();
}

function outputOf({ puzzle: { disks, copies, start, goal }, moves }: WrittenAnswer): Output {
  const [source, target] = [towerPeg(start) ?? 0, towerPeg(goal) ?? 2];
  return { disks, copies, pegs: [source, thirdPeg(source, target), target], moves };
}
