import { excerpt, type NamedPuzzle, parsePegNames, puzzleOptionNames } from '@hanoi/core/notation';
import { type Graded, Grader } from '../grade/grader.js';
import { gradeFile } from '../grade/grading.js';
import { gradedLayout, reservedFields } from '../grade/records.js';
import { summaryLines } from '../grade/summary-table.js';
import { Summary } from '../grade/summary.js';
import { favourShortWork } from '../io/engine.js';
import { UsageError } from '../io/errors.js';
import { listFiles } from '../io/folders.js';
import { tell } from '../io/output.js';
import { defineCommand, type Values } from '../command-line/command.js';
import { list, puzzleOptions, readPuzzle, value } from '../command-line/options.js';
import {
  readAnswerOptions,
  readReportFormat,
  reportOptions,
  withoutOutputs,
  writeReports,
} from '../command-line/reports.js';
import { withProgress } from '../terminal/progress.js';
import { local } from '../text/catalogues.js';

export const grade = defineCommand({
  name: 'grade',
  operands: { usage: '[ROWS | FILE | FOLDER]... [options]', most: Infinity },
  options: { keep: list, 'answer-field': value, ...reportOptions, ...puzzleOptions },
  async run(invocation) {
    await favourShortWork();
    const { values, operands, lang } = invocation;
    const keep = keptFields(values.keep, reservedFields(readReportFormat(values) !== 'jsonl'));
    const grader = new Grader({
      ...readAnswerOptions(invocation),
      ...sharedPuzzle(values),
      answerField: values['answer-field'],
      keep,
    });
    const files = await withoutOutputs(listFiles(operands.length > 0 ? operands : ['-']), values);
    const size = files.reduce((sum, { stats }) => sum + (stats?.size ?? 0), 0);
    const summary = new Summary(keep);
    let hasNames = keep.length > 0;

    async function* gradeAll(report?: (fraction: number) => void): AsyncGenerator<Graded> {
      let done = 0;
      for (const file of files) {
        for await (const graded of gradeFile(file, grader, (bytes) => report?.(Math.min(1, (done += bytes) / size)))) {
          summary.add(graded);
          hasNames ||= graded.id !== null;
          yield graded;
        }
      }
    }
    await writeReports(values, gradedLayout(keep, { lang }), async (write, output) => {
      // Reports that scroll past on the terminal show the progress themselves.
      const hasBar = output.kind !== 'terminal' && size > 0;
      await (hasBar ? withProgress('grading', (report) => write(gradeAll(report))) : write(gradeAll()));
      return { summary };
    });
    summaryLines(summary).forEach(tell);
    if (!hasNames && summary.total.answers > 1) tell(local.reports.noIds);
    return 0;
  },
});

/** The puzzle for answers that bring none. Peg names alone do not make one. */
function sharedPuzzle(values: Values<typeof puzzleOptions>): Partial<NamedPuzzle> {
  const names = values['peg-names'];
  const isGiven = puzzleOptionNames.some((name) => name !== 'peg-names' && values[name] !== undefined);
  return {
    puzzle: isGiven ? readPuzzle(values).puzzle : undefined,
    pegNames: names === undefined ? undefined : parsePegNames(names),
  };
}

function keptFields(given: string | undefined, reserved: readonly string[]): string[] {
  const names = new Set(given?.split(/[,，、]/).map((name) => name.trim()));
  const keep = [...names].filter((name) => name !== '' && name !== 'id');
  const taken = keep.find((name) => reserved.includes(name));
  if (taken === undefined) return keep;
  throw new UsageError((say) => say.reports.reservedField(excerpt(taken)));
}
