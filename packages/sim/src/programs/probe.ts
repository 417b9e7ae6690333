// Finds where a setup's moves are, and whether they grow with the size.

import type { Report } from '@hanoi/core';
import { verifyTogether } from '../verify/together.js';
import { type Bench, runEach } from './bench.js';
import { mishapOf } from './ending.js';
import type { Mishap } from './judgement.js';
import type { Setup } from './setups/setup.js';
import { listedMoves, movesBetweenLists, watched } from './watch.js';

/** Where a program's moves are found. */
export type Channel = 'printed' | 'watched' | 'collected';

/** What a setup does at two small sizes. It says nothing of whether the moves are right. */
export interface Probe {
  readonly setup: Setup;
  readonly channel: Channel;
  readonly mishap: Mishap | undefined;
  readonly hasMoves: boolean;
  readonly movesGrow: boolean;
  readonly outputGrows: boolean;
}

const probeSizes = [2, 3];

/** The text that holds the moves at each size. */
export async function answersOf(
  setup: Setup,
  channel: Channel,
  sizes: readonly number[],
  bench: Bench,
): Promise<string[]> {
  const runs = await runEach(setup, sizes, bench);
  if (channel === 'printed') return runs.map(({ output }) => output);

  const watch = async (disks: number): Promise<string> => {
    const request = setup.at(disks);
    const files = await watched(bench.language as 'py' | 'js', request.files);
    return (await bench.run({ ...request, files, disks })).output;
  };
  const outputs: string[] = [];
  for (const [at, disks] of sizes.entries()) outputs.push(runs[at].stopped ? '' : await watch(disks));
  if (channel === 'collected') return outputs.map(listedMoves);
  // One disk does not show which list is which.
  return movesBetweenLists([await watch(probeSizes[1]), ...outputs], bench.pegs).slice(1);
}

export async function probe(setup: Setup, bench: Bench): Promise<Probe> {
  const [first] = await runEach(setup, probeSizes.slice(0, 1), bench);
  const [, second = first] = first.stopped ? [] : await runEach(setup, probeSizes, bench);
  const mishap = mishapOf(first, bench.language) ?? mishapOf(second, bench.language);
  const outputGrows = !mishap && second.output.length > first.output.length;
  const none: Probe = { setup, channel: 'printed', mishap, hasMoves: false, movesGrow: false, outputGrows };
  if (second.stopped) return none;

  const read = async (channel: Channel): Promise<{ found: Probe; larger: Report }> => {
    const answers = await answersOf(setup, channel, probeSizes, bench);
    const sized = answers.map((answer, at) => ({ puzzle: bench.puzzleAt(probeSizes[at]), answer }));
    const [smaller, larger] = verifyTogether(sized, bench.reading).map((verifier) => verifier.end());
    const hasMoves = smaller.movesRead + larger.movesRead > 0;
    return { found: { ...none, channel, hasMoves, movesGrow: larger.movesRead > smaller.movesRead }, larger };
  };
  const printed = await read('printed');
  // Lines that multiply with the size may be moves in a wording that is not understood.
  const [fewer, more] = [first, second].map(({ output }) => output.split('\n').length);
  const { reading, problem, movesRead } = printed.larger;
  // No move is an empty list, or all three disks. Those show the pegs, and the first and last may look like moves.
  const shownPegs = second.output.match(/\[\s*(?:1, 2, 3|3, 2, 1)?\s*\]/g)?.length ?? 0;
  const showsPegs = shownPegs > 0;
  const printsMoves =
    reading.form !== 'positions' && (showsPegs ? movesRead > Math.min(shownPegs, 2) : printed.found.hasMoves);
  const mayPrintMoves =
    printsMoves || (more > fewer && problem?.kind !== 'no-moves' && !showsPegs && !printed.found.hasMoves);
  if (mayPrintMoves || !bench.mayWatch) return printed.found;

  const [collected, moved] = [await read('collected'), await read('watched')];
  const fuller = moved.larger.movesRead > collected.larger.movesRead ? moved : collected;
  return fuller.found.hasMoves ? fuller.found : printed.found;
}
