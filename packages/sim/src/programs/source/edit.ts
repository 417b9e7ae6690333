import type { SourceFile } from '../program.js';
import type { Syntax } from './syntax.js';

/** New text for a stretch of a file. */
export interface Edit extends Pick<Syntax, 'file' | 'from' | 'to'> {
  readonly text: string;
}

export const replace = ({ file, from, to }: Omit<Edit, 'text'>, text: string): Edit => ({ file, from, to, text });
export const insert = (file: SourceFile, at: number, text: string): Edit => ({ file, from: at, to: at, text });
export const append = (file: SourceFile, text: string): Edit => insert(file, file.text.length, `\n\n${text}\n`);

export function wrap({ file, from, to }: Syntax, before: string, after: string): Edit[] {
  return [insert(file, from, before), insert(file, to, after)];
}

/** Applies edits, and keeps the line breaks of what they replace. An edit inside a replaced stretch is dropped. */
export function edited(files: readonly SourceFile[], edits: readonly Edit[]): SourceFile[] {
  return files.map((file) => {
    let [text, done] = ['', 0];
    for (const edit of edits.filter((edit) => edit.file === file).sort((a, b) => a.from - b.from || a.to - b.to)) {
      if (edit.from < done) continue;
      const breaks = file.text.slice(edit.from, edit.to).replace(/[^\n]/g, '');
      // Only before a closing bracket can a line be broken in every language.
      const end = /[\])]$/.test(edit.text) ? -1 : edit.text.length;
      text += file.text.slice(done, edit.from) + edit.text.slice(0, end) + breaks + edit.text.slice(end);
      done = edit.to;
    }
    return { name: file.name, text: text + file.text.slice(done) };
  });
}
