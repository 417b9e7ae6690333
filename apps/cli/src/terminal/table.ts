import { padRight, widest, widthOf } from './columns.js';

/** The lines of a table. The columns from `firstFigure` on hold numbers, and are aligned to the right. */
export function tableLines(rows: readonly (readonly string[])[], firstFigure = Infinity): string[] {
  const widths = rows[0].map((_, column) => widest(rows.map((row) => row[column])));
  const align = (cell: string, column: number): string =>
    column < firstFigure ? padRight(cell, widths[column]) : ' '.repeat(widths[column] - widthOf(cell)) + cell;
  return rows.map((row) => row.map(align).join('  ').trimEnd());
}
