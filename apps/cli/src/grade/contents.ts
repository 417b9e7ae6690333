// Tells what a file holds: one answer, or rows of answers as JSON lines, a JSON array, a table or a workbook.

import { decode } from '@hanoi/sim';
import { extname } from 'node:path';
import { UsageError } from '../io/errors.js';
import type { InputFile } from '../io/folders.js';
import { readLines } from '../io/lines.js';
import { readWorkbook } from '../io/workbook.js';
import { fieldAt, isFields, parseJson } from './fields.js';
import type { Grader, Row } from './grader.js';

type Stream<Item> = AsyncIterable<Item> | Iterable<Item>;

type Contents = { readonly rows: Stream<Row> } | { readonly answer: Stream<string | Uint8Array> };

/** A roster is read whole, unlike JSON lines or an answer. */
const largestRoster = 2 ** 28;

/** `chunks` is the whole file, and `start` its first chunk, from which its kind is told. */
export async function contentsOf(
  file: InputFile,
  start: Uint8Array,
  chunks: AsyncIterable<Uint8Array>,
  grader: Grader,
): Promise<Contents> {
  const { id, path, isFound } = file;
  const extension = extname(id).toLowerCase();
  const isTable = path === undefined || ['.csv', '.tsv', '.xlsx'].includes(extension);
  if (isTable && start[0] === 0x50 && start[1] === 0x4b && start[2] === 3)
    return fromWorkbook(await readWhole(chunks, id), id, grader);

  const opening = unwrapped(decode(start));
  if (/^\[\s*\{/.test(opening) && !opensWithMove(opening, grader))
    return fromArray(decode(await readWhole(chunks, id)), id, grader);

  const hasKey = (key: string, text: string): boolean => text.includes(JSON.stringify(key));
  const hasAnswer = (text: string): boolean =>
    hasKey(grader.answerField, text) || hasKey(grader.answerField.split('.')[0], text);
  // An export may put its array of rows under a key.
  if (/^\{\s*[\r\n][^[]*\[\s*\{/.test(opening) && hasAnswer(opening))
    return fromWrappedArray(decode(await readWhole(chunks, id)), grader);

  const [first] = /^(\{.*)?/.exec(opening) ?? [''];
  const isNamedRows = ['.jsonl', '.ndjson'].includes(extension);
  const showsRows = isNamedRows
    ? hasKey('puzzle', opening) || hasAnswer(opening)
    : hasKey('puzzle', first) || (hasAnswer(first) && hasKey('id', first));
  // A file given by name as `.jsonl` is meant as rows, even if they lack their answers. One in a folder is a student's.
  if (showsRows || (isNamedRows && !isFound && !opening.startsWith('[') && !opensWithMove(opening, grader)))
    return { rows: jsonLines(chunks) };

  if (first === '' && (isTable || /[,;\t|，]/.test(opening.slice(0, 1000)))) {
    const { isRoster, parseTable, rosterRows, sniffTable } = await import('./roster.js');
    const { table, delimiter } = sniffTable(opening, grader.answerField);
    if (isRoster(table, grader, isTable)) {
      const text = decode(await readWhole(chunks, id)).replace(/^\ufeff/, '');
      return { rows: rosterRows(parseTable(text, delimiter, id), grader.answerField, id) };
    }
  }
  return path === undefined ? { rows: jsonLines(chunks) } : { answer: chunks };
}

/** A text without the fence or the comment lines that pasting leaves round it. */
function unwrapped(text: string): string {
  return text.trim().replace(/^(?:(?:```|#|\/\/).*[\r\n]\s*)+(?=[[{])|```$/g, '');
}

/** Whether the first object in some JSON is a move, and so no row. */
function opensWithMove(json: string, grader: Grader): boolean {
  const object = /^[\s[]*(\{[^{}]*\})/.exec(json)?.[1];
  return (
    object !== undefined &&
    fieldAt(parseJson(object), grader.answerField) === undefined &&
    grader.skim(object).reading.form === 'objects'
  );
}

async function* jsonLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Row> {
  for await (const { line, text } of readLines(chunks)) {
    if (text === null) yield { line, fields: undefined, isTooLong: true };
    // The fence of a pasted block is no row.
    else if (!/^```\w*$/.test(text)) yield { line, fields: parseJson(text) };
  }
}

async function fromArray(text: string, name: string, grader: Grader): Promise<Contents> {
  const { answerField } = grader;
  const items = parseJson(unwrapped(text));
  if (!Array.isArray(items)) {
    if (text.includes(JSON.stringify(answerField))) throw new UsageError((say) => say.roster.badJson(name));
    return { answer: [text] };
  }
  if (holdsAnswers(items, grader)) return { rows: rowsOf(items) };
  const { isRoster, noAnswerColumn } = await import('./roster.js');
  const objects = items.filter(isFields);
  const keys = [...new Set(objects.flatMap(Object.keys))];
  const cellOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value ?? ''));
  const table = [keys, ...objects.slice(0, 50).map((item) => keys.map((key) => cellOf(item[key])))];
  if (keys.includes('puzzle') || isRoster(table, grader, true)) throw noAnswerColumn(name, answerField, keys);
  return { answer: [text] };
}

function fromWrappedArray(text: string, grader: Grader): Contents {
  const values = Object.values(parseJson(unwrapped(text)) ?? {});
  const rosters = values.filter((value) => Array.isArray(value) && holdsAnswers(value, grader));
  return rosters.length > 0 ? { rows: rowsOf(rosters.flat()) } : { answer: [text] };
}

function holdsAnswers(items: readonly unknown[], { answerField }: Grader): boolean {
  return items.some((item) => fieldAt(item, answerField) !== undefined);
}

function rowsOf(items: readonly unknown[]): Row[] {
  return items.map((fields, index) => ({ line: index + 1, fields }));
}

async function fromWorkbook(bytes: Buffer, name: string, grader: Grader): Promise<Contents> {
  const { isRoster, rosterRows, tableText } = await import('./roster.js');
  const sheets = (await readWorkbook(bytes, name)).map((sheet) =>
    sheet.flatMap((row) => [Array.from(row, (cell = '') => cell)]),
  );
  const rosters = sheets.filter((sheet) => isRoster(sheet, grader, true));
  if (rosters.length === 0) return { answer: [sheets.map(tableText).join('\n\n')] };
  return { rows: rosters.flatMap((sheet) => rosterRows(sheet, grader.answerField, name)) };
}

async function readWhole(chunks: AsyncIterable<Uint8Array>, name: string): Promise<Buffer> {
  const copies: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > largestRoster) throw new UsageError((say) => say.roster.tooLarge(name));
    copies.push(Buffer.from(chunk));
  }
  return Buffer.concat(copies);
}
