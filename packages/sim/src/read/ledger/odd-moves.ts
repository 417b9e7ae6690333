// A move that is not in the list's own wording belongs to the list only if its place shows so.

import { framed, isPunctuation, keyOf, keysOf, type WrittenMove } from '../moves/clause.js';
import type { Parser } from '../moves/parser.js';
import type { Piece } from '../pieces.js';
import { isAny } from '../words/grammar.js';
import { hasCue, plainText, type Tokens } from '../words/tokens.js';
import { cues } from '../words/vocabulary.js';
import { isPrompt, mightBeMove, type Names } from './remarks.js';
import type { ListStyle } from './style.js';

/** A line is parsed once for each place where its prompt may end. */
const longestPromptLine = 160;

/** How a clause stands in its answer. */
export interface Surroundings {
  /** Against the moves that are in the list's own wording. */
  readonly place: 'before' | 'within' | 'after';
  /** Whether its line holds other moves. */
  readonly sharesLine: boolean;
  /** Whether the same program prints it at every size. */
  readonly isTitle: boolean;
  /** Whether it prints the words before the move at every size, and the move changes. */
  readonly hasPrompt: boolean;
  /** Whether titles are known, or an option has left them out. */
  readonly isTold: boolean;
}

/** Undefined if it does not belong. Only a prompt leaves no doubt. */
export function oddMove(
  move: WrittenMove,
  { model: usual, others, isLone }: ListStyle,
  names: Names,
  { place, sharesLine, isTitle, hasPrompt, isTold }: Surroundings,
): { move: WrittenMove; isDoubtful: boolean } | undefined {
  if (!usual || move.isOfSeveral) return undefined;
  const model = [usual, ...others].find(({ style }) => style === move.style) ?? usual;
  const own = move.style === model.style ? inFrameOf(model, move) : undefined;
  const lead = move.lead.slice(0, move.lead.length - (own?.lead.length ?? 0));
  const tail = move.tail.slice(own?.tail.length ?? 0);
  const asks = place === 'before' && own !== undefined && (hasPrompt || isPrompt(lead));
  const isClean = (terms: Tokens): boolean => !mightBeMove(terms, names) && !hasCue(terms, cues.aside);
  const mayLead = asks || (!isTitle && (isTold && place === 'before' ? !mightBeMove(lead, names) : isClean(lead)));
  if (!isClean(tail) || !mayLead) return undefined;

  const isNumbered = move.style === model.style && [move, model].every(({ figures }) => figures[0]?.hint === 'step');
  if (place === 'within' || isNumbered) return { move: own ?? move, isDoubtful: true };
  // At either end of the list, it may be a title or a closing remark that names the tower's own pegs.
  const isHeading = move.wording.endsWith(':');
  const hasTail = keysOf(tail).length > 0 || isHeading;
  const mayOpen = keysOf(lead).length === 0 || (place === 'before' && (asks || isTold || isDistinctive(model, isLone)));
  const mayClose = !hasTail || (move.disk !== '' && isPunctuation(tail[0]) && !isHeading);
  return own && (sharesLine || (mayOpen && mayClose)) ? { move: own, isDoubtful: !asks || hasTail } : undefined;
}

/** The last words of a prompt may seem a part of the first move, as "disk" does in "Enter number of disk: 1 -> 3". */
export function moveAfterPrompt(
  piece: Piece,
  { model, finder }: ListStyle,
  names: Names,
  parser: Parser,
): WrittenMove | undefined {
  const line = plainText(piece.text);
  const tokens = line.length <= longestPromptLine ? parser.tokenizer.tokensIn(line) : [];
  for (const [at, { start }] of tokens.entries()) {
    if (!hasCue(tokens.slice(0, at), cues.question)) continue;
    const prompt = parser.termsIn(line, 0, start);
    if (mightBeMove(prompt, names) || prompt.some(isAny('disk')) || hasCue(prompt, cues.aside)) return undefined;
    const text = piece.text.slice(start).padStart(line.length);
    const [{ move }, ...more] = finder.clausesIn({ ...piece, text, clauses: parser.clausesIn(text) });
    if (move && move.wording === model?.wording && more.length === 0) return move;
  }
  return undefined;
}

/** Whether a title is unlikely to end in these very words. */
function isDistinctive({ disk, figures, isTerse, lead }: WrittenMove, isLone: boolean): boolean {
  return isLone ? disk !== '' || (!isTerse && figures.length > 0) : !isTerse || keysOf(lead).length > 0;
}

/** The move without whatever stands outside the model's frame. Undefined if it lacks some of that frame. */
function inFrameOf(model: WrittenMove, move: WrittenMove): WrittenMove | undefined {
  const lead = openingWith(keysOf(model.lead).reverse(), move.lead.toReversed());
  const tail = openingWith(keysOf(model.tail), move.tail);
  return lead && tail && framed(move, lead.toReversed(), tail);
}

/** The first of the terms, if they give these keys. */
function openingWith(keys: readonly string[], terms: Tokens): Tokens | undefined {
  const keyed = terms.filter(keyOf).slice(0, keys.length);
  const end = keys.length === 0 ? 0 : terms.indexOf(keyed[keys.length - 1]) + 1;
  return keysOf(keyed).join() === keys.join() ? terms.slice(0, end) : undefined;
}
