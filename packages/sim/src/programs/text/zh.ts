import type { en } from './en.js';

const at = (line: number, file: string | null): string => `${file ? `${file} 的` : ''}第 ${line} 行`;
const notJudged = '无法评判这个程序：';
const wayOut = '请让它只从标准输入读取圆盘数。';

export const zh: typeof en = {
  separator: '',
  passed: '在每种规模下都给出了最优解法。',
  atSize: (disks, what) => `n = ${disks} 时：${what}`,
  notBuilt: '程序未能通过编译。',
  crashed: (status) => `程序异常终止（${typeof status === 'number' ? `退出码 ${status}` : status}）。`,
  timedOut: (seconds) => `程序运行 ${seconds} 秒后仍未结束。每个循环都能结束吗？`,
  endless: '程序不停地输出，已被终止。每个循环都能结束吗？每次调用都能到达递归出口吗？',
  badMemory: '原因是栈溢出或指针错误。每次调用都能到达递归出口吗？',
  doubts: {
    'no-size': `${notJudged}它的输出不随规模变化，也找不到写定规模的位置。${wayOut}`,
    size: `${notJudged}改变规模后它不能通过，但规模可能还写在别处。请把规模只写在一个变量里。`,
    input: `${notJudged}猜不出它还要求什么输入。${wayOut}`,
    call: `${notJudged}函数没有被调用，也猜不准该传什么参数。请加上一次调用。`,
    several: `${notJudged}它似乎输出了不止一份解答。请让它只求解一次。`,
    rest: `${notJudged}第一次试验的步骤是对的，但按原样运行到结束时程序会崩溃。`,
  },
  fixedSize: (line, file, written, sizes) =>
    `${at(line, file)}${written === null ? '依次使用多种规模' : `把规模写定为 ${written}`}，测试时在该处改用了 ${sizes}。`,
  stopped: (line, file) => `${at(line, file)}又开始一次试验，因此程序只运行到那里。`,
  once: (line, file) => `${at(line, file)}的循环会反复询问，因此只运行了一轮。`,
  enter: '回车',
  called: (call) => `程序没有调用这个函数，因此测试时以 ${call} 调用。`,
  typed: (input) => `除规模 n 外程序还要求别的输入，因此输入了：${input}。`,
  'no-sleep': '程序中 sleep 的等待时间已改为 0。',
  watched: '输出中没有找到移动步骤，因此按它在列表之间的移动来评判。',
  collected: '输出中没有找到移动步骤，因此按它生成的步骤列表来评判。',
  otherGoal: (peg, option) =>
    `每种规模都是移到 ${peg} 的最优解法。如果题目允许，请使用 ${option} ${peg} 或 ${option} any。`,
  endsOn: (peg) => `整座塔最终位于 ${peg}。`,
  range: (first, last) => `${first} 到 ${last}`,
  comma: '、',
};
