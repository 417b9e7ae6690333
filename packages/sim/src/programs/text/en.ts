import { plural } from '@hanoi/core/messages';

export const en = {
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
  undecided:
    'The program was not judged: it prints as much at every size, and no place was found where its size is written. Let it read the number of disks from standard input.',
  fixedSize: (line: number, file: string | null, written: string, sizes: string) =>
    `Line ${line}${file ? ` of ${file}` : ''} fixes the size at ${written}, so it was run with ${sizes} there.`,
  leftOut: (line: number, file: string | null) =>
    `The trial call on line ${line}${file ? ` of ${file}` : ''} was left out.`,
  called: (call: string) => `Nothing calls the function, so it was called as ${call}.`,
  typed: (input: string) => `The program asks for more than the size, so it was given: ${input}.`,
  watched: 'It prints no moves, so it was judged by what it moves between its lists.',
  collected: 'It prints no moves, so it was judged by the list of moves that it makes.',
  otherGoal: (peg: string, option: string) =>
    `Every size is a best solution that ends on ${peg}. If the task allows that, use ${option} ${peg} or ${option} any.`,
  endsOn: (peg: string) => `The tower ends on ${peg}.`,
  range: (first: number, last: number) => `${first} to ${last}`,
  comma: ', ',
};
