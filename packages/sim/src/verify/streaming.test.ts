import { createSolver, resolvePuzzle, solve } from '@hanoi/core';
import { createLayout } from '../../../core/src/formats/layout.js';
import { formats, writeSolution } from '@hanoi/core/notation';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { positions, shape } from '../../test/puzzles.js';
import { AnswerChecker, createVerifier, verify } from './verifier.js';

const runs = (numRuns) => ({ seed: 20_260_105, numRuns });

function written(puzzle, options) {
  const solution = solve(puzzle);
  const chunks = writeSolution(solution, options);
  return Array.from(chunks, ({ bytes }) => new TextDecoder().decode(bytes)).join('');
}

function inChunks(checker, whole, cuts) {
  const ends = [...cuts.map((cut) => cut % (whole.length + 1)).sort((a, b) => a - b), whole.length];
  ends.forEach((end, index) => checker.write(whole.slice(ends[index - 1] ?? 0, end)));
  return checker.end();
}

const puzzles = fc.oneof(
  fc.record({ disks: fc.integer({ min: 0, max: 6 }), variant: fc.constantFrom('classic', 'double', 'reve', 'star') }),
  fc.record({ disks: fc.integer({ min: 1, max: 4 }), variant: fc.constantFrom('adjacent', 'cyclic') }),
  fc.record({ disks: fc.integer({ min: 1, max: 40 }), pegs: fc.constantFrom(5, 27, 47) }),
  fc.constant({ disks: 70, pegs: 80 }),
  fc.constantFrom({ start: '3/2,1/', goal: '2,1/3/' }, { disks: 3, copies: 2, keepOrder: true }),
);
/** Long enough for the cache of lines to be used. */
const longPuzzles = fc.constantFrom({ disks: 12 }, { disks: 11, variant: 'double' }, { disks: 45, pegs: 4 });
const soon = { longList: 2048 };
const templates = [
  '{step}. {disk}: {from} -> {to}',
  'Step {step}: Move disk {disk} from {from} to {to}.',
  '第{step}步：{from}→{to}',
  '{step}: {from} -> {to}',
  '{disk}: {from} -> {to}',
  '({disk}, {from}, {to}),',
  '{"step": {step}, "from": "{from}", "to": "{to}"}',
];
const layouts = fc.oneof(
  fc.record({ format: fc.constantFrom(...Object.keys(formats)), lang: fc.constantFrom('en', 'zh') }),
  fc.record({ template: fc.constantFrom(...templates) }),
);

/** Bits of what answers are made of, and of what breaks them. */
const scraps = fc.constantFrom(
  ...['\n', '\n\n', '\r\n', '\r', ' ', ',', ';', '|', '[', ']', '[[', ']]', '(', ')', '{', '}', '"', '#', '...', '```'],
  ...[
    '0',
    '1',
    '2',
    '3',
    '12',
    '1.',
    'A',
    'C',
    'D',
    '->',
    'moves = ',
    'Move disk 1 from A to C\n',
    '1 3\n',
    '[1,0,2],',
  ],
  ...['<think>', '</think>', '<answer>', '</answer>', 'Then:\n', 'Move 2 disks to B\n', 'from,to\n', '[3] [2] [1]\n'],
  ...['把', '第三步', '（', '😀', '\u001b[1m', '\ufeff', '\\to', '\\text{'],
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.oneof(scraps, fc.constant(''))), { maxLength: 3 });
const edited = (text, changes) =>
  changes.reduce((result, [place, cut, scrap]) => {
    const at = place % (result.length + 1);
    return result.slice(0, at) + scrap + result.slice(at + cut);
  }, text);
const cuts = fc.array(fc.nat(), { maxLength: 12 });

test('every format and template reads back as it was written', () => {
  fc.assert(
    fc.property(puzzles, layouts, (puzzle, layout) => {
      const text = written(puzzle, layout);
      const expected = { verdict: 'optimal', legalMoves: Number(solve(puzzle).moveCount) };
      const { format, template } = layout;
      expect(verify(puzzle, text, { format, template, strict: true })).toMatchObject(expected);
      expect(verify(puzzle, text, { format, template })).toMatchObject(expected);
      // With nothing said, only what the numbers count from may be left open.
      const report = verify(puzzle, text);
      if (report.problem?.kind !== 'peg-base') expect(report).toMatchObject(expected);
    }),
    runs(200),
  );
});

test('equal disks read back under their own numbers', () => {
  const puzzle = { disks: 7, copies: 3 };
  for (const format of Object.keys(formats)) {
    const options = { format, numbering: 'each' };
    expect(verify(puzzle, written(puzzle, options), options).verdict).toBe('optimal');
  }
});

test('equal disks read back under their sizes, from any start', () => {
  const starts = fc.oneof(...[shape(4, 3, 2), shape(5, 3, 2), shape(3, 3, 3), shape(4, 4, 2)].map((s) => positions(s)));
  const wordings = fc.constantFrom('Move disk {disk} from {from} to {to}', '{step}. disk {disk}: {from} -> {to}');
  fc.assert(
    fc.property(starts, wordings, (start, template) => {
      expect(verify({ start }, written({ start }, { template })).verdict).toBe('optimal');
    }),
    runs(150),
  );
});

test('cutting the input into chunks anywhere changes nothing', () => {
  fc.assert(
    fc.property(puzzles, layouts, edits, cuts, (puzzle, layout, changes, places) => {
      const text = edited(written(puzzle, layout), changes).toWellFormed();
      const whole = verify(puzzle, text);
      expect(inChunks(createVerifier(puzzle), text, places)).toEqual(whole);
      expect(inChunks(createVerifier(puzzle), new TextEncoder().encode(text), places)).toEqual(whole);
    }),
    runs(200),
  );
});

test('the fast path gives exactly what the general reader gives', () => {
  const readings = fc.constantFrom('free', 'free', 'told', 'strict', 'lines');
  const joints = fc.constantFrom('\n', '\n', '\r\n', ', ');
  fc.assert(
    fc.property(
      longPuzzles,
      layouts,
      readings,
      joints,
      edits,
      cuts,
      (puzzle, layout, reading, joint, changes, places) => {
        const text = edited(written(puzzle, layout).replaceAll('\n', joint), changes);
        const { format, template } = layout;
        const options = {
          free: {},
          told: { format, template },
          strict: { format, template, strict: true },
          lines: { lines: [1, 2100] },
        }[reading];
        const general = new AnswerChecker(puzzle, options, { ...soon, usesCache: false }).read(text).end();
        expect(inChunks(new AnswerChecker(puzzle, options, soon), text, places)).toEqual(general);
      },
    ),
    runs(20),
  );
});

test('so does the fast path on long answers, in lines or in one', () => {
  const puzzle = { disks: 12 };
  const lists = [
    written(puzzle, { format: 'json' }),
    written(puzzle, { format: 'judge' }),
    written(puzzle, { lang: 'zh' }),
    JSON.stringify([...solve(puzzle)].map((move, index) => ({ step: index + 1, ...move }))),
  ];
  fc.assert(
    fc.property(fc.constantFrom(...lists), edits, cuts, (list, changes, places) => {
      const text = edited(list, changes);
      expect(inChunks(new AnswerChecker(puzzle, {}, soon), text, places)).toEqual(
        new AnswerChecker(puzzle, {}, { ...soon, usesCache: false }).read(text).end(),
      );
    }),
    runs(20),
  );
});

test('a line of any length is read to its end', () => {
  const puzzle = { disks: 12 };
  for (const template of [
    '{from}->{to}, ',
    '{step}. Move disk {disk} from {from} to {to}. ',
    '把{disk}号盘从{from}移到{to}；',
    '({from},{to}) ',
  ]) {
    const text = written(puzzle, { template }).replaceAll('\n', '');
    expect(verify(puzzle, text)).toMatchObject({ verdict: 'optimal', reading: { firstLine: 1, lastLine: 1 } });
  }
});

test('arbitrary and mutated input never throws, and what it quotes is printable', () => {
  const solver = createSolver({ disks: 3 });
  const texts = fc.oneof(
    fc.uint8Array({ maxLength: 300 }),
    fc.string({ unit: 'binary' }),
    fc.array(scraps, { maxLength: 60, size: 'max' }).map((parts) => parts.join('')),
    fc.tuple(layouts, edits).map(([layout, changes]) => edited(written({ disks: 3 }, layout), changes)),
  );
  fc.assert(
    fc.property(texts, (text) => {
      const report = verify({ disks: 3 }, text, { solver });
      expect(report.message ?? '').not.toMatch(/\p{Cc}/u);
      expect(report.cause !== undefined).toBe(report.verdict === 'unreadable');
      if (report.verdict === 'optimal') expect(report.legalMoves).toBe(7);
    }),
    runs(1500),
  );
});

test('a solution with one move changed, dropped or added never passes as optimal', () => {
  const best = [...solve({ disks: 4 })];
  const move = fc.record({ disk: fc.integer({ min: 1, max: 4 }), from: fc.nat(2), to: fc.nat(2) });
  fc.assert(
    fc.property(layouts, fc.nat(15), fc.nat(1), fc.array(move, { maxLength: 1 }), (options, at, dropped, added) => {
      const moves = best.toSpliced(at, dropped, ...added);
      fc.pre(
        moves.length !== 15 || moves.some(({ from, to }, index) => from !== best[index].from || to !== best[index].to),
      );
      const layout = createLayout(resolvePuzzle({ disks: 4 }), options);
      const body = moves.map((each, index) => layout.text(each, String(index + 1), index)).join('');
      const { header, separator = '', footer = '' } = layout.format;
      const text = (header?.(BigInt(moves.length)) ?? '') + body.slice(separator.length) + footer;
      expect(verify({ disks: 4 }, text).verdict).not.toMatch(/optimal|solved/);
    }),
    runs(500),
  );
});

describe('encodings', () => {
  const text = '把圆盘 1 从 A 移到 B\r\n把圆盘 2 从 A 移到 C\r\n把圆盘 1 从 B 移到 C\r\n';
  const gb18030 = { 把: 'b0d1', 圆: 'd4b2', 盘: 'c5cc', 从: 'b4d3', 移: 'd2c6', 到: 'b5bd', '\ufeff': '84319533' };
  const encoders = {
    'UTF-8': (given) => Buffer.from(given),
    'UTF-16LE': (given) => Buffer.from(given, 'utf16le'),
    'UTF-16BE': (given) => Buffer.from(given, 'utf16le').swap16(),
    GB18030: (given) =>
      Buffer.concat(
        Array.from(given, (letter) => (letter in gb18030 ? Buffer.from(gb18030[letter], 'hex') : Buffer.from(letter))),
      ),
  };

  test.each(Object.entries(encoders))('%s, with or without a mark, a byte at a time', (_, encode) => {
    for (const start of ['', '\ufeff', 'A long title in plain letters.\n'.repeat(50)]) {
      const verifier = createVerifier({ disks: 2 });
      for (const byte of encode(start + text)) verifier.write(Uint8Array.of(byte));
      expect(verifier.end()).toMatchObject({ verdict: 'optimal', movesRead: 3 });
    }
  });

  test('an ellipsis saved by a Western Windows program is still one', () => {
    expect(verify({ disks: 2 }, Buffer.from('A->B\n\x85\nB->C\n', 'latin1')).notes).toContain('elided');
  });

  test.each(['\n', '\r\n', '\r', '\u2028'])('lines that end in %j are counted alike', (end) => {
    expect(verify({ disks: 2 }, ['Moves', '', 'A->B', 'A->B'].join(end)).failure.line).toBe(4);
  });
});

test('an answer with more different lines than the fast path can hold reads as it does without it', () => {
  const puzzle = { disks: 900, pegs: 9 };
  const text = written(puzzle, { format: 'jsonl' });
  const report = new AnswerChecker(puzzle, {}).read(text).end();
  expect(report.verdict).toBe('optimal');
  expect(report).toEqual(new AnswerChecker(puzzle, {}, { usesCache: false }).read(text).end());
});
