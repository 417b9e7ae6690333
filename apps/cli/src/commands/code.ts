import { algorithms, checkName } from '@hanoi/core';
import { codeLanguages, programOf } from '@hanoi/core/explain';
import { withOutput } from '../io/output-file.js';
import { tell } from '../io/output.js';
import { defineCommand } from '../command-line/command.js';
import { langOption, oneOf, outputOption, puzzleOptions, readPuzzle } from '../command-line/options.js';
import { local } from '../text/catalogues.js';

export const code = defineCommand({
  name: 'code',
  operands: { usage: '[options]', most: 1 },
  options: { in: oneOf(codeLanguages), algorithm: oneOf(algorithms), ...outputOption, ...langOption, ...puzzleOptions },
  async run({ values, operands, lang }) {
    const disks = operands[0] ?? values.disks;
    const hasSize = (disks ?? values.start ?? values.goal) !== undefined;
    const { puzzle, pegNames } = readPuzzle(values, hasSize ? disks : '1');
    const algorithm = checkName(algorithms, 'algorithm', values.algorithm ?? 'recursive');
    const program = programOf(puzzle, checkName(codeLanguages, 'in', values.in ?? 'py'), { algorithm, lang, pegNames });
    if (hasSize) tell(local.notes.programReadsDisks);
    await withOutput(values.output, (output) => output.write(program));
    return 0;
  },
});
