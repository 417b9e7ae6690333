import type { Settings } from '../settings.js';
import { isAny } from '../words/grammar.js';
import type { Clause } from './clause.js';
import { Columns } from './columns.js';
import { patternsIn } from './patterns.js';
import type { Template } from './template.js';

/** Finds the moves in the lines of one answer. */
export interface Finder {
  readonly clausesIn: (line: string) => readonly Clause[];
  /** The patterns that were inferred. */
  readonly templates: readonly Template[];
}

/** How many of the lines that have no move in known words are searched for a pattern. */
const mostSearched = 256;

const isHeading = isAny('verb', 'stepWord', 'sign', 'from', 'to', 'source', 'target');

/** Lines are read by the given template, or else by a header, known words and patterns, in that order. */
export function finderFor(lines: readonly string[], settings: Settings): Finder {
  const { parser, template, puzzle } = settings;
  if (template) {
    return {
      templates: [],
      clausesIn: (line) => template.clausesIn(line, parser) ?? [{ terms: parser.termsIn(line) }],
    };
  }
  const columns = columnsIn(lines, settings);
  const known = (line: string): readonly Clause[] => columns?.clausesIn(line) ?? parser.clausesIn(line);
  const unread = lines.filter((line) => mayBePattern(known(line)));
  const templates = patternsIn(unread.slice(0, mostSearched), parser, puzzle.pegs);
  const clausesIn = (line: string): readonly Clause[] => {
    const clauses = known(line);
    const pattern = isUnread(clauses) ? templates.find((one) => one.kernelsIn(line).length > 0) : undefined;
    return pattern?.clausesIn(line, parser) ?? clauses;
  };
  return { templates, clausesIn: templates.length > 0 ? clausesIn : known };
}

function isUnread(clauses: readonly Clause[]): boolean {
  return clauses.length === 1 && !clauses[0].move && clauses[0].terms.length > 0;
}

function mayBePattern(clauses: readonly Clause[]): boolean {
  const { terms, mayBeDrawing, positions } = clauses[0];
  return isUnread(clauses) && !mayBeDrawing && !positions?.length && !terms.some(isAny('several', 'formula'));
}

/** A header comes before the moves, and has a row soon after it. */
function columnsIn(lines: readonly string[], { parser, puzzle }: Settings): Columns | undefined {
  const isRow = ({ move, positions = [] }: Clause): boolean => (move ? !move.to.startsWith(':') : positions.length > 0);
  let moves = 0;
  for (const [at, line] of lines.entries()) {
    const [{ move, terms }] = parser.clausesIn(line);
    // "Source, target" is a header, though it reads as a move.
    const isMove = move !== undefined && move.to !== ':target';
    if (isMove && ++moves > 3) break;
    if ((isMove && move.form === 'sentences') || !terms.some(isHeading) || terms.some(isAny('number', 'disk', 'step')))
      continue;
    const columns = Columns.under(line, parser, puzzle.pegs);
    if (lines.slice(at + 1, at + 4).some((row) => columns?.clausesIn(row)?.some(isRow))) return columns;
  }
  return undefined;
}
