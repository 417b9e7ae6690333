import type { ReadingOptions } from '@hanoi/core/notation';
import { checkReadingOptions, decode, LineEnds, parseLines } from '@hanoi/sim';
import { Stored } from '../../state/stored.js';

/** A text box grows sluggish past this many bytes. */
const largestEditable = 200_000;

/** Each tab keeps its own answer, and none is left behind on a shared computer. */
const stored = new Stored<Omit<ReadingOptions, 'lines'> & { text: string; lines: string }>(
  'answer',
  1,
  'sessionStorage',
);

/** `5-20`, or `5-` for a range with no end. */
export function formatLines(lines: ReadingOptions['lines']): string {
  return lines?.join('-').replace('Infinity', '') ?? '';
}

/** The answer being checked. It outlasts a reload, and a change of puzzle, which is often set only after pasting. */
class Draft {
  text = $state('');
  /** An answer too large for the box, which is checked without being shown. */
  file = $state.raw<File | null>(null);
  options = $state.raw<ReadingOptions>({});
  /** For a file that is opened. Text that is typed or pasted has none. */
  encoding = $state<string>();
  /** Whether a reload would bring the answer back. */
  isKept = $state(true);
  /** The file whose text stands unchanged in the box. */
  #source: File | undefined;
  /** Whether the latest change was a keystroke, in which case the box must not scroll away from the caret. */
  isTyped = false;

  readonly answer: Blob | null = $derived(this.file ?? (this.text === '' ? null : new Blob([this.text])));

  constructor() {
    const { text, lines, pegBase, template, numbering } = stored.read();
    if (typeof text === 'string') this.text = text;
    try {
      const options = { lines: lines ? parseLines(String(lines)) : undefined, pegBase, template } as ReadingOptions;
      checkReadingOptions(options);
      this.options = { ...options, numbering: numbering === 'each' ? numbering : undefined };
    } catch {
      // Damaged options are dropped, and the answer is kept.
    }
  }

  save(): void {
    const lines = this.file ? '' : formatLines(this.options.lines);
    this.isKept = stored.write({ ...this.options, text: this.text, lines }) && !this.file;
  }

  /** A range of lines is about one answer, so it lasts only through keystrokes that leave every line in its place. */
  replace(text: string, isTyped = false): void {
    const keepsLines = isTyped && text.split('\n').length === this.text.split('\n').length;
    if (!keepsLines) this.options = { ...this.options, lines: undefined };
    [this.text, this.file, this.isTyped] = [text, null, isTyped];
    this.#source = undefined;
  }

  /** Rejects if the file cannot be read, as a folder cannot. */
  async open(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.slice(0, largestEditable).arrayBuffer());
    // An empty file stays a file too, so that it gets a verdict.
    const isEditable = file.size > 0 && file.size <= largestEditable;
    this.replace(isEditable ? new LineEnds().plain(decode(bytes, this.encoding)) : '');
    if (isEditable) this.#source = file;
    else this.file = file;
  }

  async setEncoding(encoding: string | undefined): Promise<void> {
    this.encoding = encoding;
    if (this.#source) await this.open(this.#source);
  }

  /** Whether pasted text is better kept out of the box. */
  isTooLarge(text: string): boolean {
    return text.length > largestEditable;
  }
}

export const draft = new Draft();
