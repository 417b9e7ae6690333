import type { Catalogue } from './en.js';
import { gradeHelp, grading } from './grading/zh.js';
import { test, testHelp } from './testing/zh.js';

export const zh: Catalogue = {
  help: {
    about: '求解、讲解、游玩和检查汉诺塔。\n\n用法：hanoi <命令> [选项]',
    usage: (line) => `用法：${line}`,
    more: '运行“hanoi <命令> --help”查看该命令的选项和示例。',
    options: '选项：',
    puzzle: '题目：',
    choices: (list) => `（${list.join('、')}）`,
    yargs: {
      'Commands:': '命令：',
      'Options:': '选项：',
      'Examples:': '示例：',
      'Show help': '显示帮助',
      'Show version number': '显示版本号',
      'Did you mean %s?': '是指 %s 吗？',
      'Unknown argument: %s': { one: '没有这个选项：%s。请查看 --help。', other: '没有这些选项：%s。请查看 --help。' },
      'Not enough arguments following: %s': '选项“%s”需要一个值。请查看 --help。',
      'Argument unexpected for: %s': '选项“%s”不接受值，请单独使用。',
    },
  },

  options: {
    disks: '圆盘大小的种数',
    variant: '变体',
    pegs: '柱子数，默认为 3',
    from: '起始柱，默认为第一根',
    to: '目标柱，默认为最后一根',
    start: '任意起始局面，每根柱子自下而上：3,2/1/',
    goal: '任意目标局面，写法同 --start',
    copies: '每种大小的圆盘个数',
    'keep-order': '同样大小的圆盘最终须保持原来的顺序',
    forbid: '禁止的移动：A-B 为双向，C:A 为单向',
    cost: '不为 1 的移动代价：A:B=3,B-C=2',
    'peg-names': '代替 A、B、C 的柱子名称：左,中,右',
    lang: '结果使用的语言',
    numbering: '按大小编号，或给每个圆盘单独编号',
    'max-positions': '搜索最多可涉及的局面数',
    'max-memory': '搜索最多可占用的内存（MiB），默认为 1024',
    approximate: '超过搜索上限时，给出未证明最优的解',
    json: '输出 JSON',
    output: '写入此文件：要么完整写入，要么不改动；格式由文件名决定',
    force: '覆盖并非本命令写出的文件',
    all: '允许向终端或文件输出海量内容',
    summary: '另把汇总以 JSON 写入此文件',
    'answer-format': '答案的格式；默认自动识别',
    template: '按自定义模板读取，可用 {step} {disk} {from} {to}',
    strict: '只接受指定的格式或模板，不容许其他内容',
    'peg-base': '柱子编号从几开始',
    lines: '只读这些行，当作一个列表：5-20',
    encoding: '文件不是 UTF-8 时的编码：gb18030、windows-1252',
  },

  commands: {
    solve: {
      summary: '输出最优解法的每一步',
      options: {
        format: '输出格式',
        template: '自定义每一行，可用 {step} {disk} {from} {to}',
        boards: '每一步之后画出局面',
        skip: '跳过开头这么多步（不必逐步计算）',
        limit: '最多输出这么多步',
        algorithm: '运行指定的算法',
      },
      examples: {
        '3 --boards': '七步，带图',
        '3 --to B --forbid A-B': '禁止在 A、B 之间移动',
        '3 --template "{step}. {from}->{to}"': '自定义格式',
        '64 --skip 1_000_000 --limit 5': '从中间取五步',
      },
    },
    count: {
      summary: '计算最优解法的步数',
      examples: {
        '64': '传说中的 64 层塔',
        '1..12 --pegs 4': '每个圆盘数一行',
        '20 --pegs 5 --json': '同时给出代价以及是否已证明最优',
        '--start 3/2,1/ --goal 2,1/3/': '任意两个局面之间',
      },
    },
    show: {
      summary: '画出任意一步的局面',
      options: {
        step: '第几步之后的局面，默认为 0',
        svg: '输出 SVG 图片',
        animate: '让 SVG 播放整个解法',
        'all-steps': '把每一步的局面画在一张 SVG 里',
      },
      examples: {
        '3 --step 5': '第 5 步之后',
        '64 --step 1_000_000 --json': '任意一步，立即给出',
        '5 --step 16 --svg -o board.svg': '可放进幻灯片的图片',
        '3 --svg --animate -o hanoi.svg': '可放进 README 的动画',
        '3 --svg --all-steps -o steps.svg': '逐步图解，可用作讲义',
      },
    },
    hint: {
      summary: '给出任意局面下最好的下一步',
      options: { position: '当前局面，如 3/2,1/；默认为起始局面' },
      examples: {
        '--position 3/2,1/': '下一步怎么走？',
        '--variant cyclic --position 3/1/2 --json': '换一种规则，输出 JSON',
      },
    },
    explain: {
      summary: '展示算法的运行过程和步数的由来',
      options: { algorithm: '算法，默认为 recursive', step: '只看这一步时的状态', svg: '画成 SVG 图片' },
      examples: {
        '3': '调用树',
        '2 --variant double --algorithm stack': '每一步之后的任务栈',
        '4 --algorithm layers': '行程表和步数表',
        '64 --step 1_000_000': '某一步时尚未返回的调用',
        '3 --svg -o tree.svg': '调用树的图片',
      },
    },
    code: {
      summary: '输出 Python、JavaScript、C、C++ 或 Java 程序',
      options: { in: '编程语言，默认为 py', algorithm: '算法，默认为 recursive', disks: '无需给出：由程序读入' },
      examples: {
        '--in py -o hanoi.py': '然后运行：echo 3 | python3 hanoi.py',
        '--in cpp --algorithm stack': '非递归写法',
        '--in js --to B --forbid A-B': 'A、B 之间不能直接移动',
      },
    },
    verify: {
      summary: '检查文件或标准输入中的移动',
      options: {
        'require-optimal': '解法不是最优时以 1 退出',
        format: '答案的格式；默认自动识别',
      },
      examples: {
        'answer.txt -n 3': '任何常见写法的答案',
        'reply.md -n 8 --json': '模型的回答，输出完整报告',
        'out.txt -n 10 --format judge --strict --require-optimal': '像评测系统那样严格',
      },
    },
    grade: gradeHelp,
    test: testHelp,
    generate: {
      summary: '按种子生成题目，附最优步数和提示词',
      options: {
        count: '题目数量，默认为 1',
        seed: '相同的种子给出相同的题目，默认为 0',
        scatter: '打乱起始局面，或同时打乱起始和目标局面',
        moves: '只生成最优解恰为这么多步的题目',
      },
      examples: {
        '6 --count 100 --seed 7': '起始柱和目标柱随机',
        '3..10 --count 5': '每种规模五道',
        '5 --pegs 4 --scatter both --count 20': '背不出答案的题目',
        '5..10 --scatter start --moves 20': '同一难度，六种规模',
      },
    },
    watch: {
      summary: '在终端里播放解法动画',
      options: {
        skip: '跳过开头这么多步',
        limit: '最多播放这么多步',
        speed: '每秒的步数，默认为 2',
      },
      examples: {
        '5': '空格暂停，方向键单步，q 退出',
        '8 --variant reve --speed 8': '四根柱子，更快一些',
        '64 --skip 1_000_000 --limit 20': '从中间开始看',
      },
    },
    play: {
      summary: '游玩任意题目，可撤销、可提示',
      options: { json: '每读一行就回答一行 JSON，供程序使用', 'max-turns': '配合 --json：超过这么多回合即告失败' },
      examples: {
        '4': '按两根柱子走一步；h 提示，q 退出',
        '--variant cyclic --start 3/1/2': '单向规则，从散乱的局面开始',
        '3 --json --max-turns 20': '逐回合进行，适合语言模型',
      },
    },
    completion: {
      summary: '输出 shell 自动补全脚本',
      examples: { 'bash >> ~/.bashrc': '用于 bash', 'zsh >> ~/.zshrc': '用于 zsh，放在 compinit 之后' },
    },
  },

  errors: {
    unexpected: (cause) => `意外错误：${cause}`,
    noCommand: (advice) => `请给出命令。${advice}`,
    unknownCommand: (given, advice) => `没有“${given}”这个命令。${advice}`,
    chooseFrom: (names) => `可选：${names.join('、')}。`,
    extraOperand: (extra, usage) => `多了一个参数“${extra}”。用法：${usage}`,
    noValue: (option) => `--${option} 需要一个值。请查看 --help。`,
    givenTwice: (option, first, second) => `--${option} 给了两次：${first} 和 ${second}。请只保留一个。`,
    together: (first, second) => `--${first} 与 --${second} 不能同时使用，请只保留一个。`,
    unknownShell: (given) => `没有适用于“${given}”的补全脚本。可选：bash、zsh。`,
    jsonNeedsStep: (algorithm) => `--json 只显示 ${algorithm} 算法某一步的状态。请用 --step 指定。`,
    largeSeed: '--seed 超过了上限 2^64 - 1。请给出更小的值。',
    badSpeed: (given) => `--speed 必须是大于 0 的每秒步数，如 0.5 或 8，不能是 ${given}。`,
    hugeOutput: (moves, most, kind) =>
      `${moves} 步超过了向${kind === 'file' ? '文件' : '终端'}输出的上限 ${most}。请用 --skip 和 --limit 截取一段，或加上 --all。`,
    fallingRange: (range) => `范围 ${range} 写反了。请把较小的数写在前面，如 3..10。`,
    noSuchLength: (disks, moves, longest, areTowers) =>
      `没有找到符合 --moves ${moves} 的 ${disks} 个圆盘的题目。找到的最长题目需要 ${longest} 步。${areTowers ? '加上 --scatter，可以取更少的任意步数。' : ''}`,
    turnsNeedJson: '--max-turns 用于由程序进行的对局。请同时给出 --json。',
    unreadableLine: (line, text, commands) =>
      `无法读取第 ${line} 行：“${text}”。请给出一步移动（如“A C”或“1 3”），或 ${commands.join('、')} 之一。`,
  },

  notes: {
    presumed: '注意：五根及以上柱子时，此解法（Frame–Stewart）只是推测为最优，尚未证明。',
    unproved: (atLeast) => `注意：已超过搜索上限，此解法未证明最优。任何解法都至少需要 ${atLeast} 步。`,
    programReadsDisks: '提示：程序从标准输入读入圆盘数，所以不论圆盘多少，程序都一样。',
    nothingToDo: '注意：起始局面已经是目标局面。若未用 --to 或 --goal 指定，目标柱就是最后一根柱子。',
    repeats: (repeats, rows) =>
      `注意：${rows} 道题中有 ${repeats} 道与前面的重复。增加圆盘数并使用 --scatter both 可减少重复。`,
    typing: (keys) => `正在从键盘读取。请输入或粘贴，然后在空行按 ${keys}。`,
  },

  progress: {
    searching: '搜索中',
    writing: '写入中',
    checking: '检查中',
    grading: '评分中',
    testing: '测试中',
    generating: '生成中',
  },

  ...grading,
  test,

  steps: {
    start: '起始局面',
    caption: (step, last, move = '起始局面') => `第 ${step} 步（共 ${last} 步）：${move}`,
    numbered: (step, move) => `第 ${step} 步：${move}`,
  },

  hint: {
    atGoal: '已到达目标局面，不需要再移动。',
    remaining: (moves, isProved) => `还需 ${moves} 步（${isProved ? '已证明' : '推测为'}最优）。`,
    unproved: (moves, atLeast) => `还需 ${moves} 步（未证明最优，至少需要 ${atLeast} 步）。`,
    onBest: (step) => `这个局面是某个最优解法的第 ${step} 步。`,
    offBest: '这个局面不在任何最优解法上。',
    notAnalysed: '无法判断这个局面是否在最优解法上：所需的搜索超过了上限。',
  },

  explain: {
    howMany: '一共多少步？',
    trip: (disks, _, [from, via, to]) => `把 ${disks} 层从 ${from} 借助 ${via} 搬到 ${to}`,
    recursive: {
      idea: '递归：要搬一座塔，先把较小的圆盘搬开，移动最大的圆盘，再把它们搬回到它上面。\n每次调用都缩进在调用者之下。',
      noCalls: '还没有任何调用。',
      calls: '尚未返回的调用（由外到内）：',
    },
    stack: {
      idea: '任务栈：弹出一个任务。如果是移动，就执行；如果是搬运，就把它的各部分倒序压栈。\n每一步下面是这一步之后的栈，栈顶在前。',
      atStart: '开始时',
      waiting: '等待中的任务（栈顶在前）：',
      empty: '（空）',
    },
    layers: {
      idea: '分层法：两张表，每个圆盘占一行。一次搬运记作它的起始柱、辅助柱和目标柱，\n它派生出小一号圆盘的几次搬运，写在它的上方。',
      travel: '行程表：每个圆盘怎么走',
      steps: '步数表：它在第几步走',
      merge: '合并：把每次移动放到它的那一步',
      moment: '上行是搬运（起始柱、辅助柱、目标柱），下行是步数。方括号内的正在进行。',
      row: (unit, size) => (unit === 'disk' ? `圆盘 ${size}` : `第 ${size} 层`),
    },
  },

  watch: {
    playing: (speed) => `播放中，每秒 ${speed} 步。`,
    paused: (speed) => `已暂停，每秒 ${speed} 步。`,
    solved: '已完成。',
    keys: ['空格 暂停', '←/→ 单步', '↑/↓ 速度', 'Home/End 跳转', 'q 退出'],
  },

  play: {
    reach: (position) => `目标局面：${position}。请选择要取走圆盘的柱子。`,
    bringTo: (peg) => `把所有圆盘移到 ${peg}。请选择要取走圆盘的柱子。`,
    holding: (peg) => `从 ${peg} 取走圆盘。请选择要放到的柱子。`,
    putBack: '已放回。',
    searching: (percent) => `搜索中… ${percent}%。按任意键停止。`,
    stopped: '已停止。',
    pegKeys: (keys) => [`${keys} 选柱`, '←/→ 回车 选柱'],
    commands: { undo: '撤销', redo: '重做', hint: '提示', finish: '完成', restart: '重来', quit: '退出' },
    made: (moves) => `已走 ${moves} 步`,
    cost: (cost) => `，代价 ${cost}`,
    best: (moves, optimality) =>
      optimality === 'unproved'
        ? `；已找到 ${moves} 步的解法（未证明最优）`
        : `；最优解法需要 ${moves} 步${optimality === 'proved' ? '' : '（推测）'}`,
    standings: {
      proved: '完成，而且是最优解法！',
      presumed: '完成！目前没有已知的更优解法。',
      beatable: '完成！',
      unknown: '完成！',
    },
    undone: (move) => `已撤销：${move}`,
    noUndo: '没有可撤销的移动。',
    noRedo: '没有可重做的移动。',
    restarted: '已回到起始局面。',
    hint: (move, left, isUnproved) => `提示：${move}（还需 ${left} 步${isUnproved ? '，未证明最优' : ''}）。`,
    longFinish: (moves, position) => `${moves} 步太多，无法逐一画出。可以用 hanoi solve --start ${position} 输出。`,
  },

  prompt: {
    opening: (names, sizes, copies) =>
      `请解这道汉诺塔题。共有 ${names.length} 根柱子（${names.join('、')}）和 ${copies > 1 ? `${sizes} 种大小的圆盘，每种 ${copies} 个` : `${sizes} 个圆盘`}。圆盘按大小编号，1 最小。`,
    rules: '规则：\n- 每一步把一根柱子最上面的圆盘移到另一根柱子的最上面。\n- 任何圆盘都不能压在更小的圆盘上。',
    allowed: (moves) => `- 只允许这些移动：${moves.join('、')}。`,
    keepOrder: '- 同样大小的圆盘最终须保持原来的顺序。',
    costs: (costs) => `- 每步代价为 1，但以下除外：${costs.join('、')}。`,
    positions: (start, goal) => `起始局面（每根柱子自下而上）：\n${start}\n\n目标局面：\n${goal}`,
    request: (hasCosts) =>
      `请用${hasCosts ? '最小的代价，其次用' : ''}最少的步数到达目标。在 <answer> 和 </answer> 之间写出每一步，每步一行，不要省略，格式如下：`,
    oneMove: '请只给出下一步，写成一行，格式如下：',
    blanks: { disk: '<编号>', peg: '<柱子>' },
  },
};
