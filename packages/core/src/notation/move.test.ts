import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMove, parseMove } from './move.js';

test('a move that is written is read back, in any language and with any names', () => {
  const named = fc.constantFrom(
    undefined,
    ['左', '中', '右'],
    ['1', '2', '3'],
    ['to', 'a.b', 'Left peg'],
    ['A', 'AA', '('],
  );
  const property = fc.property(fc.nat(9_999), fc.nat(99), fc.nat(99), named, (size, first, second, pegNames) => {
    const pegs = pegNames?.length ?? 100;
    const move = { disk: size + 1, from: first % pegs, to: second % pegs };
    for (const lang of ['en', 'zh'])
      expect(parseMove(formatMove(move, { lang, pegNames }), { pegNames })).toEqual(move);
    const template = '{step}. [{to}|{from}] {disk}';
    expect(parseMove(formatMove(move, { template, pegNames, step: 7n }), { template, pegNames })).toEqual(move);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each(['A -> C', 'a->c', ' A  C ', 'Ａ→Ｃ', 'A to C'])('%j names no disk', (text) => {
  expect(parseMove(text)).toEqual({ disk: null, from: 0, to: 2 });
});

test.each(['', 'AC', 'A -> ', 'A -> B -> C', 'Move disk 1 from A to 7', 7])('%j is no move', (text) => {
  expect(() => parseMove(text)).toThrow(expect.objectContaining({ code: 'bad-value' }));
});
