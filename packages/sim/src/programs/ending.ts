import type { Mishap } from './judgement.js';
import type { ProgramLanguage, Run } from './program.js';

export const ranOutOfInput = ({ errors }: Run): boolean => /EOFError|NoSuchElementException\b[^]*Scanner/.test(errors);

/** Whether the language did not take the source at all. */
export const isRefused = ({ stopped, errors }: Run): boolean =>
  stopped === 'not-built' || /(Syntax|Indentation)Error/.test(errors);

export const overflowed = ({ errors }: Run): boolean =>
  /RecursionError|call stack size|too much recursion|StackOverflowError|stack overflow/i.test(errors);

/** Why a run gave no answer, if it gave none. An exit code alone is no crash, nor is a question after the last input. */
export function mishapOf(run: Run, language: ProgramLanguage | null): Mishap | undefined {
  const { stopped, status, errors, output } = run;
  if (stopped) return stopped;
  if (typeof status === 'string') return 'crashed';
  // C and C++ crash by a signal, and their `main` returns whatever it happens to.
  if (status === 0 || language === 'c' || language === 'cpp' || ranOutOfInput(run)) return undefined;
  return errors.trim() !== '' || output.trim() === '' ? 'crashed' : undefined;
}
