import { type FormatName, formats, type Numbering } from '@hanoi/core/notation';
import { parseLines, type VerifyOptions } from '@hanoi/sim';
import type { Invocation } from './command.js';
import { budgetOption, flag, langOption, numberingOption, oneOf, readSearchBudget, value } from './options.js';

export const answerFormatOption = oneOf(formats);

/** The options of every command that checks answers. */
export const readingOptions = {
  template: value,
  strict: flag,
  'peg-base': { ...value, choices: ['0', '1'] },
  lines: value,
  encoding: value,
  ...numberingOption,
  ...langOption,
  ...budgetOption,
};

/** The checker itself refuses a format, a peg base, a numbering or an encoding that it does not know. */
export function readVerifyOptions({ values, lang }: Invocation<typeof readingOptions>, format?: string): VerifyOptions {
  const pegBase = values['peg-base'];
  return {
    format: format as FormatName | undefined,
    template: values.template,
    strict: values.strict,
    pegBase: (pegBase === '0' || pegBase === '1' ? Number(pegBase) : pegBase) as VerifyOptions['pegBase'],
    lines: values.lines === undefined ? undefined : parseLines(values.lines),
    encoding: values.encoding,
    numbering: values.numbering as Numbering | undefined,
    ...readSearchBudget(values),
    lang,
  };
}
