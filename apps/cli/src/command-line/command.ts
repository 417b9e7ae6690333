import type { Language } from '@hanoi/core/notation';
import { local } from '../text/catalogues.js';
import type { Catalogue } from '../text/en.js';

/** An option's help is in the catalogues, under its command or among the shared `options`. */
export interface Option {
  /** A `list` may be given more than once; its values are joined with commas. */
  readonly takes: 'value' | 'list' | 'nothing';
  readonly alias?: string;
  /** The values it may have, for help and completion. The command checks them. */
  readonly choices?: readonly string[];
}

export type Options = Readonly<Record<string, Option>>;

/** Values stay as they were typed, so that no digit is lost and errors can quote them. */
export type Values<Known extends Options> = {
  readonly [Name in keyof Known]?: Known[Name]['takes'] extends 'nothing' ? boolean : string;
};

export interface Invocation<Known extends Options> {
  readonly values: Values<Known>;
  /** The arguments that are not options. */
  readonly operands: readonly string[];
  /** The last of them, which came after `--`. */
  readonly trailing: readonly string[];
  /** The language of results, which only `--lang` changes, and its catalogue. */
  readonly lang: Language;
  readonly say: Catalogue;
}

export interface Command<Known extends Options = Options> {
  readonly name: keyof Catalogue['commands'];
  /** The arguments as the usage line shows them, and how many there may be. */
  readonly operands: { readonly usage: string; readonly most: number };
  readonly options: Known;
  /** Gives the exit code: 0 for done, 1 for "no", 2 for input that could not be read. */
  run(invocation: Invocation<Known>): Promise<0 | 1 | 2>;
}

export function defineCommand<const Known extends Options>(command: Command<Known>): Command {
  return command as unknown as Command;
}

/** The commands by name. Each is loaded only when it is needed, so that none slows the start of another. */
export type Commands = Readonly<Record<string, () => Promise<Command>>>;

export function loadAll(commands: Commands): Promise<Command[]> {
  return Promise.all(Object.values(commands).map((load) => load()));
}

/** A command's help, in the user's language. Its examples are keyed by their arguments. */
export function helpOf({
  name,
}: Command): { summary: string } & Record<'options' | 'examples', Record<string, string>> {
  const own = local.commands[name];
  return { ...own, options: { ...local.options, ...('options' in own && own.options) } };
}
