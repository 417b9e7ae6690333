import { createSolver, type Solver } from '@hanoi/core';
import { roughly } from '@hanoi/core/notation';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isatty } from 'node:tty';
import { summaryLines } from '../grade/summary-table.js';
import { Summary } from '../grade/summary.js';
import { textEncoding } from '../io/encodings.js';
import { keepHeapSmall } from '../io/engine.js';
import { UsageError } from '../io/errors.js';
import { compareNames, namedFile } from '../io/folders.js';
import { withTimeToSave } from '../io/interrupt.js';
import { statOutput } from '../io/output-file.js';
import { tell } from '../io/output.js';
import { type Submission, withSubmissions } from '../io/submissions.js';
import { defineCommand, type Invocation, type Values } from '../command-line/command.js';
import {
  flag,
  list,
  oneOf,
  positiveNumber,
  puzzleOptions,
  readPuzzle,
  readSearchBudget,
  refuseTogether,
  value,
} from '../command-line/options.js';
import {
  readAnswerOptions,
  readReportFormat,
  reportOptions,
  withoutOutputs,
  writeReports,
} from '../command-line/reports.js';
import { sizesIn } from '../command-line/sizes.js';
import { askToRunUncontained } from '../run/consent.js';
import { openFeedback } from '../run/feedback.js';
import { testedLayout, testFormats } from '../run/formats.js';
import { sideBySide } from '../run/side-by-side.js';
import { type Tested, type TestOptions, testWork } from '../run/tester.js';
import { languages } from '../run/toolchains.js';
import { type Work, worksIn, worksRunBy } from '../run/works.js';
import { openWorkshop } from '../run/workshop.js';
import { withProgress } from '../terminal/progress.js';
import { local } from '../text/catalogues.js';

const options = {
  sizes: list,
  timeout: value,
  'as-is': flag,
  feedback: value,
  trust: flag,
  run: value,
  ...reportOptions,
  format: oneOf(testFormats()),
  ...puzzleOptions,
};

type TestValues = Values<typeof options>;

/** A program's output is held in memory, for the diagnosis across sizes. */
const mostMoves = 2n ** 20n;

export const test = defineCommand({
  name: 'test',
  operands: { usage: '[FILE | FOLDER | ZIP]... [options] [-- COMMAND...]', most: Infinity },
  options,
  async run(invocation) {
    const { values, operands, trailing } = invocation;
    const seconds = positiveNumber(values.timeout ?? '10', (say, given) => say.test.badTimeout(given));
    const anyGoal = values.to?.toLowerCase() === 'any';
    const { solvers, pegNames } = readSolvers(anyGoal ? { ...values, to: undefined } : values);
    const reading = { ...readAnswerOptions(invocation), pegNames };
    const isOneStudent = readFormat(values) === 'gradescope';
    const except = values.feedback && existsSync(values.feedback) ? namedFile(values.feedback).stats : undefined;
    const listing = { encoding: values.encoding, distrustLinks: true, isOneStudent, except };

    await keepHeapSmall();
    return withSubmissions(operands.slice(0, operands.length - trailing.length), listing, async (submissions) => {
      const works = await readWorks(submissions, invocation);
      if (isOneStudent && works.length > 1)
        throw new UsageError((say) => say.test.oneSubmission([works[0].id, works[1].id]));
      const programs = works.flatMap((work) => (work.kind === 'program' ? work.sources : []));
      const workshop = await openWorkshop(programs.map(({ language }) => language));
      const areOthers = programs.some(({ files }) => files[0].isFound);
      if (areOthers && !workshop.sandbox && !values.trust) await askToRunUncontained(workshop);
      return testAll(works, { solvers, reading, seconds, asIs: values['as-is'] ?? false, anyGoal, workshop }, values);
    });
  },
});

async function testAll(works: Work[], settings: Omit<TestOptions, 'signal'>, values: TestValues): Promise<0 | 1> {
  const { lang, pegNames } = settings.reading;
  const formatName = readFormat(values);
  const format = testFormats({ lang, pegNames })[formatName];
  const students = works.map(({ student }) => student);
  const handBack =
    values.feedback && (await openFeedback(values.feedback, students, { lang, pegNames, force: values.force }));
  const summary = new Summary();
  const tally = { tested: 0, passed: 0 };

  async function* results(interrupted: AbortSignal, report: (fraction: number) => void): AsyncGenerator<Tested> {
    const testOne = (work: Work, signal: AbortSignal): Promise<Tested> => testWork(work, { ...settings, signal });
    for await (const tested of sideBySide(works, testOne, interrupted)) {
      for (const counted of tested.counted) summary.add(counted);
      if (handBack) handBack(tested);
      if (tested.row.passed) tally.passed++;
      report(++tally.tested / works.length);
      yield tested;
    }
  }

  return withTimeToSave(async (interrupted) => {
    const written = await writeReports(
      values,
      { command: 'test', format, layout: testedLayout },
      async (write, output) => {
        // On a terminal the rows wait until the progress bar has gone.
        const held: Tested[] = [];
        await withProgress('testing', async (report) => {
          if (output.kind !== 'terminal') return write(results(interrupted, report));
          for await (const tested of results(interrupted, report)) held.push(tested);
        });
        if (output.kind === 'terminal') await write(held);
        return { summary: { ...summary.toJSON(), programs: tally }, isPartial: tally.tested < works.length };
      },
    );
    if (formatName !== 'text') summaryLines(summary).forEach(tell);
    if (formatName !== 'text' || works.length > 1) tell(local.test.tally(tally.passed, tally.tested));
    if (tally.tested < works.length) tell(local.test.interrupted(works.length - tally.tested, works.length, written));
    return tally.passed === works.length ? 0 : 1;
  });
}

function readFormat(values: TestValues): string {
  const usual = values.output === undefined && isatty(1) ? 'text' : 'jsonl';
  return readReportFormat(values, testFormats(), { txt: 'text', json: 'gradescope' }) ?? usual;
}

function readSolvers(values: TestValues): { solvers: Solver[]; pegNames?: readonly string[] } {
  refuseTogether(values, 'sizes', 'disks');
  const typed = values.sizes ?? values.disks ?? ((values.start ?? values.goal) ? undefined : '1..6');
  const sizes =
    typed === undefined ? [undefined] : new Set(typed.split(/[,，、]/).flatMap((part) => sizesIn(part, 'sizes')));
  const puzzles = [...sizes].map((disks) => readPuzzle({ ...values, disks }));
  const solvers = puzzles.map(({ puzzle }) => {
    const solver = createSolver(puzzle, readSearchBudget(values));
    if (solver.solve().moveCount > mostMoves)
      throw new UsageError((say) => say.test.manyMoves(solver.puzzle.disks, roughly(mostMoves)));
    return solver;
  });
  return { solvers: solvers.sort((a, b) => a.puzzle.disks - b.puzzle.disks), pegNames: puzzles[0].pegNames };
}

async function readWorks(listed: Submission[], { values, trailing }: Invocation<typeof options>): Promise<Work[]> {
  if (values.run !== undefined && trailing.length > 0) throw new UsageError((say) => say.test.runAndCommand);
  // The command's words may name the program's source, which the reports must not replace either.
  const words = trailing.map((id) => ({ id, path: id, isFound: false, stats: statOutput(resolve(id)) }));
  const submissions = await withoutOutputs(listed, values, words);

  const works =
    values.run === undefined
      ? await worksIn(submissions, textEncoding(values.encoding))
      : worksRunBy(wordsOf(values.run), submissions);
  const id = trailing.join(' ');
  if (trailing.length > 0) works.push({ kind: 'command', id, student: id, command: trailing });
  if (works.length === 0) throw new UsageError((say) => say.test.noPrograms(Object.keys(languages)));
  return works.sort((a, b) => compareNames(a.id, b.id));
}

/** Reads `--run`. Its words are split before `{file}` is filled in, so a path is always part of one word. */
function wordsOf(line: string): string[] {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g)?.map((word) => word.replace(quoted, '$1$2'));
  if (!words?.some((word) => word.includes('{file}'))) throw new UsageError((say) => say.test.noFileMark);
  // It runs in another folder than the one where its path was typed.
  if (/^[^{]*[\\/]/.test(words[0])) words[0] = resolve(words[0]);
  return words;
}
