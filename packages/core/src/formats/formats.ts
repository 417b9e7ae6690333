import type { Language } from '../notation/language.js';
import { sentenceIn } from '../notation/move.js';
import { csvCell } from '../notation/plain-text.js';
import { pegName } from '../puzzle/pegs.js';

/** How a list of moves is laid out: a header, one piece of text a move, and a footer. */
export interface Format {
  /** The template of one move. */
  move(lang: Language): string;
  peg(peg: number, names?: readonly string[]): string;
  header?(moveCount: bigint): string;
  /** Set where moves share one line; otherwise each ends with a line break. */
  readonly separator?: string;
  readonly footer?: string;
}

const table = {
  text: { move: sentenceIn, peg: pegName },
  judge: { move: () => '{from} {to}', peg: (peg) => String(peg + 1), header: (moveCount) => `${moveCount}\n` },
  json: {
    move: () => '[{disk},{from},{to}]',
    peg: (peg) => String(peg),
    header: () => '[',
    separator: ',',
    footer: ']\n',
  },
  jsonl: { move: () => '{"disk":{disk},"from":{from},"to":{to}}', peg: (peg) => String(peg) },
  csv: {
    move: () => '{step},{disk},{from},{to}',
    peg: (peg, names) => csvCell(pegName(peg, names)),
    header: () => 'step,disk,from,to\n',
  },
} satisfies Record<string, Format>;

/** The name of a format that moves are written and read in. */
export type FormatName = keyof typeof table;

/** The formats by name. */
export const formats: Readonly<Record<FormatName, Format>> = table;
