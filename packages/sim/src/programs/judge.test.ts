// The mechanism on JavaScript, run in this process. The command's tests have the other languages.
import { createSolver } from '@hanoi/core';
import { format } from 'node:util';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { describeChanges, describeJudgement, judgeProgram, recursionOf } from '../programs.js';

async function run({ files, input, args, mostBytes }) {
  const lines = input.split('\n').slice(0, -1);
  let output = '';
  const log = (...values) => {
    if ((output += `${format(...values)}\n`).length > mostBytes) throw 'endless';
  };
  const prompt = () => {
    if (lines.length === 0) throw new Error('EOFError');
    return lines.shift();
  };
  const exit = () => {
    throw 'exit';
  };
  try {
    await runInNewContext(files[0].text, { console: { log }, prompt, process: { argv: ['', '', ...args], exit } });
  } catch (error) {
    if (error === 'endless') return { stopped: error, status: 1, output, errors: '' };
    if (error !== 'exit') return { status: 1, output, errors: String(error) };
  }
  return { status: 0, output, errors: '' };
}

const programOf = (text) => ({ language: 'js', files: [{ name: 'a.js', text }] });
const judge = (text, { sizes = [1, 2, 3, 4], rules, ...options } = {}) =>
  judgeProgram(programOf(text), { solvers: sizes.map((disks) => createSolver({ disks, ...rules })), run, ...options });

const go = `function go(k, p, q, r) {
  if (k < 1) return;
  go(k - 1, p, r, q);
  console.log(p + ' -> ' + r);
  go(k - 1, q, p, r);
}
`;
const withMove = (move) => go.replace("console.log(p + ' -> ' + r)", move);
const lists = withMove('r.push(p.pop())');
const returning = `const go = (k, p, q, r) => (k < 1 ? [] : [...go(k - 1, p, r, q), [p, r], ...go(k - 1, q, p, r)]);\n`;
const abc = "'A', 'B', 'C'";

/** Each has the changes that it needs. All have the two recursive calls of `go`, so that these can be spoilt. */
const right = {
  'the size on standard input': [`${go}go(Number(prompt()), ${abc});`, ''],
  'the size as an argument': [`${go}go(Number(process.argv[2] ?? 3), ${abc});`, ''],
  'a question after the moves': [`${go}go(Number(prompt()), ${abc}); const last = prompt();`, ''],
  'a pause before the size and after each move': [
    `${withMove('console.log(p, r); prompt()')}prompt(); go(Number(prompt()), ${abc});`,
    'input',
  ],
  'the pegs asked for, goal first': [
    `${go}const z = prompt(), x = prompt(), y = prompt(), n = Number(prompt()); go(n, x, y, z);`,
    'input',
  ],
  'a menu': [
    `${go}while (true) { const choice = Number(prompt()); if (choice === 1) go(Number(prompt()), ${abc}); }`,
    'input once',
  ],
  'a size in the call': [`${go}go(3, 1, 2, 3);`, 'size'],
  '64 disks': [`${returning}console.log(go(64, ${abc}).join('\\n'));`, 'size'],
  'a size behind a constant and a wrapper': [
    `${go}const WIDTH = 20, H = 5; const solve = (h) => go(h, ${abc}); console.log('='.repeat(WIDTH)); solve(H);`,
    'size',
  ],
  'a size given to a constructor': [
    `${go}class Game { constructor(x) { this.tall = x; } play() { go(this.tall, ${abc}); } } new Game(3).play();`,
    'size',
  ],
  'a size as a default': [`${go}function solve(x = 3) { go(x, ${abc}); } solve();`, 'size'],
  'a size that reaches a default of the recursion': [
    `const height = 3; ${go.replace('go(k, p, q, r)', "go(k = height, p = 'A', q = 'B', r = 'C')")}go();`,
    'size',
  ],
  'a judge’s input that is typed in': [`${go}const stdin = \`3\n\`; go(+stdin, 1, 2, 3);`, 'size'],
  'pegs called T1 to T3, in a pattern': [`${withMove('console.log(`De T${p} para T${r}`)')}go(3, 1, 2, 3);`, 'size'],
  'several trials': [`${go}let n = 2;\ngo(n, ${abc});\nn = 3;\ngo(n, ${abc});`, 'size stopped'],
  'an unknown name among roles, in a pattern': [
    `${withMove("console.log(p, 'geht -> ', r)")}go(3, 'Origin', 'Parking', 'Destination');`,
    'size',
  ],
  'calls that are traced': [
    `${go.replace('return;', 'return; console.log(`#move(${p},${r},${q},${k})`);')}go(3, ${abc});`,
    'size',
  ],
  'each move announced, with its pegs in any order': [
    `${withMove("console.log('Now between', [p, r].sort().join(' and ')); console.log('Move disk', k, 'from', p, 'to', r)")}go(3, ${abc});`,
    'size',
  ],
  'a title that reads as a move at one disk': [
    `${go}const n = 3; console.log('把A柱上的' + n + '个盘子移到C柱的方法：'); go(n, ${abc});`,
    'size',
  ],
  'the stacks before the moves': [
    `${go}const n = 3; console.log('A:', ...Array.from({ length: n }, (_, at) => n - at)); go(n, ${abc});`,
    'size',
  ],
  'a function in brackets': [
    `${go.replace('function go', 'const go = (function').replace(/\}\n$/, '});')}go(3, ${abc});`,
    'size',
  ],
  'a list that is printed before and after, and looks like a move': [
    `${lists}const b = [], c = []; const a = [3, 2, 1]; console.log(a); go(3, a, b, c); console.log(c);`,
    'size size watched',
  ],
  'a loop over sizes': [`${go}for (let i = 1; i < 4; i++) go(i, ${abc});`, 'size'],
  'a loop over a list of sizes': [`${go}for (const i of [2, 3]) { go(i, ${abc}); }`, 'size'],
  'only a function': [go, 'call'],
  'only a function, which is exported': [`${go}var module = {}; module.exports = { go };`, 'call'],
  'only a function, with the size last and the goal second': [
    go.replace(/\((k|k - 1), (.), (.), (.)\)/g, '($2, $4, $3, $1)'),
    'call',
  ],
  'only a function, which looks its pegs up': [withMove("console.log('ABC'[p].trim(), 'ABC'[r].trim())"), 'call'],
  'only a function, which wants its pegs from 1': [
    withMove("if (!(p > 0 && r > 0)) throw new Error('No such peg'); console.log(p, r)"),
    'call',
  ],
  'a judge’s function around a helper': [`${go}function solution(n) { go(n, 1, 2, 3); }`, 'call'],
  'a returned list': [returning, 'call collected'],
  'a returned list that is dropped': [`${returning}go(3, ${abc});`, 'size collected'],
  'a list that is only counted': [
    `const all = [];\n${withMove('all.push({ disk: k, from: p, to: r })')}go(3, ${abc}); console.log(all.length);`,
    'size collected',
  ],
  'a generator': [
    withMove('yield `${p} -> ${r}`').replace('function', 'function*').replaceAll('  go(', '  yield* go('),
    'call collected',
  ],
  'three lists': [`${lists}function hanota(A, B, C) { go(A.length, A, B, C); }`, 'call watched'],
  'three lists, and their length as the size': [
    `${lists}const source = [3,\n2, 1], target = [], helper = []; go(source.length, source, helper, target);`,
    'size watched',
  ],
  'three lists, and the size beside them': [
    `${lists}const pegs = [[2, 1, 0], [], []]; go(3, ...pegs);`,
    'size size watched',
  ],
  'three lists that are shown after each move': [
    `const pegs = [[3, 2, 1], [], []];\n${withMove('r.push(p.pop()); console.log(...pegs)')}go(3, ...pegs);`,
    'size size watched',
  ],
  'a size that is written twice': [
    `${lists}const towerOf = (k) => Array.from({ length: k }, (_, at) => k - at); go(3, towerOf(3), [], []);`,
    'size size watched',
  ],
  'three stacks of its own': [
    `${lists}class Pile { items = []; push(x) { this.items.push(x); } pop() { return this.items.pop(); } }
    const n = 3, a = new Pile(), b = new Pile(), c = new Pile(); for (let i = n; i > 0; i--) a.push(i); go(n, a, b, c);`,
    'size watched',
  ],
};

describe.each(Object.entries(right))('%s', (_, [text, changes]) => {
  test('passes, and says what was changed', async () => {
    const judgement = await judge(text);
    expect(describeJudgement(judgement, { seconds: 1 })).toMatch(/^A best solution at every size\.($|\n)/);
    expect(judgement.changes.map(({ kind }) => kind).join(' ')).toBe(changes);
  });

  test('fails with any one call spoilt', async () => {
    const calls = [...text.matchAll(/go\((?:k - 1, (., ., .)|(., ., .), k - 1)\)/g)];
    expect(calls).toHaveLength(2);
    for (const { 0: call, 1: first, 2: last } of calls) {
      const [a, b, c] = (first ?? last).split(', ');
      const { passed, failed } = await judge(text.replace(call, call.replace(first ?? last, `${a}, ${c}, ${b}`)));
      expect(passed).toBe(false);
      expect(failed.result).not.toBe('undecided');
    }
  });
});

const threeDisks = "console.log('A C\\nA B\\nC B\\nA C\\nB A\\nB C\\nA C');";

test.each([
  ['moves that are typed out', threeDisks],
  ['a right function beside typed moves', go + threeDisks],
  ['a right function that is not called with the size read', `${go}const n = Number(prompt());`],
  ['a size that is read and ignored', `${go}const x = Number(prompt()); go(3, ${abc});`],
  ['a size that is read and misused', `${go}go(Number(prompt()) + 1, ${abc});`],
  ['a size that is passed and ignored', `${go}function solution(n) { go(3, ${abc}); }`],
  ['a right list that is printed backwards', `${returning}console.log(go(3, ${abc}).reverse().join('\\n'));`],
  ['right lists and wrong prints', `${withMove("r.push(p.pop()); console.log('A -> C')")}go(3, [3, 2, 1], [], []);`],
  ['an exercise’s lists that end on the second', `${lists}function hanota(A, B, C) { go(A.length, A, C, B); }`],
  ['lists that are taken from the bottom', `${withMove('r.push(p.shift())')}go(3, [3, 2, 1], [], []);`],
  ['a crash after the moves', `${go}go(3, ${abc}); missing();`],
  ['a stray move of one disk after the size that is read', `${go}go(Number(prompt()), ${abc});\ngo(1, ${abc});`],
  ['pegs with names of its own, in the wrong order', `${go}go(3, 'inicio', 'fin', 'medio');`],
])('%s fails', async (_, text) => {
  expect((await judge(text)).passed).toBe(false);
});

test.each([
  ['first-call-pegs', go.replace('p, r, q', 'r, q, p')],
  ['first-call-pegs', `${go.replace('p, r, q', "p, r, 'B'")}go(3, ${abc});`],
  ['second-call-pegs', go.replace('q, p, r', 'r, q, p')],
  ['move-pegs', withMove('console.log(p, q)')],
  ['base-case', `${go.replace('if (k < 1) return;', '')}go(20, ${abc});`],
  ['top-call-pegs', `${go}go(3, 'B', 'A', 'C');`],
])('the bug %s is named in a program that had to be changed (case %#)', async (bug, text) => {
  expect((await judge(text)).diagnosis?.bug).toBe(bug);
});

test.each([
  ['rest', `${go}go(2, ${abc});\ngo(3, ${abc});\nmissing();`],
  ['size', `${go}go(3, ${abc});\ngo(Number(prompt()), ${abc});`],
  ['several', `${go + go.replaceAll('go(', 'again(')}go(3, ${abc});\nagain(3, ${abc});`],
  [
    'input',
    `${go.replaceAll('go(k', 'go(startAt, k')}const n = Number(prompt()), x = prompt(), y = prompt(), z = prompt();
    go(1, n, x, y, z);`.replace("p + ' -> ' + r", "startAt && p + ' -> ' + r"),
  ],
  ['no-size', `${go}go('xxx'.length, ${abc});`],
  ['size', `${withMove('console.log(p, r, names[k - 1].slice(9))')}const names = ['s', 'm', 'l']; go(3, ${abc});`],
  ['input', `${go}const choice = Number(prompt()); if (choice === 7) go(Number(prompt()), ${abc});`],
  [
    'call',
    `${withMove('pen.write(p, r)')
      .replace('k, p, q, r', 'k, p, q, r, pen')
      .replaceAll(/(, .)\);/g, '$1, pen);')}`,
  ],
])('with the doubt %s, a program is not called wrong', async (doubt, text) => {
  const judgement = await judge(text);
  expect(judgement).toMatchObject({ passed: false, failed: { result: 'undecided', doubt } });
  expect(describeJudgement(judgement, { seconds: 1 })).toMatch(/^The program was not judged/);
});

test('a later trial of many disks is never run', async () => {
  const texts = [];
  const spy = (request) => (texts.push(request.files[0].text), run(request));
  const text = `${go}go(3, ${abc});\ngo(64, ${abc});`;
  expect((await judge(text, { run: spy })).passed).toBe(true);
  expect(texts).not.toContain(text);
});

test('a crash that comes before the size is read is the program’s own', async () => {
  expect((await judge(`missing.go(Number(prompt()), ${abc});`)).failed.result).toBe('crashed');
});

test.each([
  ['1 + 2 + 3 - p - r', 'optimal'],
  ['[1, 2, 3].find((peg) => peg !== p && peg !== r)', 'undecided'],
])('a function that works out its spare peg as %s is %s', async (spare, result) => {
  const text = go.replace('p, q, r) {', `p, r) { const q = ${spare};`).replace(/(k - 1, .), ., /g, '$1, ');
  const { failed } = await judge(text);
  expect(failed?.result ?? 'optimal').toBe(result);
});

test('a function with a stack of tasks is called with names, not lists', async () => {
  const text = `function hanoi(n, a, b, c) {
    const tasks = [[n, a, b, c]];
    while (tasks.length > 0) {
      const [k, p, q, r] = tasks.pop();
      if (k === 1) console.log(p, r);
      else tasks.push([k - 1, q, p, r], [1, p, q, r], [k - 1, p, r, q]);
    }
  }`;
  expect(await judge(text)).toMatchObject({ passed: true, changes: [{ call: 'hanoi(n, "A", "B", "C")' }] });
});

test('another goal fails with a hint, and passes if any will do and it is the same at every size', async () => {
  const toB = `${go}go(3, 'A', 'C', 'B');`;
  expect(describeJudgement(await judge(toB), { seconds: 1 })).toMatch(/wrong order[^]*--to B or --to any/);
  expect(await judge(toB, { anyGoal: true })).toMatchObject({ passed: true, otherGoal: 1 });
  const toEither = `${go}const n = 3; go(n, 'A', ...(n % 2 ? 'CB' : 'BC'));`;
  expect(await judge(toEither, { anyGoal: true })).toMatchObject({ passed: false, diagnosis: { bug: 'parity' } });
});

test('as it is, a program must read the size and print its moves', async () => {
  const texts = [`${go}go(3, ${abc});`, go, `${returning}go(+prompt(), ${abc});`, `${go}go(+process.argv[2], ${abc});`];
  const judgements = await Promise.all(texts.map((text) => judge(text, { asIs: true })));
  expect(judgements.map(({ passed }) => passed)).toEqual([false, false, false, true]);
});

test('an added call takes the puzzle’s own pegs', async () => {
  const { passed, changes } = await judge(go, { rules: { from: 2, to: 0 }, reading: { pegNames: ['L', 'M', 'R'] } });
  expect({ passed, changes }).toEqual({ passed: true, changes: [{ kind: 'call', call: 'go(n, "R", "M", "L")' }] });
});

test('a function that does not call itself yet is called all the same', async () => {
  const starter = 'function hanoi(n, from, via, to) { if (n === 1) console.log(from, to); }';
  expect((await judge(starter)).trials.map(({ result }) => result === 'optimal')).toEqual([true, false, false, false]);
  expect((await recursionOf(programOf(starter))).parameters.map(({ role }) => role)).toEqual([
    'size',
    'from',
    'via',
    'to',
  ]);
});

test('every line keeps its number, and the change is said with it', async () => {
  const text = `${lists}const a = [\n3,\n2, 1];\ngo(a.length, a, [], []); // last`;
  const lines = new Set();
  const spy = (request) => (lines.add(request.files[0].text.split('\n').length), run(request));
  const judgement = await judge(text, { run: spy });
  expect(Math.min(...lines)).toBe(text.split('\n').length);
  expect(describeChanges(judgement)[0]).toBe('Line 7 fixes the size at 3, so it was run with 1 to 4 there.');
  expect(describeChanges(judgement, { lang: 'zh' })[0]).toMatch(/^第 7 行.* 3.* 1 到 4/);
});

test('a source of any depth is judged', async () => {
  const text = `${go}go(3, ${abc}); const sum = ${'1 + '.repeat(5000)}1;`;
  expect((await judge(text)).passed).toBe(true);
});
