import { foldName, parseTemplate } from '@hanoi/core/internal';
import { languages } from '@hanoi/core/messages';
import { formats, type Language } from '@hanoi/core/notation';
import { framed } from '../moves/clause.js';
import { Template } from '../moves/template.js';
import type { Piece } from '../pieces.js';
import type { Settings } from '../settings.js';
import { isNumeral } from '../words/tokens.js';
import type { Entry } from './ledger.js';

const forms = { text: 'sentences', judge: 'bare', json: 'tuples', jsonl: 'objects', csv: 'table' } as const;

/** The ledger of `strict`: it accepts one format or template, and nothing else but blank lines at the end. */
export class StrictLedger {
  readonly #settings: Settings;
  readonly #templates: Template[];
  /** From the pegs' names as the format writes them to the names themselves. Empty where it numbers them. */
  readonly #pegs = new Map<string, string>();
  /** What must stand before the first move, between two, and after the last. A count is written as 0. */
  readonly #joints: readonly [header: string, separator: string, footer: string];
  /** What has come since the last move. */
  #joint = '';
  #hasMoves = false;
  #last: Piece | undefined;

  constructor(settings: Settings) {
    const { format: name, template, pegNames } = settings;
    const format = name && formats[name];
    const { separator = '\n', footer = '' } = format ?? {};
    this.#settings = settings;
    this.#joints = [format?.header?.(0n) ?? '', separator, footer.trim()];
    this.#templates = template ? [template] : [];
    if (!name || !format) return;
    for (const [peg, own] of name === 'text' || name === 'csv' ? pegNames.entries() : []) {
      this.#pegs.set(foldName(format.peg(peg, pegNames)), foldName(own));
    }
    const options = { form: forms[name], pegs: new Map([...this.#pegs, ['0', '0']]), isExact: name !== 'json' };
    for (const move of new Set((Object.keys(languages) as Language[]).map(format.move))) {
      // JSON allows spaces round its signs.
      this.#templates.push(
        new Template(parseTemplate(name === 'json' ? move.replace(/[[\],]/g, ' $& ') : move), options),
      );
    }
  }

  entriesOf(pieces: readonly Piece[]): Entry[] {
    return pieces.flatMap((piece) => this.#read(piece));
  }

  /** A stray, unless the answer ends as it must. */
  end(): Entry[] {
    const [header, , footer] = this.#joints;
    const isWhole = this.#joint.trimEnd() === (this.#hasMoves ? footer : (header + footer).trimEnd());
    return isWhole || !this.#last ? [] : [{ kind: 'stray', piece: this.#last, isBroken: true }];
  }

  #read(piece: Piece): Entry[] {
    const { text } = piece;
    const [header, separator, footer] = this.#joints;
    const stray: Entry = { kind: 'stray', piece, isBroken: true };
    const entries: Entry[] = [];
    let end = 0;
    if (text.trim() !== '') this.#last = piece;
    for (const kernel of this.#templates.flatMap((template) => template.kernelsIn(text))) {
      this.#addJoint(text.slice(end, kernel.start));
      const isInPlace = this.#joint === (this.#hasMoves ? separator : header);
      if (!isInPlace || !this.#isPeg(kernel.from) || !this.#isPeg(kernel.to)) return [...entries, stray];
      entries.push({ kind: 'move', piece, move: framed(kernel, [], []) });
      [this.#joint, this.#hasMoves, end] = ['', true, kernel.end];
    }
    this.#addJoint(text.slice(end));
    const due = this.#hasMoves ? [separator, footer] : [header + footer];
    if (!due.some((joint) => joint.startsWith(this.#joint.trimEnd()))) return [...entries, stray];
    // One empty line tells as much as many.
    if (separator === '\n' && !this.#joint.endsWith('\n\n')) this.#joint += '\n';
    return end > 0 ? entries : [{ kind: 'inert', piece, terms: this.#settings.parser.termsIn(text) }];
  }

  #addJoint(text: string): void {
    this.#joint += text.replace(/\s/g, '').replace(/^\d+$/, '0').toLowerCase();
  }

  #isPeg(text: string): boolean {
    return (
      !this.#settings.format ||
      (this.#pegs.size > 0 ? this.#settings.names.includes(text) || !isNumeral(text) : isNumeral(text))
    );
  }
}
