import { type Position, type ResolvedPuzzle, rulesOf } from '@hanoi/core';
import { formatMove, pegName, type TextOptions } from '@hanoi/core/notation';
import { catalogues } from './catalogues.js';

/** The form of a move. It has blanks, so that an echo of the prompt holds no move. */
export function sampleMove({ lang = 'en' }: TextOptions): string {
  const { disk, peg } = catalogues[lang].prompt.blanks;
  return formatMove({ disk: 1, from: 0, to: 1 }, { lang, pegNames: [peg, peg] }).replace('1', disk);
}

/** States a puzzle for a person or a model. It asks for a whole answer, unless there is another `request`. */
export function promptFor(puzzle: ResolvedPuzzle, { lang = 'en', pegNames }: TextOptions, request?: string): string {
  const say = catalogues[lang].prompt;
  const names = puzzle.start.map((_, peg) => pegName(peg, pegNames));
  const { allows } = rulesOf(puzzle);
  const arrow = (from: number, to: number): string => `${names[from]} → ${names[to]}`;
  const show = (position: Position): string =>
    position.map((stack, peg) => `${names[peg]}: [${stack.join(', ')}]`).join('\n');
  const allowed = names.flatMap((_, from) => names.flatMap((_, to) => (allows(from, to) ? arrow(from, to) : [])));
  const costs = puzzle.costs.map(([from, to, cost]) => `${arrow(from, to)} = ${cost}`);
  const rules = [
    say.rules,
    puzzle.forbid.length > 0 && say.allowed(allowed),
    puzzle.keepOrder && say.keepOrder,
    costs.length > 0 && say.costs(costs),
  ];
  return [
    say.opening(names, puzzle.disks, puzzle.copies),
    rules.filter(Boolean).join('\n'),
    say.positions(show(puzzle.start), show(puzzle.goal)),
    `${request ?? say.request(costs.length > 0)}\n${sampleMove({ lang })}`,
  ].join('\n\n');
}
