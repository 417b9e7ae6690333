import { groupDigits } from '@hanoi/core/notation';
import type { en } from './en.js';

const smallest = (disks: number): string => (disks === 1 ? '圆盘 1' : `圆盘 1 ${disks === 2 ? '和' : '至'} ${disks}`);

export const zh: typeof en = {
  label: '课程目录',
  finished: (name) => `${name}（已完成）`,
  sizeLabel: '换个规模试试',
  next: '继续',
  nextStep: (title) => `下一节：${title}`,
  toCode: '现在自己动手写代码',
  troubles: {
    damaged: '学习进度已损坏。原记录已另行保留，现在从头开始。',
    newer: '学习进度来自更新的版本。为了不覆盖它，这次的进度不会保存。',
    'no-storage': '浏览器不允许本页面保存数据，刷新后学习进度会丢失。',
  },
  steps: {
    hand: {
      title: '动手试一试',
      exercises: {
        one: {
          name: '一个圆盘',
          text: '汉诺塔问题要求把一座塔从 A 柱搬到 C 柱。先从最小的塔开始：拖动圆盘，或先点 A 再点 C，也可以先按 1 再按 3。',
          moral: '只有一个圆盘时，直接移过去就行。记住这一点，后面的一切都以它为基础。',
        },
        two: {
          name: '两个圆盘',
          text: '规则有两条：每次只能移动一根柱子最上面的圆盘；大圆盘不能放在小圆盘上。所以圆盘 1 不让开，圆盘 2 就动不了。这时就要借助 B 柱。',
          moral: '最少三步：小圆盘让开，大圆盘过去，小圆盘再放回它上面。',
        },
        three: {
          name: '三个圆盘',
          text: '三个圆盘最少需要七步。一边移动一边留意：圆盘 3 移到 C 的那一刻，另外两个圆盘必须在哪里？',
          moral:
            '圆盘 1 和 2 必须叠在 B 上等着。也就是说，你先搬了一座两层的塔，再移动圆盘 3，然后又搬了一座两层的塔。',
        },
      },
    },
    leap: {
      title: '看成一个整体',
      exercises: {
        four: {
          name: '四个圆盘',
          text: '三个圆盘你已经会搬了，那就不必再想细节，把它们看成一个整体，想放哪里就放哪里。这样一来，四个圆盘就和两个圆盘一样了。',
          moral: '整体让开，最大的圆盘过去，整体再放回它上面。把一叠圆盘整个搬到另一根柱子上，称为一次搬运。',
        },
        twenty: {
          name: '二十个圆盘',
          text: '关键的一步来了。你从没搬过这么高的塔，但不妨假设有人会搬，把这个整体交给他。剩下要你做的还有什么？',
          moral: '不管塔有多高，都是这三步。可是，那个整体由谁来搬呢？',
        },
        open: {
          name: '展开整体',
          text: '整体由谁来搬？还是你，方法也一样。先完成这座塔，再展开整体的某一次搬运：里面是少了一个圆盘的同一个问题，更大的圆盘不会碍事。一直展开到不能再展开为止。',
          moral: '问题的规模越来越小，最后只剩一个圆盘，直接移动即可。把问题化为规模更小的同类问题来解决，这就是递归。',
        },
      },
    },
    trips: {
      title: '三根柱子的角色',
      exercises: {
        split: {
          name: '分解搬运',
          text: '一次搬运，是把一座塔从起始柱借助辅助柱搬到目标柱。其中整体的两次搬运叫作它的子问题。柱子下面标的是本次搬运的角色，到了子问题里要重新分配。想一想整体现在在哪里、要到哪里去，剩下的那根就是辅助柱。',
          moral: '第一个子问题交换辅助柱和目标柱，第二个交换起始柱和辅助柱。每一次搬运都是如此。',
        },
      },
    },
    function: {
      title: '写出递归函数',
      exercises: {
        order: {
          name: '排列语句',
          text: '函数 hanoi(n, from, via, to) 把 n 个圆盘从起始柱 from 借助辅助柱 via 搬到目标柱 to，搬整体时就调用它自己。带 if 的一行是递归出口，调用到这里为止。任何顺序都能运行，不妨故意排错，或者少放一行。',
          moral: '这就是完整的程序：先判断递归出口，然后整体让开，最大的圆盘过去，整体再放回它上面。',
        },
      },
    },
    calls: {
      title: '跟踪调用过程',
      exercises: {
        two: {
          name: '两个圆盘',
          text: '现在由你来当计算机。每次调用都有自己的 n、from、via 和 to，柱子下面的标签会跟着变。遇到新的调用时，当前调用留在调用栈里等待，等新调用返回，再从下一行继续。高亮的是刚执行完的一行。',
          moral: '一次调用返回后，就回到栈里它下面的那一层；那一层的参数和执行位置都还保留着。',
        },
        three: {
          name: '三个圆盘',
          text: '再深一层。不必把整个过程都记在脑子里，只看栈顶的调用、它的标签和它的下一行就够了，其余的由调用栈替你记着。',
          moral: '不管一共调用多少次，调用栈最深也只有 n 层。',
        },
      },
    },
    count: {
      title: '计算移动次数',
      exercises: {
        moves: {
          name: 'H(n)',
          text: '用 H(n) 表示搬 n 个圆盘所需的最少步数。前三个你已经亲手做过了。后面的不必一步一步数，想想那个整体。',
          moral: '每个数都比前一个的两倍多一点。',
        },
        travels: {
          name: '每个圆盘',
          text: '再从下往上，逐个圆盘来数。一个圆盘每移动一次，它上面的那个圆盘都得事先让开、事后回来。',
          moral: '每个圆盘的移动次数都是它下面那个的两倍，所以 H(n) = 1 + 2 + 4 + … + 2^(n−1)。',
        },
        recurrence: {
          name: '递推式',
          text: '和函数一样，步数也可以递归地表示。搬 n 个圆盘，要解决几个子问题？每个需要 H(n−1) 步，再加上最大圆盘自己的移动。',
          moral: 'H(n) = 2H(n−1) + 1。不可能更少：最大的圆盘移动之前，整体必须让开；之后，整体必须回来。',
        },
        doubling: {
          name: 'U(n)',
          text: '式子里的“+ 1”掩盖了一个简单的规律。给每个步数都加上 1，令 U(n) = H(n) + 1。',
          moral:
            'U(n) = 2H(n−1) + 2 = 2U(n−1)，可见 U(n) 是首项和公比都为 2 的等比数列。所以 U(n) = 2^n，H(n) = 2^n − 1。',
        },
        legend: {
          name: '64 个圆盘',
          text: '传说僧侣们正在搬一座由 64 个金盘叠成的塔，搬完之日就是世界末日。我们需要担心吗？',
          moral: '一共 18,446,744,073,709,551,615 步。每秒移动一次，大约需要 5850 亿年。',
        },
      },
    },
    stack: {
      title: '用栈代替递归',
      exercises: {
        tasks: {
          name: '模拟任务栈',
          text: '用一个任务栈就能代替递归调用。每次弹出栈顶的任务：是移动，就直接执行；是搬运，就把它的三个部分压入栈中。注意，栈是后进先出的。',
          moral: '逆序入栈，才能顺序出栈。任何递归都可以改写成一个循环加一个栈。',
        },
      },
    },
    tables: {
      title: '连栈也不用',
      exercises: {
        travel: {
          name: '移到哪里',
          text: '把所有搬运列成一张表，每个圆盘一行，每格依次写出起始柱、辅助柱、目标柱。由 (a, b, c) 可得小一号圆盘的两次搬运：先 (a, c, b)，后 (b, a, c)。所以每一行都能由下面一行推出。',
          moral: '每一格对应这一行圆盘的一次移动：从第一个字母移到最后一个字母。这张表给出了每个圆盘的行程。',
        },
        steps: {
          name: '何时移动',
          text: '第二张表记录这些移动各在第几步。最大的圆盘恰好在全过程的正中间移动；小一号的圆盘，又在分出的每一段的正中间移动。',
          moral: '圆盘 i 在第 2^(i−1) 步首次移动，此后每 2^i 步移动一次。',
        },
        merge: {
          name: '合并',
          text: '现在把解法读出来。在步数表里找到第 1 步，按行程表里同一位置的那一格移动；然后是第 2 步，依此类推。',
          moral: '得到的解法完全相同，却既没有递归，也没有栈，只用到循环和两张表。',
        },
      },
    },
    rules: {
      title: '改变规则',
      exercises: {
        doubled: {
          name: '双盘',
          text: '规则变了，思路照样管用。现在每种大小的圆盘各有两个，同样大的可以相叠，但每次仍然只能移动一个。原来的三个部分会变成什么样？',
          moral: '思路不变，只是中间那部分要移动两次。',
        },
        doubledCount: {
          name: '双盘步数',
          text: '这里 n 表示圆盘大小的种数。根据刚才的几个部分，想一想 H(n) 的递推式。',
          moral: 'H(n) = 2H(n−1) + 2 = 2(2^n − 1)，恰好是原来的两倍。',
        },
        forbidden: {
          name: '禁止 A–B',
          text: '每种圆盘恢复为一个，目标柱改为 B，但圆盘不能在 A、B 之间直接移动。整体仍可在 A、B 之间搬运：那是规模更小的同类问题，假设已经会解。最大的圆盘必须先停在哪里？',
          moral: '共五个部分：最大的圆盘要经过 C，移动两次，每次整体都得让开。',
        },
        forbiddenCount: {
          name: '新的步数',
          text: '再算一算禁止 A–B 时的步数。五个部分里，有几个是整体的搬运，有几个是单独的一步？',
          moral: 'H(n) = 3H(n−1) + 2。',
        },
        formula: {
          name: '通项公式',
          text: '还用前面的办法：给每个步数都加上 1，再找规律。',
          moral:
            'n 每增加 1，H(n) + 1 就变为原来的 3 倍，所以 H(n) = 3^n − 1。递归的方法你已经掌握了：相信子问题能解决，做好剩下的事，再写好递归出口。',
        },
      },
    },
  },
  trip: (disks, [from, via, to], arePairs) =>
    `把 ${disks} ${arePairs ? '对' : '个'}圆盘从 ${from} 借助 ${via} 搬到 ${to}`,
  movesMade: (moves) => `已移动 ${groupDigits(moves)} 步`,

  sentences: (first, second = '') => first + second,
  right: (answer) => `答对了：${answer}。`,
  shown: (answer) => `上一题的答案：${answer}。`,
  list: (items) => items.join('、'),
  allRight: '全部完成',
  check: '确定',
  showMe: '看答案',
  notNumber: '请输入一个非负整数。',
  question: (number, count) => `第 ${number} 题，共 ${count} 题`,
  faults: {
    notThere: (disks, peg) => `这次搬运不能从 ${peg} 出发：起始柱应当是${smallest(disks)} 现在所在的柱子。`,
    pegTwice: '起始柱、辅助柱、目标柱是三根不同的柱子，辅助柱就是剩下的那一根。',
    notNow: '这样做不违反规则，但还没有轮到它。',
    inTheWay: (peg, refusal) => `整体放在 ${peg} 上会挡路。${refusal}`,
    astray: (disk, peg, goal) => `这样整体就到了 ${peg}，可它应该放到 ${goal} 柱的圆盘 ${disk} 上面。`,
    tooFew: (moves) => `走完 ${groupDigits(moves)} 步，最优解法也还没有搬完。`,
    tooMany: (moves) => `用不了 ${groupDigits(moves)} 步就搬完了。`,
    stopped: (move, refusal) => `函数要求“${move}”，但这一步走不了。${refusal}`,
    noBase: '没有递归出口，调用就停不下来：n 减到 1 之后，继续变成 0、−1、−2……直到栈溢出。',
    baseTooLate: '还没执行到递归出口，函数就又调用了自己：n 减到 1 之后，继续变成 0、−1、−2……直到栈溢出。',
    unfinished: '函数已经返回，塔却没有搬完。还缺少语句。',
  },
  blocks: {
    whereTo: '放到哪里？',
    done: (parts, hasBlock) => `${hasBlock ? '把整体看成一个圆盘，' : ''}${parts} 步完成`,
    tooLong: (made, best) => `用了 ${made} 步，其实 ${best} 步就够了。再试一次。`,
    open: '展开',
    openOne: '现在展开整体的任意一次搬运。',
    close: '回到上一层',
  },
  trips: {
    title: '一次搬运和它的三个部分',
    ask: (trip, index) => `${trip}。它的第${'一二'[index]}个子问题是什么？`,
  },
  lines: {
    ask: '按顺序选出各行语句，然后运行',
    function: '函数。点击一行语句，可以加入或去掉它。',
    order: (lines) => `函数现在是：${lines.join('；') || '空的'}`,
    run: '运行',
    calls: (call) => `调用 ${call}`,
    entered: (call, depth) => `进入第 ${depth} 层：${call}`,
    returned: (call) => `${call} 已返回`,
  },
  calls: {
    title: '调用栈',
    ask: {
      call: (call) => `进入 ${call}。它首先做什么？`,
      move: (call) => `${call} 移动了圆盘。接下来呢？`,
      return: (call) => `回到 ${call}。接下来呢？`,
    },
    return: '返回',
    tooSoon: (disks, peg) => `还不能返回：它还没有把${smallest(disks)} 搬到 ${peg}。`,
    finished: (disks, peg) => `这次调用已经把${smallest(disks)} 搬到了 ${peg}，没有语句要执行了。`,
    readOn: '请从高亮的一行往下读，并代入这次调用的参数。',
    baseCase: '此时 n 等于 1，到了递归出口，不再继续调用。',
  },
  counts: {
    title: '最少步数',
    ask: { H: (disks) => `H(${disks}) 等于多少？`, U: (disks) => `U(${disks}) 等于多少？` },
    parts: (trips, disks) => (trips > 0 ? `一共有 ${trips} 次各需 H(${disks}) 步的搬运，再加上它们之间的移动。` : ''),
    oneMore: 'U(n) 比步数多 1。',
    travelsTitle: '每个圆盘的移动次数',
    disk: '圆盘',
    moves: '次数',
    askTravels: (disk) => `圆盘 ${disk} 一共移动几次？`,
    travelled: (disk, moves) => `圆盘 ${disk} 已移动 ${moves} 次`,
    notTravels: (disk, moves) => `不是 ${groupDigits(moves)} 次。盯住圆盘 ${disk}，数一数。`,
    askFormula: '下面哪一个等于 H(n)？',
    askFormulaFor: (disks) => `${disks} 个圆盘需要多少步？`,
    gives: (disks, moves, isShort) =>
      `n = ${disks} 时，这个式子等于 ${groupDigits(moves)}，${isShort ? '但走这么多步还搬不完' : '但用不了这么多步'}。`,
  },
  stack: {
    title: '任务栈（栈顶在上）',
    askPop: '弹出栈顶的任务。该怎样处理它？',
    make: '直接移动',
    split: '分解',
    askPush: (trip) => `${trip}：请将它的各部分依次入栈`,
    pushes: ['第 1 个入栈', '第 2 个入栈', '第 3 个入栈'],
    oneAtATime: '多个圆盘的搬运必须先分解。',
    noParts: '这只是一步移动，不能再分解。',
    comesOff: (task, refusal) => `“${task}”出栈太早了。${refusal}`,
    lastIn: '最后做的要最先入栈。',
  },
  tables: {
    travel: '行程表',
    steps: '步数表',
    disk: (disk) => `圆盘 ${disk}`,
    askTravel: (pegs, index) => `由 (${pegs}) 得到的第${'一二'[index]}次搬运是什么？`,
    askStep: (disk, turn, last) => `全过程共 ${last} 步。圆盘 ${disk} 的第 ${turn} 次移动在第几步？`,
    noSuchStep: (last) => `只有第 1 至 ${last} 步。`,
    otherMove: (step, disk, turn) => `第 ${step} 步是圆盘 ${disk} 的第 ${turn} 次移动。`,
    askMove: (step) => `第 ${step} 步怎样移动？`,
    detour: '这一步不违反规则，但绕了弯路。',
    firstAndLast: '请看行程表里那一格的第一个和最后一个字母。',
  },
};
