import { solve } from '@hanoi/core';
import { describeReport } from '@hanoi/core/messages';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { verifyTogether } from './together.js';
import { verify } from './verifier.js';

const runs = (numRuns) => ({ seed: 20_261_229, numRuns });
const best = (disks, puzzle = {}) => [...solve({ disks, ...puzzle })];
const say = (wording, { disk, from, to }, step = 1, pegs: string | string[] = 'ABC') =>
  wording.replace('{step}', step).replace('{disk}', disk).replace('{from}', pegs[from]).replace('{to}', pegs[to]);
const linesOf = (wording, moves, pegs?) => moves.map((move, index) => say(wording, move, index + 1, pegs));
const verdictOf = (disks, lines) => verify(disks, `${lines.join('\n')}\n`).verdict;

const english = 'Move disk {disk} from {from} to {to}';
const wordings = fc.constantFrom(
  english,
  'Finally, move disk {disk} from {from} to {to}.',
  'Step {step}: take the top disk from tower {from} and put it on tower {to}',
  'move from {from} to {to}',
  '{from} -> {to}',
  '{from} -> {to} (move disk {disk})',
  '{step}. {from}=>{to}',
  'move {from} => {to}',
  '把第{disk}个圆盘从{from}-{to}',
  '{from} {to}',
  '{disk},{from},{to}',
  '({disk}, {from}, {to})',
  '{"disk": {disk}, "from": "{from}", "to": "{to}"}',
  '把{disk}号盘从{from}移到{to}',
  '第{step}步：{from}→{to}',
  'Mueve el disco {disk} de {from} a {to}',
  'Déplacer un anneau de {from} vers {to}',
  'Zug {step}: Scheibe {disk} von {from} nach {to}',
  'Переложить кольцо {disk} с {from} на {to}',
  '円盤{disk}を{from}から{to}へ移動',
  '{from} 기둥에서 {to} 기둥으로 원반 {disk} 이동',
  'انقل القرص {disk} من {from} إلى {to}',
  'Chuyển đĩa {disk} từ {from} sang {to}',
);
const pegSets = fc.constantFrom('ABC', 'abc', '123', '012');
const answers = fc.record({
  disks: fc.integer({ min: 2, max: 4 }),
  wording: wordings,
  pegs: pegSets,
  title: fc.constantFrom('', 'Tower of Hanoi\n', '=== Lösung ===\n\n', '汉诺塔的移动步骤如下：\n'),
  prompt: fc.constantFrom(
    '',
    'n = ',
    'Enter the number of disks: ',
    'Enter number of disk: ',
    'Enter disks to be moved --> ',
    'Enter the height of tower: ',
    'Combien de disques ? ',
    '请输入层数：',
  ),
  footer: fc.constantFrom('', 'Done.\n', 'Total: 255 moves\n', 'Process exited after 0.02 seconds\n'),
});
const framed = ({ title, prompt, footer }, lines) => `${title}${prompt}${lines.join('\n')}\n${footer}`;

test('a right answer is read, in any form or language', () => {
  const property = fc.property(answers, (answer) => {
    const { disks, wording, pegs } = answer;
    expect(verify(disks, framed(answer, linesOf(wording, best(disks), pegs))).verdict).toBe('optimal');
  });
  fc.assert(property, runs(500));
});

test('one more move anywhere, in any form or language, never leaves an answer optimal', () => {
  const move = fc.record({ disk: fc.integer({ min: 1, max: 2 }), from: fc.nat(2), to: fc.nat(2) });
  const extra = fc.record({ move, wording: wordings, pegs: pegSets, at: fc.nat(15), joint: fc.constantFrom('', '\n') });
  const property = fc.property(answers, fc.integer({ min: 1, max: 4 }), extra, (answer, disks, { move, ...added }) => {
    fc.pre(move.from !== move.to);
    const lines = linesOf(answer.wording, best(disks), answer.pegs);
    const at = added.at % (lines.length + 1);
    const line = added.joint + say(added.wording, move, at + 1, added.pegs) + added.joint;
    expect(verify(disks, framed(answer, lines.toSpliced(at, 0, line))).verdict).not.toBe('optimal');
  });
  fc.assert(property, runs(1500));
});

test('nor does one move that is dropped, or has another peg or disk', () => {
  const property = fc.property(
    answers,
    fc.nat(),
    fc.constantFrom('drop', 'from', 'to', 'disk'),
    (answer, place, slip) => {
      const { disks, wording, pegs } = answer;
      fc.pre(slip !== 'disk' || wording.includes('{disk}'));
      const moves = best(disks);
      const at = place % moves.length;
      const changed = {
        ...moves[at],
        [slip]: slip === 'disk' ? (moves[at].disk % disks) + 1 : (moves[at][slip] + 1) % 3,
      };
      const wrong = slip === 'drop' ? moves.toSpliced(at, 1) : moves.with(at, changed);
      expect(verify(disks, framed(answer, linesOf(wording, wrong, pegs))).verdict).not.toMatch(/optimal|solved/);
    },
  );
  fc.assert(property, runs(600));
});

describe('these are read', () => {
  const moves = best(3);
  const inTurns = (base, recursive, pegs?) =>
    moves.map((move) => say(move.disk === 1 ? base : recursive, move, 1, pegs));
  const planner = (wording, disk, peg) =>
    ['1 D2 P3', '2 D3 P2', '1 P3 D2', '3 P1 P3', '1 D2 P1', '2 P2 D3', '1 P1 D2'].map((action) =>
      wording.replace('%', `D${action}`.replace(/[DP]/g, (kind) => (kind === 'D' ? disk : peg)).replaceAll(' ', ', ')),
    );
  const restarted = moves.map((move, index) => say(`{step}. ${english}`, move, [1, 2, 3, 1, 1, 2, 3][index]));

  test.each([
    [
      'two wordings',
      inTurns('Move top disk from rod {from} to rod {to}', 'Move disk {disk} from {from} to {to}', '123'),
    ],
    ['two patterns', inTurns('Kleinste Scheibe von {from} nach {to}', 'Lege Scheibe {disk} von {from} auf {to}')],
    ['YAML', ['moves:', ...linesOf('  - disk: {disk}\n    from: {from}\n    to: {to}', moves)]],
    ['glued words', linesOf('from{from}to{to}', moves)],
    ['numbers that restart', restarted],
    ['numbers that restart under headings', restarted.map((line) => line.replace(/^1\./, '\nNext phase\n1.'))],
    ['a planner', planner('move(%)', 'd', 'peg')],
    ['a planner with other names', planner('move(%)', 'disk', 'p')],
    ['a planner with yet other names', planner('MOVE %', 'b', 't')],
    ['a list said twice', [...linesOf(english, moves), 'In short:', ...linesOf('{from}->{to}', moves)]],
    ['the initials of roles', linesOf(english, moves, 'SAD')],
    ['one unknown name among roles', linesOf(english, moves, ['Origin', 'Parking', 'Destination'])],
  ])('%s', (_, lines) => {
    expect(verdictOf(3, lines)).toBe('optimal');
    expect(verdictOf(3, lines.slice(0, -1))).not.toMatch(/optimal|solved/);
  });

  test('stacks that are drawn after each move', () => {
    const solution = solve(3);
    const drawn = linesOf(english, moves).flatMap((line, at) => [
      line,
      ...solution.positionAt(at + 1).map((stack) => stack.join(' ')),
    ]);
    expect(verdictOf(3, drawn)).toBe('optimal');
  });

  test.each([1, 3, 7])('%i disks that are drawn upright, and no moves', (disks) => {
    const solution = solve(disks);
    const drawn = (step) => [
      ' A | B | C ',
      '-----------',
      ...Array.from({ length: disks }, (_, at) =>
        solution
          .positionAt(step)
          .map((stack) => ` ${stack[disks - 1 - at] ?? ' '} `)
          .join('|'),
      ),
    ];
    const steps = [...Array(2 ** disks).keys()];
    expect(verdictOf(disks, steps.flatMap(drawn))).toBe('optimal');
    expect(verdictOf(disks, steps.toSpliced(1, 1).flatMap(drawn))).not.toMatch(/optimal|solved/);
  });

  test('stacks in brackets on lines of their own, and no moves', () => {
    const solution = solve(6);
    const lines = [...Array(64).keys()].flatMap((step) =>
      solution.positionAt(step).map((stack) => `[${stack.join(', ')}]`),
    );
    expect(verdictOf(6, lines)).toBe('optimal');
    expect(verdictOf(6, lines.toSpliced(6, 3))).toBe('unreadable');
  });

  test('a disk in brackets is checked', () => {
    const lines = linesOf('{from} -> {to} (move disk {disk})', moves.with(1, { ...moves[1], disk: 1 }));
    expect(verify(3, lines.join('\n')).failure).toMatchObject({ step: 2, reason: 'wrong-disk' });
  });
});

test.each(['Tower of Hanoi: A -> C', 'Torres de Hanoi de A a C', 'Solving for n = 1 from A to C'])(
  'at one disk, the title %j is not the move',
  (title) => expect(verdictOf(1, [title])).toBe('unreadable'),
);

test.each([
  [['Goal: A -> C', 'A -> B', 'A -> C', 'B -> C'], 1, [2, 4]],
  [['A -> B', 'A -> C', 'B -> C', 'So it went from A to C.'], 4, [1, 3]],
  [['A -> B', 'A -> C', 'B -> C', 'The key step:', 'A -> C'], 5, [1, 3]],
])('the refusal of %j gives the lines that settle it', (written, line, lines) => {
  const text = written.join('\n');
  const { problem, message } = verify(2, text);
  expect(problem).toMatchObject({ line, lines });
  expect(message).toContain(`--lines, perhaps ${lines.join('-')}`);
  expect(verify(2, text, { lines }).verdict).toBe('optimal');
});

test.each(['# A -> C', '(A -> C)', '[A -> C]', '**A -> C**', '--- A -> C ---'])(
  'the line %j, which only its signs tell from a move, fails no list',
  (line) => {
    for (const disks of [1, 2, 3, 7]) {
      const lines = linesOf('{from} -> {to}', best(disks));
      expect(verdictOf(disks, [line, ...lines])).toBe('unreadable');
      expect(verdictOf(disks, [...lines, line])).toBe('unreadable');
    }
  },
);

test.each([' twice', ' (twice)', ' x2', ' and back', '，两次'])(
  'a move that ends in %j is not taken for one',
  (more) => {
    const lines = linesOf(english, best(2));
    expect(verdictOf(2, lines.with(1, lines[1] + more))).toBe('unreadable');
    const doubled = lines.map((line) => line + more).join('\n');
    expect(verify({ disks: 2, variant: 'double' }, doubled).verdict).toBe('unreadable');
  },
);

test.each(['1. X -> Y 2. X -> Z 3. Y -> Z', 'A -> B, A -> C, B -> C. The small one is moved twice.'])(
  '%j repeats no move',
  (line) => expect(verdictOf(2, [line])).toBe('optimal'),
);

test('moves of all the copies of a disk are not called illegal', () => {
  const text = linesOf('Move both {disk}s from {from} to {to}', best(2)).join('\n');
  expect(verify({ disks: 2, variant: 'double' }, text).verdict).toBe('unreadable');
});

test.each([
  ['a prompt before two wordings', () => '请输入层数:', '{from} ---> {to}', '{from} --> {to}'],
  [
    'figures before the first move',
    (disks) => `${disks} storeys need ${2 ** disks - 1} goes:`,
    '{from}->{to}',
    '{from}->{to}',
  ],
])('a program with %s is read at every size, and its fault is named', (_, prompt, base, recursive) => {
  const verdictsOf = (spoil) =>
    verifyTogether(
      [1, 2, 3, 4].map((disks) => {
        const lines = best(disks).map((move) => say(move.disk === 1 ? base : recursive, spoil(move)));
        return { puzzle: disks, answer: `${prompt(disks)}${lines.join('\n')}\n` };
      }),
    ).map((verifier) => verifier.end().verdict);
  expect(verdictsOf((move) => move)).toEqual(['optimal', 'optimal', 'optimal', 'optimal']);
  expect(verdictsOf((move) => (move.disk === 3 ? { ...move, from: move.to, to: move.from } : move)).slice(2)).toEqual([
    'illegal',
    'illegal',
  ]);
});

test('a size that is solved shows which way a pattern reads', () => {
  const verdictsOf = (one, two) =>
    verifyTogether(
      [one, two].map((moves, at) => ({
        puzzle: at + 1,
        answer: linesOf('Mueve el disco {disk} de {from} a {to}', moves).join('\n'),
      })),
    ).map((verifier) => verifier.end().verdict);
  const reversed = (disks) => best(disks).map((move) => ({ ...move, from: move.to, to: move.from }));
  expect(verdictsOf(best(1), reversed(2))).toEqual(['optimal', 'illegal']);
  expect(verdictsOf(reversed(1), reversed(2))).toEqual(['unreadable', 'unreadable']);
});

test('the brackets and commas of a list put it in no doubt', () => {
  expect(verdictOf(2, ['["A -> C",', ' "A -> C",', ' "B -> C"]'])).toBe('illegal');
});

test.each([2, 5, 6, 10])('a list of %i disks that comes again is refused, with the lines of the first', (disks) => {
  const lines = linesOf(english, best(disks));
  for (const text of [
    [...lines, ...lines],
    [...lines, ...lines, ...lines],
  ].map((all) => all.join('\n'))) {
    const { problem } = verify(disks, text);
    expect(problem).toEqual({ kind: 'restart', line: lines.length + 1, lines: [1, lines.length] });
    expect(verify(disks, text, { lines: problem.lines }).verdict).toBe('optimal');
    expect(verify(disks, text, { lines: [1, Infinity] }).verdict).toBe('illegal');
  }
});

test('what one answer taught the cache is not used for the next', () => {
  const moves = best(8);
  expect(verdictOf(8, linesOf('{from} {to}', moves, '123'))).toBe('optimal');
  expect(verdictOf(8, linesOf('{from} {to}', moves, '012'))).toBe('optimal');
});

describe('another size', () => {
  test.each([
    [3, 4, {}],
    [5, 3, {}],
    [13, 14, {}],
    [4, 6, { pegs: 4 }],
    [3, 2, { variant: 'double' }],
    [2, 3, { variant: 'cyclic' }],
  ])('%i disks against %i, with %j', (solved, disks, rules) => {
    const report = verify({ disks, ...rules }, linesOf(english, best(solved, rules), 'ABCD').join('\n'));
    expect(report).toMatchObject({ otherSize: solved, notes: expect.arrayContaining(['other-size']), diagnosis: null });
    expect(describeReport(report)).toContain(`These moves solve ${solved} disks; the puzzle has ${disks}.`);
  });

  test('a longer way to carry another tower is none', () => {
    expect(verify(3, 'A->B, B->C').notes).toEqual([]);
  });

  test('disk numbers still show a silent base case', () => {
    const report = verify(3, '2: A->B\n3: A->C\n2: B->C');
    expect(report).toMatchObject({ notes: [], diagnosis: { bug: 'base-case' } });
  });
});

describe('the sizes of one program', () => {
  const together = (output) =>
    verifyTogether([1, 2, 3, 4].map((disks) => ({ puzzle: disks, answer: `${output(disks)}\n` }))).map((one) =>
      one.end(),
    );
  const verdicts = (output) => [...new Set(together(output).map(({ verdict }) => verdict))];
  const list = (wording, disks, pegs?) => linesOf(wording, best(disks), pegs).join('\n');

  test.each([
    ['a title', (n) => `Tower of Hanoi: A -> C\n${list('{from} -> {to}', n)}`],
    ['a footer with numbers', (n) => `${list(english, n)}\nZüge bei ${n} Ringen: ${2 ** n - 1}`],
    ['a prompt in unknown words', (n) => `Zadej: ${list('{from} {to}', n, '123')}`],
    ['a prompt that names the puzzle', (n) => `Height of hanoi: ${list('moving disk from {from} to {to}', n)}`],
    ['a remark among the moves', (n) => list(english, n).replace(/disk 2 .*/g, '$&\nhalfway')],
    [
      'a trace of each move',
      (n) => list(english, n).replace(/.*(\d) from (.) to (.)/g, 'Move $1 allowed between $2 and $3\n$&'),
    ],
    ['a pattern with no number', (n) => list('Llevar de {from} a {to}', n)],
    ['names that one move does not show', (n) => list(english, n, 'PQR')],
  ])('settle %s', (_, output) => {
    expect(verdicts(output)).toEqual(['optimal']);
  });

  test('a title never stands in for a move', () => {
    const silent = (n) => ['Tower of Hanoi: A -> C', ...linesOf('{from} -> {to}', best(n - 1))].join('\n');
    expect(verdicts(silent)).not.toContain('optimal');
  });

  test('name a bug, not another size', () => {
    expect(together((n) => list('{from} -> {to}', n - 1)).at(-1)).toMatchObject({
      notes: [],
      diagnosis: { bug: 'base-case' },
    });
  });
});
