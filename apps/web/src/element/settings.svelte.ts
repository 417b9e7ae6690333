import { createSolver, type HanoiError, resolvePuzzle } from '@hanoi/core';
import type { Language } from '@hanoi/core/notation';
import { type Address, formatQuery, parseAddress } from '../state/address.js';

/** A link's parameters, and `mode`. */
type Parameters = Readonly<Record<string, string>>;

/** Tells the host of each move, and that the puzzle is solved. */
export type Send = (type: 'move' | 'solved', detail: object) => void;

export interface TowerProps {
  readonly settings: Settings;
  readonly send: Send;
  /** Whether keys act wherever the focus is, as they may in a frame. */
  readonly globalKeys?: boolean;
}

/** A search runs in slices on the host's own thread, so it gets a quarter of the usual memory. */
const maxMemory = 2 ** 28;

/** What a tower is asked to show. Each part is derived alone, so that a new view does not restart the puzzle. */
export class Settings {
  #parameters = $state.raw<Parameters>({});
  #hostLanguage = $state<Language>('en');
  /** Counts the times that the step was set, even to the value that it had. */
  seeks = $state(0);

  readonly #parsed = $derived.by(() => {
    const { mode = '', ...rest } = this.#parameters;
    return parseAddress(`#/${encodeURIComponent(mode)}?${formatQuery(rest)}`, ['watch', 'play']);
  });
  readonly address: Address = $derived(this.#parsed.address);
  faults: readonly HanoiError[] = $derived(this.#parsed.faults);
  readonly lang = $derived(this.address.lang ?? this.#hostLanguage);
  /** Null unless a view is asked for. */
  readonly view = $derived(this.#parameters.view === this.address.view ? this.address.view : null);
  readonly #puzzleText = $derived(JSON.stringify(this.address.named.puzzle));
  readonly puzzle = $derived(resolvePuzzle(JSON.parse(this.#puzzleText)));
  readonly solver = $derived(createSolver(this.puzzle, { maxMemory, approximate: true }));

  set(parameters: Parameters, hostLanguage: Language, isSeek: boolean): void {
    [this.#parameters, this.#hostLanguage] = [parameters, hostLanguage];
    if (isSeek) this.seeks++;
  }
}
