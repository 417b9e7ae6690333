import type * as en from './en.js';

export const testHelp: typeof en.testHelp = {
  summary: '在多种规模下运行程序，并指出其错误',
  options: {
    sizes: '圆盘数：默认为 1..6，也可写成 3,5,8',
    timeout: '每次运行的秒数上限，默认为 10',
    'as-is': '不改动程序：程序必须自己读入圆盘数',
    feedback: '写出 文件夹/学生/feedback.txt，以便发还学生',
    trust: '即使没有沙箱，也运行文件夹或 zip 中的程序',
    run: '用此命令、以你本人的权限运行每个文件："命令 {file}"',
    format: '报告的格式：在终端默认为 text，否则为 jsonl',
    to: '塔最终所在的柱子；any 表示任意一根',
  },
  examples: {
    'hanoi.py': '一个 Python、JavaScript、C、C++ 或 Java 程序',
    'class/ --sizes 1..6 --feedback back -o marks.xlsx': '全班的作业：文件夹，或教学平台导出的 zip',
    '--variant adjacent -- hanoi solve {n} --variant adjacent': '任意命令，{n} 处填入圆盘数',
  },
};

export const test: typeof en.test = {
  results: {
    optimal: '通过',
    solved: '步数不是最少',
    unfinished: '未完成',
    illegal: '移动不合规则',
    unreadable: '无法识别',
    'not-built': '未能编译',
    crashed: '异常终止',
    'timed-out': '超时',
    endless: '输出不止',
    'over-limit': '超出限额',
    undecided: '未评判',
    'no-program': '未交程序',
  },
  headings: ['学生', '得分', '结果', 'n', '错误', '文件'],
  caps: {
    memory: '程序占用的内存超过了 1 GiB 的上限。',
    files: '程序写入的文件超过了 64 MiB 的上限。',
    processes: '程序启动的进程超过了 64 个的上限。',
  },
  noProgram: (sent) =>
    `没有提交 Python、JavaScript、C、C++ 或 Java 程序${sent.length > 0 ? `，只有 ${sent.join('、')}` : ''}。`,
  notJudged: (cause) => `程序无法在这里运行，因此未予评判（${cause}）。`,

  noSandbox: (why) => `没有可用的沙箱，你能读写的文件，这些程序也都能读写。${why}`,
  sandboxMissing: (platform) =>
    platform === 'win32' ? '要隔离它们，请使用 WSL，并在其中安装 bubblewrap。' : '要隔离它们，请安装 bubblewrap。',
  sandboxRefused: (words) => `沙箱已安装，但在这里无法工作（${words}）。`,
  useTrust: '如果仍要运行，请加上 --trust。',
  trustQuestion: '仍要运行吗？[y/N] ',
  notRun: '没有运行任何程序。',

  interrupted: (missing, all, path) =>
    `已中断：${all} 行中还缺 ${missing} 行。${path ? `其余各行已写入 ${path}。` : ''}`,
  oneSubmission: (ids) =>
    `--format gradescope 只用于一个程序，但这里有多个，如 ${ids.join(' 和 ')}。请指明要运行哪一个。`,
  tally: (passed, tested) => `${tested} 个程序中有 ${passed} 个通过。`,
  leftOut: (name) => `注意：${name} 不是可运行的源程序，已跳过。`,
  partOf: (name, entry) => `注意：${name} 将作为 ${entry} 的一部分运行。`,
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
