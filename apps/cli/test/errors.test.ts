import { expect, test } from 'vitest';
import { hanoi } from './hanoi.js';

test.each([
  ['solve -1', '-1'],
  ['solve 2.5', '2.5'],
  ['solve 2,5', '2,5'],
  ['solve', '--disks'],
  ['solve 3 4', '"4"'],
  ['solve 3 -n 4', 'twice'],
  ['solve 3 --to B --to C', 'twice'],
  ['solve 3 --to --boards', '--to needs a value'],
  ['solve 3 --boards=no', 'takes no value'],
  ['solve 3 --fromat csv', 'fromat'],
  ['solve 3 --format xml', 'xml'],
  ['solve 3 --format csv --template x', '--template'],
  ['solve 3 --format json --boards', '--boards'],
  ['solve 3 --template {dsk}', '{dsk}'],
  ['solve 3 --lang fr', 'fr'],
  ['solve 3 --peg-names L,M,R --forbid M-M', 'peg M twice'],
  ['solve 3 --to \u001b[2J', '\\u001b[2J'],
  ['solve 21 --algorithm layers', '1,048,576'],
  ['solve 2 --copies 2 --keep-order --numbering each', '--numbering'],
  [`count 12${'0'.repeat(399)}`, '1.20 × 10^400'],
  ['count 3 --cost A:B=9007199254740993', '9,007,199,254,740,991'],
  ['--lang en slove 3', '"slove"'],
  ['count 10001', '10,000'],
  ['count 19 --pegs 4 --variant adjacent', '16 would fit, and up to 18 may. Solving with --approximate'],
  ['count 14 --pegs 4 --variant adjacent --max-memory 1', '1 MiB'],
  ['count 3 --max-memory 2000', '1024 MiB'],
  [`count 9 --pegs 4 --variant adjacent --cost A:B=${2 ** 50}`, '--cost'],
  ['play 3 --max-turns 5', '--json'],
  ['show 3 --step 8', 'from 0 to 7'],
  ['show 3 --json --svg', '--svg'],
  ['hint 3 --position 2,1//', '--position'],
  ['hint 2 --copies 2 --keep-order', '--keep-order'],
  ['explain 13', '--step'],
  ['explain 3 --max-positions 5', 'max-positions'],
  ['explain 3 --json', '--step'],
  ['explain 3 --algorithm binary', 'binary'],
  ['watch 3 --speed 0', '--speed'],
  ['watch 3 --skip 8', '--skip'],
  ['completion fish', 'fish'],
  ['slove 3 --boards', 'Did you mean solve?'],
])('%j gets one message that says %j', (args, cause) => {
  const { status, stdout, stderr } = hanoi(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^hanoi: [^\n]+\n$/);
  expect(stderr).toContain(cause);
});

test.each(['solve 3 --forbid A-B,B-C', 'hint --forbid C:A,C:B --position 2//1'])(
  '%j has no solution, and exits 1',
  (args) => {
    expect(hanoi(args)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('no solution') });
  },
);

test('help and errors follow the locale, and results only --lang', () => {
  const chinese = { env: { LANG: 'zh_CN.UTF-8' } };
  expect(hanoi('solve --help', chinese).stdout).toContain('示例：');
  expect(hanoi('solve 3 --x', chinese).stderr).toContain('没有这个选项');
  expect(hanoi('solve 1', chinese).stdout).toBe('Move disk 1 from A to C\n');
  expect(hanoi('--lang zh solve 1').stdout).toBe('把圆盘 1 从 A 移到 C\n');
});
