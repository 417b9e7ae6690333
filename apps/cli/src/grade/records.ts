import type { Report } from '@hanoi/core';
import { describeProblem, describeReport } from '@hanoi/core/messages';
import { formatMove, printable, type TextOptions } from '@hanoi/core/notation';
import { refusedReport } from '@hanoi/sim';
import type { Cell } from '../io/workbook.js';
import type { Graded } from './grader.js';
import type { RecordLayout } from './record-formats.js';

/** Users store these files and read them by name or by place, so a new column goes at the end. */
const columns: Record<string, (graded: Graded, options: TextOptions) => unknown> = {
  disks: ({ puzzle }) => puzzle?.disks,
  pegs: ({ puzzle }) => puzzle?.pegs,
  verdict: ({ report }) => report.verdict,
  movesRead: ({ report }) => report.movesRead,
  legalMoves: ({ report }) => report.legalMoves,
  cost: ({ report }) => report.cost,
  bestMoves: ({ report }) => report.best?.moveCount,
  bestCost: ({ report }) => report.best?.cost,
  remaining: ({ report }) => report.remaining,
  firstWasted: ({ report }) => report.firstWasted,
  failureStep: ({ report }) => report.failure?.step,
  line: ({ report }) => report.failure?.line ?? report.problem?.line,
  reason: ({ report }) => report.failure?.reason,
  cause: ({ report }) => report.cause,
  notes: ({ report }) => report.notes.join(' '),
  feedback: ({ report }, options) =>
    report.position
      ? describeReport({ ...report, position: report.position }, options)
      : report.problem && describeProblem(report.problem, options),
  score: ({ report }) => scoreOf(report),
  expected: ({ report: { expected } }, options) =>
    expected && `${expected.step}: ${formatMove(expected.move, options)}`,
  diagnosis: ({ report }) => report.diagnosis?.bug,
  student: ({ student }) => student,
};

/** A kept field with one of these names takes the place of ours. */
const yielding = ['score', 'expected', 'diagnosis', 'student'];

/** The names that a kept field cannot have. */
export function reservedFields(isTable: boolean): string[] {
  const ours = isTable ? columns : refusedReport({ kind: 'not-json', line: null });
  return Object.keys(ours).filter((name) => !yielding.includes(name));
}

/** The best cost over the answer's if it is solved, and else 0. Null where an answer is given and the best unknown. */
export function scoreOf({
  verdict,
  best,
  cost,
  problem,
}: Pick<Report, 'verdict' | 'best' | 'cost' | 'problem'>): number | null {
  if (problem?.kind === 'no-answer') return 0;
  if (!best) return null;
  if (verdict !== 'optimal' && verdict !== 'solved') return 0;
  return cost === 0n ? 1 : Number(best.cost) / Number(cost);
}

/** How graded answers are written. */
export function gradedLayout(keep: readonly string[], { lang }: TextOptions): RecordLayout<Graded> {
  const names = Object.keys(columns).filter((name) => !keep.includes(name));
  return {
    header: ['id', ...keep, ...names],
    cells(graded) {
      const ours = names.map((name) => columns[name](graded, { lang, pegNames: graded.pegNames }));
      return [graded.id, ...keep.map((_, at) => graded.kept[at]), ...ours].map(cellOf);
    },
    fields({ id = null, student = null, kept, report }) {
      const { expected, diagnosis, ...first } = report;
      const copied = Object.fromEntries(keep.map((name, at) => [name, kept[at] ?? null]));
      // The kept fields come twice: first for their place, and last to prevail.
      return Object.assign({ id }, copied, first, { score: scoreOf(report), expected, diagnosis, student }, copied);
    },
  };
}

/** A value as it is shown in a table. */
export function cellOf(value: unknown): Cell {
  if (value === undefined || value === null) return null;
  if (typeof value === 'object') return printable(JSON.stringify(value));
  return typeof value === 'string' ? printable(value) : (value as Cell);
}
