import { solve } from '@hanoi/core';
import { formatMove } from '@hanoi/core/notation';
import { describe, expect, test } from 'vitest';
import { verify } from './verifier.js';

const best = [...solve({ disks: 3 })];
const lines = best.map((move) => formatMove(move));
const plain = lines.join('\n');
const numbered = lines.map((line, index) => `${index + 1}. ${line}`).join('\n');
const triples = best.map(({ disk, from, to }) => `[${disk}, ${from}, ${to}]`);
const list = (items = triples) => `[${items.join(', ')}]`;
const pairs = best.map(({ from, to }) => `${from + 1} ${to + 1}`);
const bullets = (from, to) =>
  lines
    .slice(from, to)
    .map((line) => `  - ${line}`)
    .join('\n');
const outline = '1. Move the top 2 disks from A to B\n2. Move disk 3 from A to C\n3. Move the 2 disks from B to C';
const python = `\`\`\`python
def hanoi(n, source, target, spare):
    # Move disk 1 from source to target
    if n == 1:
        print(f"Move disk 1 from {source} to {target}")
        return [(source, target)]
    moves = []
    hanoi(n - 1, source, spare, target)
    moves.append([n, source, target])
    print("Move disk", n, "from", source, "to", target)
    ...

hanoi(3, 'A', 'C', 'B')
\`\`\``;
const c = `void hanoi(int n, char a, char b, char c) {
  if (n == 1) {
    move(a, c);
  } else {
    hanoi(n - 1, a, c, b); // a -> b
    printf("%c -> %c\\n", a, c);
    move(a, c);
    hanoi(n - 1, b, a, c);
  }
}`;

const optimal = { verdict: 'optimal', movesRead: 7 };
const refused = { verdict: 'unreadable', message: expect.stringContaining('--lines') };
const having = (...notes) => expect.arrayContaining(notes);
const damaged = (line) => ({ verdict: 'unreadable', problem: { line } });
const check = (cases) =>
  test.each(cases)('%s', (_, text, expected, options?) => {
    expect(verify({ disks: 3 }, text, options)).toMatchObject(expected);
  });

describe('where the answer is', () => {
  check([
    ['not in thinking', `<think>moves = ${list(triples.slice(0, 2))}</think>\n${plain}`, { ...optimal, notes: [] }],
    ['not after an unclosed tag', `<think>\n<answer>${plain}</answer>`, { cause: 'no-moves' }],
    ['not before a lone closing tag', `${plain}\n</think>\nIt is too long.`, { cause: 'no-moves' }],
    ['in the answer tags', `moves = ${list(triples.slice(1))}\n<ANSWER>${plain}</ANSWER>\nA -> B`, optimal],
    [
      'in the last answer with a move',
      `<answer>A->B</answer><answer>${plain}</answer> <answer>Done.</answer>`,
      optimal,
    ],
    ['in an unclosed answer', `${lines[0]}\n<answer>\n${plain}`, optimal],
    ['in the answer even if it is wrong', `${plain}\n<answer>B -> C</answer>`, { verdict: 'illegal' }],
    ['outside an answer with no move', `${plain}\n<answer>7</answer>`, optimal],
    ['on the lines given', `<think>\n${plain}\n</think>\nA -> B`, optimal, { lines: [2, 8] }],
    [
      'on the lines given, as one list',
      `${list(triples.slice(0, 3))}\nthen\n${list(triples.slice(3))}`,
      optimal,
      { lines: [1, 3] },
    ],
    ['on some lines of a list', `moves = [\n[1,0,1],\n${triples.join(',\n')}\n]`, optimal, { lines: [3, 10] }],
  ]);
});

describe('which list counts', () => {
  check([
    ['a named list over a later one', `moves = ${list()}\nIt opens with ${list(triples.slice(0, 2))}.`, optimal],
    ['a named list over another name', `moves = ${list()}\nfirst_moves = ${list(triples.slice(0, 2))}`, optimal],
    ['brackets over later lines', `${list()}\n\n1. ${lines[0]}`, refused],
    ['the last, even if it is wrong', `${list()}\n${list(triples.slice(0, 4))}`, refused],
    ['no printed position', `${plain}\nEnd: [[], [], [3, 2, 1]]`, { ...optimal, notes: [] }],
    ['no moves quoted in a sentence', `${plain}\n\nThe first two (${triples[0]}, ${triples[1]}) make room.`, refused],
    ['numbers that start again', `1. ${lines[0]}\n2. A -> C\nNo.\n${numbered}`, refused],
    ['plain after numbered', `${numbered}\nIn short:\n${plain}`, optimal],
    ['numbered after plain', `${lines[0]}\nIn full:\n${numbered}`, refused],
    ['lines joined over prose', `${bullets(0, 3)}\nHalfway there.\n\n${bullets(3, 7)}`, { ...optimal, notes: [] }],
    ['an outline before', `${outline}\n\n${plain}`, refused],
    ['an outline after', `${numbered}\n\nThe idea:\n${outline}`, refused],
    ['a plan in bullets before', `${outline.replace(/\d\./g, '-')}\n\nIn full:\n${plain}`, refused],
    ['a plan in bullets after', `${plain}\n\nThe idea:\n${outline.replace(/\d\./g, '-')}`, refused],
    ['a table after sentences', `${plain}\nAs a table:\nfrom,to\n${pairs.join('\n').replaceAll(' ', ',')}`, refused],
    ['the input of a program before', `3 1 2\n${plain}`, refused],
    ['a heading of roles', `Source -> Target\n${plain}`, refused],
    ['an outline alone', outline, refused],
    [
      'an outline whose middle step is its own move',
      `Step 1: Move 2 disks to B\n${bullets(0, 3)}\n\nStep 2: ${lines[3]}\n\nStep 3: Move 2 disks to C\n${bullets(4, 7)}`,
      optimal,
    ],
    [
      'an outline whose middle step is said twice',
      `### Step 1: Clear the way\n${bullets(0, 3)}\n### Step 2: ${lines[3]}\n${bullets(3, 4)}\n### Step 3: Finish\n${bullets(4, 7)}`,
      refused,
    ],
    [
      'an outline with its moves beside it',
      '1. Move two disks to B: A→C, A→B, C→B\n2. Move the largest disk: A→C\n3. Move two disks to C: B→A, B→C, A→C',
      refused,
    ],
    ['prose about a move before', `Disk 3 has to go from A to C at some point.\n\n${plain}`, refused],
    ['prose about a move after', `${numbered}\n\nDisk 3 goes from A to C only once.`, refused],
    ['an aim before', `To move disk 3 from A to C, we first clear it.\n${plain}`, refused],
    ['an example before', `Example: Move disk 1 from A to B\n\n${plain}`, refused],
    ['a program before', `${python}\nOutput:\n${plain}`, optimal],
    ['a program after', `${plain}\n\n${python}`, optimal],
    ['a C program before', `${c}\n\n${plain}`, refused],
    ['a C program after', `${plain}\n\n${c}`, refused],
    ['a program alone', python, { cause: 'no-moves' }],
  ]);
});

describe('doubt', () => {
  const ambiguous = { cause: 'ambiguous', message: expect.stringContaining('--lines'), failure: null };
  check([
    ['a last list that cannot open', `${list()}\nIt ends with ${list(triples.slice(4))}`, ambiguous],
    ['lines that start again', `${bullets(0, 2)}\n\n${plain}`, ambiguous],
    ['lines that go wrong after prose', `${bullets(0, 2)}\nThen:\nMove disk 3 from A to B`, { verdict: 'illegal' }],
    ['lines that start again with no break', `${plain}\n${plain}`, refused],
    ['one list that cannot open', list(triples.slice(4)), { verdict: 'illegal' }],
  ]);
});

describe('a list in parts', () => {
  const [head, tail] = [list(triples.slice(0, 3)), list(triples.slice(3))];
  check([
    ['groups', `moves = [${head}, ${tail}]`, { ...optimal, notes: [] }],
    ['groups round a move', `moves = [\n${head},\n${triples[3]},\n${list(triples.slice(4))}\n]`, optimal],
    ['a wrong group before a solution', `moves = [[[2, 0, 1], [3, 0, 1]], ${list()}]`, { verdict: 'illegal' }],
    ['a gap between groups', `moves = [${head}, ..., ${tail}]`, { verdict: 'unfinished', legalMoves: 3 }],
    ['a sum over lines', `moves = (\n  ${head}\n  + ${tail}\n)`, optimal],
    ['an addition', `moves = ${head}  # so far\nmoves += ${tail}`, refused],
    ['an extension', `moves = ${head}\nmoves.extend(${tail})`, refused],
    ['an addition past the goal', `moves = ${list()}\nmoves += [[2, 2, 0]]`, refused],
    ['an appended move', `moves = ${list()}\nmoves.append([2, 2, 0])`, damaged(2)],
    ['a sum with a variable', `moves = ${list()} + rest`, damaged(1)],
    ['a product', `moves = ${list()} * 2`, damaged(1)],
    ['a slice', `moves = ${list()}[:-1]`, damaged(1)],
    ['a citation and emphasis', `moves = ${list()}[1]\n\nmoves = ${list()} *7 moves*`, optimal],
    ['a sum that trails off', `moves = ${head} + ...`, refused],
    ['a bullet after it', `moves = ${list()}\n+ It is the shortest.`, optimal],
    ['aligned rows', `moves = [&${triples.slice(0, 3)},\\\\\n&${triples.slice(3)}]`, optimal],
  ]);
});

describe('talk about moves', () => {
  const rows = `from,to\n${pairs.join('\n').replaceAll(' ', ',')}`;
  const titled = (title, from = 3) => `${bullets(0, 3)}\n\n${title}\n${bullets(from, 7)}`;
  check([
    ['an opener before unread lines', 'To begin, move disk 3 to C.\n\nA?C\nA?B\n', refused],
    ['an opener like the first move', `Base case: move disk 1 from source to target.\n\n${plain}`, refused],
    ['one move after a lead-in', 'Answer: A -> C', { verdict: 'unfinished', legalMoves: 1 }],
    ['a plan with n-1', `1. Move the top n-1 disks to B.\n2. Repeat.\n\n${pairs.join('\n')}`, optimal],
    ['a round before', `The smallest disk moves A→C→B→A.\n\n${plain}`, refused],
    ['a round after', `${rows}\n\nDisk 1 cycles 1 → 3 → 2 → 1.`, refused],
    ['a short recap after a table', `${rows}\n\nIt opens so:\n1. ${lines[0]}\n2. ${lines[1]}`, { cause: 'ambiguous' }],
    ['a whole recap after a table', `${rows}\n\nIn words:\n${numbered}`, refused],
    ['a title said again', titled(`${lines[3]}:`), refused],
    ['a title that is the move', titled(`${lines[3]}:`, 4), optimal],
    ['a title with no source', titled('Now move the largest disk to C:'), refused],
    ['a phase said again', titled(`**Phase 2: ${lines[3]}**`), refused],
    ['a phase between pegs', titled('**Phase 2: B → C**'), refused],
    ['a row for the start', 'step,from,to\n0,0,0\n1,0,2\n', { verdict: 'unfinished', legalMoves: 1 }],
  ]);
});

describe('a number beside an arrow', () => {
  const written = (form, numberOf, moves = best) =>
    moves.map((move, index) =>
      form.replace(/N(?!o)/, numberOf(move, index)).replace('X', `${'ABC'[move.from]} -> ${'ABC'[move.to]}`),
    );
  const forms = ['#N X', 'No.N X', '[N] X', '(N) X', 'Move N X', '第N个 X', 'X : N', 'X (N)'];
  const [disk, step] = [(move) => move.disk, (_, index) => index + 1];
  const mislabelled = best.with(3, { ...best[3], disk: 2 });
  check(
    forms.flatMap((form) => [
      [`${form} with disks`, written(form, disk).join('\n'), optimal],
      [`${form} with steps`, written(form, step).join('\n'), optimal],
      [`${form} on one line`, written(form, disk).join(', '), optimal],
      [`${form} with a wrong disk`, written(form, disk, mislabelled).join('\n'), { failure: { step: 4 } }],
      [`${form} with a step missing`, written(form, step).toSpliced(2, 1).join('\n'), damaged(3)],
    ]),
  );
});

describe('gaps', () => {
  const stopped = (note, legalMoves) => ({ verdict: 'unfinished', legalMoves, notes: having(note) });
  check([
    ...['...', '…', '⋮', '\\vdots', '(... 2 more ...)', '# and so on...'].map((dots) => [
      `${dots} among lines`,
      lines.toSpliced(3, 2, dots).join('\n'),
      stopped('elided', 3),
    ]),
    ['nothing is spliced', lines.toSpliced(3, 0, '...').join('\n'), stopped('elided', 3)],
    ['numbers may jump after it', `1. ${lines[0]}\n...\n7. ${lines[6]}`, stopped('elided', 1)],
    ['in a list', list(triples.toSpliced(2, 0, '...')), stopped('elided', 2)],
    ['in a comment', `[${triples[0]}, /* ... */ ${triples[1]}]`, stopped('elided', 1)],
    ['on one line', 'A->C, A->B, ..., A->C', stopped('elided', 2)],
    ['in a table', 'step,from,to\n1,A,C\n...,...,...\n7,A,C', stopped('elided', 1)],
    ['after the last move', `${plain}\n...`, { ...optimal, notes: ['elided'] }],
    ['after the goal, with more to come', `${plain}\n...\n${lines[0]}`, stopped('elided', 7)],
    ['in prose after the list', `${plain}\n\nAnd that is all...`, { ...optimal, notes: [] }],
    ['a range is none', `moves = [ # disks 1...3\n${triples.join(',')}]`, optimal],
    ['a line cut short', `${bullets(0, 4)}\n  - Move disk 1 fr`, stopped('cut-off', 4)],
    ['a line cut in its last word', `${bullets(0, 4)}\n  - Move disk 1 from B to Pe`, refused],
    ['a line cut after the goal', `${plain}\nMove disk`, stopped('cut-off', 7)],
    ['a list cut in a move', `[${triples.join(',')}, [1, 2`, stopped('cut-off', 7)],
    [
      'a list that only lacks its bracket',
      `moves = [${triples.join(',')}\n\`\`\`\nDone.`,
      { ...optimal, notes: ['cut-off'] },
    ],
    ['a list given up for another', `moves = [${triples[0]},\nWait, no.\nmoves = ${list()}`, optimal],
    ['an illegal move before it', `A->C\nA->C\n...`, { verdict: 'illegal', notes: ['elided'] }],
  ]);
});

describe('noise and damage', () => {
  const withLine = (line, at = 3) => `${lines.toSpliced(at, 0, line).join('\n')}\n`;
  const noise = [
    '',
    '---',
    '```',
    'Good so far.',
    'Steps 4 to 7 follow.',
    '8 - 1 = 7',
    'Move disks 1-2 to peg 2',
    'Now move the two small disks from B to C.',
    '[[3], [2, 1], []]',
    '[3] [2, 1] []',
    '[3]\n[2, 1]\n[]',
    '3/2,1/',
    'A: 3 | B: 2 1 | C:',
  ];
  const doubtful = [
    '## From A to C',
    '// now A to C',
    'The big one is on A, and C is free.',
    'Moves 1-3 are done.',
    'Move the top 2 from B to C later.',
    'Now for the part from A to C:',
    'Peg A has disk 3, and peg B has disks 2 and 1.',
    'A: 30..3\nB: 2 1\nC:',
    '   |      [1]     |\n[==3==]  [=2=]    |\n-------------------\n   A       B      C',
    'Move disk 3 to C',
    'Move disk ? from A to C',
  ];
  const damage = [
    'Move disk 3 from A to',
    'Move disk 3 from to C',
    'Move disk three from A',
    'Move disk 3 from A to B or C',
    'A -> B -> C',
    'Do not move disk 3 from A to B',
  ];
  check([
    ...noise.map((line) => [`passes over ${JSON.stringify(line)}`, withLine(line), optimal]),
    ...doubtful.map((line) => [`refuses ${JSON.stringify(line)}`, withLine(line), refused]),
    ...damage.map((line) => [`stops at ${line}`, withLine(line), { ...damaged(4), legalMoves: 3 }]),
    ['a damaged first line', withLine('Move disk 1 from A', 0), damaged(1)],
    ['a damaged last line', withLine('Move disk 1 from C', 7), damaged(8)],
    ['a damaged line between blank ones', withLine('\nMove disk 3 from A\n'), damaged(5)],
    ['a damaged move beside a good one', 'A->C, A->B, C->, A->C\n', damaged(1)],
    ['a damaged pair', `${pairs.with(3, '1 ?').join('\n')}\n`, refused],
    ['a short row', 'step,disk,from,to\n1,1,A,C\n2,A,B\n3,1,C,B\n', damaged(3)],
    ['an empty cell', 'disk,from,to\n1,A,C\n2,,B\n1,C,B\n', damaged(3)],
    ['a damaged element', list(triples.with(3, '[3, 0, ]x]')), { verdict: 'unreadable' }],
    ['an element that lost its bracket', `moves = ${list(triples.with(3, '[3, 0, 2'))}`, damaged(1)],
    ['a list that closes too soon', `moves = ${list()}, [1, 2, 0]]`, damaged(1)],
    ['a list added to', `moves = ${list()} + [[1, 2, 0]]`, refused],
    ['a remark that touches the list', `${plain}\nDisk 1 goes from A to C twice\n`, refused],
    ['a missing column', 'step,disk,from\n1,1,A\n', { cause: 'no-moves', message: expect.stringContaining('line 2') }],
    ['a spreadsheet error for a step', 'step,from,to\n#REF!,A,C\n2,A,B\n', { legalMoves: 2 }],
    ['a misspelt first move', `Mvoe disk 3 from B to A\n${plain}`, damaged(1)],
    ['a stump of a word', `${plain}\nMove di\n`, damaged(8)],
    ['half an object', '{"from":0,"to":2}\n{"from":\n{"from":0,"to":1}\n', refused],
    ['a row of one cell', '|from|to|\n|1|3|\n|1|\n|1|2|\n', refused],
    ['an open element with a word', `moves = [\n${triples.toSpliced(3, 0, '[3, 1, oops').join(',\n')}\n]`, damaged(5)],
    ['a gap in the steps', numbered.replace('4.', '5.'), damaged(4)],
    ['a step twice', numbered.replace('4.', '3.'), damaged(4)],
    ['a move twice', withLine(lines[2]), { verdict: 'illegal' }],
    ['an illegal move before damage', `A->C\nA->C\nB->\nA->C`, { verdict: 'illegal' }],
    [
      'titles and totals',
      `Tower of Hanoi, 3 disks, A -> C\nMoves from A to C:\n${plain}\nMove count: 7\nTotal moves = 7`,
      refused,
    ],
    ['a header of settings', `Disks: 3\nFrom: A, To: C\nPegs: 1, 2, 3\n\n${plain}`, refused],
    ['a footer after pairs', `${pairs.join('\n')}\n7 moves\nTime: 0.01 s\n`, optimal],
    ['a title that reads as a move', `From A to C\n${plain}`, refused],
    ['a size before arrows', 'n = 3\nA -> C', { legalMoves: 1 }],
    ['a move after a lead-in', `${plain}\nBonus: Move disk 1 from C to A`, refused],
    ['the same after a blank line', `${plain}\n\nBonus: Move disk 1 from C to A`, damaged(9)],
    ['a closing step', `${numbered}\n8. Done!`, optimal],
    ['binary data', `${plain}\n\0\u0001`, { cause: 'damaged', problem: { kind: 'binary' } }],
    ['deep brackets', '['.repeat(100), { cause: 'no-moves' }],
    ['nothing', ' \n\t\n', { cause: 'empty' }],
  ]);
});

describe('numbers and names', () => {
  check([
    ['a wrong count', `8\n${pairs.join('\n')}`, { ...optimal, notes: ['count-mismatch'] }],
    ['triples name the disk, even if they count up', '1 A C\n2 A B\n3 C B', { failure: { reason: 'wrong-disk' } }],
    ['a sentence with commas is no header', 'Each row has the disk, source, target\n2,0,2', refused],
    ['nor is a list of the pegs', 'Source, spare, target\n1,0,2\n2,0,1', { legalMoves: 2 }],
    ['an unknown letter', 'A->C\nA->D', { failure: { step: 2, reason: 'no-such-peg', move: { to: 3 } } }],
    ['an unknown word', `${lines[0]}\nMove disk 2 from A to Mars\n`, refused],
    ['an unknown number', '1 3\n1 4', refused],
    ['a negative number', '[[1,0,2],[2,0,-1]]', { failure: { step: 2, reason: 'no-such-peg' } }],
    ['both 0 and 3', '1 3\n1 0', { failure: { step: 2, reason: 'no-such-peg' }, reading: { pegBase: 1 } }],
    ['a base that shows late', '1 2\n2 1\n1 2\n2 0', { failure: { step: 1 }, reading: { pegBase: 0 } }],
    ['a base from the first move', '1 2', { legalMoves: 1, reading: { pegBase: 1 } }],
    ['a base that is given', '1 2', { verdict: 'illegal' }, { pegBase: 0 }],
    ['a base from the format', '[[1,1,3]]', { failure: { reason: 'no-such-peg' } }, { format: 'json' }],
    ['names and numbers mixed', 'A->C\n1->2', damaged(2)],
    ['a size in words that is wrong', 'Move the largest disk from A to C', { failure: { reason: 'wrong-disk' } }],
    ['a disk that does not exist', 'Move disk 9 to C', { failure: { reason: 'wrong-disk' } }],
  ]);

  test.each([
    ['L,M,R'],
    ['C,B,A'],
    ['起,承,合'],
    ['3,1,2'],
    ['0,10,20'],
    ['old oak,elm-2,#1'],
    ['source,target,spare'],
    ['P1,P2,P3'],
  ])('pegs named %s', (names) => {
    const pegNames = names.split(',');
    const text = best.map((move) => formatMove(move, { pegNames })).join('\n');
    expect(verify({ disks: 3 }, text, { pegNames })).toMatchObject(optimal);
  });

  test('an open base is asked for', () => {
    expect(verify({ start: '1/2/' }, '1 2').message).toContain('--peg-base');
  });

  test('no moves solve a puzzle whose start is its goal', () => {
    for (const text of ['', '0\n', '[]', 'Nothing to do.'])
      expect(verify({ disks: 2, to: 0 }, text).verdict).toBe('optimal');
  });
});

describe('reading exactly', () => {
  const judge = { format: 'judge', strict: true };
  const template = '{to}<{disk}>{from}';
  const own = best.map(({ disk, from, to }) => `${'ABC'[to]}<${disk}>${'ABC'[from]}`);
  check([
    ['a template', `My moves\n${own.join('\n')}\nDone`, optimal, { template }],
    ['a line off the template', own.with(3, 'A -> C').join('\n'), damaged(4), { template }],
    ['a strict template', `My moves\n${own.join('\n')}`, damaged(1), { template, strict: true }],
    ['a judge', `7\r\n${pairs.join(' \r\n')}\r\n\r\n`, optimal, judge],
    ['a wrong count', `6\n${pairs.join('\n')}`, { ...damaged(1), notes: ['count-mismatch'] }, judge],
    ['no count', pairs.join('\n'), damaged(1), judge],
    ['a word too many', `7\n${pairs.join('\n')}\nDone`, damaged(9), judge],
    ['another format', plain, damaged(1), { format: 'csv', strict: true }],
    ['spaced JSON', `[\n ${triples.join(',\n ')}\n]\n`, optimal, { format: 'json', strict: true }],
    ['unclosed JSON', `[${triples.join(',')}`, damaged(1), { format: 'json', strict: true }],
    ['more than JSON', `${list()} []`, damaged(1), { format: 'json', strict: true }],
  ]);

  test.each([
    [{ strict: true }, 'unsupported'],
    [{ format: 'json', template }, 'both-given'],
    [{ format: 'judge', pegBase: 0 }, 'both-given'],
    [{ format: 'yaml' }, 'unknown-name'],
    [{ template: '{from}' }, 'bad-value'],
    [{ pegBase: 2 }, 'bad-value'],
    [{ lines: [3, 2] }, 'bad-value'],
    [{ pegNames: ['L', 'R'] }, 'conflict'],
  ])('refuses %j', (options, code) => {
    expect(() => verify({ disks: 3 }, plain, options)).toThrow(expect.objectContaining({ code }));
  });
});
