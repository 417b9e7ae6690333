import { groupDigits } from '@hanoi/core/notation';
import type { en } from './en.js';

export const zh: typeof en = {
  panel: '答案与结论',
  answer: '答案',
  placeholder: '把答案粘贴到这里，或拖入文件。\n\n把圆盘 1 从 A 移到 C\nA -> B\n[[1, 0, 2], [2, 0, 1]]',
  how: '先在上方设好题目，再给出答案。学生、程序或语言模型写的都可以：句子、箭头、列表、表格都能识别。答案只在本机处理，不会上传。',
  waiting: '答案会在这里回放',
  open: '打开文件',
  example: '看个例子',
  clear: '清空',
  pasted: '粘贴的文本',
  file: (name, bytes) => `${name}（${groupDigits(bytes)} 字节）`,
  cannotOpen: (name) => `无法读取 ${name}，请选择一个文本文件。`,
  checking: '正在检查答案……',
  stopped: '检查已取消。',
  reading: '读取设置',
  automatic: '自动判断',
  numberEach: '同样大小的圆盘各有自己的编号',
  verdicts: {
    optimal: '最优解法',
    solved: '已完成',
    unfinished: '未完成',
    illegal: '有不合法的移动',
    unreadable: '无法读取',
  },
  line: (line) => `第 ${groupDigits(line)} 行`,
  before: (step) => `在这个局面下，第 ${groupDigits(step)} 步走不了`,
  after: (moves) => `走完 ${groupDigits(moves)} 步后的局面`,
  wasted: (move) => `${move}：从这一步起走了弯路`,
  replayFirst: (moves) => `回放前 ${groupDigits(moves)} 步`,
};
