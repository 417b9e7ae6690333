import type { Change, Doubt, Role } from '../judgement.js';
import type { RunRequest, SourceFile } from '../program.js';
import type { Outline } from '../source/outline.js';
import { lineOf, type Syntax } from '../source/syntax.js';

/** One way to give a program a size. */
export interface Setup {
  readonly at: (disks: number) => Pick<RunRequest, 'files' | 'input' | 'args'>;
  readonly changes: readonly Change[];
  /** Whether the source shows this to be the way, so that it holds even for a program whose output does not grow. */
  readonly isEvident: boolean;
  /** Why a failure that no known bug explains may not be the program's. */
  readonly doubt?: Doubt;
  /** Whether the order of the pegs is ours, and so cannot be the program's bug. */
  readonly ordersPegs?: boolean;
  /** Where it leaves out the end of the program: the whole as it is written, if that is quick to run. */
  readonly whole?: Pick<RunRequest, 'files' | 'input' | 'args'>;
  /** The same with the size written out, for where a compiler wants a constant. It costs a build for each size. */
  readonly constant?: Setup;
}

/** The names of a puzzle's pegs. */
export interface Pegs {
  readonly names: readonly string[];
  /** From, the spare pegs, to. */
  readonly order: readonly number[];
}

/** Gives the peg for each role, and the spare ones in turn. */
export function pegDealer({ order }: Pegs): (role: Role) => number {
  const spares = order.slice(1, -1);
  return (role) => (role === 'via' ? (spares.shift() ?? order[1]) : order[role === 'from' ? 0 : order.length - 1]);
}

export function onStandardInput(files: readonly SourceFile[]): Setup {
  return { at: (disks) => ({ files, input: `${disks}\n`, args: [] }), changes: [], isEvident: true };
}

export function asArgument(files: readonly SourceFile[]): Setup {
  return { at: (disks) => ({ files, input: `${disks}\n`, args: [String(disks)] }), changes: [], isEvident: true };
}

/** Code for the size. A compiled program gets it as it runs, so that one build serves all sizes. */
export function sizeCode({ language }: Outline, disks: number): string {
  const inC = 'atoi(getenv("HANOI_DISKS"))';
  const inJava = 'Integer.parseInt(System.getenv("HANOI_DISKS"))';
  return { py: String(disks), js: String(disks), c: inC, cpp: inC, java: inJava }[language];
}

export function placeOf(node: Syntax, { files }: Outline): { file: string | null; line: number } {
  return { file: files.length > 1 ? node.file.name : null, line: lineOf(node) };
}
