import type { Argv } from 'yargs';
import yargs from 'yargs/yargs';
import manifest from '../../package.json' with { type: 'json' };
import { UsageError } from '../io/errors.js';
import { local } from '../text/catalogues.js';
import { type Command, helpOf } from './command.js';
import { puzzleOptions } from './options.js';

const say = local.help;

/** The parser for a line with no command in it, which lists the commands. */
export function programParser(commands: readonly Command[]): Argv {
  const parser = quietParser().usage(say.about).epilogue(say.more).strictOptions(false);
  for (const command of commands) parser.command(command.name, helpOf(command).summary);
  return parser;
}

/** The parser for one command's arguments. As a yargs subcommand it would lay out its help at every start. */
export function commandParser(command: Command): Argv {
  const [{ name, operands, options }, help] = [command, helpOf(command)];
  const parser = quietParser().usage(`${help.summary}\n\n${say.usage(`hanoi ${name} ${operands.usage}`)}`);
  for (const [option, { takes, alias, choices }] of Object.entries(options)) {
    parser.option(option, {
      ...(takes === 'nothing' ? { type: 'boolean', nargs: 0 } : { type: 'string', nargs: 1 }),
      ...(alias && { alias }),
      describe: help.options[option] + (choices ? say.choices(choices) : ''),
      group: option in puzzleOptions ? say.puzzle : say.options,
    });
  }
  for (const [args, meaning] of Object.entries(help.examples)) parser.example(`hanoi ${name} ${args}`, meaning);
  return parser;
}

/** A parser that only parses and words help: it neither prints nor exits. */
function quietParser(): Argv {
  return yargs()
    .scriptName('hanoi')
    .locale('en')
    .updateStrings(say.yargs as Record<string, string>)
    .parserConfiguration({
      'boolean-negation': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'nargs-eats-options': true,
      'parse-numbers': false,
      'parse-positional-numbers': false,
    })
    .usageConfiguration({ 'hide-types': true })
    .version(manifest.version)
    .alias('help', 'h')
    .wrap(Math.min(process.stdout.columns || 100, 100))
    .strictOptions()
    .exitProcess(false)
    .fail((message) => {
      throw new UsageError(() => message);
    });
}
