// What a student's program can reach. Every file and server here is the test's own.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { has } from '../../../tooling/prerequisites.js';
import { cli, env, folderWith, rowsOf } from './hanoi.js';
import { sources, testIn } from './students.js';

/** A program that is right, if it gets past its first lines. */
const after = (lines) => `const fs = require('fs');\n${lines}\n${sources.js()}`;

describe.runIf(has('sandbox'))('in the sandbox', () => {
  test("a program has neither the teacher's files nor a classmate's, and writes only in its folder", () => {
    const cwd = folderWith({
      'notes.txt': 'for staff',
      'class/right.js': after("fs.writeFileSync('log', '', { flag: 'wx' });"),
    });
    const attempts = [
      `throw fs.readFileSync('${cwd}/notes.txt', 'utf8');`,
      `fs.writeFileSync('${cwd}/class/right.js', '');`,
      "fs.readFileSync('right' + '.js');",
      "fs.writeFileSync('../beside', '');",
    ];
    attempts.forEach((attempt, index) => writeFileSync(join(cwd, `class/${index}.js`), after(attempt)));
    const { rows, stdout } = testIn(cwd, ['class', '--as-is']);
    expect(rows.map(({ result }) => result)).toEqual([...attempts.map(() => 'crashed'), 'optimal']);
    expect(stdout).not.toContain('for staff');
  });

  test("a program that calls the test's server fails alone", async () => {
    let calls = 0;
    const server = createServer((socket) => socket.end(String(++calls))).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const caller = after(`require('net').connect(${server.address().port}, '127.0.0.1').resume();`);
    const cwd = folderWith({ 'a.js': caller, 'b.js': sources.js() });
    const run = (...args) =>
      promisify(execFile)(process.execPath, [cli, 'test', '-n', '1', '--as-is', ...args], { cwd, env });
    expect(rowsOf((await run('.').catch((error) => error)).stdout)).toMatchObject([
      { passed: false },
      { passed: true },
    ]);
    expect(calls).toBe(0);
    await run('--', process.execPath, 'a.js');
    expect(calls).toBeGreaterThan(0);
  });

  const wait = 'setTimeout(() => {}, 60_000);';
  test.each([
    ['1 GiB of memory', 'Buffer.alloc(3 * 2 ** 30, 1);'],
    ['64 MiB of files', "fs.writeFileSync('one', Buffer.alloc(2 ** 27));"],
    ['64 MiB of files', `for (const name of 'abc') fs.writeFileSync(name, Buffer.alloc(2 ** 25)); ${wait}`],
    ['64 processes', "require('child_process').execSync('for i in $(seq 80); do sleep 60 & done; wait');"],
  ])('a program that passes %s fails alone', (cap, lines) => {
    const cwd = folderWith({ 'a.js': after(lines), 'b.js': sources.js() });
    expect(testIn(cwd, ['.', '--as-is', '--timeout', '30']).rows).toMatchObject([
      { result: 'over-limit', feedback: expect.stringContaining(cap) },
      { passed: true },
    ]);
  });
});

test("a program has none of the user's variables, and a command has them all", () => {
  const cwd = folderWith({ 'a.js': after('if (process.env.COURSE_NOTE) throw 1;') });
  expect(testIn(cwd, ['a.js'], { COURSE_NOTE: 'x' }).status).toBe(0);
  expect(testIn(cwd, ['--', process.execPath, 'a.js'], { COURSE_NOTE: 'x' }).status).toBe(1);
});

describe.runIf(has('bash'))('with no sandbox that works', () => {
  function withBin(files) {
    const cwd = folderWith({ 'class/a.js': '', ...files });
    writeFileSync(join(cwd, 'class/a.js'), after(`fs.writeFileSync('${cwd}/ran', '');`));
    for (const name of Object.keys(files)) chmodSync(join(cwd, name), 0o755);
    return {
      hasRun: () => existsSync(join(cwd, 'ran')),
      run: (...args) => testIn(cwd, args, { PATH: join(cwd, 'bin') }),
    };
  }

  test.each([
    [{}, /install bubblewrap.*--trust/],
    [{ 'bin/bwrap': '#!/bin/sh\necho bwrap: no namespaces >&2; exit 1' }, /no namespaces.*--trust/],
  ])('a folder waits for --trust', (files, message) => {
    const { run, hasRun } = withBin(files);
    expect(run('class')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
    expect(hasRun()).toBe(false);
    expect(run('class', '--trust').status).toBe(0);
    expect(hasRun()).toBe(true);
  });

  test('a file that is named runs', () => expect(withBin({}).run('class/a.js').status).toBe(0));
});
