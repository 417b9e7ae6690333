// What all runs of one program share.

import { type Puzzle, type Solver, towerPeg } from '@hanoi/core';
import { defaultPegNames } from '@hanoi/core/notation';
import type { VerifyOptions } from '../verify/verifier.js';
import type { Program, ProgramLanguage, Run, Runner, RunRequest } from './program.js';
import type { Pegs, Setup } from './setups/setup.js';
import { isScript } from './source/outline.js';

/** How a program is run and judged. */
export interface JudgeOptions<OwnRun extends Run = Run> {
  /** One for the puzzle at each size, smallest first. */
  readonly solvers: readonly Solver[];
  readonly run: Runner<OwnRun>;
  readonly reading?: VerifyOptions;
  /** The program is never changed, and must read the size and print its moves. */
  readonly asIs?: boolean;
  /** The tower may end on any other peg, if it is the same at every size. */
  readonly anyGoal?: boolean;
}

export interface Bench<OwnRun extends Run = Run> {
  readonly language: ProgramLanguage | null;
  /** Makes no run twice. */
  readonly run: (request: Omit<RunRequest, 'mostBytes'>) => Promise<OwnRun>;
  readonly pegs: Pegs;
  readonly puzzleAt: (disks: number) => Puzzle;
  readonly reading: VerifyOptions;
  /** Whether moves that are not printed may count. */
  readonly mayWatch: boolean;
}

export function benchFor<OwnRun extends Run>(
  { language }: Program,
  { solvers, run, reading = {}, asIs }: JudgeOptions<OwnRun>,
): Bench<OwnRun> {
  const { pegs, copies, start, goal } = solvers[solvers.length - 1].puzzle;
  const [from, to] = [towerPeg(start) ?? 0, towerPeg(goal) ?? pegs - 1];
  const spares = [...start.keys()].filter((peg) => peg !== from && peg !== to);
  const runs = new Map<string, Promise<OwnRun>>();
  return {
    language,
    reading,
    pegs: { names: reading.pegNames ?? defaultPegNames(pegs), order: [from, ...spares, to] },
    puzzleAt: (disks) => ({ disks, pegs, copies }),
    // Where the form of the output is prescribed, printing is part of the task.
    mayWatch: isScript(language) && !asIs && !reading.format && !reading.template,
    run(request) {
      const key = JSON.stringify([request.disks, request.input, request.args, request.files]);
      const moves = solvers.find(({ puzzle }) => puzzle.disks === request.disks)?.solve().moveCount ?? 0;
      // There is room for a picture of the board after every move.
      const made =
        runs.get(key) ?? run({ ...request, mostBytes: Math.min(2 ** 20 + 2 ** 10 * Number(moves), 2 ** 28) });
      runs.set(key, made);
      return made;
    },
  };
}

export async function runEach<OwnRun extends Run>(
  setup: Setup,
  sizes: readonly number[],
  bench: Bench<OwnRun>,
): Promise<OwnRun[]> {
  const runs: OwnRun[] = [];
  for (const disks of sizes) {
    // After two time-outs in a row, larger sizes are not waited for.
    const isHopeless = runs.length >= 2 && runs.slice(-2).every(({ stopped }) => stopped === 'timed-out');
    runs.push(isHopeless ? runs[runs.length - 1] : await bench.run({ ...setup.at(disks), disks }));
  }
  return runs;
}
