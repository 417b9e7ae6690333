import type { Piece, Skipped } from '../1-split/splitter.js';
import { rule, shapeOf } from '../2-tokens/tokens.js';
import { rowOf, type Table } from '../3-forms/fields.js';
import { isNumeral } from '../3-forms/forms.js';
import { type Clause, type Line, withFilledMoves, withMoves } from '../3-forms/line.js';
import { inferPatterns, type Pattern } from '../3-forms/pattern.js';
import { numbersIn } from '../3-forms/stacks.js';
import { TemplateForm } from '../3-forms/template.js';
import type { Candidates } from '../5-choose/candidates.js';
import type { List } from '../5-choose/list.js';
import { Runs } from '../cache/runs.js';
import type { ReadingPlan } from '../options.js';
import type { Item } from './classify.js';
import { PositionRun } from './positions.js';
import { Reducer } from './reducer.js';

/** How many lines are looked at together, to find the pattern of a list. */
const sampleLines = 256;
const mostWaitingLines = 1024;
/** A short line with two numbers or lone letters. */
const mayBeMove = /^(?=.{3,50}$).*?(?:\d|\b[a-z]\b).+?(?:\d|\b[a-z]\b)/i;
/** A plain move comes first on its line, or after a prompt or a key, and is of one disk. */
const opensAsProse = rule(
  '^ [dash comment number stop filler]* [word veto moves] [^colon stop greater equals symbol]* [colon stop]? $ | ^ [^from to]* disks',
);
const prose: Item[] = [{ kind: 'noise', role: 'prose' }];
const blank: Item[] = [{ kind: 'noise', role: 'blank' }];
const suspect: Item[] = [{ kind: 'suspect' }];

/** Rows of mere numbers may be moves, or the disks on a peg, so they never join a list in words. */
const isNumbers = ({ form, to }: Clause): boolean => (form === 'bare' || form === 'tuples') && isNumeral(to);

/** Reads the lines outside brackets: by a template, a table's header or the known forms, whichever there is. */
export class LineReader {
  readonly #plan: ReadingPlan;
  readonly #candidates: Candidates;
  readonly #words: Reducer;
  readonly #numbers: Reducer;
  readonly #positions: PositionRun;
  #template: TemplateForm | undefined;
  #patterns: readonly Pattern[] = [];
  #table: Table | undefined;
  /** The lines that wait until the form of the list is known. */
  #sample: Piece[] | undefined;
  /** The end of a long line's last piece, which may be the start of a move. */
  #carried = '';
  #latest: Reducer;

  constructor(plan: ReadingPlan, candidates: Candidates) {
    this.#plan = plan;
    this.#candidates = candidates;
    this.#template = plan.template;
    this.#sample = plan.template ? undefined : [];
    const parse = (text: string): Line => this.#reread(plan.parser.parse(text));
    this.#latest = this.#words = new Reducer(() => candidates.begin('words', this.#patterns), parse);
    this.#numbers = new Reducer(() => candidates.begin('numbers'), parse);
    this.#positions = new PositionRun(plan.puzzle, () => candidates.begin('positions'));
  }

  /** The list that a line like the last would simply add to. */
  get steadyList(): List | undefined {
    return !this.#sample && !this.#carried && this.#latest.isSteady ? this.#latest.list : undefined;
  }

  read(piece: Piece): void {
    if (!this.#sample) this.#read(piece);
    else if (this.#sample.push(piece) % sampleLines === 0 || this.#sample.length === 4) {
      // Prose waits longer than moves, as it need not be parsed at all if a later list outranks it.
      const isFull = this.#sample.length >= mostWaitingLines || (this.#sample.length > 4 && piece.text.length > 1000);
      const latest = this.#sample.slice(-3);
      if (isFull || latest.every((own) => this.#isPlainMove(own, this.#sample?.length === 4))) this.#readSample(false);
    }
  }

  /** Takes the lines from `start` that are each one more move in the list's own words, as most lines are. */
  takeAlike(text: string, start: number, firstLine: number): Skipped | undefined {
    const list = this.#listInWords;
    if (!list?.last) return undefined;
    const runs = Runs.for(this.#plan.parser, list.last.ending);
    let at = start;
    let line = firstLine;
    while (list.count < this.#plan.longList) {
      if (list.takesPacked) {
        const { count } = list;
        at = runs.play(list, text, at, line, 1);
        line += list.count - count;
      }
      const end = text.indexOf('\n', at);
      if (end <= at || end - at >= 100) break;
      const piece = { text: text.slice(at, end), line, column: 0, endsLine: true, isLast: false };
      if (!this.#addAlike(list, piece)) break;
      if (list.player) runs.learn(text.slice(at, end + 1), list.last);
      at = end + 1;
      line++;
    }
    return at > start ? { end: at, lines: line - firstLine } : undefined;
  }

  /** Lines that another list outranks only have to show whether they hold a move too. */
  end(isOutranked: boolean): void {
    const move = isOutranked && this.#sample?.find((piece) => this.#isPlainMove(piece));
    if (move) this.#read(move);
    if (!isOutranked) this.#readSample(true);
    this.#words.end();
    this.#numbers.end();
    this.#positions.end();
    this.#candidates.nearMiss ??= this.#words.nearMiss;
  }

  get #listInWords(): List | undefined {
    const list = this.#template || this.#table || this.#latest !== this.#words ? undefined : this.steadyList;
    return list && list.count > 2 && list.last?.ending ? list : undefined;
  }

  #addAlike(list: List, piece: Piece): boolean {
    const { moves, remarks } = this.#plan.parser.parse(piece.text);
    if (moves.length !== 1 || remarks[0].shape !== '' || remarks[1].shape !== '') return false;
    const move = moves[0];
    // A number could begin a new list.
    if (!move.isPlain || move.ending !== list.last?.ending || move.label || move.step !== undefined) return false;
    list.add(move, piece);
    return true;
  }

  #isPlainMove({ text }: Piece, inWords = false): boolean {
    const { parser } = this.#plan;
    if (!mayBeMove.test(text) || opensAsProse.test(shapeOf(parser.tokenize(text).tokens))) return false;
    const move = parser.parse(text).moves.at(0);
    return move !== undefined && move.isPlain && !(inWords && isNumbers(move));
  }

  #readSample(isLast: boolean): void {
    const { parser, puzzle } = this.#plan;
    const sample = this.#sample ?? [];
    const lines: Line[] = [];
    // A few plain moves in words, or a table's header, show that the form is a known one.
    let due = this.#candidates.hasBrackets ? 0 : Math.min(3, puzzle.disks);
    for (let at = 0; at < sample.length && due > 0; at++) {
      const { moves, header } = (lines[at] = parser.parse(sample[at].text));
      due = header ? 0 : due - Number(moves.length > 0 && moves[0].isPlain && !isNumbers(moves[0]));
    }
    const unread = lines.filter(({ moves }) => !moves[0]?.isPlain);
    const patterns = due > 0 ? inferPatterns(unread, puzzle) : [];
    const pattern = patterns[0];
    const others = lines.filter((line) => line.moves.length > 0 && !pattern?.lines.includes(line));
    // Rows of numbers are no rivals to pegs with names.
    const rivals = others.filter(({ moves }) => !isNumbers(moves[0]) || isNumeral(pattern?.pegs[0] ?? '0'));
    if (pattern && pattern.lines.length > rivals.length) {
      this.#patterns = patterns;
      this.#template = new TemplateForm(pattern, { ...pattern, largest: Infinity });
    }
    // With no list in sight, the last lines are kept, since a list may be about to begin.
    const goesOn = !isLast && !this.#template && due > 0 && others.length < sampleLines / 8;
    this.#sample = goesOn ? sample.splice(-sampleLines / 2) : undefined;
    for (const piece of sample) {
      const list = this.#plan.usesCache && piece.column === 0 && piece.endsLine && !piece.isLast && this.#listInWords;
      if (!list || !this.#addAlike(list, piece)) this.#read(piece);
    }
  }

  /** Under a template, its moves come before those of any known form. */
  #reread(line: Line): Line {
    const moves = this.#template?.movesIn(line.text);
    return moves && (moves.length > 0 || this.#plan.template) ? withFilledMoves(line, moves) : line;
  }

  #read(piece: Piece): void {
    const { parser } = this.#plan;
    const line = parser.parse(this.#carried + piece.text);
    if (piece.endsLine && !this.#carried) return this.#readLine(line, piece);
    const column = piece.column - this.#carried.length;
    const cut = (!piece.endsLine && line.moves.at(-2)?.start) || Infinity;
    const text = line.text.slice(0, cut);
    this.#carried = line.text.slice(cut);
    this.#readLine(this.#carried ? parser.parse(text) : line, { ...piece, text, column });
  }

  #readLine(parsed: Line, piece: Piece): void {
    const [line, items] =
      !this.#plan.template && (this.#table || parsed.header)
        ? this.#underHeader(parsed, piece)
        : [this.#reread(parsed)];
    const first = line.moves.at(0);
    const isOffTemplate = this.#plan.template && !first && parsed.moves[0]?.isPlain;
    const isRow = first !== undefined && !items && line === parsed && isNumbers(first);
    if (first) this.#latest = isRow ? this.#numbers : this.#words;
    // To each of the two kinds of list, the other's moves are noise.
    this.#words.read(line, piece, isOffTemplate ? suspect : isRow ? (first.isPlain ? blank : prose) : items);
    const isWorded = first && !isRow && (first.isPlain || !this.#numbers.list);
    this.#numbers.read(line, piece, items || isWorded ? prose : undefined);
    if (!this.#words.isPlain && !this.#numbers.isPlain && !this.#template) this.#positions.read(line, piece);
  }

  /** A line as a row of the table, and what it is to the list if that is already clear. */
  #underHeader(line: Line, piece: Piece): [Line, Item[]?] {
    const table = (this.#table = line.header ?? this.#table);
    if (!table || line.header) return [line, prose];
    const first = line.tokens.find(({ value }) => value);
    if (!first) return [line];
    const { move, stacks } = rowOf(line.tokens, table);
    const row = stacks.length > 0 ? { ...line, stacks: stacks.map(numbersIn) } : line;
    // A row for step 0 shows the start.
    if (move ? move.step === 0 && move.from === move.to : first.value === '0' && !this.#words.list) return [row, prose];
    const kinds = line.tokens.map(({ kind }) => kind);
    const isRow = kinds.some((kind) => kind === table.separator) && !kinds.includes('word') && !kinds.includes('moves');
    if (move && (isRow || move.to.length === 1 || move.step !== undefined || move.disk))
      return [withMoves(row, [move])];
    // A row that does not fit the header must not be read in some other order.
    if (line.moves.length > 0 ? line.moves[0].form !== 'bare' : !isRow) return [row];
    if (table.fields.every((field) => !field || field === 'step' || field === 'stack')) return [row, prose];
    this.#candidates.nearMiss ??= piece;
    return [row, suspect];
  }
}
