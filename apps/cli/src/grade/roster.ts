// A roster is a table with an answer in each row. A table can also be one answer, with a move in each row.

import { excerpt } from '@hanoi/core/notation';
import { parse } from 'csv-parse/sync';
import { UsageError } from '../io/errors.js';
import { type Fields, isSameName, parseJson } from './fields.js';
import type { Grader, Row } from './grader.js';

type Table = readonly (readonly string[])[];

/** How many rows are looked at, to tell what a table is. */
const openingRows = 50;

const filled = (row: readonly string[]): string[] => row.filter((cell) => cell.trim() !== '');

/** Whether a column's name says that each row is a person. */
const namesPerson = (cell: string): boolean =>
  /^((student|user)[ _]?(id|name)?|id|name|e-?mail|学号|姓名)$/i.test(cell.trim());

/** The row that names the answers' column, or else one that names people, or else the first of the commonest width. */
function headerOf(table: Table, answerField: string): { at: number; rank: number } {
  const ranks = table.slice(0, openingRows).map((row, _, rows) => {
    if (filled(row).length < 2) return filled(row).length;
    const hasAnswer = row.some((cell) => isSameName(cell, answerField));
    const alike = rows.filter(({ length }) => length === row.length).length;
    return 1 + alike + openingRows * (2 * Number(hasAnswer) + Number(row.some(namesPerson)));
  });
  const rank = Math.max(0, ...ranks);
  return { at: ranks.indexOf(rank), rank };
}

/** The opening of a text as a table, cut at the separator that gives the likeliest header. */
export function sniffTable(text: string, answerField: string): { table: Table; delimiter: string } {
  const trials = [',', ';', '\t', '|', '，'].map((delimiter) => {
    const table: Table = parse(text, { ...csvOptions, delimiter, to: openingRows, skip_records_with_error: true });
    return { table, delimiter, rank: headerOf(table, answerField).rank };
  });
  return trials.reduce((best, trial) => (trial.rank > best.rank ? trial : best));
}

const csvOptions = { record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, trim: true, relax_quotes: true };

export function parseTable(text: string, delimiter: string, name: string): Table {
  try {
    return parse(text, { ...csvOptions, delimiter });
  } catch (error) {
    // An open quote swallows the rows after it, so no row can be trusted.
    throw new UsageError((say) => say.roster.badQuote(name, (error as { records: number }).records + 1));
  }
}

/**
 * Whether a table is a roster, by its header or by cells that each hold a whole list of moves. Unless the file is
 * `isDeclared` a table by its name, a column must also name people.
 */
export function isRoster(table: Table, grader: Grader, isDeclared: boolean): boolean {
  const { at } = headerOf(table, grader.answerField);
  const header = filled(table[at] ?? []);
  const hasPeople = header.length > 1 && header.some(namesPerson);
  if (!isDeclared && !hasPeople) return false;
  if (header.length > 1 && header.some((cell) => isSameName(cell, grader.answerField))) return true;
  const cells = table
    .slice(at + 1, openingRows)
    .flatMap((row) => filled(row.filter((_, column) => !namesPerson(table[at][column] ?? ''))));
  return cells.some((cell) => {
    const { movesRead, reading } = grader.skim(cell);
    // Two letters or numbers, such as a time, may read as one bare move.
    if (movesRead === 1) return hasPeople && isDeclared && reading.form !== 'bare';
    return movesRead > 1 && (header.length > 1 || cell.includes('\n'));
  });
}

/** A table of moves as the text of one answer. */
export function tableText(table: Table): string {
  return table.map((row) => row.join('\t').trimEnd()).join('\n');
}

/** The rows under the header; `line` is the row's number in a spreadsheet. */
export function rosterRows(table: Table, answerField: string, name: string): Row[] {
  const { at } = headerOf(table, answerField);
  const header = table[at].map((cell) => cell.trim());
  const answerColumns = header.filter((cell) => isSameName(cell, answerField)).length;
  if (answerColumns === 0) throw noAnswerColumn(name, answerField, filled(header));
  if (answerColumns > 1) throw new UsageError((say) => say.roster.twoColumns(name, answerField));

  return table.flatMap((cells, index) => {
    const isHeader = header.every((cell, column) => isSameName(cell, cells[column] ?? ''));
    if (index < at || isHeader || /^(```\w*)?$/.test(cells.join('').trim())) return [];
    const fields: Fields = Object.fromEntries(header.map((key, column) => [key, valueOf(key, cells[column] ?? '')]));
    return { line: index + 1, fields, isOverfull: filled(cells.slice(header.length)).length > 0 };
  });
}

export function noAnswerColumn(name: string, answerField: string, columns: readonly string[]): UsageError {
  return new UsageError((say) => say.roster.noColumn(name, answerField, columns.slice(0, 30).map(excerpt)));
}

/** Cells are text, but for the settings of a row, which hold JSON and may be left empty. */
function valueOf(key: string, cell: string): unknown {
  if (!['puzzle', 'pegBase', 'pegNames'].some((setting) => isSameName(key, setting))) return cell;
  return cell === '' ? null : (parseJson(cell) ?? cell);
}
