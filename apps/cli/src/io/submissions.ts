import { basename, join, resolve } from 'node:path';
import { compareNames, type InputFile, isZip, listFolder, type ListOptions, namedFile } from './folders.js';
import { withScratchFolder } from './scratch.js';
import { type Owner, ownerOf, ownersOf } from './students.js';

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
export async function withSubmissions<Result>(
  operands: readonly string[],
  options: ListOptions,
  use: (submissions: Submission[]) => Promise<Result>,
): Promise<Result> {
  const lists = operands.map((operand) => {
    const file = namedFile(operand);
    return file.path !== undefined && file.stats?.isDirectory() ? listFolder(operand, options) : [file];
  });
  const finish = (): Promise<Result> =>
    use(byStudent(withDistinctIds(lists.flatMap((files, index) => withOwners(files, operands[index], options)))));
  if (!lists.some((files) => files.some(isZip))) return finish();

  const { Unpacker } = await import('./zips.js');
  return withScratchFolder(async (scratch) => {
    const unpacker = new Unpacker(scratch, options.encoding);
    for (const [index, files] of lists.entries()) {
      const named = files.find((file) => isZip(file) && !file.isFound);
      lists[index] = await unpacker.expand(named ? await unpacker.unpack(named) : files);
    }
    return finish();
  });
}

function withOwners(files: InputFile[], operand: string, { isOneStudent }: ListOptions): StudentFile[] {
  const ids = files.sort((a, b) => compareNames(a.id, b.id)).map(({ id }) => id);
  const owners = files[0]?.isFound ? ownersOf(ids, basename(resolve(operand)), isOneStudent) : ids.map(ownerOf);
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
