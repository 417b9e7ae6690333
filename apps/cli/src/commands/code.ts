import { algorithms, checkName } from '@hanoi/core';
import { codeLanguages, programOf } from '@hanoi/core/explain';
import { createHash } from 'node:crypto';
import { firstChunkOf } from '../io/input.js';
import { refuseToReplace, withOutput } from '../io/output-file.js';
import { outputFormat } from '../io/output-format.js';
import { tell } from '../io/output.js';
import { defineCommand } from '../command-line/command.js';
import { flag, langOption, oneOf, outputOption, puzzleOptions, readPuzzle } from '../command-line/options.js';
import { local } from '../text/catalogues.js';

export const code = defineCommand({
  name: 'code',
  operands: { usage: '[options]', most: 1 },
  options: {
    in: oneOf(codeLanguages),
    algorithm: oneOf(algorithms),
    ...outputOption,
    force: flag,
    ...langOption,
    ...puzzleOptions,
  },
  async run({ values, operands, lang }) {
    const disks = operands[0] ?? values.disks;
    const hasSize = (disks ?? values.start ?? values.goal) !== undefined;
    const { puzzle, pegNames } = readPuzzle(values, hasSize ? disks : '1');
    const algorithm = checkName(algorithms, 'algorithm', values.algorithm ?? 'recursive');
    const named = outputFormat(values.output, values.in, {
      py: 'py',
      cpp: 'cpp',
      cc: 'cpp',
      js: 'js',
      c: 'c',
      java: 'java',
    });
    const language = checkName(codeLanguages, 'in', named ?? 'py');
    const program = programOf(puzzle, language, { algorithm, lang, pegNames });
    await refuseToReplace(values.output, values.force, (path) => isUnedited(path, program));
    if (hasSize) tell(local.notes.programReadsDisks);
    const seal = (values.output ?? '-') === '-' ? '' : `${language === 'py' ? '#' : '//'} ${sealOf(program)}\n`;
    await withOutput(values.output, (output) => output.write(program + seal));
    return 0;
  },
});

/** The comment that ends a program's file. A student builds on that file, and any edit breaks the seal. */
function sealOf(program: string): string {
  return `hanoi code ${createHash('sha256').update(program).digest('hex').slice(0, 8)}`;
}

async function isUnedited(path: string, program: string): Promise<boolean> {
  const text = String(await firstChunkOf(path));
  const body = text.replace(/(#|\/\/) hanoi code \w+\n$/, '');
  return text === program || text.endsWith(` ${sealOf(body)}\n`);
}
