import { decode } from '@hanoi/sim';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** How the programs of one language are built and run, in a folder that holds only a copy of the source. */
export interface Toolchain {
  /** The copy's name and content. By default it is `main` with the file's extension, which no tool can misread. */
  copy?(source: Buffer): { name: string; content: string };
  build?(file: string): string[];
  run(file: string, folder: string): string[];
  /** Whether the program's exit code is an accident. */
  hasNoExitCode?(source: Buffer): boolean;
}

/** Nothing is optimised, so that a recursion without end overflows its stack as it does for the student. */
const compiledBy = (compiler: string): Toolchain => ({
  build: (file) => [compiler, '-w', file, '-o', 'main.exe', '-lm'],
  run: (_, folder) => [join(folder, 'main.exe')],
  hasNoExitCode: (source) => /\bvoid\s+main\b/.test(String(source)),
});

const node: Toolchain = { run: (file) => [process.execPath, file] };

const java: Toolchain = {
  copy(source) {
    const content = decode(source).replace(/^\ufeff/, '');
    // javac insists that a file is named after its public class.
    const name = /(?:^|[;}])\s*public\s+(?:(?:final|abstract)\s+)?class\s+([\p{L}\p{N}_]+)/mu.exec(content)?.[1];
    return { name: `${name ?? 'Main'}.java`, content };
  },
  build: (file) => ['javac', '-encoding', 'UTF-8', '-nowarn', '-d', '.', file],
  run(file, folder) {
    const classes = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.class'),
    );
    // A class file lists each name after its length.
    const main = classes.find((name) => readFileSync(join(folder, name)).includes('\0\u0004main')) ?? file;
    const className = main.replace(/\.\w+$/, '').replace(/[\\/]/g, '.');
    return ['java', '-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8', '-cp', '.', className];
  },
};

/** One row for each extension. */
export const toolchains: Readonly<Record<string, Toolchain | undefined>> = {
  '.py': { run: (file) => [process.platform === 'win32' ? 'python' : 'python3', file] },
  '.js': node,
  '.mjs': node,
  '.cjs': node,
  '.c': compiledBy('cc'),
  '.cpp': compiledBy('c++'),
  '.cc': compiledBy('c++'),
  '.java': java,
};
