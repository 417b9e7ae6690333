// Which of a class's files start a program, and which neighbours each of them needs.

import { decode, decodeExactly } from '@hanoi/sim';
import type { ProgramLanguage } from '@hanoi/sim/programs';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { fileError, readError, UsageError } from '../io/errors.js';
import { groupsOf, type StudentFile } from '../io/submissions.js';
import { type Dependencies, dependenciesOf } from './dependencies.js';
import { isHeader, languages } from './toolchains.js';

/** A program's files. It sees no others, since they may be a classmate's. */
export interface Sources {
  readonly language: ProgramLanguage;
  /** The entry file comes first. */
  readonly files: readonly StudentFile[];
  /** The student's files of data, which it gets if it names them. */
  readonly data: readonly StudentFile[];
}

const mostBytes = 2 ** 22;
const dataName = /\.(txt|in|dat|csv|json|ini|cfg)$/i;

/** What IDEs and packages add, and no program starts from. */
const scaffolding = [
  /(^|\/)(__init__|setup|conftest)\.py$/,
  /(^|\/)(module|package)-info\.java$/,
  /(^|\/)src\/test\/java\//,
  /(^|\/)(stdafx|pch)\.cpp$/i,
  /(^|\/)(java)?docs?\/.*\.js$/,
  /\.(test|spec)\.[cm]?js$/,
];
const testLibraries = ['unittest', 'pytest', 'junit', 'node:test'];

export const languageOf = ({ name }: StudentFile): ProgramLanguage | undefined =>
  languages[posix.extname(name).toLowerCase()];

/** Files of one family can use each other. */
const familyOf = (file: StudentFile): ProgramLanguage | undefined =>
  isHeader(file.name) || languageOf(file) === 'c' ? 'cpp' : languageOf(file);

const isScaffolding = ({ name }: StudentFile): boolean => scaffolding.some((pattern) => pattern.test(name));

const stemOf = ({ name }: StudentFile): string => posix.parse(name).name;

/** @throws UsageError if it cannot be read, or is too large for a program. */
export function bytesOf({ path, id, error }: StudentFile): Buffer {
  try {
    if (error) throw error;
    if (path === undefined || statSync(path).size <= mostBytes) return readFileSync(path ?? 0);
    throw readError('largeSource', id);
  } catch (cause) {
    throw fileError(cause, 'read', id);
  }
}

/** A class mixes encodings, and a program must build in spite of its comments. Chinese Windows saves in GBK. */
export function textOf(file: StudentFile, encoding = 'gb18030'): string {
  const bytes = bytesOf(file);
  return decodeExactly(bytes) ?? decodeExactly(bytes, encoding) ?? decode(bytes, 'windows-1252');
}

/** A program for each file that was named, and for each entry file that was found. */
export async function findPrograms(files: readonly StudentFile[], encoding?: string): Promise<Sources[]> {
  const programs: Sources[] = [];
  for (const home of groupsOf(files, ({ operand, isLoose, student }) => `${operand}/${isLoose ? '' : student}`)) {
    const data = home.filter((file) => !file.isLoose && !file.error && dataName.test(file.name));
    for (const family of groupsOf(home.filter(familyOf), (file) => String(familyOf(file)))) {
      for (const files of await programsIn(family, encoding)) {
        const language = files.map(languageOf).includes('cpp') ? 'cpp' : languageOf(files[0]);
        if (language) programs.push({ language, files, data });
      }
    }
  }
  return programs;
}

/** A source file among its neighbours. */
interface Module extends Dependencies {
  readonly file: StudentFile;
  /** Those by which others ask for it. */
  readonly names: readonly string[];
}

/** An entry file starts by itself, or is needed by no other. A unit test of its neighbour is none. */
async function programsIn(family: readonly StudentFile[], encoding?: string): Promise<StudentFile[][]> {
  const [first] = family;
  const files = first.isFound ? family : withSiblings(first, encoding);
  if (files.length === 1 && !isScaffolding(first)) return [[first]];
  const modules = await Promise.all(files.map((file) => moduleOf(file, encoding)));
  const isTest = ([entry, ...rest]: Module[]): boolean =>
    rest.length > 0 && entry.wants.some((name) => testLibraries.includes(name));
  const starts = ([entry]: Module[]): boolean => entry.starts !== 'never';
  const candidates = first.isFound
    ? modules
        .filter(({ file }) => languageOf(file) && !isScaffolding(file))
        .map((entry) => neededBy(entry, modules))
        .filter((program) => !isTest(program))
    : [neededBy(modules[0], modules)];
  // A file comes before those that it needs, since it needs more than they do.
  const programs: Module[][] = [];
  for (const candidate of candidates.sort((a, b) => b.length - a.length)) {
    if (starts(candidate) || !programs.some((program) => program.includes(candidate[0]))) programs.push(candidate);
  }
  return programs.map((program) => program.map(({ file }) => file));
}

/** A file that was named, with the files and folders beside it whose names it holds, or they hold in turn. */
function withSiblings(named: StudentFile, encoding?: string): StudentFile[] {
  const folder = dirname(named.operand);
  const unseen = new Set(namesIn(folder).filter((name) => name !== basename(named.operand)));
  const files = [named];
  for (const file of files) {
    const words = new Set(readableText(file, encoding).split(/[^\p{L}\p{N}_-]+/u));
    for (const top of [...unseen].filter((name) => words.has(posix.parse(name).name))) {
      unseen.delete(top);
      const names = [top, ...namesIn(join(folder, top)).map((name) => `${top}/${name}`)];
      const siblings = names.map((name) => ({ ...named, id: name, name, path: join(folder, name) }));
      files.push(...siblings.filter((sibling) => familyOf(sibling) === familyOf(named)));
    }
  }
  return files;
}

/** None for a file, or a folder that is closed to us. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A file that cannot be read is reported when it is run. */
function readableText(file: StudentFile, encoding?: string): string {
  try {
    return textOf(file, encoding);
  } catch (error) {
    if (error instanceof UsageError) return '';
    throw error;
  }
}

async function moduleOf(file: StudentFile, encoding?: string): Promise<Module> {
  const dependencies = await dependenciesOf(familyOf(file) as ProgramLanguage, readableText(file, encoding));
  return { ...dependencies, file, names: namesOf(file, dependencies) };
}

/** The entry, and all that it needs. */
function neededBy(entry: Module, neighbours: readonly Module[]): Module[] {
  const needed = [entry];
  for (const { wants } of needed) {
    for (const name of wants) {
      if (needed.some(({ names }) => names.includes(name))) continue;
      const usable = neighbours.filter((module) => module.names.includes(name) && mayBeUsed(module, name));
      needed.push(...usable.sort((a, b) => distance(entry.file, a.file) - distance(entry.file, b.file)).slice(0, 1));
    }
  }
  return needed;
}

/** A whole program that lies loose beside another is a classmate's. And C cannot have a second `main`. */
function mayBeUsed({ file, starts }: Module, name: string): boolean {
  if (starts === 'never') return true;
  if (familyOf(file) === 'cpp') return false;
  return !file.isLoose || (starts === 'when-run' && stemOf(file) === name);
}

/** `tower` finds `tower.c`, and not `tower.h`. */
function namesOf(file: StudentFile, { offers }: Dependencies): readonly string[] {
  if (languageOf(file) === 'java') return offers;
  const { dir, base, name } = posix.parse(file.name);
  return isHeader(base) ? [base] : [base, name === '__init__' ? posix.basename(dir) : name, ...offers];
}

/** Of two versions of a project, each takes its own files. */
function distance(from: StudentFile, to: StudentFile): number {
  return posix.relative(`/${posix.dirname(from.name)}`, `/${to.name}`).split('/').length;
}
