import type { Kind, Token, Tokens } from './tokens.js';

/** One character for each kind of token, so that a regular expression can match a row of tokens. */
const codes = new Map<string, string>();

function codeOf(kind: string): string {
  const code = codes.get(kind) ?? String.fromCharCode(0xa1 + codes.size);
  codes.set(kind, code);
  return code;
}

/** Where a rule matches: from the token at `first` up to the one at `end`. */
export interface Match {
  readonly first: number;
  readonly end: number;
  /** The first token of each named group that took part. */
  readonly groups: Readonly<Record<string, Token | undefined>>;
}

/** A regular expression over the kinds of tokens, such as `from (?<from>[peg name]) to (?<to>[peg name])`. */
export function rule(source: string): RegExp {
  const pattern = source.replace(/\(\?<\w+>|[a-z]\w*|\s+/g, (part) => (/^\w/.test(part) ? codeOf(part) : part.trim()));
  return new RegExp(pattern, 'dg');
}

/** A row of tokens that rules can be matched against. */
export class Row {
  readonly tokens: Tokens;
  #shape: string;

  constructor(tokens: Tokens) {
    this.tokens = tokens;
    this.#shape = tokens.map(({ kind }) => codeOf(kind)).join('');
  }

  matches(pattern: RegExp): Match[] {
    const found: Match[] = [];
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(this.#shape));) {
      const groups: Record<string, Token> = {};
      for (const [name, range] of Object.entries(match.indices?.groups ?? {})) {
        if (range) groups[name] = this.tokens[range[0]];
      }
      found.push({ first: match.index, end: pattern.lastIndex, groups });
    }
    return found;
  }

  /** Hides the tokens of a match from the rules that follow. */
  take({ first, end }: Match): void {
    this.#shape = this.#shape.slice(0, first) + '#'.repeat(end - first) + this.#shape.slice(end);
  }
}

/** A test for tokens of these kinds. */
export function isAny(...kinds: Kind[]): (token: Token | undefined) => boolean {
  return (token) => token !== undefined && kinds.includes(token.kind);
}
