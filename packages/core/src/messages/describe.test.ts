import { expect, test } from 'vitest';
import { derivationOf, deriveCount } from '../explain/derivation.js';
import { roughly } from '../notation/numbers.js';
import { solve } from '../solvers/solver.js';
import { describeDerivation } from './describe.js';

test.each([
  [{ disks: 4 }, ['1 + 2 + 4 + 8 = 15', '\n  U(n) = 2^n\n', 'H(4) = 2^4 − 1 = 15']],
  [{ disks: 200 }, ['2^199 ≈ 1.61 × 10^60', '2^200 − 1 ≈ 1.61 × 10^60']],
  [{ disks: 10 }, ['1 + 2 + 4 + … + 2^9 = 1,023']],
  [{ disks: 3, variant: 'double' }, ['2^3 − 1 = 7', '2^4 − 2 = 14']],
  [
    {
      disks: 3,
      to: 1,
      forbid: [
        [0, 1],
        [1, 0],
      ],
    },
    ['2 + 6 + 18 = 26', '3^3 − 1 = 26'],
  ],
  [
    {
      disks: 3,
      forbid: [
        [0, 1],
        [1, 0],
      ],
    },
    ['1 + 3 + 9 = (3^3 − 1)/2 = 13'],
  ],
  [{ disks: 3, variant: 'adjacent', copies: 3 }, ['3 × 26 = 78']],
  [{ disks: 3, copies: 2, keepOrder: true }, ['4(2^3 − 1) − 1 = 27']],
  [{ disks: 5, pegs: 4 }, ['F(p − 1, n − k)', '13']],
  [{ disks: 3, variant: 'star' }, ['3^k − 1', '12']],
])('the count of %j is derived in both languages', (puzzle, equations) => {
  for (const lang of ['en', 'zh']) {
    const text = describeDerivation(deriveCount(puzzle), { lang }).join('\n');
    for (const equation of equations) expect(text).toContain(equation);
    expect(/\p{Script=Han}/u.test(text)).toBe(lang === 'zh');
  }
});

test.each([
  [{ disks: 0 }, 'no-moves'],
  [{ disks: 3, variant: 'cyclic' }, 'three-pegs'],
  [
    {
      disks: 3,
      forbid: [
        [0, 1],
        [2, 1],
      ],
      to: 2,
      from: 2,
    },
    'no-moves',
  ],
  [{ start: '3/2/1' }, 'three-pegs'],
  [{ disks: 3, variant: 'adjacent', pegs: 4 }, 'search'],
  [{ start: '2,1/2/1' }, 'search'],
])('%j is not given a formula that does not hold for it', (puzzle, method) => {
  expect(deriveCount(puzzle).method).toBe(method);
});

test('a solution that is not proved best is not said to be', () => {
  const solution = solve({ disks: 30, pegs: 4, variant: 'cyclic' }, { approximate: true });
  expect(describeDerivation(derivationOf(solution)).join()).toContain(
    `${roughly(solution.moveCount)}, which is not proved`,
  );
});

test('a long count is rounded as a float would be, and not cut', () => {
  for (const count of [2n ** 200n, 3n ** 300n, 10n ** 50n - 1n, 9_994n * 10n ** 50n]) {
    expect(roughly(count)).toBe(Number(count).toExponential(2).replace('e+', ' × 10^'));
  }
});
