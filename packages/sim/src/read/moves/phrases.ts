// Finds the moves that are written in known words and signs.

import type { Form } from '@hanoi/core';
import { isAny, type Match, Row, rule } from '../words/grammar.js';
import { isPegLike } from '../words/terms.js';
import { hasCue, isNumeral, type Tokens } from '../words/tokens.js';
import { cues } from '../words/vocabulary.js';

/** The terms that say a move's pegs: those from `first` up to `end`. */
export interface Phrase {
  readonly form: Form;
  readonly first: number;
  readonly end: number;
  /** Empty where the move names none. A planner's "peg" may be a disk, as in `disk 2`. */
  readonly from: string;
  readonly to: string;
  readonly disk: string;
  /** The terms that gave those three. */
  readonly values: Tokens;
}

type PhraseRule = readonly [form: Form, pattern: RegExp];

const named = 'name peg role source target';
const [from, to] = ['from', 'to'].map((end) => `(?<${end}>[${named} number])`);
const [namedFrom, namedTo] = ['from', 'to'].map((end) => `(?<${end}>[${named}])`);
const disk = '(?<disk>[disk number])';
const between = '[verb comma diskWord disk count pegWord step word sign]*';
const support = '[disk peg name]';

/** In the order in which they are tried. */
const clearRules: readonly PhraseRule[] = [
  ['objects', rule(`fromKey ${from} ${between} toKey ${to} (?! ${between} fromKey [^toKey]* (?:close|$))`)],
  ['objects', rule(`toKey ${to} ${between} fromKey ${from}`)],
  ['sentences', rule(`(?<![${named} number] ${between}) to ${to} ${between} from ${from} (?! ${between} to)`)],
  ['sentences', rule(`[from fromKey]+ ${from} ${between} [to toKey on arrow] [to toKey on arrow verb]* ${to}`)],
  ['sentences', rule(`from ${namedFrom} [dash shaft] ${namedTo} (?! [to arrow dash shaft])`)],
  ['sentences', rule(`to ${to} ${between} from ${from}`)],
  ['sentences', rule(`${from} [verb diskWord disk count pegWord]* to ${to}`)],
  ['arrows', rule(`${from} [arrow shaft] ${disk} arrow ${to}`)],
  ['arrows', rule(`${namedFrom} (?:dash ${disk} arrow | arrow (?<label>number)) ${namedTo}`)],
  ['arrows', rule(`${from} arrow ${to}`)],
  ['arrows', rule(`${to} back ${from}`)],
  ['sentences', rule(`verb open? (?<disk>[disk peg]) comma? (?<from>${support}) comma? (?<to>${support})`)],
  ['tuples', rule(`open (?:number comma?)?? (?:${disk} comma?)? ${from} comma? ${to} comma? close`)],
  ['tuples', rule(`open ${namedFrom} comma? ${namedTo} comma? ${disk} close`)],
];

/** Tried in a line that has no clear move. They count only if they account for every peg in it. */
const barePegRules: readonly PhraseRule[] = [
  ['sentences', rule(`(?<disk>disk) verb* [to on arrow toKey] ${namedTo}`)],
  ['sentences', rule(`(?<=verb) ${disk} to ${namedTo}`)],
  ['objects', rule(`(?<disk>disk) comma toKey ${to}`)],
];

/** The same, but only where no words follow, nor run up to the move. */
const bareRules: readonly PhraseRule[] = [
  ['arrows', rule(`${namedFrom} [dash shaft] ${namedTo} (?! [${named}])`)],
  ['bare', rule(`${namedFrom} comma? ${namedTo}`)],
];

/** The same, where no names are given. */
const numberRules: readonly PhraseRule[] = [
  ['arrows', rule('(?<from>number) [dash shaft] (?<to>number) (?!dash? number)')],
  ['bare', rule('(?<!number{3}) (?<from>number) (?<to>number) (?!number)')],
  ['bare', rule('(?<!(?:number comma){3}) (?<from>number) comma (?<to>number) (?!comma? number)')],
];

const isWord = isAny('word', 'disks', 'several', 'on', 'to', 'from', 'pegWord', 'counter', 'stepWord', 'formula');

/** The phrases of one line, in order. */
export function phrasesIn(terms: Tokens, pegs: number): Phrase[] {
  const hasWords = terms.some(isWord);
  // Among words, "4 to 7" or "1-10" is a range.
  const isMove = ({ first, disk, values }: Phrase): boolean =>
    !hasWords ||
    disk !== '' ||
    isAny('from', 'fromKey')(terms[first]) ||
    values.every(({ kind, value }) => kind !== 'number' || Number(value) <= pegs);
  const clear = matching(clearRules, terms).filter(isMove);
  if (clear.length > 0) return clear;
  const toPegs = matching(barePegRules, terms);
  if (toPegs.length > 0) return hasOtherPegs(terms, toPegs) ? [] : toPegs;
  const byName = matching(bareRules, terms);
  const bare = byName.length > 0 ? byName : matching(numberRules, terms).filter(isMove);
  return bare.length > 0 && standApart(terms, bare) ? bare : [];
}

function matching(rules: readonly PhraseRule[], terms: Tokens): Phrase[] {
  const row = new Row(terms);
  const phrases: Phrase[] = [];
  for (const [form, pattern] of rules) {
    for (const match of row.matches(pattern)) {
      const phrase = phraseOf(form, match);
      if (!phrase) continue;
      phrases.push(phrase);
      row.take(match);
    }
  }
  return phrases.sort((a, b) => a.first - b.first);
}

/** Undefined if one peg is a bare number and the other a name, since the number may then be a disk. */
function phraseOf(form: Form, { first, end, groups }: Match): Phrase | undefined {
  const disk = groups.disk ?? groups.label;
  const pegs = [groups.from, groups.to].filter((peg) => peg !== undefined);
  if (pegs.some(isAny('number')) && !pegs.every(({ value }) => isNumeral(value))) return undefined;
  const [to, from = ''] = pegs.reverse().map(({ kind, text, value }) => {
    const isDisk = kind === 'disk' || (kind === 'peg' && disk?.kind === 'peg' && text === disk.text);
    return isDisk ? `disk ${value}` : value;
  });
  const values = disk ? [disk, ...pegs] : pegs;
  return { form, first, end, from, to, disk: disk?.value ?? '', values };
}

function hasOtherPegs(terms: Tokens, phrases: readonly Phrase[]): boolean {
  const start = phrases[0].first;
  const isInPhrase = (at: number): boolean => phrases.some(({ first, end }) => first <= at && at < end);
  const promptEnd = terms.slice(0, start).findLastIndex(isAny('colon', 'stop'));
  return terms.some((term, at) => at > promptEnd && isPegLike(term) && !isInPhrase(at));
}

function standApart(terms: Tokens, phrases: readonly Phrase[]): boolean {
  const lead = terms.slice(0, phrases[0].first);
  const isSetOff = !isWord(lead.at(-1)) || hasCue(lead, cues.question) || lead.at(-1)?.kind === 'disks';
  return isSetOff && !terms.slice(lead.length).some(isWord) && !hasOtherPegs(terms, phrases);
}
