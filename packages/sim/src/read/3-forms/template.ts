import type { Form } from '@hanoi/core';
import type { Placeholder } from '@hanoi/core/internal';
import { anyOf, escapePattern, lowerCase } from '../2-tokens/tokens.js';
import { numberOf } from '../2-tokens/words.js';
import type { WrittenMove } from './forms.js';

/** As the core's template, but a field may also be `any` other value that varies. */
export interface Slots {
  readonly texts: readonly string[];
  readonly fields: readonly (Placeholder | 'any')[];
}

export interface FilledMove extends WrittenMove {
  /** Where each of its values starts. */
  readonly slots: readonly number[];
}

interface Settings {
  readonly form: Form;
  /** How pegs may be written, besides as a letter or a number. */
  readonly pegs: Iterable<string>;
  /** The number of the largest disk. */
  readonly largest: number;
  /** Set where the template must be the whole line, space for space. */
  readonly isExact?: boolean;
}

/** Reads back the moves that a template writes. Letter case and width do not matter. */
export class TemplateForm {
  readonly #form: Form;
  readonly #pattern: RegExp;

  constructor({ texts, fields }: Slots, { form, pegs, largest, isExact }: Settings) {
    const peg = `${anyOf(pegs)}|[a-z]|-?\\p{Nd}{1,15}`;
    // Where a disk runs straight into another number, it is kept to the digits it can have.
    const isCrowded = texts.slice(1, -1).some((text) => /^\d*$/.test(text));
    const number = (digits: number): string => `\\p{Nd}{1,${digits}}|[零一二三四五六七八九十百千两]+`;
    const disk = number(isCrowded ? String(largest).length : 15);
    const patterns = { step: number(15), disk, from: peg, to: peg, any: '([\\p{L}\\p{M}\\p{Nd}]+)' };
    const source = texts.map((text, index) => {
      const field = fields.at(index);
      let literal = escapePattern(lowerCase(text.normalize('NFKC')));
      if (index === 0) literal = literal.trimStart();
      if (!field) literal = literal.trimEnd();
      if (!isExact) literal = literal.replace(/\s+/g, text.trim() === '' ? '\\s+' : '\\s*');
      else if (form === 'objects') literal = literal.replace(/[,:]/g, '$& ?');
      if (!field) return literal;
      if (field === 'any') return literal + patterns.any;
      const padding = isExact ? '' : '\\s*?';
      return (
        literal +
        (fields.indexOf(field) < index ? `\\k<${field}>` : `${index > 0 ? padding : ''}(?<${field}>${patterns[field]})`)
      );
    });
    const whole = '(?:(?<![a-z\\d])|(?![a-z\\d]))';
    const [before, after] = isExact ? ['(?<=^\\s*)', '(?=\\s*$)'] : [whole, whole];
    this.#form = form;
    this.#pattern = new RegExp(before + source.join('') + after, 'dgu');
  }

  movesIn(text: string): FilledMove[] {
    return Array.from(lowerCase(text).matchAll(this.#pattern), ({ groups = {}, index, indices = [], 0: match }) => {
      const value = (name: string): string =>
        /^[\p{Nd}]+$/u.test(groups[name]) ? String(numberOf(groups[name])) : (groups[name] ?? '');
      return {
        form: this.#form,
        disk: groups.disk ? String(numberOf(groups.disk)) : '',
        from: value('from'),
        to: value('to'),
        step: groups.step ? numberOf(groups.step) : undefined,
        start: index,
        end: index + match.length,
        slots: indices.slice(1).map((span) => span?.[0] ?? -1),
      };
    });
  }
}
