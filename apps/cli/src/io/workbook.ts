// The libraries are large, so each is loaded when it is first used.

import type { CellObject, WorkBook, WorkSheet } from '@e965/xlsx';
import { readFileSync } from 'node:fs';
import { readError, UsageError } from './errors.js';

export type Cell = string | number | bigint | boolean | null;

/** Rows of cells, as text. A sheet's has holes for its empty rows and cells, so that a far corner costs nothing. */
export type Grid = readonly (readonly string[])[];

/** What one sheet and one cell of Excel can hold. */
const [mostRows, longestCell] = [2 ** 20, 2 ** 15 - 1];

/** XLSX begins as a zip does, and the older XLS as a compound file. */
export function isWorkbook(start: Uint8Array): boolean {
  return ['504b0304', 'd0cf11e0'].includes(Buffer.from(start.subarray(0, 4)).toString('hex'));
}

/** The sheets that are not hidden. */
export async function readWorkbook(bytes: Buffer, name: string): Promise<Grid[]> {
  const book = await open(bytes);
  if (!book) throw readError('notWorkbook', name);
  const shown = book.SheetNames.filter((_, index) => !book.Workbook?.Sheets?.[index].Hidden);
  return shown.map((sheet) => gridOf(book.Sheets[sheet] ?? {}));
}

/** The first row of a workbook, unless a spreadsheet has saved it: that signs its name, as we do not. */
export async function openingOfWorkbook(path: string | Buffer): Promise<string> {
  const book = await open(readFileSync(path));
  const isAsWritten = book?.SheetNames.length === 1 && !book.Props?.Application;
  return isAsWritten ? (gridOf(book.Sheets[book.SheetNames[0]])[0]?.join() ?? '') : '';
}

async function open(bytes: Buffer): Promise<WorkBook | undefined> {
  const { read } = await import('@e965/xlsx');
  try {
    return read(bytes, { dense: true, cellHTML: false, dateNF: 'yyyy-mm-dd' });
  } catch {
    return undefined;
  }
}

function gridOf({ '!data': data = [], '!merges': merges = [] }: WorkSheet): Grid {
  const grid = data.map((row) => row.map(textOf));
  // A cell that is merged down several rows speaks for each of them.
  for (const { s: start, e: end } of merges) {
    grid.slice(start.r, end.r + 1).forEach((row) => (row[start.c] = grid[start.r]?.[start.c] ?? ''));
  }
  return grid;
}

/** A cell as it is shown, such as 000123. A long number keeps the digits that 2.024E+11 would hide. */
function textOf({ t: type, v: value, w: shown }: CellObject): string {
  return type === 'n' && shown?.includes('E+') ? String(value) : (shown ?? String(value ?? ''));
}

/** One sheet under a fixed header. Text is stored as text, so none of it runs as a formula. */
export async function writeWorkbook(header: readonly string[], rows: readonly Cell[][]): Promise<Buffer> {
  if (rows.length >= mostRows) throw new UsageError((say) => say.reports.longWorkbook);
  const { default: write } = await import('write-excel-file/node');
  const cellOf = (cell: Cell): Exclude<Cell, bigint> => {
    if (typeof cell === 'bigint') return cell < 10n ** 15n ? Number(cell) : String(cell);
    return typeof cell === 'string' ? cell.slice(0, longestCell) : cell;
  };
  const headings = header.map((value) => ({ value, fontWeight: 'bold' as const }));
  const columns = header.map((name) => ({ width: name === 'feedback' ? 100 : 14 }));
  return write([headings, ...rows.map((row) => row.map(cellOf))], { columns, stickyRowsCount: 1 }).toBuffer();
}
