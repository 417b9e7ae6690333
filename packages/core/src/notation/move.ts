import { badValue } from '../puzzle/errors.js';
import type { AttemptedMove } from '../puzzle/legality.js';
import { limits } from '../puzzle/limits.js';
import type { Move } from '../puzzle/move.js';
import { checkOptions } from '../puzzle/options.js';
import { defaultPegNames, foldName, pegName } from '../puzzle/pegs.js';
import { checkName } from '../puzzle/values.js';
import { type Language, moveSentences, type TextOptions } from './language.js';
import { fillTemplate, parseTemplate } from './template.js';

/** How one move is written or read. */
export interface MoveOptions extends TextOptions {
  /** Takes the place of the sentence: `{step}. {from} -> {to}`. */
  readonly template?: string;
  /** What is written for `{step}`. */
  readonly step?: bigint | number;
}

export function sentenceIn(lang: Language = 'en'): string {
  return moveSentences[checkName(moveSentences, 'lang', lang)];
}

/** Writes a move as a sentence: `Move disk 1 from A to C`. */
export function formatMove({ disk, from, to }: Move, options: MoveOptions = {}): string {
  checkOptions('formatMove', options);
  const { lang, pegNames, template = sentenceIn(lang), step = '' } = options;
  const values = { step: String(step), disk, from: pegName(from, pegNames), to: pegName(to, pegNames) };
  return fillTemplate(parseTemplate(template), values);
}

const shortForms = ['{from} -> {to}', '{from} → {to}', '{from} to {to}', '{from} {to}'];

/**
 * Reads what `formatMove` writes in any language, or a short move such as `A -> C`, whose `disk` is null. Letter case
 * and spacing make no difference. It does not ask whether the move is legal.
 * @throws HanoiError if the text is anything else.
 */
export function parseMove(text: string, options: MoveOptions = {}): Required<AttemptedMove> {
  checkOptions('parseMove', options, 'formatMove');
  const { template, pegNames = defaultPegNames(limits.pegs) } = options;
  const literal = (words: string): string => foldName(words).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const names = pegNames.map(foldName);
  const peg = pegNames.map(literal).join('|');
  const patterns = { step: '\\d+', disk: '(?<disk>\\d+)', from: `(?<from>${peg})`, to: `(?<to>${peg})` };

  for (const form of template === undefined ? [...Object.values(moveSentences), ...shortForms] : [template]) {
    const { texts, fields } = parseTemplate(form);
    // Where only a space parts two fields it must be there, or the peg AB could be read as a move.
    const between = (words: string): string => (words === ' ' ? '\\s+' : ` ${literal(words)} `.replace(/ +/g, '\\s*'));
    const pattern = fillTemplate({ texts: texts.map(between), fields }, patterns);
    const { disk, from, to } = new RegExp(`^${pattern}$`).exec(foldName(String(text)))?.groups ?? {};
    if (from && to) return { disk: disk ? Number(disk) : null, from: names.indexOf(from), to: names.indexOf(to) };
  }
  throw badValue('move', text, 'move');
}
