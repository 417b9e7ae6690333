import type { ProgramLanguage, SourceFile } from '@hanoi/sim/programs';
import { dirname, join, posix } from 'node:path';
import { javaNames } from './dependencies.js';
import { browserPrelude, preludeFiles, preludeFolder } from './prelude.js';
import { findCompiler, findJava, findPython, printedBy, type Tool, toolAt } from './tools.js';

/** How a program is built and run, with paths relative to its folder. */
export interface Recipe {
  /** What to write there. It begins with the program's own files, in their order. */
  readonly files: readonly SourceFile[];
  readonly build?: readonly string[];
  readonly run: readonly string[];
  readonly variables?: Readonly<Record<string, string>>;
}

/** The installed tools of one language. */
export interface Toolchain extends Tool {
  /** What makes it only print its version, if not `--version`. */
  readonly versionFlags?: readonly string[];
  /** The entry file comes first. */
  recipeFor(files: readonly SourceFile[]): Recipe | Promise<Recipe>;
}

/** The language of each extension. */
export const languages: Readonly<Record<string, ProgramLanguage | undefined>> = {
  '.py': 'py',
  '.js': 'js',
  '.mjs': 'js',
  '.cjs': 'js',
  '.c': 'c',
  '.cpp': 'cpp',
  '.cc': 'cpp',
  '.cxx': 'cpp',
  '.java': 'java',
};

export const isHeader = (name: string): boolean => /\.(h|hh|hpp)$/i.test(name);

/** No tool takes this for an option. */
const pathOf = ({ name }: SourceFile): string => `./${name}`;

function python(): Toolchain {
  const tool = findPython();
  // The copies are in UTF-8, whatever a comment at the top says.
  const inUtf8 = (text: string): string => text.replace(/^((?:.*\r?\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, '$1utf-8');
  return {
    ...tool,
    recipeFor: (files) => ({
      files: files.map(({ name, text }) => ({ name, text: inUtf8(text) })),
      run: [tool.path, '-B', pathOf(files[0])],
      // IDEs import from the project's top. An entry file there must not stand in for a module that Python starts with.
      variables: files[0].name.includes('/') ? { PYTHONPATH: '.' } : undefined,
    }),
  };
}

function node(): Toolchain {
  const tool = toolAt(process.execPath);
  return {
    ...tool,
    recipeFor(files) {
      // Others may ask whether there is a `document`, to tell a browser from Node.
      const isForBrowser = files.some(({ text }) => /\b(prompt|alert|document\.write(ln)?)\s*\(/.test(text));
      const preload = isForBrowser ? ['--require', pathOf(browserPrelude)] : [];
      return { files: [...files, browserPrelude], run: [tool.path, ...preload, pathOf(files[0])] };
    },
  };
}

/** New compilers refuse what older courses teach: implicit `int` and declarations, and a missing `return`. */
const leniency = {
  c: ['-Wno-implicit-int', '-Wno-implicit-function-declaration', '-Wno-int-conversion', '-Wno-return-type'],
  'c++': ['-Wno-return-type'],
};
const noTrapOnMissingReturn = ['-fno-unreachable-traps', '-fno-strict-return'];

/** Nothing is optimised, so that a recursion without end overflows its stack as it does for the student. */
function compiled(commands: readonly string[], language: 'c' | 'c++', ...dialect: string[]): Toolchain {
  const tool = findCompiler(commands);
  const isKnown = (flag: string): boolean => printedBy(tool.path, flag, '-E', '-x', language, '-') !== undefined;
  const flags = ['-w', '-fpermissive', ...dialect, ...leniency[language], ...noTrapOnMissingReturn.filter(isKnown)];
  return {
    ...tool,
    recipeFor(files) {
      const mentions = (pattern: RegExp): boolean => files.some(({ text }) => pattern.test(text));
      const isIncluded = ({ name }: SourceFile): boolean =>
        files.some(({ text }) =>
          text.match(/^\s*#\s*include.*/gm)?.some((line) => line.includes(posix.basename(name))),
        );
      const units = files.filter((file, index) => index === 0 || !(isHeader(file.name) || isIncluded(file)));
      return {
        files: [...files.map(({ name, text }) => ({ name, text: withIntMain(text) })), ...preludeFiles],
        build: [
          ...[tool.path, ...flags, '-include', `${preludeFolder}/prelude.h`, '-idirafter', preludeFolder],
          ...files.flatMap((file) => ['-iquote', posix.dirname(pathOf(file))]),
          // Many call `getch` without its header, and some write their own.
          ...(mentions(/\b(int|char)\s+getch\b/) ? [] : ['-Dgetch=getchar']),
          ...['-x', language, ...units.map(pathOf), '-o', 'main.exe', '-lm'],
        ],
        run: ['./main.exe'],
      };
    },
  };
}

/** Columns stay where they were. */
const withIntMain = (text: string): string => text.replace(/\bvoid(?=\s+main\s*\()/g, ' int');

/** The heap fits under the cap on memory, and a short run starts sooner with less compiling. */
const javaOptions = ['-Xmx640m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];
const javaEncodings = ['file', 'stdout', 'stderr'].map((name) => `-D${name}.encoding=UTF-8`);

function java(): Toolchain {
  const tool = findJava();
  const options = [...javaOptions, ...javaEncodings];
  const javacOptions = options.map((option) => `-J${option}`);
  return {
    ...tool,
    versionFlags: [...javacOptions, '-version'],
    async recipeFor(sources) {
      const names = await Promise.all(sources.map(javaNames));
      const files = sources.map(({ text }, index) => ({ name: names[index].fileName, text }));
      const { mainClass = posix.basename(files[0].name, '.java') } = names[0];
      return {
        files,
        build: [
          tool.path,
          ...javacOptions,
          '-encoding',
          'UTF-8',
          '-nowarn',
          '-proc:none',
          '-d',
          '.',
          ...files.map(pathOf),
        ],
        run: [join(dirname(tool.path), 'java'), ...options, '-cp', '.', mainClass],
      };
    },
  };
}

/** Each looks for its tools, and throws UsageError if they are not installed. */
export const toolchains: Readonly<Record<ProgramLanguage, () => Toolchain>> = {
  py: python,
  js: node,
  // In C23, which GCC 15 assumes, `void hanoi();` declares a function with no parameters.
  c: () => compiled(['cc', 'gcc', 'clang'], 'c', '-std=gnu11'),
  cpp: () => compiled(['c++', 'g++', 'clang++'], 'c++'),
  java,
};
