import type * as en from './en.js';

export const testHelp: typeof en.testHelp = {
  summary: '在多种规模下运行程序，并指出其错误。程序以你本人的权限运行',
  options: {
    sizes: '圆盘数：默认为 1..6，也可写成 3,5,8',
    timeout: '每次运行的秒数上限，默认为 10',
    run: '用此命令（如容器）运行每个文件："命令 {file}"',
    format: '报告的格式，默认为 jsonl',
  },
  examples: {
    'class/ --sizes 1..6 --timeout 5 -o marks.xlsx': '从标准输入读取圆盘数的 Python、JavaScript、C、C++ 和 Java 程序',
    '--variant adjacent -- hanoi solve {n} --variant adjacent': '任意命令，{n} 处填入圆盘数',
  },
};

export const test: typeof en.test = {
  separator: '',
  passed: '在每种规模下都给出了最优解法。',
  atSize: (disks, what) => `n = ${disks} 时：${what}`,
  notBuilt: '程序未能通过编译。',
  crashed: (status) => `程序异常终止（${typeof status === 'number' ? `退出码 ${status}` : status}）。`,
  timedOut: (seconds) => `程序运行 ${seconds} 秒后仍未结束。每个循环都能结束吗？`,
  endless: '程序不停地输出，已被终止。每个循环都能结束吗？每次调用都能到达递归出口吗？',
  badMemory: '原因是栈溢出或指针错误。每次调用都能到达递归出口吗？',
  tally: (passed, tested) => `${tested} 个程序中有 ${passed} 个通过。`,
  leftOut: (name) => `注意：${name} 不是可运行的源程序，已跳过。`,
  noPrograms: (extensions) =>
    `没有可测试的程序。请给出 ${extensions.join('、')} 文件或其所在文件夹，或在 -- 之后给出命令。`,
  unknownLanguage: (name, extensions) =>
    `${name} 不是 ${extensions.join('、')} 文件。请用 --run 说明如何运行，或在 -- 之后给出命令。`,
  noCommand: (command) => `找不到命令 ${command}。请安装它，或检查路径。`,
  cannotStart: (command, code) => `无法启动命令 ${command}（${code}）。请检查它是否可执行。`,
  noFileMark: '--run 中需要用 {file} 标出程序的位置，如 --run "ruby {file}"。',
  runAndCommand: '--run 只用于文件，不能与 -- 之后的命令同时使用，请只保留一个。',
  badTimeout: (given) => `--timeout 必须是大于 0 的秒数，如 0.5 或 10，不能是 ${given}。`,
  manyMoves: (disks, most) =>
    `规模 ${disks} 的解法超过了测试的上限 ${most} 步。请减小 --sizes，或把程序的输出用管道交给 hanoi verify。`,
};
