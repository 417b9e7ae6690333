import type { BugSentences } from '../catalogue.js';

const youGet = '得到的正是这些移动。';

export const bugs: BugSentences = {
  'first-call-pegs': {
    general: `如果第一次递归调用传错了柱子，${youGet}最大的圆盘要移动，上面的小圆盘得先去哪里？`,
    unchanged: `如果第一次递归调用把三根柱子原样传下去，${youGet}最大的圆盘要移动，上面的小圆盘得先去哪里？`,
    'fixed-pegs': `如果第一次递归调用没有传参数，而是把柱子写死了，${youGet}每次调用中，小圆盘都暂放在同一根柱子上吗？`,
  },
  'second-call-pegs': {
    general: `如果第二次递归调用传错了柱子，${youGet}最大的圆盘移动之后，小圆盘在哪里，又该去哪里？`,
    unchanged: `如果第二次递归调用把三根柱子原样传下去，${youGet}最大的圆盘移动之后，小圆盘在哪里？`,
    'fixed-pegs': `如果第二次递归调用没有传参数，而是把柱子写死了，${youGet}每次调用中，小圆盘走的都是同一条路吗？`,
  },
  'both-calls-pegs': {
    general: `如果两次递归调用都传错了柱子，${youGet}每次调用的起始柱和目标柱各是哪根？你的函数又按什么顺序接收它们？`,
    unchanged: `如果两次递归调用都把三根柱子原样传下去，${youGet}小圆盘和整座塔走的是同一条路吗？`,
    'fixed-pegs': `如果两次递归调用都没有传参数，而是把柱子写死了，${youGet}每次调用都在同样的两根柱子之间搬运吗？`,
  },
  'move-pegs': {
    general: `如果递归调用都对，而移动语句写错了柱子，${youGet}一次调用中最大的圆盘在哪里，该去哪里？`,
  },
  'move-place': {
    general: `如果移动语句不在两次递归调用之间，${youGet}最大的圆盘什么时候才能动？`,
    early: `如果移动语句写在了为它让路的调用之前，${youGet}这时最大的圆盘上面还压着什么？`,
    late: `如果移动语句写在了本该紧随其后的调用之后，${youGet}小圆盘先到了，最大的圆盘还放得上去吗？`,
  },
  'missing-call': {
    general: `如果少了一次递归调用，${youGet}小圆盘一共要搬几趟？`,
    first: `如果移动之前没有递归调用，${youGet}最大的圆盘要移动，得先做什么？`,
    last: `如果移动之后没有递归调用，${youGet}最大的圆盘到位之后，还剩什么没做？`,
  },
  'recursion-size': {
    general: `如果递归调用搬的圆盘太少，${youGet}最大的圆盘上面一共有几个圆盘？`,
  },
  'base-case': {
    general: `如果递归出口写错了，${youGet}最小的问题是什么，它恰好需要哪几步？`,
    silent: `如果递归出口不移动圆盘就直接返回，${youGet}只剩一个圆盘时该做什么？`,
    'wrong-size': `如果递归出口的条件不对，${youGet}你的递归出口适用于几个圆盘？`,
    'fixed-pegs': `如果递归出口把柱子写死了，${youGet}最小的圆盘每次走的都是同一条路吗？`,
    'no-return': `如果递归出口移动之后没有返回，${youGet}这个圆盘移动之后，函数还该继续吗？`,
    'never-reached': '递归调用停不下来。函数有递归出口吗？每次调用都离它更近了吗？',
  },
  'top-call-pegs': {
    general: `如果函数本身没错，而最外层调用的柱子顺序不对，${youGet}哪个参数是目标柱？你传给它的又是哪根？`,
  },
  'disk-label': {
    general: `如果柱子都对，而圆盘的编号写错了，${youGet}每次调用亲自移动的是哪个圆盘？`,
  },
  parity: {
    general:
      '圆盘数每加一，结果就在“到达目标柱”和“搬错柱子”之间交替。圆盘数为奇数和偶数时，最小的圆盘第一步该朝同一个方向走吗？',
  },
};
