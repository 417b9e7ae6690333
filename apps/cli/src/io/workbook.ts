// The libraries are large, so each is loaded when it is first used.

import { UsageError } from './errors.js';

export type Cell = string | number | bigint | boolean | null;

/** What one sheet and one cell of Excel can hold. */
const [mostRows, longestCell] = [2 ** 20, 2 ** 15 - 1];

/** The rows of each sheet, as text. */
export async function readWorkbook(bytes: Buffer, name: string): Promise<string[][][]> {
  const { default: read } = await import('read-excel-file/node');
  // A student number keeps its digits, whether it is stored whole or as 2.0240001E7.
  const parseNumber = (text: string): string => (/^\d+$/.test(text) ? text : String(Number(text)));
  const sheets = await read(bytes, { parseNumber }).catch(() => {
    throw new UsageError(({ files }) => files.read(files.causes.notWorkbook, name));
  });
  const textOf = (cell: unknown): string => (cell instanceof Date ? cell.toJSON() : String(cell ?? ''));
  return sheets.map(({ data }) => data.map((row) => row.map(textOf)));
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
