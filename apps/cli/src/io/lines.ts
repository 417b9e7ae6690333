import { Decoder } from '@hanoi/sim';

/** The longest line, in characters: more than a million moves in sentences. */
export const longestLine = 2 ** 25;

/** Bytes are decoded in slices, since large strings are slow to allocate. */
const longestSlice = 2 ** 15;

/** A line, trimmed. `text` is null for one past the limit, which is not kept. */
export interface Line {
  readonly line: number;
  readonly text: string | null;
}

/** Cuts bytes into lines, at any line end. Each is given as soon as it ends, and a blank one only if asked for. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  decoder = new Decoder(),
  keepsBlank = false,
): AsyncGenerator<Line> {
  let [line, endedInReturn] = [1, false];
  let held: string | null = '';
  for await (const text of decoded(chunks, decoder)) {
    const parts = (endedInReturn ? text.replace(/^\n/, '') : text).split(text.includes('\r') ? /\r\n?|\n/ : '\n');
    if (text !== '') endedInReturn = text.endsWith('\r');
    for (const [index, part] of parts.entries()) {
      if (held !== null && (held += part).length > longestLine) yield { line, text: (held = null) };
      if (index === parts.length - 1) break;
      // Trimming also drops byte-order marks, of which joined files have several.
      if (held !== null && (keepsBlank || held.trim())) yield { line, text: held.trim() };
      [line, held] = [line + 1, ''];
    }
  }
  if (held?.trim()) yield { line, text: held.trim() };
}

async function* decoded(chunks: AsyncIterable<Uint8Array>, decoder: Decoder): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += longestSlice) yield decoder.write(chunk.subarray(at, at + longestSlice));
  }
  yield decoder.end();
}
