import { createViews, derivationOf } from '@hanoi/core/explain';
import { checkLimit, checkName, withBigintJson } from '@hanoi/core';
import { describeDerivation } from '@hanoi/core/messages';
import { diagramSvg } from '@hanoi/sim';
import { callTree } from '../explain/call-tree.js';
import type { Explainer } from '../explain/explainer.js';
import { layerTables } from '../explain/layer-tables.js';
import { taskStack } from '../explain/task-stack.js';
import { UsageError } from '../io/errors.js';
import { withOutput } from '../io/output-file.js';
import { outputFormat } from '../io/output-format.js';
import { defineCommand } from '../command-line/command.js';
import {
  disksOperand,
  flag,
  langOption,
  numberingOption,
  oneOf,
  optionalCount,
  outputOption,
  puzzleOptions,
  refuseTogether,
  value,
} from '../command-line/options.js';
import { readSolver } from '../command-line/solving.js';
import { stepCaption, wordingOf } from '../terminal/display.js';

const explainers = { recursive: callTree, stack: taskStack, layers: layerTables } satisfies Record<string, Explainer>;

export const explain = defineCommand({
  name: 'explain',
  operands: disksOperand,
  options: {
    algorithm: oneOf(explainers),
    step: value,
    svg: flag,
    json: flag,
    ...outputOption,
    ...numberingOption,
    ...langOption,
    ...puzzleOptions,
  },
  async run(invocation) {
    const { values, say } = invocation;
    const { solver, display: common } = readSolver(invocation);
    refuseTogether(values, 'json', 'svg');
    const chosen = values.svg ? 'svg' : values.json ? 'json' : undefined;
    const format = outputFormat(values.output, chosen, { svg: 'svg', json: 'json' });
    const { puzzle } = solver;
    const name = checkName(explainers, 'algorithm', values.algorithm ?? 'recursive');
    const explainer: Explainer = explainers[name];
    const views = createViews(puzzle);
    const solution = solver.solve();
    const step = optionalCount(values, 'step');
    const unit = (['disk', 'pair'] as const)[puzzle.copies - 1] ?? 'size';
    const display = { ...common, unit } as const;
    const wording = wordingOf(display);

    function render(): string[] {
      if (format === 'svg') return [diagramSvg(puzzle, { ...wording, solution, algorithm: name, step }).trimEnd()];
      if (step === undefined) checkLimit('explainedMoves', solution.moveCount);
      if (format === 'json') {
        const json = step === undefined ? explainer.wholeJson?.(views) : explainer.momentJson(views, step);
        if (!json) throw new UsageError(({ errors }) => errors.jsonNeedsStep(name));
        return [JSON.stringify(withBigintJson(json))];
      }
      if (step === undefined) {
        const working = views.root ? [...explainer.whole(views, views.root, display), ''] : [];
        return [...working, say.explain.howMany, ...describeDerivation(derivationOf(solution), wording)];
      }
      const caption = stepCaption(step, solution.moveCount, step > 0n ? solution.moveAt(step) : null, display);
      return [caption, '', ...explainer.moment(views, step, display)];
    }

    const text = `${render().join('\n')}\n`;
    await withOutput(values.output, (output) => output.write(text));
    return 0;
  },
});
