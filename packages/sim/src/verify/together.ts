import type { Puzzle, Solver } from '@hanoi/core';
import type { Context } from '../read/list-reader.js';
import { type Answer, Verifier, type VerifyOptions } from './verifier.js';

/** What one program gave for one size. */
export interface SizedAnswer {
  readonly puzzle: Puzzle | number;
  readonly answer: Answer;
  /** For this size, so that many programs share its search. */
  readonly solver?: Solver;
}

/**
 * Reads what one program gave at several sizes, and gives a verifier for each that has read its answer. The longest
 * settles the wording and the pegs' names for the others, and a line that every size prints round its list is a title.
 */
export function verifyTogether(answers: readonly SizedAnswer[], options?: VerifyOptions): Verifier[] {
  const read = ({ puzzle, answer, solver = options?.solver }: SizedAnswer, context: Context): Verifier =>
    new Verifier(puzzle, { ...options, solver }, context).read(answer);
  const texts = answers.filter(({ answer }) => lengthOf(answer) >= 0);
  const longest = texts.toSorted((a, b) => lengthOf(a.answer) - lengthOf(b.answer)).at(-1);
  const first = longest && read(longest, {});
  const precedent = first?.list()?.precedent;
  const verifiers = answers.map((answer) => (first && answer === longest ? first : read(answer, { precedent })));
  if (texts.length < 2) return verifiers;

  const lists = verifiers.map((verifier) => verifier.list());
  const outerLines = lists.flatMap((list) => (list?.outerLines ? [list.outerLines] : []));
  const titles = new Set([...(outerLines[0] ?? [])].filter((line) => outerLines.every((own) => own.has(line))));
  // Read the other way round, a size that is solved would be illegal.
  const isSourceFirst = verifiers.some(
    (verifier, at) => lists[at]?.openingDoubt && verifier.end().verdict === 'optimal',
  );
  return verifiers.map((verifier, at) =>
    lists[at]?.problem || lists[at]?.doubt || (isSourceFirst && lists[at]?.openingDoubt)
      ? read(answers[at], { precedent, titles, isSourceFirst })
      : verifier,
  );
}

/** -1 for moves that are not text. */
function lengthOf(answer: Answer): number {
  return typeof answer === 'string' || answer instanceof Uint8Array ? answer.length : -1;
}
