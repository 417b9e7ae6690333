import { withBigintJson } from '@hanoi/core';
import { csvCell, printable } from '@hanoi/core/notation';
import { UsageError } from '../io/errors.js';
import type { Output } from '../io/output.js';
import { type Cell, writeWorkbook } from '../io/workbook.js';

/** How an item, such as a graded answer, becomes an object of JSON or a row of a table. */
export interface RecordLayout<Item> {
  readonly header: readonly string[];
  cells(item: Item): Cell[];
  fields(item: Item): object;
}

export type RecordFormat<Item> = (
  items: AsyncIterable<Item> | Iterable<Item>,
  layout: RecordLayout<Item>,
  output: Output,
) => Promise<void>;

/** The formats of reports. Those made of lines write each as soon as its item comes. */
export const recordFormats: Record<
  'jsonl' | 'csv' | 'xlsx',
  <Item>(...given: Parameters<RecordFormat<Item>>) => Promise<void>
> = {
  async jsonl(items, { fields }, output) {
    // JSON leaves some control characters as they are; escaped, they mean the same and cannot steer a terminal.
    for await (const item of items) await output.write(`${printable(JSON.stringify(withBigintJson(fields(item))))}\n`);
  },
  async csv(items, { header, cells }, output) {
    const line = (row: readonly Cell[]): string =>
      `${row.map((cell) => (typeof cell === 'string' ? csvCell(cell) : cell)).join(',')}\n`;
    // The header waits for the first item, so that a command that cannot start writes nothing.
    let waiting = line(header.map(printable));
    for await (const item of items) {
      await output.write(waiting + line(cells(item)));
      waiting = '';
    }
    await output.write(waiting);
  },
  async xlsx(items, { header, cells }, output) {
    if (output.kind === 'terminal') throw new UsageError((say) => say.reports.workbookToTerminal);
    const rows: Cell[][] = [];
    for await (const item of items) rows.push(cells(item));
    await output.write(await writeWorkbook(header.map(printable), rows));
  },
};
