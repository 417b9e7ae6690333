import { read, utils, write } from '@e965/xlsx';
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cli, env, folderWith, hanoi, rowsOf, shell } from './hanoi.js';

const verdictsOf = ({ stdout }) => rowsOf(stdout).map(({ id, verdict }) => [id, verdict]);

/** A workbook with these rows on its sheets. `change` may alter it before it is saved. */
function workbook(sheets, change = () => {}, bookType = 'xlsx') {
  const book = utils.book_new();
  for (const rows of sheets) utils.book_append_sheet(book, utils.aoa_to_sheet(rows));
  change(book.Sheets.Sheet1, book);
  return write(book, { type: 'buffer', bookType });
}

describe('grade', () => {
  test("names each student of a platform's export, even one who sent nothing", () => {
    const cwd = folderWith({
      'class/Ann Lee_101_assignsubmission_file/moves.txt': 'A->C',
      'class/Bo_102_assignsubmission_file/.DS_Store': '',
      'class/Cy_103_assignsubmission_file/reply.json': '{"disks":2,"answer":"A->B, B->C"}',
      'class/Di_104_assignsubmission_file/moves.csv': 'id,answer\n',
    });
    expect(rowsOf(hanoi('grade class -n 1', { cwd }).stdout).map(({ student, score }) => [student, score])).toEqual([
      ['Ann Lee', 1],
      ['Bo', 0],
      ['Cy', 0.5],
      ['Di', 0],
    ]);
  });

  test("does not let a file in a folder change the command's puzzle", () => {
    const cwd = folderWith({
      'class/an.json': '{"puzzle":{"disks":1},"answer":"A->C"}',
      'class/bo.csv': 'id,disks,answer\nb1,1,A->C\nb2,2,A->B A->C B->C',
      'class/cy.csv': 'to,answer\nB,A->C A->B C->B',
    });
    const verdicts = (line) => rowsOf(hanoi(line, { cwd }).stdout).map(({ verdict }) => verdict);
    expect(verdicts('grade class -n 2')).toEqual(['unreadable', 'unreadable', 'optimal', 'unreadable']);
    expect(verdicts('grade class').slice(0, 3)).toEqual(['optimal', 'optimal', 'optimal']);
    expect(verdicts('grade class/bo.csv -n 2')).toEqual(['optimal', 'optimal']);
  });

  test("reads a student's file in UTF-8 whatever encoding the rest of the class needs", () => {
    const cwd = folderWith({ 'class/an.txt': 'A→C', 'class/bo.txt': Buffer.from('41a1fa43', 'hex') });
    expect(rowsOf(hanoi('grade class -n 1 --encoding gb18030', { cwd }).stdout)).toMatchObject([
      { score: 1 },
      { score: 1 },
    ]);
  });

  test('finds the answer of a first row that is longer than a chunk', () => {
    const row = JSON.stringify({ id: 1, thoughts: 'hm '.repeat(100_000), answer: 'A->C' });
    const cwd = folderWith({ 'runs/a.jsonl': `${row}\n${row}\n` });
    expect(rowsOf(hanoi('grade runs -n 1', { cwd }).stdout)).toMatchObject([{ score: 1 }, { score: 1 }]);
  });

  test('keeps a field that only some rows have, and refuses one that none has', () => {
    const [cwd, input] = [folderWith({}), '{"answer":"A->C"}\n{"answer":"A->C","error":null}'];
    expect(hanoi('grade -n 1 --keep error', { input }).status).toBe(0);
    expect(hanoi('grade -n 1 --keep eror -o marks.csv --plot curves.svg', { cwd, input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"eror"'),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('takes a folder in natural order, and leaves out hidden files and its own output', () => {
    const cwd = folderWith({
      'class/s10.txt': 'A->B',
      'class/s2.jsonl': '{"disk":1,"from":0,"to":2}\n',
      'class/late/s3.txt': Buffer.from('\ufeffA->C', 'utf16le'),
      'class/.DS_Store': '\0',
      'class/marks.jsonl': '',
    });
    symlinkSync('nowhere', join(cwd, 'class/s4.txt'));
    expect(hanoi('grade class -n 1 -o class/marks.jsonl', { cwd }).status).toBe(0);
    expect(
      rowsOf(readFileSync(join(cwd, 'class/marks.jsonl'), 'utf8')).map(({ id, verdict }) => [id, verdict]),
    ).toEqual([
      ['late/s3.txt', 'optimal'],
      ['s2.jsonl', 'optimal'],
      ['s4.txt', 'unreadable'],
      ['s10.txt', 'unfinished'],
    ]);
  });

  test('tells files of the same name apart', () => {
    const cwd = folderWith({ 'ann/out.txt': 'A->C', 'bo/out.txt': 'A->B' });
    expect(rowsOf(hanoi('grade ann/out.txt bo/out.txt -n 1', { cwd }).stdout).map(({ id }) => id)).toEqual([
      'ann/out.txt',
      'bo/out.txt',
    ]);
  });

  test('tells a JSON array of rows from one of moves', () => {
    const cwd = folderWith({
      'rows.json': JSON.stringify([{ id: 1, answer: 'A->C' }]),
      'export.json': JSON.stringify({ rows: [{ id: 2, answer: 'A->B' }] }, null, 2),
      'moves.json': JSON.stringify([{ from: 0, to: 2 }]),
    });
    const reports = rowsOf(hanoi('grade rows.json export.json moves.json -n 1', { cwd }).stdout);
    expect(reports).toMatchObject([
      { id: 1, verdict: 'optimal' },
      { id: 2, verdict: 'unfinished' },
      { id: 'moves.json', verdict: 'optimal' },
    ]);
  });

  test('grades what generate writes, and sums it up on standard error', () => {
    const rows = rowsOf(hanoi('generate 1 --count 12 --seed 5').stdout);
    const answered = rows.map((row, run) =>
      JSON.stringify({ ...row, run, answer: `${row.puzzle.from} ${row.puzzle.to}`, pegBase: 0 }),
    );
    const cwd = folderWith({ 'rows.jsonl': ['not a row', ...answered].join('\n') });
    const { status, stdout, stderr } = hanoi('grade rows.jsonl --keep run', { cwd });
    expect(status).toBe(0);
    expect(rowsOf(stdout).map(({ id, verdict }) => [id, verdict])).toEqual([
      [null, 'unreadable'],
      ...rows.map(({ id }) => [id, 'optimal']),
    ]);
    expect(stderr).toMatch(/\nall +13 +12 +12 +0 +0 +- +1\n.*\nUnreadable: 1 bad-row\n$/);
  });

  test('takes the bans and costs that a row lists as the library does', () => {
    const rows = [{ costs: [[0, 2, 5]] }, { forbid: [[0, 2]] }, { costs: 0.02 }];
    const input = rows.map((row, id) => JSON.stringify({ id, disks: 1, ...row, answer: 'A->B, B->C' })).join('\n');
    expect(rowsOf(hanoi('grade', { input }).stdout).map(({ score }) => score)).toEqual([1, 1, 0.5]);
  });

  test('answers each row before the next is sent', async () => {
    const child = spawn(process.execPath, [cli, 'grade', '-n', '1'], { env });
    onTestFinished(() => void child.kill());
    const reports = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    for (const id of ['a', 'José', '王']) {
      child.stdin.write(`${JSON.stringify({ id, answer: 'A->C' })}\n`);
      expect(JSON.parse((await reports.next()).value)).toMatchObject({ id, score: 1 });
    }
  });

  test('passes over the fence of a pasted block', () => {
    expect(verdictsOf(hanoi('grade -n 1', { input: '```jsonl\n{"id":1,"answer":"A->C"}\n```' }))).toEqual([
      [1, 'optimal'],
    ]);
  });

  test('writes the summary as JSON', () => {
    const input = ['A->C', 'A->B, B->C', 'B->C']
      .map((answer, id) => JSON.stringify({ id, late: id > 1, answer }))
      .join('\n');
    const summary = JSON.parse(hanoi('grade -n 1 --keep late -o /dev/null --summary -', { input }).stdout);
    expect(summary).toMatchObject({
      version: 1,
      total: { answers: 3, meanScore: 0.5 },
      groups: [
        { kept: { late: false }, disks: 1, pegs: 3, verdicts: { optimal: 1, solved: 1 }, meanScore: 0.75 },
        { kept: { late: true }, verdicts: { illegal: 1 }, medianFailure: 1 },
      ],
    });
  });

  test("writes a workbook in which students' text stays text", () => {
    const cwd = folderWith({});
    const input = ['=1+1', '007', '<王&>'].map((id) => JSON.stringify({ id, answer: 'A->B, B->C' })).join('\n');
    expect(hanoi('grade -n 1 -o marks.xlsx', { cwd, input }).status).toBe(0);
    const [sheet] = Object.values(read(readFileSync(join(cwd, 'marks.xlsx'))).Sheets);
    const [header, ...rows] = utils.sheet_to_json(sheet, { header: 1 });
    const column = (name) => rows.map((row) => row[header.indexOf(name)]);
    expect(['id', 'cost', 'score'].map(column)).toEqual([
      ['=1+1', '007', '<王&>'],
      [2, 2, 2],
      [0.5, 0.5, 0.5],
    ]);
  });
});

describe('nothing is lost', () => {
  const files = { 'rows.jsonl': '{"id":1,"answer":"A->C"}\n', 'class/s1.txt': 'A->C\n' };

  test.each([
    'grade rows.jsonl -o rows.jsonl',
    'grade rows.jsonl -o link',
    'grade rows.jsonl --summary ./rows.jsonl',
    'grade -o rows.jsonl <rows.jsonl',
    'grade rows.jsonl >>rows.jsonl',
    'grade class -o class/s1.txt',
    'grade class -o class/s1.txt --force',
    'grade class -o marks --summary marks',
    'grade class --summary marks --plot marks',
    'grade class -o rows.jsonl',
    'grade class --summary rows.jsonl',
    'grade class --plot link',
  ])('%s is refused', (line) => {
    const { stdout } = shell(
      `ln -s rows.jsonl link; hanoi ${line} -n 1; echo $?; cat rows.jsonl class/s1.txt`,
      folderWith(files),
    );
    expect(stdout).toBe(`2\n${Object.values(files).join('')}`);
  });

  test.each(['jsonl', 'csv', 'xlsx'])('earlier %s reports in the folder may be replaced', (format) => {
    const line = `hanoi grade class -n 1 --format ${format} -o class/marks --summary class/summary --plot class/curves.svg`;
    const { stdout } = shell(`${line} && ${line} && cat class/summary`, folderWith(files));
    expect(JSON.parse(stdout).total.answers).toBe(1);
  });

  test.each([
    ['a column is added', `sed '1s/$/,final/' marks.csv >edited; mv edited marks.csv`],
    ['they are those of test', 'echo id,passed,result,disks,diagnosis,feedback >marks.csv'],
  ])('reports are replaced only with --force if %s', (_, edit) => {
    const line = 'hanoi grade class -n 1 -o marks.csv';
    const { stdout, stderr } = shell(`${line}; ${edit}; ${line}; echo $?; ${line} --force; echo $?`, folderWith(files));
    expect([stdout, stderr]).toEqual(['2\n0\n', expect.stringContaining('--force')]);
  });

  test('a workbook of reports that a spreadsheet has saved is not replaced', () => {
    const cwd = folderWith(files);
    hanoi('grade class -n 1 -o marks.xlsx', { cwd });
    writeFileSync(join(cwd, 'marks.xlsx'), write(read(readFileSync(join(cwd, 'marks.xlsx'))), { type: 'buffer' }));
    expect(hanoi('grade class -n 1 -o marks.xlsx', { cwd }).stderr).toContain('--force');
  });

  test.each(['/dev/fd/1 >>log', '/dev/stderr 2>>log', '/dev/fd/3 3>>log'])('-o %s appends', (target) => {
    expect(shell(`echo old >log; hanoi solve 1 -o ${target}; cat log`).stdout).toBe('old\nMove disk 1 from A to C\n');
  });

  test.runIf(process.platform === 'linux')('every file in a folder gets its own report', () => {
    const cwd = folderWith({ 'class/b.jsonl': '{"id":1,"source":"A","target":"C"}\n', 'elsewhere/x.txt': 'A->C' });
    symlinkSync('../elsewhere', join(cwd, 'class/linked'));
    symlinkSync('.', join(cwd, 'class/circle'));
    symlinkSync('loop', join(cwd, 'class/loop'));
    writeFileSync(Buffer.concat([Buffer.from(join(cwd, 'class/')), Buffer.from('d5c5c8fd2e747874', 'hex')]), 'A->B');
    expect(verdictsOf(shell('mkfifo class/pipe; hanoi grade class -n 1 --encoding gbk', cwd))).toEqual([
      ['b.jsonl', 'optimal'],
      ['linked/x.txt', 'optimal'],
      ['loop', 'unreadable'],
      ['pipe', 'unreadable'],
      ['张三.txt', 'unfinished'],
    ]);
  });
});

describe('a roster', () => {
  const [wrong, right] = ['A->B\nB->C', 'A->B, A->C\nB->C'];
  const marks = [
    ['s1', 'unfinished'],
    ['s2', 'optimal'],
  ];
  const tableOf = (header, separator = ',') =>
    [header, `s1,"${wrong}"`, `s2,"${right}"`].map((row) => row.replace(',', separator)).join('\r\n');
  const gradeFile = (name, content, options = '') =>
    hanoi(`grade ${name} -n 2 ${options}`.trim(), { cwd: folderWith({ [name]: content }) });

  test.each([
    ['plain.csv', tableOf('id,answer')],
    ['titled.csv', `\ufeffWeek 4, group 2\r\n\r\n${tableOf(' ID,Answer ', ';')}\r\n;\r\n`],
    [
      'fenced.json',
      `\`\`\`json\n${JSON.stringify([
        { id: 's1', answer: wrong },
        { id: 's2', answer: right },
      ])}\n\`\`\``,
    ],
    ['spaced.csv', tableOf('id,answer', ', ')],
    ['unicode.txt', Buffer.from(`\ufeff${tableOf('id,answer', '\t')}`, 'utf16le')],
    [
      'array.json',
      JSON.stringify(
        [
          { ID: 's1', Answer: wrong },
          { ID: 's2', Answer: right },
        ],
        null,
        2,
      ),
    ],
  ])('in %s is graded by row, from a file or a pipe', (name, input) => {
    expect([gradeFile(name, input), hanoi('grade -n 2', { input })].map(verdictsOf)).toEqual([marks, marks]);
  });

  test('in a workbook is found on every sheet, and a sheet of moves is one answer', () => {
    const roster = workbook([
      [['Notes']],
      [['Week 4'], ['Id', 'Answer'], ['s1', wrong]],
      [
        ['answer', 'id'],
        [right, 's2'],
      ],
    ]);
    expect(verdictsOf(gradeFile('class.xlsx', roster))).toEqual(marks);
    const moves = workbook([
      [
        ['disk', 'from', 'to'],
        [1, 'A', 'B'],
        [2, 'A', 'C'],
        [1, 'B', 'C'],
      ],
    ]);
    expect(verdictsOf(gradeFile('mine.xlsx', moves))).toEqual([['mine.xlsx', 'optimal']]);
  });

  test.each([
    ['form.csv', tableOf('id,Moves'), 'id, Moves. Name the one with the answers by --answer-field'],
    ['form.csv', tableOf('quién,pasos', ';'), 'quién, pasos'],
    ['form.csv', tableOf('Timestamp,Your moves'), '--answer-field'],
    ['form.csv', Buffer.from('id,answer\nMüller,A->C', 'latin1'), '--encoding windows-1252'],
    ['form.jsonl', Buffer.from('{"id":"Müller","answer":""}', 'latin1'), '--encoding windows-1252'],
    ['form.json', Buffer.from('[{"id":"Müller","answer":""}]', 'latin1'), '--encoding windows-1252'],
    ['form.json', JSON.stringify([{ who: 's1', moves: right }]), 'who, moves'],
    ['form.csv', 'id,answer,Answer\ns1,A->B,A->C', 'several columns'],
    ['form.csv', 'id,answer\ns1,"A->B\ns2,A->C', 'quote in row 2'],
    ['form.json', '[{"id":1,"answer":"A->C"},', 'not valid JSON'],
  ])('%s with %j is refused', (name, content, why) => {
    expect(gradeFile(name, content)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(why) });
  });

  test('is read from an older workbook', () => {
    const roster = workbook(
      [
        [
          ['id', 'answer'],
          ['s1', wrong],
          ['s2', right],
        ],
      ],
      undefined,
      'xls',
    );
    expect(verdictsOf(gradeFile('class.xls', roster))).toEqual(marks);
  });

  test('in a workbook is read as it is shown', () => {
    const rows = [
      ['id', 'disks', 'answer'],
      [123, 1, 'A->C', 'a side note'],
      [202400010001, null, 'A->C'],
      ['Total', null, 2],
    ];
    const roster = workbook(
      [
        rows,
        [
          ['id', 'answer'],
          ['key', right],
        ],
      ],
      (sheet, book) => {
        sheet.A2.z = '000000';
        sheet['!merges'] = [utils.decode_range('B2:B3')];
        utils.book_set_sheet_visibility(book, 1, 1);
      },
    );
    expect(verdictsOf(gradeFile('class.xlsx', roster))).toEqual([
      ['000123', 'optimal'],
      ['202400010001', 'optimal'],
    ]);
  });

  test('is read in the encoding that is named', () => {
    const roster = Buffer.concat([Buffer.from('id,answer\n'), Buffer.from('cdf5b7bc', 'hex'), Buffer.from(',A->B')]);
    expect(gradeFile('a.csv', roster, '--lang zh').stderr).toContain('--encoding gb18030');
    expect(verdictsOf(gradeFile('a.csv', roster, '--encoding gb18030'))).toEqual([['王芳', 'unfinished']]);
  });

  test('without a kept column is refused before any report', () => {
    expect(gradeFile('a.csv', tableOf('id,answer'), '--keep nmae')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('"nmae"'),
    });
  });

  test('does not cut an answer at a comma outside quotes', () => {
    const [report] = rowsOf(gradeFile('a.csv', 'id,answer\ns1,A->B,A->C,B->C,C->C').stdout);
    expect(report).toMatchObject({ id: 's1', cause: 'bad-row' });
  });

  test.each([
    'step,disk,from,to\n1,1,A,B\n2,2,A,C\n3,1,B,C',
    'id,from,to\n1,A,B\n2,A,C\n3,B,C',
    'step,move\n1,A->B\n2,A->C\n3,B->C',
    'A,B\nA,C\nB,C',
    'Answer\nA->B\nA->C\nB->C',
  ])('is not made of the table of moves %j', (content) => {
    expect(verdictsOf(gradeFile('mine.csv', content))).toEqual([['mine.csv', 'optimal']]);
  });
});

describe('generate', () => {
  test("gives for a range each size's own rows, and counts repeats", () => {
    const { stdout, stderr } = hanoi('generate 2..3 --count 8 --seed 7');
    expect(stdout).toBe([2, 3].map((disks) => hanoi(`generate ${disks} --count 8 --seed 7`).stdout).join(''));
    const distinct = new Set(rowsOf(stdout).map(({ puzzle }) => JSON.stringify(puzzle))).size;
    expect(stderr).toContain(`${16 - distinct} of the 16 rows repeat`);
  });

  test('replaces its own rows, but not once they hold replies', () => {
    const cwd = folderWith({});
    const statusOf = (more = '') => hanoi(`generate 2 --count 2 -o rows.jsonl${more}`, { cwd }).status;
    expect([statusOf(), statusOf()]).toEqual([0, 0]);
    const path = join(cwd, 'rows.jsonl');
    const answered = readFileSync(path, 'utf8').replace(/\}\n$/, ',"answer":"A->C"}\n');
    writeFileSync(path, answered);
    expect([statusOf(), readFileSync(path, 'utf8'), statusOf(' --force')]).toEqual([2, answered, 0]);
  });

  test.each(['5..3', '3..20000', '3..6 --pegs 4 --variant cyclic --max-positions 300'])('%s writes nothing', (args) => {
    expect(hanoi(`generate ${args}`)).toMatchObject({ status: 2, stdout: '' });
  });
});
