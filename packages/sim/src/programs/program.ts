// A student's program, and what a front end does to run it once.

/** The languages whose sources can be given another size. */
export type ProgramLanguage = 'py' | 'js' | 'c' | 'cpp' | 'java';

/** One file of a program. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** A student's program. With no language, it is only ever run as it is. */
export interface Program {
  readonly language: ProgramLanguage | null;
  /** The file that starts the program comes first. */
  readonly files: readonly SourceFile[];
}

/** What to run once, in a fresh folder or a fresh interpreter. */
export interface RunRequest {
  /** The program's files, perhaps changed. Every line keeps its number. Equal texts need only one build. */
  readonly files: readonly SourceFile[];
  /** For `{n}` in a command. Changed C, C++ and Java read it from the environment variable `HANOI_DISKS`. */
  readonly disks: number;
  /** The whole of standard input. */
  readonly input: string;
  readonly args: readonly string[];
  /** Past this much output, the run is stopped as `endless`. */
  readonly mostBytes: number;
}

/** How one run went. A front end may add fields of its own, and finds them again in the judgement. */
export interface Run {
  /** Why it was not started, or did not end by itself. */
  readonly stopped?: 'not-built' | 'timed-out' | 'endless';
  /** The exit code, which is 1 for an uncaught error; or the name of the signal that ended it. */
  readonly status: number | string;
  /** Standard output, also of a run that was stopped. */
  readonly output: string;
  /** Standard error, the uncaught error, or the compiler's message. */
  readonly errors: string;
}

/** Runs a program once. What it throws ends the judging. */
export type Runner<OwnRun extends Run = Run> = (request: RunRequest) => Promise<OwnRun>;
