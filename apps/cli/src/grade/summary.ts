import type { Verdict } from '@hanoi/core';
import { compareNames } from '../io/folders.js';
import type { Graded } from './grader.js';
import { cellOf, scoreOf } from './records.js';

/** What a summary needs of an answer. A program that gave none has a `cause` of its own, such as `crashed`. */
export type Counted = Pick<Graded, 'kept' | 'puzzle'> & {
  readonly report: Pick<Graded['report'], 'verdict' | 'failure' | 'best' | 'cost'> & { readonly cause?: string };
};

/** The counts for one group of answers. */
export class Tally {
  answers = 0;
  readonly verdicts: Record<Verdict, number> = { optimal: 0, solved: 0, unfinished: 0, illegal: 0, unreadable: 0 };
  readonly causes: Record<string, number> = {};
  /** How many answers made their first illegal move at each step. */
  readonly #failures = new Map<number, number>();
  #scored = 0;
  #totalScore = 0;

  add({ report }: Counted): void {
    const [{ verdict, cause, failure }, score] = [report, scoreOf(report)];
    this.answers++;
    this.verdicts[verdict]++;
    if (cause) this.causes[cause] = (this.causes[cause] ?? 0) + 1;
    if (failure) this.#failures.set(failure.step, (this.#failures.get(failure.step) ?? 0) + 1);
    if (score !== null) this.#scored++;
    this.#totalScore += score ?? 0;
  }

  /** The median step of the first illegal move; the lower of the middle two. */
  get medianFailure(): number | null {
    let before = 0;
    const steps = [...this.#failures].sort(([a], [b]) => a - b);
    return steps.find(([, count]) => (before += count) * 2 >= this.verdicts.illegal)?.[0] ?? null;
  }

  toJSON(): object {
    const { answers, verdicts, causes, medianFailure } = this;
    return {
      answers,
      verdicts,
      causes,
      medianFailure,
      meanScore: this.#scored > 0 ? this.#totalScore / this.#scored : null,
    };
  }
}

interface Group extends Pick<Counted, 'kept' | 'puzzle'> {
  /** The kept fields, then disks and pegs. */
  readonly labels: readonly string[];
  readonly tally: Tally;
}

/** Counts verdicts in all, and by the kept fields and the size of the puzzle. */
export class Summary {
  readonly total = new Tally();
  readonly #groups = new Map<string, Group>();

  constructor(readonly keep: readonly string[] = []) {}

  add(counted: Counted): void {
    const { kept, puzzle } = counted;
    const labels = [...this.keep.map((_, at) => kept[at]), puzzle?.disks, puzzle?.pegs].map((value) =>
      String(cellOf(value) ?? ''),
    );
    const key = JSON.stringify(labels);
    const group = this.#groups.get(key) ?? { kept, puzzle, labels, tally: new Tally() };
    this.#groups.set(key, group);
    group.tally.add(counted);
    this.total.add(counted);
  }

  /** In order of their labels. */
  get groups(): Group[] {
    const byKept = (a: Group, b: Group): number | undefined =>
      this.keep.map((_, at) => compareNames(a.labels[at], b.labels[at])).find(Boolean);
    const by = (field: 'disks' | 'pegs', a: Group, b: Group): number =>
      (a.puzzle?.[field] ?? -1) - (b.puzzle?.[field] ?? -1);
    return [...this.#groups.values()].sort((a, b) => byKept(a, b) || by('disks', a, b) || by('pegs', a, b));
  }

  toJSON(): object {
    const groups = this.groups.map(({ kept, puzzle, tally }) => ({
      kept: Object.fromEntries(this.keep.map((name, index) => [name, kept[index] ?? null])),
      disks: puzzle?.disks ?? null,
      pegs: puzzle?.pegs ?? null,
      ...tally.toJSON(),
    }));
    return { version: 1, total: this.total, groups };
  }
}
