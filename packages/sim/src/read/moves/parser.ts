import type { ResolvedPuzzle } from '@hanoi/core';
import { isAny } from '../words/grammar.js';
import { termsOf } from '../words/terms.js';
import { hasCue, isNumeral, plainText, Tokenizer, type Tokens } from '../words/tokens.js';
import { cues } from '../words/vocabulary.js';
import { type Clause, type Kernel, figuresIn, framed, isPunctuation, keysOf, moveClause, remarkOf } from './clause.js';
import { type Phrase, phrasesIn } from './phrases.js';
import { takePositions } from './positions.js';

const mostRemembered = 2 ** 13;
const mostParsers = 16;
const parsers = new Map<string, Parser>();

const isSeparator = isAny('comma', 'stop');
const isOfMove = isAny('verb', 'disk', 'diskWord', 'count');

/** Cuts a line into clauses, and reads the move of each that has one in known words. */
export class Parser {
  readonly tokenizer: Tokenizer;
  readonly #puzzle: Pick<ResolvedPuzzle, 'pegs' | 'copies'>;
  /** The answers of a class or a model use the same few hundred lines. */
  readonly #remembered = new Map<string, readonly Clause[]>();

  /** `names` are the pegs', in lower case. */
  static for(names: readonly string[], copies: number): Parser {
    const key = JSON.stringify([names, copies]);
    if (parsers.size > mostParsers) parsers.clear();
    const parser = parsers.get(key) ?? new Parser(names, copies);
    parsers.set(key, parser);
    return parser;
  }

  private constructor(names: readonly string[], copies: number) {
    this.tokenizer = new Tokenizer(names);
    this.#puzzle = { pegs: names.length, copies };
  }

  /** The terms of a stretch of plain text. */
  termsIn(text: string, start = 0, end = text.length): Tokens {
    return termsOf(this.tokenizer.tokensIn(text.slice(start, end).padStart(end)));
  }

  clausesIn(line: string): readonly Clause[] {
    return this.#remembered.get(line) ?? this.#learn(line);
  }

  #learn(line: string): readonly Clause[] {
    if (this.#remembered.size === mostRemembered) this.#remembered.clear();
    // A slice would keep the whole of its answer in memory, and a copy does not.
    const copy = ` ${line}`.slice(1);
    const clauses = this.#parse(copy);
    this.#remembered.set(copy, clauses);
    return clauses;
  }

  #parse(line: string): Clause[] {
    const { rest, positions } = takePositions(plainText(line), this.#puzzle);
    const terms = this.termsIn(rest);
    const phrases = withoutEchoes(phrasesIn(terms, this.#puzzle.pegs));
    const mayBeDrawing = looksDrawn(terms);
    if (phrases.length === 0) return [remarkOf(terms, positions, mayBeDrawing)];
    const cuts = [0, ...phrases.slice(1).map((next, at) => cutBetween(phrases[at], next, phrases[0], terms))];
    return phrases.flatMap((phrase, at) => {
      const [lead, tail] = [terms.slice(cuts[at], phrase.first), terms.slice(phrase.end, cuts[at + 1])];
      const [before, after] = [lead.findLastIndex(isGap) + 1, tail.findIndex(isGap)];
      const own = clauseOf(phrase, lead.slice(before), terms, after < 0 ? tail : tail.slice(0, after));
      return [
        ...(before > 0 ? [remarkOf(lead.slice(0, before))] : []),
        { ...own, mayBeDrawing },
        ...(after < 0 ? [] : [remarkOf(tail.slice(after))]),
      ];
    });
  }
}

/** Numbers and signs, with one peg at most. */
function looksDrawn(terms: Tokens): boolean {
  const keys = keysOf(terms.filter(({ kind }) => kind !== 'pegWord')).filter((key) => key !== '#');
  if (terms.length === 0 || terms.some(isAny('step', 'disk'))) return false;
  return keys.join() === '@' || (keys.length === 0 && !terms.some(isAny('arrow', 'back')));
}

/** An ellipsis that is set off from the words before it is a clause of its own. */
function isGap({ kind }: Tokens[number], at: number, terms: Tokens): boolean {
  return kind === 'ellipsis' && (isPunctuation(terms[at - 1]) || isPunctuation(terms[at + 1]));
}

/** A line may say its move again in another form, as in `Move disk 1 from A to C (A → C)`. */
function withoutEchoes(phrases: readonly Phrase[]): Phrase[] {
  const kept: Phrase[] = [];
  for (const phrase of phrases) {
    const last = kept.at(-1);
    const isEcho = last && last.form !== phrase.form && last.from === phrase.from && last.to === phrase.to;
    if (isEcho)
      kept[kept.length - 1] = {
        ...last,
        end: phrase.end,
        disk: last.disk || phrase.disk,
        values: [...last.values, ...phrase.values],
      };
    else kept.push(phrase);
  }
  return kept;
}

/** The next clause opens as the line does, and takes in whatever follows the last separator before that. */
function cutBetween(last: Phrase, next: Phrase, opening: Phrase, terms: Tokens): number {
  let cut = next.first;
  for (let like = opening.first; cut > last.end && terms[cut - 1].kind === terms[like - 1]?.kind; like--) cut--;
  const separator = terms.slice(last.end, cut).findLastIndex(isSeparator);
  return separator < 0 ? cut : last.end + separator + 1;
}

function clauseOf(phrase: Phrase, before: Tokens, line: Tokens, after: Tokens): Clause {
  const terms = [...before, ...line.slice(phrase.first, phrase.end), ...after];
  const first = before.length - reach(before.toReversed());
  const end = terms.length - after.length + reach(after);
  const lead = terms.slice(0, first);
  const opening = lead.slice(lead.findLastIndex(isAny('comma', 'stop', 'colon')) + 1);
  const kernel = kernelOf(phrase, terms.slice(first, end), carriesSeveral(opening));
  return moveClause(terms, framed(kernel, lead, terms.slice(end)));
}

/** "Move 2 disks" does, and a prompt that runs into a move does not. */
function carriesSeveral(opening: Tokens): boolean {
  const isSeveral = opening.some(isAny('verb')) ? isAny('several', 'disks') : isAny('several');
  return opening.some(isSeveral) && !hasCue(opening, cues.question);
}

/** How many of the terms beside a phrase, nearest first, belong to its move: its verb, its disk and its spare peg. */
function reach(terms: Tokens): number {
  let [reached, disks, isPastColon] = [0, 0, false];
  for (const [at, term] of terms.entries()) {
    const isVerbsObject = isAny('number', 'sign')(term) && terms.slice(at + 1, at + 3).some(isAny('verb'));
    if (term.kind === 'disk' ? ++disks > 1 : isPastColon && !isPunctuation(term)) break;
    isPastColon = term.kind === 'colon' || (isPastColon && term.kind !== 'disk');
    if (isOfMove(term) || term.kind === 'via') reached = at + 1;
    else if (term.kind === 'stop' || !(isPunctuation(term) || isAny('on', 'arrow')(term) || isVerbsObject)) break;
  }
  return reached;
}

function kernelOf({ form, from, to, disk: stated, values }: Phrase, terms: Tokens, isOfSeveral: boolean): Kernel {
  const disks = terms.filter(({ kind, value }) => kind === 'disk' && ![from, to].includes(`disk ${value}`));
  const disk = stated || (disks.find(({ value }) => isNumeral(value)) ?? disks.at(0))?.value || '';
  const ownFigures = figuresIn(terms.filter((term) => term.kind !== 'disk' && !values.includes(term)));
  const namesDisk = disk !== '' || disks.length > 0;
  // Two pegs alone are what a title gives too, so without a disk every word and sign must be the same.
  const words = namesDisk
    ? keysOf(terms.filter(isAny('word')))
    : terms.map((term) => (term.value ? term.kind === 'peg' : term.text));
  const traits = [form, namesDisk, from === '', isOfSeveral, ownFigures.length, ...words];
  const isTerse = !namesDisk && !terms.some(isOfMove);
  const [{ start }, { end }] = [terms[0], terms[terms.length - 1]];
  return { form, style: traits.join(), disk, from, to, ownFigures, isTerse, isOfSeveral, start, end };
}
