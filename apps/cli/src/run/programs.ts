import { decode } from '@hanoi/sim';
import { closeSync, mkdtempSync, openSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join, sep } from 'node:path';
import { fileError } from '../io/errors.js';
import type { InputFile } from '../io/folders.js';
import { withCleanUp } from '../io/interrupt.js';
import { type Ended, type ProcessOptions, runProcess } from './process.js';
import type { Toolchain } from './toolchains.js';

/** A source file and how it is run, or a command that is ready to run. */
export type StudentProgram = { readonly id: string } & (
  { readonly file: InputFile; readonly toolchain: Toolchain } | { readonly command: readonly string[] }
);

/** How a run ended. `errors` is what it wrote to standard error. */
export type RunResult = Omit<Ended, 'stderr'> & { readonly errors: string };

export type RunAtSize = (disks: number, limits: Pick<ProcessOptions, 'seconds' | 'mostBytes'>) => Promise<RunResult>;

/** The program could not be read or compiled. */
export class BuildFailure extends Error {}

const buildLimits = { seconds: 60, mostBytes: 2 ** 20 };

/**
 * Builds a program in a temporary folder, which lasts while `use` runs it.
 * @throws BuildFailure with the compiler's message; UsageError if there is no compiler.
 */
export function withProgram<Result>(
  program: StudentProgram,
  use: (run: RunAtSize) => Promise<Result>,
): Promise<Result> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hanoi-')));
  const textOf = (bytes: Buffer): string => decode(bytes).replaceAll(folder + sep, '');

  async function build(file: InputFile, toolchain: Toolchain): Promise<{ command: string[]; hasNoExitCode?: boolean }> {
    const source = readSource(file);
    const { name, content } = toolchain.copy?.(source) ?? { name: `main${extensionOf(file)}`, content: source };
    writeFileSync(join(folder, name), content);
    const built = toolchain.build && (await runProcess(toolchain.build(name), { cwd: folder, ...buildLimits }));
    if (built && built.status !== 0) throw new BuildFailure(textOf(built.stderr));
    return { command: toolchain.run(name, folder), hasNoExitCode: toolchain.hasNoExitCode?.(source) };
  }

  return withCleanUp(
    () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }),
    async () => {
      const isFile = 'file' in program;
      const { command, hasNoExitCode } = isFile
        ? await build(program.file, program.toolchain)
        : { ...program, hasNoExitCode: false };
      return use(async (disks, limits) => {
        // The size comes from a file, because `/dev/stdin` cannot be opened on the socket that Node gives for a pipe.
        const input = join(folder, '.size');
        writeFileSync(input, command.some((word) => word.includes('{n}')) ? '' : `${disks}\n`);
        const stdin = openSync(input, 'r');
        const words = command.map((word) => word.replaceAll('{n}', String(disks)));
        const ended = await runProcess(words, { cwd: isFile ? folder : '.', stdin, ...limits }).finally(() =>
          closeSync(stdin),
        );
        const status = hasNoExitCode && typeof ended.status === 'number' ? 0 : ended.status;
        return { ...ended, status, errors: textOf(ended.stderr) };
      });
    },
  );
}

/** In lower case, and only if it is plain enough to stand in any command. */
export function extensionOf({ id }: InputFile): string {
  return /^\.\w+$/.exec(extname(id).toLowerCase())?.[0] ?? '';
}

function readSource({ path, error }: InputFile): Buffer {
  try {
    if (error) throw error;
    return readFileSync(path ?? 0);
  } catch (cause) {
    throw new BuildFailure((fileError(cause, 'read', path?.toString()) as Error).message);
  }
}
