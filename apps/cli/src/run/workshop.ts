import type { ProgramLanguage } from '@hanoi/sim/programs';
import { delimiter, dirname, resolve } from 'node:path';
import { withScratchFolder } from '../io/scratch.js';
import { capIn } from './caps.js';
import { type Ended, type ProcessOptions, runProcess } from './process.js';
import { installedSandbox, type Sandbox } from './sandboxes.js';
import { type Toolchain, toolchains } from './toolchains.js';
import type { Tool } from './tools.js';

/** What this machine has for running a class's programs. */
export interface Workshop {
  readonly toolchains: Readonly<Partial<Record<ProgramLanguage, Toolchain>>>;
  /** Only one in which all the toolchains work. */
  readonly sandbox?: Sandbox;
  /** What a sandbox said that is installed, but does not work. */
  readonly refusal?: string;
}

export const buildLimits = { seconds: 60, mostBytes: 2 ** 20 };

/** @throws UsageError if a language's tools are not installed. */
export async function openWorkshop(languages: Iterable<ProgramLanguage>): Promise<Workshop> {
  const found = Object.fromEntries([...new Set(languages)].map((language) => [language, toolchains[language]()]));
  const sandbox = installedSandbox();
  if (!sandbox) return { toolchains: found };
  // Some systems forbid the sandbox that they ship, and a tool may need files that it hides.
  for (const tool of Object.values(found)) {
    const { status, stderr } = await withScratchFolder((folder) =>
      runContained([tool.path, ...(tool.versionFlags ?? ['--version'])], { tool, sandbox, folder, ...buildLimits }),
    );
    if (status !== 0) return { toolchains: found, refusal: String(stderr).trim().split('\n')[0] };
  }
  return { toolchains: found, sandbox };
}

interface ContainedOptions extends Omit<ProcessOptions, 'cwd' | 'env'> {
  readonly tool: Tool;
  readonly sandbox?: Sandbox;
  readonly folder: string;
  readonly isKept?: boolean;
  readonly variables?: Readonly<Record<string, string>>;
}

/** Runs a command in a folder, with none of the user's variables, and in the sandbox if there is one. */
export async function runContained([first, ...rest]: readonly string[], options: ContainedOptions): Promise<Ended> {
  const { tool, sandbox, folder, isKept = false, variables } = options;
  const env = {
    PATH: [dirname(tool.path), '/usr/local/bin', '/usr/bin', '/bin'].join(delimiter),
    HOME: folder,
    TMPDIR: folder,
    TEMP: folder,
    LANG: 'C.UTF-8',
    PYTHONUTF8: '1',
    ...variables,
  };
  const plain = [resolve(folder, first), ...rest];
  if (!sandbox) return runProcess(plain, { ...options, cwd: folder, env });
  const { command, watch } = sandbox(plain, { folder, isKept, prefixes: tool.prefixes });
  const ended = await runProcess(command, { ...options, cwd: folder, env, watch });
  const hasFailed = ended.status !== 0 && !ended.stopped;
  return { ...ended, cap: ended.cap ?? (hasFailed ? capIn(`${ended.status} ${ended.stderr}`) : undefined) };
}
