import { roughly } from '../../notation/numbers.js';
import { towerPeg } from '../../puzzle/position.js';
import type { Problem } from '../../report/report.js';
import type { ReportSentences } from '../catalogue.js';

const perhaps = (lines: Problem['lines']): string => (lines ? `，例如 ${lines.join('-')}` : '');

export const report: ReportSentences = {
  separator: '',
  problems: {
    empty: () => '答案是空的。请每行写一步，如“把圆盘 1 从 A 移到 C”。',
    'no-moves': (_, { option }) =>
      `没有找到任何移动。请每行写一步，如“把圆盘 1 从 A 移到 C”，或用 ${option('template')}、${option('pegNames')} 说明你的写法。`,
    'near-miss': ({ line, text }, { option }) =>
      `没有找到任何移动，第 ${line} 行也无法读作一步：“${text}”。每一步请写明两根柱子，如“把圆盘 1 从 A 移到 C”，或用 ${option('template')} 说明你的写法。`,
    'only-thinking': (_, { option }) =>
      `思考过程不算答案，而它之外没有找到任何移动。若仍要读取，请给出 ${option('lines')}。`,
    binary: ({ line }) => `这不是文本：第 ${line} 行含有二进制数据。请把移动保存为纯文本。`,
    line: ({ line, text }, { option }) =>
      `第 ${line} 行无法读作一步移动：“${text}”。请修改，或用 ${option('lines')} 指定要读的行。`,
    stray: ({ line, text, lines }, { option }) =>
      `第 ${line} 行可能是一步移动，但写法与其他各步不同：“${text}”。请修改，或用 ${option('lines')} 指明哪些行是答案${perhaps(lines)}。`,
    position: ({ line, text }, { option }) =>
      `第 ${line} 行的局面无法由上一个局面一步得到：“${text}”。请修改，或用 ${option('lines')} 指定要读的行。`,
    'mixed-pegs': ({ line, text }, { option }) =>
      `第 ${line} 行起，柱子的名称和编号混用：“${text}”。请统一写法，或用 ${option('lines')} 指定一个列表。`,
    'not-exact': ({ line, text }, { option }) =>
      `第 ${line} 行不符合要求的格式：“${text}”。请修改，或去掉 ${option('strict')}。`,
    'not-a-move': ({ text }) => `${text} 不是一步移动。请给出 {"from":0,"to":2} 这样的对象。`,
    'step-gap': ({ line, expected, found }, { option }) =>
      `第 ${line} 行的步号是 ${found}，而此处应为 ${expected}，可能漏了移动。请修改步号，或用 ${option('lines')} 指定要读的行。`,
    'wrong-count': ({ line, expected, found }, { option }) =>
      `第 ${line} 行写的步数是 ${roughly(expected)}，实际却有 ${roughly(found)} 步。请修改，或去掉 ${option('strict')}。`,
    'last-list': ({ line }, { option }) =>
      `这里有多个移动列表，而第 ${line} 行的最后一个列表第一步就不合法。请用 ${option('lines')} 指明哪个是答案。`,
    restart: ({ line, lines }, { option }) =>
      `第 ${line} 行起可能是另一个列表。请用 ${option('lines')} 指明哪些行是答案${perhaps(lines)}。`,
    'peg-base': ({ line }, { option }) =>
      `第 ${line} 行起的柱子编号可能从 0 开始，也可能从 1 开始。请用 ${option('pegBase')} 指明。`,
    'peg-names': ({ line, text }, { option }) =>
      `无法确定第 ${line} 行起各柱子名称的顺序。请从左到右列出，例如 ${option('pegNames')} ${text}`,
    pattern: ({ line, text }, { option }) =>
      `第 ${line} 行起的移动有不止一种读法。请给出每行的模板，例如 ${option('template')} '${text}'`,
    nesting: ({ line, most }) => `第 ${line} 行的括号嵌套超过了 ${most} 层的上限。请给出不嵌套的移动列表。`,
    'long-row': ({ line, most }) =>
      `第 ${line} 行的记录超过了 ${roughly(most)} 个字符的上限。这么长的答案请单独存为文件来评分。`,
    'not-json': ({ line }) =>
      `第 ${line} 行的记录不是 JSON 对象。每条记录请写成一行，如 {"id":1,"puzzle":{"disks":3},"answer":"…"}。`,
    'no-puzzle': ({ line }, { option }) =>
      `第 ${line} 行的记录没有题目。请加上 "puzzle":{"disks":3} 这样的字段，或给出 ${option('disks')}。`,
    'no-answer': ({ line, text }, { option }) =>
      `第 ${line} 行的记录在“${text}”字段中没有答案。请补上，或用 ${option('answerField')} 指定其他字段。`,
    'bad-row': ({ line, text }) => (line === null ? text : `第 ${line} 行的记录无法评分。${text}`),
  },

  badBytes: ({ option }) => `如果文件不是 UTF-8，请用 ${option('encoding')} 指明编码，如 gb18030、big5 或 utf-16le。`,

  expected: ({ step, move: { disk, from, to } }, { peg }, call) =>
    `从第 ${roughly(step)} 步起偏离了最优解：这一步${call ? `属于调用 ${call}，` : ''}应把圆盘 ${disk} 从 ${peg(from)} 移到 ${peg(to)}。`,

  verdict({ verdict, failure, best, legalMoves, cost, remaining, notes }, { option }, why) {
    if (failure) {
      const hint =
        failure.reason === 'no-such-peg' && failure.step === 1
          ? `如果柱子另有名称，请给出 ${option('pegNames')}。`
          : '';
      return `第 ${roughly(failure.step)} 步${failure.line === null ? '' : `（第 ${failure.line} 行）`}不合法。${why}${hint}`;
    }
    const showsCost = cost !== BigInt(legalMoves) || best?.cost !== best?.moveCount;
    const price = (value: bigint): string => (showsCost ? `，代价为 ${roughly(value)}` : '');
    const solved = `用 ${roughly(legalMoves)} 步完成${price(cost)}`;
    if (verdict === 'optimal') return `${solved}，是${best?.optimality === 'presumed' ? '已知的' : ''}最优解。`;
    if (verdict === 'solved') {
      return best ? `${solved}，但最优解是 ${roughly(best.moveCount)} 步${price(best.cost)}。` : `${solved}。`;
    }
    const made = `这 ${roughly(legalMoves)} 步都合法`;
    if (notes.includes('out-of-order')) return `${made}，但同样大小的圆盘没有保持原来的顺序。`;
    if (legalMoves === 0) return '没有走任何一步，题目尚未完成。';
    return remaining === 0n ? `${made}，但列表在中断之后还有内容。` : `${made}，但题目尚未完成。`;
  },

  advice({ remaining, firstWasted, expected, failure, notes }) {
    const waste = firstWasted === null || expected ? '' : `从第 ${roughly(firstWasted)} 步起偏离了最优解`;
    if (remaining === null && !notes.includes('not-analysed')) return `已经无法到达目标局面${waste && `；${waste}`}。`;
    if (!remaining) return waste && `${waste}。`;
    return `${failure ? '从这一步之前的局面' : '从这里'}到完成还需 ${roughly(remaining)} 步${waste && `；${waste}`}。`;
  },

  notes({ notes, position, otherSize, reading: { firstLine, lastLine }, best }, { peg }) {
    const sentences = {
      elided: '读到省略号就停止了：请写出每一步。',
      'cut-off': '列表没写完就中断了。',
      'several-lists': `有多个列表，读取的是第 ${firstLine === lastLine ? firstLine : `${firstLine} 至 ${lastLine}`} 行的那个。`,
      'past-goal': '到达目标局面之后还在继续移动。',
      'other-peg': `整座塔在 ${peg(towerPeg(position) ?? 0)} 上，而那不是目标柱。`,
      'other-size': `这些移动解的是 ${otherSize} 个圆盘，而本题有 ${new Set(position.flat()).size} 个。`,
      'out-of-order': undefined,
      'count-mismatch': '答案中写的步数与实际步数不符。',
      'not-analysed': best ? undefined : '最优解未知：求解超出了搜索上限。',
    };
    return notes.map((note) => sentences[note]);
  },
};
