import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileError } from './errors.js';
import { withCleanUp } from './interrupt.js';

/** Gives `use` an empty folder, which lasts until it ends. */
export function withScratchFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  let folder: string;
  try {
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'hanoi-')));
  } catch (error) {
    throw fileError(error, 'write', tmpdir());
  }
  return withCleanUp(
    () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }),
    () => use(folder),
  );
}
