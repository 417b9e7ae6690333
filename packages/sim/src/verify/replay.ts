import type { Failure, Move, Position } from '@hanoi/core';
import { Pegs } from '../board/pegs.js';
import type { Moves } from '../diagnose/scheme.js';
import type { Score } from '../game/score.js';
import type { MoveSink } from '../read/list/result.js';
import type { Analyst } from './analyst.js';
import { Trail } from './trail.js';

/** How many of the first moves are kept as they were written. */
const mostWrittenMoves = 2 ** 16;

/** A move as the answer gives it, with pegs from 0. `disk` is null where it names none. */
type GivenMove = Failure['move'];

/** How a replay ended. */
export interface ReplayResult {
  readonly position: Position;
  readonly totals: Score;
  readonly legalMoves: number;
  readonly failure: Failure | null;
  readonly firstWasted: number | null | 'unknown';
  readonly wastedFrom: Position | undefined;
  readonly isAtGoal: boolean;
  readonly isSolved: boolean;
  /** Whether a move was made or tried once the goal had been reached. */
  readonly wentPastGoal: boolean;
  /** The first of the legal moves, up to 65,536. */
  openingMoves(): Move[];
  /** The first moves, up to 65,536, legal or not. */
  readonly written: Moves;
}

/** Plays one list on a board of its own, up to the first illegal move. */
export class Replay implements MoveSink {
  readonly #pegs: Pegs;
  readonly #trail: Trail;
  /** Moves that came packed stay so, as few callers ask for them. */
  readonly #written: (GivenMove | number)[] = [];
  #legalMoves = 0;
  #failure: Failure | null = null;
  #wentPastGoal = false;

  constructor(analyst: Analyst) {
    this.#pegs = new Pegs(analyst.puzzle);
    this.#trail = new Trail(analyst);
  }

  get hasFailed(): boolean {
    return this.#failure !== null;
  }

  play(disk: number | null, given: number | null, to: number, line: number | null): void {
    const isKept = this.#written.length < mostWrittenMoves;
    if (this.hasFailed && !isKept) return;
    const from = given ?? this.#pegOf(disk);
    if (isKept) this.#written.push({ disk, from, to });
    this.#make(disk, from, to, line);
  }

  /** Whatever the board's quick loop stops at is played on its own. */
  playAll(moves: Int32Array, lineOf: (at: number) => number): void {
    for (let at = 0; at < moves.length && this.#written.length < mostWrittenMoves; at++) this.#written.push(moves[at]);
    for (let at = 0; at < moves.length && !this.hasFailed; at++) {
      const made = this.#pegs.shiftAll(moves.subarray(at, at + this.#trail.room));
      this.#trail.addAll(moves.subarray(at, at + made), this.#pegs);
      this.#legalMoves += made;
      at += made;
      if (at === moves.length) return;
      const { disk, from, to } = unpack(moves[at]);
      this.#make(disk, from, to, lineOf(at));
    }
  }

  result(): ReplayResult {
    const [pegs, trail, legalMoves, written] = [this.#pegs, this.#trail, this.#legalMoves, this.#written];
    const position = pegs.position();
    trail.settle(position);
    return {
      position,
      totals: trail.totals,
      legalMoves,
      failure: this.#failure,
      firstWasted: trail.firstWasted,
      wastedFrom: trail.wastedFrom,
      isAtGoal: pegs.isAtGoal(),
      isSolved: pegs.isSolved(),
      wentPastGoal: this.#wentPastGoal,
      openingMoves: () => trail.openingMoves(),
      written: {
        length: written.length,
        at: (index) => (index >= 0 && index < written.length ? unpack(written[index]) : undefined),
      },
    };
  }

  #make(disk: number | null, from: number, to: number, line: number | null): void {
    if (this.hasFailed) return;
    const pegs = this.#pegs;
    if (pegs.isAtGoal() && !this.#wentPastGoal) this.#wentPastGoal = pegs.isSolved();
    const reason = pegs.fault(disk, from, to);
    if (reason !== null) {
      this.#failure = { step: this.#legalMoves + 1, line, reason, move: { disk, from, to } };
      return;
    }
    pegs.shift(from, to);
    this.#legalMoves++;
    this.#trail.add(from, to, pegs);
  }

  /** The peg that holds a disk. If none does, the first that is not empty, so that the move fails as `wrong-disk`. */
  #pegOf(disk: number | null): number {
    for (let peg = 0; this.#pegs.has(peg); peg++) if (this.#pegs.top(peg) === disk) return peg;
    const position = this.#pegs.position();
    const peg = position.findIndex((stack) => disk !== null && stack.includes(disk));
    const occupied = position.findIndex((stack) => stack.length > 0);
    return peg >= 0 ? peg : Math.max(0, occupied);
  }
}

function unpack(move: GivenMove | number): GivenMove {
  return typeof move === 'number' ? { disk: move >> 16 || null, from: (move >> 8) & 255, to: move & 255 } : move;
}
