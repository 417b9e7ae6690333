import type { Parser, Tree } from '@lezer/common';
import * as javascript from '@lezer/javascript';
import * as python from '@lezer/python';
import type { ProgramLanguage } from '../program.js';

/** The page's editor already holds the first two, and must run code without fetching anything more. */
const parsers: Record<ProgramLanguage, () => Promise<{ parser: Parser }>> = {
  py: async () => python,
  js: async () => javascript,
  c: () => import('@lezer/cpp'),
  cpp: () => import('@lezer/cpp'),
  java: () => import('@lezer/java'),
};

/** Parses a source, however faulty. The parsers of C, C++ and Java are loaded when they are first used. */
export async function parseSource(language: ProgramLanguage, text: string): Promise<Tree> {
  const { parser } = await parsers[language]();
  return parser.parse(language === 'java' ? withoutModuleWords(plain(text)) : plain(text));
}

// These keep every character's place.

/** The grammar of C++ loses its way at a carriage return after `#include`. */
const plain = (text: string): string => text.replace(/(\\?)\r\n/g, ' $1\n').replaceAll('\r', '\n');

/** Java reserves these words only in the declaration of a module, but its grammar does so everywhere. */
const withoutModuleWords = (text: string): string =>
  text.replace(/\b(to|with|exports|uses|provides|requires|opens|transitive)\b/g, (word) => `_${word.slice(1)}`);
