// Which of the take-home programs, in this package's `programs` folder, fits a puzzle.

import type { TowerPuzzle } from '../algorithms/tower-puzzle.js';

/** The languages that the programs are written in, by file extension. */
export const codeLanguages = { py: 'Python', cpp: 'C++', js: 'JavaScript', c: 'C', java: 'Java' } as const;

/** A key of {@link codeLanguages}. */
export type CodeLanguage = keyof typeof codeLanguages;

export type Recursion = 'recursive' | 'doubled' | 'forbidden' | 'any-rules';

export function recursionFor({ textbook }: TowerPuzzle): Recursion {
  return textbook === 'classic' ? 'recursive' : (textbook ?? 'any-rules');
}
