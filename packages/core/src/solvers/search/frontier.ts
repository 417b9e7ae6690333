// A search outwards from one position. There are two kinds: `gate-frontier.ts` and `layer-frontier.ts`.

/** Something that knows distances by block and gate. */
export interface DistanceLookup {
  /** Past every address in use. */
  readonly end: number;
  /** Where the distance is kept. Negative only if no gate of the block has one yet. */
  addressOf(block: number, gate: number): number;
  at(block: number, gate: number): number;
}

/** Hears wherever a frontier touches what the search from the other end knows. */
export interface Lookout {
  readonly other: DistanceLookup;
  /** The way goes from `block`, which the frontier knows, to `next`. `total` is the length of the whole solution. */
  onMeeting(block: number, next: number, gate: number, total: number): void;
}

/** It can stop anywhere and go on later. */
export interface Frontier {
  readonly table: DistanceLookup & { readonly blocksHeld: number };
  readonly lookouts: Lookout[];
  /** The time spent so far, in units of about one gate looked at. */
  readonly effort: number;
  /** Two frontiers have met on every solution that is shorter than their radii together. `Infinity` once it is spent. */
  readonly radius: number;
  /** What lies farther than this is not worth its memory, and may be left out. */
  horizon: number;
  /** Does a short spell of work. */
  advance(): void;
}
