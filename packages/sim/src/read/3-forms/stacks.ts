import { rule, shapeOf, type Token, type Tokens } from '../2-tokens/tokens.js';
import { split } from './fields.js';

/** The disks on one peg, as they are printed. */
export type Stack = readonly number[];

const bracketed = 'open [number comma]* close';
const eachList = rule(bracketed, 'g');
const afterMove = '(?<![arrow to from back peg])';
/** `A: [3, 2]` and `A=> 3 2`, or a row of lists such as `[3, 2] [] [1]`. */
const printed = rule(
  `${afterMove} peg [colon equals arrow] (${bracketed} | [number comma dash]*? (?=[comma bar semicolon]* ($ | peg [colon equals arrow]) | bar))
  | (?<row>((number colon)? ${bracketed} [comma bar semicolon slash]?)+)`,
  'g',
);

export function numbersIn(tokens: Tokens): number[] {
  return tokens.filter(({ kind }) => kind === 'number').map(({ value }) => Number(value));
}

/** Whether these lists of numbers show the pegs, rightly or wrongly, rather than moves. */
export function isPosition(stacks: readonly Stack[], pegs: number): boolean {
  const disks = stacks.flat();
  if (stacks.length !== pegs || disks.includes(0)) return false;
  // Moves are two or three numbers long, and use the pegs' numbers again and again.
  const isEachOnOnePeg = stacks.every((stack, peg) =>
    stacks.slice(peg + 1).every((other) => !other.some((disk) => stack.includes(disk))),
  );
  return stacks.some((stack) => stack.length < 2) || (isEachOnOnePeg && Math.max(...disks) > pegs);
}

/** Finds what a line shows of the pegs, and puts one `position` token in its place, so that it is not read as moves. */
export function stacksIn(phrases: Tokens, pegs: number): { stacks: Stack[]; phrases: Tokens } {
  const plain = phrases.findLastIndex(({ kind }) => !['number', 'comma', 'slash', 'bar'].includes(kind)) + 1;
  const parts = (['slash', 'bar'] as const).map((separator) => split(phrases.slice(plain), separator).map(numbersIn));
  const slashed = parts.find(
    (stacks, at) => stacks.length === pegs && (at === 0 ? stacks.flat().length > 0 : isPosition(stacks, pegs)),
  );
  if (slashed && !phrases.some(({ text }) => text === '\t')) {
    return { stacks: slashed, phrases: [...phrases.slice(0, plain), positionOf(phrases.slice(plain))] };
  }
  const stacks: Stack[] = [];
  const rest: Token[] = [];
  let at = 0;
  for (const { index, 0: match, groups } of shapeOf(phrases).matchAll(printed)) {
    const tokens = phrases.slice(index, index + match.length);
    const lists = [...match.matchAll(eachList)].map((list) =>
      numbersIn(tokens.slice(list.index, list.index + list[0].length)),
    );
    // "Source: 1" and "n = 3" are keys, and "peg 1 -> 3" a move.
    const isKey = tokens[0].value === 'n' || (/^:(source|target)/.test(tokens[0].value) && lists.length === 0);
    const isMove =
      tokens[1].kind === 'arrow' && tokens[2]?.text !== '[' && (tokens[1].text !== '=>' || /\d/.test(tokens[0].value));
    if (groups?.row === undefined && (isKey || isMove)) continue;
    stacks.push(...(lists.length > 0 ? lists : [numbersIn(tokens)]));
    if (groups?.row !== undefined && !isPosition(lists, pegs)) continue;
    rest.push(...phrases.slice(at, index), positionOf(tokens));
    at = index + match.length;
  }
  return { stacks, phrases: at === 0 ? phrases : rest.concat(phrases.slice(at)) };
}

function positionOf(tokens: Tokens): Token {
  return { kind: 'position', text: '', value: '', start: tokens[0].start, end: tokens[tokens.length - 1].end };
}
