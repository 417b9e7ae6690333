import { phrasesOf } from '../2-tokens/phrases.js';
import { type Kind, rule, shapeOf, type Token, type Tokens } from '../2-tokens/tokens.js';
import { isNumeral, movesIn, type WrittenMove } from './forms.js';

/** What a key of an object, or a column of a table, holds. */
type Field = 'step' | 'disk' | 'from' | 'to' | 'move' | 'stack';

export interface Table {
  /** Undefined where only spaces stand between the cells. */
  readonly separator: Kind | undefined;
  readonly fields: readonly (Field | undefined)[];
}

/** In tokens, with any quotes. Prose has longer stretches between its commas. */
const longestKey = 8;

/** The first row that fits the words of a key says what it holds. */
const keys = Object.entries({
  move: '^ [verb stepWord]? from [arrow to dash slash]+ $',
  from: '^ [verb pegWord]? from [pegWord sign]* $',
  to: '^ [verb pegWord]? to [pegWord sign]* $',
  disk: '^ verb? diskWord [sign verb]* $',
  step: '^ ([verb stepWord]? [sign comment] | verb? stepWord) $',
  stack: '^ (pegWord [name number] | name (pegWord)?) $',
}).map(([field, source]) => [field as Field, rule(source)] as const);

function fieldOf(key: Tokens): Field | undefined {
  const kinds: Record<string, Kind> = { ':source': 'from', ':target': 'to' };
  const asWord = (token: Token): Token => ({
    ...token,
    kind: token.kind === 'role' ? (kinds[token.value] ?? 'role') : token.kind,
  });
  const words = key.filter(({ kind }) => kind !== 'filler' && kind !== 'quote').map(asWord);
  const shape = shapeOf(words);
  const isMove =
    words.length === 1 && (words[0].kind === 'verb' || /^(action|operation|操作|动作)$/.test(words[0].text));
  return isMove ? 'move' : keys.find(([, pattern]) => pattern.test(shape))?.[0];
}

/** Cuts at each separator that stands outside brackets and quotes. */
export function split(tokens: Tokens, separator: Kind): Token[][] {
  const parts: Token[][] = [[]];
  let [depth, isQuoted] = [0, false];
  for (const token of tokens) {
    if (token.kind === 'quote') isQuoted = !isQuoted;
    else if (token.kind === separator && depth <= 0 && !isQuoted) parts.push([]);
    else parts[parts.length - 1].push(token);
    depth += Number(token.kind === 'open') - Number(token.kind === 'close');
  }
  return parts;
}

/** The move that cells give under their fields. A cell under "Move" holds the whole move, or only its number. */
function moveOf(
  form: 'table' | 'objects',
  cells: readonly [Field | undefined, Tokens][],
  all: Tokens,
): WrittenMove | undefined {
  const valueOf = (field: Field): string | undefined => {
    const cell = cells.find(([own]) => own === field)?.[1];
    const [token, next] = cell ? phrasesOf(cell) : [];
    return cell && (!token || (next && next.kind !== 'open') ? '' : token.value || token.text);
  };
  const whole = cells.flatMap(([field, cell]) => (field === 'move' ? movesIn(phrasesOf(cell)) : []));
  const { from = valueOf('from'), to = valueOf('to'), disk: ownDisk, label } = whole.at(0) ?? {};
  const disk = valueOf('disk') ?? (ownDisk || String(label?.value ?? ''));
  const step = [valueOf('step'), whole.length > 0 ? '' : valueOf('move')].find((value) => value && isNumeral(value));
  const isDiskSound = /^-?\d+$|^\w+ \d+$/.test(disk) || valueOf('disk') === undefined;
  if (!to || from === '' || !(from ?? disk) || !isDiskSound || whole.length > 1) return undefined;
  const [{ start }, { end }] = [all[0], all[all.length - 1]];
  return { form, disk, from: from ?? '', to, step: step ? Number(step) : undefined, start, end };
}

const keyed = rule('[verb pegWord sign stepWord diskWord from to role word]{1,3}? quote? [colon equals]', 'g');

/** `{"disk": 1, "from": 0, "to": 2}` or `disk=1 from=A to=C`, with keys in any order. */
export function objectOf(tokens: Tokens): WrittenMove | undefined {
  const start = tokens.findIndex(({ kind }) => kind === 'open') + 1;
  const end = tokens.findLastIndex(({ kind }) => kind === 'close');
  const isWrapped = start > 0 && start < 4 && end >= tokens.length - 2;
  const cells = split(isWrapped ? tokens.slice(start, end) : tokens, 'comma').flatMap((part) => {
    // Keys inside a value are not the object's.
    const most = part.some(({ kind }) => kind === 'open') ? 1 : undefined;
    const matches = [...shapeOf(part).matchAll(keyed)].slice(0, most);
    return matches.map(({ index, 0: key }, at): [Field | undefined, Tokens] => [
      fieldOf(part.slice(index, index + key.length - 1)),
      part.slice(index + key.length, matches[at + 1]?.index),
    ]);
  });
  const fields = cells.flatMap(([field]) => field ?? []);
  const isObject = fields.includes('to') || (isWrapped && tokens[start - 1].text === '{');
  // Only a call, or the puzzle's settings, has a key for the spare peg and none for a disk.
  const isCall =
    !fields.includes('disk') &&
    tokens.some(({ value }, at) => value === ':spare' && /colon|equals/.test(tokens[at + 1]?.kind));
  return isObject && !isCall && new Set(fields).size === fields.length ? moveOf('objects', cells, tokens) : undefined;
}

function cellsOf(tokens: Tokens, separator: Kind | undefined): Tokens[] {
  if (!separator) return phrasesOf(tokens).map((token) => [token]);
  const [hasEdge, end] = [tokens[0]?.kind === 'bar' && tokens[0].text !== '\t', tokens.at(-1)?.text];
  return split(tokens.slice(Number(hasEdge), end === '\\\\' ? -1 : undefined), separator);
}

export function headerOf(tokens: Tokens): Table | undefined {
  const separator = (['bar', 'semicolon', 'comma'] as const).find((kind) =>
    tokens.some((token, at) => token.kind === kind && at > 0 && at < tokens.length - 1),
  );
  if (!separator && tokens.length > 12) return undefined;
  const words = tokens.filter(({ kind }) => !['pegWord', 'quote', 'bar'].includes(kind));
  const cells = separator ? cellsOf(tokens, separator) : words.map((token) => [token]);
  if (separator === 'comma' && cells.some((cell) => cell.length > longestKey)) return undefined;
  const fields = cells.map(fieldOf);
  const named = fields.filter((field) => field && field !== 'stack');
  const isProse = cells.some((cell, at) => {
    if (cell.some(({ value }) => value === ':spare')) return true;
    return !fields[at] && (!separator || cell[0]?.kind === 'number' || (separator === 'comma' && cell.length > 3));
  });
  const isEnough = separator
    ? named.length + Number(named.includes('step') && fields.includes('stack')) > 1
    : named.includes('from') && named.includes('to');
  const isRepeated = ['from', 'to', 'disk'].some((field) => named.filter((own) => own === field).length > 1);
  return isEnough && !isProse && !isRepeated ? { separator, fields } : undefined;
}

/** The move in a row, and the disks in its columns for pegs. */
export function rowOf(tokens: Tokens, { separator, fields }: Table): { move?: WrittenMove; stacks: Tokens[] } {
  const cells = cellsOf(tokens, separator).map((cell, at): [Field | undefined, Tokens] => [fields[at], cell]);
  const isProse = !separator && cells.some(([field, [token]]) => field && !token.value);
  const stacks = cells.flatMap(([field, cell]) => (field === 'stack' ? [cell] : []));
  return { move: isProse ? undefined : moveOf('table', cells, tokens), stacks };
}
