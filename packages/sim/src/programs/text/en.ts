import { plural } from '@hanoi/core/messages';

const at = (line: number, file: string | null): string => (file ? `${line} of ${file}` : String(line));
const notJudged = 'The program was not judged:';
const wayOut = 'Let it read only the number of disks, from standard input.';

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
  doubts: {
    'no-size': `${notJudged} it prints as much at every size, and no place was found where its size is written. ${wayOut}`,
    size: `${notJudged} it fails once its size is changed, but the size may be written in another place too. Write it once, in a variable.`,
    input: `${notJudged} it asks for more than could be guessed. ${wayOut}`,
    call: `${notJudged} nothing calls its function, and what to pass could only be guessed. Add a call.`,
    several: `${notJudged} it seems to print more than one solution. Let it solve the puzzle once.`,
    rest: `${notJudged} the moves of its first trial are right, but it crashes when it is run to its end as it is written.`,
  },
  fixedSize: (line: number, file: string | null, written: number | null, sizes: string) =>
    `Line ${at(line, file)} ${written === null ? 'goes through several sizes' : `fixes the size at ${written}`}, so it was run with ${sizes} there.`,
  stopped: (line: number, file: string | null) =>
    `Line ${at(line, file)} starts another trial, so the program was stopped there.`,
  once: (line: number, file: string | null) =>
    `The loop on line ${at(line, file)} asks again and again, so it was run once.`,
  enter: 'Enter',
  called: (call: string) => `Nothing calls the function, so it was called as ${call}.`,
  typed: (input: string) => `The program asks for more than the size n, so it was given: ${input}.`,
  'no-sleep': 'Its calls of sleep were made to take no time.',
  watched: 'No moves were found in what it prints, so it was judged by what it moves between its lists.',
  collected: 'No moves were found in what it prints, so it was judged by the list of moves that it makes.',
  otherGoal: (peg: string, option: string) =>
    `Every size is a best solution that ends on ${peg}. If the task allows that, use ${option} ${peg} or ${option} any.`,
  endsOn: (peg: string) => `The tower ends on ${peg}.`,
  range: (first: number, last: number) => `${first} to ${last}`,
  comma: ', ',
};
