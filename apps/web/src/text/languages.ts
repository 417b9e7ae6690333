import type { Language } from '@hanoi/core/notation';
import type { Words } from './words.js';

/** One row a language. Only the catalogue in use is fetched. */
const catalogues: Record<Language, () => Promise<Words>> = {
  en: () => import('./en.js'),
  zh: () => import('./zh.js'),
};

export interface Catalogue {
  readonly lang: Language;
  readonly words: Words;
}

export async function loadCatalogue(lang: Language): Promise<Catalogue> {
  return { lang, words: await catalogues[lang]() };
}
