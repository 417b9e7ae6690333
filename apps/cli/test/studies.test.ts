import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { has } from '../../../tooling/prerequisites.js';
import { cli, env, folderWith, hanoi, root, rowsOf, scratchFolder, shell } from './hanoi.js';

describe('one budget', () => {
  const row = '--pegs 4 --variant adjacent';

  test('verify, generate and grade judge what solve can answer', () => {
    const answer = hanoi(`solve 14 ${row}`).stdout;
    expect(hanoi(`verify -n 14 ${row} --require-optimal`, { input: answer }).status).toBe(0);
    const [made] = rowsOf(hanoi(`generate 14 ${row} --from A --to D`).stdout);
    const [report] = rowsOf(hanoi('grade', { input: JSON.stringify({ ...made, answer }) }).stdout);
    expect(report).toMatchObject({ verdict: 'optimal', best: { moveCount: '980' } });
  });

  test('a search that runs out has held no more than its budget, and a tenth', () => {
    const peakOf = (args) => {
      const cwd = scratchFolder();
      const preload = new URL('../bench/peak-memory.js', import.meta.url).href;
      const { status } = spawnSync(process.execPath, ['--import', preload, cli, ...args.split(' ')], { cwd, env });
      return { status, bytes: Number(readFileSync(join(cwd, 'peak'), 'utf8')) };
    };
    const { status, bytes } = peakOf('hint --position 16,12,6,2/15,11,4,1/14,13,10,7,5/9,8,3 --max-memory 48');
    expect(status).toBe(2);
    expect(bytes - peakOf('count 3').bytes).toSatisfy((held) => held > 24 * 2 ** 20 && held < 1.1 * 48 * 2 ** 20);
  });
});

test('count takes a range of sizes', () => {
  expect(hanoi('count 2..4 --variant adjacent').stdout).toBe('2 8\n3 26\n4 80\n');
  expect(rowsOf(hanoi('count -n 3..3 --json').stdout)).toMatchObject([{ disks: 3, moveCount: '7' }]);
  expect(hanoi('count 6..9 --pegs 5').stderr.match(/presumed/g)).toHaveLength(1);
});

describe('generate --moves', () => {
  test.each([
    ['6 --scatter both', 20],
    ['12 --scatter start', 1],
    ['30 --scatter both', 2 ** 30 - 1],
    ['6 --pegs 4 --cost A:D=3 --scatter start', 9],
    ['3 --variant double --scatter both', 10],
    ['3 --variant cyclic', 15],
  ])('%s gives puzzles of %d moves', (args, moves) => {
    const rows = rowsOf(hanoi(`generate ${args} --moves ${moves} --count 3`).stdout);
    const input = rows.map(({ puzzle }) => JSON.stringify({ puzzle, answer: '' })).join('\n');
    const lengths = [...rows, ...rowsOf(hanoi('grade', { input }).stdout)].map(({ best }) => best.moveCount);
    expect(lengths).toEqual(Array(6).fill(String(moves)));
  });

  test.each(['3 --scatter both --moves 8', '3 --moves 5', '3..6 --scatter start --moves 20'])('%s has none', (args) => {
    expect(hanoi(`generate ${args}`)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('--moves') });
  });
});

describe('play --json', () => {
  test('answers every line, and changes nothing for a bad one', () => {
    const lines = [
      'hint',
      '',
      'A B, A C',
      'B C',
      'Move disk 2 to C',
      '1 2',
      '[2,0,1]',
      '把圆盘 2 从 A 移到 C',
      'B->C',
      'C A',
    ];
    const { status, stdout } = hanoi('play 2 --json', { input: lines.join('\n') });
    const turns = rowsOf(stdout);
    expect(
      turns.map(({ turn, legal, reason, position }) => `${turn} ${legal} ${reason} ${position.join('/')}`),
    ).toEqual([
      '0 null null 2,1//',
      '1 false unreadable 2,1//',
      '2 false unreadable 2,1//',
      '3 false unreadable 2,1//',
      '4 false empty-peg 2,1//',
      '5 false wrong-disk 2,1//',
      '6 true null 2/1/',
      '7 false larger-on-smaller 2/1/',
      '8 true null /1/2',
      '9 true null //2,1',
    ]);
    expect([status, turns.findIndex(({ solved }) => solved)]).toEqual([0, 9]);
  });

  test.runIf(has('bash', 'python'))("is played turn by turn by the manual's driver", () => {
    const [, driver] = /^```python\n([^]*?)^```/m.exec(readFileSync(join(root, 'docs/cli.md'), 'utf8'));
    const games = `
replies = iter(["", "My move:\\nA to B", "A to C", "B to C"])
for ask in (lambda state: next(replies), lambda state: "B to C"):
    end = play(ask, 2, 5)
    print(end["turn"], end["solved"])`;
    expect(shell('python3 driver.py', folderWith({ 'driver.py': driver + games })).stdout).toBe('4 True\n5 False\n');
  });

  test.each([
    ['--max-turns 3', 'A B\nA C\nB C\n', 0, 4],
    ['--max-turns 2', 'A B\nA C\nB C\n', 1, 3],
    ['--lang zh', 'A B\n', 1, 2],
    ['--to A --start 2,1//', 'A B\n', 0, 1],
  ])('with %s and %j exits %d after %d lines', (args, input, status, lines) => {
    const result = hanoi(`play 2 --json ${args}`, { input });
    expect([result.status, rowsOf(result.stdout).length]).toEqual([status, lines]);
  });
});

test('the name after -o implies the format', () => {
  const cwd = scratchFolder();
  hanoi('solve 1 -o moves.csv', { cwd });
  expect(readFileSync(join(cwd, 'moves.csv'), 'utf8')).toContain('1,1,A,C');
  expect(hanoi('generate 2 -o rows.csv', { cwd }).status).toBe(2);
});
