import { solve } from '@hanoi/core';
import { describe, expect, test } from 'vitest';
import { verify } from './verifier.js';

const puzzle = { disks: 3 };
const solution = solve(puzzle);
const best = [...solution];
const sides = ['left', 'middle', 'right'];
const roles = ['source', 'auxiliary', 'destination'];

/** Each move with the words that a sample may use for it. */
const words = (moves) =>
  moves.map(({ disk, from, to }, index) => ({
    i: index + 1,
    d: disk,
    F: 'ABC'[from],
    T: 'ABC'[to],
    f: from,
    t: to,
    size: ['small', 'medium', 'large'][disk - 1],
    at: solution.positionAt(Math.min(index + 1, 7)),
  }));
const each =
  (line, separator = '\n') =>
  (moves) =>
    words(moves).map(line).join(separator);
const under = (header, line) => (moves) => `${header}\n${each(line)(moves)}\n`;
const within = (before, line, separator, after) => (moves) => before + each(line, separator)(moves) + after;
const json = JSON.stringify;

const english = {
  plain: each(({ d, F, T }) => `Move disk ${d} from ${F} to ${T}`),
  shouted: each(({ d, F, T }) => `MOVE DISC ${d} FROM ROD ${F} TO ROD ${T}!`),
  'no disk': each(({ F, T }) => `Move from ${F} to ${T}`),
  'top disk': each(({ F, T }) => `Move the top disk from tower ${F} to tower ${T}.`),
  'a disk': each(({ F, T }) => `Move a disk from ${F} to ${T}`),
  'one disk': each(({ F, T }) => `move 1 disk from ${F} to ${T}`),
  terse: each(({ F, T }) => `Move ${F} to ${T}`),
  'only to': each(({ F, T }) => `${F} To ${T}`),
  'no source': each(({ d, T }) => `Move disk ${d} to peg ${T}`),
  'target first': each(({ d, F, T }) => `Move disk ${d} to ${T} from ${F}`),
  'source first': each(({ d, F, T }) => `From ${F}, move disk ${d} to ${T}`),
  'disk of a peg': each(({ F, T }) => `Move the top disk of ${F} onto ${T}`),
  'take and put': each(({ d, F, T }) => `Take disk ${d} from ${F} and place it on ${T}.`),
  gerund: each(({ d, F, T }) => `Moving ring #${d} from pole ${F} to pole ${T}`),
  passive: each(({ d, F, T }) => `Disk ${d} is moved from ${F} to ${T}`),
  'strange verb': each(({ d, F, T }) => `Hop disk ${d} from ${F} to ${T}`),
  'disk and colon': each(({ d, F, T }) => `Disk ${d}: ${F} to ${T}`),
  'colon and from': each(({ d, F, T }) => `Move disk ${d}: from ${F} to ${T}`),
  quoted: each(({ d, F, T }) => `Move disk '${d}' from '${F}' to "${T}"`),
  'bracketed parts': each(({ d, F, T }) => `Move disk [${d}] from [${F}] to [${T}]`),
  hyphens: each(({ d, F, T }) => `Move Disk-${d} from Rod-${F} to Rod-${T}`),
  'hyphens and numbers': each(({ d, f, t }) => `Move disk-${d} from peg-${f + 1} to peg-${t + 1}`),
  'run together': each(({ d, F, T }) => `Move Disk${d} from Peg${F} to Peg${T}`),
  sizes: each(({ size, F, T }) => `Move the ${size} disk from ${F} to ${T}`),
  'sizes and numbers': each(({ size, d, F, T }) => `Move the ${size} disk (${d}) from ${F} to ${T}`),
  'disk of size': each(({ d, F, T }) => `Move the disk of size ${d} from ${F} to ${T}`),
  sides: each(({ d, f, t }) => `Move disk ${d} from the ${sides[f]} peg to the ${sides[t]} peg.`),
  roles: each(({ d, f, t }) => `Move disk ${d} from ${roles[f]} to ${roles[t]}`),
  'roles and names': each(({ d, F, T }) => `Move disk ${d} from source ${F} to destination ${T}`),
  'names and roles': each(({ d, F, T, f, t }) => `Move disk ${d} from ${F} (${roles[f]}) to ${T} (${roles[t]})`),
  ordinals: each(({ d, f, t }) => {
    const [from, to] = [f, t].map((peg) => ['first', 'second', 'third'][peg]);
    return `Move disk ${d} from the ${from} peg to the ${to} peg`;
  }),
  'from 0': each(({ d, f, t }) => `Move disk ${d} from peg ${f} to peg ${t}`),
  'from 1': each(({ d, f, t }) => `Move ${d} from ${f + 1} to ${t + 1}`),
  'pegs alone': each(({ f, t }) => `Move from ${f + 1} to ${t + 1}.`),
  'numbered tightly': each(({ i, d, F, T }) => `${i}.Move ${d} from ${F.toLowerCase()} to ${T.toLowerCase()}`),
  'numbered in brackets': each(({ i, d, F, T }) => `[${i}] Move disk ${d} from ${F} to ${T}`),
  'numbered with a bracket': each(({ i, d, F, T }) => `${i}) Move disk ${d} from ${F} to ${T}`),
  'numbered from 0': each(({ i, d, F, T }) => `Step ${i - 1}: Move disk ${d} from ${F} to ${T}`),
  'numbered out of all': each(({ i, d, F, T }) => `Step ${i}/7 - move disk ${d} from ${F} to ${T}`),
  'move as a noun': each(({ i, d, F, T }) => `Move #${i}: Disk ${d} from ${F} to ${T}`),
  bold: each(({ i, d, F, T }) => `${i}. **Move disk ${d}** from **${F}** to \`${T}\``),
  'bold steps': each(({ i, d, F, T }) => `- **Step ${i}:** Move disk ${d} from ${F} to ${T}`),
  headings: each(({ i, d, F, T }) => `### Step ${i}: Move disk ${d} from ${F} to ${T}\n`),
  'heading, then move': each(({ i, d, F, T }) => `**Step ${i}**\nMove disk ${d} from ${F} to ${T}\n`),
  'titled steps': each(({ i, d, F, T }) => `${i}. **Keep going**: Move disk ${d} from ${F} to ${T}.`),
  reasons: each(({ i, d, F, T }) => `${i}. Move disk ${d} from ${F} to ${T} to make room for what follows.`),
  'sentences after': each(
    ({ d, F, T }) => `Move disk ${d} from ${F} to ${T}. Now ${T} has disk ${d} and ${F} has not.`,
  ),
  'spare peg': each(({ d, F, T, f, t }) => `Move disk ${d} from ${F} to ${T} using ${'ABC'[3 - f - t]}`),
  'arrow after': each(({ d, F, T }) => `Move disk ${d} from ${F} to ${T} (${F} → ${T})`),
  'triple after': each(({ d, f, t }) => `Move disk ${d} from peg ${f} to peg ${t}: [${d}, ${f}, ${t}]`),
  'position after': each(({ i, d, F, T, at }) => `${i}. Move disk ${d} from ${F} to ${T} → ${json(at)}`),
  'stacks after': each(
    ({ d, F, T, at }) => `Move disk ${d} from ${F} to ${T}. A: [${at[0]}], B: [${at[1]}], C: [${at[2]}]`,
  ),
  'stacks under': each(
    ({ d, F, T, at }) =>
      `Move disk ${d} from ${F} to ${T}\nA: ${at[0].join(' ')}\nB: ${at[1].join(' ')}\nC: ${at[2].join(' ')}\n`,
  ),
  'bulleted stacks under': each(({ i, d, f, t, at }) =>
    [`${i}. Move disk ${d} from peg ${f} to peg ${t}`, ...at.map((stack, peg) => `   - Peg ${peg}: [${stack}]`)].join(
      '\n',
    ),
  ),
  'state under': each(
    ({ d, F, T, at }) => `Move disk ${d} from ${F} to ${T}\n  State: A=[${at[0]}] B=[${at[1]}] C=[${at[2]}]`,
  ),
  paragraph: each(({ i, d, F, T }) => `${i === 1 ? 'First' : 'Then'}, move disk ${d} from ${F} to ${T}.`, ' '),
  'paragraph with steps': each(({ i, d, F, T }) => `${i}. Move disk ${d} from ${F} to ${T}`, ' '),
  'one sentence': within('Just ', ({ d, F, T }) => `move disk ${d} from ${F} to ${T}`, ', then ', '.'),
  'beside a prompt': within(
    'Enter the number of disks: ',
    ({ d, F, T }) => `Move disk ${d} from ${F} to ${T}`,
    '\n',
    '',
  ),
  'ordinal openings': each(({ i, d, F, T }) => {
    const opening = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'][i - 1];
    return `${opening}, move disk ${d} from the ${F}-peg to the ${T}-peg.\n`;
  }),
  'a count after': each(({ i, d, f, t }) => `Move disk ${d} from stack ${f} to stack ${t}; ${8 - i} left`),
  'asides on one line': each(({ d, F, T }) => `Move disk ${d} from ${F} to ${T} (all is well)`, ', '),
  'no line breaks': each(({ d, F, T }) => `Move disk ${d} from ${F} to ${T}`, ' '),
  html: within(
    '<ol><li>',
    ({ d, F, T }) => `Move disk ${d} from <b>${F}</b> to <b>${T}</b>`,
    '</li>\n<li>',
    '</li></ol>',
  ),
  coloured: each(({ d, F, T }) => `\u001b[32mMove disk ${d}\u001b[0m from ${F} to ${T}`),
  latex: within(
    '\\begin{align*}\n',
    ({ i, d, F, T }) => `&\\text{${i}. Move disk ${d} from } ${F} \\text{ to } ${T}`,
    ' \\\\\n',
    '\n\\end{align*}',
  ),
  'in a JSON string': (moves) => json({ answer: each(({ d, F, T }) => `Move disk ${d} from ${F} to ${T}`)(moves) }),
  'full width': each(({ d, F, T }) =>
    `Move disk ${d} from ${F} to ${T}`.replace(/\S/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  ),
};

const chinese = {
  plain: each(({ d, F, T }) => `把圆盘 ${d} 从 ${F} 移到 ${T}`),
  'numbered disk': each(({ d, F, T }) => `将${d}号盘子从${F}柱移动到${T}柱`),
  'step and arrow': each(({ i, d, F, T }) => `第${i}步:将${d}号盘子从${F}--->${T}`),
  'nth move': each(({ i, d, F, T }) => `第 ${i} 次移动，把 ${d} 号圆盘从 ${F} -> 移到 -> ${T} `),
  'nth disk': each(({ d, F, T }) => `第${d}个盘从 ${F}->${T}`),
  'disk on a peg': each(({ d, F, T }) => `把${F}上的${d}号盘移到${T}上。`),
  'top disk': each(({ F, T }) => `把${F}柱最上面的盘子移动到${T}柱`),
  'one disk': each(({ F, T }) => `从${F}移动一个盘子到${T}`),
  'disk by its number': each(({ d, F, T }) => `把编号为${d}的盘子从${F}座搬至${T}座`),
  'verb first': each(({ d, F, T }) => `移动盘子${d}从${F}到${T}`),
  'verb and colon': each(({ d, F, T }) => `移动第${d}个圆盘：${F} --> ${T}`),
  'no disk': each(({ F, T }) => `${F}移动到${T}`),
  'numbered pegs': each(({ d, f, t }) => `将圆盘${d}从${f + 1}号柱移至${t + 1}号柱`),
  'nth pegs': each(({ d, f, t }) => `把${d}号盘从第${'一二三'[f]}根柱子移到第${'一二三'[t]}根柱子`),
  numerals: each(({ i, d, F, T }) => `第${'一二三四五六七八'[i - 1]}步，把${'一二三'[d - 1]}号盘从${F}挪到${T}；`),
  'step word first': each(({ i, d, F, T }) => `步骤${i}：盘${d} ${F}→${T}`),
  'list commas': each(({ i, d, F, T }) => `${i}、将盘${d}由${F}移到${T}`),
  sizes: each(({ d, F, T }) => `把${'小中大'[d - 1]}盘从${F}移到${T}`),
  sides: each(
    ({ d, f, t }) => `把圆盘${d}从${['左边', '中间', '右边'][f]}的柱子移到${['左边', '中间', '右边'][t]}的柱子`,
  ),
  roles: each(({ d, f, t }) => `将圆盘${d}从${['起始', '辅助', '目标'][f]}柱移到${['起始', '辅助', '目标'][t]}柱`),
  traditional: each(({ d, F, T }) => `將圓盤 ${d} 從 ${F} 移動到 ${T}`),
  'beside a prompt': within('请输入盘子的个数：', ({ F, T }) => `${F}-->${T}`, '\n', '\n共移动7次\n'),
  'one line': within('移动顺序：', ({ F, T }) => `${F}→${T}`, '、', '。'),
  table: under('步骤，圆盘，起始柱，目标柱', ({ i, d, F, T }) => `${i}，${d}，${F}，${T}`),
};

const signs = {
  arrows: each(({ F, T }) => `${F}->${T}`),
  'fat arrows': each(({ F, T }) => `${F} ==> ${T}`),
  'back arrows': each(({ F, T }) => `${T} <- ${F}`),
  dashes: each(({ F, T }) => `${F}-${T}`),
  'greater than': each(({ F, T }) => `${F} > ${T}`),
  letters: each(({ F, T }) => F + T),
  'letters on a line': each(({ F, T }) => F + T, ' '),
  'arrows on a line': each(({ F, T }) => `${F}→${T}`, ', '),
  'arrows and spaces': each(({ f, t }) => `${f + 1}->${t + 1}`, ' '),
  'arrows after a lead-in': within('Final answer: ', ({ F, T }) => `${F} → ${T}`, '; ', '.'),
  'latex arrows': within('$$\\boxed{', ({ F, T }) => `${F} \\to ${T}`, ',\\; ', '}$$'),
  'latex with disks': each(({ d, F, T }) => `\\( ${F} \\xrightarrow{${d}} ${T} \\)`),
  'disk on the arrow': each(({ d, F, T }) => `${F} --${d}--> ${T}`),
  'disk before': each(({ d, F, T }) => `#${d}: ${F}->${T}`),
  'disk without a colon': each(({ d, F, T }) => `${d} ${F}->${T}`),
  'disk after': each(({ d, F, T }) => `${F} -> ${T} (disk ${d})`),
  'disks after, on one line': each(({ d, F, T }) => `${F} -> ${T}: disk ${d}`, ', '),
  'disk with a letter': each(({ d, F, T }) => `D${d}: ${F} → ${T}`),
  'step before': each(({ i, F, T }) => `${i}: ${F} -> ${T}`),
  'step and disk': each(({ i, d, F, T }) => `${i}. Disk ${d}: ${F} → ${T}`),
  'step and bare disk': each(({ i, d, F, T }) => `step ${i}: ${d} ${F}->${T}`),
  'move and step': each(({ i, f, t }) => `Move ${i}: Peg ${f + 1} → Peg ${t + 1}`),
  pairs: each(({ f, t }) => `${f + 1} ${t + 1}`),
  'pairs after a count': within('7\n', ({ f, t }) => `${f + 1} ${t + 1}`, '\n', '\n'),
  'pairs before a count': within('', ({ f, t }) => `${f + 1} ${t + 1}`, '\n', '\n7'),
  'pairs on a line': each(({ f, t }) => `${f} ${t}`, ', '),
  'pairs with commas': each(({ F, T }) => `${F},${T}`),
  triples: each(({ d, f, t }) => `${d}\t${f}\t${t}`),
  'disk last': each(({ d, F, T }) => `${F} ${T} ${d}`),
  'rows with no header': each(({ i, d, F, T }) => `${i},${d},${F},${T}`),
  'quoted rows with no header': each(({ i, d, F, T }) => `"${i}","${d}","${F}","${T}"`),
  tuples: each(({ d, F, T }) => `(${d}, '${F}', '${T}')`),
  'numbered tuples': each(({ i, d, f, t }) => `${i}. [${d}, ${f}, ${t}] - Move disk ${d} from peg ${f} to peg ${t}`),
  'tuples on a line': each(({ f, t }) => `(${f + 1},${t + 1})`, ' '),
  'lists on a line': each(({ d, f, t }) => `[${d},${f},${t}]`, ', '),
  calls: each(({ d, F, T }) => `move(${d}, ${F}, ${T})`),
  keys: each(({ d, F, T }) => `disk=${d} from=${F} to=${T}`),
  'keys and commas': each(({ d, F, T }) => `Disk: ${d}, From: ${F}, To: ${T}`),
};

const lists = {
  json: within('[', ({ d, f, t }) => `[${d},${f},${t}]`, ',', ']'),
  pretty: (moves) =>
    json(
      moves.map(({ disk, from, to }) => [disk, from, to]),
      null,
      2,
    ),
  objects: (moves) => json(moves),
  'pretty objects': (moves) => json({ puzzle: { disks: 3, from: 0, to: 2 }, moves }, null, 2),
  'object lines': each(({ d, f, t }) => json({ to: t, disk: d, from: f })),
  'object stream': each(({ d, f, t }) => json({ disk: d, from: f, to: t }, null, 2)),
  'other keys': (moves) =>
    json(words(moves).map(({ i, d, F, T, at }) => ({ step: i, diskId: d, fromPeg: F, to_peg: T, state: at }))),
  'source and target': (moves) => json(words(moves).map(({ F, T }) => ({ source: F, target: T }))),
  'a move under a key': (moves) => json(words(moves).map(({ i, d, f, t }) => ({ step: i, move: [d, f, t] }))),
  'numbers as strings': (moves) => json(words(moves).map(({ d, f, t }) => [d, f, t].map(String))),
  strings: (moves) => json(words(moves).map(({ F, T }) => `${F}->${T}`)),
  sentences: (moves) =>
    json(
      words(moves).map(({ d, F, T }) => `Move disk ${d} from ${F} to ${T}.`),
      null,
      1,
    ),
  'python tuples': within('solution = [', ({ d, F, T }) => `(${d}, '${F}', '${T}')`, ', ', ']'),
  'python dicts': within('[', ({ d, F, T }) => `{'disk': ${d}, 'from': '${F}', 'to': '${T}'}`, ',\n ', ']'),
  'named tuples': within('[', ({ d, f, t }) => `Move(disk=${d}, src=${f}, dst=${t})`, ', ', ']'),
  'tuple of tuples': within('(', ({ f, t }) => `(${f}, ${t})`, ', ', ')'),
  braces: within('int moves[][2] = {', ({ f, t }) => `{${f}, ${t}}`, ', ', '};'),
  numpy: within('[', ({ d, f, t }) => `[${d} ${f} ${t}]`, '\n ', ']'),
  'bare arrows': within('[', ({ F, T }) => `${F} -> ${T}`, ', ', ']'),
  comments: within(
    'moves = [\n  # To begin\n',
    ({ i, d, f, t }) => `  [${d}, ${f}, ${t}],  # ${i}) [${d}] from ${f} to ${t}`,
    '\n',
    '\n]',
  ),
  'slash comments': within(
    'const moves = [\n',
    ({ i, d, f, t }) => `  /* ${i} */ [${d}, ${f}, ${t}], // disk ${d}`,
    '\n',
    '\n];',
  ),
  remarks: within('moves = [\n', ({ d, f, t }) => `  [${d}, ${f}, ${t}], (disk ${d} from ${f} to ${t})`, '\n', '\n]'),
  boxed: within(
    '\\[\n\\boxed{\\text{moves} = \\left[',
    ({ d, f, t }) => `[${d}, ${f}, ${t}]`,
    ',\\ ',
    '\\right]}\n\\]',
  ),
  'escaped for Markdown': within('moves = \\[', ({ d, f, t }) => `\\[${d}, ${f}, ${t}\\]`, ', ', '\\]'),
};

const tables = {
  csv: under('step,disk,from,to', ({ i, d, F, T }) => `${i},${d},${F},${T}`),
  'any order': under('To;From;Disk', ({ d, f, t }) => `${t};${f};${d}`),
  tabs: under('Move\tSource\tDestination', ({ i, F, T }) => `${i}\t${F}\t${T}`),
  spaces: under('Step  From Peg  To Peg  Disk', ({ i, d, f, t }) => `${i}     ${f}         ${t}       ${d}`),
  quoted: under('"from","to","note"', ({ F, T }) => `"${F}","${T}","so far, so good"`),
  'an index column': under(',disk,from,to', ({ i, d, F, T }) => `${i - 1},${d}.0,${F},${T}`),
  markdown: under(
    '| # | Disk | From | To |\n|--:|:-:|---|---|',
    ({ i, d, F, T }) => `| ${i} | Disk ${d} | Peg ${F} | Peg ${T} |`,
  ),
  'a column of moves': under(
    '| Step | Move | A | B | C |\n|-|-|-|-|-|\n| 0 | Start | 3,2,1 | | |',
    ({ i, F, T, at }) => `| ${i} | ${F} → ${T} | ${at.join(' | ')} |`,
  ),
  'a column of sentences': under(
    'Step | Action | State\n--- | --- | ---',
    ({ i, d, F, T, at }) => `${i} | Move disk ${d} from ${F} to ${T} | ${json(at)}`,
  ),
  'from and to in one': under(
    '| Move | Disk | From → To |\n|---|---|---|',
    ({ i, d, F, T }) => `| ${i} | ${d} | ${F} → ${T} |`,
  ),
  'a total under it': (moves) =>
    `${under('step,disk,from,to', ({ i, d, F, T }) => `${i},${d},${F},${T}`)(moves)}Total,7,,\n`,
  boxes: under(
    '+------+------+----+\n| Disk | From | To |\n+------+------+----+',
    ({ d, F, T }) => `| ${d}    | ${F}    | ${T}  |\n+------+------+----+`,
  ),
  latex: within(
    '\\begin{tabular}{c|c|c}\nDisk & From & To \\\\ \\hline\n',
    ({ d, F, T }) => `${d} & ${F} & ${T} \\\\`,
    '\n',
    '\n\\end{tabular}',
  ),
};

describe.each(Object.entries({ english, chinese, signs, lists, tables }))('%s', (_, forms) => {
  test.each(Object.entries(forms))('%s', (_, write) => {
    expect(verify(puzzle, write(best))).toMatchObject({ verdict: 'optimal', movesRead: 7 });

    const astray = best.with(4, { disk: 1, from: 1, to: 2 });
    expect(verify(puzzle, write(astray))).toMatchObject({ verdict: 'illegal', failure: { step: 6 }, firstWasted: 5 });
    const oneMore = [...best, { disk: 1, from: 2, to: 0 }];
    expect(verify(puzzle, write(oneMore))).toMatchObject({ verdict: 'unfinished', legalMoves: 8 });
  });
});

describe('runs of positions', () => {
  const positions = Array.from({ length: 8 }, (_, step) => solution.positionAt(step));
  const runs = {
    lists: (run) => run.map((at) => json(at)).join('\n'),
    'one list': (run) => json(run),
    loose: (run) => run.map((at) => at.map((stack) => `[${stack.join(', ')}]`).join(' ')).join('\n'),
    slashes: (run) => run.map((at) => at.join('/')).join('\n'),
    'top first': (run) => run.map((at) => json(at.map((stack) => stack.toReversed()))).join('\n'),
    'without the start': (run) =>
      run
        .slice(1)
        .map((at) => json(at))
        .join('\n'),
    numbered: (run) => run.map((at, step) => `Step ${step}: A=[${at[0]}] B=[${at[1]}] C=[${at[2]}]`).join('\n'),
    objects: (run) => run.map(([A, B, C]) => json({ A, B, C })).join('\n'),
    'a peg a line': (run) =>
      run.map((at) => at.map((stack, peg) => `${'ABC'[peg]}: ${stack.join(' ')}\n`).join('')).join('\n'),
    arrows: (run) => run.map((at) => json(at)).join(' -> '),
    'after the goal is shown': (run) => `Goal: [[],[],[3,2,1]]\n\n${run.map((at) => json(at)).join('\n')}`,
    table: (run) =>
      `| Step | A | B | C |\n|-|-|-|-|\n${run.map((at, step) => `| ${step} | ${at.join(' | ')} |`).join('\n')}`,
  };

  test.each(Object.entries(runs))('%s', (_, write) => {
    expect(verify(puzzle, write(positions))).toMatchObject({ verdict: 'optimal', reading: { form: 'positions' } });
    expect(verify(puzzle, write(positions.toSpliced(4, 1)))).toMatchObject({ cause: 'damaged', legalMoves: 3 });
    expect(verify(puzzle, write(positions.slice(0, 6)))).toMatchObject({ verdict: 'unfinished', remaining: 2n });
  });

  test('a buried disk cannot be taken', () => {
    expect(verify(puzzle, '3,2,1//\n2,1//3').failure).toMatchObject({ step: 1, line: 2, reason: 'wrong-disk' });
  });

  test('a start and a goal are no run', () => {
    expect(verify({ disks: 1 }, 'Start: [[1],[],[]]\nGoal: [[],[],[1]]\nI give up.').cause).toBe('no-moves');
  });
});
