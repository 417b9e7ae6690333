import type { TripView } from '@hanoi/core/explain';
import type { Timeline } from '@hanoi/sim';

/** What a view adds to the player while it is on show. */
export interface Guide {
  /** The call that the board's labels follow. */
  readonly trip?: TripView;
  readonly headline?: string;
  readonly keys?: Readonly<Record<string, () => void>>;
}

/** How a timeline came to its place: by playing, by a jump that Back should undo, or in any other way. */
type Arrival = 'play' | 'jump' | 'step';

/** A `Timeline` that components can follow: whatever reads it is redrawn when it changes. */
export class ReactiveTimeline implements Timeline {
  readonly #timeline: Timeline;
  readonly #onmove: ((arrival: Arrival) => void) | undefined;
  /** Replaced at every change, which is what Svelte sees. */
  #latest: { timeline: Timeline };
  #guide = $state.raw<() => Guide>();

  readonly puzzle = $derived(this.#read('puzzle'));
  readonly first = $derived(this.#read('first'));
  readonly last = $derived(this.#read('last'));
  readonly step = $derived(this.#read('step'));
  readonly beat = $derived(this.#read('beat'));
  readonly beatsAfter = $derived(this.#read('beatsAfter'));
  readonly isAtEnd = $derived(this.#read('isAtEnd'));
  readonly moment = $derived(this.#read('moment'));
  readonly segment = $derived(this.#read('segment'));
  readonly isPlaying = $derived(this.#read('isPlaying'));
  readonly guide: Guide = $derived(this.#guide?.() ?? {});

  /** `onmove` is called when the step or the beat has changed. */
  constructor(timeline: Timeline, onmove?: (arrival: Arrival) => void) {
    this.#timeline = timeline;
    this.#onmove = onmove;
    this.#latest = $state.raw({ timeline });
  }

  get speed(): number {
    return this.#read('speed');
  }

  set speed(speed: number) {
    this.#change((timeline) => (timeline.speed = speed));
  }

  seek(step: bigint | number, beat?: number): void {
    this.#change((timeline) => timeline.seek(step, beat));
  }

  /** A seek that a person would expect Back to undo. */
  jump(step: bigint, beat?: number): void {
    this.#change((timeline) => timeline.seek(step, beat), 'jump');
  }

  stepBy(steps: bigint | number): void {
    this.#change((timeline) => timeline.stepBy(steps));
  }

  toggle(): void {
    this.#change((timeline) => timeline.toggle());
  }

  advance(milliseconds: number): void {
    this.#change((timeline) => timeline.advance(milliseconds), 'play');
  }

  /** Redraws after a change that was made to the plain timeline. */
  refresh(): void {
    this.#latest = { timeline: this.#timeline };
  }

  /** Lets the calling component guide the player, and add stops between moves, for as long as it lives. */
  guideWith(guide: () => Guide, beats?: () => Timeline['beatsAfter']): void {
    const set = (next: typeof guide | undefined, beatsAfter: Timeline['beatsAfter']): void => {
      this.#guide = next;
      this.#timeline.beatsAfter = beatsAfter;
      this.refresh();
    };
    $effect(() => {
      set(guide, beats?.() ?? null);
      return () => set(undefined, null);
    });
  }

  #read<Key extends keyof Timeline>(key: Key): Timeline[Key] {
    return this.#latest.timeline[key];
  }

  #change(change: (timeline: Timeline) => void, arrival: Arrival = 'step'): void {
    const { step, beat } = this.#timeline;
    change(this.#timeline);
    this.refresh();
    if (step !== this.#timeline.step || beat !== this.#timeline.beat) this.#onmove?.(arrival);
  }
}
