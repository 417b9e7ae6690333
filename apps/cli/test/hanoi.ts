import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, TestRunner } from 'vitest';
import { has } from '../../../tooling/prerequisites.js';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const cli = join(root, 'apps/cli/dist/hanoi.js');
export const env = { PATH: process.env.PATH, LANG: 'C.UTF-8' };

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The objects in JSON lines. */
export const rowsOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A scratch folder with these files, by their paths. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the built command. A string of arguments is split at spaces. */
export function hanoi(args, options = {}) {
  const list = typeof args === 'string' ? args.split(' ') : args;
  const settings = {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    timeout: 50_000,
    ...options,
    env: { ...env, ...options.env },
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...list], settings);
  return { status, stdout, stderr };
}

/** Runs a bash script in which `hanoi` is the built command. Without bash, the test is skipped. */
export function shell(script, cwd = scratchFolder()) {
  TestRunner.getCurrentTest().context.skip(!has('bash'));
  const setUp = `mkdir -p .bin; printf '#!/bin/sh\\nexec "%s" "%s" "$@"\\n' "$1" "$2" >.bin/hanoi; chmod +x .bin/hanoi; PATH=$PWD/.bin:$PATH`;
  const args = ['--norc', '-c', `${setUp}\n${script}`, 'bash', process.execPath, cli];
  const { status, stdout, stderr } = spawnSync('bash', args, { cwd, env, encoding: 'utf8', timeout: 50_000 });
  return { status, stdout, stderr };
}
