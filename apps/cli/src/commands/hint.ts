import { resolvePosition } from '@hanoi/core/internal';
import { print } from '../io/output.js';
import { defineCommand } from '../program/command.js';
import { disksOperand, flag, value } from '../program/options.js';
import { readSolver, searching, solverOptions } from '../program/solving.js';
import { nextMoveSentence, reasonLines } from '../terminal/display.js';

export const hint = defineCommand({
  name: 'hint',
  operands: disksOperand,
  options: { position: value, json: flag, ...solverOptions },
  async run(invocation) {
    const { values, say } = invocation;
    const { solver, display } = readSolver(invocation);
    const position = resolvePosition(solver.puzzle, values.position ?? solver.puzzle.start);
    const advice = await searching((options) => solver.hintAsync(position, options));

    const { next, remaining, step, notes = [], reason, atLeast } = advice;
    if (values.json) await print(JSON.stringify(advice));
    else if (!next) await print(say.hint.atGoal);
    else {
      await print([
        nextMoveSentence(next, position, display),
        atLeast === undefined
          ? say.hint.remaining(remaining, !notes.includes('presumed'))
          : say.hint.unproved(remaining, atLeast),
        step !== null
          ? say.hint.onBest(step)
          : notes.includes('not-analysed')
            ? say.hint.notAnalysed
            : say.hint.offBest,
        ...reasonLines(reason, display),
      ]);
    }
    return 0;
  },
});
