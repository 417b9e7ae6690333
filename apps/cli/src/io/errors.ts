import { local } from '../text/catalogues.js';
import type { Catalogue } from '../text/en.js';

/** A fault in how the command was used, or in its files. It ends the command with one message and exit code 2. */
export class UsageError extends Error {
  constructor(readonly describe: (say: Catalogue) => string) {
    super(describe(local));
  }
}

/** The reader has gone, as `head` does once it has enough. That is no failure. */
export class ClosedPipe extends Error {}

type Cause = keyof Catalogue['files']['causes'];

const causes: Record<string, Cause | undefined> = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EACCES: 'denied',
  EPERM: 'denied',
  ENOSPC: 'full',
  EDQUOT: 'full',
  EISDIR: 'folder',
  EROFS: 'readOnly',
  EFBIG: 'tooLarge',
};

/** Turns a system error into a message that names the file; with no `path`, the standard stream. */
export function fileError(error: unknown, action: 'read' | 'write', path?: string): unknown {
  const { code = '', syscall, message } = error as NodeJS.ErrnoException;
  if (action === 'write' && ['EPIPE', 'ECONNRESET', 'EOF'].includes(code)) return new ClosedPipe();
  if (syscall === undefined) return error;
  const cause = causes[code];
  return new UsageError(({ files }) => files[action](cause ? files.causes[cause] : message, path));
}

export function readError(cause: Cause, path: string): UsageError {
  return new UsageError(({ files }) => files.read(files.causes[cause], path));
}

/** Names would come out garbled, and no guess at the encoding is safe on so little text. */
export function encodingError(name: string, encoding = 'UTF-8'): UsageError {
  return new UsageError(({ files }) => files.notEncoded(name, encoding));
}
