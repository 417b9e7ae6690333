import type { Form } from '@hanoi/core';
import type { Placeholder } from '@hanoi/core/internal';
import { anyOf, escapePattern, plainText } from '../words/tokens.js';
import { meanings, numberOf } from '../words/vocabulary.js';
import { type Clause, type Kernel, type Figure, framed, moveClause } from './clause.js';
import type { Parser } from './parser.js';

/** A `figure` is a number whose meaning is not yet known. */
export type Field = Placeholder | 'figure';

/** A move's line with its values left open: `texts[0]`, `fields[0]`, `texts[1]`, and so on. */
export interface Slots {
  readonly texts: readonly string[];
  readonly fields: readonly Field[];
}

interface TemplateOptions {
  readonly form: Form;
  /** From the ways in which pegs are known to be written, in lower case, to the pegs. */
  readonly pegs: ReadonlyMap<string, string>;
  /** Set where spaces and the closing full stop must be as given. */
  readonly isExact?: boolean;
}

/** Finds the moves that are written to one template, whether it was given or inferred. */
export class Template {
  readonly slots: Slots;
  readonly #form: Form;
  readonly #pegs: ReadonlyMap<string, string>;
  readonly #pattern: RegExp;

  constructor(slots: Slots, { form, pegs, isExact = false }: TemplateOptions) {
    const peg = `(${anyOf(pegs.keys())}|\\d+|${form === 'pattern' ? '[a-z]' : '[a-z]+?'})`;
    const last = slots.fields.length;
    const texts = slots.texts.map((given, at) => {
      const text = plainText(given).toLowerCase();
      const inner =
        at === last ? text.replace(isExact ? /\s+$/ : /[\s.。!]+$/, '') : at === 0 ? text.trimStart() : text;
      return escapePattern(inner).replace(
        /\s+/g,
        isExact || inner.trim() === '' || /^[a-z ]+$/.test(inner) ? '\\s+' : '\\s*',
      );
    });
    const values = slots.fields.map((field) => (field === 'from' || field === 'to' ? peg : '(\\p{Nd}+)'));
    const body = values.reduce((source, value, at) => source + value + texts[at + 1], texts[0]);
    // A value at either end must be whole.
    const [before, after] = [texts[0] ? '' : '(?<![a-z\\d](?=[a-z]{2})|\\d)', texts[last] ? '' : '(?![a-z\\d])'];
    this.slots = slots;
    this.#form = form;
    this.#pegs = pegs;
    this.#pattern = new RegExp(before + body + after, 'dgu');
  }

  kernelsIn(line: string): Kernel[] {
    return Array.from(plainText(line).toLowerCase().matchAll(this.#pattern), (match) => this.#kernelOf(match));
  }

  /** Undefined if the line has no such move. */
  clausesIn(line: string, parser: Parser): Clause[] | undefined {
    const [text, kernels] = [plainText(line), this.kernelsIn(line)];
    if (kernels.length === 0) return undefined;
    return kernels.map((kernel, at) => {
      const [start, end] = [kernels[at - 1]?.end ?? 0, at === kernels.length - 1 ? text.length : kernel.end];
      const move = framed(kernel, parser.termsIn(text, start, kernel.start), parser.termsIn(text, kernel.end, end));
      return moveClause(parser.termsIn(text, start, end), move);
    });
  }

  #kernelOf(match: RegExpExecArray): Kernel {
    const { texts, fields } = this.slots;
    const value = (field: Field): string => (fields.includes(field) ? match[fields.indexOf(field) + 1] : '');
    const peg = (text: string): string => this.#pegs.get(text) ?? text;
    const ownFigures = fields.flatMap((field, at): Figure | [] => {
      if (field !== 'step' && field !== 'figure') return [];
      const [start] = match.indices?.[at + 1] ?? [0];
      return { value: numberOf(match[at + 1]), start, hint: field === 'step' ? field : hintOf(texts, at) };
    });
    return {
      form: this.#form,
      style: texts.join('\n'),
      disk: value('disk') && String(numberOf(value('disk'))),
      from: peg(value('from')),
      to: peg(value('to')),
      ownFigures,
      isTerse: this.#form === 'pattern' && fields.length === 2 && texts[0] === '',
      start: match.index,
      end: match.index + match[0].length,
    };
  }
}

function hintOf(texts: readonly string[], at: number): Figure['hint'] {
  const kindOf = (word = ''): string | undefined => meanings.get(word.toLowerCase())?.kind;
  if (kindOf(texts[at].trim().split(' ').at(-1)) === 'diskWord') return 'disk';
  if (kindOf(texts[at + 1].trim().split(' ')[0]) === 'diskWord') return 'count';
  return at === 0 && texts[0] === '' && /^[.)]/.test(texts[1]) ? 'step' : undefined;
}
