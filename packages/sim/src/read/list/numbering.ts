import type { Problem, Reading } from '@hanoi/core';
import type { Figure, WrittenMove } from '../moves/clause.js';
import type { Template } from '../moves/template.js';
import type { Settings } from '../settings.js';
import { diskNumberingOf } from './disks.js';
import { type Figures, figuresOf } from './figures.js';
import { type PegNumbering, pegNumberingOf } from './pegs.js';

/** What the names and numbers of a list mean. Its opening moves settle that as they are written, never as they play. */
export interface Numbering {
  readonly pegs: PegNumbering;
  readonly readingOf: (firstLine: number, lastLine: number) => Reading;
  /** Set where moves say what a disk leaves and lands on. */
  readonly isPlanners: boolean;
  readonly hasMoves: boolean;
  readonly isDoubtful: boolean;
  /** The other way of reading a pattern, whose first peg is only taken to be the source. */
  readonly reversal?: (line: number) => Problem;
  readonly stepOf: (move: WrittenMove) => Figure | undefined;
  readonly diskOf: (move: WrittenMove) => number | null;
  readonly sizeOf: (disk: string) => number | null;
}

/** `known` is the numbering of the pegs in a longer answer from the same program. */
export function numberingOf(
  moves: readonly WrittenMove[],
  isAll: boolean,
  templates: readonly Template[],
  settings: Settings,
  known?: PegNumbering,
): Numbering {
  const opening = moves.slice(0, 16 + 4 * (settings.puzzle.pegs - 3));
  const isWhole = isAll && opening.length === moves.length;
  const figures = figuresOf(opening, settings.largest);
  const pegs = known ?? pegNumberingOf(opening, isWhole, settings);
  const disks = diskNumberingOf(opening.map(figures.diskOf), isWhole, settings);
  const [first] = opening;
  const form = first?.form ?? 'positions';
  const template = templates.find(({ slots }) => first?.style === slots.texts.join('\n'));
  const wording = (from: string, to: string): string =>
    template ? templateText(template, first, figures, { from, to }) : '';
  const { bareNumber, isDoubtful, stepOf } = figures;
  return {
    pegs,
    readingOf: (firstLine, lastLine) => ({
      form,
      firstLine,
      lastLine,
      ...pegs.reading,
      ...disks.reading,
      ...(template ? { template: wording('{from}', '{to}') } : bareNumber && form !== 'bare' && { bareNumber }),
    }),
    isPlanners: opening.some(({ from, to }) => from.startsWith('disk ') || to.startsWith('disk ')),
    hasMoves: first !== undefined,
    isDoubtful,
    reversal: template && ((line) => ({ kind: 'pattern', line, text: wording('{to}', '{from}') })),
    stepOf,
    diskOf: (move) => disks.sizeOf(figures.diskOf(move)),
    sizeOf: disks.sizeOf,
  };
}

/** A pattern as `--template` would take it. */
function templateText(
  { slots: { texts, fields } }: Template,
  move: WrittenMove,
  figures: Figures,
  pegs: Record<string, string>,
): string {
  const unnamed = [...move.ownFigures];
  const nameOf = (figure?: Figure): string => {
    if (figure === figures.stepOf(move)) return '{step}';
    return String(figure?.value) === figures.diskOf(move) ? '{disk}' : String(figure?.value);
  };
  return fields.reduce((text, field, at) => text + (pegs[field] ?? nameOf(unnamed.shift())) + texts[at + 1], texts[0]);
}
