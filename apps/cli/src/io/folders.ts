import { decode } from '@hanoi/sim';
import { isUtf8 } from 'node:buffer';
import { fstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileError, UsageError } from './errors.js';
import { inputPath } from './input.js';

/** A file that an argument names, or that was found in a folder. */
export interface InputFile {
  /** Undefined for standard input. A found file's is in bytes, since its name may not be UTF-8. */
  readonly path: string | Buffer | undefined;
  /** Its name, or its path within the folder. */
  readonly id: string;
  readonly isFound: boolean;
  readonly stats?: Stats;
  /** Why a found file or folder cannot be read. That does not stop the rest. */
  readonly error?: unknown;
}

/** The order of names in which `s2` comes before `s10`. */
export const compareNames = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
let collator: Intl.Collator | undefined;

/** The files that the arguments name, with those of each folder in name order. Links are followed. */
export function listFiles(operands: readonly string[]): InputFile[] {
  const listed = operands.flatMap((operand) => {
    const path = inputPath(operand);
    try {
      const stats = path === undefined ? fstatSync(0) : statSync(path);
      if (path === undefined || !stats.isDirectory())
        return { file: { path, id: basename(operand), isFound: false, stats }, fullId: operand };
      const folder = Buffer.from(join(path, '/'));
      return filesIn(folder, '', [stats]).map((file) => ({ file, fullId: join(path, file.id) }));
    } catch (error) {
      throw fileError(error, 'read', path);
    }
  });
  const areDistinct = new Set(listed.map(({ file }) => file.id)).size === listed.length;
  return listed.map(({ file, fullId }) => (areDistinct ? file : { ...file, id: fullId }));
}

export function isSameFile(a: Stats | undefined, b: Stats | undefined): boolean {
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

/** Hidden files, and what file managers and spreadsheets leave behind, are nobody's work. */
const litter = /^(\.|~\$|__MACOSX$|__pycache__$|Thumbs\.db$|desktop\.ini$)/;

function filesIn(folder: Buffer, prefix: string, ancestors: readonly Stats[]): InputFile[] {
  return readdirSync(folder, { encoding: 'buffer' })
    .map((bytes) => ({ path: Buffer.concat([folder, bytes]), name: isUtf8(bytes) ? String(bytes) : decode(bytes) }))
    .filter(({ name }) => !litter.test(name))
    .sort((a, b) => compareNames(a.name, b.name))
    .flatMap(({ path, name }): InputFile | InputFile[] => {
      const file = { path, id: prefix + name, isFound: true };
      try {
        const stats = statSync(path);
        if (stats.isFile()) return { ...file, stats };
        if (!stats.isDirectory()) throw new UsageError(({ files }) => files.read(files.causes.special, String(path)));
        // A link back to a folder that is being listed leads to nothing new.
        if (ancestors.some((ancestor) => isSameFile(ancestor, stats))) return [];
        return filesIn(Buffer.concat([path, Buffer.from('/')]), `${file.id}/`, [...ancestors, stats]);
      } catch (error) {
        return { ...file, error: fileError(error, 'read', String(path)) };
      }
    });
}
