import { checkName, isHanoiError } from '@hanoi/core';
import { excerpt, parsePegNames } from '@hanoi/core/notation';
import { describeError } from '@hanoi/core/messages';
import type { Argv } from 'yargs';
import { ClosedPipe, UsageError } from '../io/errors.js';
import { print, tell } from '../io/output.js';
import { catalogues, local, locale } from '../text/catalogues.js';
import { type Command, type Commands, loadAll, type Option, type Options, type Values } from './command.js';
import { commandParser, programParser } from './parser.js';

type Parsed = Record<string, unknown> & { _: unknown[] };

/** Runs one command line, and gives its exit code. */
export async function runCommandLine(commands: Commands, typed: readonly string[]): Promise<number> {
  const argv = typed.length === 0 || typed[0] === 'help' ? [...typed.slice(1), '--help'] : typed;
  let parsed: Parsed | undefined;
  try {
    // Options such as --lang may come before the command.
    const at = argv[0].startsWith('-') ? argv.findIndex((word) => Object.hasOwn(commands, word)) : 0;
    if (!Object.hasOwn(commands, argv[at])) return await runWithoutCommand(await loadAll(commands), argv);

    const command = await commands[argv[at]]();
    parsed = await parseOrHelp(commandParser(command), argv.toSpliced(at, 1));
    if (!parsed) return 0;
    const operands = parsed._.map(String);
    checkOperands(command, operands);
    const values = valuesOf(command.options, parsed);
    const lang = checkName(catalogues, 'lang', values.lang ?? 'en');
    const trailing = argv.includes('--') ? argv.slice(argv.indexOf('--') + 1) : [];
    return await command.run({ values, operands, trailing, lang, say: catalogues[lang] });
  } catch (error) {
    if (error instanceof ClosedPipe) return 0;
    tell(`hanoi: ${describeFailure(error, parsed?.['peg-names'])}`);
    return isHanoiError(error, 'unsolvable') ? 1 : 2;
  }
}

function describeFailure(error: unknown, pegNames: unknown): string {
  if (error instanceof UsageError) return error.message;
  if (!isHanoiError(error)) return local.errors.unexpected(error instanceof Error ? error.message : String(error));
  try {
    return describeError(error, {
      lang: locale,
      pegNames: typeof pegNames === 'string' ? parsePegNames(pegNames) : undefined,
    });
  } catch {
    // The names may be the very thing being reported.
    return describeError(error, { lang: locale });
  }
}

/** Gives nothing if the line asked for help or the version, which is then printed. */
async function parseOrHelp(parser: Argv, argv: readonly string[]): Promise<Parsed | undefined> {
  let help = '';
  const parsed = parser.parseSync(argv, {}, (_, __, output) => void (help = output));
  if (!help) return parsed;
  await print(help);
  return undefined;
}

async function runWithoutCommand(commands: readonly Command[], argv: readonly string[]): Promise<0> {
  const parsed = await parseOrHelp(programParser(commands), argv[0].startsWith('-') ? argv : [argv[0]]);
  if (!parsed) return 0;
  let advice = local.errors.chooseFrom(commands.map(({ name }) => name));
  const [word] = parsed._.map(String);
  if (word === undefined) throw new UsageError((say) => say.errors.noCommand(advice));
  try {
    programParser(commands).recommendCommands().parseSync([word]);
  } catch (suggestion) {
    // yargs fails with "Did you mean …?" if a command is near enough.
    advice = (suggestion as UsageError).message;
  }
  throw new UsageError((say) => say.errors.unknownCommand(excerpt(word), advice));
}

function checkOperands(command: Command, operands: readonly string[]): void {
  if (operands.length <= command.operands.most) return;
  const [extra, usage] = [excerpt(operands[command.operands.most]), `hanoi ${command.name} ${command.operands.usage}`];
  throw new UsageError((say) => say.errors.extraOperand(extra, usage));
}

function valuesOf(options: Options, parsed: Record<string, unknown>): Values<Options> {
  const given = Object.keys(options).filter((name) => parsed[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, valueOf(name, options[name], parsed[name])])) as Values<Options>;
}

function valueOf(name: string, { takes, choices }: Option, given: unknown): string | boolean {
  if (takes === 'nothing') return true;
  const values = [...new Set([given].flat().map((value) => (choices ? String(value).toLowerCase() : String(value))))];
  // A value may begin with a dash, as a Markdown list does, but another option means that it was forgotten.
  if (values.some((value) => /^--[a-z-]+(=|$)/.test(value))) {
    throw new UsageError((say) => say.errors.noValue(name));
  }
  if (takes === 'list' || values.length === 1) return values.join(',');
  const [first, second] = values.map(excerpt);
  throw new UsageError((say) => say.errors.givenTwice(name, first, second));
}
