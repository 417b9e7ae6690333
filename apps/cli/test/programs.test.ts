// `hanoi test`, with real interpreters and compilers.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { has } from '../../../tooling/prerequisites.js';
import { cli, env, folderWith, hanoi, rowsOf, scratchFolder } from './hanoi.js';
import { sources, testFiles, testIn } from './students.js';

const needs = { py: ['python'], js: [], c: ['c'], cpp: ['c'], java: ['java'] };

describe.each(Object.entries(sources))('programs in .%s', (extension, source) => {
  test.runIf(has(...needs[extension]))('pass, overflow their stack, or are refused with their own message', () => {
    const { status, rows } = testFiles({
      [`-a'; $(b) {n}.${extension}`]: source(),
      [`b.${extension}`]: source(''),
      [`c.${extension}`]: source('if oops'),
    });
    const feedback = (pattern) => expect.stringMatching(pattern);
    expect(status).toBe(1);
    expect(rows).toMatchObject([
      { passed: true, result: 'optimal', disks: null, diagnosis: null },
      { passed: false, result: 'crashed', disks: 1, feedback: feedback(/base case/) },
      {
        passed: false,
        result: ['py', 'js'].includes(extension) ? 'crashed' : 'not-built',
        feedback: feedback(new RegExp(`\\bc\\.${extension}(:|", line )\\d[^]*oops`)),
      },
    ]);
  });
});

const recursion = (type) =>
  `${type} go(int n, int a, int b, int c) { if (n) { go(n - 1, a, c, b); printf("%c -> %c\\n", a, c); go(n - 1, b, a, c); } }`;
const inGbk = (text) => Buffer.from(text.replaceAll('移到', '\xd2\xc6\xb5\xbd').replaceAll('誠', '\xd5\x5c'), 'latin1');

const oldPrograms = {
  'implicit.c': `void show();\nmain() { int n; scanf("%d", &n); go(n, 'A', 'B', 'C'); getch(); if (!n) return; }\n${recursion('')}\nvoid show(int n) {} select() { show(1); }`,
  'no-return.cpp': `#include <iostream.h>\n${recursion('int')}\nvoid main() { int n; cin >> n; if (!n) return; go(n, 'A', 'B', 'C'); }`,
  'studio.cpp': `#include "stdafx.h"\n#include <conio.h>\n#include <Windows.h>\n${recursion('void')}
int _tmain(int argc, _TCHAR* argv[]) {
  int n; char a, b, c[2];
  scanf_s("%d", &n);
  FILE *names = fopen("names", "w"); fputs("A, B skipped C", names); fclose(names); freopen("names", "r", stdin);
  if (scanf_s("%c, %c %*s %[A-C]", &a, 1, &b, 1, c, 2) == 3) go(n, a, b, *c);
  Sleep(60000); system("pause"); _getch();
}`,
  // In GBK this character ends in a backslash, which would join the next line to the comment.
  'gbk.c': inGbk(
    `#include <stdio.h> // 誠\n${recursion('void').replace('->', '移到')}\nint main() { int n; scanf("%d", &n); go(n, 'A', 'B', 'C'); }`,
  ),
};

describe('programs from Visual Studio, Dev-C++ and older courses pass', () => {
  const expectPasses = (env) =>
    expect(testIn(folderWith(oldPrograms), ['.', '--trust'], env).rows).toMatchObject(
      Object.keys(oldPrograms).map(() => ({ feedback: expect.stringMatching(/^A best/) })),
    );
  test.runIf(has('c'))("with the system's compiler", () => expectPasses());
  test.runIf(has('newGcc'))('with a new GCC', () =>
    expectPasses({ PATH: process.env.NEW_GCC_FOLDER + delimiter + env.PATH }),
  );
});

test.runIf(has('python'))('Python in GBK runs, whether or not it says so', () => {
  const text = sources.py().replace(/f".*"/, 'a, "移到", c');
  expect(testFiles({ 'a.py': inGbk(text), 'b.py': inGbk(`# -*- coding: gbk -*-\n${text}`) }).status).toBe(0);
});

test.runIf(has('python'))('Python imports from the top of its project, and may be named like a standard module', () => {
  const [tower, main] = sources.py().split(/\n(?=go)/);
  const files = {
    'an/src/main.py': `from src.tower import go\n${main}`,
    'an/src/tower.py': tower,
    'keyword.py': sources.py(),
  };
  expect(testFiles(files).rows).toMatchObject([{ passed: true }, { passed: true }]);
});

test('JavaScript may ask and write as in a browser', () => {
  const text = sources
    .js()
    .replace("console.log(a, '->', c)", "document.write(a, ' to ', c, '<br/>')")
    .replace(/process.argv.*'utf8'\)/, "prompt('Disks?')");
  expect(testFiles({ 'a.js': `${text} alert('Done');` }).rows).toMatchObject([{ passed: true }]);
});

test.runIf(has('java'))("a crash in Java names the student's file, whatever its class", () => {
  const { rows } = testFiles({ 'work.java': sources.java('int bad = 1 / (n - n);') }, '--as-is');
  expect(rows).toMatchObject([{ result: 'crashed', feedback: expect.stringContaining('(work.java:3)') }]);
});

test.runIf(has('java'))("Java's class and main are not found in comments, strings or annotations", () => {
  const tricky = sources
    .java()
    .replace('class Helper {', '/*\npublic class Old { */\nclass Helper { String word = "main";')
    .replace('public class Towers {', '@SuppressWarnings("all") public class Towers { static class Inner {');
  expect(testFiles({ 'work.java': `${tricky}}` }).rows).toMatchObject([{ passed: true }]);
});

describe('tools are found under the names that Windows gives them', () => {
  const realPython = () =>
    execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")'], { encoding: 'utf8' });

  test.runIf(has('python', 'bash'))('py, behind a stub named python3', () => {
    const cwd = folderWith({ 'a.py': sources.py(), 'bin/python3': '#!/bin/sh\necho Visit the Store; exit 49' });
    chmodSync(join(cwd, 'bin/python3'), 0o755);
    symlinkSync(realPython(), join(cwd, 'bin/py'));
    expect(testIn(cwd, ['a.py'], { PATH: join(cwd, 'bin') }).rows).toMatchObject([{ passed: true }]);
  });

  test.runIf(has('c', 'bash'))('gcc, with no cc', () => {
    const cwd = folderWith({ 'a.c': sources.c(), 'bin/gcc': `#!/bin/sh\nPATH='${env.PATH}' exec cc "$@"` });
    chmodSync(join(cwd, 'bin/gcc'), 0o755);
    expect(testIn(cwd, ['a.c'], { PATH: join(cwd, 'bin') }).rows).toMatchObject([{ passed: true }]);
  });
});

test('a row has the verdict at the smallest failing size and the bug from all, and the summary counts every run', () => {
  const files = { 's10.js': sources.js(), 's2.js': sources.js().replace('a, c, b', 'a, b, c'), 'README.txt': '' };
  const { rows, stderr } = testFiles(files);
  expect(rows).toMatchObject([
    { id: 's2.js', result: 'illegal', disks: 2, diagnosis: { bug: 'first-call-pegs' } },
    { id: 's10.js', passed: true },
  ]);
  expect(stderr).toMatch(/README\.txt is left out[^]*\n +all +6 +4 +4 [^]*1 of 2 programs passed/);
});

test('a command after -- runs in the current folder, and --run takes the place of the table', () => {
  const cwd = folderWith({ 'mine.txt': sources.js() });
  expect(hanoi('test --sizes 2,4 -- node mine.txt {n}', { cwd }).status).toBe(0);
  expect(hanoi('test --sizes 2 --to B -- node mine.txt', { cwd }).status).toBe(1);
  expect(hanoi(['test', '.', '-n', '2', '--run', `"${process.execPath}" {file}`], { cwd }).status).toBe(0);
});

test('endless printing is stopped', () => {
  expect(testFiles({ 'a.js': 'for (;;) require("fs").writeSync(1, "A -> B\\n".repeat(99))' }).rows).toMatchObject([
    { result: 'endless', disks: 1 },
  ]);
});

describe.runIf(process.platform === 'linux')('children and temporary folders do not outlive', () => {
  function sleeper() {
    const [cwd, TMPDIR] = [scratchFolder(), scratchFolder()];
    const pidFile = join(cwd, 'pid');
    const command = ['--sizes', '1', '--', 'sh', '-c', 'sleep 100 & echo $! >draft; mv draft pid; wait'];
    const isGone = () => {
      const status = `/proc/${readFileSync(pidFile, 'utf8').trim()}/status`;
      expect(!existsSync(status) || /State:\tZ/.test(readFileSync(status, 'utf8'))).toBe(true);
      expect(readdirSync(TMPDIR)).toEqual([]);
    };
    return { options: { cwd, env: { ...env, TMPDIR } }, command, pidFile, isGone };
  }

  test('a time-out', async () => {
    const { options, command, isGone } = sleeper();
    expect(rowsOf(hanoi(['test', '--timeout', '1', ...command], options).stdout)).toMatchObject([
      { result: 'timed-out' },
    ]);
    await vi.waitFor(isGone, 10_000);
  });

  test('Ctrl-C', async () => {
    const { options, command, pidFile, isGone } = sleeper();
    const child = spawn(process.execPath, [cli, 'test', ...command], options);
    await vi.waitFor(() => readFileSync(pidFile), 30_000);
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[1]).toBe('SIGINT');
    await vi.waitFor(isGone, 10_000);
  });
});

test.each([
  ['test', 'no program'],
  ['test a.txt', '--run'],
  ['test a.c', 'cc was not found'],
  ['test -- ./absent', './absent was not found'],
  ['test -- ./a.txt', 'cannot be started'],
  ['test a.c --run ruby', '{file}'],
  ['test a.c --timeout 0', '--timeout'],
  ['test a.c --sizes 30', 'limit'],
  ['test a.c --sizes 3 -n 4', 'together'],
  ['test -o a.txt -- node a.txt', 'written over a.txt'],
  ['test . -o a.txt --force', 'written over a.txt'],
])('%s exits 2', (args, why) => {
  const cwd = folderWith({ 'a.c': sources.c(), 'a.txt': 'notes' });
  expect(hanoi(args, { cwd, env: { PATH: cwd } })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(why),
  });
});
