// Cuts a file into rows as its syntax says, and asks `isRoster` of them. Any file that is no roster is one answer.

import { excerpt } from '@hanoi/core/notation';
import { decode, decodeExactly } from '@hanoi/sim';
import { encodingError, UsageError } from '../io/errors.js';
import type { InputFile } from '../io/folders.js';
import { isWorkbook, readWorkbook } from '../io/workbook.js';
import { fieldAt, isFields, isSameName, parseJson } from './fields.js';
import type { Grader } from './grader.js';
import { hasField, isRoster } from './roster.js';
import { jsonLines, type Row, type Sheet, sheetOfList } from './rows.js';

type Stream<Item> = AsyncIterable<Item> | Iterable<Item>;

type Contents = { readonly rows: Stream<Row> } | { readonly answer: Stream<string | Uint8Array> };

/** A file that is being read. `chunks` is the whole of it, and `start` its first bytes. */
export interface OpenFile extends InputFile {
  readonly encoding?: string;
  readonly start: Uint8Array;
  readonly chunks: AsyncIterable<Uint8Array>;
}

/** A roster is read whole, unlike JSON lines or an answer. */
const largestRoster = 2 ** 28;

/** A file's rows if it is a roster, and else its one answer. */
export async function rowsOrAnswer(file: OpenFile, grader: Grader): Promise<Contents> {
  const [{ answerField }, { encoding }] = [grader, file];
  const isStdin = file.path === undefined;
  const isTable = isStdin || /\.(csv|tsv|xlsx|xls)$/i.test(file.id);
  const isLines = isStdin || /\.(jsonl|ndjson)$/i.test(file.id);
  const opening = unwrapped(decode(file.start, encoding));
  const lines = { rows: jsonLines(file.chunks, file.id, encoding) };

  if (isTable && isWorkbook(file.start)) return fromWorkbook(file, grader);
  if (/^(\[\s*\{|\{\s*[\r\n])/.test(opening) || (!isLines && isFields(parseJson(opening))))
    return fromJson(file, grader);
  if (opening.startsWith('{') || isLines) {
    // A harness may send one row and wait, and its first may be a bad one.
    if ((isStdin && opening.startsWith('{')) || (opening === '' && !file.isFound)) return lines;
    if (isRoster(sheetOfList(opening.split(/[\r\n]+/).map(parseJson)), grader, file.isFound)) return lines;
  }
  if (!opening.startsWith('{')) {
    const { namesPerson, parseGrid, sheetOfGrid, sniffGrid } = await import('./tables.js');
    const { grid, delimiter } = sniffGrid(opening.slice(0, 2 ** 18), answerField);
    const sample = sheetOfGrid(grid, answerField, 'text');
    // Prose has commas too, so a file that is not named as a table must also have a column of people.
    if ((isTable || sample.headings.some(namesPerson)) && isRoster(sample, grader, file.isFound)) {
      const text = decodeExactly(await readWhole(file), encoding);
      if (text === undefined) throw encodingError(file.id, encoding);
      return rowsOf([sheetOfGrid(parseGrid(text, delimiter, file.id), answerField, 'text')], file, grader);
    }
  }
  return isStdin ? lines : { answer: file.chunks };
}

async function fromWorkbook(file: OpenFile, grader: Grader): Promise<Contents> {
  const { sheetOfGrid, textOfGrid } = await import('./tables.js');
  const grids = await readWorkbook(await readWhole(file), file.id);
  const rosters = grids
    .map((grid) => sheetOfGrid(grid, grader.answerField, 'workbook'))
    .filter((sheet) => isRoster(sheet, grader, file.isFound));
  return rosters.length > 0 ? rowsOf(rosters, file, grader) : { answer: [grids.map(textOfGrid).join('\n\n')] };
}

/** The rows may be a list, a list under a key, or one object that is more than a student's `{ "answer": … }`. */
async function fromJson(file: OpenFile, grader: Grader): Promise<Contents> {
  const [{ answerField }, { encoding }] = [grader, file];
  const bytes = await readWhole(file);
  const text = unwrapped(decode(bytes, encoding));
  const json = parseJson(text);
  if (json === undefined && text.startsWith('[') && text.includes(`"${answerField}":`))
    throw new UsageError((say) => say.roster.badJson(file.id));
  const has = (name: string): boolean => fieldAt(json, name) !== undefined;
  const isRow = has(answerField) && (has('id') || has('puzzle'));
  const lists = isRow ? [[json]] : isFields(json) ? Object.values(json) : [json];
  const rosters = lists
    .filter(Array.isArray)
    .map(sheetOfList)
    .filter((sheet) => isRoster(sheet, grader, file.isFound));
  if (rosters.length === 0) return { answer: [bytes] };
  if (decodeExactly(bytes, encoding) === undefined) throw encodingError(file.id, encoding);
  return rowsOf(rosters, file, grader);
}

function rowsOf(rosters: readonly Sheet[], { id, isFound }: OpenFile, { answerField, keep }: Grader): Contents {
  for (const sheet of rosters) {
    const columns = sheet.headings.slice(0, 30).map((heading) => heading.slice(0, 300));
    if (!hasField(sheet, answerField)) throw new UsageError((say) => say.roster.noColumn(id, answerField, columns));
    const isTwice = sheet.isTable && sheet.headings.filter((heading) => isSameName(heading, answerField)).length > 1;
    if (isTwice) throw new UsageError((say) => say.roster.twoColumns(id, answerField));
  }
  const missing = isFound ? undefined : keep.find((name) => !rosters.some((sheet) => hasField(sheet, name)));
  if (missing !== undefined) throw new UsageError((say) => say.reports.noKeptField(excerpt(missing)));
  return { rows: rosters.flatMap(({ rows }) => rows) };
}

/** A text without the fence or the comment lines that pasting leaves round it. */
function unwrapped(text: string): string {
  return text.trim().replace(/^(?:(?:```|#|\/\/).*[\r\n]\s*)+(?=[[{])|```$/g, '');
}

async function readWhole({ chunks, id }: OpenFile): Promise<Buffer> {
  const copies: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > largestRoster) throw new UsageError((say) => say.roster.tooLarge(id));
    copies.push(Buffer.from(chunk));
  }
  return Buffer.concat(copies);
}
