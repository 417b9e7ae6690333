// The faulty programs here are plain functions, written apart from the table of mistakes.
import { resolvePuzzle, solve } from '@hanoi/core';
import { describe, expect, test } from 'vitest';
import { findBug, guessesOf, movesToShow } from './bug.js';
import { gives } from './scheme.js';

const classic = 'if (n < 1) return; hanoi(n-1, a, c, b); move(n, a, c); hanoi(n-1, b, a, c);';
const baseAtOne = classic.replace('if (n < 1) return;', 'if (n <= 1) return move(1, a, c);');
const forbidden =
  'if (n < 1) return; hanoi(n-1, a, b, c); move(n, a, b); hanoi(n-1, c, b, a); move(n, b, c); hanoi(n-1, a, b, c);';

function bugOf(body, sizes, { top = '0, 1, 2', rules = {}, hasLabels = true } = {}) {
  const program = new Function('disks', 'move', `function hanoi(n, a, b, c) { ${body} } hanoi(disks, ${top});`);
  const answers = sizes.map((disks) => {
    const moves = [];
    program(disks, (disk, from, to) => moves.push({ disk: hasLabels ? disk : null, from, to }));
    return { puzzle: resolvePuzzle({ disks, ...rules }), moves };
  });
  const diagnosis = findBug(answers);
  return diagnosis && [diagnosis.bug, diagnosis.detail].join(' ').trim();
}

describe.each([[[4]], [[1, 2, 3, 4, 5, 6]]])('at sizes %j', (sizes) => {
  test.each([
    ['first-call-pegs unchanged', classic, 'a, c, b', 'a, b, c'],
    ['first-call-pegs', baseAtOne, 'a, c, b', 'c, a, b'],
    ['second-call-pegs', classic, 'b, a, c', 'b, c, a'],
    ['second-call-pegs', baseAtOne, 'b, a, c', 'b, c, c'],
    ['first-call-pegs fixed-pegs', classic, 'a, c, b', 'a, c, 1'],
    ['first-call-pegs fixed-pegs', baseAtOne, 'a, c, b', '0, 2, 1'],
    ['second-call-pegs fixed-pegs', classic, 'b, a, c', 'b, a, 2'],
    ['second-call-pegs fixed-pegs', baseAtOne, 'b, a, c', '1, a, c'],
    ['both-calls-pegs fixed-pegs', classic, /a, c, b(.*)b, a, c/, '0, 2, 1$1 1, 0, 2'],
    ['both-calls-pegs unchanged', classic, /a, c, b|b, a, c/g, 'a, b, c'],
    ['both-calls-pegs', classic, /(hanoi.*b\);)(.*?;)(.*)/, '$3$2$1'],
    ['move-pegs', classic, 'n, a, c', 'n, a, b'],
    ['move-pegs', baseAtOne, 'n, a, c', 'n, c, a'],
    ['move-place early', classic, /(hanoi.*b\);)(.*?;)/, '$2$1'],
    ['move-place late', baseAtOne, /(move\(n.*?;)(.*)/, '$2$1'],
    ['missing-call first', classic, 'hanoi(n-1, a, c, b);', ''],
    ['missing-call last', baseAtOne, 'hanoi(n-1, b, a, c);', ''],
    ['recursion-size', classic, 'n-1, b', 'n-2, b'],
    ['base-case silent', baseAtOne, 'move(1, a, c)', ''],
    ['base-case wrong-size', baseAtOne, 'n <= 1', 'n <= 0'],
    ['base-case wrong-size', classic, 'n < 1', 'n < 0'],
    ['base-case fixed-pegs', baseAtOne, '1, a, c)', '1, 0, 2)'],
    ['base-case no-return', classic, 'return;', 'return; if (n === 1) move(1, a, c);'],
    ['disk-label', classic, 'move(n', 'move(disks'],
    ['disk-label', baseAtOne, 'move(n', 'move(n-1'],
  ])('%s (case %#)', (bug, right, part, slip) => {
    const faulty = right.replace(part, slip);
    expect(bugOf(faulty, sizes)).toBe(bug);
    expect(bugOf(faulty, sizes, { hasLabels: false })).toBe(bug === 'disk-label' ? null : bug);
  });

  test('a right function that is started wrongly', () => {
    expect(bugOf(baseAtOne, sizes, { top: '0, 2, 1' })).toBe('top-call-pegs');
  });

  test('right programs, and those with two unrelated mistakes, get no diagnosis', () => {
    const twice = classic.replace('a, c, b', 'a, b, c').replace('n-1, b', 'n-2, b');
    expect([classic, baseAtOne, twice].map((body) => bugOf(body, sizes))).toEqual([null, null, null]);
  });

  test('doubled disks, a forbidden move and other pegs are diagnosed too', () => {
    const doubled = classic.replace('move(n, a, c);', '$& $&').replace('b, a, c', 'b, c, a');
    expect(bugOf(doubled, sizes, { rules: { copies: 2 } })).toBe('second-call-pegs');
    const rules = { variant: 'adjacent' };
    expect(bugOf(forbidden, sizes, { rules })).toBeNull();
    expect(bugOf(forbidden.replace('hanoi(n-1, c, b, a);', ''), sizes, { rules })).toBe('missing-call');
    expect(bugOf(classic, sizes, { rules: { to: 'B' } })).toBe('top-call-pegs');
  });
});

test('parity shows only across sizes', () => {
  const top = '...(disks % 2 ? [0, 1, 2] : [0, 2, 1])';
  expect([[1, 2, 3], [4], [3]].map((sizes) => bugOf(classic, sizes, { top }))).toEqual([
    'parity',
    'top-call-pegs',
    null,
  ]);
});

test('nothing is said below three disks', () => {
  expect(bugOf(classic.replace('a, c, b', 'a, b, c'), [1, 2])).toBeNull();
});

test.each([3, 4, 5])('a right answer for %i disks that stops early or loses one move is a slip, not a bug', (disks) => {
  const [puzzle, best] = [resolvePuzzle(disks), [...solve(disks)]];
  const slips = best.flatMap((_, step) => [best.slice(0, step), best.toSpliced(step, 1)]);
  expect(slips.filter((moves) => findBug([{ puzzle, moves }]))).toEqual([]);
});

test.each([
  ['classic', { disks: 8 }],
  [
    'forbidden',
    {
      disks: 6,
      forbid: [
        [0, 2],
        [2, 0],
      ],
    },
  ],
])('in the %s puzzle, no mistake that keeps the length shows only after a right opening', (textbook, puzzle) => {
  const best = [...solve(puzzle)];
  const guesses = guessesOf(textbook, puzzle.disks, best.length);
  expect(guesses.length).toBeGreaterThan(100);
  for (const moves of [best, best.map(({ from, to }) => ({ from, to }))]) {
    const output = { disks: puzzle.disks, copies: 1, pegs: [0, 1, 2], moves };
    expect(guesses.filter(({ scheme }) => gives(scheme, output, movesToShow) !== gives(scheme, output))).toEqual([]);
  }
});

test.each([4096, 10_000])('a short answer for %i disks is judged without overflowing the stack', (disks) => {
  const moves = Array.from({ length: 4096 }, (_, step) => ({ from: 0, to: step % 2 === 0 ? 1 : 2 }));
  const diagnosis = findBug([{ puzzle: resolvePuzzle(disks), moves }]);
  expect(diagnosis).toEqual(disks === moves.length ? { bug: 'missing-call', detail: 'last' } : null);
});
