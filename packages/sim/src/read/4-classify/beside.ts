// The lines just above and below a list, which can be judged only once the list's form is known.

import type { Piece } from '../1-split/splitter.js';
import { rule } from '../2-tokens/tokens.js';
import { numberOf } from '../3-forms/forms.js';
import { isDenial, isPrompt, type Line } from '../3-forms/line.js';
import type { List } from '../5-choose/list.js';
import type { Count } from '../5-choose/player.js';
import { classify, type Context, endingIn, isPlanOf } from './classify.js';

const total = rule(
  '(?<![symbol dash]) number (?=moves) | (?<=(moves | moves .{0,2} verb? | stepWord) [colon equals is]*) [number step] (?![symbol dash stop comma] number | symbol | disks)',
);

/** The first move may stand after a prompt, or be damaged. `spacing` is how many lines apart the list's moves are. */
export function readAbove(
  list: List,
  above: (readonly [Line, Piece])[],
  spacing: number,
  parse: Context['parse'],
): void {
  const { first } = list;
  if (above.length === 0 || !first) return;
  const isStepOne = (numberOf(first) ?? 2) < 2;
  const context = { last: first, isPlain: true, parse };
  for (const [line, piece] of above.reverse()) {
    const touches = piece.line === list.firstLine - 1;
    if (!touches && (isStepOne || spacing === 1 || list.first !== first)) return;
    const [move, lead] = [line.moves[0], line.remarks[0]];
    const isAlike = !isStepOne && move?.disk && move.wording === first.wording && isPrompt(lead);
    const own = endingIn(line, context) ?? (isAlike && { move, lead });
    // A move comes before step 1 only after a prompt, where that 1 is a disk's number or never changes.
    if (isStepOne && !(own && isPrompt(own.lead))) return;
    if (own && !isDenial(own.lead) && !isPlanOf(own)) {
      if (!isPrompt(own.lead) || !touches || /\d/.test(own.lead.wording)) list.doubt('line', piece, list.firstLine);
      list.prepend(own.move, piece);
      continue;
    }
    if (!own && touches && line.tokens.length > 1 && classify(line, context)[0].kind === 'suspect')
      return list.damageStart(piece);
    // The list's own words may be a first move that was not read as one.
    if (touches && first.wording && line.wording.includes(first.wording)) list.doubt('line', piece, list.firstLine + 1);
    if (own) return;
  }
}

/** A total soon after the list is a count of its moves. A lone number that could be a peg's may be half a move. */
export function totalIn({ remarks: [{ shape, tokens }], moves }: Line, { line }: Piece, list: List): Count | undefined {
  if (moves.length > 0 || list.total || line > list.lastLine + 3) return undefined;
  const isLone = tokens.length === 1 && tokens[0].kind === 'number';
  const value = Number(tokens[isLone ? 0 : shape.search(total)]?.value);
  const mayBePeg = isLone && value !== list.count && value <= list.plan.puzzle.pegs;
  return Number.isNaN(value) || mayBePeg ? undefined : { value, line };
}
