// From what students sent to what gets a row. Nobody is left without one.

import { UsageError } from '../io/errors.js';
import { tell } from '../io/output.js';
import type { StudentFile, Submission } from '../io/submissions.js';
import { local } from '../text/catalogues.js';
import { findPrograms, type Sources } from './programs.js';
import { languages } from './toolchains.js';

/** What one row is about: a program, a command of the user's, or what was sent in place of a program. */
export type Work = { readonly id: string; readonly student: string } & (
  | { readonly kind: 'program'; readonly sources: Sources }
  | { readonly kind: 'command'; readonly command: readonly string[]; readonly file?: StudentFile }
  | { readonly kind: 'nothing'; readonly files: readonly StudentFile[] }
);

/** What lies among a class's programs and is nobody's work: a project's own files, and tables of names or marks. */
const paperwork = /^(readme|licen[cs]e|makefile|cmakelists|requirements)\b|\.(csv|tsv|xlsx?|jsonl?)$/i;

export async function worksIn(submissions: readonly Submission[], encoding?: string): Promise<Work[]> {
  const programs = await findPrograms(
    submissions.flatMap(({ files }) => files),
    encoding,
  );
  const works = programs.map((sources): Work => {
    const [{ id, student, isLoose, isFound }, ...neighbours] = sources.files;
    // Loose files may be one project, or a student who leans on another.
    if (isLoose && isFound) for (const neighbour of neighbours) tell(local.test.partOf(neighbour.id, id));
    return { kind: 'program', id, student, sources };
  });

  const used = new Set(programs.flatMap(({ files }) => files));
  // Where students send loose programs, one may send a document. Beside students' folders, it is the teacher's.
  const isFlat = [...used].some(({ isLoose, isFound }) => isLoose && isFound);
  const isSent = ({ name, isLoose, error }: StudentFile): boolean =>
    !isLoose || error !== undefined || (isFlat && !paperwork.test(name));
  for (const { id, student, files } of submissions) {
    const unused = files.filter((file) => !used.has(file));
    const named = unused.find(({ isFound }) => !isFound);
    if (named) throw new UsageError((say) => say.test.unknownLanguage(named.id, Object.keys(languages)));
    const isStudent = files.length === 0 || files.some(isSent);
    if (isStudent && unused.length === files.length) works.push({ kind: 'nothing', id, student, files });
    else for (const file of unused) noteUnused(file);
  }
  return works;
}

function noteUnused({ id, isLoose, error }: StudentFile): void {
  if (error) tell((error as Error).message);
  else if (isLoose) tell(local.test.leftOut(id));
}

/** With a command of the user's, every file is a program. */
export function worksRunBy(command: readonly string[], submissions: readonly Submission[]): Work[] {
  return submissions.flatMap(({ id, student, files }): Work | Work[] =>
    files.length === 0
      ? { kind: 'nothing', id, student, files }
      : files.map((file) => ({ kind: 'command', id: file.id, student, command, file })),
  );
}
