import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isOutputOf } from '../grade/earlier-output.js';
import { fileError } from '../io/errors.js';
import { refuseToReplace } from '../io/output-file.js';
import { pageOf, type Wording } from './formats.js';
import type { Tested } from './tester.js';

/** Gives what adds a program's page to its student's file. Files in the way are refused now, before any work. */
export async function openFeedback(
  folder: string,
  students: readonly string[],
  { force, ...wording }: Wording & { readonly force?: boolean },
): Promise<(tested: Tested) => void> {
  const paths = new Map([...folderNames(students)].map(([who, name]) => [who, join(folder, name, 'feedback.txt')]));
  for (const path of paths.values()) await refuseToReplace(path, force, isOutputOf('test'));
  writing(folder, () => mkdirSync(folder, { recursive: true }));

  const begun = new Set<string>();
  return (tested) => {
    const path = paths.get(tested.row.student) as string;
    writing(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      if (!begun.has(path)) rmSync(path, { force: true });
      appendFileSync(path, (begun.has(path) ? '\n' : '') + pageOf(tested, wording));
    });
    begun.add(path);
  };
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw fileError(error, 'write', path);
  }
}

/** A folder for each student, under a name that every system allows and none takes for another's. */
function folderNames(students: readonly string[]): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const student of new Set(students)) {
    const plain = [...student.normalize()].slice(0, 60).join('') || '_';
    const safe = plain
      .replace(/[\p{C}<>:"/\\|?*]|^\.|[. ]$/gu, '_')
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_');
    let name = safe;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${safe} (${count})`;
    taken.add(name.toLowerCase());
    names.set(student, name);
  }
  return names;
}
