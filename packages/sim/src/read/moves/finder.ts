import type { Piece } from '../pieces.js';
import type { Settings } from '../settings.js';
import { isAny } from '../words/grammar.js';
import { type Clause, remarkOf } from './clause.js';
import { Columns } from './columns.js';
import type { Parser } from './parser.js';
import { patternsIn } from './patterns.js';
import type { Template } from './template.js';

/** How many of the lines that have no move in known words are searched for a pattern. */
const mostSearched = 256;

const isHeading = isAny('verb', 'stepWord', 'sign', 'from', 'to', 'source', 'target');
const isValue = isAny('number', 'disk', 'step');
const isOfProse = isAny('several', 'formula');

/** Finds the moves of one answer: by the given template, or else by a header, known words and patterns, in that order. */
export class Finder {
  /** The templates that were inferred. */
  readonly patterns: readonly Template[] = [];
  readonly #parser: Parser;
  readonly #template: Template | undefined;
  readonly #columns: Columns | undefined;

  constructor(opening: readonly Piece[], settings: Settings) {
    const { parser, template, puzzle } = settings;
    this.#parser = parser;
    this.#template = template;
    if (template) return;
    this.#columns = columnsIn(opening, settings);
    const unread = opening.filter((piece) => mayBePattern(this.clausesIn(piece))).slice(0, mostSearched);
    this.patterns = patternsIn(
      unread.map(({ text }) => text),
      parser,
      puzzle.pegs,
    );
  }

  clausesIn({ text, clauses: known }: Piece): readonly Clause[] {
    const parser = this.#parser;
    if (this.#template) return this.#template.clausesIn(text, parser) ?? [remarkOf(parser.termsIn(text))];
    const clauses = this.#columns?.clausesIn(text) ?? known;
    if (!isUnread(clauses)) return clauses;
    return this.patterns.find((pattern) => pattern.kernelsIn(text).length > 0)?.clausesIn(text, parser) ?? clauses;
  }
}

function isUnread(clauses: readonly Clause[]): boolean {
  return clauses.length === 1 && !clauses[0].move && clauses[0].terms.length > 0;
}

function mayBePattern(clauses: readonly Clause[]): boolean {
  const { terms, mayBeDrawing, positions } = clauses[0];
  return isUnread(clauses) && !mayBeDrawing && positions.length === 0 && !terms.some(isOfProse);
}

/** A header comes before the moves, and has a row soon after it. */
function columnsIn(pieces: readonly Piece[], { parser, puzzle }: Settings): Columns | undefined {
  const isRow = ({ move, positions }: Clause): boolean => (move ? !move.to.startsWith(':') : positions.length > 0);
  for (let at = 0, moves = 0; at < pieces.length; at++) {
    const { move, terms } = pieces[at].clauses[0];
    // "Source, target" is a header, though it reads as a move.
    const isMove = move !== undefined && move.to !== ':target';
    if (isMove && ++moves > 3) break;
    if ((isMove && move.form === 'sentences') || !terms.some(isHeading) || terms.some(isValue)) continue;
    const columns = Columns.under(pieces[at].text, parser, puzzle.pegs);
    if (pieces.slice(at + 1, at + 4).some(({ text }) => columns?.clausesIn(text)?.some(isRow))) return columns;
  }
  return undefined;
}
