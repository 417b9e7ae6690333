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

/** After the student's number comes the file's, or a word for what was typed into the page. */
const canvas = /^(?<student>[^/]+?)(_LATE|_late)?_(?<number>[1-9]\d+)_([1-9]\d+_|(?=(text|link)\.html$))(?<name>.+)/;

/** The owner of each path. Paths of folders end in a slash. Undefined for a folder that only wraps the class. */
export function ownersOf(ids: readonly string[], className: string): (Owner | undefined)[] {
  const wrapper = wrapperOf(ids, className);
  const owners = ids.map((id) =>
    wrapper.startsWith(id) ? undefined : ownerOf(id.startsWith(wrapper) ? id.slice(wrapper.length) : id),
  );
  // Canvas numbers a file that was uploaded again, and its neighbours still import it by its own name.
  const taken = new Set(owners.map((owner) => `${owner?.number}/${owner?.name}`));
  return owners.map((owner) => {
    const name = owner?.name.replace(/-\d+(?=\.\w+$)/, '') ?? '';
    if (!owner?.number || taken.has(`${owner.number}/${name}`)) return owner;
    taken.add(`${owner.number}/${name}`);
    return { ...owner, name };
  });
}

export function ownerOf(id: string): Owner {
  const exported = (moodle.exec(id) ?? canvas.exec(id))?.groups;
  if (exported) return { student: exported.student, number: exported.number, name: exported.name, isLoose: false };
  const [first, ...rest] = id.split('/');
  if (rest.length === 0) return { student: posix.parse(first).name, name: first, isLoose: true };
  return { student: first.replace(/\.zip$/i, ''), name: rest.join('/'), isLoose: false };
}

/** The only folder at the top wraps the class, unless it looks like one student's. */
function wrapperOf(ids: readonly string[], className: string): string {
  const [top, ...others] = foldersAtTop(ids);
  if (top === undefined || others.length > 0 || ownerOf(top).number) return '';
  const within = ids.filter((id) => id.startsWith(top) && id !== top).map((id) => id.slice(top.length));
  const folders = foldersAtTop(within);
  const holdsStudents = within.some((id) => ownerOf(id).number) || (folders.length > 1 && !folders.includes('src/'));
  return holdsStudents || top === `${className}/` ? top + wrapperOf(within, className) : '';
}

function foldersAtTop(ids: readonly string[]): string[] {
  return [...new Set(ids.map((id) => id.slice(0, id.indexOf('/') + 1)))].filter(Boolean);
}
