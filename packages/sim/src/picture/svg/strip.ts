import type { Puzzle } from '@hanoi/core';
import { checkOptions } from '@hanoi/core/internal';
import { placeDisk } from '../disks.js';
import { boardGeometry } from '../geometry.js';
import { drawDisks, drawStand } from './board.js';
import { type Drawing, faintInk, grid, ink, rect, svgDocument, text, textWidth } from './markup.js';
import { type SolutionPictureOptions, captionSolution } from './captioned.js';

const pageWidth = 1200;

/**
 * Every position of the solution, each over its move, in rows for a handout. The disk that has just moved is ringed.
 * @throws HanoiError if the puzzle is bad or has no solution, or past `limits.drawnMoves` or `limits.drawnDisks`.
 */
export function allStepsSvg(given: Puzzle | number, options: SolutionPictureOptions = {}): string {
  checkOptions('allStepsSvg', options, 'animatedSvg');
  const { puzzle, names, say, title, moves, stills } = captionSolution(given, 'drawnMoves', options);
  const column = Math.max(88, textWidth(names, 17) + 8);
  const width = Math.max(
    column * puzzle.pegs,
    textWidth(
      stills.map(({ sentence }) => sentence),
      14,
    ),
  );
  const roomForArrows = puzzle.forbid.length + puzzle.costs.length > 0 ? 34 : 0;
  const height = Math.min(150 + 16 * puzzle.disks * puzzle.copies, 400) + roomForArrows;
  const geometry = boardGeometry(puzzle, { width, height });
  const stand = drawStand(puzzle, geometry, names);

  const cells = stills.map(({ position, copyOrder, sentence }, step): Drawing => {
    const move = step > 0 ? moves[step - 1] : undefined;
    const moved = move && placeDisk(geometry, move.disk, move.to, position[move.to].length - 1);
    const parts = [
      ...stand,
      ...drawDisks(geometry, position, copyOrder),
      moved ? rect(moved, moved.radius, 'none', { stroke: ink, 'stroke-width': 1.5 }) : '',
      text(width / 2, geometry.height, say.step(step), 12, faintInk),
      text(width / 2, geometry.height + 19, sentence, 14, ink),
    ];
    return { width, height: geometry.height + 28, parts };
  });
  return svgDocument(grid(cells, Math.max(Math.floor(pageWidth / width), 1), 28), title);
}
