import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { cli, env, hanoi, scratchFolder, shell } from './hanoi.js';

test('a closed pipe ends the command quietly', () => {
  expect(shell('set -o pipefail; hanoi solve 64 | head -n 1')).toEqual({
    status: 0,
    stdout: 'Move disk 1 from A to B\n',
    stderr: '',
  });
});

test('a slow reader gets the same numbered lines as a file', () => {
  const { stdout } = shell(
    'hanoi solve 19 --format csv -o a; hanoi solve 19 --format csv | (sleep 0.3; cat) >b; cmp a b && tail -n 1 b',
  );
  expect(stdout).toBe('524287,1,A,C\n');
});

test('slices made in parallel join to the whole', () => {
  const { stdout } = shell(`
    seq 0 3 | xargs -P 2 -I{} sh -c 'hanoi solve 17 --template "{step} {to}" --skip $(({} * 50000)) --limit 50000 -o part{}'
    hanoi solve 17 --template '{step} {to}' | cmp - <(cat part?) && echo same`);
  expect(stdout).toBe('same\n');
});

test('-o replaces a file through its link, and keeps its permissions', () => {
  const { stdout } = shell(
    'echo old >real; chmod 600 real; ln -s real link; hanoi solve 1 -o link; cat real; ls -l real | cut -c1-10; readlink link',
  );
  expect(stdout).toBe('Move disk 1 from A to C\n-rw-------\nreal\n');
});

test.each([
  ['a bad option', 'hanoi solve 3 --to Q', 'peg Q'],
  ['no solution', 'hanoi solve 3 --forbid A-B,B-C', 'no solution'],
  ['too many moves', 'hanoi solve 64', '--all'],
  ['a write that fails half way', 'trap "" XFSZ; ulimit -f 8; hanoi solve 15', 'too large'],
])('%s leaves an existing file as it was', (_, command, cause) => {
  const { stdout, stderr } = shell(
    `mkdir out; echo old >out/moves; (${command} -o out/moves); ls -A out; cat out/moves`,
  );
  expect([stdout, stderr]).toEqual(['moves\nold\n', expect.stringContaining(cause)]);
});

test('Ctrl-C leaves an existing file as it was, and no draft', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'moves'), 'old');
  const child = spawn(process.execPath, [cli, 'solve', '30', '--algorithm', 'recursive', '-o', 'moves'], {
    cwd: folder,
    env,
  });
  await vi.waitFor(() => expect(readdirSync(folder)).toHaveLength(2), 30_000);
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[1]).toBe('SIGINT');
  expect([readdirSync(folder), readFileSync(join(folder, 'moves'), 'utf8')]).toEqual([['moves'], 'old']);
});

test.runIf(existsSync('/dev/full'))('a full disk is named', () => {
  expect(shell('hanoi solve 3 >/dev/full')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('disk is full'),
  });
});

test.each([
  ['show 2 -o a.SVG', /^<svg /],
  ['show 2 -o a.json', /^\{"step"/],
  ['explain 2 -o a.svg', /^<svg /],
  ['code -o a.cpp', /#include/],
  ['grade /dev/null -n 1 -o a.csv', /^id,disks,/],
  ['grade /dev/null -n 1 --format jsonl -o a.json', /^\{"id"/],
])('the name in %s implies a format, unless an option gives one', (line, opening) => {
  expect(shell(`hanoi ${line}; cat a.*`).stdout).toMatch(opening);
});

test.each([
  'show 2 --svg -o a.png',
  'explain 2 -o a.csv',
  'grade -n 1 --format csv -o a.xlsx',
  'grade -n 1 --plot a.pdf',
])('%s is refused', (line) => {
  expect(shell(`hanoi ${line}; echo $?; ls`)).toMatchObject({
    stdout: '2\n',
    stderr: expect.stringContaining('extension'),
  });
});

test('code replaces its own program until that is edited', () => {
  const { stdout, stderr } = shell(`hanoi code -o a.py && hanoi code --variant double -o a.py; echo $?
    (echo '# Mine'; cat a.py) >b.py; hanoi code -o b.py; echo $?; head -n 1 b.py
    hanoi code -o b.py --force; grep -c Mine b.py`);
  expect([stdout, stderr]).toEqual(['0\n2\n# Mine\n0\n', expect.stringContaining('--force')]);
});

test('a presumed solution says so beside its count', () => {
  expect(hanoi('count 20 --pegs 5')).toEqual({
    status: 0,
    stdout: '111\n',
    stderr: expect.stringContaining('presumed'),
  });
});

test('the start is shown without a search', () => {
  expect(JSON.parse(hanoi('show 20 --pegs 4 --variant cyclic --json').stdout)).toMatchObject({ step: '0', move: null });
});

test('names stay text in an SVG', () => {
  const { stdout } = hanoi('show 2 --step 1 --svg --peg-names <b>,&,c');
  expect(stdout).toMatch(/^<svg [^]*<\/svg>\n$/);
  expect(stdout).not.toContain('<b>');
});

test('bash completes commands, options and their choices', () => {
  const { stdout } = shell(`source <(hanoi completion bash)
    try() { COMP_WORDS=(hanoi "$@"); COMP_CWORD=$#; _hanoi; echo "\${COMPREPLY[*]}"; }
    try s; try solve 3 --fo; try count --variant c; try verify answer`);
  expect(stdout).toBe('solve show\n--format --forbid\nclassic cyclic\n\n');
});
