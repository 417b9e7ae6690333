import { excerpt } from '@hanoi/core/notation';
import { tableLines } from '../terminal/table.js';
import { local } from '../text/catalogues.js';
import type { Summary, Tally } from './summary.js';

/** The lines of a summary: a table with a row for each group, then why answers were unreadable. */
export function summaryLines({ groups, total, keep }: Summary): string[] {
  const text = local.summary;
  if (total.answers === 0) return [text.nothing];
  const rows = [
    [...keep, ...text.headings],
    ...groups.map(({ labels, tally }) => [...labels.map((label) => excerpt(label) || '-'), ...figuresOf(tally)]),
    ...(groups.length > 1 ? [[text.total, ...keep.map(() => ''), '', ...figuresOf(total)]] : []),
  ];
  const causes = Object.entries(total.causes)
    .map(([cause, count]) => `${count} ${cause}`)
    .join(', ');
  return [...tableLines(rows, keep.length), text.legend, ...(causes ? [text.causes(causes)] : [])];
}

function figuresOf({ answers, verdicts, medianFailure }: Tally): string[] {
  const { optimal, solved, unfinished, illegal, unreadable } = verdicts;
  return [answers, optimal + solved, optimal, unfinished, illegal, medianFailure ?? '-', unreadable].map(String);
}
