import type { Parser, Tree } from '@lezer/common';
import type { ProgramLanguage } from '../program.js';

const parsers: Record<ProgramLanguage, () => Promise<{ parser: Parser }>> = {
  py: () => import('@lezer/python'),
  js: () => import('@lezer/javascript'),
  c: () => import('@lezer/cpp'),
  cpp: () => import('@lezer/cpp'),
  java: () => import('@lezer/java'),
};

/** Parses a source, however faulty. A language's parser is loaded when it is first used. */
export async function parseSource(language: ProgramLanguage, text: string): Promise<Tree> {
  const { parser } = await parsers[language]();
  return parser.parse(text);
}
