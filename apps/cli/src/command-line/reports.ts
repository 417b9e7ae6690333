// What `grade` and `test` share: how answers are read, and where and how reports and their summary are written.

import { checkName, isHanoiError } from '@hanoi/core';
import { printable } from '@hanoi/core/notation';
import { describeError } from '@hanoi/core/messages';
import { checkReadingOptions, type VerifyOptions } from '@hanoi/sim';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { recordFormats, type RecordLayout } from '../grade/record-formats.js';
import { UsageError } from '../io/errors.js';
import { type InputFile, isSameFile } from '../io/folders.js';
import { statOutput, withOutput } from '../io/output-file.js';
import type { Output } from '../io/output.js';
import { readWorkbook } from '../io/workbook.js';
import { locale } from '../text/catalogues.js';
import type { Invocation, Values } from './command.js';
import { oneOf, outputOption, value } from './options.js';
import { answerFormatOption, readingOptions, readVerifyOptions } from './reading-options.js';

export const reportOptions = {
  format: oneOf(recordFormats),
  ...outputOption,
  summary: value,
  'answer-format': answerFormatOption,
  ...readingOptions,
};

type ReportValues = Values<typeof reportOptions>;

/** Here `--format` is that of the reports, so errors must call the answers' format by its own option. */
export function readAnswerOptions(invocation: Invocation<typeof reportOptions>): VerifyOptions {
  const options = readVerifyOptions(invocation, invocation.values['answer-format']);
  try {
    checkReadingOptions(options);
    return options;
  } catch (error) {
    if (!isHanoiError(error)) throw error;
    const optionName = (name: string): string => (name === 'format' ? '--answer-format' : `--${name}`);
    throw new UsageError(() => describeError(error, { optionName, lang: locale }));
  }
}

export function readReportFormat({ format, output = '' }: ReportValues): keyof typeof recordFormats {
  return checkName(recordFormats, 'format', format ?? (/\.xlsx$/i.test(output) ? 'xlsx' : 'jsonl'));
}

/** Leaves out the reports of an earlier run that lie in a folder, and refuses to write over any other input. */
export async function withoutOutputs(
  files: readonly InputFile[],
  { output = '-', summary }: ReportValues,
): Promise<InputFile[]> {
  const targets = [output, ...(summary === undefined ? [] : [summary])].map(statOutput);
  if (
    summary !== undefined &&
    summary !== '-' &&
    (resolve(summary) === resolve(output) || (output !== '-' && isSameFile(targets[0], targets[1])))
  ) {
    throw new UsageError((say) => say.reports.sameOutput(summary));
  }
  const isWritten = ({ stats }: InputFile): boolean => targets.some((target) => isSameFile(target, stats));
  for (const file of files.filter(isWritten)) {
    if (!file.isFound || !(await holdsReports(file))) throw new UsageError((say) => say.reports.outputIsInput(file.id));
  }
  return files.filter((file) => !isWritten(file));
}

async function holdsReports({ path = '', id }: InputFile): Promise<boolean> {
  const bytes = readFileSync(path);
  const text =
    bytes[0] === 0x50 && bytes[1] === 0x4b
      ? String((await readWorkbook(bytes, id))[0]?.[0])
      : String(bytes.subarray(0, 2 ** 16));
  return text === '' || /^\W*(id\b.*\b(verdict\b.*\bmovesRead|passed\b.*\bresult)|version":1,"total)\b/.test(text);
}

/** Writes the items' records, and then the summary's file. Both files are opened first, so that a bad path costs no work. */
export function writeReports<Item>(
  values: ReportValues,
  layout: RecordLayout<Item>,
  work: (write: (items: AsyncIterable<Item> | Iterable<Item>) => Promise<void>, output: Output) => Promise<object>,
): Promise<void> {
  const format = readReportFormat(values);
  const writeAll = (summaryFile?: Output): Promise<void> =>
    withOutput(values.output, async (output) => {
      if (format === 'xlsx' && output.kind === 'terminal')
        throw new UsageError((say) => say.reports.workbookToTerminal);
      const summary = await work((items) => recordFormats[format](items, layout, output), output);
      await summaryFile?.write(`${printable(JSON.stringify(summary))}\n`);
    });
  return values.summary === undefined ? writeAll() : withOutput(values.summary, writeAll);
}
