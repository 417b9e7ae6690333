import type { Problem } from '@hanoi/core';
import type { Piece } from '../1-split/splitter.js';
import type { Pattern } from '../3-forms/pattern.js';
import type { ReadingPlan } from '../options.js';
import { List } from './list.js';
import type { Count, Player } from './player.js';

/** Where a list was found: among printed positions, lines of numbers or of words, in brackets, or after `moves =`. */
type Source = 'positions' | 'numbers' | 'words' | 'brackets' | 'named';

export interface Choice {
  readonly list: List | undefined;
  /** Whether another list was passed over. */
  readonly hasOthers: boolean;
  /** Whether it may only retell a part of an earlier list. */
  readonly mayRetell: boolean;
}

/** The lists in one part of an answer, and the choice among them, which goes by form and place alone. */
export class Candidates {
  readonly #plan: ReadingPlan;
  readonly #newPlayer: () => Player;
  /** The last few of each source, in order. */
  readonly #lists: Record<Source, List[]> = { positions: [], numbers: [], words: [], brackets: [], named: [] };
  /** A lone number on the first line. */
  count: Count | undefined;
  /** The first line that looked like a move and was not read. */
  nearMiss: Piece | undefined;
  /** Why the text cannot be read at all. */
  refusal: Problem | undefined;

  constructor(plan: ReadingPlan, newPlayer: () => Player) {
    this.#plan = plan;
    this.#newPlayer = newPlayer;
  }

  get hasBrackets(): boolean {
    return this.#lists.brackets.length + this.#lists.named.length > 0;
  }

  /** Where the lines to read were given, the lists of one source are read as one. */
  begin(source: Source, patterns: readonly Pattern[] = []): List {
    const lists = this.#lists[source];
    const last = lists.at(-1);
    if (last && this.#plan.lines) return last;
    // Moves amid prose are no rival to a later list.
    if (last && !last.isPlain && last.count < 3) lists.pop();
    const list = new List(this.#plan, this.#newPlayer);
    list.patterns = patterns;
    if (lists.push(list) > 4) lists.shift();
    return list;
  }

  choose(): Choice {
    const { positions, brackets, named } = this.#lists;
    const all = [...this.#lines(), ...brackets, ...named];
    const last = all.at(-1);
    // A list that repeats an earlier one's opening and then trails off is a recap.
    const trailsOff = last && ((last.gap === 'elided' && !last.goesOn) || last.trailsOffAt === last.count);
    const isWhole = (other: List): boolean => (other.trailsOffAt ?? other.count) === other.count;
    const whole =
      trailsOff &&
      all.findLast((other) => other.lastLine <= last.firstLine && isWhole(other) && last.isOpeningOf(other));
    const moves = whole || last;
    const list = moves && (moves.isPlain || moves.count >= (positions.at(-1)?.count ?? 0)) ? moves : positions.at(-1);
    const isRetold = (other: List): boolean =>
      other.count > (list?.count ?? 0) && other.count > 2 && other.first?.ending !== list?.first?.ending;
    const mayRetell = !this.hasBrackets && all.some(isRetold);
    return { list, hasOthers: (list === moves ? all : positions).length > 1, mayRetell };
  }

  /** Rows of numbers beside moves in words are a program's input or its pegs, and words beside rows are remarks. */
  #lines(): List[] {
    const { words, numbers } = this.#lists;
    const [worded, numbered] = [words.at(-1), numbers.at(-1)];
    if (!worded || !numbered) return [...words, ...numbers];
    const { pegs } = this.#plan.puzzle;
    const overlaps = worded.firstLine <= numbered.lastLine + 1 && numbered.firstLine <= worded.lastLine + 1;
    const isFew = numbered.count <= pegs || !numbered.isPlain;
    if (
      numbered.count > worded.count &&
      (worded.count < 3 || !worded.isPlain || (overlaps && numbered.count > worded.count * (pegs + 1)))
    ) {
      if (overlaps && worded.isPlain)
        numbered.doubts.push({ problem: { kind: 'restart', line: worded.firstLine }, lastLine: Infinity });
      return numbers;
    }
    if (overlaps || isFew) return words;
    return worded.firstLine < numbered.firstLine ? [...words, ...numbers] : [...numbers, ...words];
  }
}
