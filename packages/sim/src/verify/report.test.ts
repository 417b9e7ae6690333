import { createSolver, solve } from '@hanoi/core';
import { describeReport } from '@hanoi/core/messages';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBoard } from '../board/board.js';
import { Pegs } from '../board/pegs.js';
import { Analyst } from './analyst.js';
import { Trail } from './trail.js';
import { createVerifier, verify } from './verifier.js';

test('a report has these fields, and its JSON has counts as strings', () => {
  const report = verify({ disks: 3 }, '1: A->C\n2: A->B\n1: C->B\n3: A->C\n2: B->A');
  expect(JSON.parse(JSON.stringify(report))).toEqual({
    verdict: 'illegal',
    movesRead: 5,
    legalMoves: 4,
    cost: '4',
    position: [[], [2, 1], [3]],
    failure: { step: 5, line: 5, reason: 'wrong-disk', move: { disk: 2, from: 1, to: 0 } },
    best: { moveCount: '7', cost: '7', optimality: 'proved' },
    remaining: '3',
    firstWasted: null,
    notes: [],
    reading: { form: 'arrows', firstLine: 1, lastLine: 5, pegBase: null, bareNumber: 'disk' },
    expected: { step: 5, move: { disk: 1, from: 1, to: 0 }, call: { disks: 1, from: 1, via: 2, to: 0 } },
    diagnosis: null,
  });
});

test.each([
  ['a tower on the wrong peg', { disks: 1 }, 'A->B', { verdict: 'unfinished', notes: ['other-peg'] }],
  [
    'a detour past the goal',
    { disks: 1 },
    'A->C, C->B, B->C',
    { verdict: 'solved', firstWasted: 2, notes: ['past-goal'] },
  ],
  ['a dear shortcut', { disks: 1, costs: [[0, 2, 5]] }, 'A->C', { verdict: 'solved', cost: 5n, firstWasted: 1 }],
  ['a cost past 2^53', { disks: 1, costs: [[0, 1, 2 ** 53 - 1]] }, 'A->B, B->A, A->B, B->C', { cost: 2n ** 54n }],
  [
    'a dead end',
    {
      disks: 1,
      forbid: [
        [1, 0],
        [1, 2],
      ],
    },
    'A->B',
    { remaining: null, firstWasted: 1, notes: ['other-peg'] },
  ],
  [
    'equal disks swapped',
    { disks: 1, copies: 2, keepOrder: true },
    'A->C, A->C',
    { verdict: 'unfinished', notes: ['out-of-order', 'not-analysed'] },
  ],
  [
    'equal disks in order',
    { disks: 1, copies: 2, keepOrder: true },
    'A->B, A->C, B->C',
    { verdict: 'optimal', notes: [] },
  ],
  [
    'a position past the budget',
    { disks: 30, pegs: 4 },
    'A->B, A->C, A->D, B->C, D->B, C->A',
    { verdict: 'unfinished', remaining: null, notes: ['not-analysed'] },
  ],
  ['a thousand disks', { disks: 1000 }, 'A->B, B->C', { firstWasted: 2, remaining: 2n ** 1000n - 1n }],
])('%s', (_, puzzle, text, expected) => {
  expect(verify(puzzle, text)).toMatchObject(expected);
});

test('with the best unknown, a solution is only solved', () => {
  const puzzle = { start: '3/2/1/' };
  const report = verify(puzzle, 'A->D, B->D, C->D', { maxPositions: 0 });
  expect(report).toMatchObject({ verdict: 'solved', best: null, remaining: 0n, notes: ['not-analysed'] });
  expect(verify(puzzle, 'A->D, B->D, C->D').verdict).toBe('optimal');
});

test('moves may be objects or triples, and anything else is a verdict', () => {
  expect(verify({ disks: 5 }, solve({ disks: 5 }))).toMatchObject({ verdict: 'optimal', reading: { form: 'moves' } });
  expect(verify({ disks: 1 }, [[1, 0, 2]]).verdict).toBe('optimal');
  expect(verify({ disks: 1 }, [{ from: 1, to: 2 }]).failure).toMatchObject({
    step: 1,
    line: null,
    reason: 'empty-peg',
  });
  for (const answer of [null, 7, [null], [{ from: true, to: 2 }]])
    expect(verify({ disks: 1 }, answer).cause).toBe('damaged');
});

test('a puzzle with no solution, or a solver for another, is an error', () => {
  const throwsCode = (code) => expect.objectContaining({ code });
  expect(() =>
    verify(
      {
        disks: 1,
        forbid: [
          [0, 1],
          [0, 2],
        ],
      },
      '',
    ),
  ).toThrow(throwsCode('unsolvable'));
  expect(() => verify({ disks: 2 }, '', { solver: createSolver({ disks: 3 }) })).toThrow(throwsCode('bad-value'));
  expect(verify({ disks: 1, from: 1 }, 'B->C', { solver: createSolver({ disks: 1 }) }).verdict).toBe('optimal');
});

test('the legal moves can be had for a replay', () => {
  const checker = createVerifier({ disks: 2 }).read('1 2\n1 3\n1 3');
  expect(checker.end().verdict).toBe('illegal');
  expect(checker.openingMoves()).toEqual([
    { disk: 1, from: 0, to: 1 },
    { disk: 2, from: 0, to: 2 },
  ]);
});

test('the first wasted move is the one that a question at every step finds', () => {
  const puzzles = fc.constantFrom(
    { disks: 7 },
    { disks: 5, variant: 'cyclic' },
    { disks: 5, pegs: 4 },
    { disks: 3, copies: 2 },
    {
      disks: 6,
      costs: [
        [0, 2, 4],
        [1, 0, 0],
      ],
    },
  );
  fc.assert(
    fc.property(puzzles, fc.nat(130), fc.array(fc.nat(), { maxLength: 80 }), (puzzle, followed, picks) => {
      const solver = createSolver(puzzle);
      const best = solver.solve();
      const board = createBoard(puzzle);
      const pegs = new Pegs(solver.puzzle);
      // Short stretches, so that checkpoints are passed.
      const trail = new Trail(Analyst.of(solver), 64);
      let [expected, cost, step] = [null, 0n, 0];
      const play = ({ from, to }) => {
        board.play({ from, to });
        pegs.shift(from, to);
        trail.add(from, to, pegs);
        cost += BigInt(puzzle.costs?.find(([a, b]) => a === from && b === to)?.[2] ?? 1);
        const rest = solver.solveFrom(board.position);
        if (BigInt(++step) + rest.moveCount !== best.moveCount || cost + rest.cost !== best.cost) expected ??= step;
      };
      for (const move of best.moves({ limit: followed })) play(move);
      for (const pick of picks) play(board.legalMoves()[pick % board.legalMoves().length]);
      trail.settle(board.position);
      expect([trail.firstWasted, trail.totals.cost]).toEqual([expected, cost]);
    }),
    { seed: 7, numRuns: 40 },
  );
});

describe('in words', () => {
  test.each([
    ['A->B, A->C, B->C', 'Solved in 3 moves, which is optimal.', '用 3 步完成，是最优解。'],
    [
      'A->C, C->B, A->C, B->C',
      'Move 1 is the first to go astray: a best solution takes disk 1 from A to B, in the call hanoi(1, A, C, B). Solved in 4 moves, but it can be done in 3.',
      '从第 1 步起偏离了最优解：这一步属于调用 hanoi(1, A, C, B)，应把圆盘 1 从 A 移到 B。用 4 步完成，但最优解是 3 步。',
    ],
    [
      'A->B\nA->B',
      'Move 2 is the first to go astray: a best solution takes disk 2 from A to C, in the call hanoi(2, A, B, C). Move 2, on line 2, is illegal. Disk 2 cannot go on the smaller disk 1 on B. From the position before it, the goal is 2 moves away.',
      '从第 2 步起偏离了最优解：这一步属于调用 hanoi(2, A, B, C)，应把圆盘 2 从 A 移到 C。第 2 步（第 2 行）不合法。圆盘 2 不能放到 B 上：那里的圆盘 1 比它小。从这一步之前的局面到完成还需 2 步。',
    ],
    [
      'A->B\nA->C\n...',
      'All 2 moves are legal, but the puzzle is not solved. From there, the goal is 1 move away. Reading stopped at an ellipsis: write out every move.',
      '这 2 步都合法，但题目尚未完成。从这里到完成还需 1 步。读到省略号就停止了：请写出每一步。',
    ],
    [
      'A->B\nA->\u0007\nB->C',
      'Cannot read line 2 as a move: "A->\\u0007". Mend it, or choose the lines to read with --lines.',
      '第 2 行无法读作一步移动：“A->\\u0007”。请修改，或用 --lines 指定要读的行。',
    ],
  ])('%j', (text, english, chinese) => {
    const report = verify({ disks: 2 }, text);
    expect([describeReport(report), describeReport(report, { lang: 'zh' })]).toEqual([english, chinese]);
  });

  test('pegs and options go by the names that the reader knows', () => {
    const options = { pegNames: ['L', 'M', 'R'], optionName: (name) => `“${name}”` };
    expect(describeReport(verify({ disks: 1 }, 'L->M', options), options)).toContain('stands on M');
    expect(verify({ start: '1/2/' }, '1 2', options).message).toContain('“peg-base”');
  });
});

test('moves are taken as people type them', () => {
  const verdictOf = (...given) => verify(...given).verdict;
  expect(verdictOf(2, [['A', 'B'], [2, 'a', 'c'], { from: 'B', to: 2 }])).toBe('optimal');
  expect(verdictOf({ disks: 1, to: 'M' }, [['L', 'M']], { pegNames: ['L', 'M', 'R'] })).toBe('optimal');
  expect(verdictOf(1, [{ from: 1, to: 3 }], { pegBase: 1 })).toBe('optimal');
  expect(verify(1, [['A', 'Z']]).failure.reason).toBe('no-such-peg');
});

test.each([
  [{ kind: 'nesting', line: 1, most: 64 }, 'nest past the limit of 64'],
  [{ kind: 'restart', line: 4 }, 'on line 4. Say which lines are the answer with --lines.'],
])('a stored report with the problem %j is still described', (problem, words) => {
  expect(describeReport({ ...verify(2, ''), problem })).toContain(words);
});
