import { createWriteStream, mkdtempSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { type Entry, getFileNameLowLevel, openPromise, type ZipFile } from 'yauzl';
import { isCp437, nameDecoder } from './encodings.js';
import { fileError, readError, UsageError } from './errors.js';
import { type InputFile, isLitter, isZip } from './folders.js';
import { ownerOf } from './students.js';

/** A zip that was found, and not named, is one student's. It must not use up the room of the whole class. */
const limits = { entries: 100_000, bytes: 2 ** 30, foundBytes: 2 ** 26, depth: 3 };

/** Unpacks zips. Each entry gets a number for a name, so no name in a zip decides where anything is written. */
export class Unpacker {
  readonly #room = { entries: limits.entries, bytes: limits.bytes };

  constructor(
    private readonly scratch: string,
    private readonly encoding?: string,
  ) {}

  /** Puts the contents of each zip in its place, as if it were a folder. One that cannot be read fails alone. */
  async expand(files: readonly InputFile[], depth = 1): Promise<InputFile[]> {
    const expanded: InputFile[][] = [];
    for (const file of files) {
      if (!isZip(file) || depth >= limits.depth) expanded.push([file]);
      else expanded.push(await this.#asFolder(file, depth).catch((error) => [{ ...file, error }]));
    }
    return expanded.flat();
  }

  async #asFolder(zip: InputFile, depth: number): Promise<InputFile[]> {
    const files = await this.expand(await this.unpack(zip), depth + 1);
    return [{ ...zip, id: '' }, ...files].map((file) => ({ ...file, id: `${zip.id}/${file.id}` }));
  }

  /** @throws UsageError if the zip is damaged or past a limit, before anything is written. */
  async unpack(file: InputFile): Promise<InputFile[]> {
    let zip: ZipFile | undefined;
    try {
      zip = await openPromise(file.path as string, { autoClose: false, decodeStrings: false });
      if (zip.entryCount > this.#room.entries) throw readError('largeZip', file.id);
      const contents = await contentsOf(zip, file, this.encoding);
      // The library holds each entry to the size that it declares.
      const bytes = contents.reduce((sum, { entry }) => sum + (entry?.uncompressedSize ?? 0), 0);
      const mostBytes = Math.min(this.#room.bytes, file.isFound ? limits.foundBytes : Infinity);
      if (bytes > mostBytes) throw readError('largeZip', file.id);
      this.#room.bytes -= bytes;
      this.#room.entries -= contents.length;

      const folder = mkdtempSync(this.scratch + sep);
      const files: InputFile[] = [];
      for (const [index, { entry, id }] of contents.entries()) {
        const path = join(folder, String(index));
        files.push({ path, id, isFound: true, error: entry && (await extract(zip, entry, id, path)) });
      }
      return files;
    } catch (error) {
      if (error instanceof UsageError) throw error;
      throw (error as NodeJS.ErrnoException).syscall
        ? fileError(error, 'read', file.id)
        : readError('damagedZip', file.id);
    } finally {
      zip?.close();
    }
  }
}

/** The files, each with its entry, and the folders. */
async function contentsOf(zip: ZipFile, file: InputFile, encoding?: string): Promise<{ id: string; entry?: Entry }[]> {
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  const [utf8Flag, unicodePathField] = [0x800, 0x7075];
  const isUnicode = (entry: Entry): boolean =>
    (entry.generalPurposeBitFlag & utf8Flag) !== 0 || entry.extraFields.some(({ id }) => id === unicodePathField);
  const inCp437 = (name: Buffer): string => getFileNameLowLevel(0, name, [], false);
  const unmarked = entries.flatMap((entry) => (isUnicode(entry) ? [] : entry.fileNameRaw));
  // The names in one student's zip name no student, and must not stop the class. Code page 437 keeps them distinct.
  const isOneStudent = file.isFound && !unmarked.some((name) => ownerOf(String(name)).number);
  const nameOf = nameDecoder(unmarked, encoding) ?? (isCp437(encoding) || isOneStudent ? inCp437 : undefined);
  if (!nameOf) throw new UsageError(({ files }) => files.zipNames(file.id));

  return entries.flatMap((entry) => {
    const { generalPurposeBitFlag: flags, fileNameRaw, extraFields } = entry;
    const id = idOf(
      isUnicode(entry) ? getFileNameLowLevel(flags, fileNameRaw, extraFields, false) : nameOf(fileNameRaw),
    );
    return id === '' ? [] : { id, entry: id.endsWith('/') ? undefined : entry };
  });
}

/** A plain relative path. Of litter only the folders above it are left, since one may be a student's. */
function idOf(name: string): string {
  const folders = name.split(/[\\/]/);
  const last = folders.pop() ?? '';
  const parts = [...folders.filter((part) => !/^(\.{0,2}|[a-z]:)$/i.test(part)), last];
  const litterAt = parts.findIndex(isLitter);
  return (litterAt < 0 ? parts : [...parts.slice(0, litterAt), '']).join('/');
}

/** Gives the reason if it cannot. */
async function extract(zip: ZipFile, entry: Entry, id: string, path: string): Promise<UsageError | undefined> {
  const [kindBits, linkKind] = [0o170000, 0o120000];
  if (((entry.externalFileAttributes >>> 16) & kindBits) === linkKind) return readError('link', id);
  try {
    const stream = await zip.openReadStreamPromise(entry);
    // The library leaves the checksum to us.
    let checksum = 0;
    await pipeline(
      stream.on('data', (chunk: Buffer) => (checksum = crc32(chunk, checksum))),
      createWriteStream(path),
    );
    return checksum === entry.crc32 ? undefined : readError('damagedZip', id);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) throw fileError(error, 'write', path);
    return readError('damagedZip', id);
  }
}
