import { groupDigits } from '@hanoi/core/notation';
import type { Pegs } from '../../../text/en.js';
import { counted } from '../../../text/numbers.js';
import { steps } from './steps-en.js';

const smallest = (disks: number): string => (disks === 1 ? 'disk 1' : `disks 1 ${disks === 2 ? 'and' : 'to'} ${disks}`);

const ordinals = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

export const en = {
  steps,
  core: 'The lesson',
  further: 'Going further',
  exercises: 'Exercises of this step',
  marked: (name: string, mark?: 'done' | 'seen') => (mark ? `${name} (${mark})` : name),
  next: 'Continue',
  nextStep: (title: string) => `Next: ${title}`,
  goFurther: (title: string) => `Go further: ${title}`,
  toCode: 'Now write it yourself',
  welcomeBack: 'Welcome back.',
  continueAt: (title: string) => `Continue: ${title}`,
  reset: {
    title: 'Reset progress',
    warning:
      'For the next pupil, this removes every tick and answer of the lesson, and all that has been written on the Code page in this browser. It cannot be undone.',
    confirm: 'Remove progress and code',
  },
  troubles: {
    damaged: 'Your saved progress is damaged. It has been set aside, and the lesson begins afresh.',
    newer: 'Your progress was saved by a newer release. It is left as it is, so what you do now will not be saved.',
    'no-storage': 'The browser will not let this page store anything, so your progress will not survive a reload.',
  },
  ending: {
    earned: 'Well done.',
    forfeits: {
      help: 'Seen, with help. That earns no tick.',
      misses: 'You got there, but with too many wrong answers for a tick.',
    },
    fresh: 'Earn the tick on a fresh one',
  },

  sentences: (first: string, second = '') => `${first} ${second}`.trim(),
  list: (items: readonly string[]) => items.join(', '),
  answerWas: (answer: string) => `The answer was: ${answer}.`,
  movesMade: (moves: bigint) => `${counted(moves, 'move')} made`,
  quiz: {
    allowed: (misses: number) => `The tick allows ${counted(misses, 'wrong answer')}.`,
    howTo: {
      pegs: 'Answer with the buttons or the keys A, B and C, or drag on the board.',
      order: 'Pick them in order. Pick one again to take it back.',
    },
    yourAnswer: 'Not quite. This is where your answer leads.',
    right: (answer: string) => `Right: ${answer}.`,
    over: 'That was the last question',
    question: (number: number, count: number) => `Question ${number} of ${count}`,
    again: 'Try again',
    showMe: 'Show me',
  },
  check: 'Check',
  notNumber: 'Type a whole number.',
  faults: {
    notThere: (disks: number, peg: string) => `This trip cannot start from ${peg}: it needs ${smallest(disks)} there.`,
    pegTwice: 'From, via and to are three different pegs: via is the one left over.',
    inTheWay: (peg: string, refusal: string) => `On ${peg} the block is in the way. ${refusal}`,
    astray: (disk: number, peg: string, goal: string) =>
      `That leaves the block on ${peg}, but it belongs on top of disk ${disk}, on ${goal}.`,
    otherDisk: (disk: number) => `That moves disk ${disk}, but it is another disk’s turn.`,
    otherPeg: (disk: number, peg: string) => `It is disk ${disk}’s turn, but ${peg} is a detour.`,
  },
  hand: {
    waited: (largest: number, from: string, to: string, spare: string) =>
      `When disk ${largest} went from ${from} to ${to}, ${smallest(largest - 1)} had to wait on ${spare}.`,
    crossings: (largest: number, times: number) => `Disk ${largest} made ${times} moves, and one is enough.`,
  },
  blocks: {
    whereTo: 'Where to?',
    done: (parts: number, hasBlock: boolean) =>
      `Done in ${counted(parts, 'move')}${hasBlock ? ', with the block as one disk' : ''}`,
    tooLong: (made: number, best: number) => `That took ${made} moves, and ${best} will do. Restart, and try again.`,
    open: 'Open',
    openOne: 'Now open one of the block’s trips.',
    close: 'Back out',
  },
  trips: {
    title: 'The trip and its three parts',
    ask: (trip: string, index: number) => `${trip}. What is its ${ordinals[index]} smaller trip?`,
  },
  blanks: {
    ask: 'Fill in the blanks, then run it',
    function: 'The function',
    blank: (line: number, name: string) => `Line ${line}: ${name}`,
    fillAll: 'Fill in every blank first. A guess will do.',
    run: 'Run',
    filledIn: 'the function as it now stands',
    calls: (call: string) => `It calls ${call}`,
    entered: (call: string, sizes: readonly number[]) => `${call} begins; n has gone ${sizes.join(' → ')}`,
    ended: 'The function has ended',
    stopped: (move: string, refusal: string) => `The function says “${move}”, and the board refuses. ${refusal}`,
    endless: (sizes: readonly number[], test: string) =>
      `The calls never end: n goes ${sizes.join(', ')}, … and “if ${test}” does not stop them. They need a base case, and each must come closer to it.`,
    lookAgain: (row: number) =>
      `Look again at the ${['“if”', 'call before the move', 'move between the calls', 'call after the move', 'last line'][row]}.`,
    unfinished: (goal: string) => `The function has ended, but the tower is not on ${goal}.`,
  },
  calls: {
    waiting: (call: string, isFirst: boolean) => `${call} waits for its ${isFirst ? 'first' : 'second'} call`,
    askCall: (call: string, disks: number) => `${call} now calls hanoi(${disks}, …). With which pegs?`,
    askMove: (call: string) => `${call} has reached its end, and returns. Which move is made next?`,
    readLine: 'Read the marked line with this call’s pegs.',
    lookDown: 'Look down the stack for a call with a line left to run.',
  },
  counts: {
    title: 'Fewest moves',
    ask: (name: string, disks: number) => `What is ${name}(${disks})?`,
    tooFew: (typed: bigint) => `After ${counted(typed, 'move')}, even the best way has not finished.`,
    tooMany: (typed: bigint) => `${groupDigits(typed)} is too many: the tower gets there sooner.`,
    isMoves: (typed: bigint, disks: number) => `${groupDigits(typed)} is H(${disks}), the number of moves.`,
    parts: (trips: number, disks: number) =>
      `There are ${trips} trips of H(${disks}) moves each, and the moves between them.`,
    oneMore: 'U(n) is one more than H(n).',
    doubles: 'U(n) is one more than H(n), and doubles with each disk.',
  },
  stack: {
    title: 'Task stack, top first',
    ask: (trip: string) => `Popped: ${trip}. Push its parts.`,
    pushes: ['pushed 1st', 'pushed 2nd', 'pushed 3rd'],
    pushed: 'The parts are on the stack',
    popped: (move: string) => `Popped: ${move}`,
    tooSoon: (early: string, due: string) => `“${early}” comes off too soon: before “${due}”.`,
    lastIn: 'Push first what is to be done last.',
  },
  tables: {
    travel: 'Travel table: from, via, to',
    askTravel: ([from, via, to]: Pegs, index: number) =>
      `${from}${via}${to} goes from ${from} via ${via} to ${to}. What is its ${ordinals[index]} smaller trip?`,
    askStep: (disk: number, time: number, last: bigint) =>
      `At which of the ${last} steps does disk ${disk} make its ${ordinals[time - 1]} move?`,
    noSuchStep: (typed: bigint, last: bigint) => `There is no step ${groupDigits(typed)}: they run from 1 to ${last}.`,
    otherMove: (step: bigint, disk: number, time: number) =>
      `At step ${step}, disk ${disk} makes its ${ordinals[time - 1]} move.`,
    askMove: (step: bigint) => `Which move is step ${step}?`,
    firstAndLast: 'In the travel table, read the first and last pegs.',
  },
  ownCode: {
    waiting: 'This tower is waiting for your code',
    passed: 'Your code has carried the tower',
    back: 'Back to the lesson',
    ticked: 'Your own code has earned its tick in the lesson.',
  },
};
