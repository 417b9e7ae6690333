// Chooses how to give a program its size: by whether its output grows with it, and never by the verdict, since trying
// changes until one passes would pass wrong programs.

import type { Bench } from './bench.js';
import type { Doubt } from './judgement.js';
import { type Probe, probe } from './probe.js';
import type { Program } from './program.js';
import { addedCallSetups } from './setups/added-call.js';
import { dialogueOf } from './setups/dialogue.js';
import { asArgument, onStandardInput, type Setup } from './setups/setup.js';
import { showsExample, writtenSizeSetups } from './setups/written-size.js';
import { edited, replace } from './source/edit.js';
import { isMain, type Outline, outlineOf } from './source/outline.js';
import type { Syntax } from './source/syntax.js';

type Choice = Pick<Probe, 'setup' | 'channel'>;

/** A longer program is run as it is. Looking into one takes time that grows faster than its length. */
const mostCharacters = 100_000;

export async function chooseSetup({ language, files }: Program, bench: Bench, asIs: boolean): Promise<Choice> {
  const unchanged = onStandardInput(files);
  if (files.length === 0) return { setup: unchanged, channel: 'printed' };
  const length = files.reduce((sum, { text }) => sum + text.length, 0);
  if (asIs || !language || length > mostCharacters) return bestOf([unchanged, asArgument(files)], bench);

  const written = await outlineOf(language, files);
  const waits = written.calls.filter(
    ({ name, callee, args }) => /^u?sleep$/i.test(name) && !callee && args.length === 1,
  );
  if (waits.length === 0) return chooseFor(written, bench);

  // A second after each move would use up the time limit.
  const quick = edited(
    files,
    waits.map(({ args }) => replace(args[0].value, '0')),
  );
  const { setup, channel } = await chooseFor(await outlineOf(language, quick), bench);
  return { setup: { ...setup, changes: [...setup.changes, { kind: 'no-sleep' }] }, channel };
}

async function chooseFor(outline: Outline, bench: Bench): Promise<Choice> {
  const { setups, input, isPlain } = dialogueOf(outline, bench.pegs);
  if (setups.length > 0) {
    // A program that reads a size must follow it, whatever else is written in it.
    const best = await bestOf(setups, bench);
    if (showsExample(outline)) return doubting(best, 'size');
    return best.movesGrow || isPlain ? best : doubting(best, 'input');
  }

  // One that reads none is not run as it is before this, as it may be set to 64 disks.
  const places = outline.hasStart ? writtenSizeSetups(outline, input) : [];
  const resized = places.length > 0 ? await bestOf(places, bench) : undefined;
  if (resized && resized.mishap !== 'not-built' && (resized.movesGrow || resized.setup.isEvident)) return resized;

  const plain = await probe(onStandardInput(outline.files), bench);
  if (plain.movesGrow || plain.mishap === 'timed-out' || plain.mishap === 'endless') return plain;
  // If it prints moves of its own, the function is one that it does not use.
  const calls = plain.hasMoves && plain.channel === 'printed' ? [] : addedCallSetups(outline, bench.pegs, input);
  if (calls.length > 0) return bestOf(calls, bench);

  // Moves that are typed out are simply wrong at other sizes.
  return mayCompute(outline) && !plain.mishap ? doubting(plain, 'no-size') : plain;
}

/** A program that runs without a start has not been understood. */
function mayCompute({ hasStart, recursive, reached, definitions }: Outline): boolean {
  const mains = definitions.filter(isMain).map(({ node }) => node);
  const repeats = (node: Syntax): boolean =>
    node.kind === 'loop' || (node.kind === 'function' && !mains.includes(node));
  return !hasStart || recursive.length > 0 || [...reached].some(repeats);
}

const doubting = ({ setup, channel }: Choice, doubt: Doubt): Choice => ({ setup: { ...setup, doubt }, channel });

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
