// Infers how an answer's list is written, from the text alone.

import { type Clause, figuresIn, framed, keyOf, keysOf, type WrittenMove } from '../moves/clause.js';
import { Columns } from '../moves/columns.js';
import { patternsIn } from '../moves/patterns.js';
import type { Template } from '../moves/template.js';
import type { Piece } from '../pieces.js';
import type { Settings } from '../settings.js';
import { isAny } from '../words/grammar.js';
import { hasCue, type Token } from '../words/tokens.js';
import { cues } from '../words/vocabulary.js';
import { isPrompt } from './remarks.js';

/** How a list is written. */
export interface ListStyle {
  readonly clausesIn: (line: string) => readonly Clause[];
  readonly templates: readonly Template[];
  /** A move in the list's own wording. Undefined if there are no moves, or the list is one of positions. */
  readonly model: WrittenMove | undefined;
  /** Whether it is the only move that is said in its way. */
  readonly isLone: boolean;
  /** Other wordings that recur among its moves, such as the recursive case's. */
  readonly otherWordings: ReadonlySet<string>;
  /** Whether those take turns with the model's, as a recursive case does with the base case. */
  readonly takesTurns: boolean;
  /** The pegs as its moves name them. */
  readonly pegs: readonly string[];
  /** Whether stacks or towers are drawn between its moves. */
  readonly hasDrawings: boolean;
}

/** How many of the lines that have no move in known words are searched for a header or a pattern. */
const mostUnread = 256;

const isHeading = isAny('verb', 'stepWord', 'sign', 'from', 'to', 'source', 'target');

export function styleOf(pieces: readonly Piece[], settings: Settings): ListStyle {
  const { clausesIn, templates } = finderFor(pieces, settings);
  const clauses: Clause[] = [];
  for (const { text } of pieces) clauses.push(...clausesIn(text));
  const hasDrawings = isDrawnBetween(clauses);
  const moves: WrittenMove[] = [];
  let positions = 0;
  for (const clause of clauses) {
    if (clause.move && !(hasDrawings && clause.mayBeDrawing)) moves.push(clause.move);
    positions += clause.positions?.length ?? 0;
  }
  const model = positions > 2 * moves.length + 1 ? undefined : modelOf(moves);
  const isOwn = ({ wording }: WrittenMove): boolean => wording === model?.wording;
  const list = moves.slice(moves.findIndex(isOwn), moves.findLastIndex(isOwn) + 1);
  const others = countBy(
    moves.filter((move) => !isOwn(move) && !move.isOfSeveral && !hasCue([...move.lead, ...move.tail], cues.aside)),
    ({ wording }) => wording,
  );
  const recurring = others.filter(({ count }) => count > 1).map(({ first }) => first.wording);
  const otherWordings = new Set(recurring.filter((wording) => list.some((move) => move.wording === wording)));
  const pegs = [...new Set(list.slice(0, 64).flatMap(({ from, to }) => [from, to]))].filter(Boolean);
  const takesTurns =
    otherWordings.size === 1 &&
    moves.length === list.length &&
    list.every((move, at) => isOwn(move) === (at % 2 === 0));
  return {
    clausesIn,
    templates,
    model,
    isLone: moves.filter(({ style }) => style === model?.style).length === 1,
    otherWordings,
    takesTurns,
    pegs,
    hasDrawings,
  };
}

/** Lines are read by the given template, or else by a header, known words and patterns, in that order. */
function finderFor(pieces: readonly Piece[], settings: Settings): Pick<ListStyle, 'clausesIn' | 'templates'> {
  const { parser, template, puzzle } = settings;
  if (template) {
    const clausesIn = (line: string): Clause[] => template.clausesIn(line, parser) ?? [{ terms: parser.termsIn(line) }];
    return { clausesIn, templates: [] };
  }
  const columns = columnsIn(pieces, settings);
  const known = (line: string): readonly Clause[] => columns?.clausesIn(line) ?? parser.clausesIn(line);
  const isUnread = (line: string): boolean => {
    const [{ move, terms, mayBeDrawing, positions = [] }, ...others] = known(line);
    if (move) return false;
    const isRemark = mayBeDrawing || terms.some(isAny('several', 'formula')) || positions.length > 0;
    return terms.length > 0 && others.length === 0 && !isRemark;
  };
  const unread = pieces.filter(({ text }) => isUnread(text)).slice(0, mostUnread);
  const templates = patternsIn(
    unread.map(({ text }) => text),
    parser,
    puzzle.pegs,
  );
  const clausesIn = (line: string): readonly Clause[] => {
    const clauses = known(line);
    if (clauses.some(({ move, terms }) => move || terms.length === 0)) return clauses;
    return (
      templates.reduce<Clause[] | undefined>((found, one) => found ?? one.clausesIn(line, parser), undefined) ?? clauses
    );
  };
  return { clausesIn: templates.length > 0 ? clausesIn : known, templates };
}

/** A header has a row soon after it. */
function columnsIn(pieces: readonly Piece[], { parser, puzzle }: Settings): Columns | undefined {
  const isRow = ({ move, positions = [] }: Clause): boolean => (move ? !move.to.startsWith(':') : positions.length > 0);
  for (const [at, { text }] of pieces.slice(0, mostUnread).entries()) {
    const [{ move, terms }] = parser.clausesIn(text);
    const isSentence = move?.form === 'sentences' && move.to !== ':target';
    if (isSentence || !terms.some(isHeading) || terms.some(isAny('number', 'disk', 'step'))) continue;
    const columns = Columns.under(text, parser, puzzle.pegs);
    if (pieces.slice(at + 1, at + 4).some((row) => columns?.clausesIn(row.text)?.some(isRow))) return columns;
  }
  return undefined;
}

/** A drawing can look like a move, but it comes with nearly every real one. */
function isDrawnBetween(clauses: readonly Clause[]): boolean {
  let [moves, drawn, isDrawn] = [0, 0, false];
  for (const clause of clauses) {
    if (clause.mayBeDrawing) isDrawn ||= moves > 0;
    else if (clause.move) [moves, drawn, isDrawn] = [moves + 1, drawn + Number(isDrawn), false];
  }
  return drawn > 1 && 2 * drawn >= moves;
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
