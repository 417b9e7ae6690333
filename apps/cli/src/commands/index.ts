import type { Commands } from '../command-line/command.js';
import { solve } from './solve.js';

export const commands: Commands = {
  // In the main bundle: the other commands share most of its code, which would otherwise split into a dozen chunks.
  solve: async () => solve,
  count: async () => (await import('./count.js')).count,
  show: async () => (await import('./show.js')).show,
  hint: async () => (await import('./hint.js')).hint,
  explain: async () => (await import('./explain.js')).explain,
  code: async () => (await import('./code.js')).code,
  verify: async () => (await import('./verify.js')).verify,
  grade: async () => (await import('./grade.js')).grade,
  test: async () => (await import('./test.js')).test,
  generate: async () => (await import('./generate.js')).generate,
  watch: async () => (await import('./watch.js')).watch,
  play: async () => (await import('./play.js')).play,
  completion: async () => (await import('./completion.js')).completionFor(commands),
};
