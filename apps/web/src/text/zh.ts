import { limits } from '@hanoi/core';
import { groupDigits } from '@hanoi/core/notation';
import { spellCount, spellSteps } from './numbers.js';
import type { Words } from './words.js';

export const otherOptions: Words['otherOptions'] = { link: '链接', 'max-positions': '本页面' };

export const shell: Words['shell'] = {
  languageTag: 'zh-Hans',
  name: '汉诺塔',
  title: '汉诺塔',
  pagesLabel: '页面',
  pages: { learn: '学习', watch: '演示', play: '游戏', check: '检查', code: '编程' },
  offerLesson: '初学递归？\n从这里学起',
  share: '分享',
  light: '浅色主题',
  dark: '深色主题',
  badLink: '链接中有一部分无法使用，已改用默认值。',
  dismiss: '知道了',
  notLoaded: '这部分内容没能加载。请检查网络后重试；如果仍然不行，请刷新页面。',
  tryAgain: '重试',
  reload: '刷新页面',
};

export const share: Words['share'] = {
  kinds: {
    link: { label: '链接', copy: '复制链接', copied: '链接已复制' },
    tag: { label: '放进网页的标签', copy: '复制标签', copied: '标签已复制' },
    frame: { label: '内嵌框架（用于不允许脚本的网站）', copy: '复制框架', copied: '框架已复制' },
  },
  copyByHand: '浏览器不允许自动复制。内容已选中，请手动复制。',
  withView: '在标签和框架中显示当前视图',
  download: '下载 hanoi.html',
  offline: '只有一个文件，无需联网即可使用。',
};

export const help: Words['help'] = {
  title: '帮助',
  close: '关闭',
  rules:
    '把整座塔搬到目标柱，每次移动一个圆盘。只能移动柱子最上面的圆盘，而且不能放在更小的圆盘上。柱子之间画有箭头时，只能顺着箭头移动；虚线箭头表示禁止的移动。',
  sections: [
    {
      title: '学习',
      keys: [
        ['1 2 3', '选择这根柱子'],
        ['A B C', '同上'],
        ['退格', '撤回上一个选择'],
        ['Esc', '重新作答'],
        ['H', '移动圆盘时给出提示'],
      ],
    },
    {
      title: '演示与检查',
      keys: [
        ['空格', '播放或暂停'],
        ['← →', '上一步、下一步'],
        ['PgUp PgDn', '同上，适用于翻页笔'],
        ['C', '递归视图：按调用或按移动单步执行'],
        ['O', '递归视图：一步执行完一次调用'],
        ['↑ ↓', '播放时加速、减速'],
        ['Home End', '回到开头、跳到结尾'],
      ],
    },
    {
      title: '游戏',
      keys: [
        ['1 2 3', '从这根柱子拿起圆盘，或把圆盘放上去'],
        ['Esc', '放回圆盘'],
        ['← →', '撤销、重做'],
        ['H', '提示'],
        ['Home End', '重新开始、自动走完'],
      ],
    },
    { title: '编程', keys: [['Ctrl+Enter', '运行']] },
    { title: '所有页面', keys: [['?', '打开帮助']] },
  ],
};

export const puzzle: Words['puzzle'] = {
  label: '题目',
  fields: {
    disks: '圆盘',
    variant: '变体',
    pegs: '柱子',
    from: '起始柱',
    to: '目标柱',
    copies: '每种个数',
    forbid: '禁止的移动',
    cost: '代价',
    start: '初始局面',
    goal: '目标局面',
    step: '步数',
    'peg-names': '柱子名称',
    'peg-base': '柱子编号',
    lines: '行范围',
    template: '行模板',
  },
  variants: {
    classic: '经典',
    adjacent: '只能移到相邻柱',
    cyclic: '单向循环',
    double: '双盘',
    reve: '四柱',
    star: '星形',
  },
  customRules: '自定义规则',
  scattered: '分散',
  fewer: (field) => `减少${field}`,
  more: (field) => `增加${field}`,
  showMore: '更多',
  keepOrder: '同样大小的圆盘保持原顺序',
  allowed: '允许的移动',
  allow: (from, to) => `允许从 ${from} 移到 ${to}`,
  costOf: (from, to) => `从 ${from} 移到 ${to} 的代价`,
  sendOn: (size, peg) => `圆盘 ${size} 在 ${peg} 上：换到下一根柱子`,
  clickOrType: '点击圆盘换一根柱子，也可以直接输入。',
  type: '每根柱子从下往上写，例如 3,2/1/',
  scramble: '打乱初始局面',
};

export const board: Words['board'] = {
  stage: '盘面与操作',
  label: '盘面',
  peg: (name, stack) => `柱子 ${name}：${stack.join(', ') || '空'}`,
  from: '起始柱',
  via: '辅助柱',
  to: '目标柱',
  parameter: (role, name) => `${role} ${name}`,
  goal: (stack) => `目标 ${stack.join(' ') || '空'}`,
};

export const pictures: Words['pictures'] = {
  title: '保存图片',
  which: '图片',
  names: { board: '当前局面', animation: '动画', steps: '逐步图解', tree: '调用树', stack: '任务栈', tables: '分层表' },
  noGif: (most) => `不超过 ${most} 步才能保存为 GIF。`,
  busy: '正在生成文件……',
  failed: '这个浏览器无法生成该文件。请改存 SVG。',
};

export const transport: Words['transport'] = {
  label: '播放控制',
  play: '播放',
  pause: '暂停',
  start: '回到开头',
  back: '上一步',
  forward: '下一步',
  end: '跳到结尾',
  speed: '速度',
  perSecond: (speed) => `${speed < 10 ? `${speed} 步` : groupDigits(speed)}/秒`,
  scrubber: '进度',
  step: '步数',
  stepOf: (step, last) => `第 ${spellCount(step)} 步，共 ${spellCount(last)} 步`,
  spoken: (step, move) => `第 ${spellCount(step)} 步：${move}`,
  atStart: '已回到开头',
};

export const search: Words['search'] = {
  searching: '正在寻找最优解法……',
  why: '这道题没有可用的公式，需要由近及远地搜索各个局面。',
  progress: ({ searched, total }) => `已搜索 ${groupDigits(searched)} 个局面，最多 ${groupDigits(total)} 个`,
  cancel: '取消',
  again: '重新搜索',
  stopped: '搜索已取消。',
  crashed: '浏览器没能完成计算，可能是网络断开或内存不足。',
  nothingToWatch: '没有可演示的解法',
};

export const watch: Words['watch'] = {
  ready: '点击播放，看看怎么解',
  nothingToDo: '初始局面就是目标局面，不需要移动',
  unproved: '这个解法未证明最优。',
};

export const count: Words['count'] = {
  title: '步数统计',
  fewest: { proved: '最少步数', presumed: '已知最少步数', unproved: '步数（未证明最优）' },
  moves: '步数',
  cost: { proved: '最小代价', presumed: '已知最小代价', unproved: '代价（未证明最优）' },
  duration: '每秒一步需要',
};

export const views: Words['views'] = {
  label: '视图',
  names: { recursive: '递归', stack: '任务栈', layers: '分层表', binary: '二进制', moves: '移动列表', map: '局面图' },
  ideas: {
    recursive:
      '要搬一座塔，先把上面的圆盘搬开，移动最下面的那个，再把它们搬回它上面。每次搬运都是少了一个圆盘的同一个问题，所以函数不断调用自己，直到只剩一个圆盘。',
    stack:
      '递归其实就是一张待办清单。取出栈顶的任务：是移动就直接执行；是搬运就拆成几个部分放回栈里，先做的放在最上面。不管解法有多长，这个栈始终很短。',
    layers:
      '行程表记录每个圆盘怎么走，步数表记录它什么时候走。一次搬运 (a, b, c) 依次是起始柱、辅助柱和目标柱，由它就能推出小一号圆盘的搬运，所以不用递归也能逐行填表。把每一项放到它的步数上，就是解法。',
    binary:
      '用二进制数步数。每加 1，恰好有一位从 0 变成 1，它是第几位，就移动第几个圆盘。每个圆盘总是按同一方向在三根柱子间循环，所以由更高的各位就知道它在哪根柱子上。',
    moves: '这里按顺序列出每一步，每一步都由步数直接算出，不必先走完前面的。留意颜色：圆盘越小，移动得越频繁。',
    map: '每个点是一个局面，每条线是一次合法的移动，解法就是图上的一条路径。最大的圆盘决定落在哪个大三角形里，次大的再决定其中的小三角形，层层下去就是谢尔宾斯基三角形。点击路径之外的点，可以从那里出发。',
  },
  unfit: {
    notTowers: '这个算法只适用于在三根柱子上把一整座塔搬到另一根柱子，这道题不属于这一类。',
    notClassic: '只有在经典规则下、每种大小只有一个圆盘时，才能由二进制位得出移动。',
    keepOrder: '这道题要求同样大小的圆盘保持原顺序，这个算法做不到。',
    tooMany: `这个视图最多支持 ${groupDigits(limits.algorithmDisks)} 个圆盘。`,
    noMoves: '初始局面就是目标局面，没有可显示的内容。',
    noMap: `局面图要求三根柱子、1 到 6 个大小各不相同的圆盘。其他题目的局面太多，画不下。`,
  },
  seeMoves: '改看移动列表',
  code: '代码',
  codeLanguage: '代码的语言',
  stepBy: '单步',
  strides: { move: '移动', call: '调用' },
  stepOver: '跨过调用',
  stepOverMeans: '一步执行完下一次调用，把它的整座塔一次搬完（O）',
  called: (call) => `调用 ${call}`,
  returned: (call, disks, peg) => `${call} 返回：${groupDigits(disks)} 个圆盘已到 ${peg}`,
  callStack: (depth) => `调用栈${depth > 0 ? ` · ${depth} 层` : ''}`,
  openCalls: '尚未返回的调用',
  noCalls: '还没有开始调用。',
  callTree: '调用树',
  treeWindow: (above, below) =>
    `${[above && `上面还有 ${above} 层`, below && `下面还有 ${below} 层`].filter(Boolean).join('，')}未显示`,
  steps: ({ firstStep, lastStep }) =>
    `第 ${spellCount(firstStep)}${firstStep === lastStep ? '' : ` 至 ${spellCount(lastStep)}`} 步`,
  waiting: (count) => `${groupDigits(count)} 个任务待办，栈顶在上`,
  noTasks: '栈空了，任务全部完成。',
  trip: (disks, [from, via, to], arePairs) =>
    `把 ${disks} ${arePairs ? '对' : '个'}圆盘从 ${from} 借助 ${via} 搬到 ${to}`,
  atStep: (step) => `第 ${step} 步`,
  range: (first, last) => `第 ${first} 至 ${last} 步`,
  earlier: '往前',
  later: '往后',
  travelTable: '行程表',
  stepTable: '步数表',
  merged: '合并',
  largerDisks: '更大的圆盘',
  smallerDisks: '更小的圆盘',
  firstTrip: (size) => `圆盘 ${size} 只搬运一次。点下一步，逐行填表`,
  travelRow: (size) => `由圆盘 ${size + 1} 的每次搬运，推出圆盘 ${size} 的搬运`,
  stepRow: (size) => `圆盘 ${size} 在哪几步移动`,
  stepRule: '圆盘 i 的第 j 项（j 从 0 起）：2^(i − 1) + j·2^i',
  noBits: '各位都是 0。走一步，就有一位变成 1。',
  inBinary: (step) => `第 ${step} 步的二进制`,
  disk: (size) => `圆盘 ${size}`,
  entry: (size, [from, via, to], steps) =>
    `圆盘 ${size} 从 ${from} 借助 ${via} 到 ${to}，第 ${spellSteps(steps, '、')} 步`,
  mapLabel: '局面图。用方向键选择局面，按回车前往。',
  node: (position, step) => `${position} · ${step < 0 ? '不在路径上' : `第 ${step} 步`}`,
};

export const play: Words['play'] = {
  events: {
    new: '该你了：拖动圆盘，或先后点两根柱子',
    resumed: '已恢复上次的进度',
    restarted: '已回到初始局面',
    'put-back': '圆盘已放回原处',
  },
  lifted: (disk, peg) => `已从 ${peg} 拿起圆盘 ${disk}，放到哪里？`,
  undone: (move) => `已撤销：${move}`,
  hintIs: (move, isUnproved) => `提示${isUnproved ? '（未证明最优）' : ''}：${move}`,
  onlyAStop: (disk, peg) => `圆盘 ${disk} 只是在 ${peg} 中转一下。`,
  solved: (moves, standing, cost) =>
    `${cost === undefined ? '' : `总代价 ${spellCount(cost)}，`}${groupDigits(moves)} 步完成${{ proved: '，这就是最优解法！', presumed: '，追平了已知的最好成绩！', beatable: '。还有更好的解法，再试一次？', unknown: '！' }[standing]}`,
  outOfOrder: '还没完成：同样大小的圆盘顺序不对',
  orderRule: '这道题要求同样大小的圆盘最后保持原来的顺序：1a 在 1b 下面，依此类推。',
  undo: '撤销',
  redo: '重做',
  restart: '重新开始',
  hint: '提示',
  finish: '从这里自动走完',
  stop: '停止',
  score: '成绩',
  yourMoves: '你走过的步',
  figures: {
    moveCount: {
      spent: '已走步数',
      proved: '最优步数',
      presumed: '已知最优',
      unproved: '已找到的步数',
      left: '还需步数',
    },
    cost: { spent: '已用代价', proved: '最小代价', presumed: '已知最小', unproved: '已找到的代价', left: '还需代价' },
  },
  movesBesideCost: (made, best) =>
    `已走 ${spellCount(made)} 步。${best === undefined ? '' : `代价最小的解法要走 ${spellCount(best)} 步。`}`,
  unproved: '按提示可以到达目标，但这种走法未证明最优。',
  how: '每次移动一个圆盘，不能放在更小的圆盘上。可以拖动，可以先后点两根柱子，也可以按柱子的序号：先按 1，再按 3。',
  troubles: {
    damaged: '这道题的存档已损坏。原存档已另行保留，现在开始新的一局。',
    newer: '这道题的存档来自更新的版本。为了不覆盖它，这一局不会保存。',
    'no-storage': '浏览器不允许本页面保存数据，刷新后进度会丢失。',
  },
};
