import type { Report } from '@hanoi/core';
import { describeProblem, describeReport } from '@hanoi/core/messages';
import { formatMove, printable, type TextOptions } from '@hanoi/core/notation';
import type { Cell } from '../io/workbook.js';
import type { Graded } from './grader.js';
import type { RecordLayout } from './record-formats.js';

type Columns = Record<string, (graded: Graded, options: TextOptions) => unknown>;

/** Users store these files and read them by name or by place, so a new column goes at the end of `laterColumns`. */
const firstColumns: Columns = {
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
};

/** `--keep` could always copy a field with one of these names, so a kept field takes the place of ours. */
const laterColumns: Columns = {
  score: ({ report }) => scoreOf(report),
  expected: ({ report: { expected } }, options) =>
    expected && `${expected.step}: ${formatMove(expected.move, options)}`,
  diagnosis: ({ report }) => report.diagnosis?.bug,
};

const firstFields =
  'verdict movesRead legalMoves cost position failure best remaining firstWasted notes reading cause message problem';

/** The names that a kept field cannot have. */
export function reservedFields(isTable: boolean): string[] {
  return isTable ? Object.keys(firstColumns) : firstFields.split(' ');
}

/** The best cost over the answer's if it is solved, and else 0. Null where the best is unknown. */
export function scoreOf({ verdict, best, cost }: Pick<Report, 'verdict' | 'best' | 'cost'>): number | null {
  if (!best) return null;
  if (verdict !== 'optimal' && verdict !== 'solved') return 0;
  return cost === 0n ? 1 : Number(best.cost) / Number(cost);
}

/** How graded answers are written. */
export function gradedLayout(keep: readonly string[], { lang }: TextOptions): RecordLayout<Graded> {
  const notKept = <Value>(fields: Record<string, Value>): [string, Value][] =>
    Object.entries(fields).filter(([name]) => !keep.includes(name));
  const columns = notKept({ ...firstColumns, ...laterColumns });
  return {
    header: ['id', ...keep, ...columns.map(([name]) => name)],
    cells: (graded) =>
      [
        graded.id,
        ...graded.kept,
        ...columns.map(([, column]) => column(graded, { lang, pegNames: graded.pegNames })),
      ].map(cellOf),
    fields({ id, kept, report }) {
      const { expected, diagnosis, ...first } = report;
      const fields = {
        id,
        ...(keep.length > 0 && Object.fromEntries(keep.map((name, at) => [name, kept[at]]))),
        ...first,
      };
      const later = { score: scoreOf(report), expected, diagnosis };
      return Object.assign(fields, keep.length > 0 ? Object.fromEntries(notKept(later)) : later);
    },
  };
}

/** A value as it is shown in a table. */
export function cellOf(value: unknown): Cell {
  if (value === undefined || value === null) return null;
  if (typeof value === 'object') return printable(JSON.stringify(value));
  return typeof value === 'string' ? printable(value) : (value as Cell);
}
