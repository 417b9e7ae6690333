// The moves of a Python or JavaScript program that prints none: those between its lists, or those in a list of moves.

import type { SourceFile } from './program.js';
import type { Pegs } from './setups/setup.js';
import { type Edit, edited, insert, replace, wrap } from './source/edit.js';
import { isInRecursion, isOutermost, type Outline, outlineOf } from './source/outline.js';
import { puts, roleOfName, takes } from './source/roles.js';
import { childOf, contains, type Syntax } from './source/syntax.js';
import { mark, watchers } from './watchers.js';

type Event = readonly ['moved', disk: unknown, from: number, to: number] | readonly ['listed', items: unknown[]];

/** A copy of the program that tells what it does with its lists. Its lines are not the student's, so its faults are not shown. */
export async function watched(language: 'py' | 'js', files: readonly SourceFile[]): Promise<SourceFile[]> {
  const outline = await outlineOf(language, files);
  const startsSolving = outline.calls.filter(({ node, callee }) => {
    if (!callee || isInRecursion(node, outline)) return false;
    return outline.recursive.includes(callee) || isOutermost(node, outline);
  });
  const edits = [
    ...files.map((file) => insert(file, endOfHeader(file), watchers[language])),
    ...startsSolving.flatMap(({ node }) => wrap(node, '_hanoi_result(', ')')),
    ...newLists(outline).flatMap((node, site) => wrap(node, `_hanoi_made(${site}, `, ')')),
    ...outline.calls.flatMap(({ node, name }) => ([...takes, ...puts].includes(name) ? watchMethod(node, name) : [])),
  ];
  return edited(files, edits);
}

/** The moves between lists, for each output. The tower starts on the first list that gives up a disk. */
export function movesBetweenLists(outputs: readonly string[], { names, order }: Pegs): string[] {
  const moves = outputs.map((output) => eventsIn(output).filter((event) => event[0] === 'moved'));
  const start = moves.flat().at(0)?.[2];
  const keys = new Set(moves.flat().flatMap(([, , from, to]) => [from, to]));
  const others = [...keys].filter((key) => key !== start).sort((a, b) => a - b);
  if (others.length >= order.length || others.includes(-1)) return outputs.map(() => '');
  const nameOf = (key: number): string => names[order.at(key === start ? 0 : others.indexOf(key) - others.length) ?? 0];
  const lineOf = ([, disk, from, to]: (typeof moves)[number][number]): string =>
    `Move ${typeof disk === 'number' ? `disk ${disk} ` : ''}from ${nameOf(from)} to ${nameOf(to)}\n`;
  return moves.map((each) => each.map(lineOf).join(''));
}

/** The last list that could be one of moves, an item to a line. */
export function listedMoves(output: string): string {
  const couldBeMove = (item: unknown): boolean =>
    typeof item === 'string' || (typeof item === 'object' && item !== null);
  const lists = eventsIn(output).flatMap((event) => (event[0] === 'listed' ? [event[1]] : []));
  const items = lists.findLast((list) => list.some(couldBeMove)) ?? [];
  if (items.every((item) => typeof item === 'string')) return items.join('\n');
  return `[${items.map((item) => JSON.stringify(item)).join(',\n')}]`;
}

function eventsIn(output: string): Event[] {
  return output.split('\n').flatMap((line) => {
    try {
      const event = line.startsWith(mark) && JSON.parse(line.slice(mark.length));
      return event[0] === 'moved' || Array.isArray(event[1]) ? [event] : [];
    } catch {
      // The run was stopped within the line.
      return [];
    }
  });
}

/** Nothing may stand before these lines. */
function endOfHeader({ text }: SourceFile): number {
  const last = [...text.matchAll(/^(#!|from __future__ ).*/gm)].at(-1);
  return last ? last.index + last[0].length : 0;
}

/** Where empty lists and objects are made, in the order of the pegs: by their names, and otherwise as they are written. */
function newLists({ reached, calls, bindings }: Outline): Syntax[] {
  const makers = calls.filter(({ name }) => /^([A-Z]|list$|deque$)/.test(name)).map(({ node }) => node);
  const rank = (node: Syntax): number => {
    const role = bindings
      .filter(({ value }) => contains(value, node))
      .flatMap(({ name }) => roleOfName(name) ?? [])
      .at(-1);
    return role === 'to' ? 1 : role === 'via' ? -1 : 0;
  };
  return [...reached]
    .filter((node) => makers.includes(node) || (node.kind === 'list' && node.children.length === 2))
    .sort((a, b) => rank(a) - rank(b) || a.from - b.from);
}

/** `pile.pop(0)` becomes `_hanoi_method(1, pile, "pop", 0)`. */
function watchMethod(call: Syntax, name: string): Edit[] {
  const [receiver] = call.children[0].children;
  const list = childOf(call, 'arguments');
  if (!receiver || !list || receiver.text.startsWith('super')) return [];
  return [
    insert(call.file, call.from, `_hanoi_method(${Number(takes.includes(name))}, `),
    replace({ file: call.file, from: receiver.to, to: list.from + 1 }, `, "${name}", `),
  ];
}
