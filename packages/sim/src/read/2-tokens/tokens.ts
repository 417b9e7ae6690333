import { meanings, numberOf, type WordKind, wordKinds } from './words.js';

/** Everything but words, tried in this order. What is `noise` makes no token. */
const signs = [
  ['fence', /```+[a-z]*|~~~+/],
  ['veto', /~~|e\.g\./],
  ['trailing', /\/\*[^*]*\.{3}[^*]*\*\//],
  ['noise', /\/\*[^*]*\*\/|\d{4}-\d\d-\d\d(?:t(?=\d))?|\d\d:\d\d:\d\d(?:[.,]\d+)?/],
  ['noise', /\p{Cc}\[[\d;]*[a-z]|<\/?(?:[biup]|em|move|step|strong|code|pre|li|[ou]l|su[bp]|span|div)>|&nbsp;/u],
  ['semicolon', /;|<br ?\/?>|\\\\|[\\/]n(?=[^a-z]|$|move|step|dis[kc]|[a-z]\b)/],
  ['ellipsis', /(?<!\d)\.{3,}|\.{3,}(?!\d)|[⋯⋮]+|。{3,}|·{3,}|\\[lcv]?dots/],
  ['arrow', /[-=—–─]+ ?(?:>+|&gt;)|[-—]*[→⟶⇒⟹➔➜➝➞➡⇨⭢↦⇾►▶]|\\(?:x|long)?(?:rightarrow|mapsto)|\\(?:to|implies)\b/],
  ['back', /<[-=—]+|[←⟵⇐]|\\(?:long)?leftarrow|\\gets/],
  // Markdown escapes the brackets of a list; elsewhere \[ and \] set off a formula.
  ['open', /[[({【]|\\\{|\\\[(?=\\\[|\d+,)/],
  ['close', /[\])}】]|\\\}|(?<=\d|\\\])\\\]/],
  ['noise', /\\(?:begin|end)\{[a-z*]+\}(?:\{[lcr| ]+\})?|\\[a-z]+(?:\{|\d+)?|\\[^_"\s]/],
  ['word', /#(?:div\/0!|n\/a|name\?|(?:ref|value|num|null)!)|(?<=[a-z\d])_moves/],
  ['comment', /(?<![\d/:])\/\/(?![\d/])|\/\*|<!--|(?<![\d#])#+(?![#\d])(?! ?\d+\s*$)/],
  ['sign', /#|no\.(?= ?\d)|n[°o]\.?(?= ?\d)/],
  ['filler', /a(?= (?:single )?(?:dis[kc]|ring|plate|piece)\b(?! ?\d))/],
  // In "A中的盘子", 中 means "in", not "middle", and so marks a peg.
  ['pegWord', /(?<=[a-z\d柱子塔座杆] ?)中(?=的|最?[上顶])/],
  ['disks', /n ?[-−–] ?\d|top (?:[2-9]|\d\d+|two|three)\b/],
  ['bar', /[|│┃║&\t]/],
  ['dash', /[-—–−─]+|\.{2,}|(?<=\d)~(?=\d)/],
  ['comma', /[,、]/],
  ['colon', /:/],
  ['equals', /=+/],
  ['greater', />+/],
  ['stop', /[.。]|(?<=[^\s|,:])[!?](?![\da-z])/],
  ['slash', /\//],
  ['quote', /["“”]/],
  ['ordinal', /\d+(?:st|nd|rd|th)\b/],
  ['number', /\p{Nd}+(?:\.0+(?!\d))?|[零一二三四五六七八九十百千两]+/u],
  ['symbol', /(?<=\d)\*+(?=\d)|[━═▀-▟■▬]+/],
  ['noise', /[\s*_`$~'‘’\\•◦▪·「」\p{Cf}\p{M}\p{So}]/u],
] as const;

/** `name` is a letter or a peg's name, and `pair` is two run together. The last four are made of other tokens. */
const otherKinds = ['name', 'pair', 'disk', 'peg', 'step', 'position'] as const;

export type Kind = WordKind | (typeof signs)[number][0] | (typeof otherKinds)[number];

export interface Token {
  readonly kind: Kind;
  readonly text: string;
  /** The number, peg or size that it stands for; empty if none. */
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

export type Tokens = readonly Token[];

const kinds = [...wordKinds, ...signs.map(([kind]) => kind), ...otherKinds];
const codes: Readonly<Record<string, string>> = Object.fromEntries(
  kinds.map((kind, index) => [kind, String.fromCharCode(0xa1 + index)]),
);

/** One character for each token, so that a {@link rule} can match a row of them. */
export function shapeOf(tokens: Tokens): string {
  let shape = '';
  for (const { kind } of tokens) shape += codes[kind];
  return shape;
}

/** A regular expression over kinds of token, such as `from [peg number] to [peg number]`. */
export function rule(source: string, flags = ''): RegExp {
  return new RegExp(
    source.replace(/\(\?<\w+>|\w+|\s+/g, (word) => codes[word] ?? word.trim()),
    flags,
  );
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** A pattern for the longest of these texts. */
export function anyOf(texts: Iterable<string>): string {
  const longestFirst = [...texts].sort((a, b) => b.length - a.length);
  return longestFirst.map(escapePattern).join('|');
}

/** Lower case, with every character left in its place. */
export function lowerCase(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase();
}

const anySign = new RegExp(signs.map(([, { source }]) => `(${source})`).join('|'), 'uy');
const chineseWord = new RegExp(anyOf([...meanings.keys()].filter((word) => word > '\u3000')), 'y');
const latinWord = /[a-zß-öø-ɏḀ-ỿ]+/y;
const otherWord = /\p{sc=Han}|(?:(?![a-z\p{sc=Han}])[\p{L}\p{M}])+|[^]/uy;
const mayOpenSign = new Set(['a', 'e', 'n', 'no', 'top', '中']);
const plainNumber = /\d{1,15}(?=[ ,\])]|$)/y;
const simpleKinds: Readonly<Record<string, Kind>> = { ',': 'comma', '[': 'open', ']': 'close' };
const runTogether = /^(from|to(?=peg|rod)|peg|rod|tower|dis[kc]|move|step|source|target)s?/;
/** A prompt with no space after it runs into the first move, where only a capital shows the joint. */
const beforeCapital = /\p{Lu}?\p{Ll}+(?=\p{Lu})|\p{Lu}(?=\p{Lu}\p{Ll})/uy;

function tokenOf(kind: Kind, text: string, start: number, value = ''): Token {
  return { kind, text, value, start, end: start + text.length };
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? text.slice(at, pattern.lastIndex) : undefined;
}

/** Cuts text into tokens, knowing the pegs by their names. */
export class Tokenizer {
  readonly names: ReadonlySet<string>;
  /** The names that would otherwise be cut in two, or not cut from the next word. */
  readonly #oddNames: RegExp | undefined;

  constructor(foldedNames: readonly string[]) {
    this.names = new Set(foldedNames);
    const odd = foldedNames.filter((name) => !/^([\p{L}\p{M}]+|\d+)$/u.test(name) || name > '\u3000');
    if (odd.length > 0) this.#oddNames = new RegExp(`(?:${anyOf(odd)})(?!(?<=[a-z])[a-z]|(?<=\\d)\\d)`, 'y');
  }

  tokenize(original: string): Token[] {
    const text = lowerCase(original);
    const tokens: Token[] = [];
    // For each open brace, whether it belongs to a LaTeX command and so is dropped with its mate.
    const braces: boolean[] = [];
    for (let at = 0; at < text.length;) {
      if (text[at] === ' ') {
        at++;
        continue;
      }
      const token = this.#tokenAt(text, at, original);
      at = token.end;
      if (text[at - 1] === '{') braces.push(token.kind === 'noise');
      if (token.kind === 'noise' || (token.text === '}' && braces.pop())) continue;
      const isNegative = token.kind === 'number' && followsMinus(tokens, token);
      tokens.push(isNegative ? { ...token, text: `-${token.text}`, value: `-${token.value}` } : token);
      if (isNegative) tokens.splice(-2, 1);
    }
    return tokens;
  }

  #tokenAt(text: string, start: number, original: string): Token {
    const first = text[start];
    const name = this.#oddNames && matchAt(this.#oddNames, text, start);
    if (name) return tokenOf('name', name, start, name);
    if (first === ',' || first === '[' || first === ']') return tokenOf(simpleKinds[first], first, start);
    const digits = first <= '9' && matchAt(plainNumber, text, start);
    if (digits) return tokenOf('number', digits, start, String(Number(digits)));

    let word = matchAt(first > '\u3000' ? chineseWord : latinWord, text, start);
    if (!word || mayOpenSign.has(word)) {
      anySign.lastIndex = start;
      const match = anySign.exec(text);
      const kind = match && signs[match.indexOf(match[0], 1) - 1][0];
      const isNumber = kind === 'number' || kind === 'ordinal';
      if (kind)
        return tokenOf(kind, match[0], start, isNumber ? String(numberOf(match[0].replace(/[.a-z].*/, ''))) : '');
    }
    word ??= matchAt(otherWord, text, start) ?? first;
    if (this.names.has(word)) return tokenOf('name', word, start, word);
    if (word.length === 1 && /^[dptr]\d/.test(text.slice(start, start + 2)))
      return tokenOf(first === 'd' ? 'diskWord' : 'pegWord', word, start);
    if (word.length === 1 && word >= 'a' && word <= 'z') return tokenOf('name', word, start, word);
    if (!meanings.has(word)) {
      // An s may end the first word or begin the second: "disksmove", "disksize".
      const whole = word;
      const isKnown = (part: string): boolean => meanings.has(part) || this.names.has(part);
      word = runTogether.exec(whole)?.findLast((head) => isKnown(head) && isKnown(whole.slice(head.length))) ?? whole;
    }
    const meaning = meanings.get(word);
    if (meaning) return tokenOf(meaning.kind, word, start, meaning.value);
    const known = word.length === 2 ? Number(this.names.has(word[0])) + Number(this.names.has(word[1])) : 0;
    if (known === 2 || (known === 1 && /^[A-Z]{2}/.test(original.slice(start))))
      return tokenOf('pair', word, start, word);
    const head = word.slice(0, matchAt(beforeCapital, original, start)?.length);
    if (head !== word && (head.length > 1 || this.names.has(head)))
      return this.#tokenAt(text.slice(0, start + head.length), start, original);
    return tokenOf(/\p{L}/u.test(word) ? 'word' : 'symbol', head, start);
  }
}

function followsMinus(tokens: Tokens, number: Token): boolean {
  const [minus, before] = [tokens.at(-1), tokens.at(-2)];
  if (minus?.text !== '-' || minus.end !== number.start || !before) return false;
  const isAfterWord = before.end < minus.start && ['from', 'to', 'pegWord', 'diskWord'].includes(before.kind);
  return isAfterWord || before.kind === 'comma' || before.kind === 'open';
}
