import { foldName, parseTemplate } from '@hanoi/core/internal';
import { formats, type Language } from '@hanoi/core/notation';
import { languages } from '@hanoi/core/messages';
import type { Piece } from '../1-split/splitter.js';
import { isNumeral } from '../3-forms/forms.js';
import { TemplateForm } from '../3-forms/template.js';
import type { Candidates } from '../5-choose/candidates.js';
import type { List } from '../5-choose/list.js';
import type { ReadingPlan } from '../options.js';

const forms = { text: 'sentences', judge: 'bare', json: 'tuples', jsonl: 'objects', csv: 'table' } as const;

/** Accepts one format or template, and nothing else but blank lines at the end. */
export class StrictReader {
  readonly isIdle = false;
  readonly #plan: ReadingPlan;
  readonly #candidates: Candidates;
  readonly #templates: TemplateForm[] = [];
  /** The pegs as the format writes them, if by name. */
  readonly #pegs = new Map<string, string>();
  readonly #list: List;
  /** What must come first: a header line, or in JSON the opening bracket and then a comma. */
  #due: string | undefined;
  #blank: Piece | undefined;
  /** The part of a JSON element that has come so far. */
  #json = '';
  #last: Piece | undefined;

  constructor(plan: ReadingPlan, candidates: Candidates) {
    const { format: name, template, pegNames, puzzle } = plan;
    [this.#plan, this.#candidates, this.#list] = [plan, candidates, candidates.begin('words')];
    if (template) this.#templates.push(template);
    if (!name) return;
    const format = formats[name];
    for (const [peg, own] of name === 'text' || name === 'csv' ? pegNames.entries() : []) {
      this.#pegs.set(foldName(format.peg(peg, pegNames)), foldName(own));
    }
    const settings = {
      form: forms[name],
      pegs: [...this.#pegs.keys(), '0'],
      largest: puzzle.disks * puzzle.copies,
      isExact: true,
    };
    for (const text of new Set((Object.keys(languages) as Language[]).map((lang) => format.move(lang)))) {
      this.#templates.push(new TemplateForm(parseTemplate(text), settings));
    }
    this.#due = name === 'judge' ? 'count' : format.header?.(0n).trim();
  }

  get openList(): List | undefined {
    return this.#plan.format === 'json' ? this.#list : undefined;
  }

  get steadyList(): List | undefined {
    return !this.#blank && this.#json === '' && this.#due === (this.openList ? '' : undefined) ? this.#list : undefined;
  }

  read(piece: Piece): void {
    const text = piece.text.trim();
    const due = this.#due;
    if (text !== '') this.#last = piece;
    if (this.openList) return this.#readJson(piece);
    if (text === '') this.#blank ??= piece;
    else if (this.#blank || !piece.endsLine) this.#list.damage('not-exact', this.#blank ?? piece);
    else if (due === 'count' && /^\d+$/.test(text)) this.#candidates.count = { value: Number(text), line: piece.line };
    else if (due === undefined) this.#readMove(piece.text, piece);
    else if (due === 'count' || due !== text.toLowerCase()) this.#list.damage('not-exact', piece);
    if (text !== '') this.#due = undefined;
  }

  end(): void {
    if (this.openList && this.#last && (this.#due !== undefined || this.#json))
      this.#list.damage('not-exact', this.#last);
  }

  #readMove(text: string, piece: Piece): void {
    const [move] = this.#templates.flatMap((template) => template.movesIn(text.normalize('NFKC')));
    const isAlike = (peg: string): boolean =>
      !this.#plan.format || (this.#pegs.size > 0 ? this.#pegs.has(peg) || !isNumeral(peg) : isNumeral(peg));
    // Only Markdown numbers every line 1.
    if (!move || !isAlike(move.from) || !isAlike(move.to) || (move.step === 1 && this.#list.number === 1)) {
      return this.#list.damage('not-exact', piece);
    }
    const [from, to] = [move.from, move.to].map((peg) => this.#pegs.get(peg) ?? peg);
    this.#list.add({ ...move, from, to, isPlain: true, wording: '', ending: '' }, piece);
  }

  /** One array of triples, with whatever spaces and line breaks JSON allows. */
  #readJson(piece: Piece): void {
    for (const part of piece.text.split(/(?<=\]\s*[,\]])/)) {
      this.#json = (this.#json + part).replace(/\s*([[\],])\s*/g, '$1').trimStart();
      const [, opener, element, closer] = /^(\[?)(\[[^[\]]*\])([,\]])$/.exec(this.#json) ?? [];
      if (this.#json === '[]' && this.#due === '[') this.#due = undefined;
      else if (element && opener === this.#due) {
        this.#due = closer === ',' ? '' : undefined;
        this.#readMove(element, piece);
      } else if (element || this.#json.length > 100 || /\]./.test(this.#json.replace(/\][,\]]$/, '')))
        this.#list.damage('not-exact', piece);
      else continue;
      this.#json = '';
    }
    if (piece.endsLine && /\d$/.test(this.#json)) this.#json += ' ';
  }
}
