// What `grade` and `test` share: how answers are read, and where and how reports and their summary are written.

import { checkName, isHanoiError } from '@hanoi/core';
import { printable } from '@hanoi/core/notation';
import { describeError } from '@hanoi/core/messages';
import { checkReadingOptions, type VerifyOptions } from '@hanoi/sim';
import { existsSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { isAnyOutput, isOutputOf, type OutputKind } from '../grade/earlier-output.js';
import { type RecordFormat, recordFormats, type RecordLayout } from '../grade/record-formats.js';
import { textEncoding } from '../io/encodings.js';
import { UsageError } from '../io/errors.js';
import { type InputFile, isSameFile } from '../io/folders.js';
import { refuseToReplace, statOutput, withOutput } from '../io/output-file.js';
import { outputFormat } from '../io/output-format.js';
import type { Output } from '../io/output.js';
import type { Submission } from '../io/submissions.js';
import { locale } from '../text/catalogues.js';
import type { Invocation, Values } from './command.js';
import { flag, oneOf, outputOption, value } from './options.js';
import { answerFormatOption, readingOptions, readVerifyOptions } from './reading-options.js';

export const reportOptions = {
  format: oneOf(recordFormats),
  ...outputOption,
  force: flag,
  summary: value,
  'answer-format': answerFormatOption,
  ...readingOptions,
};

type ReportValues = Values<typeof reportOptions>;

/** Here `--format` is that of the reports, so errors must call the answers' format by its own option. */
export function readAnswerOptions(invocation: Invocation<typeof reportOptions>): VerifyOptions {
  const { values } = invocation;
  const options = {
    ...readVerifyOptions(invocation, values['answer-format']),
    encoding: textEncoding(values.encoding),
  };
  try {
    checkReadingOptions(options);
    return options;
  } catch (error) {
    if (!isHanoiError(error)) throw error;
    const optionName = (name: string): string => (name === 'format' ? '--answer-format' : `--${name}`);
    throw new UsageError(() => describeError(error, { optionName, lang: locale }));
  }
}

const usualExtensions = { jsonl: 'jsonl', ndjson: 'jsonl', csv: 'csv', xlsx: 'xlsx' };

/** The one of `formats` that the option names, or that the name after `-o` implies. */
export function readReportFormat(
  { format, output }: ReportValues,
  formats: Readonly<Record<string, unknown>>,
  extensions?: Readonly<Record<string, string>>,
): string | undefined {
  const chosen = format === undefined ? undefined : checkName(formats, 'format', format);
  return outputFormat(output, chosen, { ...usualExtensions, ...extensions });
}

/** Leaves out the output of an earlier run that lies in a folder, and refuses to write over any other input. */
export async function withoutOutputs(
  submissions: readonly Submission[],
  { output = '-', summary, plot }: ReportValues & { plot?: string },
  otherInputs: readonly InputFile[] = [],
): Promise<Submission[]> {
  const paths = [output, summary, plot].filter((path) => path !== undefined);
  const targets = paths.map(statOutput);
  const isRepeat = (path: string, index: number): boolean =>
    paths
      .slice(0, index)
      .some((other, at) => resolve(other) === resolve(path) || isSameFile(targets[at], targets[index]));
  const repeat = paths.find((path, index) => path !== '-' && isRepeat(path, index));
  if (repeat !== undefined) throw new UsageError((say) => say.reports.sameOutput(repeat));

  const isWritten = ({ stats }: InputFile): boolean => targets.some((target) => isSameFile(target, stats));
  const inputs = [...submissions.flatMap(({ files }) => files), ...otherInputs];
  for (const { isFound, stats, path = '', id } of inputs.filter(isWritten)) {
    if (!isFound || (stats?.size && !(await isAnyOutput(path))))
      throw new UsageError((say) => say.reports.outputIsInput(id));
  }
  return submissions
    .filter(({ files }) => files.length === 0 || !files.every(isWritten))
    .map((submission) => ({ ...submission, files: submission.files.filter((file) => !isWritten(file)) }));
}

interface Reporting<Item> {
  readonly command: OutputKind;
  readonly format: RecordFormat<Item>;
  readonly layout: RecordLayout<Item>;
}

/** Hands its items to `write`, and sums them up. */
type Producer<Item> = (
  write: (items: AsyncIterable<Item> | Iterable<Item>) => Promise<void>,
  output: Output,
) => Promise<{ summary: object; isPartial?: boolean }>;

/**
 * Writes the items' records, and then the summary's file. Both are opened first, so that a bad path costs no work.
 * A partial result goes beside an earlier one, not over it. Gives the path of the records.
 */
export async function writeReports<Item>(
  values: ReportValues,
  { command, format, layout }: Reporting<Item>,
  produce: Producer<Item>,
): Promise<string | undefined> {
  outputFormat(values.summary, undefined, { json: 'json', jsonl: 'json' });
  await refuseToReplace(values.output, values.force, isOutputOf(command, layout.header));
  await refuseToReplace(values.summary, values.force, isOutputOf('summary'));
  let [isPartial, written] = [false, values.output];
  const place = (path: string): string => (isPartial ? freeNameBeside(path) : path);

  async function writeAll(output: Output, summaryFile?: Output): Promise<void> {
    const result = await produce((items) => format(items, layout, output), output);
    isPartial = result.isPartial ?? false;
    await summaryFile?.write(`${printable(JSON.stringify(result.summary))}\n`);
  }
  const withRecords = (summaryFile?: Output): Promise<void> =>
    withOutput(
      values.output,
      (output) => writeAll(output, summaryFile),
      (path) => (written = place(path)),
    );
  await (values.summary === undefined ? withRecords() : withOutput(values.summary, withRecords, place));
  return written;
}

/** The path itself if nothing is there, or else one such as `marks.partial.csv` or `marks.partial-2.csv`. */
function freeNameBeside(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let count = 1; existsSync(path); count++) path = join(dir, `${name}.partial${count > 1 ? -count : ''}${ext}`);
  return path;
}
