import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { UsageError } from '../io/errors.js';
import { withCleanUp } from '../io/interrupt.js';
import type { Cap } from './caps.js';
import { killTree, statusOf } from './system.js';

export interface ProcessOptions {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  /** A descriptor, or none. */
  readonly stdin?: number;
  readonly seconds: number;
  /** The most bytes of standard output. */
  readonly mostBytes: number;
  /** Asked from time to time whether the process has passed a cap, for which it is ended. */
  readonly watch?: (pid: number) => Cap | undefined;
  readonly signal?: AbortSignal;
}

export interface Ended {
  readonly stopped?: 'timed-out' | 'endless';
  readonly cap?: Cap;
  /** The exit code, or the name of the signal that ended it. */
  readonly status: number | string;
  readonly stdout: Buffer;
  /** Its start and its end, since runtimes put the cause at either. */
  readonly stderr: Buffer;
}

const keptErrorBytes = 2 ** 13;
const watchMilliseconds = 50;

/**
 * Runs a command, with no shell, and leaves none of its children running.
 * @throws UsageError if the command cannot be started; the signal's reason once it is aborted.
 */
export async function runProcess([command, ...args]: readonly string[], options: ProcessOptions): Promise<Ended> {
  const { cwd, env, stdin = 'ignore', seconds, mostBytes, watch, signal } = options;
  signal?.throwIfAborted();
  // Detached, it leads a process group of its own, which one signal ends whole. Windows has no such groups.
  const child = spawn(command, args, {
    cwd,
    env,
    detached: process.platform !== 'win32',
    stdio: [stdin, 'pipe', 'pipe'],
  });
  const { pid } = child;
  if (pid === undefined) {
    const [{ code }] = await once(child, 'error');
    throw new UsageError((say) =>
      code === 'ENOENT' ? say.test.noCommand(command) : say.test.cannotStart(command, code),
    );
  }

  let stopped: Ended['stopped'];
  let cap: Cap | undefined;
  // Windows soon gives the number of a process that has ended to another.
  let isKilled = false;
  const kill = (): void => {
    if (!isKilled && (process.platform !== 'win32' || child.exitCode === null)) killTree(pid);
    isKilled = true;
  };
  const stop = (reason?: Ended['stopped']): void => {
    stopped ??= reason;
    kill();
    // A child that left the group could hold the pipes open for ever.
    for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
  };

  const output: Buffer[] = [];
  let [size, stderr] = [0, Buffer.alloc(0)];
  child.stdout?.on('data', (chunk: Buffer) =>
    (size += chunk.length) > mostBytes ? stop('endless') : output.push(chunk),
  );
  child.stderr?.on('data', (chunk: Buffer) => {
    stderr = Buffer.concat([stderr, chunk]);
    if (stderr.length > 2 * keptErrorBytes)
      stderr = Buffer.concat([stderr.subarray(0, keptErrorBytes), stderr.subarray(-keptErrorBytes)]);
  });
  child.on('exit', kill);
  const deadline = performance.now() + seconds * 1000;
  const timer = setInterval(() => {
    if (signal?.aborted || (cap ??= watch?.(pid))) stop();
    else if (performance.now() > deadline) stop(isKilled ? undefined : 'timed-out');
  }, watchMilliseconds);
  const [code, endedBy] = await withCleanUp(kill, () => once(child, 'close'));
  clearInterval(timer);
  signal?.throwIfAborted();
  return { stopped, cap, status: endedBy ?? statusOf(code), stdout: Buffer.concat(output), stderr };
}
