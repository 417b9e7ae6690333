import { algorithms, checkName } from '@hanoi/core';
import { type Chunk, formatMove, formats, writeSolution } from '@hanoi/core/notation';
import { sendChunks } from '../io/chunks.js';
import { keepHeapSmall } from '../io/engine.js';
import { withOutput } from '../io/output-file.js';
import { outputFormat } from '../io/output-format.js';
import { refuseHugeOutput } from '../io/output-limit.js';
import { blockOnFullPipe } from '../io/output.js';
import { defineCommand } from '../command-line/command.js';
import {
  disksOperand,
  flag,
  oneOf,
  optionalCount,
  outputOption,
  refuseTogether,
  value,
} from '../command-line/options.js';
import { bestSolution, readSolver, solverOptions } from '../command-line/solving.js';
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
    const chosen = values.format ?? ((values.template ?? values.boards) === undefined ? undefined : 'text');
    const implied = outputFormat(values.output, chosen, { csv: 'csv', json: 'json', jsonl: 'jsonl' });
    const format = checkName(formats, 'format', implied ?? 'text');
    if (format !== 'text') refuseTogether(values, 'format', 'template', 'boards');
    const slice = { skip: optionalCount(values, 'skip'), limit: optionalCount(values, 'limit') };
    const algorithm = values.algorithm === undefined ? undefined : checkName(algorithms, 'algorithm', values.algorithm);
    const { template } = values;
    const { lang, pegNames, numbering } = display;
    // A bad template, or a puzzle that the algorithm cannot take, is refused before a search that may be long.
    formatMove({ disk: 1, from: 0, to: 1 }, { template });
    if (algorithm) algorithms[algorithm](solver.puzzle);

    await withOutput(values.output, async (output) => {
      const solution = await bestSolution(solver);
      const count = movesIn(slice, solution.moveCount);
      if (!values.all) refuseHugeOutput(output, count);
      if (count > 2 ** 16) await keepHeapSmall();
      if (output.kind === 'pipe') blockOnFullPipe();

      let chunks: Iterable<Chunk>;
      if (values.boards) {
        const { createPlayback, plainFrames } = await import('../terminal/frames.js');
        chunks = plainFrames(createPlayback(solver.puzzle, solution, display, slice), template);
      } else chunks = writeSolution(solution, { ...slice, lang, pegNames, numbering, format, template, algorithm });
      if (output.kind !== 'file') return sendChunks(chunks, output);
      await withProgress('writing', (report) => sendChunks(chunks, output, (moves) => report(moves / Number(count))));
    });
    return 0;
  },
});

function movesIn({ skip = 0n, limit }: { skip?: bigint; limit?: bigint }, moveCount: bigint): bigint {
  const left = skip < moveCount ? moveCount - skip : 0n;
  return limit !== undefined && limit < left ? limit : left;
}
