// Whose each file of a class is, by its path.

import { posix } from 'node:path';

export interface Owner {
  readonly student: string;
  /** The platform's number for the student, which tells two of one name apart. */
  readonly number?: string;
  /** The file's path within the student's work, as the student named it. */
  readonly name: string;
  /** It lies in nobody's folder, so its neighbours may be classmates' work or the rest of one project. */
  readonly isLoose: boolean;
}

/** A folder, or with no folders the start of a file's name. */
const moodle = /(?<student>[^/]+)_(?<number>\d+)_assignsubmission_[a-z]+_?\/?(?<name>.*)/;

/**
 * A name in lower case, the student's number, and the file's or a word for what was typed into the page. Capitals or a
 * short number mean a name of the student's own, such as `CS_101_2024001_an.py` or `lab_2024_11_an.py`.
 */
const canvas =
  /(^|\/)(?<student>[^/A-Z]+?)(_LATE|_late)?_(?<number>\d{3,})_(\d{3,}_|(?=(text|link)\.html$))(?<name>.+)/;

const sourceFolder = /^(src|include|lib)\/$/;
const otherProjectFolder = /^(tests?|docs?|out|bin|obj|build|dist|target|gradle|nbproject)\/$/;

/** The owner of each path in a folder or a zip. Those of folders end in a slash; one that wraps the class has none. */
export function ownersOf(ids: readonly string[], topName: string, isOneStudent = false): (Owner | undefined)[] {
  if (isOneStudent || ownerOf(`${topName}/`).number || isProject(ids))
    return ids.map((id) => ownerOf(`${topName}/${id}`));
  const wrapper = wrapperOf(ids, /\.zip$/i.test(topName));
  const paths = ids.map((id) => (id.startsWith(wrapper) ? id.slice(wrapper.length) : id));
  return withOwnNames(paths).map((owner, index) => (wrapper.startsWith(ids[index]) ? undefined : owner));
}

/** Canvas numbers a file that was uploaded again, as `tower-1.py`, and its neighbours still import it as `tower`. */
function withOwnNames(paths: readonly string[]): Owner[] {
  const taken = new Set(paths.map(ownerOf).map(({ number, name }) => `${number}/${name}`));
  return paths.map((path) => {
    const owner = ownerOf(path);
    const name = owner.name.replace(/-\d+(?=\.\w+$)/, '');
    if (!canvas.test(path) || taken.has(`${owner.number}/${name}`)) return owner;
    taken.add(`${owner.number}/${name}`);
    return { ...owner, name };
  });
}

/** One project's folders are not students: those that an IDE makes, and Python's packages beside a script. */
function isProject(ids: readonly string[]): boolean {
  const hasScript = ids.some((id) => /^[^/]+\.py$/.test(id));
  const holdsSources = (folder: string): boolean =>
    sourceFolder.test(folder) || (hasScript && ids.includes(`${folder}__init__.py`));
  const folders = foldersAtTop(ids).filter((folder) => !otherProjectFolder.test(folder));
  return folders.length > 0 && folders.every(holdsSources);
}

export function ownerOf(id: string): Owner {
  const exported = (moodle.exec(id) ?? canvas.exec(id))?.groups;
  if (exported) return { student: exported.student, number: exported.number, name: exported.name, isLoose: false };
  const [first, ...rest] = id.split('/');
  if (rest.length === 0) return { student: posix.parse(first).name, name: first, isLoose: true };
  return { student: first.replace(/\.zip$/i, ''), name: rest.join('/'), isLoose: false };
}

/** The only folder at the top wraps the class, unless it looks like one student's. A zip is usually made of one. */
function wrapperOf(ids: readonly string[], isZipped: boolean): string {
  const [top, ...others] = foldersAtTop(ids);
  if (top === undefined || others.length > 0 || ownerOf(top).number) return '';
  const within = ids.filter((id) => id.startsWith(top) && id !== top).map((id) => id.slice(top.length));
  const students = new Set(isZipped ? within.map((id) => ownerOf(id).student) : foldersAtTop(within));
  const isClass = students.size > 1 || within.some((id) => ownerOf(id).number);
  return isClass && !isProject(within) ? top + wrapperOf(within, false) : '';
}

function foldersAtTop(ids: readonly string[]): string[] {
  return [...new Set(ids.map((id) => id.slice(0, id.indexOf('/') + 1)))].filter(Boolean);
}
