import { createSolver } from '@hanoi/core';
import { roughly } from '@hanoi/core/notation';
import { verifyBudget } from '@hanoi/sim';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { summaryLines } from '../grade/summary-table.js';
import { Summary } from '../grade/summary.js';
import { UsageError } from '../io/errors.js';
import { compareNames, listFiles } from '../io/folders.js';
import { statOutput } from '../io/output-file.js';
import { tell } from '../io/output.js';
import { defineCommand, type Invocation, type Values } from '../command-line/command.js';
import {
  list,
  positiveNumber,
  puzzleOptions,
  readBudget,
  readPuzzle,
  refuseTogether,
  value,
} from '../command-line/options.js';
import { readAnswerOptions, reportOptions, withoutOutputs, writeReports } from '../command-line/reports.js';
import { sizesIn } from '../command-line/sizes.js';
import { extensionOf, type StudentProgram } from '../run/programs.js';
import { type Exercise, type Tested, testedLayout, testProgram } from '../run/tester.js';
import { type Toolchain, toolchains } from '../run/toolchains.js';
import { withProgress } from '../terminal/progress.js';
import { local } from '../text/catalogues.js';

const options = { sizes: list, timeout: value, run: value, ...reportOptions, ...puzzleOptions };

/** A program's output is held in memory, for the diagnosis across sizes. */
const mostMoves = 2n ** 20n;

export const test = defineCommand({
  name: 'test',
  operands: { usage: '[FILE | FOLDER]... [options] [-- COMMAND...]', most: Infinity },
  options,
  async run(invocation) {
    const { values } = invocation;
    const seconds = positiveNumber(values.timeout ?? '10', (say, given) => say.test.badTimeout(given));
    const reading = readAnswerOptions(invocation);
    const { exercises, pegNames } = readExercises(values);
    const settings = { reading: { ...reading, pegNames }, exercises, seconds };
    const programs = await readPrograms(invocation);
    const tested: Tested[] = [];
    const summary = new Summary();
    const tally = { tested: programs.length, passed: 0 };

    await writeReports(values, testedLayout, async (write) => {
      await withProgress('testing', (report) => {
        let done = 0;
        return sideBySide(programs, async (program, index) => {
          tested[index] = await testProgram(program, settings);
          report(++done / programs.length);
        });
      });
      await write(tested);
      for (const counted of tested.flatMap((each) => each.counted)) summary.add(counted);
      tally.passed = tested.filter(({ row }) => row.passed).length;
      return { summary: { ...summary.toJSON(), programs: tally } };
    });
    [...summaryLines(summary), local.test.tally(tally.passed, tally.tested)].forEach(tell);
    return tally.passed === tally.tested ? 0 : 1;
  },
});

function readExercises(values: Values<typeof options>): { exercises: Exercise[]; pegNames?: readonly string[] } {
  refuseTogether(values, 'sizes', 'disks');
  const typed = values.sizes ?? values.disks ?? ((values.start ?? values.goal) ? undefined : '1..6');
  const sizes =
    typed === undefined ? [undefined] : new Set(typed.split(/[,，、]/).flatMap((part) => sizesIn(part, 'sizes')));
  const puzzles = [...sizes].map((disks) => readPuzzle({ ...values, disks }));
  const exercises = puzzles.map(({ puzzle }) => {
    const solver = createSolver(puzzle, { maxPositions: readBudget(values) ?? verifyBudget });
    const best = solver.solve();
    if (best.moveCount > mostMoves)
      throw new UsageError((say) => say.test.manyMoves(solver.puzzle.disks, roughly(mostMoves)));
    return { solver, best };
  });
  return {
    exercises: exercises.sort((a, b) => a.solver.puzzle.disks - b.solver.puzzle.disks),
    pegNames: puzzles[0].pegNames,
  };
}

async function readPrograms({ values, operands, trailing }: Invocation<typeof options>): Promise<StudentProgram[]> {
  const extensions = Object.keys(toolchains);
  const own = values.run === undefined ? undefined : toolchainFrom(values.run);
  const files = await withoutOutputs(listFiles(operands.slice(0, operands.length - trailing.length)), values);
  const programs = files.flatMap((file): StudentProgram | StudentProgram[] => {
    // What could not be opened gets its row too, whatever it is.
    const toolchain = own ?? toolchains[extensionOf(file)] ?? (file.error ? { run: () => [] } : undefined);
    if (toolchain) return { id: file.id, file, toolchain };
    if (!file.isFound) throw new UsageError((say) => say.test.unknownLanguage(file.id, extensions));
    tell(local.test.leftOut(file.id));
    return [];
  });
  if (trailing.length > 0) {
    if (own) throw new UsageError((say) => say.test.runAndCommand);
    // The command's words may name the program's source, which the reports must not replace either.
    await withoutOutputs(
      trailing.map((id) => ({ id, path: id, isFound: false, stats: statOutput(resolve(id)) })),
      values,
    );
    programs.push({ id: trailing.join(' '), command: trailing });
  }
  if (programs.length === 0) throw new UsageError((say) => say.test.noPrograms(extensions));
  return programs.sort((a, b) => compareNames(a.id, b.id));
}

/** Reads `--run`. Its words are split before `{file}` is filled in, so a path is always part of one word. */
function toolchainFrom(line: string): Toolchain {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g)?.map((word) => word.replace(quoted, '$1$2'));
  if (!words?.some((word) => word.includes('{file}'))) throw new UsageError((say) => say.test.noFileMark);
  // It runs in another folder than the one where its path was typed.
  if (/^[^{]*[\\/]/.test(words[0])) words[0] = resolve(words[0]);
  return { run: (file, folder) => words.map((word) => word.replaceAll('{file}', () => join(folder, file))) };
}

/** Works on as many items at once as there are processors. After a failure, no more are begun. */
async function sideBySide<Item>(
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<void>,
): Promise<void> {
  // A loop that throws closes the generator for all the others.
  const queue = (function* () {
    yield* items.entries();
  })();
  const workers = Array.from({ length: availableParallelism() }, async () => {
    for (const [index, item] of queue) await work(item, index);
  });
  await Promise.all(workers);
}
