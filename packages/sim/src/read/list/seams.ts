import type { Problem } from '@hanoi/core';
import { keysOf, type WrittenMove } from '../moves/clause.js';
import type { Piece } from '../pieces.js';
import type { Tokens } from '../words/tokens.js';

interface Seam {
  /** How many moves come before it, and the line of the next. */
  readonly moves: number;
  readonly line: number;
  times: number;
}

/** Past this many kinds of seam, there is no rhythm to be found. */
const mostKinds = 16;
/** Past this many moves, only the line of the last is kept. */
const mostLines = 4096;

/**
 * The places where a list is interrupted, or starts its numbers or its brackets again, or changes its signs. What
 * comes with most moves is only the list's rhythm. At any other seam, one list may end and another begin.
 */
export class Seams {
  /** By the first word of the remark, which is empty for a blank line or a new start. */
  readonly #byKind = new Map<string, Seam>();
  readonly #kindsSinceMove = new Set<string>();
  /** The line of each move, whether or not it was handed on. */
  readonly #lines: number[] = [];
  #moves = 0;
  #opensList = false;
  /** How the last move was written, if it names no disk and has a line to itself. */
  #terse: { readonly wording: string; readonly signs: string } | undefined;

  addRemark(terms: Tokens, { text, isWholeLine }: Piece): void {
    const [kind = ''] = keysOf(terms);
    if (kind !== '' || (isWholeLine && text.trim() === '')) this.#kindsSinceMove.add(kind);
  }

  /** `step` is the number that the move gives itself, and `due` the one that would run on from the last. */
  addMove(move: WrittenMove, piece: Piece, step: number | undefined, due: number | undefined): void {
    const { line } = piece;
    const opensList = move.lead.some(({ text }) => text === '[');
    if (this.#changesSigns(move, piece)) this.#kindsSinceMove.add('');
    if (step === undefined ? opensList && !this.#opensList : step <= 1) this.#kindsSinceMove.add('');
    if (this.#kindsSinceMove.size > 0) {
      const mayBeNewList = this.#moves > 0 && (step === undefined || step !== due);
      for (const kind of mayBeNewList ? this.#kindsSinceMove : []) this.#addSeam(kind, line);
      this.#kindsSinceMove.clear();
    }
    this.#opensList = opensList;
    this.addMoves(1, line);
  }

  /** Only its signs tell a title such as `# A -> C` from the moves under it. After a comma, a list goes on. */
  #changesSigns(move: WrittenMove, { text, clauses, isWholeLine }: Piece): boolean {
    const before = this.#terse;
    const isTerse = move.disk === '' && isWholeLine && clauses.length === 1 && clauses[0].move === move;
    const own = isTerse
      ? { wording: move.wording, signs: text.replace(/[\p{L}\p{N}\s.。]|,(?=.*\w)/gu, '') }
      : undefined;
    this.#terse = own;
    if (!before || !own || /[,，;]$/.test(before.signs)) return false;
    return before.wording === own.wording && before.signs !== own.signs;
  }

  #addSeam(kind: string, line: number): void {
    const seam = this.#byKind.get(kind);
    if (seam) seam.times++;
    else if (this.#byKind.size < mostKinds) this.#byKind.set(kind, { moves: this.#moves, line, times: 1 });
  }

  /** Adds moves with nothing between them. */
  addMoves(count: number, lastLine: number): void {
    this.#moves += count;
    this.#lines[Math.min(this.#lines.length, mostLines)] = lastLine;
  }

  /** A seam at which the list may end, and one whose words may be calling the first or last move an example. */
  end(): { doubt?: Problem; problem?: Problem } {
    const odd = [...this.#byKind].filter(([, { times }]) => times < 2 || 2 * times < this.#moves - 1);
    const apart = odd.find(([kind, { moves }]) => kind !== '' && (moves === 1 || moves === this.#moves - 1));
    const [doubt, problem] = [odd.at(-1), apart].map(
      (seam) => seam && ({ kind: 'restart', line: seam[1].line } as const),
    );
    return { doubt, problem };
  }

  /** Adds what `--lines` might give: the longer side of a new start, or the only side of a stray that has moves. */
  withLines(problem: Problem | undefined): Problem | undefined {
    if (problem?.kind !== 'stray' && problem?.kind !== 'restart') return problem;
    const [cut, isRestart] = [problem.line ?? 0, problem.kind === 'restart'];
    const before = this.#lines.filter((line) => line < cut);
    const after = this.#lines.filter((line) => line > cut || (line === cut && isRestart));
    const spanOf = (lines: number[]): number => (lines.at(-1) ?? -1) - (lines[0] ?? 0);
    const side = spanOf(before) > spanOf(after) ? before : after;
    const isOneSided = isRestart || before.length === 0 || after.length === 0;
    return isOneSided && side.length > 0 ? { ...problem, lines: [side[0], side[side.length - 1]] } : problem;
  }
}
