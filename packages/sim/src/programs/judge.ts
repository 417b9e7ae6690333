import { type Diagnosis, type ResolvedPuzzle, type Solver, towerPeg } from '@hanoi/core';
import { defaultPegNames } from '@hanoi/core/notation';
import { findBug } from '../diagnose/bug.js';
import { verifyTogether } from '../verify/together.js';
import { verify, type VerifyOptions } from '../verify/verifier.js';
import { chooseSetup } from './choose.js';
import { isRefused, mishapOf, overflowed, ranOutOfInput } from './ending.js';
import type { Doubt, Judgement, Mishap, Trial } from './judgement.js';
import { answersOf, type Bench, runEach } from './probe.js';
import type { Program, Run, Runner } from './program.js';
import type { Setup } from './setups/setup.js';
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

/** What one size gave, before it is read. */
interface Answered<OwnRun> {
  readonly run: OwnRun;
  readonly mishap: Mishap | undefined;
  readonly answer: string;
}

type Marked<OwnRun extends Run> = Pick<Judgement<OwnRun>, 'trials' | 'diagnosis'>;

const passes = ({ result }: Trial): boolean => result === 'optimal';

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

  const asAsked = mark(answered, puzzles, bench.reading);
  const elsewhere = pegReachedInstead(asAsked.trials);
  const toThere =
    elsewhere === undefined
      ? asAsked
      : mark(
          answered,
          puzzles.map((puzzle) => withGoal(puzzle, elsewhere)),
          bench.reading,
        );
  const otherGoal = toThere.trials.every(passes) ? (elsewhere ?? null) : null;
  const arePegsAlike = puzzles[0].forbid.length + puzzles[0].costs.length === 0;
  const mayEndThere = options.anyGoal || (setup.ordersPegs && arePegsAlike && otherGoal !== null);
  const { trials: marked, diagnosis } = mayEndThere ? toThere : asAsked;

  const doubt = diagnosis || otherGoal !== null ? undefined : doubtOf(setup, marked);
  const trials = marked.map((trial): Trial<OwnRun> =>
    doubt && !passes(trial) ? { ...trial, result: 'undecided', doubt, report: null } : trial,
  );
  const failed = trials.find((trial) => !passes(trial)) ?? null;
  const changes = channel === 'printed' ? setup.changes : [...setup.changes, { kind: channel }];
  return { passed: !failed, trials, failed, diagnosis, changes, otherGoal };
}

function benchFor<OwnRun extends Run>(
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

function mark<OwnRun extends Run>(
  answered: readonly Answered<OwnRun>[],
  puzzles: readonly ResolvedPuzzle[],
  reading: VerifyOptions,
): Marked<OwnRun> {
  const sized = answered.map(({ answer, mishap }, at) => ({ puzzle: puzzles[at], answer: mishap ? '' : answer }));
  const whole = sized.filter((_, at) => !answered[at].mishap);
  const verifiers = verifyTogether(whole, reading);
  const trials = answered.map(({ run, mishap, answer }, at): Trial<OwnRun> => {
    const trial = { puzzle: puzzles[at], run, answer };
    if (mishap) return { ...trial, result: mishap, report: null, legalMoves: [] };
    const verifier = verifiers[whole.indexOf(sized[at])];
    const read = verifier.end();
    // A judge's format asks for the count, which elsewhere is only a remark.
    const miscounts = reading.format === 'judge' && read.verdict === 'optimal' && read.notes.includes('count-mismatch');
    const report = miscounts ? verify(puzzles[at], answer, { ...reading, strict: true }) : read;
    return { ...trial, result: report.verdict, report, legalMoves: verifier.openingMoves() };
  });
  const failed = trials.find((trial) => !passes(trial));
  const endless: Diagnosis | null =
    failed && !failed.report && overflowed(failed.run) ? { bug: 'base-case', detail: 'never-reached' } : null;
  return {
    trials,
    diagnosis: failed ? (findBug(verifiers.flatMap((verifier) => verifier.written() ?? [])) ?? endless) : null,
  };
}

/** The peg other than the goal to which the smallest size carries the whole tower. */
function pegReachedInstead([{ puzzle, report }]: readonly Trial[]): number | undefined {
  const [start, goal, reached] = [puzzle.start, puzzle.goal, report?.position ?? puzzle.start].map(towerPeg);
  return typeof goal === 'number' && typeof reached === 'number' && reached !== start && reached !== goal
    ? reached
    : undefined;
}

function withGoal(puzzle: ResolvedPuzzle, peg: number): ResolvedPuzzle {
  const tower = puzzle.goal.flat();
  const goal = puzzle.goal.map((_, at) => (at === peg ? tower : []));
  return { ...puzzle, goal };
}

function doubtOf({ doubt, changes, isEvident }: Setup, trials: readonly Trial[]): Doubt | undefined {
  const failed = trials.filter((trial) => !passes(trial));
  if (failed.some(({ run, result }) => ranOutOfInput(run) && result !== 'illegal')) return 'input';
  if (doubt !== 'call' && failed.some(({ run }) => isRefused(run))) return undefined;
  // At the size that is written, nothing was changed.
  const failsAsWritten = changes.some(
    (change) => change.kind === 'size' && failed.some(({ puzzle }) => puzzle.disks === change.written),
  );
  return isEvident && failsAsWritten ? undefined : doubt;
}
