import { type BigIntStats, fstatSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileError, readError, UsageError } from './errors.js';
import { nameDecoder } from './encodings.js';
import { inputPath } from './input.js';

/** A file that an argument names, or that was found in a folder or a zip. */
export interface InputFile {
  /** Undefined for standard input. A found file's is in bytes, since its name may not be UTF-8. */
  readonly path: string | Buffer | undefined;
  /** Its name, or its path within the folder. That of a folder ends in a slash. */
  readonly id: string;
  readonly isFound: boolean;
  /** In bigints, since a file's number on Windows has 64 bits. */
  readonly stats?: BigIntStats;
  /** Why a found file or folder cannot be read. That does not stop the rest. */
  readonly error?: unknown;
}

export interface ListOptions {
  /** That of names which are not UTF-8. */
  readonly encoding?: string;
  /** Follow only links to students' folders. Another may have been sent, and lead to a classmate's work. */
  readonly distrustLinks?: boolean;
  /** A folder or a zip is one student's, and no class. */
  readonly isOneStudent?: boolean;
  /** A folder to leave out. */
  readonly except?: BigIntStats;
}

/** The order of names in which `s2` comes before `s10`. */
export const compareNames = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
let collator: Intl.Collator | undefined;

export function isSameFile(a: BigIntStats | undefined, b: BigIntStats | undefined): boolean {
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

export const isZip = ({ id, error }: InputFile): boolean => /\.zip$/i.test(id) && !error;

/** Hidden files, what file managers and spreadsheets leave behind, and the sources that build tools bring along. */
const litter = [
  /^(\.|~\$)/,
  /^(__MACOSX|Thumbs\.db|desktop\.ini)$/,
  /^(__pycache__|node_modules|v?env|site-packages|CMakeFiles|cmake-build-.*)$/,
];

export const isLitter = (name: string): boolean => litter.some((pattern) => pattern.test(name));

/** The file that an argument names. */
export function namedFile(operand: string): InputFile {
  const path = inputPath(operand);
  try {
    const stats = path === undefined ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
    return { path, id: basename(operand), isFound: false, stats };
  } catch (error) {
    throw fileError(error, 'read', path);
  }
}

/** All the files and folders within a folder. */
export function listFolder(root: string, { encoding, distrustLinks, except }: ListOptions): InputFile[] {
  function list(folder: Buffer, id: string, ancestors: readonly InputFile['stats'][]): InputFile[] {
    let names: Buffer[];
    try {
      names = readdirSync(folder, { encoding: 'buffer' });
    } catch (cause) {
      const error = fileError(cause, 'read', String(folder));
      if (id === '') throw error;
      return [{ path: folder, id: id.slice(0, -1), isFound: true, error }];
    }
    const nameOf = nameDecoder(names, encoding);
    if (!nameOf) throw new UsageError(({ files }) => files.folderNames(String(folder)));
    return names
      .filter((name) => !isLitter(String(name)))
      .flatMap((name) => {
        const path = Buffer.concat([folder, name]);
        const file = { path, id: id + nameOf(name), isFound: true, ...look(path, id) };
        if (!file.stats?.isDirectory()) return file;
        // A link back to a folder that is being listed leads to nothing new.
        if (ancestors.some((ancestor) => isSameFile(ancestor, file.stats))) return [];
        const within = list(Buffer.concat([path, Buffer.from('/')]), `${file.id}/`, [...ancestors, file.stats]);
        return [{ ...file, id: `${file.id}/` }, ...within];
      });
  }

  function look(path: Buffer, parentId: string): Pick<InputFile, 'stats' | 'error'> {
    try {
      const stats = statSync(path, { bigint: true });
      const mayBeLink = !distrustLinks || (parentId === '' && stats.isDirectory());
      if (!mayBeLink && lstatSync(path).isSymbolicLink()) return { error: readError('link', String(path)) };
      return stats.isFile() || stats.isDirectory() ? { stats } : { error: readError('special', String(path)) };
    } catch (error) {
      return { error: fileError(error, 'read', String(path)) };
    }
  }

  return list(Buffer.from(join(root, '/')), '', [statSync(root, { bigint: true }), except]);
}
