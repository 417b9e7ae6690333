import { type ResolvedPuzzle, towerPeg } from '@hanoi/core';
import { type Bench, benchFor, type JudgeOptions, runEach } from './bench.js';
import { chooseSetup } from './choose.js';
import { isRefused, mishapOf, ranOutOfInput } from './ending.js';
import type { Doubt, Judgement, Trial } from './judgement.js';
import { mark, passes } from './mark.js';
import { answersOf } from './probe.js';
import type { Program, Run } from './program.js';
import type { Setup } from './setups/setup.js';

/** Runs a program at each size, changing only the size, and says what is wrong with it. */
export async function judgeProgram<OwnRun extends Run>(
  program: Program,
  options: JudgeOptions<OwnRun>,
): Promise<Judgement<OwnRun>> {
  const bench = benchFor(program, options);
  const { setup, channel } = await chooseSetup(program, bench, options.asIs ?? false);
  const puzzles = options.solvers.map(({ puzzle }) => puzzle);
  const sizes = puzzles.map(({ disks }) => disks);
  const runs = await runEach(setup, sizes, bench);
  const answers = await answersOf(setup, channel, sizes, bench);
  const answered = runs.map((run, at) => ({ run, mishap: mishapOf(run, program.language), answer: answers[at] }));

  const asAsked = mark(answered, puzzles, bench.reading, options.solvers);
  const elsewhere = pegReachedInstead(asAsked.trials);
  const toThere = elsewhere === undefined ? asAsked : mark(answered, withGoal(puzzles, elsewhere), bench.reading);
  const otherGoal = toThere.trials.every(passes) ? (elsewhere ?? null) : null;
  const arePegsAlike = puzzles[0].forbid.length + puzzles[0].costs.length === 0;
  const mayEndThere = options.anyGoal || (setup.ordersPegs && arePegsAlike && otherGoal !== null);
  const { trials: marked, diagnosis } = mayEndThere ? toThere : asAsked;

  const doubt = diagnosis || otherGoal !== null ? undefined : doubtOf(setup, marked);
  const trials = marked.map((trial): Trial<OwnRun> =>
    doubt && !passes(trial) ? { ...trial, result: 'undecided', doubt, report: null } : trial,
  );
  const crash = trials.every(passes) && (await crashOfWhole(setup, sizes[0], bench));
  if (crash) trials[0] = { ...trials[0], run: crash, result: 'undecided', doubt: 'rest', report: null };
  const failed = trials.find((trial) => !passes(trial)) ?? null;
  const changes = channel === 'printed' ? setup.changes : [...setup.changes, { kind: channel }];
  return { passed: !failed, trials, failed, diagnosis, changes, otherGoal };
}

/** To stop a program early must not hide a crash in the rest of it. */
async function crashOfWhole<OwnRun extends Run>(
  { whole }: Setup,
  disks: number,
  bench: Bench<OwnRun>,
): Promise<OwnRun | undefined> {
  const run = whole && (await bench.run({ ...whole, disks }));
  return run && mishapOf(run, bench.language) === 'crashed' ? run : undefined;
}

/** The peg other than the goal to which the smallest size carries the whole tower. */
function pegReachedInstead([{ puzzle, report }]: readonly Trial[]): number | undefined {
  const [start, goal, reached] = [puzzle.start, puzzle.goal, report?.position ?? puzzle.start].map(towerPeg);
  return typeof goal === 'number' && typeof reached === 'number' && reached !== start && reached !== goal
    ? reached
    : undefined;
}

function withGoal(puzzles: readonly ResolvedPuzzle[], peg: number): ResolvedPuzzle[] {
  return puzzles.map((puzzle) => ({
    ...puzzle,
    goal: puzzle.goal.map((_, at) => (at === peg ? puzzle.goal.flat() : [])),
  }));
}

function doubtOf({ doubt, changes, isEvident }: Setup, trials: readonly Trial[]): Doubt | undefined {
  const failed = trials.filter((trial) => !passes(trial));
  if (failed.some(({ run, result }) => ranOutOfInput(run) && result !== 'illegal')) return 'input';
  // At one disk, a second solution looks like a move too many.
  if (trials.at(-1)?.report?.problem?.kind === 'restart') return 'several';
  if (doubt !== 'call' && failed.some(({ run }) => isRefused(run))) return undefined;
  // At the size that is written, nothing was changed.
  const failsAsWritten = changes.some(
    (change) => change.kind === 'size' && failed.some(({ puzzle }) => puzzle.disks === change.written),
  );
  return isEvident && failsAsWritten ? undefined : doubt;
}
