import { resolvePosition, withBigintJson } from '@hanoi/core';
import { print } from '../io/output.js';
import { defineCommand } from '../command-line/command.js';
import { disksOperand, flag, value } from '../command-line/options.js';
import { readSolver, searching, solverOptions } from '../command-line/solving.js';
import { nextMoveSentence, reasonLines } from '../terminal/display.js';

export const hint = defineCommand({
  name: 'hint',
  operands: disksOperand,
  options: { position: value, json: flag, ...solverOptions },
  async run(invocation) {
    const { values, say } = invocation;
    const { solver, display } = readSolver(invocation);
    const position = resolvePosition(solver.puzzle, values.position ?? solver.puzzle.start);
    const hint = await searching((options) => solver.hintAsync(position, options));

    const { next, remaining, step, notes, reason, optimality, atLeast } = hint;
    if (values.json) {
      const unproved = optimality === 'unproved' && { optimality, atLeast };
      await print(JSON.stringify(withBigintJson({ remaining, next, step, notes, reason, ...unproved })));
    } else if (!next) await print(say.hint.atGoal);
    else {
      await print([
        nextMoveSentence(next, position, display),
        atLeast === undefined
          ? say.hint.remaining(remaining, optimality === 'proved')
          : say.hint.unproved(remaining, atLeast),
        step !== null
          ? say.hint.onBest(step)
          : notes?.includes('not-analysed')
            ? say.hint.notAnalysed
            : say.hint.offBest,
        ...reasonLines(reason, display),
      ]);
    }
    return 0;
  },
});
