// What one run of a student's program yields on the page. All of it is plain data, since it leaves the worker.

import type { Run, RunRequest } from '@hanoi/sim/programs';

export type RunLanguage = 'py' | 'js';

/** Past these, a run is taken to be endless. The longest textbook answer, for six disks, has 728 moves. */
export const runLimits = { depth: 200, calls: 100_000, turns: 1_000_000, seconds: 5 };

/** An argument as it is kept. Anything but a number or a string is null. */
export type Argument = string | number | null;

/** A call of one of the student's functions. */
export interface Call {
  readonly name: string;
  /** By the names of the parameters. */
  readonly args: Readonly<Record<string, Argument>>;
  /** How many calls of the same function were open around it. */
  readonly depth: number;
}

/** Why a run did not end normally. */
export interface Fault {
  readonly kind:
    'syntax' | 'crash' | 'unsupported' | 'bad-move' | 'too-deep' | 'endless-loop' | 'endless-output' | 'timed-out';
  readonly line?: number;
  /** The language's own words. */
  readonly message?: string;
}

export interface TracedRun extends Run {
  /** The same as `output`, unless the code called `move`. */
  readonly printed: string;
  readonly calls: readonly Call[];
  readonly fault: Fault | null;
}

/** What the worker of either language is asked. */
export interface InterpreterQuestions {
  start: [pyodideFolder: string, unknown];
  run: [RunRequest, TracedRun];
}
