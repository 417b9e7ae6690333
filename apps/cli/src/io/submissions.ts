import { basename, join, resolve } from 'node:path';
import { compareNames, type InputFile, listFolder, type ListOptions, namedFile } from './folders.js';
import { withScratchFolder } from './scratch.js';
import { type Owner, ownerOf, ownersOf } from './students.js';
import { isZip, Unpacker } from './zips.js';

/** A file of a student's. No two students share a `student`. */
export interface StudentFile extends InputFile, Owner {
  /** The argument that it came from. */
  readonly operand: string;
}

/** What one student sent, which may be nothing. */
export interface Submission {
  readonly student: string;
  /** Their folder, or else their first file. */
  readonly id: string;
  readonly files: readonly StudentFile[];
}

/** Lists the files, folders and zips that the arguments name, by student. What is in a zip lasts until `use` ends. */
export function withSubmissions<Result>(
  operands: readonly string[],
  options: ListOptions,
  use: (submissions: Submission[]) => Promise<Result>,
): Promise<Result> {
  return withScratchFolder(async (scratch) => {
    const unpacker = new Unpacker(scratch, options.encoding);
    const listed: StudentFile[][] = [];
    for (const operand of operands) listed.push(await list(operand, unpacker, options));
    return use(byStudent(withDistinctIds(listed.flat())));
  });
}

async function list(operand: string, unpacker: Unpacker, options: ListOptions): Promise<StudentFile[]> {
  const named = namedFile(operand);
  const isFolder = named.path !== undefined && named.stats?.isDirectory();
  if (!isFolder && !isZip(named)) return [{ ...named, ...ownerOf(named.id), operand }];

  const files = await unpacker.expand(isFolder ? listFolder(operand, options) : await unpacker.unpack(named));
  files.sort((a, b) => compareNames(a.id, b.id));
  const ids = files.map(({ id }) => id);
  const owners = ownersOf(ids, basename(resolve(operand)).replace(/\.zip$/i, ''), options.isOneStudent);
  return files.flatMap((file, index) => (owners[index] ? { ...file, ...owners[index], operand } : []));
}

function withDistinctIds(files: readonly StudentFile[]): readonly StudentFile[] {
  const operandOf = new Map(files.map(({ id, operand }) => [id, operand]));
  if (files.every(({ id, operand }) => isFolderId(id) || operandOf.get(id) === operand)) return files;
  return files.map((file) => ({ ...file, id: file.isFound ? join(file.operand, '/') + file.id : file.operand }));
}

const isFolderId = (id: string): boolean => id.endsWith('/');

function byStudent(files: readonly StudentFile[]): Submission[] {
  const people = groupsOf(files, ({ student, number, operand }) => `${student}/${number ?? operand}`);
  const namesakes = groupsOf(people, ([{ student }]) => student).filter((group) => group.length > 1);
  const shared = new Set(namesakes.flat());
  return people.map((own) => {
    const [{ id, number, operand, student: name }] = own;
    const student = shared.has(own) ? `${name} (${number ?? operand})` : name;
    return { student, id, files: own.filter((file) => !isFolderId(file.id)).map((file) => ({ ...file, student })) };
  });
}

/** In the order of their first items. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
