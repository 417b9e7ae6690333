import { decode, decodeExactly } from '@hanoi/sim';
import { createWriteStream, mkdtempSync } from 'node:fs';
import { join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import { fileError, UsageError } from './errors.js';
import { decodeName, type InputFile, isLitter } from './folders.js';

/** A zip that was found, and not named, is one student's. It must not use up the room of the whole class. */
const limits = { entries: 100_000, bytes: 2 ** 30, foundBytes: 2 ** 26, depth: 3 };

export const isZip = ({ id, error }: InputFile): boolean => /\.zip$/i.test(id) && !error;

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
    const { openPromise, getFileNameLowLevel } = await import('yauzl');
    const refuse = (cause: 'damaged' | 'tooLarge'): UsageError =>
      new UsageError((say) => say.files.read(say.test.listing[cause], file.id));
    const nameOf = ({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string => {
      const hasUnicodeField = extraFields.some(({ id }) => id === 0x7075);
      if (hasUnicodeField) return getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
      // The names in one student's zip name no student, and must not stop the class.
      return file.isFound ? looseName(fileNameRaw, this.encoding) : decodeName(fileNameRaw, file.id, this.encoding);
    };

    let zip: ZipFile | undefined;
    try {
      zip = await openPromise(file.path as string, { autoClose: false, decodeStrings: false });
      if (zip.entryCount > this.#room.entries) throw refuse('tooLarge');
      const entries: { entry?: Entry; id: string }[] = [];
      for await (const entry of zip.eachEntry()) {
        const parts = nameOf(entry)
          .split(/[\\/]/)
          .filter((part) => !/^(\.\.?|[a-z]:)$/i.test(part));
        // The folders above litter stay, since one may be a student's.
        const litterAt = parts.findIndex(isLitter);
        const id = (litterAt < 0 ? parts : [...parts.slice(0, litterAt), '']).join('/').replace(/(?<=^|\/)\/+/g, '');
        if (id !== '') entries.push({ id, entry: id.endsWith('/') ? undefined : entry });
      }
      // The library holds each entry to the size that it declares.
      const bytes = entries.reduce((sum, { entry }) => sum + (entry?.uncompressedSize ?? 0), 0);
      if (bytes > Math.min(this.#room.bytes, file.isFound ? limits.foundBytes : Infinity)) throw refuse('tooLarge');
      this.#room.bytes -= bytes;
      this.#room.entries -= entries.length;

      const folder = mkdtempSync(this.scratch + sep);
      const files: InputFile[] = [];
      for (const [index, { entry, id }] of entries.entries()) {
        const path = join(folder, String(index));
        files.push({ path, id, isFound: true, error: entry && (await extract(zip, entry, id, path)) });
      }
      return files;
    } catch (error) {
      if (error instanceof UsageError) throw error;
      throw (error as NodeJS.ErrnoException).syscall ? fileError(error, 'read', file.id) : refuse('damaged');
    } finally {
      zip?.close();
    }
  }
}

function looseName(bytes: Buffer, encoding?: string): string {
  return decodeExactly(bytes) ?? decode(bytes, encoding);
}

/** Gives the reason if it cannot. */
async function extract(zip: ZipFile, entry: Entry, id: string, path: string): Promise<UsageError | undefined> {
  const refuse = (cause: 'link' | 'damaged'): UsageError =>
    new UsageError((say) => say.files.read(say.test.listing[cause], id));
  const [kindBits, linkKind] = [0o170000, 0o120000];
  if (((entry.externalFileAttributes >>> 16) & kindBits) === linkKind) return refuse('link');
  try {
    const stream = await zip.openReadStreamPromise(entry);
    // The library leaves the checksum to us.
    let checksum = 0;
    await pipeline(
      stream.on('data', (chunk: Buffer) => (checksum = crc32(chunk, checksum))),
      createWriteStream(path),
    );
    return checksum === entry.crc32 ? undefined : refuse('damaged');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) throw fileError(error, 'write', path);
    return refuse('damaged');
  }
}
