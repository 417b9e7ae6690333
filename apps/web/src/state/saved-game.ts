import type { History } from '@hanoi/sim';
import { type SaveTrouble, Stored } from './stored.js';

/** Version 1 of a saved game. Every later release must still read it. */
interface Saved {
  /** Every move as `[from, to]`, with those that were undone at the end. */
  readonly moves: readonly (readonly [from: number, to: number])[];
  readonly undone: number;
}

/** The place where one puzzle's game is kept. Each puzzle has its own, so that opening a link never loses a game. */
export class SavedGame {
  readonly #stored: Stored<Saved>;
  /** Set while the place may hold something that must not be written over. */
  #trouble: SaveTrouble | undefined;
  /** What the place held when this tab last read or wrote it. */
  #seen = '';

  constructor(puzzleKey: string) {
    this.#stored = new Stored(`game:${puzzleKey}`, 1);
  }

  /** Always gives a game to play: a new one if the saved one cannot be read. */
  load<Game extends History>(create: () => Game): { history: Game; trouble?: SaveTrouble } {
    const history = create();
    const trouble = this.#stored.inspect((saved) => replay(saved as Saved, history));
    this.#trouble = trouble === 'damaged' ? undefined : trouble;
    this.#seen = this.#text();
    return { history: trouble ? create() : history, trouble };
  }

  /** Whether another tab has saved since. Its game must then be loaded, not written over. */
  isBehind(): boolean {
    return 'moves' in this.#stored.read() && this.#text() !== this.#seen;
  }

  save({ moves, undone }: History): SaveTrouble | undefined {
    if (this.#trouble) return this.#trouble;
    const pairs = [...moves, ...undone].map(({ from, to }) => [from, to] as const);
    if (!this.#stored.write({ moves: pairs, undone: undone.length })) return 'no-storage';
    this.#seen = this.#text();
    return undefined;
  }

  #text(): string {
    return JSON.stringify(this.#stored.read());
  }
}

/** Says whether the record is sound. The moves are played, so that a saved game can never hold an illegal position. */
function replay({ moves, undone }: Saved, history: History): boolean {
  if (!Array.isArray(moves) || !Number.isInteger(undone) || undone < 0 || undone > moves.length) return false;
  if (!moves.every((move) => Array.isArray(move) && history.play({ from: move[0], to: move[1] }).legal)) return false;
  for (let count = 0; count < undone; count++) history.undo();
  return true;
}
