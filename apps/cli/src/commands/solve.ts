import { algorithms } from '@hanoi/core';
import { createLayout, formats, nameIn, runAlgorithm, spanOf } from '@hanoi/core/internal';
import { type Chunk, writeSolution } from '@hanoi/core/notation';
import { sendChunks } from '../io/chunks.js';
import { keepHeapSmall } from '../io/engine.js';
import { withOutput } from '../io/output-file.js';
import { refuseHugeOutput } from '../io/output-limit.js';
import { blockOnFullPipe } from '../io/output.js';
import { defineCommand } from '../program/command.js';
import { disksOperand, flag, oneOf, optionalCount, outputOption, refuseTogether, value } from '../program/options.js';
import { bestSolution, readSolver, solverOptions } from '../program/solving.js';
import { withProgress } from '../terminal/progress.js';

export const solve = defineCommand({
  name: 'solve',
  operands: disksOperand,
  options: {
    format: oneOf(formats),
    template: value,
    boards: flag,
    skip: value,
    limit: value,
    algorithm: oneOf(algorithms),
    ...outputOption,
    all: flag,
    ...solverOptions,
  },
  async run(invocation) {
    const { values } = invocation;
    const { solver, display } = readSolver(invocation);
    const format = nameIn(formats, 'format', values.format ?? 'text');
    if (format !== 'text') refuseTogether(values, 'format', 'template', 'boards');
    const slice = { skip: optionalCount(values, 'skip'), limit: optionalCount(values, 'limit') };
    const algorithm = values.algorithm === undefined ? undefined : nameIn(algorithms, 'algorithm', values.algorithm);
    const options = { ...display, ...slice, format, template: values.template, algorithm };
    // Both refuse what they cannot do, so they come before a search that may be long.
    const layout = createLayout(solver.puzzle, options);
    const algorithmMoves = algorithm && runAlgorithm(algorithm, solver.puzzle, slice);

    await withOutput(values.output, async (output) => {
      const solution = await bestSolution(solver);
      const { count } = spanOf(slice, solution.moveCount);
      if (!values.all) refuseHugeOutput(output, count);
      if (count > 2 ** 16) await keepHeapSmall();
      if (output.kind === 'pipe') blockOnFullPipe();

      let chunks: Iterable<Chunk>;
      if (values.boards) {
        const { createPlayback, plainFrames } = await import('../terminal/frames.js');
        const playback = createPlayback(solver.puzzle, solution, display, slice);
        chunks = plainFrames(algorithmMoves ?? solution.moves(slice), playback, layout);
      } else chunks = writeSolution(solution, options);
      if (output.kind !== 'file') return sendChunks(chunks, output);
      await withProgress('writing', (report) => sendChunks(chunks, output, (moves) => report(moves / Number(count))));
    });
    return 0;
  },
});
