import { plural } from '@hanoi/core/messages';

export const testHelp = {
  summary: 'Run programs at several sizes, and name their bugs. They run with your own rights',
  options: {
    sizes: 'The numbers of disks: 1..6 by default, or 3,5,8',
    timeout: 'Seconds for each run; 10 by default',
    run: 'Run each file with this command, such as a container: "COMMAND {file}"',
    format: 'How to write the reports; jsonl by default',
  },
  examples: {
    'class/ --sizes 1..6 --timeout 5 -o marks.xlsx': 'Python, JavaScript, C, C++ and Java that read the size',
    '--variant adjacent -- hanoi solve {n} --variant adjacent': 'Any command, with the size in place of {n}',
  },
};

export const test = {
  separator: ' ',
  passed: 'A best solution at every size.',
  atSize: (disks: number, what: string) => `With n = ${disks}: ${what}`,
  notBuilt: 'The program could not be built.',
  crashed: (status: number | string) =>
    `The program crashed (${typeof status === 'number' ? `exit code ${status}` : status}).`,
  timedOut: (seconds: number) =>
    `The program was still running after ${seconds} ${plural(seconds, 'second')}. Does every loop end?`,
  endless: 'The program printed without end, and was stopped. Does every loop end, and every call reach the base case?',
  badMemory: 'That is a stack overflow or a bad pointer. Does every call reach the base case?',
  tally: (passed: number, tested: number) => `${passed} of ${tested} ${plural(tested, 'program')} passed.`,
  leftOut: (name: string) => `Note: ${name} is left out, as it is in no language that can be run.`,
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
