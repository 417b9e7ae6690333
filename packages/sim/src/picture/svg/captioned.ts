import {
  checkLimit,
  type Move,
  type Position,
  type Puzzle,
  type ResolvedPuzzle,
  resolvePuzzle,
  type Solution,
  solve,
} from '@hanoi/core';
import { type Catalogue, catalogueOf } from '@hanoi/core/internal';
import { formatMove, pegName, type TextOptions } from '@hanoi/core/notation';
import { createBoard } from '../../board/board.js';

/** How a picture of a whole solution is worded. */
export interface SolutionPictureOptions extends TextOptions {
  /** The puzzle's solution, if it is at hand, to spare a second search. */
  readonly solution?: Solution;
}

/** A solution, played through and put into words for a picture. */
export interface CaptionedSolution {
  readonly puzzle: ResolvedPuzzle;
  readonly names: readonly string[];
  readonly say: Catalogue['pictures'];
  readonly title: string;
  readonly moves: readonly Move[];
  /** One for each step, from step 0. */
  readonly stills: readonly Still[];
}

interface Still {
  readonly position: Position;
  readonly copyOrder: Position | undefined;
  /** The sentence of the move that led here. */
  readonly sentence: string;
}

export function captionSolution(
  given: Puzzle | number,
  limit: 'animatedMoves' | 'drawnMoves',
  options: SolutionPictureOptions,
): CaptionedSolution {
  const puzzle = resolvePuzzle(given, options.pegNames);
  checkLimit('drawnDisks', puzzle.disks * puzzle.copies);
  const solution = options.solution ?? solve(puzzle);
  checkLimit(limit, solution.moveCount);

  const wording = { lang: options.lang, pegNames: options.pegNames };
  const say = catalogueOf(wording).pictures;
  const moves = [...solution];
  const board = createBoard(puzzle);
  const stillOf = (sentence: string): Still => ({
    position: board.position,
    copyOrder: puzzle.keepOrder ? board.copyOrder : undefined,
    sentence,
  });
  const stills = [stillOf(say.start)];
  for (const move of moves) {
    board.play(move);
    stills.push(stillOf(formatMove(move, wording)));
  }
  const names = puzzle.start.map((_, peg) => pegName(peg, options.pegNames));
  return { puzzle, names, say, title: say.title(puzzle.disks * puzzle.copies, moves.length), moves, stills };
}
