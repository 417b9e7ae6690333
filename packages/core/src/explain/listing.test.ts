import { expect, test } from 'vitest';
import { towerPuzzle } from '../algorithms/tower-puzzle.js';
import { resolvePuzzle } from '../puzzle/resolve.js';
import { rulesOf } from '../puzzle/rules.js';
import { listingOf } from './listing.js';
import { callEventAt, nextCallEvent } from './call-events.js';
import { createViews } from './views.js';

const listing = (puzzle, language) => listingOf(resolvePuzzle(puzzle), createViews(puzzle), language);

test('the classic listing is the textbook one', () => {
  expect(listing({ disks: 64 }, 'py').lines.join('\n')).toBe(`def hanoi(n, from_, via, to):
    if n == 1:
        move(1, from_, to)
    else:
        hanoi(n - 1, from_, to, via)
        move(n, from_, to)
        hanoi(n - 1, via, from_, to)`);
});

test.each([
  { disks: 1 },
  { disks: 4, from: 2, to: 1 },
  { disks: 3, variant: 'double' },
  { disks: 3, variant: 'adjacent' },
  { disks: 4, variant: 'adjacent', to: 1 },
  { disks: 4, variant: 'cyclic', copies: 2 },
  { disks: 4, costs: [[0, 2, 9]] },
])('run as a program, the listing of %j passes through every event, on the lines it names', (puzzle) => {
  const { lines, linesAt } = listing(puzzle, 'js');
  const { disks, from, via, to, copies, textbook, goesDirect } = towerPuzzle(puzzle);
  // Each call keeps the line that it is on, and the program notes every call, move and return.
  const program = lines.map((line, index) => (line.endsWith(';') ? `open.at(-1).line = ${index}; ${line}` : line));
  program[0] += 'open.push({ disks: n, from, via, to, line: 0 }); note("call");';
  program.splice(-1, 0, 'note("return"); open.pop();');
  const [open, run] = [[], []];
  const note = (kind) => run.push({ kind, calls: structuredClone(open) });
  const move = () => Array.from({ length: textbook ? 1 : copies }, () => note('move'));
  const scope = { open, note, move, allowed: rulesOf(resolvePuzzle(puzzle)).allows, direct: goesDirect };
  note('start');
  new Function(...Object.keys(scope), `return ${program.join('\n')}`)(...Object.values(scope))(disks, from, via, to);

  const views = createViews(puzzle);
  const events = [];
  for (let event = callEventAt(views, 0); event; event = nextCallEvent(views, event)) events.push(event);
  expect(
    events.map((event) => ({
      kind: event.kind,
      calls: linesAt(event).map((line, depth) => ({ ...event.calls[depth], line })),
    })),
  ).toMatchObject(run);

  const statements = (language) => {
    const other = listing(puzzle, language);
    return events.flatMap(other.linesAt).map((line) => line && other.lines[line].replace(/[ _;]/g, ''));
  };
  for (const language of ['py', 'cpp', 'c', 'java']) expect(statements(language)).toEqual(statements('js'));
});
