import { closeSync, fstatSync, openSync, read, readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { promisify } from 'node:util';
import { local } from '../text/catalogues.js';
import { fileError } from './errors.js';
import { tell } from './output.js';

const chunkSize = 2 ** 18;

/** The bytes of a file, or of standard input. Every chunk is in the same buffer, so memory stays flat. */
export async function* readChunks(path: string | Buffer | undefined): AsyncGenerator<Uint8Array> {
  let descriptor = 0;
  // Without this note, a forgotten file name looks like a hang.
  if (path === undefined && isatty(0)) tell(local.notes.typing(process.platform === 'win32' ? 'Ctrl-Z' : 'Ctrl-D'));
  try {
    if (path !== undefined) descriptor = openSync(path, 'r');
    const buffer = new Uint8Array(chunkSize);
    const isFile = fstatSync(descriptor).isFile();
    for (;;) {
      // A file never has to be waited for, but timers and Ctrl-C need their turn.
      const bytesRead = isFile
        ? readSync(descriptor, buffer)
        : (await promisify(read)(descriptor, buffer, 0, chunkSize, null)).bytesRead;
      if (isFile) await new Promise(setImmediate);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Standard input may have been set not to block, and then only a stream can wait for it.
    if (code === 'EAGAIN' && path === undefined) yield* process.stdin;
    // Windows reports the end of a pipe as an error.
    else if (code !== 'EOF') throw fileError(error, 'read', path?.toString());
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** Enough of a file to tell who wrote it. */
export async function firstChunkOf(path: string | Buffer): Promise<Buffer> {
  for await (const chunk of readChunks(path)) return Buffer.from(chunk);
  return Buffer.alloc(0);
}

/** The path to open for an argument; undefined for standard input. */
export function inputPath(operand: string | undefined): string | undefined {
  return operand === '-' || operand === '/dev/stdin' ? undefined : operand;
}
