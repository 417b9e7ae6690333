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
  return parser.parse(text);
}
