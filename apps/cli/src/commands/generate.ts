import { checkName, scatters } from '@hanoi/core';
import { printable } from '@hanoi/core/notation';
import { type GeneratedRow, generateRows } from '../generate/generate.js';
import { isGenerated } from '../grade/earlier-output.js';
import { UsageError } from '../io/errors.js';
import { refuseToReplace, withOutput } from '../io/output-file.js';
import { outputFormat } from '../io/output-format.js';
import { tell } from '../io/output.js';
import { defineCommand } from '../command-line/command.js';
import {
  budgetOption,
  flag,
  langOption,
  oneOf,
  optionalCount,
  outputOption,
  puzzleOptions,
  readSearchBudget,
  value,
} from '../command-line/options.js';
import { readSizes, sizesOperand } from '../command-line/sizes.js';
import { withProgress } from '../terminal/progress.js';
import { local } from '../text/catalogues.js';

/** One draw may need a search that another does not, so this many rows of each size are made before any is written. */
const rowsMadeAhead = 1_000;

/** How many puzzles of one size are remembered, to notice repeats. */
const mostRemembered = 100_000;

export const generate = defineCommand({
  name: 'generate',
  operands: sizesOperand,
  options: {
    count: value,
    seed: value,
    scatter: oneOf(scatters),
    moves: value,
    ...outputOption,
    force: flag,
    ...langOption,
    ...budgetOption,
    ...puzzleOptions,
  },
  async run({ values, operands, lang }) {
    outputFormat(values.output, undefined, { jsonl: 'jsonl' });
    const { puzzles } = readSizes(values, operands[0]);
    const count = Number(optionalCount(values, 'count') ?? 1);
    const seed = optionalCount(values, 'seed') ?? 0n;
    if (seed >= 2n ** 64n) throw new UsageError((say) => say.errors.largeSeed);
    const scatter = values.scatter === undefined ? undefined : checkName(scatters, 'scatter', values.scatter);
    const options = { seed, scatter, moves: optionalCount(values, 'moves'), budget: readSearchBudget(values), lang };
    let repeats = 0;

    await refuseToReplace(values.output, values.force, isGenerated);
    await withOutput(values.output, async (output) => {
      const writeRows = async (report?: (fraction: number) => void): Promise<void> => {
        let made = 0;
        const batches = [];
        for (const { puzzle, pegNames } of puzzles) {
          const rows = generateRows(puzzle, { ...options, pegNames });
          const next = async (): Promise<GeneratedRow> => {
            report?.(made++ / (count * puzzles.length));
            for (;;) {
              // An empty write gives the progress bar and Ctrl-C their turn.
              await output.write('');
              const row = rows.next().value;
              if (row) return row;
            }
          };
          const ahead: GeneratedRow[] = [];
          while (ahead.length < Math.min(count, rowsMadeAhead)) ahead.push(await next());
          // A finished size lets go of its search.
          if (ahead.length === count) rows.return(undefined);
          batches.push({ ahead, next });
        }
        for (const { ahead, next } of batches) {
          const seen = new Set<string>();
          for (let index = 0; index < count; index++) {
            const row = ahead[index] ?? (await next());
            const key = JSON.stringify(row.puzzle);
            if (seen.has(key)) repeats++;
            else if (seen.size < mostRemembered) seen.add(key);
            await output.write(`${printable(JSON.stringify(row))}\n`);
          }
        }
      };
      await (output.kind === 'file' ? withProgress('generating', writeRows) : writeRows());
    });
    if (repeats > 0) tell(local.notes.repeats(repeats, count * puzzles.length));
    return 0;
  },
});
