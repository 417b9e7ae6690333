import { print } from '../io/output.js';
import { defineCommand } from '../command-line/command.js';
import { disksOperand, flag, langOption, puzzleOptions, searchOptions } from '../command-line/options.js';
import { bestSolution, readSolver } from '../command-line/solving.js';

export const count = defineCommand({
  name: 'count',
  operands: disksOperand,
  options: { json: flag, ...langOption, ...searchOptions, ...puzzleOptions },
  async run(invocation) {
    const solution = await bestSolution(readSolver(invocation).solver);
    await print(invocation.values.json ? JSON.stringify(solution) : String(solution.moveCount));
    return 0;
  },
});
