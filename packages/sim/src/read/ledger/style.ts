// Infers how an answer's list is written, from the text alone.

import { type Clause, figuresIn, framed, keyOf, keysOf, type WrittenMove } from '../moves/clause.js';
import { type Finder, finderFor } from '../moves/finder.js';
import type { Piece } from '../pieces.js';
import type { Settings } from '../settings.js';
import { hasCue, type Token } from '../words/tokens.js';
import { cues } from '../words/vocabulary.js';
import { isPrompt } from './remarks.js';

/** How a list is written. */
export interface ListStyle extends Finder {
  /** A move in the list's own wording. Undefined if there are no moves, or the list is one of positions. */
  readonly model: WrittenMove | undefined;
  /** Whether it is the only move that is said in its way. */
  readonly isLone: boolean;
  /** Other wordings that recur among its moves, such as the recursive case's. */
  readonly otherWordings: ReadonlySet<string>;
  /** Whether those take turns with the model's, as a recursive case does with the base case. */
  readonly takesTurns: boolean;
  /** A wording in which every move is said a second time, as a trace does. */
  readonly echo: string | undefined;
  /** The pegs as its moves name them. */
  readonly pegs: readonly string[];
  /** Whether stacks or towers are drawn between its moves. */
  readonly hasDrawings: boolean;
}

export function styleOf(pieces: readonly Piece[], settings: Settings): ListStyle {
  const lines = pieces.map(({ text }) => text);
  const { clausesIn, templates } = finderFor(lines, settings);
  const clauses: Clause[] = [];
  for (const line of lines) clauses.push(...clausesIn(line));
  const hasDrawings = isDrawnBetween(clauses);
  const moves = clauses
    .map(({ move, mayBeDrawing }) => (hasDrawings && mayBeDrawing ? undefined : move))
    .filter((move) => move !== undefined);
  const positions = clauses.reduce((sum, clause) => sum + (clause.positions?.length ?? 0), 0);
  const model = positions > 2 * moves.length + 1 ? undefined : modelOf(moves);
  const isLone = moves.filter(({ style }) => style === model?.style).length === 1;

  const isOwn = ({ wording }: WrittenMove): boolean => wording === model?.wording;
  const list = moves.slice(moves.findIndex(isOwn), moves.findLastIndex(isOwn) + 1);
  const others = moves.filter(
    (move) => !isOwn(move) && !move.isOfSeveral && !hasCue([...move.lead, ...move.tail], cues.aside),
  );
  const recurs = (move: WrittenMove): boolean => others.filter(({ wording }) => wording === move.wording).length > 1;
  const otherWordings = new Set(list.filter(recurs).map(({ wording }) => wording));
  const takesTurns =
    otherWordings.size === 1 && moves.every((move, at) => isOwn(move) === (at % 2 === 0)) && moves.length % 2 === 1;
  const echo = areEchoed(moves) ? moves.find((move) => !isOwn(move))?.wording : undefined;
  const pegs = new Set<string>();
  for (const { from, to } of list) pegs.add(from || to).add(to);
  return { clausesIn, templates, model, isLone, otherWordings, takesTurns, echo, pegs: [...pegs], hasDrawings };
}

function areEchoed(moves: readonly WrittenMove[]): boolean {
  const echoes = (a: WrittenMove, b: WrittenMove): boolean => a.from === b.from && a.to === b.to && a.style !== b.style;
  return moves.length > 4 && moves.every((move, at) => at % 2 === 0 || echoes(move, moves[at - 1]));
}

/** A drawing comes with nearly every move. One that looks like a move itself has several lines. */
function isDrawnBetween(clauses: readonly Clause[]): boolean {
  let [moves, drawings, lines] = [0, 0, 0];
  for (const { move, mayBeDrawing } of clauses) {
    if (mayBeDrawing) lines += move ? 1 : 2;
    else if (move) [moves, drawings, lines] = [moves + 1, drawings + Number(moves > 0 && lines > 1), 0];
  }
  return drawings > 1 && 2 * drawings >= moves;
}

/** The commonest way of saying a move, in its commonest frame. Words that frame only one move are not its own. */
function modelOf(moves: readonly WrittenMove[]): WrittenMove | undefined {
  const single = moves.filter(({ isOfSeveral }) => !isOfSeveral);
  const [commonest] = countBy(single.length > 0 ? single : moves, ({ style }) => style);
  if (!commonest || (commonest.count === 1 && !mayStandAlone(commonest.first))) return undefined;
  const alike = moves.filter(({ style }) => style === commonest.first.style);
  const usual = countBy(alike, ({ wording }) => wording).find(({ count, first }) => count > 1 || isOwnFrame(first));
  if (usual) return usual.first;
  // Of a frame that is never the same, only the numbers belong to the list: its label, or those next to the move.
  const [{ lead, tail }] = alike;
  const hasWord = (term: Token): boolean => !['', '#'].includes(keyOf(term));
  const numbers =
    figuresIn(lead)[0]?.start === lead[0]?.start && alike.length > 1
      ? lead.slice(0, 1)
      : lead.slice(lead.findLastIndex(hasWord) + 1);
  return framed(alike[0], numbers, tail.some(hasWord) ? [] : tail);
}

/** One line in unknown words is as likely a title as a move, unless it has the number of the first disk. */
function mayStandAlone({ form, figures, isOfSeveral }: WrittenMove): boolean {
  return !isOfSeveral && (form !== 'pattern' || figures.some(({ value }) => value === 1));
}

/** Numbers, or a label such as "Ficha 1:". */
function isOwnFrame({ lead, tail, wording }: WrittenMove): boolean {
  const keys = keysOf([...lead, ...tail]);
  const isLabel =
    keys.join(' ').match(/^[^#@ ]+ #$/) && tail.length === 0 && !isPrompt(lead) && !hasCue(lead, cues.aside);
  return !wording.endsWith(':') && (keys.every((key) => key === '#') || Boolean(isLabel));
}

/** Commonest first. Among equals, a move that names its disk comes first, and then one with fewer words round it. */
function countBy(
  moves: readonly WrittenMove[],
  keyOf: (move: WrittenMove) => string,
): { first: WrittenMove; count: number }[] {
  const groups = new Map<string, { first: WrittenMove; count: number }>();
  for (const move of moves) {
    const group = groups.get(keyOf(move));
    if (group) group.count++;
    else groups.set(keyOf(move), { first: move, count: 1 });
  }
  const rank = ({ disk, form, lead, tail }: WrittenMove): number =>
    (disk ? 0 : 100) + (form === 'pattern' ? 50 : 0) + keysOf([...lead, ...tail]).length;
  return [...groups.values()].sort((a, b) => b.count - a.count || rank(a.first) - rank(b.first));
}
