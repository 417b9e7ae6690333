// What can be said of terms that are no move of the list.

import { isPunctuation, keysOf, type WrittenMove } from '../moves/clause.js';
import { isAny } from '../words/grammar.js';
import { isPegLike } from '../words/terms.js';
import { hasCue, isNumeral, type Token, type Tokens } from '../words/tokens.js';
import { cues } from '../words/vocabulary.js';

/** What a peg or a disk could be called in this answer. */
export interface Names {
  /** The puzzle's names for the pegs, in order, and then any others that the list uses. */
  readonly pegs: readonly string[];
  readonly pegCount: number;
  /** The highest number of a disk. */
  readonly largest: number;
}

/** Whether some part of a remark names two pegs, or a disk and a peg. */
export function mightBeMove(terms: Tokens, names: Names): boolean {
  // A heading may announce the tower in one breath, and name its pegs in the next.
  const isHeading = terms.at(-1)?.kind === 'colon';
  return split(terms, (term, at) => term.kind === 'stop' && terms[at - 1]?.kind !== 'number').some((sentence) => {
    const parts = isHeading ? [sentence] : split(sentence, isAny('comma', 'colon'));
    return namesTwo(withoutPegList(parts.filter((part) => !speaksOfSeveral(part)).flat(), names), names);
  });
}

function split(terms: Tokens, endsPart: (term: Token, at: number) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  for (const [at, term] of terms.entries()) {
    parts[parts.length - 1].push(term);
    if (endsPart(term, at)) parts.push([]);
  }
  return parts;
}

function speaksOfSeveral(terms: Tokens): boolean {
  const hasTower = terms.some(isAny('several')) || (terms.some(isAny('disks')) && !hasCue(terms, cues.question));
  return hasTower && !terms.some(({ kind, value }) => kind === 'disk' && isNumeral(value));
}

/** Leaves out "A, B and C". */
function withoutPegList(terms: Tokens, { pegs, pegCount }: Names): Tokens {
  const bare = terms.filter((term) => !isPunctuation(term));
  const first = bare.findIndex((_, at) => pegs.slice(0, pegCount).every((name, peg) => bare[at + peg]?.value === name));
  const list = first < 0 ? [] : bare.slice(first, first + pegCount);
  return terms.filter((term) => !list.includes(term));
}

function namesTwo(terms: Tokens, { pegs: known, pegCount, largest }: Names): boolean {
  const isTotal = (at: number): boolean => hasCue(terms.slice(at + 1, at + 2), cues.total);
  const numbers = terms.filter(({ kind }, at) => kind === 'number' && !isTotal(at)).map(({ value }) => Number(value));
  const named = terms.filter((term) => term.kind === 'peg' || (isPegLike(term) && known.includes(term.value))).length;
  const pegs = named + numbers.filter((number) => number >= 0 && number <= pegCount).length;
  const disks = terms.filter(({ kind, value }) => kind === 'disk' && isNumeral(value)).length;
  const mayNameDisk = terms.some(isAny('disk')) || numbers.some((number) => number > pegCount && number <= largest);
  const strangeLetters = terms.filter(
    ({ kind, value }) => kind === 'name' && /[a-z]/.test(value) && !known.includes(value),
  );
  const hasArrow = terms.some(isAny('arrow', 'back'));
  return pegs + disks > 1 || (pegs > 0 && mayNameDisk) || (named > 0 && (hasArrow || strangeLetters.length > 0));
}

/** Words right after a move that make it more than one. A count in digits is most often the number of the step. */
const repetition =
  /^[\s(（,，]*(?:(?:[a-z]+ ){0,2}(?:twice|thrice|(?:two|three) times)\b|and (?:then )?back\b|[x×] ?[2-9]\W*$|.{0,2}两[次遍]|再[移搬挪]回)/i;

export function isRepeated({ end }: WrittenMove, line: string): boolean {
  return end < line.length && repetition.test(line.slice(end));
}

/** An ellipsis that stands for moves, where "Moving…" only trails off. */
export function isGap(terms: Tokens): boolean {
  const dots = terms.findIndex(isAny('ellipsis'));
  const before = keysOf(terms.slice(0, dots)).filter((key) => key !== '#');
  return dots >= 0 && (before.length === 0 || hasCue(terms, cues.omission));
}

/** Whether this, on the line of the first move, asks for the size. */
export function isPrompt(terms: Tokens): boolean {
  // The size that was typed may follow.
  const last = terms.findLast(({ kind }) => kind !== 'number' && kind !== 'open');
  const hasSubject = hasCue(terms, cues.subject) && !terms.some(isAny('several'));
  const endsAsOne = /[?>=]$/.test(last?.text ?? '') || (hasSubject && isAny('colon', 'disks')(last));
  return hasCue(terms, cues.question) || (endsAsOne && !hasCue(terms, cues.aside));
}

/** The number in "7", "Total: 7" or "Solved in 7 moves". */
export function totalIn(terms: Tokens): number | undefined {
  const numbers = terms.filter(isAny('number'));
  const isTotal = numbers.length === 1 && (terms.length === 1 || hasCue(terms, cues.total));
  return isTotal ? Number(numbers[0].value) : undefined;
}
