import { roughly } from '../notation/numbers.js';
import { limits } from '../puzzle/limits.js';
import { stated } from './algebra.js';
import type { Catalogue, Wording } from './catalogue.js';
import { shortList } from './phrases.js';

const expectations = {
  puzzle: '一个对象，如 {"disks":3}',
  options: '一个选项对象',
  move: '一步移动，如“把圆盘 1 从 A 移到 C”或“A -> C”',
  flag: ' true 或 false',
  position: '至少三根柱子，每根自下而上列出，如 3,2/1/ 或 [[3,2],[1],[]]',
  moves: '移动方向，如 A-B（双向）或 C:A（单向）；JSON 中写作 [[0,1],[1,0]]',
  costs: '代价，如 A:B=3（单向）或 B-C=2（双向）；JSON 中写作 [[0,1,3]]',
  'peg-names': '至少三个互不相同的名称，每个不超过 40 个可见字符，如 左,中,右',
  'move-template': '含有 {from} 和 {to} 的模板，如“{disk}: {from} -> {to}”',
  'peg-base': ' 0 或 1',
  lines: '起止行号（从 1 起），如 5-20',
  solver: '圆盘、规则和目标局面都相同的求解器',
  template: '一行不超过 1,000 个字符的模板，如“{step}. {disk}: {from} -> {to}”',
};

const quantities = { disks: '圆盘数', pegs: '柱子数', copies: '每种大小的圆盘数' };

const source = (field: string, { option }: Wording): string => (field === 'puzzle' ? '题目' : option(field));

const belongsIn = (home: string): string => `它应写在${home === 'puzzle' ? '题目' : ` ${home} 的选项`}中。`;

export const zh: Catalogue = {
  name: '中文',

  illegalMoves: {
    'no-such-peg': () => '没有这根柱子。',
    'empty-peg': ({ from }) => `柱子 ${from} 是空的，没有圆盘可移。`,
    'wrong-disk': ({ disk, from, top }) => `${from} 最上面的是圆盘 ${top}，不是圆盘 ${disk}。`,
    'same-peg': ({ from, top }) => `圆盘 ${top} 已经在 ${from} 上，必须移到另一根柱子。`,
    forbidden: ({ from, to }) => `规则不允许从 ${from} 移到 ${to}。`,
    'larger-on-smaller': ({ to, top, onto }) => `圆盘 ${top} 不能放到 ${to} 上：那里的圆盘 ${onto} 比它小。`,
  },

  errors: {
    'no-disks': (_, { option }) => `有几个圆盘？请给出 ${option('disks')}，或用 ${option('start')} 给出局面。`,
    'bad-value': ({ field, value, expected }, words) =>
      `无法读取 ${source(field, words)} 的值“${value}”。请给出${expectations[expected]}。`,
    'bad-number': ({ field, value, least }, { option }) =>
      `${option(field)} 必须是不小于 ${least} 的整数，不能是 ${value.trim() || '空值'}。`,
    'unknown-name': ({ field, name, known }, { option }) =>
      `${option(field)} 中没有“${name}”。可选：${shortList(known, '、')}。`,
    'unknown-field': ({ name, known, home }) =>
      `题目没有“${name}”字段。${home ? belongsIn(home) : `可用字段：${known.join('、')}。`}`,
    'unknown-option': ({ name, known, home, taker }) =>
      `${taker} 没有“${name}”选项。${home ? belongsIn(home) : `可用选项：${known.join('、')}。`}`,
    'unknown-peg': ({ field, name, known }, { option }) =>
      `没有名为“${name.trim()}”的柱子（见 ${option(field)}）。现有柱子：${shortList(known, '、')}。`,
    'same-peg': ({ field, peg }, words) =>
      `${words.option(field)} 中柱子 ${words.peg(peg)} 出现了两次。一次移动需要两根不同的柱子。`,
    'both-given': ({ first, second }, { option }) =>
      `${option(first)} 与 ${option(second)} 不能同时使用，请只保留一个。`,
    conflict: ({ about, first, firstValue, second, secondValue }, words) =>
      `${quantities[about]}不一致：${source(first, words)} 给出 ${firstValue}，而 ${source(second, words)} 给出 ${secondValue}。请改成一致。`,
    'larger-on-smaller': ({ field, peg, disk, below }, words) =>
      `${words.option(field)} 中，柱子 ${words.peg(peg)} 上的圆盘 ${disk} 压在更小的圆盘 ${below} 上。每根柱子请自下而上、从大到小列出。`,
    'missing-size': ({ field, missing, disk, peg }, words) =>
      `${words.option(field)} 中，柱子 ${words.peg(peg)} 上有圆盘 ${disk}，却缺少圆盘 ${missing}。大小须从 1 起连续编号。`,
    'uneven-sizes': ({ field, disk, peg, count, expected }, words) =>
      `${words.option(field)} 中，圆盘 ${disk}（在柱子 ${words.peg(peg)} 上）有 ${count} 个，而圆盘 1 有 ${expected} 个。每种大小的个数必须相同。`,
    'forbidden-cost': ({ from, to }, { peg }) =>
      `从 ${peg(from)} 到 ${peg(to)} 的移动已被禁止，不能再设代价。请去掉代价或允许该移动。`,
    'two-costs': ({ from, to, first, second }, { peg }) =>
      `从 ${peg(from)} 到 ${peg(to)} 的移动有两个代价：${first} 和 ${second}。请只保留一个。`,
    unsupported: ({ what }, { option }) =>
      ({
        'keep-order-rules': `${option('keepOrder')} 要求三根柱子、不带代价的经典规则，且初始局面和目标局面都是整座塔。`,
        'keep-order-hint': `使用 ${option('keepOrder')} 时没有提示：局面无法区分同样大小的圆盘。去掉该选项即可获得提示。`,
        'keep-order-algorithm': `教学算法不保持同样大小圆盘的顺序。去掉 ${option('keepOrder')} 即可使用。`,
        'algorithm-puzzle': '教学算法只适用于三根柱子、从整座塔到整座塔的题目。请改用这样的题目。',
        'binary-rules':
          'binary 算法只适用于经典规则：每种大小一个圆盘、允许所有移动、不带代价。请改用 recursive、stack 或 layers。',
        'program-puzzle':
          '这些程序只在三根柱子之间把整座塔搬到另一根柱子上，不计代价，也不保持顺序。请换成这样的题目。',
        'program-bans': `按这些规则，有的柱子之间无法到达，所以没有对任意圆盘数都适用的程序。请减少 ${option('forbid')} 中禁止的移动。`,
        'program-rules': `只有递归程序支持同样大小的圆盘和禁止的移动。去掉 ${option('algorithm')} 即可得到它。`,
        'search-costs': `代价太大，搜索无法精确求和。请按比例缩小 ${option('costs')}。`,
        construction: `即使不要求最优，构造一个解法也会超过 ${roughly(limits.constructionSteps)} 次运算的上限。请减少圆盘或柱子。`,
        'strict-alone': `${option('strict')} 需要知道接受哪种写法。请同时给出 ${option('format')} 或 ${option('template')}。`,
        'numbering-each': `${option('numbering')} each 要求初始局面和目标局面都是整座塔，且不使用 ${option('keepOrder')}。`,
      })[what],
    'past-limit': ({ limit, value, most }, { option }) => {
      const [given, allowed] = [roughly(value), roughly(most)];
      return {
        disks: `${given} 个圆盘超过了总数上限 ${allowed}。请减少圆盘。`,
        pegs: `${given} 根柱子超过了上限 ${allowed}。请减少柱子。`,
        cost: `代价 ${given} 超过了上限 ${allowed}。请按比例缩小代价。`,
        algorithmDisks: `${given} 个圆盘超过了教学算法及其视图的上限 ${allowed}。请减少圆盘；普通求解不受此限。`,
        layerMoves: `${given} 步超过了 layers 算法的上限 ${allowed}，因为它的表格要存下每一步。请减少圆盘或换一种算法。`,
        explainedMoves: `${given} 步超过了完整讲解的上限 ${allowed}。请用 ${option('step')} 选择其中一步。`,
        animatedMoves: `${given} 步超过了动画的上限 ${allowed}。请减少圆盘。`,
        drawnMoves: `${given} 步超过了逐步绘图的上限 ${allowed}。请减少圆盘。`,
        drawnDisks: `${given} 个圆盘超过了绘制整个解法的上限 ${allowed}。请减少圆盘，或只画一个局面。`,
        formattedMoves: `${given} 步超过了单个字符串的上限 ${allowed}。请用 writeSolution 分段输出。`,
        positions: `${option('maxPositions')} ${given} 超过了搜索上限 ${allowed} 个局面。请给出更小的值。`,
        memory: `${option('maxMemory')} 超过了搜索的内存上限 ${most / 2 ** 20} MiB。请给出更小的值。`,
      }[limit];
    },
    'search-limit': ({ disks, pegs, copies, budget, disksThatFit, disksTried, memory, canApproximate }, { option }) =>
      `这需要搜索 ${pegs} 根柱子上的 ${disks} ${copies > 1 ? `种圆盘（每种 ${copies} 个）` : '个圆盘'}，超过了 ${memory === undefined ? `${roughly(budget)} 个局面的` : `${Math.round(memory / 2 ** 20)} MiB 的内存`}上限。${disksTried > disksThatFit ? `圆盘数不超过 ${disksThatFit} 时一定能容纳，不超过 ${disksTried} 时可以一试` : `最多可容纳 ${disksThatFit} ${copies > 1 ? '种' : '个'}`}。${canApproximate ? `求解时加上 ${option('approximate')}，可尝试给出未证明最优的解。` : ''}`,
    'no-such-step': ({ field, step, first, last }, { option }) =>
      last < first
        ? '初始局面就是目标局面，解法中没有任何移动。'
        : `${option(field)} ${roughly(step)} 超出了解法的范围。请给出 ${first} 到 ${roughly(last)} 之间的数。`,
    unsolvable: ({ deadEnd }) =>
      deadEnd ? '这是死局：按允许的移动，从这个局面无法到达目标局面。' : '此题无解：按允许的移动无法到达目标局面。',
  },

  derivation: ({ pegs, copies }, count) => ({
    'no-moves': ['初始局面就是目标局面，不需要移动。'],
    classic: [
      '逐层看：最大的圆盘走 1 步，每个圆盘的步数是它下面那个的 2 倍。',
      '用递推：先搬 n − 1 个，移动 1 个，再搬 n − 1 个。',
      '两边同时加 1，并令 U(n) = H(n) + 1。',
      '可见 U 是公比为 2 的等比数列。',
    ],
    'end-to-end': [
      '逐层看：最大的圆盘要走 2 步，每个圆盘的步数是它下面那个的 3 倍。',
      '用递推：其余 n − 1 个圆盘要来回搬 3 趟给它让路。',
      '两边同时加 1，并令 U(n) = H(n) + 1。',
      '可见 U 是公比为 3 的等比数列。',
    ],
    'end-and-middle': [
      '在禁止直达的两根柱子之间搬运时，最大的圆盘走 2 步，其余圆盘搬 3 趟。',
      '这座塔只走一半路程，其余圆盘要搬一趟全程和一趟半程。',
      '逐项累加。',
    ],
    'keep-order': [
      `${copies} 个同样大小的圆盘每搬一次顺序就颠倒一次，所以每种大小要搬两次；其间更小的圆盘要普通地搬两趟，再保持顺序搬一趟。`,
      '逐项累加。',
    ],
    'three-pegs': [
      '一个圆盘可以一步到位，也可以经第三根柱子走两步；这时更小的圆盘都等在它不经过的那根柱子上。',
      `从最小的圆盘起，逐个选出更好的走法，共需 ${count} 步。`,
    ],
    'frame-stewart': [
      '先把上面 k 个圆盘寄放到一根空柱上，不用这根柱子搬走其余圆盘，再把 k 个搬回来。取最好的 k。',
      `${pegs} 根柱子时得到 ${count}，${pegs === 4 ? '已证明这是最少步数' : '一般认为这是最少步数，但尚未证明'}。`,
    ],
    star: [
      '先把上面 n − k 个圆盘寄放到第三根外侧柱上，让其余 k 个经中心柱到达目标柱，再把寄放的搬回来。取最好的 k。',
      `得到 ${count}，已证明这是最少步数。`,
    ],
    'spare-pegs': [`挡路的圆盘各自让到一根空柱上，再全部移到目标柱。得到 ${count}，已证明这是最少步数。`],
    search: [`这道题没有可用的公式。搜索各个局面，可以证明最少需要 ${count} 步。`],
    approximate: [`这道题没有可用的公式，规模又超出了搜索的上限。找到的解法需要 ${count} 步，但未证明这是最少步数。`],
  }),
  repeatedMoves: (copies) =>
    `以上按每种大小一个圆盘计算。${copies} 个同样大小的圆盘一起搬，每一步都要走 ${copies} 次。`,

  reason({ disk, from, to, goal, blocker, spare, isNext }, { peg }) {
    const detour = goal === null ? `要暂时让到 ${peg(to)}` : `要经 ${peg(to)} 去往 ${peg(goal)}`;
    const aim = `圆盘 ${disk} ${goal === to ? `必须移到 ${peg(to)}` : detour}`;
    if (isNext) return `${aim}，现在已没有圆盘挡路。`;
    if (blocker === null) return `${aim}，在此之前先调整较小的圆盘。`;
    if (spare === null) return `${aim}，所以较小的圆盘要先让出 ${peg(from)} 和 ${peg(to)}。`;
    const smaller = ['1', '1 和 2'][blocker - 1] ?? `1 至 ${blocker}`;
    return `${aim}，所以要先把圆盘 ${smaller} 移到 ${peg(spare)}。`;
  },

  pictures: {
    title: (disks, count) => `汉诺塔：${disks} 个圆盘，共 ${count} 步`,
    start: '起始局面',
    step: (step) => `第 ${step} 步`,
    stepOf: (step, count) => `第 ${step} 步，共 ${count} 步`,
    afterStep: (step) => `第 ${step} 步之后`,
    disk: (size) => `圆盘 ${size}`,
    callTree: '调用树：hanoi(n, 起始柱, 辅助柱, 目标柱)',
    taskStack: '任务栈：栈顶是下一个任务',
    travelTable: '行程表：起始柱、辅助柱、目标柱',
    stepTable: '步数表：每个圆盘在第几步移动',
    merged: '合并：每次移动放到它的那一步',
  },

  bits: ({ disk, earlierMoves, circle, turn, from, to }, { peg }) => [
    `最低位的 1 在右起第 ${disk} 位，所以移动圆盘 ${disk}。`,
    `它左边各位组成的数是 ${stated(earlierMoves)}，即这个圆盘此前移动过的次数。`,
    `这个圆盘按 ${[...circle, circle[0]].map(peg).join(' → ')} 循环，每 3 步回到原处。`,
    `次数除以 3 余 ${turn}，所以它现在在 ${peg(from)}，要移到 ${peg(to)}。`,
  ],
};
