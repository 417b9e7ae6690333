import { excerpt } from '@hanoi/core/notation';
import { basename } from 'node:path';
import { UsageError } from '../io/errors.js';
import { print } from '../io/output.js';
import { type Command, type Commands, defineCommand, loadAll } from '../command-line/command.js';
import { completionScripts } from '../command-line/completion-scripts.js';
import { langOption } from '../command-line/options.js';

export const completionFor = (commands: Commands): Command =>
  defineCommand({
    name: 'completion',
    operands: { usage: '[bash|zsh]', most: 1 },
    options: langOption,
    async run({ operands }) {
      const shell = operands[0] ?? (basename(process.env.SHELL ?? '') === 'zsh' ? 'zsh' : 'bash');
      if (!Object.hasOwn(completionScripts, shell))
        throw new UsageError((say) => say.errors.unknownShell(excerpt(shell)));
      await print(completionScripts[shell](await loadAll(commands)));
      return 0;
    },
  });
