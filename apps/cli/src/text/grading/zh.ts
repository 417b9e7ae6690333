import type * as en from './en.js';

export const gradeHelp: typeof en.gradeHelp = {
  summary: '批量检查答案：名册、JSONL 记录、文件、文件夹或 zip 压缩包',
  options: {
    format: '报告的格式，默认为 jsonl',
    keep: '从每条记录复制并据以汇总的字段：model,run',
    'answer-field': '答案所在的列或字段：答案、choices.0.text',
    plot: '另把完成率随规模的变化画入这个 SVG 文件',
  },
  examples: {
    'homework/ -n 4 -o marks.csv': '一个班的作业文件夹',
    'roster.xlsx -n 3 --answer-field Moves --keep Name -o marks.xlsx': '每名学生一行的名册',
    'replies.jsonl --keep model --plot curves.svg': '补上了答案的 generate 记录',
  },
};

export const grading: typeof en.grading = {
  files: {
    read: (cause, path = '标准输入') => `无法读取 ${path}：${cause}。`,
    write: (cause, path = '标准输出') => `无法写入 ${path}：${cause}。`,
    notOurs: (path) => `${path} 已存在，且不是本命令写出的原样文件。请另选一个文件，或用 --force 覆盖。`,
    badFormat: (path, extensions) => `无法按 ${path} 的扩展名所表示的格式写出。请改用：.${extensions.join('、.')}。`,
    notEncoded: (name, encoding) =>
      `${name} 不是有效的 ${encoding} 文本。请指定其编码（中文版 Excel 保存的文件用 --encoding gb18030），或另存为 UTF-8。`,
    folderNames: (path) => `${path} 中文件名的编码未知。请指明编码，如 --encoding gb18030。`,
    zipNames: (path) =>
      `${path} 中文件名的编码未知。请指明编码：中文 Windows 生成的 zip 用 --encoding gb18030，西文 Windows 的用 --encoding cp437。`,
    causes: {
      missing: '文件或文件夹不存在，请检查路径',
      denied: '没有权限，请检查其权限',
      full: '磁盘已满，请腾出空间或减少输出',
      folder: '这是文件夹，请指定文件',
      special: '这是管道或设备，不是文件',
      notWorkbook: '这不是工作簿，或文件已损坏，请重新保存为 .xlsx 或 CSV',
      link: '这是一个链接，可能指向别人的文件',
      damagedZip: 'zip 已损坏，或设有密码',
      largeZip: '超过了 zip 的上限：100,000 项、解压后 1 GiB；学生自己的 zip 为 64 MiB',
      largeSource: '超过了程序中单个文件 4 MiB 的上限',
      readOnly: '磁盘是只读的，请换一个位置',
      tooLarge: '文件过大，请减少输出',
    },
  },

  reports: {
    reservedField: (name) => `--keep 不能复制“${name}”：报告里已有同名字段。请去掉它，或在记录中改名。`,
    noKeptField: (name) => `--keep 不能复制“${name}”：所有记录都没有这一列或字段。请检查拼写。`,
    outputIsInput: (name) => `输出会覆盖正在评分的 ${name}。请另选一个文件。`,
    sameOutput: (name) => `两项输出不能都写入 ${name}。请各指定一个文件。`,
    workbookToTerminal: '工作簿无法在终端显示。请指定文件，如 -o marks.xlsx。',
    longWorkbook: '报告数超过了工作簿的上限 1,048,575。请改用 --format csv。',
    noIds: '注意：所有记录都没有 id。可用 --keep 复制某一列，以分清每份报告属于谁。',
  },

  roster: {
    noColumn: (name, field, columns) =>
      `${name} 是名册，但没有“${field}”列。现有的列：${columns.join('、')}。请用 --answer-field 指定答案所在的列。`,
    twoColumns: (name, field) => `${name} 有多个名为“${field}”的列。请只保留一个，其余改名。`,
    badQuote: (name, row) => `${name} 第 ${row} 行的引号没有在单元格末尾闭合。请修正，或用电子表格软件重新保存。`,
    badJson: (name) => `${name} 开头像是 JSON 记录数组，但不是有效的 JSON。请修正，或每行写一条记录。`,
    tooLarge: (name) => `${name} 超过了名册的大小上限 256 MiB。请改用 JSONL。`,
    otherPuzzle: '它设定的题目与命令给出的不同。若要按名册自带的题目评分，请直接指定该文件，而不是其所在文件夹。',
    overfull: '它的单元格比表头多。答案中含有分隔符时，请加上引号。',
  },

  plot: { title: '完成率及其 95% 置信区间', disks: '圆盘数', pegs: (count) => `${count} 根柱子` },

  summary: {
    headings: ['圆盘', '柱子', '答案', '完成', '最优', '未完成', '不合法', '出错步', '无法读取'],
    total: '合计',
    legend: '“完成”包含最优解；“出错步”是第一次不合法移动的步数的中位数。',
    causes: (list) => `无法读取：${list}`,
    nothing: '没有可评分的内容。',
  },
};
