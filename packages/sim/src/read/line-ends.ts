const otherEnds = ['\r', '\u0085', '\u2028', '\u2029'];

/** Turns every kind of line end into `\n` and drops a byte-order mark, in a text that may come in chunks. */
export class LineEnds {
  /** What the next chunk may start with that is no part of the text: the mark, or the second half of `\r\n`. */
  #skipped: string | undefined = '\ufeff';

  plain(chunk: string): string {
    if (chunk === '') return chunk;
    const text = chunk[0] === this.#skipped ? chunk.slice(1) : chunk;
    this.#skipped = chunk.endsWith('\r') ? '\n' : undefined;
    return otherEnds.some((end) => text.includes(end)) ? text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n') : text;
  }
}
