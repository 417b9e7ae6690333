import type { Piece } from '../1-split/splitter.js';
import { isNumeral, numberOf, type WrittenMove } from '../3-forms/forms.js';
import { type Clause, isPrompt, type Line, type Remark } from '../3-forms/line.js';
import type { List } from '../5-choose/list.js';
import { readAbove, totalIn } from './beside.js';
import { classify, type Context, type Item } from './classify.js';

/** What has come since the last move. */
interface Interval {
  hasProse?: boolean;
  hasBlank?: boolean;
  gap?: { readonly trailsOff: boolean };
  /** Damage if the list goes on; or even if it ends, where the line touches it. */
  suspect?: { readonly piece: Piece; readonly touches: boolean };
  /** A line of another form that may be a move. */
  mention?: { readonly piece: Piece; readonly move?: Clause };
  /** A heading that stands for its move, unless the next move says it again. */
  heading?: { readonly piece: Piece; readonly move: Clause; readonly atEnd: 'move' | 'damage' | 'doubt' | 'remark' };
}

/** Only so many lines above a list are searched for its first move. */
const mostLinesAbove = 8;
const isBulleted = ({ phrases }: Line): boolean => ['dash', 'step', 'number'].includes(phrases[0].kind);
function isSameMove(a: WrittenMove, b: WrittenMove): boolean {
  const agree = (x: string, y: string): boolean => x === y || !x || !y;
  return a.to === b.to && agree(a.from, b.from) && (agree(a.disk, b.disk) || isNumeral(a.disk) !== isNumeral(b.disk));
}

const hasNumber = ({ disk, step, label }: WrittenMove): boolean => disk !== '' || (step ?? label) !== undefined;

/** After moves that are all numbered in the same words, "Moved from A to C" may only sum them up. */
function isSummary(move: Clause, list: List | undefined): boolean {
  if (hasNumber(move) || !list?.last || !(list.isPlain || list.count > 2)) return false;
  const { wording } = list.last;
  return hasNumber(list.last) && wording === list.first?.wording && wording !== move.wording;
}

/** Takes lines one by one, as moves, gaps, noise or suspects, and joins the moves into lists. */
export class Reducer implements Context {
  readonly parse: Context['parse'];
  readonly #begin: () => List;
  list: List | undefined;
  #since: Interval = {};
  /** The latest lines that gave no plain move, and those that stood above the list when it began. */
  #unread: (readonly [Line, Piece])[] = [];
  #aboveList: (readonly [Line, Piece])[] = [];
  #wasApart = false;
  #isAfterPlan = false;
  /** The first line that looked like a move and was not read. */
  nearMiss: Piece | undefined;

  constructor(begin: () => List, parse: Context['parse']) {
    this.#begin = begin;
    this.parse = parse;
  }

  get last(): Clause | undefined {
    return this.list?.last;
  }

  get isPlain(): boolean {
    return this.list?.isPlain ?? false;
  }

  /** Whether the last two moves had nothing between or after them. */
  get isSteady(): boolean {
    return !this.#wasApart && this.#touches && !this.#since.suspect && !this.#since.gap && !this.#since.heading;
  }

  get #touches(): boolean {
    return !this.#since.hasProse && !this.#since.hasBlank;
  }

  read(line: Line, piece: Piece, items: readonly Item[] = classify(line, this)): void {
    for (const item of items) this.#reduce(item, line, piece);
    const isRead = items[0].kind === 'move' && items[0].move.isPlain;
    if (!isRead && this.#unread.push([line, piece]) > mostLinesAbove) this.#unread.shift();
  }

  end(): void {
    const { heading } = this.#since;
    this.#since.heading = undefined;
    if (heading?.atEnd === 'move') this.#add(heading.move, heading.piece);
    const list = this.list;
    const { suspect } = this.#since;
    if (heading?.atEnd === 'damage') list?.damage('line', heading.piece);
    if (heading?.atEnd === 'doubt') list?.doubt('line', heading.piece);
    if (list) readAbove(list, this.#aboveList.splice(0), 1, this.parse);
    if (suspect?.touches && suspect.piece.isLast) list?.stop('cut-off', true);
    else if (suspect?.touches) list?.damage('line', suspect.piece);
    this.#since = {};
  }

  #reduce(item: Item, line: Line, piece: Piece): void {
    const since = this.#since;
    if (item.kind === 'move') return this.#readMove(item.move, item.lead, line, piece);
    if (item.kind === 'damage') return this.list?.damage('line', piece);
    if (item.kind === 'doubt') return this.list?.doubt('line', piece);
    if (item.kind === 'gap') {
      // Prose that trails off after the list is outside it, unless the list goes on.
      since.gap = { trailsOff: item.trailsOff && (since.gap?.trailsOff ?? true) };
      if (!item.trailsOff || piece.line <= (this.list?.lastLine ?? 0) + 1) this.#stopAtGap();
      return;
    }
    const total = this.list && totalIn(line, piece, this.list);
    if (total && this.list) this.list.total = total;
    // Among bare pairs, a lone number is half a move if the list goes on.
    if (total ? this.last?.form === 'bare' && line.tokens.length === 1 : item.kind === 'suspect') {
      const touches = this.#touches && !since.heading && !total && item.kind === 'suspect' && !item.onlyInside;
      since.suspect ??= { piece, touches };
    }
    if (item.kind === 'suspect' && line.moves.length > 1) return;
    if (item.kind === 'noise' && item.role === 'blank') {
      since.hasBlank = true;
      return;
    }
    const isPlan = item.kind === 'noise' && item.role === 'plan' && isBulleted(line);
    // Between two steps of a plan, the move of the largest disk is one more step of the plan.
    if (isPlan && this.#isAfterPlan && since.heading) since.heading = undefined;
    this.#isAfterPlan = isPlan;
    since.hasProse = true;
    if (item.kind === 'noise' && item.role === 'mention') {
      this.nearMiss ??= piece;
      if (!item.move || !this.last || !isSameMove(item.move, this.last)) since.mention ??= { piece, move: item.move };
    }
  }

  #stopAtGap(): void {
    if (this.#since.gap?.trailsOff) this.list?.trailOff();
    else if (this.#since.gap) this.list?.stop('elided', this.#since.suspect?.touches);
  }

  #readMove(move: Clause, lead: Remark | undefined, line: Line, piece: Piece): void {
    const opensLine = piece.line !== this.list?.lastLine && piece.line !== this.#since.heading?.piece.line;
    this.#settleHeading(move, opensLine);
    const { last, list } = this;
    const since = this.#since;
    const end = line.tokens.at(-1);
    // In "… to Pe" the last word is the start of one, and no unknown peg.
    if (piece.isLast && end?.kind === 'word' && end.text === move.to && list?.hasPeg(move.to) === false) {
      since.suspect ??= { piece, touches: true };
      return;
    }
    if (!opensLine) return this.#add(move, piece);
    const number = numberOf(move);
    const isNext = number !== undefined && number - 1 === list?.number;
    const isAlone = line.moves.length === 1;
    const isOtherwise = move.ending !== last?.ending;
    const isTitle = isAlone && isOtherwise && end?.kind === 'colon';
    if (isTitle && !move.disk && number === undefined && move.wording !== last?.wording) {
      return this.#reduce({ kind: 'noise', role: 'prose' }, line, piece);
    }
    if (isOtherwise && this.#restates(move)) {
      this.#wasApart = true;
      return;
    }
    // A number that is not the list's own belongs to an outline round it.
    const hasOtherMarker =
      last && (numberOf(last) === undefined || move.ending.slice(0, 3) !== last.ending.slice(0, 3));
    const isOutline =
      hasOtherMarker && this.isPlain && !isNext && (number ?? 0) > 1 && number !== (list?.count ?? 0) + 1;
    const isInPlan = this.#isAfterPlan && isAlone && isBulleted(line);
    const isLedIn = lead !== undefined && this.isPlain && !isNext;
    this.#isAfterPlan = isInPlan;
    if (isOutline) since.heading = { piece, move: { ...move, step: undefined, label: undefined }, atEnd: 'move' };
    else if (isInPlan || (isTitle && !(last && this.#touches))) since.heading = { piece, move, atEnd: 'move' };
    else if (isAlone && isSummary(move, list)) since.heading = { piece, move, atEnd: 'doubt' };
    else if (isLedIn && isAlone && !this.#touches && number !== 1) {
      since.heading = { piece, move, atEnd: since.hasProse ? 'remark' : 'damage' };
    } else this.#add(move, piece, isLedIn || isTitle);
    if (this.list && piece.line === 1) this.list.isAfterPrompt = !lead?.shape || isPrompt(lead);
  }

  #settleHeading(next: Clause, opensLine: boolean): void {
    const { heading } = this.#since;
    if (!heading) return;
    const isSaidAgain = opensLine && isSameMove(heading.move, next) && !this.#isAfterPlan;
    this.#since.heading = undefined;
    this.#isAfterPlan = false;
    const isSure = heading.atEnd === 'move';
    if (!isSaidAgain && (isSure || !this.#beginsList(next))) this.#add(heading.move, heading.piece, !isSure);
  }

  /** A move is never made twice running, so a line that says it in another way is no second move. */
  #restates(move: Clause): boolean {
    const { last, list } = this;
    if (!last || !list?.isPlain || list.plan.puzzle.copies > 1 || this.#since.hasProse) return false;
    const differs = move.form !== last.form || numberOf(last) !== undefined;
    return differs && numberOf(move) === undefined && isSameMove(move, last);
  }

  #beginsList(move: Clause): boolean {
    const { list, last } = this;
    if (!list?.first || !last) return true;
    const { hasProse } = this.#since;
    const number = move.step ?? move.label?.value ?? NaN;
    // A number that may be a disk's returns to 1 too, but not after counting for long.
    const longRun = hasProse ? (move.label?.suggests === 'step' ? 1 : 2) : list.plan.largest;
    const isStep = move.step !== undefined || (list.number === list.count && list.count > longRun);
    if (isStep && number <= 1 && number < (list.number ?? 0)) return true;
    if (numberOf(move) !== undefined && number - 1 === list.number) return false;

    const isAlone = list.count === 1;
    const isReworded = move.wording !== last.wording;
    // Moves amid prose give way to a plain list, and one such move to another wording.
    const givesWay = move.isPlain
      ? list.count < 3 || !this.#touches || move.ending !== last.ending
      : isAlone && isReworded && !this.#touches;
    // "From A to C", alone above a move from A that is written differently, is a title.
    // The same words without the disk's number are a base case.
    const isTitle = isAlone && isReworded && !hasNumber(last) && move.wording.replace(' 0', '') !== last.wording;
    if (givesWay && !list.isPlain) return true;
    if (isTitle && move.from === last.from && (move.disk !== '' || move.to === last.to)) return true;
    if (!hasProse) return false;
    const style = (own: Clause): string => `${numberOf(own) === undefined} ${isNumeral(own.to)}`;
    const isNewTable = move.form === 'table' && last.form !== 'table';
    return style(move) !== style(last) || isNewTable || (isSameMove(move, list.first) && list.reachesGoal());
  }

  #add(move: Clause, piece: Piece, isDoubtful = false): void {
    const isOnSameLine = piece.line === this.list?.lastLine;
    const begins = !isOnSameLine && this.#beginsList(move);
    if (begins) {
      this.end();
      this.#aboveList = this.#unread.filter(([, { line }]) => line < piece.line);
    }
    const list = (this.list = begins || !this.list ? this.#begin() : this.list);
    const { suspect, mention } = this.#since;
    const isApart = !this.#touches;
    const isNextLine = !begins && !isOnSameLine;
    if (isNextLine) readAbove(list, this.#aboveList.splice(0), piece.line - list.lastLine, this.parse);
    this.#stopAtGap();
    if (suspect) list.damage('line', suspect.piece);
    if (mention && !(mention.move && isSameMove(mention.move, move))) list.doubt('line', mention.piece);
    if (isDoubtful) list.doubt('line', piece, piece.line + 2);
    if ((isApart && !this.#wasApart) || (isNextLine && move.start > 8)) list.doubt('restart', piece, piece.line);
    // Once the puzzle is solved, other words about two pegs may be a closing remark.
    if (isNextLine && move.ending !== list.last?.ending && list.reachesGoal()) list.doubt('line', piece, piece.line);
    list.add(move, piece);
    this.#wasApart = isApart;
    this.#isAfterPlan = false;
    this.#since = {};
    if (move.isPlain) this.#unread.length = 0;
  }
}
