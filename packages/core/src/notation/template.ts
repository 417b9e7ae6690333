import { badValue } from '../puzzle/errors.js';
import { checkName } from '../puzzle/values.js';

const placeholders = { '{step}': 'step', '{disk}': 'disk', '{from}': 'from', '{to}': 'to' } as const;
const longestTemplate = 1_000;

export type Placeholder = (typeof placeholders)[keyof typeof placeholders];

/** A line's pattern: `texts[0]`, `fields[0]`, `texts[1]`, … with one more text than fields. */
export interface Template {
  readonly texts: readonly string[];
  readonly fields: readonly Placeholder[];
}

/** Reads `{step}. {disk}: {from} -> {to}`. Braces round anything but a word are plain text, so JSON can be written. */
export function parseTemplate(text: string): Template {
  const pieces = text.split(/(\{\s*[\p{L}\p{N}_-]+\s*\})/u);
  if (text === '' || text.length > longestTemplate) throw badValue('template', text, 'template');
  return {
    texts: pieces.filter((_, index) => index % 2 === 0),
    fields: pieces
      .filter((_, index) => index % 2 === 1)
      .map((name) => placeholders[checkName(placeholders, 'template', name)]),
  };
}

export function fillTemplate(
  { texts, fields }: Template,
  values: Readonly<Record<Placeholder, string | number>>,
): string {
  return fields.reduce((line, field, index) => line + values[field] + texts[index + 1], texts[0]);
}
