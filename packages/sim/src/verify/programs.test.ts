import { solve } from '@hanoi/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createVerifier, verify } from './verifier.js';

const best = [...solve(3)];
const runs = (numRuns) => ({ seed: 20_261_225, numRuns });

/** What a program prints with this statement. `{n}` is the disk as `number` writes it. */
const printed = (statement, { moves = best, pegs = 'ABC', number = (disk) => disk } = {}) =>
  moves.map(({ disk, from, to }, index) =>
    statement
      .replace('{step}', index + 1)
      .replace('{disk}', number(disk))
      .replace('{from}', pegs[from])
      .replace('{to}', pegs[to]),
  );
const check = (lines, puzzle = 3, options?) => verify(puzzle, `${lines.join('\n')}\n`, options);
const english = 'Move disk {disk} from {from} to {to}';

const foreign = [
  'Mueva la pieza {disk} de la torre {from} a la torre {to}',
  '{step}. Zug: {from} nach {to}',
  'Przenieś krążek {disk} z {from} na {to}',
  'Шаг {step}: кольцо {disk} с {from} на {to}',
  '원판 {disk}을 {from}에서 {to}로 옮긴다',
  'Sposta da {from} a {to} il pezzo {disk}',
  'डिस्क {disk} को {from} से {to} पर ले जाएं',
];
const programs = fc.record({
  statement: fc.constantFrom(
    english,
    '{from} -> {to}',
    '{from} {to}',
    '第{step}步：{disk}号盘 {from}→{to}',
    ...foreign,
  ),
  pegs: fc.constantFrom('ABC', 'abc', '123', '012', 'XYZ', 'LMR'),
  title: fc.constantFrom(
    '',
    'Hanoi\n\n',
    'Solving 3 disks from A to C using B\n',
    'Take a disk from one peg to another.\n',
  ),
  prompt: fc.constantFrom('', 'n = ', 'Disks: 3 ', 'Combien de disques ? ', '请输入盘子数量', 'Disks (at most 10): '),
  aside: fc.constantFrom([], [''], ['ok'], ['hanoi(2, B, A, C)'], ['Now B holds two disks and C is free.']),
  closing: fc.constantFrom('', 'Total: 7\n', 'All 3 disks went from A to C.\n', 'Press a key...'),
});
const output = ({ statement, pegs, title, prompt, aside, closing }, moves) =>
  `${title}${prompt}${printed(statement, { moves, pegs })
    .toSpliced(3, 0, ...aside)
    .join('\n')}\n${closing}`;

test('a right answer passes, whatever is printed round it', () => {
  fc.assert(
    fc.property(programs, (program) => verify(3, output(program, best)).verdict === 'optimal'),
    runs(400),
  );
});

test("an illegal move inserted in the list's own form never passes", () => {
  const solution = solve(3);
  fc.assert(
    fc.property(programs, fc.nat(7), fc.nat(2), fc.nat(2), (program, at, from, to) => {
      const [disk, under] = [from, to].map((peg) => solution.positionAt(at)[peg].at(-1));
      fc.pre(disk === undefined || disk >= under);
      const moves = best.toSpliced(at, 0, { disk: disk ?? 1, from, to });
      expect(verify(3, output(program, moves)).verdict).toMatch(/illegal|unreadable/);
    }),
    runs(600),
  );
});

describe('patterns', () => {
  test.each(foreign)('%s', (template) => {
    expect(check(printed(template))).toMatchObject({ verdict: 'optimal', reading: { form: 'pattern', template } });
    expect(check(printed(template, { moves: [{ disk: 1, from: 0, to: 2 }] }), 1).verdict).toBe('optimal');
    expect(check(printed(template, { moves: [...solve(9)] }), 9).verdict).toBe('optimal');
  });

  test('one that names the target first is refused, with the template that reads it', () => {
    const template = 'Nach {to} geht Ring {disk} von {from}';
    expect(check(printed(template))).toMatchObject({ cause: 'ambiguous', problem: { text: template } });
    expect(check(printed(template), 3, { template }).verdict).toBe('optimal');
  });

  test('the base case may differ by its full stop', () => {
    const lines = printed(foreign[0]).map((line, at) => (at % 2 ? line : `${line}.`));
    expect(check(lines)).toMatchObject({ verdict: 'optimal', reading: { template: foreign[0] } });
  });

  test('a word may change with the number before it', () => {
    const lines = printed('원판 {disk} {from}에서 {to}로', { number: (disk) => disk + '을를을'[disk - 1] });
    expect(check(lines).verdict).toBe('optimal');
  });

  test('names in no known order are asked for', () => {
    const pegs = ['anfang', 'hilfe', 'ende'];
    expect(check(printed(foreign[1], { pegs })).message).toContain('--peg-names anfang,hilfe,ende');
    for (const disks of [6, 7])
      expect(check(printed(foreign[1], { pegs, moves: [...solve(disks)] }), disks).problem.text).toBe(pegs.join());
    expect(check(printed(foreign[1], { pegs }), 3, { pegNames: pegs }).verdict).toBe('optimal');
  });
});

describe('numbering', () => {
  test.each([
    [english, { number: (disk) => disk - 1 }, { diskBase: 0 }],
    [english, { number: (disk) => 4 - disk }, { diskOrder: 'largest-first' }],
    [english, { number: (disk) => ['one', 'two', 'three'][disk - 1] }, {}],
    [english, { pegs: 'LCR' }, { pegNames: ['L', 'C', 'R'] }],
    [foreign[3], { pegs: 'АБВ' }, { pegNames: ['А', 'Б', 'В'] }],
    ['Move {step} from {from} to {to}', {}, { bareNumber: 'step' }],
    ['{disk}: {from} -> {to}', {}, { bareNumber: 'disk' }],
  ])('%s %#', (statement, style, reading) => {
    expect(check(printed(statement, style))).toMatchObject({ verdict: 'optimal', reading });
  });

  test('equal disks may be numbered apart', () => {
    const lines = ['Disk 1: A -> C', 'Disk 2: A -> C'];
    expect(check(lines, { disks: 1, copies: 2 })).toMatchObject({ verdict: 'optimal', reading: { numbering: 'each' } });
  });

  test.each([0, 1, 3])('disk %i throughout is a fault', (disk) => {
    expect(check(printed(english, { number: () => disk })).failure.reason).toBe('wrong-disk');
  });
});

describe('plans and traces', () => {
  const plan = ['move d1 d2 peg2', 'move d2 peg1 peg3', 'move d1 peg2 d2'];
  test.each(['(%)', '% (1)', '0.001: (%) [1]'])('a plan as %s', (style) => {
    expect(
      check(
        plan.map((action) => style.replace('%', action)),
        2,
      ).verdict,
    ).toBe('optimal');
  });

  test('a plan must say rightly what a disk lands on', () => {
    expect(check(plan.with(2, 'move d1 peg2 peg3'), 2)).toMatchObject({ cause: 'damaged', problem: { line: 3 } });
  });

  test("a judge's trace", () => {
    expect(check(['A=> 1', 'B=>', 'C=>', '', 'A=>', 'B=>', 'C=> 1'], 1).verdict).toBe('optimal');
  });
});

test.each([
  ['a comment that trails off', printed(english).toSpliced(3, 0, '# now the large one...'), []],
  ['a wrong total', [...printed(english), 'Solved in 9 moves.'], ['count-mismatch']],
])('%s changes no verdict', (_, lines, notes) => {
  expect(check(lines)).toMatchObject({ verdict: 'optimal', notes });
});

describe('a first move counts after', () => {
  const stray = { disk: 1, from: 1, to: 2 };
  test.each([
    ['Enter the number of disks', english, 'ABC'],
    ['Enter n', '{from} -> {to}', 'ABC'],
    ['Enter n', 'Move disk {disk} to {to}', 'ABC'],
    ['Disks: ', '[1] "Move disk {disk} from {from} to {to}"', 'ABC'],
    ['Disks: ', 'Move disk {disk} from the {from} peg to the {to} peg', ['first', 'second', 'third']],
    ['盘子数：', '{from}->{to}', '甲乙丙'],
    ['Disk sayısı: ', '{disk}. diski {from} {to} taşı', 'ABC'],
    ['n = \n', '{from} -> {to}', 'ABC'],
  ])('%j, as %s', (prompt, statement, pegs) => {
    const verdictOf = (moves) => check([prompt + printed(statement, { moves, pegs }).join('\n')]).verdict;
    expect(verdictOf(best)).toBe('optimal');
    expect(verdictOf([stray, ...best])).not.toBe('optimal');
  });
});

describe('a remark that names two pegs', () => {
  test.each([
    ['Goal: A -> C', '{from} -> {to}'],
    ['One move a line, e.g. A -> C', '{from} -> {to}'],
    ['Source: A, Auxiliary: B, Destination: C', 'Move disk {disk} to {to}'],
  ])('is no first move: %s', (title, statement) => {
    expect(check([title, ...printed(statement)]).verdict).toBe('unreadable');
    expect(check([title, ...printed(statement).slice(1)]).verdict).toMatch(/illegal|unreadable/);
  });

  test.each([
    ['Moved from A to C', english],
    ['所有盘子已从A移动到C', '这是第{step}步:把{disk}号盘子从{from}移动到{to}'],
  ])('is no last move: %s', (closing, statement) => {
    expect(check([...printed(statement), closing]).verdict).toMatch(/optimal|unreadable/);
    expect(check([...printed(statement).slice(0, -1), closing]).verdict).toMatch(/unfinished|unreadable/);
  });

  test.each(['Todos los discos movidos de A a C', 'A torre está em C após 1 movimento.'])(
    'is not the move of one disk: %s',
    (closing) => {
      expect(check(['Mover disco 1 de A a C', closing], 1).verdict).toMatch(/optimal|unreadable/);
      expect(check(['Mover disco 1 de A a B', closing], 1).verdict).not.toBe('optimal');
    },
  );

  test('never fails a list that has reached the goal', () => {
    const closing = ['Why:', 'Move disk 3 from A to C only once the others are on B.'];
    expect(check([...printed(english), ...closing]).verdict).toMatch(/optimal|unreadable/);
    expect(check([...printed(english), 'C: [3, 2, 1]', 'Move disk 3 from A to C']).verdict).toMatch(
      /illegal|unreadable/,
    );
  });
});

test.each([
  ['{disk}# {from}-->{to}', 'ABC'],
  ['将{from}柱中最上面的盘子移动到{to}中', 'ABC'],
  ['将{from}中最上面的盘子移动到{to}中', '123'],
  ['{disk}{from}到{to}', '左中右'],
])('%s is read with the pegs %s', (statement, pegs) => {
  expect(check(printed(statement, { pegs })).verdict).toBe('optimal');
});

describe('calls that are traced among the moves', () => {
  const traced = (trace, disks = 3, from = 'A', to = 'C', via = 'B') =>
    disks === 0
      ? []
      : [
          trace.replace(/N|F|T|V/g, (letter) => ({ N: disks, F: from, T: to, V: via })[letter]),
          ...traced(trace, disks - 1, from, via, to),
          `${from} -> ${to}`,
          ...traced(trace, disks - 1, via, to, from),
        ];

  test.each(['hanoi(n=N, from=F, to=T, aux=V)', 'hanoi(N, F, V, T)'])('are passed over: %s', (trace) =>
    expect(check(traced(trace)).verdict).toBe('optimal'),
  );

  test.each([
    'solve(N): F -> T',
    'n: N source: F dest: T aux: V',
    'hanoi(N, F -> T)',
    'moving tower of height N from F to T',
  ])('never fail a right answer: %s', (trace) => {
    expect(check(traced(trace)).verdict).toMatch(/optimal|unreadable/);
  });
});

test('the one move of one disk is not mixed up with the pegs that its line also names', () => {
  const verdicts = ['A -> C', 'B -> C'].map((move) => check([`请输入A柱上的盘数(1~64):${move}`], 1).verdict);
  expect(verdicts).toEqual(['optimal', expect.stringMatching(/illegal|unreadable/)]);
  expect(check(['Disks: Move disk 1 from A to C using B'], 1).verdict).toBe('optimal');
});

test.each(['{"disksize":2,"from":"A","to":"B"}', 'disksize,from,to\n2,A,B'])(
  'a key in one word names the disk: %s',
  (text) => {
    expect(check([text], 2).failure.reason).toBe('wrong-disk');
  },
);

test('echoed input above numbered pegs is refused, not failed', () => {
  expect(check(['3 1 2 3', ...printed('{from} {to}', { pegs: '123' })]).verdict).toBe('unreadable');
});

test('a base case that names no disk is no title', () => {
  const lines = printed(english).map((line) => line.replace('disk 1', 'disk'));
  expect(check(lines).verdict).toBe('optimal');
});

test('a repeated last move is no recap where every move is followed by dots', () => {
  const lines = printed(`${english}\nMoving...`, { moves: [...best, best[6]] });
  expect(check(lines).verdict).toMatch(/unfinished|illegal|unreadable/);
});

test.each(['', '/n'])('moves that are joined by %j in place of a line end are read', (joint) => {
  expect(check([printed(english).join(joint)]).verdict).toBe('optimal');
});

test('thousands of open brackets are a verdict', () => {
  expect(verify(3, '['.repeat(50_000)).cause).toBe('no-moves');
});

test.each([
  ['[{disk},{from},{to}]', ', '],
  ['{from}→{to}', '，'],
  [english, '\n'],
])('the place of a step is found in %s', (statement, joint) => {
  const moves = printed(statement, { moves: [...solve(10)] });
  const text = `[${moves.join(joint)}]`;
  const checker = createVerifier(10, { soughtStep: 768 }).read(text);
  checker.end();
  const { line, start, end } = checker.sought;
  const lineStart = text.split('\n', line - 1).reduce((length, own) => length + own.length + 1, 0);
  expect(text.slice(0, lineStart + end)).toBe(`[${moves.slice(0, 768).join(joint)}`);
  expect(end - start).toBe(moves[767].length);
});

describe('moves on one line with something between them', () => {
  const statements = [english, '{from}->{to}', '{from} {to}', '({from},{to})'];
  const joined = (statement, between) => [printed(statement + between).join(' ')];

  test.each([' [{step}/7],', ' ({step}/7);', ' [{step}/7]'])('are read past %j', (between) => {
    for (const statement of statements) expect(check(joined(statement, between)).verdict).toBe('optimal');
  });

  test.each([' (ok)', ' OK', ' is now done', ' @', ' which frees a peg so we', ' t={step};'])(
    'are read or refused with %j',
    (between) => {
      for (const statement of statements)
        expect(check(joined(statement, between)).verdict).toMatch(/optimal|unreadable/);
    },
  );

  test('are refused, not failed, if one may only explain another', () => {
    const [first, second, ...rest] = printed(english);
    expect(check([`${first} so that we can ${second}`, second, ...rest]).verdict).toBe('unreadable');
  });
});

test.each([
  ['n = ', 'optimal'],
  ['Goal = ', 'unreadable'],
])('a pair in brackets after the prompt %j is %s', (prompt, verdict) => {
  const [first, ...rest] = printed('({from},{to})', { pegs: '123' });
  expect(check([prompt + first, ...rest]).verdict).toBe(verdict);
});

test.each(['{from}->{disk}->{to}', '{from} --{disk}--> {to}'])('a disk between numbered pegs: %s', (statement) => {
  expect(check(printed(statement, { pegs: '123' })).verdict).toBe('optimal');
  expect(check(printed(statement, { pegs: '123', moves: best.toSpliced(2, 1) })).verdict).toMatch(/illegal|unreadable/);
});
