// The rows of a table as people keep it: perhaps with a title above its header, empty rows, and a total below.

import { parse } from 'csv-parse/sync';
import { UsageError } from '../io/errors.js';
import type { Grid } from '../io/workbook.js';
import { isSameName, parseJson } from './fields.js';
import type { Row, Sheet } from './rows.js';

/** How many rows are looked at, to find the header and the separator. */
const openingRows = 50;

const csvOptions = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, trim: true, relax_quotes: true };

/** An empty row, the fence of a pasted block, or the rule under a header in Markdown. */
const noRow = /^(```\w*|:?-{3,}:?)?$/;

const totalLabel = /^((grand |sub)?totals?|(overall )?average|points possible|[合总小]计|汇总|平均[分值]?)\s*[:：]?$/i;

const filled = (cells: readonly string[]): string[] => cells.filter((cell) => cell.trim() !== '');

/** Whether a column's name says that each row is a person. */
export const namesPerson = (heading: string): boolean =>
  /^((student|user)[ _]?(id|name)?|id|name|e-?mail|学号|姓名)$/i.test(heading.trim());

/** The row that names the answers' column, or else one that names people, or else the first of the commonest width. */
function headerOf(grid: Grid, answerField: string): { header: readonly string[]; rank: number } {
  const rows = grid.slice(0, openingRows).filter((row) => filled(row).length > 0);
  const ranks = rows.map((row) => {
    if (filled(row).length === 1) return 1;
    const hasAnswer = row.some((cell) => isSameName(cell, answerField));
    const alike = rows.filter(({ length }) => length === row.length).length;
    return 1 + alike + openingRows * (2 * Number(hasAnswer) + Number(row.some(namesPerson)));
  });
  const rank = Math.max(0, ...ranks);
  return { header: rows[ranks.indexOf(rank)] ?? [], rank };
}

/** The opening of a text, cut at the separator that gives the likeliest header. */
export function sniffGrid(text: string, answerField: string): { grid: Grid; delimiter: string } {
  const trials = [',', ';', '\t', '|', '，'].map((delimiter) => {
    const grid: Grid = parse(text, { ...csvOptions, delimiter, to: openingRows, skip_records_with_error: true });
    return { grid, delimiter, rank: headerOf(grid, answerField).rank };
  });
  return trials.reduce((best, trial) => (trial.rank > best.rank ? trial : best));
}

export function parseGrid(text: string, delimiter: string, name: string): Grid {
  try {
    return parse(text, { ...csvOptions, delimiter });
  } catch (error) {
    // An open quote swallows the rows after it, so no row can be trusted.
    throw new UsageError((say) => say.roster.badQuote(name, (error as { records: number }).records + 1));
  }
}

/** The rows under the header; `line` is the row's number in a spreadsheet. Only text can be cut at a separator. */
export function sheetOfGrid(grid: Grid, answerField: string, source: 'text' | 'workbook'): Sheet {
  const { header } = headerOf(grid, answerField);
  const headerAt = grid.indexOf(header);
  const columns = header.flatMap((heading, at) => (heading.trim() === '' ? [] : { heading: heading.trim(), at }));
  const answerAt = header.findIndex((heading = '') => isSameName(heading, answerField));

  const rows = grid.flatMap((cells, index): Row | Row[] => {
    const [label = ''] = filled(cells.slice(0, header.length));
    const isHeader = columns.every(({ heading, at }) => isSameName(heading, cells[at] ?? ''));
    const isTotal = totalLabel.test(label.trim()) && /^[\d.,%]*$/.test(cells[answerAt] ?? '');
    if (index < headerAt || isHeader || isTotal || noRow.test(label)) return [];
    const fields = Object.fromEntries(columns.map(({ heading, at }) => [heading, valueOf(heading, cells[at] ?? '')]));
    return { line: index + 1, fields, isOverfull: source === 'text' && filled(cells.slice(header.length)).length > 0 };
  });
  return { headings: columns.map(({ heading }) => heading), rows, isTable: true };
}

/** A table of moves as the text of one answer. */
export function textOfGrid(grid: Grid): string {
  return grid.flatMap((row) => row.join('\t').trimEnd()).join('\n');
}

/** Cells are text, but for the settings of a row, which hold JSON and may be left empty. */
function valueOf(heading: string, cell: string): unknown {
  if (!['puzzle', 'pegBase', 'pegNames'].some((setting) => isSameName(heading, setting))) return cell;
  return cell === '' ? null : (parseJson(cell) ?? cell);
}
