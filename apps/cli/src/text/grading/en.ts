export const gradeHelp = {
  summary: 'Check many answers: rosters, JSON lines, files, folders or zips',
  options: {
    format: 'How to write the reports; jsonl by default',
    keep: 'Fields to copy from each row and to sum up by: model,run',
    'answer-field': 'The column or field of the answer: Moves, choices.0.text',
    plot: 'Also draw the share solved against size, in this SVG file',
  },
  examples: {
    'homework/ -n 4 -o marks.csv': "A class's folder",
    'roster.xlsx -n 3 --answer-field Moves --keep Name -o marks.xlsx': 'A row for each student',
    'replies.jsonl --keep model --plot curves.svg': 'Rows from generate, with answers added',
  },
};

export const grading = {
  files: {
    read: (cause: string, path = 'standard input') => `Cannot read ${path}: ${cause}.`,
    write: (cause: string, path = 'standard output') => `Cannot write ${path}: ${cause}.`,
    notOurs: (path: string) =>
      `${path} exists, and is not as this command wrote it. Name another file, or replace it with --force.`,
    badFormat: (path: string, extensions: readonly string[]) =>
      `Cannot write ${path} in the format that its name implies. Give it another extension: .${extensions.join(', .')}.`,
    notEncoded: (name: string, encoding: string) =>
      `${name} is not valid ${encoding}. Name its encoding, as in --encoding windows-1252 for a Western Excel, or save it as UTF-8.`,
    folderNames: (path: string) =>
      `The names in ${path} are in an unknown encoding. Say which, as in --encoding windows-1252.`,
    zipNames: (path: string) =>
      `The names in ${path} are in an unknown encoding. Say which: --encoding cp437 for a zip from a Western Windows, --encoding gb18030 from a Chinese one, or another such as --encoding windows-1252.`,
    causes: {
      missing: 'there is no such file or folder. Check the path',
      denied: 'permission is denied. Check its permissions',
      full: 'the disk is full. Free some space, or write less',
      folder: 'it is a folder. Name a file',
      special: 'it is a pipe or a device, not a file',
      notWorkbook: 'it is not a workbook, or it is damaged. Save it again as .xlsx or CSV',
      link: "it is a link, which could lead to another's files",
      damagedZip: 'the zip is damaged, or locked with a password',
      largeZip: "it is past the limits for a zip: 100,000 entries and 1 GiB unpacked, or 64 MiB for a student's own",
      largeSource: 'it is past the limit of 4 MiB for a file of a program',
      readOnly: 'the disk is read-only. Choose another place',
      tooLarge: 'the file would be too large. Write less',
    },
  },

  reports: {
    reservedField: (name: string) =>
      `--keep cannot copy "${name}": the report has a field of that name. Leave it out, or rename it in the rows.`,
    noKeptField: (name: string) =>
      `--keep cannot copy "${name}": no row has such a column or field. Check its spelling.`,
    outputIsInput: (name: string) =>
      `The output would be written over ${name}, which is being graded. Name another file.`,
    sameOutput: (name: string) => `Two outputs cannot both go to ${name}. Name a file for each.`,
    workbookToTerminal: 'A workbook cannot be shown on a terminal. Name a file, as in -o marks.xlsx.',
    longWorkbook: 'The reports are past the limit of 1,048,575 for a workbook. Use --format csv.',
    noIds: 'Note: no row has an id. To tell whose each report is, copy a column with --keep.',
  },

  roster: {
    noColumn: (name: string, field: string, columns: readonly string[]) =>
      `${name} is a roster, but has no column "${field}". Its columns are ${columns.join(', ')}. Name the one with the answers by --answer-field.`,
    twoColumns: (name: string, field: string) => `${name} has several columns named "${field}". Rename all but one.`,
    badQuote: (name: string, row: number) =>
      `A quote in row ${row} of ${name} is not closed where its cell ends. Mend it, or save the file again from a spreadsheet.`,
    badJson: (name: string) =>
      `${name} begins as a JSON array of rows, but is not valid JSON. Mend it, or write one row a line.`,
    tooLarge: (name: string) => `${name} is past the limit of 256 MiB for a roster. Write it as JSON lines.`,
    otherPuzzle:
      "It sets another puzzle than the command's. To grade a roster by its own puzzles, name the file, not its folder.",
    overfull: 'It has more cells than the header. Put quotes round an answer that holds the separator.',
  },

  plot: { title: 'Share solved, with 95% intervals', disks: 'Disks', pegs: (count: number) => `${count} pegs` },

  summary: {
    headings: ['disks', 'pegs', 'answers', 'solved', 'optimal', 'unfinished', 'illegal', 'fails at', 'unreadable'],
    total: 'all',
    legend: '"solved" includes the optimal answers; "fails at" is the median step of the first illegal move.',
    causes: (list: string) => `Unreadable: ${list}`,
    nothing: 'There was nothing to grade.',
  },
};
