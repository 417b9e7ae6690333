import { plural } from '@hanoi/core/messages';

export const testHelp = {
  summary: 'Run programs at several sizes, and name their bugs',
  options: {
    sizes: 'The numbers of disks: 1..6 by default, or 3,5,8',
    timeout: 'Seconds for each run; 10 by default',
    'as-is': 'Never change a program: it must read the size',
    feedback: 'Write FOLDER/STUDENT/feedback.txt, to hand back',
    trust: 'Run a folder or a zip even if there is no sandbox',
    run: 'Run each file with this command, and with your own rights: "COMMAND {file}"',
    format: 'How to write the reports; text at a terminal, else jsonl',
    to: 'The peg where the tower ends, or "any"',
  },
  examples: {
    'hanoi.py': 'One program, in Python, JavaScript, C, C++ or Java',
    'class/ --sizes 1..6 --feedback back -o marks.xlsx': "A class, as a folder or a learning platform's zip",
    '--variant adjacent -- hanoi solve {n} --variant adjacent': 'Any command, with the size in place of {n}',
  },
};

export const test = {
  results: {
    optimal: 'passed',
    solved: 'not the fewest moves',
    unfinished: 'unfinished',
    illegal: 'illegal move',
    unreadable: 'unreadable',
    'not-built': 'not built',
    crashed: 'crashed',
    'timed-out': 'timed out',
    endless: 'printed without end',
    'over-limit': 'past a limit',
    undecided: 'not judged',
    'no-program': 'no program',
  },
  headings: ['student', 'score', 'result', 'n', 'bug', 'file'],
  caps: {
    memory: 'The program took more than the limit of 1 GiB of memory.',
    files: 'The program wrote more than the limit of 64 MiB of files.',
    processes: 'The program started more than the limit of 64 processes.',
  },
  noProgram: (sent: readonly string[]) =>
    `No program in Python, JavaScript, C, C++ or Java was sent${sent.length > 0 ? `, only ${sent.join(', ')}` : ''}.`,
  notJudged: (cause: string) => `The program was not judged, as it could not be run here (${cause}).`,

  noSandbox: (why: string) => `There is no sandbox, so the programs could read or change whatever you can. ${why}`,
  sandboxMissing: (platform: string): string =>
    platform === 'win32'
      ? 'To contain them, use WSL, and install bubblewrap there.'
      : 'To contain them, install bubblewrap.',
  sandboxRefused: (words: string) => `One is installed, but does not work here (${words}).`,
  useTrust: ' To run them all the same, add --trust.',
  trustQuestion: 'Run them all the same? [y/N] ',
  notRun: 'No program was run.',

  interrupted: (missing: number, all: number, path?: string) =>
    `Interrupted: ${missing} of ${all} rows ${missing === 1 ? 'is' : 'are'} missing.${path ? ` The rest are in ${path}.` : ''}`,
  oneSubmission: (ids: readonly string[]) =>
    `--format gradescope is for one program, but there are several, such as ${ids.join(' and ')}. Name the one to run.`,
  tally: (passed: number, tested: number) => `${passed} of ${tested} ${plural(tested, 'program')} passed.`,
  leftOut: (name: string) => `Note: ${name} is left out, as it is no program that can be run.`,
  partOf: (name: string, entry: string) => `Note: ${name} is run as a part of ${entry}.`,
  noPrograms: (extensions: readonly string[]) =>
    `There is no program to test. Name files or folders of ${extensions.join(', ')}, or give a command after --.`,
  unknownLanguage: (name: string, extensions: readonly string[]) =>
    `${name} is none of ${extensions.join(', ')}. Say how to run it with --run, or give its command after --.`,
  noCommand: (command: string) => `The command ${command} was not found. Install it, or check its path.`,
  cannotStart: (command: string, code: string) =>
    `The command ${command} cannot be started (${code}). Check that it is executable.`,
  noFileMark: '--run needs {file} where the program goes, as in --run "ruby {file}".',
  runAndCommand: '--run is for files, and cannot be used with a command after --. Give only one of them.',
  badTimeout: (given: string) => `--timeout must be a number of seconds above 0, such as 0.5 or 10, not ${given}.`,
  manyMoves: (disks: number, most: string) =>
    `The solution for size ${disks} is past the limit of ${most} moves for a test. Use smaller --sizes, or pipe the program into hanoi verify.`,
};
