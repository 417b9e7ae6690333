import {
  type Move,
  type Puzzle,
  type ResolvedPuzzle,
  resolvePuzzle,
  type Slice,
  type Solution,
  solutionOfMoves,
  withBigintJson,
} from '@hanoi/core';
import { checkOptions, spanOf } from '@hanoi/core/internal';
import { holds, type Moment, momentIn, type Segment, segmentAround } from './segment.js';

/** A place in a solution or a replay, which can step, seek and play. It has no clock: the caller tells it the time. */
export interface Timeline {
  readonly puzzle: ResolvedPuzzle;
  /** The steps that it can reach. */
  readonly first: bigint;
  readonly last: bigint;
  readonly step: bigint;
  /** A beat is a stop between two moves, such as for a call or a return. This many have passed since `step`. */
  readonly beat: number;
  /** How many beats lie between a step's move and the next. None by default. */
  beatsAfter: ((step: bigint) => number) | null;
  readonly isAtEnd: boolean;
  /** The board at `step`. It lags behind while a {@link SegmentSource} is still fetching that. */
  readonly moment: Moment;
  /** The moves around `moment`. */
  readonly segment: Segment;
  readonly isPlaying: boolean;
  /** Moves and beats a second. */
  speed: number;
  /** Pauses, and goes to a step and beat, or as near to them as there is. */
  seek(step: bigint | number, beat?: number): void;
  /** Pauses, and goes forwards by moves and beats, or backwards for a negative number. */
  stepBy(steps: bigint | number): void;
  /** Plays or pauses. At the end, it plays from the first. */
  toggle(): void;
  /** While playing, makes the moves that fall due in this time. It pauses at the end. */
  advance(milliseconds: number): void;
}

/** A solution that lives elsewhere, such as in a worker. */
export interface SegmentSource {
  readonly moveCount: bigint;
  /** The result of `segmentAround` for the step, or, while that is on its way, an older one or none. */
  segmentAt(step: bigint): Segment | undefined;
}

/** Which steps a timeline covers, and how fast it plays. */
export interface TimelineOptions extends Slice {
  /** Moves a second; 2 by default. */
  readonly speed?: number;
}

class SegmentTimeline implements Timeline {
  readonly first: bigint;
  readonly last: bigint;
  step: bigint;
  beatsAfter: Timeline['beatsAfter'] = null;
  isPlaying = false;
  speed: number;
  readonly puzzle: ResolvedPuzzle;
  readonly #source: SegmentSource;
  #beat = 0;
  /** Null until the source has given one. */
  #segment: Segment | null = null;
  #moment: Moment;
  /** The fraction of a move left over from the last `advance`. */
  #due = 0;

  constructor(puzzle: ResolvedPuzzle, source: SegmentSource, options: TimelineOptions) {
    const { skip, count } = spanOf(options, source.moveCount);
    [this.first, this.step, this.last] = [skip, skip, skip + count];
    this.speed = options.speed ?? 2;
    this.puzzle = puzzle;
    this.#source = source;
    this.#moment = momentIn(puzzle, this.segment, this.segment.moves.length > 0 ? skip : 0n);
    withBigintJson(this);
  }

  get beat(): number {
    return this.#beat && Math.min(this.#beat, this.#beats);
  }

  get isAtEnd(): boolean {
    return this.step === this.last && this.beat === this.#beats;
  }

  get segment(): Segment {
    if (!this.#segment || !holds(this.#segment, this.step)) {
      const offered = this.#source.segmentAt(this.step);
      if (offered && holds(offered, this.step)) this.#segment = offered;
    }
    return this.#segment ?? withBigintJson({ skip: 0n, start: this.puzzle.start, moves: [] });
  }

  get moment(): Moment {
    const { step, segment } = this;
    if (this.#moment.step !== step && holds(segment, step)) this.#moment = momentIn(this.puzzle, segment, step);
    return this.#moment;
  }

  seek(step: bigint | number, beat = 0): void {
    this.isPlaying = false;
    this.#goTo(BigInt(step), beat);
  }

  stepBy(steps: bigint | number): void {
    this.isPlaying = false;
    this.#goBy(BigInt(steps));
  }

  toggle(): void {
    if (this.isAtEnd) this.#goTo(this.first);
    this.isPlaying = !this.isPlaying && !this.isAtEnd;
    // The first move comes almost at once, so that Play answers at any speed.
    this.#due = 0.9;
  }

  advance(milliseconds: number): void {
    if (!this.isPlaying) return;
    this.#due += (Math.max(milliseconds, 0) * this.speed) / 1000;
    if (this.moment.step === this.step) this.#goBy(BigInt(Math.floor(this.#due)));
    this.#due %= 1;
    this.isPlaying = !this.isAtEnd;
  }

  get #beats(): number {
    return this.beatsAfter?.(this.step) ?? 0;
  }

  #goBy(stops: bigint): void {
    if (!this.beatsAfter) return this.#goTo(this.step + stops);
    let beat = this.beat + Number(stops);
    for (; beat < 0 && this.step > this.first; beat += this.#beats + 1) this.step--;
    for (; beat > 0 && this.step < this.last && beat > this.#beats; this.step++) beat -= this.#beats + 1;
    this.#beat = Math.max(beat, 0);
  }

  #goTo(step: bigint, beat = 0): void {
    this.step = step < this.first ? this.first : step > this.last ? this.last : step;
    this.#beat = Math.max(beat, 0);
  }
}

/**
 * A timeline, paused at its first step, over a solution or over legal moves from the puzzle's start.
 * @throws HanoiError if the puzzle or the slice is bad.
 */
export function createTimeline(
  puzzle: Puzzle | number,
  moves: Solution | readonly Move[] | SegmentSource,
  options: TimelineOptions = {},
): Timeline {
  checkOptions('createTimeline', options);
  const resolved = resolvePuzzle(puzzle);
  if ('segmentAt' in moves) return new SegmentTimeline(resolved, moves, options);
  const solution = 'moveCount' in moves ? moves : solutionOfMoves(resolved, moves);
  const source: SegmentSource = { moveCount: solution.moveCount, segmentAt: (step) => segmentAround(solution, step) };
  return new SegmentTimeline(resolved, source, options);
}
