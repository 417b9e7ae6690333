// Infers how an answer's list is written, from the text alone.

import { type Clause, figuresIn, framed, keyOf, keysOf, pegsIn, type WrittenMove } from '../moves/clause.js';
import { Finder } from '../moves/finder.js';
import type { Piece } from '../pieces.js';
import type { Settings } from '../settings.js';
import { hasCue, type Token } from '../words/tokens.js';
import { cues } from '../words/vocabulary.js';
import { isPrompt } from './remarks.js';

/** How a list is written. */
export interface ListStyle {
  readonly finder: Finder;
  /** A move in the list's own wording. Undefined if there are no moves, or the list is one of positions. */
  readonly model: WrittenMove | undefined;
  /** Whether it is the only move that is said in its way. */
  readonly isLone: boolean;
  /** A move in each other wording that recurs among its moves, such as the recursive case's. */
  readonly others: readonly WrittenMove[];
  /** Whether those take turns with the model's, as a recursive case does with the base case. */
  readonly takesTurns: boolean;
  /** A wording in which every move is said a second time, as a trace does. */
  readonly echo: string | undefined;
  /** The pegs as its moves name them. */
  readonly pegs: readonly string[];
  /** Whether stacks or towers are drawn between its moves. */
  readonly hasDrawings: boolean;
}

/** Moves that are alike in some way. */
interface Group {
  readonly first: WrittenMove;
  count: number;
}

export function styleOf(pieces: readonly Piece[], settings: Settings): ListStyle {
  const finder = new Finder(pieces, settings);
  const clauses = clausesOf(pieces, finder);
  const hasDrawings = isDrawnBetween(clauses);
  const moves = movesIn(clauses, hasDrawings);
  const wordings = wordingsOf(moves);
  const positions = clauses.reduce((sum, clause) => sum + clause.positions.length, 0);
  const model = positions > 2 * moves.length + 1 ? undefined : modelOf(wordings);
  const isLone = countOf(wordings, model?.style) === 1;

  const isOwn = ({ wording }: WrittenMove): boolean => wording === model?.wording;
  const list = moves.slice(moves.findIndex(isOwn), moves.findLastIndex(isOwn) + 1);
  const recurs = ({ first, count }: Group): boolean =>
    count > 1 && !isOwn(first) && list.some(({ wording }) => wording === first.wording);
  const others = wordings.filter((group) => recurs(group) && !isAside(group.first)).map(({ first }) => first);
  const takesTurns = others.length === 1 && areInTurns(moves);
  const echo = areEchoed(moves) ? moves.find((move) => !isOwn(move))?.wording : undefined;
  return { finder, model, isLone, others, takesTurns, echo, pegs: pegsIn(list), hasDrawings };
}

function clausesOf(pieces: readonly Piece[], finder: Finder): Clause[] {
  const clauses: Clause[] = [];
  for (const piece of pieces) for (const clause of finder.clausesIn(piece)) clauses.push(clause);
  return clauses;
}

function movesIn(clauses: readonly Clause[], hasDrawings: boolean): WrittenMove[] {
  const moves: WrittenMove[] = [];
  for (const { move, mayBeDrawing } of clauses) if (move && !(hasDrawings && mayBeDrawing)) moves.push(move);
  return moves;
}

/** In the order in which they first come. */
function wordingsOf(moves: readonly WrittenMove[]): Group[] {
  const groups = new Map<string, Group>();
  for (const move of moves) {
    const group = groups.get(move.wording);
    if (group) group.count++;
    else groups.set(move.wording, { first: move, count: 1 });
  }
  return [...groups.values()];
}

/** How many moves are said in one way, whatever their frames. */
function countOf(wordings: readonly Group[], style: string | undefined): number {
  return wordings.reduce((sum, { first, count }) => sum + (first.style === style ? count : 0), 0);
}

function isAside({ isOfSeveral, lead, tail }: WrittenMove): boolean {
  return isOfSeveral || hasCue([...lead, ...tail], cues.aside);
}

/** The first move may have a prompt before it. */
function areInTurns(moves: readonly WrittenMove[]): boolean {
  const isInTurn = ({ style, wording }: WrittenMove, at: number): boolean =>
    at === 0 ? style === moves[2].style : wording === moves[2 - (at % 2)].wording;
  return moves.every(isInTurn);
}

function areEchoed(moves: readonly WrittenMove[]): boolean {
  // A pattern's first peg is only taken to be the source: "between A and C" says no more.
  const isReversed = (a: WrittenMove, b: WrittenMove): boolean =>
    a.from === b.to && a.to === b.from && (a.form === 'pattern') !== (b.form === 'pattern');
  const echoes = (a: WrittenMove, b: WrittenMove): boolean =>
    a.style !== b.style && ((a.from === b.from && a.to === b.to) || isReversed(a, b));
  return moves.length > 4 && moves.every((move, at) => at % 2 === 0 || echoes(move, moves[at - 1]));
}

/** A drawing comes with nearly every move. One that looks like a move itself has several lines. */
function isDrawnBetween(clauses: readonly Clause[]): boolean {
  let [moves, drawings, lines] = [0, 0, 0];
  for (const { move, mayBeDrawing } of clauses) {
    if (mayBeDrawing) lines += move ? 1 : 2;
    else if (move) {
      if (moves++ > 0 && lines > 1) drawings++;
      lines = 0;
    }
  }
  return drawings > 1 && 2 * drawings >= moves;
}

/** The commonest way of saying a move, in its commonest frame. Words that frame only one move are not its own. */
function modelOf(wordings: readonly Group[]): WrittenMove | undefined {
  const styles = wordings
    .filter(({ first }, at) => wordings.findIndex((other) => other.first.style === first.style) === at)
    .map(({ first }) => ({ first, count: countOf(wordings, first.style) }));
  const single = styles.filter(({ first }) => !first.isOfSeveral);
  const [commonest] = (single.length > 0 ? single : styles).sort(byCount);
  if (!commonest || (commonest.count === 1 && !mayStandAlone(commonest.first))) return undefined;
  const frames = wordings.filter(({ first }) => first.style === commonest.first.style).sort(byCount);
  const usual = frames.find(({ count, first }) => count > 1 || isOwnFrame(first));
  if (usual) return usual.first;
  // Of a frame that is never the same, only the numbers belong to the list: its label, or those next to the move.
  const { lead, tail } = commonest.first;
  const hasWord = (term: Token): boolean => !['', '#'].includes(keyOf(term));
  const numbers =
    figuresIn(lead)[0]?.start === lead[0]?.start && commonest.count > 1
      ? lead.slice(0, 1)
      : lead.slice(lead.findLastIndex(hasWord) + 1);
  return framed(commonest.first, numbers, tail.some(hasWord) ? [] : tail);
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
function byCount(a: Group, b: Group): number {
  const rank = ({ disk, form, lead, tail }: WrittenMove): number =>
    (disk ? 0 : 100) + (form === 'pattern' ? 50 : 0) + keysOf([...lead, ...tail]).length;
  return b.count - a.count || rank(a.first) - rank(b.first);
}
