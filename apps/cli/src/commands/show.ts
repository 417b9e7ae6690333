import { checkStep, isHanoiError, type Puzzle, solve, type Solver } from '@hanoi/core';
import { allStepsSvg, animatedSvg, boardSvg } from '@hanoi/sim';
import { withOutput } from '../io/output-file.js';
import { outputFormat } from '../io/output-format.js';
import { defineCommand } from '../command-line/command.js';
import { disksOperand, flag, optionalCount, outputOption, refuseTogether, value } from '../command-line/options.js';
import { bestSolution, readSolver, solverOptions } from '../command-line/solving.js';
import { drawBoard } from '../terminal/board.js';
import { type Display, wordingOf } from '../terminal/display.js';
import { createPlayback, currentFrame, type Frame } from '../terminal/frames.js';

export const show = defineCommand({
  name: 'show',
  operands: disksOperand,
  options: { step: value, svg: flag, animate: flag, 'all-steps': flag, json: flag, ...outputOption, ...solverOptions },
  async run(invocation) {
    const { values } = invocation;
    const { solver, display } = readSolver(invocation);
    refuseTogether(values, 'json', 'svg');
    refuseTogether(values, 'animate', 'all-steps', 'step', 'json');
    refuseTogether(values, 'all-steps', 'step', 'json');
    const hasEveryStep = values.animate || values['all-steps'];
    const chosen = values.svg || hasEveryStep ? 'svg' : values.json ? 'json' : undefined;
    const format = outputFormat(values.output, chosen, { svg: 'svg', json: 'json' });
    if (hasEveryStep) {
      const draw = values.animate ? animatedSvg : allStepsSvg;
      const svg = draw(solver.puzzle, { ...wordingOf(display), solution: await bestSolution(solver) });
      await withOutput(values.output, (output) => output.write(svg));
      return 0;
    }
    const step = optionalCount(values, 'step') ?? 0n;
    const { heading, position, look } = await frameAt(step, solver, display);

    const render = (): string => {
      if (format === 'json') return JSON.stringify({ step: String(step), position, move: look.lastMove });
      if (format === 'svg')
        return boardSvg(solver.puzzle, position, {
          pegNames: look.pegNames,
          copyOrder: look.copyOrder,
          title: heading,
        }).trimEnd();
      return [heading, ...drawBoard(position, look)].join('\n');
    };
    await withOutput(values.output, (output) => output.write(`${render()}\n`));
    return 0;
  },
});

async function frameAt(step: bigint, solver: Solver, display: Display): Promise<Frame> {
  const { puzzle } = solver;
  // The start is drawn without a search, and so without the number of steps in its heading.
  if (step === 0n && needsSearch(puzzle)) {
    return { heading: display.say.steps.start, position: puzzle.start, look: { ...display, lastMove: null } };
  }
  const solution = await bestSolution(solver);
  const skip = checkStep('step', step, 0n, solution.moveCount);
  return currentFrame(createPlayback(puzzle, solution, display, { skip }));
}

function needsSearch(puzzle: Puzzle): boolean {
  try {
    solve(puzzle, { maxPositions: 0 });
    return false;
  } catch (error) {
    return isHanoiError(error, 'search-limit');
  }
}
