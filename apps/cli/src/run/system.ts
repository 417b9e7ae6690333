// How Windows differs. Each function takes the platform, so that a test can drive it anywhere.

import { spawnSync } from 'node:child_process';
import { constants } from 'node:os';

const crashes = ['SIGSEGV', 'SIGBUS', 'SIGABRT', 'SIGFPE', 'SIGILL', 'SIGTRAP', 'SIGKILL', 'SIGXFSZ'] as const;

/** A stack overflow, a bad pointer and a division by zero, as Windows numbers them. */
const windowsCrashes: Record<number, string | undefined> = {
  0xc00000fd: 'SIGSEGV',
  0xc0000005: 'SIGSEGV',
  0xc0000094: 'SIGFPE',
};

/** The exit code of a program, or the name of the signal that it stands for. */
export function statusOf(code: number, platform: NodeJS.Platform = process.platform): number | string {
  // Every code from 0xc0000000 up is a crash on Windows, but small negative numbers that `main` returns land there too.
  if (platform === 'win32') return windowsCrashes[code] ?? (code >>> 28 === 0xc ? `0x${code.toString(16)}` : code);
  // Like a shell, a sandbox exits with 128 and the number of the signal.
  return crashes.find((signal) => code === 128 + constants.signals[signal]) ?? code;
}

/** Ends a process and its children. Off Windows it must lead a process group. */
export function killTree(pid: number, platform: NodeJS.Platform = process.platform): void {
  try {
    if (platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // All of them have ended already.
  }
}
