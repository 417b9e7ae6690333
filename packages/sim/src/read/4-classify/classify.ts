import { rule, shapeOf } from '../2-tokens/tokens.js';
import { isNumeral } from '../3-forms/forms.js';
import { type Clause, isDenial, isPrompt, type Line, type Remark, remarkOf } from '../3-forms/line.js';

/** What a line, or a part of one, is to the list that is being read. */
export type Item =
  | { readonly kind: 'move'; readonly move: Clause; readonly lead?: Remark }
  /** An ellipsis. One that ends a comment or a sentence may leave nothing out. */
  | { readonly kind: 'gap'; readonly trailsOff: boolean }
  | { readonly kind: 'noise'; readonly role: 'blank' | 'prose' | 'plan' | 'mention'; readonly move?: Clause }
  /** It looks like the list's moves and cannot be read as one. */
  | { readonly kind: 'suspect'; readonly onlyInside?: boolean }
  /** It holds moves of the list that were not read. */
  | { readonly kind: 'damage' }
  /** It holds words like the list's moves, which may be one more or only explain the one before. */
  | { readonly kind: 'doubt' };

export interface Context {
  /** The last move of the list, which shows the list's own form. */
  readonly last: Clause | undefined;
  /** Whether the list has a move that is plainly one. If not, anything that may be a move is taken. */
  readonly isPlain: boolean;
  readonly list?: { readonly number: number | undefined };
  parse(text: string): Line;
}

const blank = rule('^ [dash bar comma semicolon colon equals fence]* $');
const picture = rule(
  'position | (^ | colon) peg{3,} $ | ^ [number open close equals bar symbol dash]* [equals bar symbol] .* [bar close symbol] $',
);
const dots = rule('ellipsis | trailing');
const trailsOff = rule('trailing | (comment .* | [^ellipsis comma semicolon bar open dash]) ellipsis');
const plan = rule('disks');
const chain = rule('^ peg (arrow peg){2,} $');
const excused = rule('comment | veto | position');
const heading = rule('^ comment | [colon equals] $');
const label = /^ (?:step )?0 [.):](?= |$)/;

export function classify(line: Line, context: Context): Item[] {
  const { moves, remarks } = line;
  const { last } = context;
  const first = moves[0];
  if (first?.isPlain)
    return moves.length === 1 && remarks[1].shape === '' ? [{ kind: 'move', move: first }] : withRemarks(line);

  const own = moves.length < 2 ? endingIn(line, context) : undefined;
  const lead = own?.lead ?? remarks[0];
  if (own && (isDenial(lead) || isPlanOf(own))) return [{ kind: 'suspect', onlyInside: true }];
  if (own && !(first && !context.isPlain)) return [{ kind: 'move', ...own }];
  if (
    first &&
    !isDenial(lead) &&
    !isPlanOf({ move: first, lead }) &&
    (!context.isPlain || continues(first, lead, context))
  )
    return withRemarks(line, lead);

  const whole = first ? remarkOf(line) : remarks[0];
  const isMention = first ? !plan.test(whole.shape) && !isDenial(lead) : undefined;
  return [classifyRemark(whole, last, isMention, first), ...gapIn(whole)];
}

/** The move at the end of a line that ends in the list's own form, closing punctuation and all. */
export function endingIn(line: Line, { last, parse }: Context): { move: Clause; lead: Remark } | undefined {
  if (!last || !line.wording.endsWith(last.ending)) return undefined;
  const { shape } = line.remarks[0];
  if (line.moves.length === 0 && picture.test(shape) && !(line.stacks.length === 1 && plan.test(shape)))
    return undefined;
  const start = line.tokens.filter(({ kind }) => kind !== 'quote').at(1 - last.ending.split(' ').length)?.start ?? 0;
  const [move, second] = parse(line.text.slice(start)).moves;
  if (move?.ending !== last.ending || second) return undefined;
  return {
    move: { ...move, isPlain: false, start: start + move.start, end: start + move.end },
    lead: remarkOf(line, 0, start),
  };
}

/** In "Move 2 disks from A to C" the pegs belong to the plan. A colon or a full stop ends the plan before them. */
export function isPlanOf({ move, lead }: { move: Clause; lead: Remark }): boolean {
  const isCounted = lead.tokens.some(({ kind, text }) => kind === 'verb' || (kind === 'disks' && isNumeral(text)));
  return !move.disk && plan.test(lead.shape) && isCounted && !isPrompt(lead);
}

/** Whether a move amid other words is the list's next: by its step number, or by its wording after a title. */
function continues(move: Clause, lead: Remark, { last, list }: Context): boolean {
  const number =
    move.step ??
    move.label?.value ??
    Number(/^(?:number|step)$/.test(lead.tokens[0]?.kind) ? lead.tokens[0].value : NaN);
  if (move.from && last?.step !== undefined && list?.number === number - 1) return true;
  return move.wording === last?.wording && move.disk !== '' && isPrompt(lead);
}

function withRemarks({ moves, remarks }: Line, lead?: Remark): Item[] {
  return moves.flatMap((move, at): Item[] => {
    const after = remarks[at + 1];
    const isDamaged = moves.length > 1 && resembles(after.wording.replace(/( [,;.])+$/, ''), move.wording);
    return [
      { kind: 'move', move, lead },
      ...hiddenMoves(after, move),
      ...(isDamaged ? [{ kind: 'suspect' } as const] : []),
      ...gapIn(after, moves.length === 1),
    ];
  });
}

/** More in the same words after a move is damage if there are several, or if too little stands before it to explain. */
function hiddenMoves({ shape, wording }: Remark, move: Clause): Item[] {
  if (!move.wording || !wording.includes(move.wording) || excused.test(shape)) return [];
  const [before, ...rest] = wording.replace(/ [([][^()[\]]*(?:[)\]]|$)/g, '').split(move.wording);
  if (rest.length === 0) return [];
  return [{ kind: rest.length > 1 || (move.isPlain && !/\p{L} .*\p{L}/u.test(before)) ? 'damage' : 'doubt' }];
}

function gapIn({ shape, tokens }: Remark, isAfterMove = false): Item[] {
  if (!dots.test(shape)) return [];
  return [{ kind: 'gap', trailsOff: trailsOff.test(shape) || (isAfterMove && tokens[0].kind === 'ellipsis') }];
}

function classifyRemark(remark: Remark, last: Clause | undefined, isMention: boolean | undefined, move?: Clause): Item {
  const { shape, tokens, wording } = remark;
  if (blank.test(shapeOf(tokens.filter(({ kind }) => kind !== 'ellipsis')))) return { kind: 'noise', role: 'blank' };
  if (plan.test(shape)) return { kind: 'noise', role: 'plan' };
  if (picture.test(shape)) return { kind: 'noise', role: 'blank' };
  const pegs = new Set(
    tokens.filter(({ kind, value }) => kind === 'peg' && !/^[i-z]$/.test(value)).map(({ value }) => value),
  );
  if (heading.test(shape) && !last?.ending.startsWith(wording))
    return { kind: 'noise', role: move?.disk && tokens[0].kind !== 'comment' ? 'mention' : 'prose', move };
  // A chain such as A -> B -> C may be two moves.
  if (chain.test(shape)) return { kind: 'suspect', onlyInside: true };
  const isTotal = tokens.length === 1 && isNumeral(tokens[0].value) && !isNumeral(last?.to ?? '');
  const isRemarkOnMove = move?.wording === last?.wording && move?.from;
  if (
    last &&
    !isTotal &&
    !isRemarkOnMove &&
    !dots.test(shape) &&
    [last.wording, last.ending].some((own) => resembles(wording.replace(label, ''), own.replace(label, '')))
  ) {
    return { kind: 'suspect' };
  }
  return { kind: 'noise', role: (isMention ?? pegs.size === 2) ? 'mention' : 'prose', move };
}

/** Whether words could be a damaged move: its start, its first half and then something else, or all of it but one word. */
function resembles(wording: string, own: string): boolean {
  if (wording === '') return false;
  const [words, owns] = [wording, own].map((text) => text.trim().split(' '));
  const shared = (a: string[], b: string[]): number => [...a, ''].findIndex((word, at) => word !== b[at]);
  const start = shared(words, owns);
  const end = shared(words.toReversed(), owns.toReversed());
  const isStump = own.startsWith(wording) && start > 0;
  const isGarbled =
    start > 0 && words.length <= owns.length && words.slice(start).every((word) => /^[^\p{L}\d]$/u.test(word));
  const isMisspelt =
    owns.length > 3 &&
    words.length <= owns.length + 1 &&
    start + end >= (start > 1 ? Math.min(owns.length - 1, words.length) : owns.length - 1);
  return isStump || isGarbled || isMisspelt || start >= Math.max(2, owns.length / 2);
}
