// Chooses how to give a program its size: by whether its output grows with it, and never by the verdict, since trying
// changes until one passes would pass wrong programs.

import { type Bench, type Probe, probe } from './probe.js';
import type { Program } from './program.js';
import { addedCallSetups } from './setups/added-call.js';
import { dialogueOf } from './setups/dialogue.js';
import { asArgument, onStandardInput, type Setup } from './setups/setup.js';
import { writtenSizeSetups } from './setups/written-size.js';
import { isScript, outlineOf } from './source/outline.js';

export type Choice = Pick<Probe, 'setup' | 'channel'>;

export async function chooseSetup({ language, files }: Program, bench: Bench, asIs: boolean): Promise<Choice> {
  const unchanged = onStandardInput(files);
  if (files.length === 0) return { setup: unchanged, channel: 'printed' };
  if (asIs || !language) return bestOf([unchanged, asArgument(files)], bench);

  const outline = await outlineOf(language, files);
  const { setups, input } = dialogueOf(outline, bench.pegs);
  // A program that reads a size must follow it, whatever else is written in it.
  if (setups.length > 0) return bestOf(setups, bench);

  // A program that reads none is not run as it is before this, as it may be set to 64 disks.
  const hasStart = isScript(language) || outline.definitions.some(({ name }) => name === 'main');
  const places = hasStart ? writtenSizeSetups(outline, input) : [];
  const resized = places.length > 0 ? await bestOf(places, bench) : undefined;
  if (resized && resized.mishap !== 'not-built' && (resized.movesGrow || resized.setup.isEvident)) return resized;

  const plain = await probe(unchanged, bench);
  if (plain.movesGrow) return plain;
  const calls =
    plain.hasMoves || plain.mishap === 'timed-out' || plain.mishap === 'endless'
      ? []
      : addedCallSetups(outline, bench.pegs, input);
  if (calls.length > 0) return bestOf(calls, bench);

  // Moves that are typed out are simply wrong at other sizes.
  const computes = outline.recursive.length > 0 || [...outline.reached].some(({ kind }) => kind === 'loop');
  return computes && !plain.mishap ? { ...plain, setup: { ...unchanged, doubt: 'no-size' } } : plain;
}

/** The first setup whose moves grow with the size, or else the likeliest. */
async function bestOf(setups: readonly Setup[], bench: Bench): Promise<Probe> {
  const probes: Probe[] = [];
  for (const setup of setups) {
    let tried = await probe(setup, bench);
    if (tried.mishap === 'not-built' && setup.constant) tried = await probe(setup.constant, bench);
    if (tried.movesGrow) return tried;
    probes.push(tried);
    // What cannot be built or never ends is the same with any other setup, and costly to try.
    if (setup.isEvident && setup.changes.length > 0 && ['not-built', 'timed-out'].includes(tried.mishap ?? '')) break;
  }
  const rank = ({ setup, outputGrows, mishap }: Probe): number =>
    4 * Number(setup.isEvident) + 2 * Number(outputGrows) + Number(!mishap);
  return probes.sort((a, b) => rank(b) - rank(a))[0];
}
