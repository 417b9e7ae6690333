import type { Form } from '@hanoi/core';
import { rule, shapeOf, type Token, type Tokens } from '../2-tokens/tokens.js';

/** A move as the text gives it. What its numbers and names mean is settled later, for the whole list. */
export interface WrittenMove {
  readonly form: Form;
  /** A number, a size such as `largest 1`, or empty. */
  readonly disk: string;
  /** A name, a number, a role such as `:left`, or a disk such as `disk 2`. Empty in "Move disk 1 to C". */
  readonly from: string;
  readonly to: string;
  readonly step?: number;
  /** A number that may be the step or the disk, as in `1: A -> C`, and what its place suggests. */
  readonly label?: { readonly value: number; readonly suggests?: 'step' | 'disk' };
  readonly start: number;
  readonly end: number;
}

const peg = '[peg number]';
const [from, to] = [`(?<from>${peg})`, `(?<to>${peg})`];
const aside = '(open [^open close arrow to]{1,12} close)';
const label = `(step [colon stop close comma dash bar arrow]? | verb? sign? number (slash number)? [colon stop close comma dash bar]?
  | open [number step] close colon?)`;
const talk = `([verb then disk] | (?<=[verb disk close step]) ([colon comma bar is moves] | ${aside} | word{1,2} (?=[disk verb from])))`;
const head = `${label}?? ${talk}{0,8} (sign? number sign? colon? ${talk}{0,3})??`;
const between = `([verb then disk comma bar is] | ${aside}){0,6}`;
const link = '[to arrow on] [verb to arrow on colon equals]{0,3}';
const diskAfter = '(open disk close | colon disk (?=comma) | [comma colon dash bar]? disk (?=$ | [stop semicolon]))?';
const numberAfter = `(open number close | [colon comma]? sign number (?=$) | colon number (?=$ | [comma semicolon] (?!number (?!arrow)))
  | (?<=peg) number (?=$))?`;
const stops = '(?=$ | [comma semicolon bar stop comment ellipsis open position] | dash (?!number))';
const separator = '[comma bar semicolon]';
const rowEnd = `(?=${separator}* ($ | [comment position] | stop $))`;

/** One row a form, each matching a whole clause. At each place in a line, the first row that fits is taken. */
const forms = (
  [
    // Move disk 1 from A to C; 把A上的1号盘移到C
    [
      'sentences',
      `${head} ([arrow dash]? from | (?<=disk) on) colon? ${from} ${between} (${link} | dash) ${to} ${diskAfter}`,
    ],
    // Move disk 1 to C from A
    ['sentences', `${head} ${link} ${to} ${between} from ${from}`],
    // Move disk 1 from A to Mars
    ['sentences', `${head} (?<=disk) from (?<from>[peg number word]) to (?<to>[peg number word]) (?=$ | stop)`],
    // a->1->c
    ['arrows', `${label}?? (?<from>peg) ([dash arrow] number arrow | arrow open number close) (?<to>peg)`],
    // Disk 1: A -> C
    ['arrows', `${head} ((?<=disk) [arrow dash])? ${from} ${aside}? arrow ${to} ${diskAfter} ${numberAfter}`],
    ['arrows', `${head} ${to} back ${from} ${diskAfter}`],
    // A to C; A移动到C
    ['sentences', `${head} ((?<=disk) [arrow dash])? ${from} ${between} to (${link})? ${to} ${diskAfter}`],
    // A-C
    ['sentences', `${head} ${from} [dash greater] ${to} (?=$ | [comma semicolon stop peg number position])`],
    // (move d1 d2 peg3)
    ['sentences', `${label}?? open? verb disk (?<from>[peg disk]) (?<to>[peg disk]) (close | $ | (?=open))`],
    // Move disk 1 to C
    ['sentences', `${head} (?<=disk | disk [verb close] | disk is verb) [to on arrow]{1,2} (?<to>[peg number disk])`],
    // (1, 0, 2); move(1, A, C)
    ['tuples', `${label}?? (verb colon?)? open ([number disk] comma?){0,2}? ${from} comma? ${to} comma? close`],
    ['tuples', `${label}?? open (?<from>peg) comma (?<to>peg) comma number close`],
    // 1 3; 1 A C; 1,1,A,C; AC
    ['bare', `${label}?? ([number disk] ${separator}){0,2}? ${from} ${separator} ${to} ${rowEnd}`],
    ['bare', `${from} comma ${to} (?=semicolon? ${peg} comma ${peg})`],
    ['bare', `${label}?? verb? ([number disk] colon?){0,2}? ${from} ${to} ${stops}`],
    ['bare', `(?<from>peg) ${separator}? (?<to>peg) ${separator}? number ${rowEnd}`],
    ['bare', `${label}?? (?<from>pair) (?=$ | [comma semicolon stop pair])`],
  ] satisfies [Form, string][]
).map(([form, source]) => [form, rule(source, 'dy')] as const);

/** What every form needs somewhere, which spares most prose the search. */
const hasPlaces = rule('pair | [peg number disk word] [to arrow] | [peg number disk] .{0,24} [peg number]');
const opensClause = rule('[verb then disk step sign number open from to peg pair]', 'g');
/** "A -> B -> C" and "from A to B or C" name a peg too many. */
const pegTooMany = rule(`[arrow or to slash] ${peg} (?![colon equals word disks open])`, 'y');
/** In "A -> B [1/3], A -> C" the brackets end the first clause, and are no label of the second. */
export const closingAside = 'open (?!number [comma dash]? number) [^open close arrow to peg pair disk]{1,12} close';
const endsInAside = rule(`${closingAside} (?<pause>[comma semicolon stop])?`, 'y');
/** Values with no word to mark them are a move only at the start of a clause. */
const clauseStart = rule('(^ [comma bar dash arrow]* | [colon stop greater equals semicolon symbol then]) $');

export const isNumeral = (text: string): boolean => /^-?\d+$/.test(text);

/** The number that is surely a move's step, or is written as steps are. */
export const numberOf = ({ step, label }: WrittenMove): number | undefined =>
  step ?? (label?.suggests === 'step' ? label.value : undefined);

/** Every clause of a line that has the form of a move. */
export function movesIn(phrases: Tokens): WrittenMove[] {
  const shape = shapeOf(phrases);
  const moves: WrittenMove[] = [];
  if (!hasPlaces.test(shape)) return moves;
  for (let at = 0, after = 0; (opensClause.lastIndex = at), opensClause.test(shape);) {
    const start = (at = opensClause.lastIndex) - 1;
    for (const [form, pattern] of forms) {
      pattern.lastIndex = start;
      const match = pattern.exec(shape);
      const move = match && moveOf(form, match, phrases);
      if (!move) continue;
      const isUnmarked = form === 'bare' || phrases[start - 1]?.kind === 'moves';
      if (isUnmarked && !clauseStart.test(shape.slice(after, start))) continue;
      pegTooMany.lastIndex = at = after = pattern.lastIndex;
      // In "A→C → B→A" the spaced arrow only joins two moves.
      const isJoined = phrases[at - 2]?.end === phrases[at - 1].start && phrases[at]?.start > phrases[at - 1].end;
      if (form !== 'tuples' && !(isJoined && phrases[at].kind === 'arrow') && pegTooMany.test(shape)) return moves;
      moves.push(move);
      endsInAside.lastIndex = at;
      const closing = endsInAside.exec(shape);
      if (closing && (closing.groups?.pause || (move.step ?? move.label) === undefined))
        at = after = endsInAside.lastIndex;
      break;
    }
  }
  return moves;
}

function moveOf(form: Form, match: RegExpExecArray, phrases: Tokens): WrittenMove | undefined {
  const [fromAt, toAt] = ['from', 'to'].map((name) => match.indices?.groups?.[name]?.[0] ?? -1);
  const source: Token | undefined =
    phrases[fromAt - 2 >= match.index && isOnArrow(phrases, fromAt) ? fromAt - 2 : fromAt];
  const target: Token | undefined = phrases[toAt];
  const clause = phrases.slice(match.index, match.index + match[0].length);
  const rest = clause.filter((token) => token !== source && token !== target);
  const places = source?.kind === 'pair' ? [...source.value] : [placeOf(source), placeOf(target)];
  const to = places[1];
  let from = places[0];
  const disks = rest.filter(({ kind, value }) => kind === 'disk' && value).map(({ value }) => value);
  // In "3/7" the second number counts the moves.
  const numbers = rest.filter(({ kind }, at) => kind === 'number' && rest[at - 1]?.kind !== 'slash');
  if (source && isNumeral(from) !== isNumeral(to) && !`${from}${to}`.includes('disk ')) {
    // In "Move 1 to C" the number is the disk.
    if (source.kind === 'number' && clause[clause.indexOf(source) - 1]?.kind === 'verb') [from, disks[0]] = ['', from];
    else if (!rest.some(({ kind }) => kind === 'from')) return undefined;
  }
  let disk = disks.find(isNumeral) ?? disks[0] ?? '';
  let step = rest.find(({ kind, value }) => kind === 'step' && value);
  if (!step && numbers.length + Number(disk !== '') > 1) step = numbers.shift();
  if (step && !disk) disk = numbers.shift()?.value ?? '';
  // A strange word is a peg only beside a disk with a number: not in "a disk from one peg to another".
  if (!disk && (source?.kind === 'word' || target?.kind === 'word')) return undefined;
  if (numbers.length > Number(!disk) || (!from && !disk) || new Set(disks.filter(isNumeral)).size > 1) return undefined;

  const label = numbers[0] && { value: Number(numbers[0].value), suggests: roleOf(numbers[0], clause, form) };
  const { start } = clause[0];
  const { end } = clause[clause.length - 1];
  return { form, disk, from, to, step: step && Number(step.value), label, start, end };
}

/** In "1 --2--> 3" the middle number is written on the arrow, so it is the disk. In "1 - 2 -> 3" it is a peg. */
function isOnArrow(phrases: Tokens, at: number): boolean {
  const [peg, dash, disk, arrow] = phrases.slice(at - 2, at + 2);
  if (peg.kind !== 'number' || dash.kind !== 'dash' || disk.kind !== 'number' || arrow?.kind !== 'arrow') return false;
  return dash.end === disk.start && disk.end === arrow.start && disk.start - peg.end > 1;
}

function placeOf(token: Token | undefined): string {
  return token?.kind === 'disk' ? `disk ${token.value}` : token?.value || (token?.text ?? '');
}

function roleOf(number: Token, clause: Tokens, form: Form): 'step' | 'disk' | undefined {
  const at = clause.indexOf(number);
  const next = clause[at + 1]?.kind;
  if (at === 0 && (next === 'stop' || next === 'close')) return 'step';
  return next !== 'colon' && (form === 'bare' || form === 'tuples' || next === 'from') ? 'disk' : undefined;
}
