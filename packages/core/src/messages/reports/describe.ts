// Words what a check found. These sentences stand apart from the catalogues, so that only pages that check load them.

import type { Language, TextOptions } from '../../notation/language.js';
import { printable } from '../../notation/plain-text.js';
import { checkOptions } from '../../puzzle/options.js';
import type { Diagnosis } from '../../report/diagnosis.js';
import type { Problem, Report } from '../../report/report.js';
import { bugs as enBugs } from '../bugs/en.js';
import { bugs as zhBugs } from '../bugs/zh.js';
import type { BugSentences, ReportSentences, Wording } from '../catalogue.js';
import { describeIllegalMove, type MessageOptions, wordingOf } from '../describe.js';
import { report as enReport } from './en.js';
import { report as zhReport } from './zh.js';

interface Sentences {
  readonly report: ReportSentences;
  readonly bugs: BugSentences;
}

const sentences: Readonly<Record<Language, Sentences>> = {
  en: { report: enReport, bugs: enBugs },
  zh: { report: zhReport, bugs: zhBugs },
};

/** Words a report for a student to act on; it takes the options that `verify` took. Safe to print on a terminal. */
export function describeReport(report: Report, given: MessageOptions = {}): string {
  checkOptions('describeReport', given, 'verify');
  const options = { lang: given.lang, pegNames: given.pegNames, optionName: given.optionName };
  const [say, words] = [sentencesOf(options).report, wordingOf(options)];
  const { problem, failure, position, expected, diagnosis } = report;
  const nudge = diagnosis && describeDiagnosis(diagnosis, options);
  if (problem) return [describeProblem(problem, options), nudge].filter(Boolean).join(say.separator);

  const call = expected?.call;
  const code = call ? `hanoi(${[call.disks, ...[call.from, call.via, call.to].map(words.peg)].join(', ')})` : null;
  const top = (peg: number): number | null => position[peg]?.at(-1) ?? null;
  const why =
    failure && describeIllegalMove({ ...failure, top: top(failure.move.from), onto: top(failure.move.to) }, options);
  const said = [
    expected && say.expected(expected, words, code),
    say.verdict(report, words, why ?? ''),
    say.advice(report, words),
    ...say.notes(report, words),
    nudge,
  ];
  return printable(said.filter(Boolean).join(say.separator));
}

/** Says which mistake gives an answer's moves, and asks a question that leads to the fix. */
export function describeDiagnosis({ bug, detail }: Diagnosis, options: TextOptions = {}): string {
  const nudges = sentencesOf(options).bugs[bug];
  return nudges[detail ?? 'general'] ?? nudges.general;
}

/** Says why an answer cannot be read, and the way out. */
export function describeProblem(problem: Problem, options: MessageOptions = {}): string {
  const [say, words] = [sentencesOf(options).report, wordingOf(options)];
  const describe = say.problems[problem.kind] as (problem: Problem, words: Wording) => string;
  const mayBeEncoded = problem.hasBadBytes || problem.kind === 'binary';
  return printable(describe(problem, words) + (mayBeEncoded ? say.separator + say.badBytes(words) : ''));
}

function sentencesOf(options: TextOptions): Sentences {
  checkOptions('a message', options, 'describeError');
  return sentences[options.lang ?? 'en'] ?? sentences.en;
}
