import { encodingInClass } from '../io/encodings.js';
import { UsageError } from '../io/errors.js';
import { readChunks } from '../io/input.js';
import { longestLine } from '../io/lines.js';
import type { StudentFile } from '../io/submissions.js';
import { rowsOrAnswer } from './rows-or-answer.js';
import type { Graded, Grader } from './grader.js';

/** Grades the rows of a file in order, or its one answer. `onRead` is told of the bytes that have been dealt with. */
export async function* gradeFile(
  file: StudentFile,
  grader: Grader,
  onRead: (bytes: number) => void,
): AsyncGenerator<Graded> {
  const { path, id, student, isFound, error } = file;
  const reading = readChunks(path);
  try {
    if (error) throw error;
    const start = await firstLineOf(reading);
    async function* chunks(): AsyncGenerator<Uint8Array> {
      for (let chunk: Uint8Array | undefined = start; chunk; chunk = (await reading.next()).value) {
        yield chunk;
        onRead(chunk.length);
      }
    }
    const encoding = isFound ? encodingInClass(start, grader.encoding) : grader.encoding;
    const contents = await rowsOrAnswer({ ...file, encoding, start, chunks: chunks() }, grader);
    if ('answer' in contents) return yield await grader.gradeAnswer({ id, student, encoding }, contents.answer);
    for await (const row of contents.rows) {
      const graded = grader.gradeRow(row, isFound);
      yield isFound ? { ...graded, id: graded.id ?? id, student } : graded;
    }
  } catch (cause) {
    if (!isFound || !(cause instanceof UsageError)) throw cause;
    yield { ...grader.refuse(id, { kind: 'bad-row', line: null, text: cause.describe(grader.say) }), student };
  } finally {
    await reading.return(undefined);
  }
}

/** The chunks up to the first that ends a line, so that a long first row can be parsed whole. */
async function firstLineOf(reading: AsyncIterator<Uint8Array, undefined>): Promise<Buffer> {
  const copies: Buffer[] = [];
  for (let size = 0; size <= longestLine;) {
    const { value: chunk = [] } = await reading.next();
    const copy = Buffer.from(chunk);
    copies.push(copy);
    size += copy.length;
    if (copy.length === 0 || copy.includes('\n') || copy.includes('\r')) break;
  }
  return Buffer.concat(copies);
}
