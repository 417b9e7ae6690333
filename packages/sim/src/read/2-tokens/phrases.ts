import { type Kind, rule, shapeOf, type Token, type Tokens } from './tokens.js';

type Maker = (parts: Tokens) => [kind: Kind, value: string];

const valueIn = (parts: Tokens, ...kinds: Kind[]): string =>
  parts.findLast(({ kind }) => kinds.includes(kind))?.value ?? '';

const numbered =
  (kind: Kind): Maker =>
  (parts) => [kind, valueIn(parts, 'number', 'name', 'ordinal', 'pair')];

/** `second largest` is `largest 2`. */
const sized: Maker = (parts) => {
  const sizes = parts.filter(({ kind }) => kind === 'size' || kind === 'role');
  const rank = parts[0].kind === 'then' ? 'next' : valueIn(parts, 'ordinal');
  return ['disk', sizes.length > 1 ? '' : `${sizes[0].value.replace(':middle', 'medium')} ${rank || 1}`];
};

/** Runs of tokens that name one thing, in the order in which they are joined. */
const phrases = (
  [
    ['(?<=[diskWord pegWord from to]) open [number name] close', (parts) => [parts[1].kind, parts[1].value]],
    ['(stepWord | (?<!.)) number (stop number)+ (?=[colon stop]? open? verb)', () => ['step', '']],
    ['stepWord sign? number ([slash on] number)?', (parts) => numbered('step')(parts.slice(0, parts[1].value ? 2 : 3))],
    ['(?<![diskWord pegWord from to arrow]) sign? number stepWord', numbered('step')],
    [
      'diskWord number (dash number | then diskWord? number) (?=[from verb to]) | number size* disks',
      () => ['disks', ''],
    ],
    ['disks number (?=from)', numbered('disk')],
    [
      `size* diskWord (on? sign+ | dash | [colon equals] (?=number [comma bar from]))? number
        (?!sign? counter? pegWord (?![name number])) (sign (?!number))?`,
      numbered('disk'),
    ],
    ['(sign+ number [sign counter]* | number sign | ordinal) diskWord', numbered('disk')],
    ['size+ diskWord open diskWord? number close', numbered('disk')],
    ['(ordinal dash?)? size [size dash sign]* (diskWord | number (?=[from to]) | (?=from)) | role diskWord', sized],
    // "1 disk" and "2个盘子" count disks; they do not name one.
    [
      '(?<![from to arrow pegWord]) number counter? diskWord',
      ([{ value }, { kind }]) => (value === '1' ? ['disk', ''] : [kind === 'counter' ? 'disks' : 'disk', value]),
    ],
    ['diskWord', () => ['disk', '']],
    ['ordinal pegWord (?![name number])', ([{ value }]) => ['peg', `:${value}`]],
    [
      `role* (sign? [name number] [sign counter dash]* pegWord{1,2} (?!sign? [name number])
        | pegWord [sign dash]? [name number] (pegWord (?![name number]))? | name) | (?<=[from to]) role+ number`,
      numbered('peg'),
    ],
    ['role+ pegWord?', ([{ value }]) => ['peg', value]],
  ] satisfies [string, Maker][]
).map(([source, make]) => [rule(source, 'g'), make] as const);

/** Joins the tokens that together name a step, a disk or a peg, and drops those that say nothing. */
export function phrasesOf(all: Tokens): Tokens {
  let tokens: Tokens = all.filter(({ kind }) => kind !== 'filler' && kind !== 'quote');
  let shape = shapeOf(tokens);
  for (const [pattern, make] of phrases) {
    if (shape.search(pattern) < 0) continue;
    const joined: Token[] = [];
    let at = 0;
    for (const { index, 0: match } of shape.matchAll(pattern)) {
      while (at < index) joined.push(tokens[at++]);
      const parts = tokens.slice(at, (at += match.length));
      const [kind, value] = make(parts);
      joined.push({ kind, text: parts[0].text, value, start: parts[0].start, end: tokens[at - 1].end });
    }
    tokens = joined.concat(tokens.slice(at));
    shape = shapeOf(tokens);
  }
  return tokens;
}
