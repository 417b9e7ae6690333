import { checkStep } from '@hanoi/core';
import { sendChunks } from '../io/chunks.js';
import { refuseHugeOutput } from '../io/output-limit.js';
import { print, standardOutput } from '../io/output.js';
import { defineCommand } from '../command-line/command.js';
import { disksOperand, flag, optionalCount, positiveNumber, value } from '../command-line/options.js';
import { bestSolution, readSolver, solverOptions } from '../command-line/solving.js';
import { drawBoard } from '../terminal/board.js';
import { createPlayback, currentFrame, plainFrames } from '../terminal/frames.js';

export const watch = defineCommand({
  name: 'watch',
  operands: disksOperand,
  options: { skip: value, limit: value, speed: value, all: flag, ...solverOptions },
  async run(invocation) {
    const { values } = invocation;
    const { solver, display } = readSolver(invocation);
    const slice = { skip: optionalCount(values, 'skip'), limit: optionalCount(values, 'limit') };
    const speed = positiveNumber(values.speed ?? '2', (say, given) => say.errors.badSpeed(given));
    const solution = await bestSolution(solver);
    // Unlike a slice for a job runner, a start past the end can only be a mistake.
    checkStep('skip', slice.skip ?? 0n, 0n, solution.moveCount);
    const playback = createPlayback(solver.puzzle, solution, display, { ...slice, speed });

    const output = standardOutput();
    if (output.kind === 'terminal' && process.env.TERM !== 'dumb') {
      await (await import('../interactive/watch-by-keys.js')).watchByKeys(playback);
      return 0;
    }
    if (!values.all) refuseHugeOutput(output, playback.timeline.last - playback.timeline.first);
    const { heading, position, look } = currentFrame(playback);
    await print([heading, ...drawBoard(position, look), '']);
    await sendChunks(plainFrames(playback), output);
    return 0;
  },
});
