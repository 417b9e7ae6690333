// Tells a file that `grade` or `test` wrote, and may therefore replace, from anyone else's.

import { firstChunkOf } from '../io/input.js';
import { isWorkbook, openingOfWorkbook } from '../io/workbook.js';

/** How each kind of output begins. */
const openings = {
  grade: /^id,.*\bverdict,movesRead,|^\{"id":.*"verdict":"\w+","movesRead":/,
  test: /^id,passed,result,|^\{"id":.*"passed":\w+,"result":|^(\{"score":[\d.]+,"output":")?hanoi test/,
  summary: /^\{"version":1,"total":/,
  plot: /^<svg class="hanoi-plot"/,
};

export async function isAnyOutput(path: string | Buffer): Promise<boolean> {
  const line = await firstLineOf(path);
  return Object.values(openings).some((opening) => opening.test(line));
}

export function isOutputOf(kind: 'summary' | 'plot'): (path: string) => Promise<boolean> {
  return async (path) => openings[kind].test(await firstLineOf(path));
}

/** Whether a file holds reports of the command that writes this header, with no column that someone has added. */
export async function holdsReports(path: string, header: readonly string[]): Promise<boolean> {
  const line = await firstLineOf(path);
  const opening = openings.grade.test(header.join()) ? openings.grade : openings.test;
  // Kept fields come before `disks`, and may differ from run to run.
  const columns = line.startsWith('id,') ? line.slice(line.indexOf(',disks,') + 1).split(',') : [];
  return opening.test(line) && columns.every((column) => header.includes(column));
}

async function firstLineOf(path: string | Buffer): Promise<string> {
  const start = await firstChunkOf(path);
  return isWorkbook(start) ? openingOfWorkbook(path) : String(start).split('\n', 1)[0];
}
