import type { Language } from '../notation/language.js';
import type { Catalogue } from './catalogue.js';
import { en } from './en.js';
import { zh } from './zh.js';

export const catalogues: Readonly<Record<Language, Catalogue>> = { en, zh };

/** Each language, by its name for itself. */
export const languages = Object.fromEntries(
  Object.entries(catalogues).map(([code, { name }]) => [code, name]),
) as Readonly<Record<Language, string>>;

/** The language for a locale such as `zh-TW` or `zh_CN.UTF-8`; English if there is none for it. */
export function languageOf(locale: string | undefined): Language {
  const [code] = (locale ?? '').toLowerCase().split(/[^a-z]/);
  return Object.hasOwn(catalogues, code) ? (code as Language) : 'en';
}
