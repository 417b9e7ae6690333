// `hanoi test` on a class: from a platform's export to the marks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { has } from '../../../tooling/prerequisites.js';
import { cli, env, folderWith, scratchFolder } from './hanoi.js';
import { importer, library, sources, testFiles, testIn, zipOf } from './students.js';

const [right, wrong] = [sources.js(), sources.js().replace('a, c, b', 'a, b, c')];
const moodle = (name, number) => `${name}_${number}_assignsubmission_file/`;
const testZip = (entries, ...options) =>
  testIn(folderWith({ 'a.zip': zipOf(entries) }), ['a.zip', '--trust', ...options]);
const marksOf = ({ rows }) => rows.map(({ student, result }) => `${student}: ${result}`);
const saying = (text) => expect.stringContaining(text);

describe('an export', () => {
  test('from Moodle has a row for everybody', () => {
    const result = testZip([
      [`${moodle('An', 1)}a.js`, right],
      [`${moodle('An', 2)}a.js`, wrong],
      [
        `${moodle('Bo', 3)}work.zip`,
        zipOf([['work/main.js', importer('tower')], ['work/tower.js', library], ['work/node_modules/x/i.js']]),
      ],
      [`${moodle('Cy', 4)}report.pdf`],
      [`${moodle('Di', 5)}.DS_Store`],
      [`${moodle('Ed', 6)}work.zip`, 'no zip'],
      [`${moodle('Fa', 7)}a.js`, right, { crc: 1 }],
      [`${moodle('Gu', 8)}a.js`, `../${moodle('An', 1)}a.js`, { mode: 0o120777 }],
      ['__MACOSX/._a.js'],
    ]);
    expect(result.rows).toMatchObject([
      { student: 'An (1)', score: 1 },
      { student: 'An (2)', score: 1 / 3 },
      { student: 'Bo', passed: true, id: `${moodle('Bo', 3)}work.zip/work/main.js` },
      { student: 'Cy', result: 'no-program', score: 0, feedback: saying('only report.pdf') },
      { student: 'Di', result: 'no-program' },
      { student: 'Ed', result: 'not-built', feedback: saying('damaged') },
      { student: 'Fa', result: 'not-built', feedback: saying('damaged') },
      { student: 'Gu', result: 'not-built', feedback: saying('link') },
    ]);
  });

  test("from Canvas gives each student their own files, and nobody else's", () => {
    const entries = [
      ['an_411_921_main.js', importer('tower')],
      ['an_411_922_tower-1.js', library],
      ['bo_LATE_412_923_main.js', importer('tower')],
      ['cy_413_924_essay.docx'],
    ];
    expect(marksOf(testZip(entries))).toEqual(['an: optimal', 'bo: crashed', 'cy: no-program']);
  });

  test('with names that are not UTF-8 waits for --encoding', () => {
    // The second name is valid UTF-8 by chance.
    const entries = ['\xcd\xf5\xb7\xbc', '\xd0\xbb\xc3\xb7'].map((name) => [
      Buffer.from(`${name}/a.js`, 'latin1'),
      right,
    ]);
    expect(testZip(entries)).toMatchObject({ status: 2, stdout: '', stderr: saying('--encoding windows-1252') });
    expect(marksOf(testZip(entries, '--encoding', 'gb18030'))).toEqual(['王芳: optimal', '谢梅: optimal']);
  });

  test('from a Western Windows has its names in code page 437', () => {
    const entries = ['M\x81ller', 'Jos\x82'].map((name) => [Buffer.from(`${name}\\a.js`, 'latin1'), right]);
    expect(testZip(entries).stderr).toContain('--encoding cp437');
    expect(marksOf(testZip(entries, '--encoding', 'cp437'))).toEqual(['José: optimal', 'Müller: optimal']);
  });

  test("is not stopped by the names in a student's own zip", () => {
    const own = zipOf([[Buffer.from('T\x81rme\xff.js', 'latin1'), right]]);
    expect(marksOf(testZip([['an.zip', own]], '--encoding', 'gb18030'))).toEqual(['an: optimal']);
  });

  test('that lies in a folder waits for --encoding too', () => {
    const zip = zipOf([[Buffer.from(`${moodle('M\x81ller', 1)}a.js`, 'latin1'), right]]);
    expect(testFiles({ 'export.zip': zip }).rows).toMatchObject([{ feedback: saying('--encoding cp437') }]);
  });

  test("of loose files has a row for a student's document, which beside folders is the teacher's", () => {
    const documents = { 'an.pdf': '', 'bo.docx': '', 'README.md': '', 'names.csv': '' };
    expect(marksOf(testFiles({ 'an.js': right, ...documents }))).toEqual(['an: optimal', 'bo: no-program']);
    expect(marksOf(testFiles({ 'cy/a.js': right, ...documents }))).toEqual(['cy: optimal']);
  });

  test('writes nothing outside its folder, and leaves nothing behind', () => {
    const [outside, TMPDIR] = [scratchFolder(), scratchFolder()];
    const entries = [`../../../../..${outside}/a.js`, `${outside}/b.js`, '..\\..\\c.js', `d/${'d'.repeat(300)}.js`];
    const cwd = folderWith({ 'a.zip': zipOf(entries.map((name) => [name, right])) });
    const { rows } = testIn(cwd, ['a.zip', '--trust'], { TMPDIR });
    expect(rows.map(({ score }) => score)).toEqual([1, null, 1, 1]);
    expect([outside, TMPDIR, cwd].flatMap((folder) => readdirSync(folder))).toEqual(['a.zip']);
  });

  test("past the limits is refused, but a student's own zip fails alone", () => {
    const large = (size) => [['a.js', '', { size }]];
    expect(testZip(large(2 ** 30 + 1))).toMatchObject({ status: 2, stderr: saying('1 GiB') });
    expect(
      marksOf(
        testZip([
          ['an.zip', zipOf(large(2 ** 27))],
          ['bo.js', right],
        ]),
      ),
    ).toEqual(['an: not-built', 'bo: optimal']);
  });
});

describe('a program of several files', () => {
  test('has one row, beside its tests and data, and each version takes its own files', () => {
    const { rows } = testFiles({
      'an/main.js': `require('fs').readFileSync('pegs.txt');${importer('lib/tower')}`,
      'an/lib/tower.js': library,
      'an/pegs.txt': '',
      'an/check.js': "require('node:test'); require('./lib/tower');",
      'an/doc/search.js': '',
      'an/src/test/java/AppTest.java': 'import org.junit.Test;',
      'bo/new/main.js': importer('tower'),
      'bo/new/tower.js': library,
      'bo/old/main.js': importer('tower'),
      'bo/old/tower.js': library.replace('a, c, b', 'a, b, c'),
    });
    expect(rows).toMatchObject([
      { id: 'an/main.js', passed: true },
      { id: 'bo/new/main.js', passed: true },
      { id: 'bo/old/main.js', passed: false },
    ]);
  });

  test('may lie loose, or be named by its entry file', () => {
    const cwd = folderWith({
      'one/main.js': importer('tower'),
      'one/tower.js': library,
      'main.js': importer('one/tower'),
    });
    expect(testIn(cwd, ['one', '--trust'])).toMatchObject({
      rows: [{ passed: true }],
      stderr: saying('tower.js is run as a part'),
    });
    expect(testIn(cwd, ['main.js', 'one/main.js']).rows).toMatchObject([{ passed: true }, { passed: true }]);
  });

  test("cannot take a classmate's, by import or by link", () => {
    const cwd = folderWith({ 'an.js': right, 'bo.js': "require('./an')", 'cy/notes.txt': '' });
    symlinkSync('../an.js', join(cwd, 'cy/a.js'));
    expect(marksOf(testIn(cwd, ['.', '--trust']))).toEqual(['an: optimal', 'bo: crashed', 'cy: not-built']);
  });

  test.runIf(has('c'))('in C is linked by its headers, its prototypes or its includes', () => {
    const [include, recursion, main] = sources.c().split('\n');
    const [tower, prototype] = [`${include}\n${recursion}`, 'void go(int, char, char, char);'];
    const { rows } = testFiles({
      'an/src/main.c': `#include "hanoi.h"\n${main}`,
      'an/include/hanoi.h': prototype,
      'an/src/moves.c': tower,
      'an/build/CMakeFiles/CompilerId.c': 'int main() {}',
      'bo/main.c': `#include "tower.c"\n${main}`,
      'bo/tower.c': tower,
      'cy/again.c': sources.c(),
      'cy/main.c': `${prototype}\n${main}`,
      'cy/tower.c': tower,
    });
    expect(rows.map(({ id, passed }) => passed && id)).toEqual([
      'an/src/main.c',
      'bo/main.c',
      'cy/again.c',
      'cy/main.c',
    ]);
  });
});

describe('what comes back', () => {
  test('feedback has a safe folder for each student, and replaces only itself', () => {
    const cwd = folderWith({
      'a.zip': zipOf(['An/a.js', 'An/b.js', 'an/a.js', 'con/a.js', '=a:\x1b/a.js'].map((name) => [name, wrong])),
    });
    const run = () => testIn(cwd, ['a.zip', '--trust', '--feedback', 'back', '--format', 'csv']);
    expect(run().stdout).toContain(",'=a:\\u001b,");
    expect(run().status).toBe(1);
    expect(
      readdirSync(join(cwd, 'back'))
        .map((name) => name.toLowerCase())
        .sort(),
    ).toEqual(['=a__', 'an', 'an (2)', 'con_']);
    const pages = ['an', 'An (2)'].map((name) => readFileSync(join(cwd, 'back', name, 'feedback.txt'), 'utf8'));
    expect(pages.map((page) => page.match(/^hanoi test: .*/gm))).toEqual([
      ['hanoi test: an/a.js'],
      ['hanoi test: An/a.js', 'hanoi test: An/b.js'],
    ]);
    writeFileSync(join(cwd, 'back/an/feedback.txt'), 'Well done');
    expect(run()).toMatchObject({ status: 2, stdout: '', stderr: saying('--force') });
  });

  test('feedback within the class is no student', () => {
    const cwd = folderWith({ 'an/a.js': right, 'back/an/feedback.txt': 'hanoi test' });
    expect(marksOf(testIn(cwd, ['.', '--trust', '--feedback', 'back']))).toEqual(['an: optimal']);
  });

  test('Gradescope gets a point for each size of one program, or zero for none', () => {
    const gradescope = (files) => testFiles(files, '--format', 'gradescope');
    expect(gradescope({ 'a.js': wrong, 'notes/a.pdf': '' }).rows).toMatchObject([
      {
        score: 1,
        output: saying('first recursive call'),
        tests: [
          { name: 'n = 1', status: 'passed', score: 1, max_score: 1 },
          { status: 'failed', score: 0 },
          { status: 'failed' },
        ],
      },
    ]);
    expect(gradescope({ 'a.pdf': '' }).rows).toMatchObject([{ score: 0, output: saying('a.pdf') }]);
    expect(gradescope({ 'a.js': right, 'b.js': right })).toMatchObject({ status: 2, stdout: '' });
  });

  test('text is a page with a board for one program, and a table for more', () => {
    expect(testFiles({ 'a.js': wrong }, '--format', 'text').stdout).toMatch(
      /n = 1 +passed\n +n = 2 +illegal[^]*first recursive call[^]*A +B +C/,
    );
    expect(testFiles({ '王芳.js': right, 'b.js': wrong }, '--format', 'text', '--lang', 'zh').stdout).toMatch(
      /\nb {5}33% .*\n王芳 {2}100% +通过/,
    );
  });
});

test.runIf(has('bash'))('Ctrl-C keeps the finished rows, beside an earlier whole result', async () => {
  const earlier = 'id,passed,result,disks,diagnosis,feedback,student,score\n';
  const cwd = folderWith({ 'class/an.js': right, 'class/bo.js': 'setInterval(() => {}, 1000)', 'marks.csv': earlier });
  const args = 'test class --trust --as-is -n 1 --timeout 100 --feedback back -o marks.csv'.split(' ');
  const child = spawn(process.execPath, [cli, ...args], { cwd, env });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  await vi.waitFor(() => expect(existsSync(join(cwd, 'back/an/feedback.txt'))).toBe(true), 40_000);
  child.kill('SIGINT');
  expect((await once(child, 'close'))[1]).toBe('SIGINT');
  expect(stderr).toContain('1 of 2 rows is missing. The rest are in marks.partial.csv');
  expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toBe(earlier);
  expect(readFileSync(join(cwd, 'marks.partial.csv'), 'utf8')).toMatch(/^.*\nan\.js,true,.*\n$/);
});
