import { type HanoiError, type Puzzle, resolvePuzzle } from '@hanoi/core';
import { languageOf } from '@hanoi/core/messages';
import { formatPuzzleOptions, type Language } from '@hanoi/core/notation';
import { type EditedPuzzle, namesFor, withoutDefaults } from '../puzzle/edits.js';
import { type Address, formatAddress, formatQuery, parseAddress } from './address.js';
import { Stored } from './stored.js';

/** Safari throws if the URL is rewritten much more often than this. */
const rewriteInterval = 350;
const chosenLanguage = new Stored<{ lang: Language }>('language', 1);

/** The page's state, kept in the URL. Stepping rewrites the history's entry; any other change adds one. */
export class Route implements EditedPuzzle {
  readonly #pages: readonly string[];
  #address = $state.raw(parseAddress('', []).address);
  /** What was wrong with the URL that was opened. It stays in the address bar, to be mended, until something changes. */
  faults = $state.raw<readonly HanoiError[]>([]);

  // Each part is derived alone, so that a new step does not look like a new puzzle.
  readonly page = $derived(this.#address.page);
  readonly step = $derived(this.#address.step);
  readonly beat = $derived(this.#address.beat);
  readonly by = $derived(this.#address.by);
  readonly code = $derived(this.#address.code);
  readonly lesson = $derived(this.#address.lesson);
  readonly view = $derived(this.#address.view);
  readonly lang = $derived(this.#address.lang ?? languageOf(String(chosenLanguage.read().lang ?? navigator.language)));
  readonly #named = $derived(this.#address.named);
  readonly given = $derived(this.#named.puzzle);
  readonly puzzle = $derived(resolvePuzzle(this.given));
  readonly pegNames = $derived(this.#named.pegNames);
  /** The puzzle as text, whatever its pegs are called. */
  readonly puzzleKey = $derived(formatQuery(formatPuzzleOptions(this.given)));

  #rewriting: ReturnType<typeof setTimeout> | undefined;

  constructor(pages: readonly string[]) {
    this.#pages = pages;
    this.#read();
    addEventListener('popstate', () => this.#read());
  }

  /** The link to this very state, or to one that differs by `change`. */
  href(change: Partial<Address> = {}): string {
    return formatAddress({ ...this.#address, ...change });
  }

  go(change: Partial<Address>): void {
    if (this.#rewriting && this.faults.length === 0) history.replaceState(null, '', this.href());
    this.#address = { ...this.#address, ...change };
    this.faults = [];
    if (this.href() !== location.hash) history.pushState(null, '', this.href());
  }

  setPuzzle(puzzle: Puzzle<number>): void {
    const pegNames = namesFor(resolvePuzzle(puzzle).pegs, this.pegNames);
    this.go({ named: { puzzle: withoutDefaults(puzzle), pegNames }, step: 0n, beat: 0 });
  }

  setPegNames(pegNames: readonly string[]): void {
    this.go({ named: { puzzle: this.given, pegNames } });
  }

  /** The choice also holds for later links that name no language. */
  setLanguage(lang: Language): void {
    chosenLanguage.write({ lang });
    this.go({ lang });
  }

  setStep(step: bigint, beat = 0): void {
    this.#address = { ...this.#address, step, beat };
    if (this.faults.length > 0) this.faults = [];
    this.#rewrite();
  }

  #rewrite(): void {
    if (this.#rewriting || this.href() === location.hash) return;
    history.replaceState(null, '', this.href());
    this.#rewriting = setTimeout(() => {
      this.#rewriting = undefined;
      this.#rewrite();
    }, rewriteInterval);
  }

  #read(): void {
    clearTimeout(this.#rewriting);
    this.#rewriting = undefined;
    const { address, faults } = parseAddress(location.hash, this.#pages);
    // Keeping the same puzzle object keeps its solution, which may have taken a search.
    const isSamePuzzle = this.href({ named: address.named }) === this.href();
    this.#address = isSamePuzzle ? { ...address, named: this.#named } : address;
    this.faults = faults;
  }
}
