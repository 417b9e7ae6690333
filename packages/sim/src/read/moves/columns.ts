// Reads the rows of a table by its header.

import { isAny } from '../words/grammar.js';
import { isPegLike } from '../words/terms.js';
import { plainText, type Tokens } from '../words/tokens.js';
import { type Clause, type Kernel, framed, moveClause, remarkOf } from './clause.js';
import type { Parser } from './parser.js';
import { stackIn } from './positions.js';

type Column = 'step' | 'disk' | 'from' | 'to' | 'move' | 'stack' | 'other';

/** Each finds the cells of a line, and they are tried in this order. */
const cellPatterns = [
  ...['|│┃║', '&', '\\t', ';', ','].map((mark) => new RegExp(`(?<=^|[${mark}])(?:"[^"]*"|[^${mark}])*`, 'g')),
  /\S+(?: \S+)*/g,
  /\S+/g,
];
const longestHeading = 3;

function columnOf(heading: Tokens): Column {
  const has = (...kinds: Parameters<typeof isAny>): boolean => heading.some(isAny(...kinds));
  const [isFrom, isTo] = [has('from', 'source'), has('to', 'target')];
  if (has('name', 'number', 'role')) return 'stack';
  if (isFrom || isTo) return isFrom && isTo ? 'move' : isFrom ? 'from' : 'to';
  if (has('diskWord', 'size')) return 'disk';
  if (has('verb') || heading[0]?.text === 'action') return 'move';
  return has('stepWord', 'sign') ? 'step' : 'other';
}

/** The columns of a table, as its header names them. */
export class Columns {
  readonly header: string;
  readonly #cells: RegExp;
  readonly #columns: readonly Column[];
  readonly #parser: Parser;

  /** Undefined unless this line names the two pegs of a move, or the move, or every peg. */
  static under(header: string, parser: Parser, pegs: number): Columns | undefined {
    for (const cells of cellPatterns) {
      const headings = Array.from(plainText(header).matchAll(cells), ([cell]) => parser.tokenizer.tokensIn(cell));
      if (headings.length < 2 || headings.some(({ length }) => length > longestHeading)) continue;
      const columns = headings.map(columnOf);
      const stacks = columns.filter((column) => column === 'stack').length;
      const hasPegs = columns.includes('from') && columns.includes('to');
      // "Source, spare, target" is a list of the pegs.
      if (stacks > 0 && stacks < pegs) return undefined;
      const hasMove = (columns.includes('move') || stacks === pegs) && /[|,;&\t]/.test(header);
      if (hasPegs || hasMove) return new Columns(header, cells, columns, parser);
    }
    return undefined;
  }

  private constructor(header: string, cells: RegExp, columns: readonly Column[], parser: Parser) {
    this.header = header;
    this.#cells = cells;
    this.#columns = columns;
    this.#parser = parser;
  }

  /** Undefined if the line is no row of this table. */
  clausesIn(line: string): readonly Clause[] | undefined {
    if (line === this.header) return [remarkOf([])];
    if (line.includes('\n')) return undefined;
    const text = plainText(line);
    const found = [...text.matchAll(this.#cells)];
    // Where spaces part the cells, a row may open with an index that has no heading.
    const cells = this.#cells.source.startsWith('\\S')
      ? found.slice(Number(found.length > this.#columns.length))
      : found;
    if (cells.length < this.#columns.length) return undefined;
    const under = (...columns: Column[]): RegExpExecArray[] =>
      cells.filter((_, at) => columns.includes(this.#columns[at]));
    if (this.#columns.includes('from')) return this.#moveIn(text, under);
    const kept = under('step', 'disk', 'move').reduce((row, cell) => `${row.padEnd(cell.index - 1)}|${cell[0]}`, '');
    const clauses = this.#parser.clausesIn(kept);
    const position = under('stack').map(([cell]) => stackIn(cell));
    const isPosition = position.flat().length > 0 && !clauses.some(({ move }) => move);
    return isPosition ? [remarkOf(clauses[0].terms, [position])] : clauses;
  }

  #moveIn(text: string, under: (...columns: Column[]) => RegExpExecArray[]): Clause[] | undefined {
    const termsUnder = (...columns: Column[]): Tokens =>
      under(...columns).flatMap(({ index, 0: cell }) => this.#parser.termsIn(text, index, index + cell.length));
    const [from, to, disks] = [termsUnder('from'), termsUnder('to'), termsUnder('disk')];
    const isPeg = (terms: Tokens): boolean => terms.length === 1 && (isPegLike(terms[0]) || terms[0].kind === 'number');
    const disk = disks.find(isAny('number', 'disk', 'size'))?.value ?? '';
    if (!isPeg(from) || !isPeg(to) || (disk === '' && this.#columns.includes('disk'))) return undefined;
    const step = termsUnder('step', 'move').find(isAny('number', 'step'));
    // A row for the start.
    if (step?.value === '0' && from[0].value === to[0].value) return [remarkOf([])];
    const kernel: Kernel = {
      form: 'table',
      style: 'table',
      disk,
      from: from[0].value,
      to: to[0].value,
      ownFigures: step ? [{ value: Number(step.value), start: step.start, hint: 'step' }] : [],
      isTerse: false,
      start: 0,
      end: text.length,
    };
    return [moveClause([...disks, ...from, ...to], framed(kernel, [], []))];
  }
}
