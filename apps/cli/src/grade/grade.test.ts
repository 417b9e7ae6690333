import { solve } from '@hanoi/core';
import { formatMove } from '@hanoi/core/notation';
import { verify } from '@hanoi/sim';
import { describe, expect, test } from 'vitest';
import { parseJson } from './fields.js';
import { generateRows } from '../generate/generate.js';
import { Grader } from './grader.js';
import { plotSvg, wilsonInterval } from './plot.js';
import { recordFormats } from './record-formats.js';
import { gradedLayout, scoreOf } from './records.js';
import { Summary } from './summary.js';
import { en } from '../text/en.js';

const grade = (row, options = {}) =>
  new Grader(options).gradeRow({ line: 1, fields: typeof row === 'string' ? parseJson(row) : row });
function take(count, rows) {
  const taken = [];
  for (const row of rows) if (row && taken.push(row) === count) break;
  return taken;
}
const puzzle = { disks: 1 };

describe('a row', () => {
  test.each([
    ['with a puzzle', { puzzle, answer: 'A->C' }, {}],
    ['with the puzzle of the options', { answer: 'A->C' }, { puzzleOptions: { disks: '1' } }],
    ['with its own puzzle before that', { puzzle, answer: 'A->C' }, { puzzleOptions: { disks: '5' } }],
    ['with options for fields', { Disks: 1, TO: 'b', answer: 'A->B' }, { puzzleOptions: { disks: '5' } }],
    ['with half of its puzzle', { disks: '1.0', from: '', answer: 'A->B' }, { puzzleOptions: { to: 'B' } }],
    ['with a goal among its own peg names', { disks: 1, 'Peg Names': 'L,M,R', to: 'M', answer: 'L->M' }, {}],
    ['with a position as a list', { start: [[], [1], []], answer: 'B->C' }, {}],
    ['with a puzzle beside fields of its own', { puzzle, cost: 0.02, variant: 'terse', answer: 'A->C' }, {}],
    ['with a peg base', { puzzle: { disks: 1, from: 1 }, pegBase: 0, answer: '1 2' }, { pegBase: 1 }],
    ['with peg names', { puzzle, pegNames: ['L', 'M', 'R'], answer: 'L->R' }, {}],
    ['with a nested answer', { puzzle, choices: [{ text: 'A->C' }] }, { answerField: 'choices.0.text' }],
    ['with a list for an answer', { puzzle, answer: [[1, 0, 2]] }, {}],
  ])('%s is graded', (_, row, options) => {
    expect(grade(row, options).report.verdict).toBe('optimal');
  });

  test.each([
    ['{"id": broken', 'not a JSON object'],
    ['[1, 2]', 'not a JSON object'],
    [{ answer: 'A->C' }, 'no puzzle'],
    [{ puzzle, answer: 7 }, '"answer"'],
    [{ puzzle: { disks: -1 }, answer: '' }, '"disks" must be a whole number'],
    [{ disks: 'three', answer: '' }, '"disks"'],
    [{ puzzle, pegBase: 2, answer: '' }, '"pegBase"'],
    [{ puzzle, pegNames: {}, answer: '' }, '"pegNames"'],
    [
      {
        puzzle: {
          disks: 1,
          forbid: [
            [0, 1],
            [0, 2],
          ],
        },
        answer: '',
      },
      'no solution',
    ],
  ])('%j is bad', (row, why) => {
    expect(grade(row).report).toMatchObject({ cause: 'bad-row', message: expect.stringContaining(why) });
  });

  test('nested past the limit is refused', () => {
    expect(grade(`{"id":${'['.repeat(100_000)}${']'.repeat(100_000)}}`).report.cause).toBe('too-large');
  });

  test('keeps every digit of a long id', () => {
    expect(grade('{"id": 12345678901234567891, "answer": ""}').id).toBe('12345678901234567891');
  });
});

test.each([
  [{ disks: 1 }, 'A->C', 1],
  [{ disks: 1 }, 'A->B, B->A, A->C', 1 / 3],
  [{ disks: 1, costs: [[0, 2, 8]] }, 'A->C', 2 / 8],
  [{ disks: 1, costs: [[0, 2, 0]] }, 'A->C', 1],
  [{ disks: 1 }, 'A->C, A->B', 0],
  [{ disks: 1 }, null, 0],
  [{ disks: 1 }, undefined, 0],
  [{ disks: 30, pegs: 4, variant: 'cyclic' }, 'A->B', null],
])('the score for %j of %s is %d', (puzzle, answer, score) => {
  expect(scoreOf(grade({ puzzle, answer }).report)).toBe(score);
});

describe('records', () => {
  const graded = grade({ id: '=1+1', model: 'a,"b"\u009b', puzzle, answer: 'B->C' }, { keep: ['model'] });

  async function written(format, item, keep) {
    let text = '';
    await recordFormats[format]([item], gradedLayout(keep, {}), { write: async (data) => (text += data) });
    return text;
  }

  test('in CSV keep their first columns in place, and hold no formula', async () => {
    const [header, row] = (await written('csv', graded, ['model'])).split('\n');
    expect(header).toContain(
      'id,model,disks,pegs,verdict,movesRead,legalMoves,cost,bestMoves,bestCost,remaining,firstWasted,failureStep,line,reason,cause,notes,feedback,score,expected,diagnosis',
    );
    expect(row).toContain(`'=1+1,"a,""b""\\u009b",1,3,illegal,1,0,0,1,1,1,,1,1,empty-peg,,,"`);
  });

  test('in JSONL are the report with the id, the kept fields and the score', async () => {
    const line = await written('jsonl', graded, ['model']);
    const report = JSON.parse(JSON.stringify(verify(puzzle, 'B->C')));
    expect(JSON.parse(line)).toEqual({ id: '=1+1', model: 'a,"b"\u009b', ...report, score: 0, student: null });
    expect(line).not.toContain('\u009b');
  });

  test('end with the score, the move that was expected, the bug and the student', async () => {
    const halfDone = grade({ puzzle: { disks: 3 }, answer: 'A->C, A->B, A->C' });
    expect(await written('csv', halfDone, [])).toMatch(/,0,3: Move disk 1 from C to B,missing-call,\n$/);
    expect(Object.keys(JSON.parse(await written('jsonl', halfDone, []))).slice(-4)).toEqual([
      'score',
      'expected',
      'diagnosis',
      'student',
    ]);
  });

  test('let a kept field take the place of a later one', async () => {
    const scored = grade({ score: 'mine', puzzle, answer: 'A->C' }, { keep: ['score'] });
    expect(JSON.parse(await written('jsonl', scored, ['score'])).score).toBe('mine');
    expect((await written('csv', scored, ['score'])).match(/score|mine/g)).toEqual(['score', 'mine']);
  });
});

test('a summary counts by size, and finds where failures fall', () => {
  const summary = new Summary();
  const answers = ['B->C', 'A->B, A->B', 'A->B, A->C, A->B', 'A->B, A->C, B->C', ''];
  for (const answer of answers) summary.add(grade({ puzzle: { disks: 2 }, answer }));
  summary.add(grade({ puzzle: { disks: 10 }, answer: 'A->B' }));
  expect(summary.groups.map(({ labels, tally }) => [labels[0], tally.answers, tally.medianFailure])).toEqual([
    ['2', 5, 2],
    ['10', 1, null],
  ]);
  expect(summary.total.verdicts).toEqual({ optimal: 1, solved: 0, unfinished: 1, illegal: 3, unreadable: 1 });
  expect(summary.total.causes).toEqual({ empty: 1 });
});

describe('the plot', () => {
  // The ends are the shares p for which the observed one lies 1.96 standard errors from p.
  test.each([
    [0, 20],
    [1, 29],
    [81, 263],
    [5, 5],
  ])('has the score interval for %d of %d', (solved, answers) => {
    const [low, high] = wilsonInterval(solved, answers);
    for (const p of [low, high])
      expect((solved / answers - p) ** 2).toBeCloseTo((1.96 ** 2 * p * (1 - p)) / answers, 10);
    expect(high - low).toBeGreaterThan(0.1);
  });

  test('has a line for each kept value and number of pegs, whose label stays text', () => {
    const summary = new Summary(['model']);
    const add = (model, puzzle, answer) => summary.add(grade({ model, puzzle, answer }, { keep: ['model'] }));
    add('<b>&', { disks: 1 }, 'A->B, B->C');
    add('<b>&', { disks: 1 }, null);
    add('<b>&', { disks: 10 }, 'A->C');
    add('<b>&', { disks: 1, pegs: 4 }, 'A->D');
    add('no puzzle', undefined, 'A->C');
    const svg = plotSvg(summary, en);
    expect(svg.match(/(?<=>)[^<>]* pegs/g)).toEqual(['&lt;b&gt;&amp; · 3 pegs', '&lt;b&gt;&amp; · 4 pegs']);
    expect(svg.match(/(?<=<title>)\d+\/\d+/g)).toEqual(['1/2', '0/1', '1/1']);
    const [half, none, all] = svg.match(/(?<= cy=")\d+/g).map(Number);
    expect([half, none > all]).toEqual([(none + all) / 2, true]);
  });

  test('of nothing is its axes', () => expect(plotSvg(new Summary(), en)).not.toMatch(/NaN|Infinity|circle/));
});

describe('generated rows', () => {
  test.each([
    [{ disks: 4 }, {}],
    [
      { disks: 4, pegs: 4 },
      { scatter: 'both', lang: 'zh' },
    ],
    [{ disks: 1, variant: 'cyclic' }, { scatter: 'start' }],
    [{ disks: 2, copies: 2, keepOrder: true }, { pegNames: ['L', 'M', 'R'] }],
    [
      {
        disks: 2,
        costs: [[0, 2, 9]],
        forbid: [
          [1, 0],
          [2, 0],
        ],
      },
      { scatter: 'both' },
    ],
  ])('of %j %j are solvable, and graded once answered', (base, options) => {
    for (const row of take(8, generateRows(base, { seed: 3n, ...options }))) {
      const moves = [...solve(row.puzzle)].map((move) =>
        formatMove(move, { lang: options.lang, pegNames: options.pegNames }),
      );
      const stored = JSON.parse(JSON.stringify(row));
      expect(moves.length).toBeGreaterThan(0);
      expect(grade({ ...stored, answer: `<answer>${moves.join('\n')}</answer>` }).report).toMatchObject({
        verdict: 'optimal',
        best: row.best,
      });
      // A model that only echoes the prompt has solved nothing.
      expect(grade({ ...stored, answer: row.prompt }).report.verdict).not.toMatch(/optimal|solved/);
    }
  });

  test('need some puzzle to be solvable', () => {
    const rows = generateRows(
      {
        disks: 1,
        from: 0,
        forbid: [
          [0, 1],
          [0, 2],
        ],
      },
      { seed: 0n },
    );
    expect(() => take(1, rows)).toThrow(expect.objectContaining({ code: 'unsolvable' }));
  });
});
