// The ways in which a program is run once: built by its toolchain and contained, or by a command of the user's own.

import { decode } from '@hanoi/sim';
import type { Run, Runner, RunRequest, SourceFile } from '@hanoi/sim/programs';
import { closeSync, cpSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Cap } from './caps.js';
import { type Ended, runProcess } from './process.js';
import type { Sandbox } from './sandboxes.js';
import type { Recipe, Toolchain } from './toolchains.js';
import { buildLimits, runContained } from './workshop.js';

export interface CappedRun extends Run {
  /** The cap that ended it. */
  readonly cap?: Cap;
}

export interface RunOptions {
  /** An empty folder that lasts as long as the runner. */
  readonly scratch: string;
  readonly seconds: number;
  readonly signal: AbortSignal;
}

/** A file to write into a program's folder. */
export interface Copy {
  readonly name: string;
  readonly text: string | Uint8Array;
}

interface Built {
  readonly folder: string;
  readonly recipe: Recipe;
  readonly failure?: CappedRun;
}

/** Builds each version of a program once, and runs it in a fresh copy of the built folder, beside `data`. */
export function toolchainRunner(
  { tool, sandbox, data }: { tool: Toolchain; sandbox?: Sandbox; data: readonly Copy[] },
  options: RunOptions,
): Runner<CappedRun> {
  const { scratch, signal } = options;
  const builds = new Map<string, Built>();

  async function build(files: readonly SourceFile[]): Promise<Built> {
    const recipe = await tool.recipeFor(files);
    const folder = folderWith([...data, ...recipe.files], scratch);
    const place = { tool, sandbox, folder, isKept: true, signal };
    const ended = recipe.build && (await runContained(recipe.build, { ...place, ...buildLimits }));
    if (!ended || ended.status === 0) return { folder, recipe };
    return { folder, recipe, failure: { ...runOf(ended, folder, recipe.files, files), stopped: 'not-built' } };
  }

  return async (request) => {
    const key = JSON.stringify(request.files);
    const built = builds.get(key) ?? (await build(request.files));
    builds.set(key, built);
    if (built.failure) return built.failure;

    const folder = folderWith([], scratch);
    cpSync(built.folder, folder, { recursive: true });
    const place = {
      tool,
      sandbox,
      folder,
      variables: { ...built.recipe.variables, HANOI_DISKS: String(request.disks) },
    };
    const ended = await withInput(request, options, (limits) =>
      runContained([...built.recipe.run, ...request.args], { ...place, ...limits }),
    );
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    return runOf(ended, folder, built.recipe.files, request.files);
  };
}

/**
 * Runs the user's command with the user's rights. With a file, it runs beside a copy whose name no shell can misread;
 * else in the current folder.
 */
export function commandRunner(
  { command, file, encoding }: { command: readonly string[]; file?: Copy; encoding?: string },
  options: RunOptions,
): Runner<CappedRun> {
  const env = { ...process.env, PYTHONUTF8: '1', PYTHONUNBUFFERED: '' };
  const takesSize = command.some((word) => word.includes('{n}'));
  const copies = file ? [{ ...file, name: `main${/\.\w+$/.exec(file.name)?.[0].toLowerCase() ?? ''}` }] : [];
  return async (request) => {
    const folder = folderWith(copies, options.scratch);
    const words = command
      .map((word) => word.replaceAll('{n}', String(request.disks)))
      .map((word) => (file ? word.replaceAll('{file}', () => join(folder, copies[0].name)) : word));
    const ended = await withInput(takesSize ? { ...request, input: '' } : request, options, (limits) =>
      runProcess(words, { cwd: file ? folder : '.', env, ...limits }),
    );
    return { ...runOf(ended, folder, copies, file ? [file] : []), output: decode(ended.stdout, encoding) };
  };
}

function folderWith(copies: readonly Copy[], scratch: string): string {
  const folder = mkdtempSync(scratch + sep);
  for (const { name, text } of copies) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** The input comes from a file, because `/dev/stdin` cannot be opened on the socket that Node gives for a pipe. */
async function withInput(
  { input, mostBytes }: RunRequest,
  { scratch, seconds, signal }: RunOptions,
  run: (limits: { stdin: number; seconds: number; mostBytes: number; signal: AbortSignal }) => Promise<Ended>,
): Promise<Ended> {
  const path = join(scratch, 'input');
  writeFileSync(path, input);
  const stdin = openSync(path, 'r');
  return run({ stdin, seconds, mostBytes, signal }).finally(() => closeSync(stdin));
}

/** Its errors name the student's own files, and not their copies. */
function runOf(ended: Ended, folder: string, copies: readonly Copy[], originals: readonly Copy[]): CappedRun {
  const { stopped, cap, status, stdout, stderr } = ended;
  const relative = decode(stderr)
    .replaceAll('file://', '')
    .replaceAll(folder + sep, '')
    .replace(/(?<=^|[\s"(])\.[\\/]/g, '');
  const errors = originals.reduce(
    (text, { name }, index) => text.replaceAll(basename(copies[index].name), () => basename(name)),
    relative,
  );
  return { stopped, cap, status, output: decode(stdout), errors };
}
