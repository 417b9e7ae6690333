// What a contained program may use.

import { readdirSync, readFileSync, statfsSync, statSync } from 'node:fs';

/** In bytes, but for the number of processes. */
export const caps = { memory: 2 ** 30, files: 2 ** 26, processes: 64 };

export type Cap = keyof typeof caps;

/** The kernel holds each process to the caps. It counts threads as processes, and Java starts many. */
export const prlimit = [
  'prlimit',
  `--data=${caps.memory}`,
  `--fsize=${caps.files}`,
  `--nproc=${4 * caps.processes}`,
  '--core=0',
];

/** What runtimes say when the kernel refuses them. */
const refusals: Record<Cap, RegExp> = {
  memory: /MemoryError|bad_alloc|out of memory|allocation failed|Cannot allocate memory/i,
  files: /SIGXFSZ|File too large/i,
  processes: /BlockingIOError|can't start new thread|fork: .*unavailable/,
};

/** The cap that a failed run met, by its status and its error. */
export function capIn(lastWords: string): Cap | undefined {
  return (Object.keys(refusals) as Cap[]).find((cap) => refusals[cap].test(lastWords));
}

/**
 * The cap that all the processes in a bubblewrap sandbox have passed together. The kernel adds up neither their memory
 * nor their files, and does not count the processes of root. `mark` is a path that exists only inside.
 */
export function capPassedBy(pid: number, folder: string, mark: string): Cap | undefined {
  try {
    const root = `/proc/${parseInt(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8'))}/root`;
    statSync(root + mark);
    const { blocks, bfree, bsize } = statfsSync(root + folder);
    if ((blocks - bfree) * bsize > caps.files) return 'files';
    const processes = readdirSync(`${root}/proc`).filter(Number);
    if (processes.length > caps.processes) return 'processes';
    const memory = processes.reduce((sum, each) => sum + residentBytes(`${root}/proc/${each}`), 0);
    return memory > caps.memory ? 'memory' : undefined;
  } catch {
    // The sandbox is still being set up, or one of its processes has just ended.
    return undefined;
  }
}

function residentBytes(process: string): number {
  return 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`${process}/status`, 'utf8'))?.[1] ?? 0);
}
