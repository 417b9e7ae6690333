import type { Locale } from '../../../text/locale.svelte.js';
import type { Attempt } from '../judging/parts.js';
import type { LessonPuzzle, Scene } from '../judging/solved-tower.js';

/** An answer is a whole number, or the indices of the options picked. */
export type Answer = readonly number[];

/** An answer made of options: one for each slot. */
export interface Choice {
  readonly options: readonly string[];
  readonly slots: readonly string[];
  /** Whether the options are the pegs, so that the answer may be made on the board. If not, each is used once. */
  readonly arePegs?: boolean;
}

export interface Question {
  readonly text: string;
  readonly scene: Scene;
  /** Without one, a number is typed. */
  readonly choice?: Choice;
  /** The engine's own answer, for a learner who asks to be shown. `judge` never looks at it. */
  readonly shown: Answer;
  /** Said after the fault of a wrong answer. */
  readonly hint?: string;
  judge(answer: Answer): Attempt;
}

export interface Cell {
  readonly text: string;
  /** `source` marks what the answer follows from. */
  readonly state?: 'asked' | 'blank' | 'source';
}

/** Each row's cells share its width, so that a cell lies over or under those that it gives rise to. */
export interface Table {
  readonly title: string;
  readonly rows: readonly { readonly label?: string; readonly cells: readonly Cell[] }[];
}

export interface Quiz {
  readonly questions: readonly Question[];
  /** A listing to show, in which each scene marks its lines. */
  readonly code?: readonly string[];
  /** What to show beside a scene, once `answered` questions are behind and these options are picked for the next. */
  tables(answered: number, scene: Scene, picked: Answer): Table[];
}

export type QuizMaker = (puzzle: LessonPuzzle, locale: Locale) => Quiz;

/** The cell that question number `turn` fills in. */
export function cellFor(turn: number, answered: number, text: string | number | bigint): Cell {
  return turn < answered ? { text: String(text) } : { text: '', state: turn === answered ? 'asked' : 'blank' };
}

export function sourceIf(isSource: boolean, cell: Cell): Cell {
  return isSource ? { ...cell, state: 'source' } : cell;
}

export function pegChoice(roles: readonly ('from' | 'via' | 'to')[], locale: Locale): Choice {
  return { options: locale.pegNames(3), slots: roles.map((role) => locale.words.board[role]), arePegs: true };
}

/** A stack with that many of its top entries marked. It grows upwards into blank rows, so that nothing else moves. */
export function stackTable(title: string, stack: readonly string[], marked: number, room: number): Table {
  const cells = Array.from({ length: room }, (_, level): Cell =>
    level < stack.length
      ? sourceIf(level >= stack.length - marked, { text: stack[level] })
      : { text: '', state: 'blank' },
  );
  return { title, rows: cells.reverse().map((cell) => ({ cells: [cell] })) };
}
