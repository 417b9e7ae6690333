import { isHanoiError, type Move } from '@hanoi/core';
import type { TripView } from '@hanoi/core/explain';
import { describeError, type MessageOptions } from '@hanoi/core/messages';
import { formatMove, type Language, pegName } from '@hanoi/core/notation';
import { createContext } from 'svelte';
import type { Pegs } from './en.js';
import type { Catalogue } from './languages.js';
import type { Words } from './words.js';

/** The language and the peg names of one tree of components, and the wording that depends on them. */
export class Locale {
  readonly lang: Language;
  readonly words: Words;
  /** For the library's messages. */
  readonly options: MessageOptions;

  /** Both are functions, so that the text follows a change. Pegs are A, B, C, … by default. */
  constructor(catalogue: () => Catalogue, pegNames?: () => readonly string[]) {
    this.lang = $derived(catalogue().lang);
    this.words = $derived(catalogue().words);
    this.options = $derived({ lang: this.lang, pegNames: pegNames?.(), optionName: (name) => this.#controlName(name) });
  }

  peg(peg: number): string {
    return pegName(peg, this.options.pegNames);
  }

  pegNames(count: number): string[] {
    return Array.from({ length: count }, (_, peg) => this.peg(peg));
  }

  /** Words the library's refusal, or a worker that was cancelled or crashed. */
  error(error: Error): string {
    if (isHanoiError(error)) return describeError(error, this.options);
    return error.name === 'AbortError' ? this.words.search.stopped : this.words.search.crashed;
  }

  move(move: Move): string {
    return formatMove(move, this.options);
  }

  pegs({ from, via, to }: Pick<TripView, 'from' | 'via' | 'to'>): Pegs {
    return [this.peg(from), this.peg(via), this.peg(to)];
  }

  /** `hanoi(3, A, B, C)` */
  call(trip: Pick<TripView, 'disks' | 'from' | 'via' | 'to'>): string {
    return `hanoi(${[trip.disks, ...this.pegs(trip)].join(', ')})`;
  }

  /** Where the command line would name an option, the page names its control. */
  #controlName(option: string): string {
    const [others, controls]: Readonly<Record<string, string>>[] = [this.words.otherOptions, this.words.puzzle.fields];
    return others[option] ?? `“${controls[option] ?? option}”`;
  }
}

export const [getLocale, setLocale] = createContext<Locale>();
