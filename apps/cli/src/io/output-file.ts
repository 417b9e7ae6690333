import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileError, UsageError } from './errors.js';
import { withCleanUp } from './interrupt.js';
import { descriptorOutput, type Output, standardOutput } from './output.js';

type Writer = (output: Output) => Promise<void>;

/**
 * Lets `write` fill the file at `path`, or standard output. If anything fails, an existing file is left as it was.
 * Once the file is written, `place` may give it another path.
 */
export async function withOutput(
  path: string | undefined,
  write: Writer,
  place = (path: string) => path,
): Promise<void> {
  if (path === undefined || descriptorOf(path) === 1) return write(standardOutput());
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    const inherited = descriptorOf(path);
    // The shell has opened this file, perhaps to append to it.
    if (existing?.isFile() && inherited !== undefined) return await write(descriptorOutput(inherited, existing, path));
    // A device or a pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) return await writeTo(openSync(path, 'w'), path, write);
    if (existing) accessSync(path, constants.W_OK);

    const target = behindLinks(path);
    const draft = join(dirname(target), `.hanoi-${process.pid}-${Math.random().toString(36).slice(2)}.part`);
    await withCleanUp(
      () => rmSync(draft, { force: true }),
      async () => {
        const descriptor = openSync(draft, 'wx');
        if (existing) fchmodSync(descriptor, existing.mode);
        await writeTo(descriptor, path, write);
        renameSync(draft, place(target));
      },
    );
  } catch (error) {
    throw fileError(error, 'write', path);
  }
}

/** Without `--force`, a file that holds anything is replaced only if it is the command's own earlier output. */
export async function refuseToReplace(
  path: string | undefined,
  force: boolean | undefined,
  isOurs: (path: string) => boolean | Promise<boolean>,
): Promise<void> {
  if (path === undefined || force || descriptorOf(path) !== undefined || !statOutput(path)?.size) return;
  if (!(await isOurs(path))) throw new UsageError(({ files }) => files.notOurs(path));
}

async function writeTo(descriptor: number, path: string, write: Writer): Promise<void> {
  try {
    await write(descriptorOutput(descriptor, fstatSync(descriptor), path));
  } finally {
    closeSync(descriptor);
  }
}

/** The regular file that writing to `path` would change, if there is one. */
export function statOutput(path: string): BigIntStats | undefined {
  const stats = attempt(() => (path === '-' ? fstatSync(1, { bigint: true }) : statSync(path, { bigint: true })));
  return stats?.isFile() ? stats : undefined;
}

/** The open descriptor that a path such as `-`, `/dev/stderr` or `/dev/fd/3` stands for. */
function descriptorOf(path: string): number | undefined {
  if (path === '-' || path === '/dev/stdout') return 1;
  const target = attempt(() => statSync(path) && behindLinks(path));
  return target !== undefined && isDescriptor(target) ? Number(basename(target)) : undefined;
}

function isDescriptor(path: string): boolean {
  return ['/dev/fd', `/proc/${process.pid}/fd`].includes(realpathSync(dirname(path)));
}

/** Where a link leads, even if nothing is there yet, so that the link itself is not replaced. */
function behindLinks(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() && !isDescriptor(path);
  return isLink ? behindLinks(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

/** A path that fails here fails again when it is written to, and is reported then. */
function attempt<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
