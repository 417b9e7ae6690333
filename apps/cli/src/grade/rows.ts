// Rows of JSON, and what the rows of any file have in common.

import { Decoder } from '@hanoi/sim';
import { encodingError } from '../io/errors.js';
import { readLines } from '../io/lines.js';
import { isFields, parseJson } from './fields.js';

/** One row of a file. */
export interface Row {
  readonly line: number;
  /** An object, if the row is well formed. */
  readonly fields: unknown;
  readonly isTooLong?: boolean;
  /** Whether it has more cells than the header, so that its answer may have been cut at a separator. */
  readonly isOverfull?: boolean;
}

/** Rows and the names of their fields: a table, a sheet of a workbook, or a list in JSON. */
export interface Sheet {
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  readonly isTable?: boolean;
}

export function sheetOfList(items: readonly unknown[]): Sheet {
  const headings = [...new Set(items.filter(isFields).flatMap(Object.keys))];
  return { headings, rows: items.map((fields, index) => ({ line: index + 1, fields })) };
}

export async function* jsonLines(
  chunks: AsyncIterable<Uint8Array>,
  name: string,
  encoding?: string,
): AsyncGenerator<Row> {
  try {
    for await (const { line, text } of readLines(chunks, new Decoder(encoding, { fatal: true }))) {
      if (text === null) yield { line, fields: undefined, isTooLong: true };
      // The fence of a pasted block is no row.
      else if (!/^```\w*$/.test(text)) yield { line, fields: parseJson(text) };
    }
  } catch (error) {
    // That is how a decoder refuses bytes.
    throw error instanceof TypeError ? encodingError(name, encoding) : error;
  }
}
