import { createSolver, resolvePuzzle, solve } from '@hanoi/core';
import { createLayout } from '../../../core/src/formats/layout.js';
import { formats, writeSolution } from '@hanoi/core/notation';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { positions, shape } from '../../test/puzzles.js';
import { createVerifier, verify } from './verifier.js';

const runs = (numRuns) => ({ seed: 20_260_105, numRuns });

function written(puzzle, options) {
  const solution = solve(puzzle);
  const chunks = writeSolution(solution, options);
  return Array.from(chunks, ({ bytes }) => new TextDecoder().decode(bytes)).join('');
}

function laidOut(puzzle, options, moves) {
  const layout = createLayout(resolvePuzzle(puzzle), options);
  const body = moves.map((each, index) => layout.text(each, String(index + 1), index)).join('');
  const { header, separator = '', footer = '' } = layout.format;
  return (header?.(BigInt(moves.length)) ?? '') + body.slice(separator.length) + footer;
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
const longPuzzles = fc.constantFrom({ disks: 10 }, { disks: 8, variant: 'double' }, { disks: 30, pegs: 4 });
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
      const options = { maxPositions: 4096 };
      const whole = verify(puzzle, text, options);
      expect(inChunks(createVerifier(puzzle, options), text, places)).toEqual(whole);
      expect(inChunks(createVerifier(puzzle, options), new TextEncoder().encode(text), places)).toEqual(whole);
    }),
    runs(200),
  );
});

test('a long answer with one slip is judged as its moves are, on the right line', () => {
  const slips = fc.record({
    at: fc.nat(),
    turn: fc.nat(2),
    joint: fc.constantFrom('\n', '\r\n'),
    isStrict: fc.boolean(),
  });
  fc.assert(
    fc.property(longPuzzles, layouts, slips, cuts, (puzzle, options, { at, turn, joint, isStrict }, places) => {
      const best = [...solve(puzzle)];
      const step = 20 + (at % (best.length - 20));
      const moves = best.with(step, { ...best[step], to: (best[step].to + turn) % 3 });
      const text = laidOut(puzzle, options, moves).replaceAll('\n', joint);
      const { format, template } = options;
      const report = inChunks(createVerifier(puzzle, isStrict ? { format, template, strict: true } : {}), text, places);
      const { verdict, legalMoves, position, failure } = verify(
        puzzle,
        moves.map(({ from, to }) => ({ from, to })),
      );
      const namesDisks = format !== 'judge' && (!template || template.includes('{disk}'));
      expect(report).toMatchObject({ verdict, movesRead: moves.length, ...(!namesDisks && { legalMoves, position }) });
      const header = Number(format === 'judge' || format === 'csv');
      if (failure) expect(report.failure.line).toBe(format === 'json' ? 1 : report.failure.step + header);
    }),
    runs(40),
  );
});

describe('an answer too long to hold', () => {
  const puzzle = { disks: 17 };
  const json = written(puzzle, { format: 'json' }).replaceAll(',', ', ');
  const sentences = written(puzzle, { template: '{step}. Move disk {disk} from {from} to {to}' });

  test.each([
    ['in tags', `<think>A -> B</think>Here:\n<answer>\n${sentences}</answer>\nC -> A`, 'optimal'],
    ['marked', `From A to C:\nmoves = ${json}\nDone.`, 'optimal'],
    ['after long thinking', `<think>${sentences}</think>\n${json}`, 'optimal'],
    ['cut short', json.slice(0, -6), 'unfinished'],
    ['with a stray near its end', sentences.replace('131071.', 'Mueve el disco 1 de C a A\n$&'), 'unreadable'],
    ['with a stray after it', `${sentences}Mueve el disco 1 de C a A\n`, 'unreadable'],
  ])('%s', (_, text, verdict) => {
    expect(verify(puzzle, Buffer.from(text)).verdict).toBe(verdict);
  });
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
      const text = laidOut({ disks: 4 }, options, moves);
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

  test.each(Object.entries(encoders))('%s, with or without a mark, a byte at a time', (encoding, encode) => {
    for (const start of ['', '\ufeff']) {
      const verifier = createVerifier({ disks: 2 }, start && encoding !== 'GB18030' ? {} : { encoding });
      for (const byte of encode(start + text)) verifier.write(Uint8Array.of(byte));
      expect(verifier.end()).toMatchObject({ verdict: 'optimal', movesRead: 3 });
    }
  });

  test('bytes that are not UTF-8 are a pattern in an unknown language', () => {
    expect(verify(2, encoders.GB18030(text))).toMatchObject({ verdict: 'optimal', reading: { form: 'pattern' } });
  });

  test('a refusal of such bytes names the option', () => {
    for (const bytes of [encoders['UTF-16LE'](text), Buffer.from('Déplacez tout', 'latin1')])
      expect(verify(2, bytes).message).toContain('--encoding');
    expect(verify(2, 'Déplacez tout').message).not.toContain('--encoding');
  });

  test.each(['\n', '\r\n', '\r', '\u2028'])('lines that end in %j are counted alike', (end) => {
    expect(verify({ disks: 2 }, ['Moves', '', 'A->B', 'A->B'].join(end)).failure.line).toBe(4);
  });
});

test('an answer with more different lines than the cache can hold is read', () => {
  const puzzle = { disks: 400, pegs: 9 };
  expect(verify(puzzle, written(puzzle, { format: 'jsonl' })).verdict).toBe('optimal');
});
