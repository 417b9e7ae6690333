import type { ResolvedPuzzle } from '@hanoi/core';
import type { RunLanguage } from '../../runner/run.js';
import type { CodeWords } from './text/words.js';

/** A function to fill in, with a parameter for each peg. Its base case is given where that is one plain move. */
export function starterOf(language: RunLanguage, puzzle: ResolvedPuzzle, comments: CodeWords['starter']): string {
  const { pegs, copies, forbid, costs } = puzzle;
  const spares = pegs === 3 ? 'via' : Array.from({ length: pegs - 2 }, (_, at) => `via${at + 1}`).join(', ');
  const isPlain = copies === 1 && forbid.length + costs.length === 0;
  const python = [
    `def hanoi(n, from_, ${spares}, to):`,
    '    if n == 1:',
    `        ${isPlain ? 'move(1, from_, to)' : `pass  # ${comments.base}`}`,
    '    else:',
    ...comments.step.map((comment) => `        # ${comment}`),
    '        pass',
  ];
  const javaScript = [
    `function hanoi(n, from_, ${spares}, to) {`,
    '  if (n === 1) {',
    `    ${isPlain ? 'move(1, from_, to);' : `// ${comments.base}`}`,
    '  } else {',
    ...comments.step.map((comment) => `    // ${comment}`),
    '  }',
    '}',
  ];
  return `${(language === 'py' ? python : javaScript).join('\n')}\n`;
}
