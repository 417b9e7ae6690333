// How tested programs are written: as records, for a person, and for an autograder.

import { type Language, printable } from '@hanoi/core/notation';
import wrapAnsi from 'wrap-ansi';
import { type RecordFormat, recordFormats, type RecordLayout } from '../grade/record-formats.js';
import { drawBoard } from '../terminal/board.js';
import { pageWidth } from '../terminal/columns.js';
import { tableLines } from '../terminal/table.js';
import { catalogues } from '../text/catalogues.js';
import type { Tested } from './tester.js';

export interface Wording {
  readonly lang?: Language;
  readonly pegNames?: readonly string[];
}

/** What we write for people begins so, and is thereby known as ours when it is to be replaced. */
const title = 'hanoi test';

export const testedLayout: RecordLayout<Tested> = {
  header: ['id', 'passed', 'result', 'disks', 'diagnosis', 'feedback', 'student', 'score'],
  cells: ({ row: { id, passed, result, disks, diagnosis, feedback, student, score } }) => [
    printable(id),
    passed,
    result,
    disks,
    diagnosis?.bug ?? null,
    feedback,
    printable(student),
    score,
  ],
  fields: ({ row }) => row,
};

/** One program for a person: each size, the first fault with its question, and the pegs at that moment. */
export function pageOf({ row, sizes, position }: Tested, { lang = 'en', pegNames }: Wording, width = Infinity): string {
  const { results } = catalogues[lang].test;
  const wasRun = row.passed || row.disks !== null;
  const paragraphs = [
    [`${title}: ${printable(row.id)}`],
    wasRun ? tableLines(sizes.map(({ disks, result }) => [`  n = ${disks}`, results[result]])) : [],
    // An indented line quotes the source.
    row.feedback.split('\n').map((line) => (line.startsWith(' ') ? line : wrapAnsi(line, width, { hard: true }))),
    position ? drawBoard(position, { pegNames }) : [],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}

/** A page for one program, and a table for more. */
function textFormat(wording: Wording): RecordFormat<Tested> {
  const { results, headings } = catalogues[wording.lang ?? 'en'].test;
  return async (items, _, output) => {
    const rows: string[][] = [];
    let page = '';
    for await (const tested of items) {
      const { student, id, score, result, disks, diagnosis } = tested.row;
      const percent = score === null ? '' : `${Math.round(100 * score)}%`;
      rows.push([student, percent, results[result], String(disks ?? ''), diagnosis?.bug ?? '', id].map(printable));
      page ||= pageOf(tested, wording, output.kind === 'terminal' ? pageWidth() - 1 : undefined);
    }
    await output.write(rows.length > 1 ? `${[title, '', ...tableLines([headings, ...rows])].join('\n')}\n` : page);
  };
}

/** Gradescope's `results.json`, with a point for each size. Its `output` is plain text unless said otherwise. */
const gradescopeFormat: RecordFormat<Tested> = async (items, _, output) => {
  for await (const { row, sizes } of items) {
    const tests = sizes.map(({ disks, result, feedback }) => ({
      name: `n = ${disks}`,
      status: result === 'optimal' ? 'passed' : 'failed',
      score: result === 'optimal' ? 1 : 0,
      max_score: 1,
      output: feedback,
    }));
    const score = tests.reduce((sum, test) => sum + test.score, 0);
    const results = {
      score,
      output: `${title}: ${printable(row.id)}\n${row.feedback}`,
      output_format: 'text',
      test_output_format: 'text',
      tests,
    };
    await output.write(`${JSON.stringify(results)}\n`);
  }
};

export function testFormats(wording: Wording = {}): Record<string, RecordFormat<Tested>> {
  return { ...recordFormats, text: textFormat(wording), gradescope: gradescopeFormat };
}
