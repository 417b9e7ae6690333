import { groupDigits } from '@hanoi/core/notation';
import type { en } from './en.js';
import { steps } from './steps-zh.js';

const smallest = (disks: number): string => (disks === 1 ? '圆盘 1' : `圆盘 1 ${disks === 2 ? '和' : '至'} ${disks}`);

const marks = { done: '（已完成）', seen: '（待重做）' };

export const zh: typeof en = {
  steps,
  core: '课程目录',
  further: '拓展',
  exercises: '本节的练习',
  marked: (name, mark) => (mark ? name + marks[mark] : name),
  next: '继续',
  nextStep: (title) => `下一节：${title}`,
  goFurther: (title) => `继续拓展：${title}`,
  toCode: '现在自己动手写代码',
  welcomeBack: '欢迎回来，接着上次学吧。',
  continueAt: (title) => `继续：${title}`,
  reset: {
    title: '重置进度',
    warning:
      '换下一位同学时使用。这会清除本课程的全部进度和答案，以及在这个浏览器的“编程”页里写过的全部代码，无法恢复。',
    confirm: '清除进度和代码',
  },
  troubles: {
    damaged: '学习进度已损坏。原记录已另行保留，现在从头开始。',
    newer: '学习进度来自更新的版本。为了不覆盖它，这次的进度不会保存。',
    'no-storage': '浏览器不允许本页面保存数据，刷新后学习进度会丢失。',
  },
  ending: {
    earned: '做得好！',
    forfeits: {
      help: '这一次借助了提示或答案，不算独立完成。',
      misses: '做完了，不过错得有点多，这一次还不能打勾。',
    },
    fresh: '换一道，再做一次',
  },

  sentences: (first, second = '') => first + second,
  list: (items) => items.join('、'),
  answerWas: (answer) => `刚才那题的答案是：${answer}。`,
  movesMade: (moves) => `已移动 ${groupDigits(moves)} 步`,
  quiz: {
    allowed: (misses) => `答错不超过 ${misses} 次才能打勾。`,
    howTo: {
      pegs: '可以点下面的按钮或按 A、B、C 键作答，也可以直接拖动圆盘。',
      order: '按顺序点选；再点一次可以收回。',
    },
    yourAnswer: '还不对。照你的答案做，结果是这样。',
    right: (answer) => `答对了：${answer}。`,
    over: '这道练习的题目答完了',
    question: (number, count) => `第 ${number} 题，共 ${count} 题`,
    again: '再试一次',
    showMe: '看答案',
  },
  check: '确定',
  notNumber: '请输入一个非负整数。',
  faults: {
    notThere: (disks, peg) => `这次搬运不能从 ${peg} 出发：起始柱应当是${smallest(disks)} 现在所在的柱子。`,
    pegTwice: '起始柱、辅助柱、目标柱是三根不同的柱子，辅助柱就是剩下的那一根。',
    inTheWay: (peg, refusal) => `整体放在 ${peg} 上会挡路。${refusal}`,
    astray: (disk, peg, goal) => `这样整体就到了 ${peg}，可它应该放到 ${goal} 柱的圆盘 ${disk} 上面。`,
    otherDisk: (disk) => `这样移动的是圆盘 ${disk}，但现在轮到的不是它。`,
    otherPeg: (disk, peg) => `确实轮到圆盘 ${disk}，但移到 ${peg} 就绕了弯路。`,
  },
  hand: {
    waited: (largest, from, to, spare) =>
      `圆盘 ${largest} 从 ${from} 移到 ${to} 的时候，${smallest(largest - 1)} 只能在 ${spare} 上等着。`,
    crossings: (largest, times) => `你把圆盘 ${largest} 移动了 ${times} 次，其实一次就够了。`,
  },
  blocks: {
    whereTo: '放到哪里？',
    done: (parts, hasBlock) => `${hasBlock ? '把整体看成一个圆盘，' : ''}${parts} 步完成`,
    tooLong: (made, best) => `用了 ${made} 步，其实 ${best} 步就够了。重新开始试试。`,
    open: '展开',
    openOne: '现在展开整体的任意一次搬运。',
    close: '回到上一层',
  },
  trips: {
    title: '一次搬运和它的三个部分',
    ask: (trip, index) => `${trip}。它的第${'一二'[index]}个子问题是什么？`,
  },
  blanks: {
    ask: '填好每个空，然后运行',
    function: '函数',
    blank: (line, name) => `第 ${line} 行：${name}`,
    fillAll: '请先填好每一个空，猜一个也行。',
    run: '运行',
    filledIn: '现在填好的这个函数',
    calls: (call) => `调用 ${call}`,
    entered: (call, sizes) => `进入 ${call}，n 的变化：${sizes.join(' → ')}`,
    ended: '函数运行结束',
    stopped: (move, refusal) => `函数要求“${move}”，但这一步走不了。${refusal}`,
    endless: (sizes, test) =>
      `调用停不下来：n 依次是 ${sizes.join('、')}……“if ${test}”拦不住它。递归必须有出口，而且每次调用都要离出口更近。`,
    lookAgain: (row) =>
      `再看看${['判断条件', '第一次递归调用', '两次调用之间的移动', '第二次递归调用', '最后一行'][row]}。`,
    unfinished: (goal) => `函数已经结束，塔却没有到 ${goal} 柱。`,
  },
  calls: {
    waiting: (call, isFirst) => `${call} 等待它的第${isFirst ? '一' : '二'}次调用`,
    askCall: (call, disks) => `${call} 现在要调用 hanoi(${disks}, …)。三根柱子依次是什么？`,
    askMove: (call) => `${call} 执行完毕，即将返回。下一步该怎样移动？`,
    readLine: '把这次调用的柱子代入高亮的一行。',
    lookDown: '顺着栈往下找：哪一层还有语句没执行？',
  },
  counts: {
    title: '最少步数',
    ask: (name, disks) => `${name}(${disks}) 等于多少？`,
    tooFew: (typed) => `只走 ${groupDigits(typed)} 步，用最优解法也搬不完。`,
    tooMany: (typed) => `${groupDigits(typed)} 太大了：用不了这么多步就搬完了。`,
    isMoves: (typed, disks) => `${groupDigits(typed)} 是 H(${disks})，也就是步数。`,
    parts: (trips, disks) => `整体要搬 ${trips} 次，每次 H(${disks}) 步，再加上最大圆盘的移动。`,
    oneMore: 'U(n) 比 H(n) 多 1。',
    doubles: 'U(n) 比 H(n) 多 1，每多一个圆盘就翻一倍。',
  },
  stack: {
    title: '任务栈（栈顶在上）',
    ask: (trip) => `弹出“${trip}”。请将它的各部分依次入栈。`,
    pushes: ['第 1 个入栈', '第 2 个入栈', '第 3 个入栈'],
    pushed: '三个部分都已入栈',
    popped: (move) => `弹出“${move}”`,
    tooSoon: (early, due) => `“${early}”出栈太早，抢在了“${due}”前面。`,
    lastIn: '最后做的要最先入栈。',
  },
  tables: {
    travel: '行程表：起始、辅助、目标',
    askTravel: ([from, via, to], index) =>
      `${from}${via}${to} 表示从 ${from} 借助 ${via} 搬到 ${to}。它的第${'一二'[index]}个子问题是什么？`,
    askStep: (disk, time, last) => `全过程共 ${last} 步。圆盘 ${disk} 的第 ${time} 次移动在第几步？`,
    noSuchStep: (typed, last) => `没有第 ${groupDigits(typed)} 步，只有第 1 至 ${last} 步。`,
    otherMove: (step, disk, time) => `第 ${step} 步是圆盘 ${disk} 的第 ${time} 次移动。`,
    askMove: (step) => `第 ${step} 步怎样移动？`,
    firstAndLast: '请看行程表里那一格的第一个和最后一个字母。',
  },
  ownCode: {
    waiting: '这座塔在等你的代码',
    passed: '你的代码把塔搬过去了',
    back: '回到课程',
    ticked: '代码通过了，课程里的这道练习已完成。',
  },
};
