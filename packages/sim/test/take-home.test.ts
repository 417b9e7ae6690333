// Runs the take-home programs, and judges what they print.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { solve } from '@hanoi/core';
import { programOf } from '@hanoi/core/explain';
import { formatSolution } from '@hanoi/core/notation';
import { afterAll, describe, expect, test } from 'vitest';
import { has } from '../../../tooling/prerequisites.js';
import { verify } from '../src/index.js';
import { pairsOf } from './puzzles.js';

const folder = mkdtempSync(join(tmpdir(), 'hanoi-'));
afterAll(() => rmSync(folder, { recursive: true }));

function compiled(compiler, standard, file) {
  execFileSync(compiler, [`-std=${standard}`, '-Wall', '-Wextra', '-Werror', '-o', `${file}.exe`, file]);
  return [`${file}.exe`];
}

/** For each language, what it needs, and the command that runs a source file. */
const languages = {
  py: { needs: ['python'], command: (file) => ['python3', '-X', 'utf8', file] },
  js: { needs: [], command: (file) => [process.execPath, file] },
  c: { needs: ['c'], command: (file) => compiled('cc', 'c99', file) },
  cpp: { needs: ['c'], command: (file) => compiled('c++', 'c++11', file) },
  java: {
    needs: ['java'],
    command(file) {
      execFileSync('javac', ['-encoding', 'UTF-8', '-Xlint', '-Werror', '-d', folder, file]);
      return ['java', '-Dfile.encoding=UTF-8', '-Dstdout.encoding=UTF-8', '-cp', folder, 'Hanoi'];
    },
  },
};

/** One for each source file. */
const cases = {
  recursive: [{}, {}],
  doubled: [{ variant: 'double', to: 1 }, {}],
  forbidden: [{ variant: 'adjacent' }, { lang: 'zh', pegNames: ['左', '中', '右'] }],
  'any-rules': [{ variant: 'cyclic', copies: 3, from: 2, to: 1 }, { pegNames: ['"B"', "\\it's", '${x}%s{to}$&'] }],
  stack: [{ from: 1 }, { algorithm: 'stack' }],
  layers: [{ to: 1 }, { algorithm: 'layers' }],
  binary: [
    { from: 2, to: 0 },
    { algorithm: 'binary', lang: 'zh' },
  ],
};

test('every source file is run', () => {
  const files = Object.keys(cases).flatMap((name) => Object.keys(languages).map((language) => `${name}.${language}`));
  expect(readdirSync(new URL('../../core/programs', import.meta.url)).sort()).toEqual(files.sort());
});

describe.each(Object.keys(languages))('in %s', (language) => {
  test.runIf(has(...languages[language].needs)).each(Object.entries(cases))(
    'the %s program prints a best solution as solve does',
    (name, [rules, options]) => {
      const file = join(folder, `${name}.${language}`);
      writeFileSync(file, programOf({ ...rules, disks: 1 }, language, options));
      const [command, ...args] = languages[language].command(file);
      for (const disks of [0, 4, 5]) {
        const puzzle = { ...rules, disks };
        const output = execFileSync(command, args, { input: `${disks}\n`, encoding: 'utf8' });
        const { lang, pegNames } = options;
        expect(output).toBe(formatSolution(solve(puzzle), { lang, pegNames }));
        if (disks > 0 && name !== 'any-rules') expect(verify(puzzle, output, { pegNames }).verdict).toBe('optimal');
      }
    },
  );
});

test('under every set of bans, the program is best, or is refused because some tower cannot be carried', () => {
  let refused = 0;
  for (let set = 0; set < 64; set++) {
    const forbid = pairsOf(3).filter((_, index) => (set >> index) & 1);
    const puzzle = { disks: 4, forbid };
    let source;
    try {
      source = programOf(puzzle, 'js');
    } catch (error) {
      expect(error.facts).toEqual({ what: 'program-bans' });
      expect(() => solve(puzzle)).toThrow();
      refused++;
      continue;
    }
    const lines = [];
    const stdin = { once: (_, listen) => listen('4\n'), destroy() {} };
    runInNewContext(source, { process: { stdin }, console: { log: (line) => lines.push(`${line}\n`) } });
    expect([lines.join(''), verify(puzzle, lines.join('')).verdict]).toEqual([
      formatSolution(solve(puzzle)),
      'optimal',
    ]);
  }
  // Of the 64 directed graphs on three labelled nodes, 18 are strongly connected.
  expect(refused).toBe(64 - 18);
});

test.each([
  [{ pegs: 4 }, {}, 'program-puzzle'],
  [{ costs: [[0, 1, 2]] }, {}, 'program-puzzle'],
  [{ copies: 2, keepOrder: true }, {}, 'program-puzzle'],
  [{ start: '2/1/' }, {}, 'program-puzzle'],
  [{ to: 0 }, {}, 'program-puzzle'],
  [{ variant: 'double' }, { algorithm: 'stack' }, 'program-rules'],
])('%j with %j has no program', (rules, options, what) => {
  expect(() => programOf({ disks: 2, ...rules }, 'py', options)).toThrow(expect.objectContaining({ facts: { what } }));
});
