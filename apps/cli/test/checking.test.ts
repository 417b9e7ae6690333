import { describe, expect, test } from 'vitest';
import { hanoi, shell } from './hanoi.js';

describe('verify', () => {
  test.each([
    ['A->C', 'verify -n 1', 0],
    ['A->B, B->C', 'verify -n 1', 0],
    ['A->B, B->C', 'verify -n 1 --require-optimal', 1],
    ['A->B', 'verify -n 1', 1],
    ['B->C', 'verify -n 1', 1],
    ['A->C', 'verify -n 1 --forbid A-B,A-C', 1],
    ['Hello', 'verify -n 1', 2],
  ])('%s with %s exits %i', (input, args, status) => {
    expect(hanoi(args, { input }).status).toBe(status);
  });

  test('draws the position at a failure', () => {
    const { stdout } = hanoi('verify -n 2 --peg-names L,M,R', { input: 'L->M\nL->M\n' });
    expect(stdout).toMatch(/Move 2, on line 2, is illegal\..* on M\./);
    expect(stdout).toMatch(/\[=2=\] +\[1\] +\|\n-+\n +L +M +R\n$/);
  });

  test('says why an answer is unreadable in the language of the locale', () => {
    const { stdout, stderr } = hanoi('verify -n 2', {
      input: 'A->B\nA->\u001b]0;x\u0007\nB->C\n',
      env: { LANG: 'zh_CN.UTF-8' },
    });
    expect([stdout, stderr]).toEqual(['', expect.stringContaining('第 2 行无法读作一步移动：“A->\\u001b]0;x\\u0007”')]);
  });

  test.each([
    ['verify', 'How many disks'],
    ['verify missing.txt -n 3', 'missing.txt'],
    ['verify . -n 3', 'folder'],
    ['verify -n 3 --strict', '--format or --template'],
    ['verify -n 3 --peg-base 2', '0 or 1'],
    ['verify -n 3 --lines 9-2', '--lines'],
    ['verify -n 3 --format yaml', 'yaml'],
    ['verify -n 3 --max-positions 100000000', 'limit'],
    ['grade --strict', '--answer-format'],
    ['grade --keep verdict', 'verdict'],
    ['grade missing/ -n 3', 'missing/'],
    ['generate 3 --scatter start --from B', '--scatter and --from'],
    ['generate 3 --scatter goal', 'start, both'],
    ['generate 3 --seed 18446744073709551616', '--seed'],
    ['generate 20 --pegs 4 --scatter start --max-positions 1000', 'limit'],
  ])('%s is refused', (args, why) => {
    expect(hanoi(args, { input: '' })).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(why) });
  });

  test.each(['', '--format json', '--format csv', '--lang zh', '--limit 300 --boards'])(
    'reads what solve %s writes',
    (options) => {
      const { stdout } = shell(`hanoi solve 8 ${options} | hanoi verify -n 8`);
      expect(stdout).toBe('Solved in 255 moves, which is optimal.\n');
    },
  );

  test('reads more than its memory could hold', () => {
    const { stdout } = shell('hanoi solve 22 --format json | NODE_OPTIONS=--max-old-space-size=24 hanoi verify -n 22');
    expect(stdout).toBe('Solved in 4,194,303 moves, which is optimal.\n');
  });

  test('stops at once on endless binary data', () => {
    expect(hanoi('verify /dev/zero -n 3')).toMatchObject({ status: 2, stderr: expect.stringContaining('not text') });
  });
});
