import { createSolver, withBigintJson } from '@hanoi/core';
import { print } from '../io/output.js';
import { defineCommand } from '../command-line/command.js';
import { flag, langOption, puzzleOptions, readSearchBudget, searchOptions } from '../command-line/options.js';
import { readSizes, sizesOperand } from '../command-line/sizes.js';
import { bestSolution } from '../command-line/solving.js';

export const count = defineCommand({
  name: 'count',
  operands: sizesOperand,
  options: { json: flag, ...langOption, ...searchOptions, ...puzzleOptions },
  async run({ values, operands }) {
    const { puzzles, isRange } = readSizes(values, operands[0]);
    for (const { puzzle } of puzzles) {
      const solver = createSolver(puzzle, { ...readSearchBudget(values), approximate: values.approximate });
      const solution = await bestSolution(solver);
      solver.forget();
      const size = isRange ? { disks: solver.puzzle.disks } : {};
      await print(
        values.json
          ? JSON.stringify(withBigintJson({ ...size, ...solution }))
          : [...Object.values(size), solution.moveCount].join(' '),
      );
    }
    return 0;
  },
});
