// Tells a file that a command wrote, and may therefore replace, from anyone else's.

import { firstChunkOf, readChunks } from '../io/input.js';
import { readLines } from '../io/lines.js';
import { isWorkbook, openingOfWorkbook } from '../io/workbook.js';

/** How each kind of output begins. */
const openings = {
  grade: /^id,.*\bverdict,movesRead,|^\{"id":.*"verdict":"\w+","movesRead":/,
  test: /^id,passed,result,|^\{"id":.*"passed":\w+,"result":|^(\{"score":[\d.]+,"output":")?hanoi test/,
  summary: /^\{"version":1,"total":/,
  plot: /^<svg class="hanoi-plot"/,
};

export type OutputKind = keyof typeof openings;

export async function isAnyOutput(path: string | Buffer): Promise<boolean> {
  const line = await firstLineOf(path);
  return Object.values(openings).some((opening) => opening.test(line));
}

/** Gives the test for a file of that kind. A table fails it if someone has added a column to the `header`. */
export function isOutputOf(kind: OutputKind, header: readonly string[] = []): (path: string) => Promise<boolean> {
  return async (path) => {
    const line = await firstLineOf(path);
    // Kept fields come before `disks`, and may differ from run to run.
    const columns = line.startsWith('id,') ? line.slice(line.indexOf(',disks,') + 1).split(',') : [];
    return openings[kind].test(line) && columns.every((column) => header.includes(column));
  };
}

/** Whether a file holds only rows of `generate`. One to which a reply was added no longer ends with its prompt. */
export async function isGenerated(path: string): Promise<boolean> {
  const row = /^\{"id":"[^"]*","puzzle":.*"optimality":"\w+"\},"prompt":"[^"\\]*(?:\\.[^"\\]*)*"\}$/;
  for await (const { text } of readLines(readChunks(path))) if (!row.test(text ?? '')) return false;
  return true;
}

async function firstLineOf(path: string | Buffer): Promise<string> {
  const start = await firstChunkOf(path);
  return isWorkbook(start) ? openingOfWorkbook(path) : String(start).split('\n', 1)[0];
}
