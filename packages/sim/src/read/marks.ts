// An answer may mark its own list, as `moves = […]`. The ledger then covers nothing else.

/** A marked list: from its opening bracket up to `end`. */
export interface MarkedList {
  readonly start: number;
  readonly end: number;
  readonly isClosed: boolean;
}

const mark = /(?<!\w)(?:moves|solution|answer|steps)(?:"\s*:|\}? ?=)\s*(?:\\left|\\)?(?=\[)/gi;
/** A run of elements, a comment, a bracket, or the end of a block of code. */
const bracket = /(?:\[[\d, ]+\],\s*){1,99}|(?:#|\/\/).*|[[\]]|```/g;
const comment = /(?:#|\/\/).*|\/\*.*?\*\//g;
/** After a list, what makes it part of something more. */
const continuation =
  /[ \t]*(?:\+|\* ?\d+\s*$|\[-?\d*:|,\s*[[(]).*|[^]*?\bmoves(?: ?\+=|\.(?:append|extend|insert|pop)).*/my;
/** The head of a function. */
const program = /^[ \t]*(?:def|function|void|public|static) /m;

export function markedListsIn(text: string): MarkedList[] {
  const marks = text.includes('[') ? [...text.matchAll(mark)] : [];
  return marks.map(({ index, 0: name }, at) => listAt(text, index + name.length, marks[at + 1]?.index ?? text.length));
}

/** A list that is never closed ends with its block of code, or where the next begins. */
function listAt(text: string, start: number, limit: number): MarkedList {
  bracket.lastIndex = start;
  for (let depth = 0, match; (match = bracket.exec(text)) && match.index < limit;) {
    if (match[0] === '```') return { start, end: match.index, isClosed: false };
    depth += Number(match[0] === '[') - Number(match[0] === ']');
    if (depth === 0) return { start, end: bracket.lastIndex, isClosed: true };
  }
  return { start, end: limit, isClosed: false };
}

/** Where the text after a list adds to it or changes it. */
export function changeAfter(text: string): number | undefined {
  continuation.lastIndex = 0;
  return continuation.test(text) ? continuation.lastIndex : undefined;
}

/** Comments in a list often say its moves again. One that opens with an ellipsis stands for moves, and stays. */
export function withoutComments(text: string): string {
  return text.replace(comment, (found) => {
    const isGap = /^\W*(?:\.{3}|…)|(?:so on|continu|remaining|omitted|repeat).*(?:\.{3}|…)/i.test(found);
    return found.startsWith('/*') ? (isGap ? ' ...' : '').padEnd(found.length) : isGap ? ', ...' : '';
  });
}

/** A program is not the moves that it would print. */
export function withoutPrograms(text: string): string {
  const blank = (block: string): string => block.replace(/.+/g, ({ length }) => ' '.repeat(length));
  return text
    .split('```')
    .map((part, at) => (at % 2 === 1 && program.test(part) ? blank(part) : part))
    .join('```');
}
