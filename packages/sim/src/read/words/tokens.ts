import { meanings, numberOf, type WordKind } from './vocabulary.js';

/** Everything but words, tried in this order. What is `noise` makes no token. */
const signs = [
  ['noise', /```+[a-z]*|~~~+|\p{Cc}\[[\d;]*[a-z]|&nbsp;|(?<=\p{L}{2})['’][a-z]{1,2}\b/u],
  ['noise', /<\/?(?:[biup]|em|move|step|strong|code|pre|li|[ou]l|span|div|answer|think)>/],
  ['word', /~~|e\.g\./],
  ['ellipsis', /(?<!\d)\.{3,}|\.{3,}(?!\d)|[…⋯⋮]+|。{3,}|·{3,}|\\[lcv]?dots/],
  ['arrow', /[-=—–─]+ ?(?:>+|&gt;)|[-—]*[→⟶⇒⟹➔➜➝➞➡⇨⭢↦⇾►▶]|\\(?:x|long)?(?:rightarrow|mapsto)|\\(?:to|implies)\b/],
  ['back', /<[-=—]+|[←⟵⇐]|\\(?:long)?leftarrow|\\gets/],
  ['stop', /<br ?\/?>|\\\\|[\\/]n(?![a-z])|[\\/]n(?=move|step|dis[kc]|[a-z]\b)|[.。!?]/],
  ['open', /\\?[[({【]/],
  ['close', /\\?[\])}】]/],
  // The commands of LaTeX.
  ['noise', /\\(?:begin|end)\{[a-z*]+\}(?:\{[lcr| ]+\})?|\\[a-z]+(?:\{|\d+)?|\\[^_"\s]/],
  ['operator', /(?<=[\d)n] ?)(?:[\^+×]|\*\*?(?= ?\d\b)(?<![ *]\*\*)|<sup>)/],
  ['measure', /0x[\da-f]+|\d+(?:\.\d*[1-9]\d*|(?:[-:]\d\d){2}[\d.,]*)/],
  ['ordinal', /\d+(?:st|nd|rd|th)\b/],
  ['number', /(?<=[[(,] ?)-\d+|\p{Nd}+(?:\.0+(?!\d))?/u],
  ['numberWord', /(?!一共)[零一二三四五六七八九十百千两]+/],
  ['sign', /#|n[o°]\.(?= ?\d)|n°/],
  // "A disk" is no peg, and in "A中的盘子", 中 means "in".
  ['filler', /a(?= (?:single )?(?:dis[kc]|ring|plate|piece)\b(?!:? ?\d))|(?<=[a-z\d柱子塔] ?)中(?![到移柱间转-])/],
  ['shaft', /[-—–─]{2,}/],
  ['dash', /[-—–−─]|>+/],
  ['comma', /[,、;|│┃║&]/],
  ['colon', /[:=]+/],
  ['slash', /\//],
  ['noise', /[^\p{L}\ufffd]/u],
] as const;

/** Kinds that a few tokens make together. */
type TermKind = 'disk' | 'peg' | 'step' | 'count' | 'fromKey' | 'toKey' | 'formula';

/** A `name` is a letter or the name of a peg. */
export type Kind = WordKind | (typeof signs)[number][0] | 'name' | TermKind;

export interface Token {
  readonly kind: Kind;
  /** In lower case. */
  readonly text: string;
  /** The number, peg or size that it stands for; empty if none. */
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

export type Tokens = readonly Token[];

const anySign = new RegExp(signs.map(([, { source }]) => `(${source})`).join('|'), 'uy');
const chineseWord = new RegExp(anyOf([...meanings.keys()].filter((word) => /^[一-鿿]/.test(word))), 'y');
/** A word ends where the script changes, or a capital follows a small letter. */
const anyWord = /[A-Z]+(?![a-zß-ɏḀ-ỿ])|[A-Za-zÀ-ɏḀ-ỿ][a-zß-ɏḀ-ỿ]*|[一-鿿]|(?:(?![A-Za-z一-鿿])[\p{L}\p{M}\ufffd])+/uy;
/** One character of an alphabet, or of the Chinese A, B, C and D. */
const letter = /^[a-\u1fff甲乙丙丁]$/;
/** The first of some words that are run together, as in `frompeg`, `disksize`, `pega` and `fromatoc`. */
const firstOfTwo =
  /^(?:from|to|source|target|dis[kc])(?=peg|rod|tower|size|id|num)|^(?:peg|rod|from|to|[a-d](?=to))(?=[a-d]?(?:to)?[a-d]$)/;

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** A pattern for the longest of these texts. */
export function anyOf(texts: Iterable<string>): string {
  const longestFirst = [...texts].sort((a, b) => b.length - a.length);
  return longestFirst.map(escapePattern).join('|');
}

/** Full-width characters and the like as plain ones, each in its place. */
export function plainText(text: string): string {
  return text.replace(/[^\t -~]/g, (character) => {
    const plain = character === 'İ' ? 'I' : character.normalize('NFKC');
    return plain.length === 1 ? plain : character;
  });
}

export function isNumeral(text: string): boolean {
  return /^-?\d+$/.test(text);
}

export function hasCue(tokens: Tokens, cue: ReadonlySet<string>): boolean {
  return tokens.some(({ text }) => cue.has(text));
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** Cuts plain text into tokens, knowing the names of the pegs. */
export class Tokenizer {
  readonly #names: readonly string[];
  /** For the names that would not be read as one letter or a number anyway. */
  readonly #longName: RegExp;

  /** `names` are in lower case. */
  constructor(names: readonly string[]) {
    const long = names.filter((name) => !/^(?:[a-z]|\d+)$/.test(name));
    this.#names = names;
    this.#longName = new RegExp(long.length > 0 ? `(?:${anyOf(long)})(?!(?<=[a-z\\d])[a-z\\d])` : '(?!)', 'y');
  }

  tokensIn(text: string): Token[] {
    const lower = text.toLowerCase();
    const tokens: Token[] = [];
    for (let start = 0; start < text.length;) {
      const [kind, written] = text[start] === ' ' ? (['noise', ' '] as const) : this.#next(text, lower, start);
      const end = start + written.length;
      if (kind !== 'noise') tokens.push({ kind, text: written, value: valueOf(kind, written), start, end });
      start = end;
    }
    return tokens;
  }

  #next(text: string, lower: string, at: number): [Kind, string] {
    const name = matchAt(this.#longName, lower, at);
    if (name) return ['name', name];
    anySign.lastIndex = at;
    const sign = anySign.exec(lower);
    if (sign) return [signs[sign.indexOf(sign[0], 1) - 1][0], sign[0]];
    const word = matchAt(chineseWord, text, at) ?? this.#wordAt(text, lower, at);
    const isLetter = letter.test(word) && !isShortWord(word, text, at, this.#names);
    return [isLetter ? 'name' : (meanings.get(word)?.kind ?? 'word'), word];
  }

  /** Takes a peg or a known word off the front of a word in which it is run together with another. */
  #wordAt(text: string, lower: string, at: number): string {
    const { length } = matchAt(anyWord, text, at) ?? String.fromCodePoint(text.codePointAt(at) ?? 0);
    const word = lower.slice(at, at + length);
    if (meanings.has(word)) return word;
    // The A of "fromAtoC" or "vonAnachC".
    const isGlued = /^[A-Z][a-z]+[A-Z]/.test(text.slice(at, at + length + 1));
    const isBetweenCapitals = isGlued && (meanings.has(word.slice(1)) || this.#names.includes(word[0]));
    // In small letters, two pegs might be a word of some language, unless no real words follow.
    const mayBePair = length === 2 && (/[A-Z]/.test(text[at + 1]) || !/[a-z]{3}/.test(lower.slice(at)));
    const isPair = mayBePair && [...word].every((name) => this.#names.includes(name));
    return isBetweenCapitals || isPair ? word[0] : (firstOfTwo.exec(word)?.[0] ?? word);
  }
}

/** The n of formulas, the pronoun I, and an a that stands before a word in a line with no other small letter. */
function isShortWord(word: string, text: string, at: number, names: readonly string[]): boolean {
  if (text[at] === 'a') return /^a (?!to\b)\p{L}{2}/u.test(text.slice(at, at + 5)) && !/\b[b-d]\b/.test(text);
  return 'ni'.includes(word) && !names.includes(word);
}

function valueOf(kind: Kind, text: string): string {
  if (kind === 'name') return text;
  if (kind !== 'number' && kind !== 'numberWord' && kind !== 'ordinal') return meanings.get(text)?.value ?? '';
  return meanings.get(text)?.value ?? String(/^[-\d]/.test(text) ? parseInt(text) : numberOf(text));
}
