import { createSolver, resolvePuzzle } from '@hanoi/core';
import { describeProblem, describeReport } from '@hanoi/core/messages';
import { numbersPerSize, printable } from '@hanoi/core/notation';
import { createVerifier, type Verifier } from '@hanoi/sim';
import { statSync } from 'node:fs';
import { keepHeapSmall } from '../io/engine.js';
import { inputPath, readChunks } from '../io/input.js';
import { print, tell } from '../io/output.js';
import { defineCommand } from '../command-line/command.js';
import { flag, puzzleOptions, readPuzzle, readSearchBudget } from '../command-line/options.js';
import { answerFormatOption, readingOptions, readVerifyOptions } from '../command-line/reading-options.js';
import { searching } from '../command-line/solving.js';
import { drawBoard } from '../terminal/board.js';
import { withProgress } from '../terminal/progress.js';
import { locale } from '../text/catalogues.js';

export const verify = defineCommand({
  name: 'verify',
  operands: { usage: '[FILE] -n DISKS [options]', most: 1 },
  options: { json: flag, 'require-optimal': flag, format: answerFormatOption, ...readingOptions, ...puzzleOptions },
  async run(invocation) {
    const { values, operands } = invocation;
    const { puzzle, pegNames } = readPuzzle(values);
    const options = { ...readVerifyOptions(invocation, values.format), pegNames };
    const solver = createSolver(resolvePuzzle(puzzle, pegNames), readSearchBudget(values));
    // Searching first lets a long search show its progress. The verifier reports any fault itself.
    await searching((search) => solver.solveAsync(search)).catch(() => {});
    const verifier = createVerifier(solver.puzzle, { ...options, solver });
    await keepHeapSmall();
    await feed(verifier, inputPath(operands[0]));
    const report = verifier.end();
    const { verdict, problem, position } = report;

    if (values.json) await print(printable(JSON.stringify(report)));
    else if (problem) tell(`hanoi: ${describeProblem(problem, { lang: locale })}`);
    else if (verdict === 'optimal' || verdict === 'solved') await print(describeReport(report, options));
    else {
      const perSize = numbersPerSize(solver.puzzle, options.numbering);
      await print([describeReport(report, options), '', ...drawBoard(position, { pegNames, perSize })]);
    }
    if (verdict === 'unreadable') return 2;
    return verdict === 'optimal' || (verdict === 'solved' && !values['require-optimal']) ? 0 : 1;
  },
});

async function feed(verifier: Verifier, path: string | undefined): Promise<void> {
  const readAll = async (report?: (bytes: number) => void): Promise<void> => {
    let bytes = 0;
    for await (const chunk of readChunks(path)) {
      verifier.write(chunk);
      if (verifier.isDone) break;
      report?.((bytes += chunk.length));
    }
  };
  if (path === undefined) return readAll();
  let size: number | undefined;
  await withProgress('checking', (report) =>
    readAll((bytes) => report(bytes / (size ??= statSync(path).size || Infinity))),
  );
}
