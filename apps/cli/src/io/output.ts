import { printable } from '@hanoi/core/notation';
import { fstatSync, type Stats, writeSync } from 'node:fs';
import { fileError } from './errors.js';

export interface Output {
  /** A `file` is a regular one; devices count as pipes. */
  readonly kind: 'terminal' | 'file' | 'pipe';
  /** Resolves once the data is gone and may be reused, so a slow reader slows the writer and memory stays flat. */
  write(data: string | Uint8Array): Promise<void>;
}

/** How long writing may keep timers and Ctrl-C waiting. */
const yieldMilliseconds = 50;

/** A large write locks a pipe until it is full. With small ones, the reader drains it while the writer fills it. */
const pipePieceBytes = 2 ** 13;

/** Writes straight to a descriptor. If it is a pipe that is full, `waitToWrite` takes the rest of the data. */
export function descriptorOutput(
  descriptor: number,
  stats: Stats,
  path?: string,
  waitToWrite?: Output['write'],
): Output {
  const pieceBytes = stats.isFIFO() ? pipePieceBytes : Infinity;
  let nextYield = Date.now() + yieldMilliseconds;
  return {
    kind: stats.isFile() ? 'file' : 'pipe',
    async write(data) {
      const bytes = typeof data === 'string' ? Buffer.from(data) : data;
      let written = 0;
      try {
        // A write also falls short just before a disk is full.
        while (written < bytes.length)
          written += writeSync(descriptor, bytes, written, Math.min(pieceBytes, bytes.length - written));
      } catch (error) {
        if (!waitToWrite || (error as NodeJS.ErrnoException).code !== 'EAGAIN') throw fileError(error, 'write', path);
        return waitToWrite(bytes.subarray(written));
      }
      if (Date.now() < nextYield) return;
      await new Promise(setImmediate);
      nextYield = Date.now() + yieldMilliseconds;
    },
  };
}

let standard: Output | undefined;

export function standardOutput(): Output {
  if (standard) return standard;
  const { stdout } = process;
  // Errors reach each write's callback; unheard here too, they would crash the process.
  stdout.on('error', () => {});
  const write: Output['write'] = (data) =>
    new Promise((resolve, reject) =>
      stdout.write(data, (error) => (error ? reject(fileError(error, 'write')) : resolve())),
    );
  return (standard = stdout.isTTY ? { kind: 'terminal', write } : descriptorOutput(1, fstatSync(1), undefined, write));
}

/**
 * Makes a write to a full pipe sleep in the kernel. Node sets pipes not to, and waiting in its event loop instead makes
 * a long stream half as fast. Timers and signal handlers then wait too, so this is only for work that has none.
 */
export function blockOnFullPipe(): void {
  (process.stdout as { _handle?: { setBlocking?(isOn: boolean): void } })._handle?.setBlocking?.(true);
}

/** Writes lines to standard output. */
export function print(lines: string | readonly string[]): Promise<void> {
  return standardOutput().write(`${[lines].flat().join('\n')}\n`);
}

/** Writes one line to standard error: a note, a summary or a failure. */
export function tell(line: string): void {
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {});
  process.stderr.write(`${printable(line)}\n`);
}
