import { excerpt, puzzleOptionNames } from '@hanoi/core/notation';
import { isOutputOf } from '../grade/earlier-output.js';
import { type Graded, Grader } from '../grade/grader.js';
import { gradeFile } from '../grade/grade-file.js';
import { type RecordFormat, recordFormats } from '../grade/record-formats.js';
import { gradedLayout, reservedFields } from '../grade/records.js';
import { summaryLines } from '../grade/summary-table.js';
import { Summary } from '../grade/summary.js';
import { favourShortWork } from '../io/engine.js';
import { UsageError } from '../io/errors.js';
import { refuseToReplace, withOutput } from '../io/output-file.js';
import { outputFormat } from '../io/output-format.js';
import { tell } from '../io/output.js';
import { type Submission, withSubmissions } from '../io/submissions.js';
import { defineCommand, type Invocation } from '../command-line/command.js';
import { list, puzzleOptions, value } from '../command-line/options.js';
import {
  readAnswerOptions,
  readReportFormat,
  reportOptions,
  withoutOutputs,
  writeReports,
} from '../command-line/reports.js';
import { withProgress } from '../terminal/progress.js';
import { local } from '../text/catalogues.js';

const options = { keep: list, 'answer-field': value, plot: value, ...reportOptions, ...puzzleOptions };

export const grade = defineCommand({
  name: 'grade',
  operands: { usage: '[ROWS | FILE | FOLDER | ZIP]... [options]', most: Infinity },
  options,
  async run(invocation) {
    await favourShortWork();
    const { values, operands, say } = invocation;
    const format = (readReportFormat(values, recordFormats) ?? 'jsonl') as keyof typeof recordFormats;
    const grader = new Grader({
      ...readAnswerOptions(invocation),
      puzzleOptions: Object.fromEntries(puzzleOptionNames.map((name) => [name, values[name]?.toString()])),
      answerField: values['answer-field'],
      keep: keptFields(values.keep, reservedFields(format !== 'jsonl')),
    });
    const inputs = operands.length > 0 ? operands : ['-'];
    const gradeInputs = (): Promise<Summary> =>
      withSubmissions(inputs, { encoding: values.encoding }, async (listed) =>
        gradeAll(await withoutOutputs(listed, values), grader, recordFormats[format], invocation),
      );
    if (values.plot === undefined) await gradeInputs();
    else {
      outputFormat(values.plot, undefined, { svg: 'svg' });
      await refuseToReplace(values.plot, values.force, isOutputOf('plot'));
      const { plotSvg } = await import('../grade/plot.js');
      await withOutput(values.plot, async (output) => output.write(plotSvg(await gradeInputs(), say)));
    }
    return 0;
  },
});

/** Writes the reports and their summary. */
async function gradeAll(
  submissions: readonly Submission[],
  grader: Grader,
  format: RecordFormat<Graded>,
  { values, lang }: Invocation<typeof options>,
): Promise<Summary> {
  const size = submissions.flatMap(({ files }) => files).reduce((sum, { stats }) => sum + Number(stats?.size ?? 0), 0);
  const summary = new Summary(grader.keep);
  let [done, hasNames, unseen] = [0, grader.keep.length > 0, grader.keep];

  function count(each: Graded): Graded {
    summary.add(each);
    hasNames ||= (each.id ?? each.student ?? null) !== null;
    if (unseen.length > 0) unseen = unseen.filter((name) => each.kept[grader.keep.indexOf(name)] === undefined);
    return each;
  }
  async function* graded(report?: (fraction: number) => void): AsyncGenerator<Graded> {
    const onRead = (bytes: number): void => report?.(Math.min(1, (done += bytes) / size));
    for (const submission of submissions) {
      const before = summary.total.answers;
      for (const file of submission.files) {
        for await (const each of gradeFile(file, grader, onRead)) yield count(each);
      }
      // A student who sent nothing, or a table with no rows, is graded on an empty answer, so that nobody vanishes.
      const isMissing = summary.total.answers === before && submission.files.every(({ isFound }) => isFound);
      if (isMissing && grader.puzzle) yield count(await grader.gradeAnswer(submission, []));
    }
    // Any of a stream's rows may be the first to have a field.
    if (unseen.length > 0 && summary.total.answers > 0)
      throw new UsageError((say) => say.reports.noKeptField(excerpt(unseen[0])));
  }
  const layout = gradedLayout(grader.keep, { lang });
  await writeReports(values, { command: 'grade', format, layout }, async (write, output) => {
    // Reports that scroll past on the terminal show the progress themselves.
    const hasBar = output.kind !== 'terminal' && size > 0;
    await (hasBar ? withProgress('grading', (report) => write(graded(report))) : write(graded()));
    return { summary };
  });
  summaryLines(summary).forEach(tell);
  if (!hasNames && summary.total.answers > 1) tell(local.reports.noIds);
  return summary;
}

function keptFields(given: string | undefined, reserved: readonly string[]): string[] {
  const names = new Set(given?.split(/[,，、]/).map((name) => name.trim()));
  const keep = [...names].filter((name) => name !== '' && name !== 'id');
  const taken = keep.find((name) => reserved.includes(name));
  if (taken === undefined) return keep;
  throw new UsageError((say) => say.reports.reservedField(excerpt(taken)));
}
