import { groupDigits } from '@hanoi/core/notation';
import { counted } from '../../../text/numbers.js';

export const en = {
  panel: 'Answer and verdict',
  answer: 'Answer',
  placeholder: 'Paste the moves here, or drop a file.\n\nMove disk 1 from A to C\nA -> B\n[[1, 0, 2], [2, 0, 1]]',
  how: 'Set the puzzle above, then give an answer as a student, a program or a language model wrote it: sentences, arrows, lists or tables. It never leaves this device.',
  waiting: 'The answer will be replayed here',
  open: 'Open a file',
  example: 'Try an example',
  clear: 'Clear',
  pasted: 'Pasted text',
  file: (name: string, bytes: number) => `${name} (${counted(bytes, 'byte')})`,
  cannotOpen: (name: string) => `${name} could not be read. Choose a file of text.`,
  tooLong: 'This answer is too long to keep. After a reload, open or paste it again.',
  notKept: 'This browser cannot keep the answer. After a reload, open or paste it again.',
  checking: 'Checking the answer…',
  stopped: 'The check was cancelled.',
  reading: 'How to read it',
  automatic: 'Work it out',
  encoding: 'File encoding',
  numberEach: 'Equal disks have numbers of their own',
  verdicts: {
    optimal: 'Optimal',
    solved: 'Solved',
    unfinished: 'Unfinished',
    illegal: 'Illegal move',
    unreadable: 'Unreadable',
  },
  line: (line: number) => `Line ${groupDigits(line)}`,
  checkAs: (disks: number) => `Check as ${counted(disks, 'disk')}`,
  readOnly: (first: number, last: number) =>
    first === last ? `Read only line ${first}` : `Read only lines ${first}–${last}`,
  before: (step: number) => `Move ${groupDigits(step)} cannot be made from here`,
  after: (moves: number) => `The board after ${counted(moves, 'move')}`,
  wasted: (move: string) => `${move}: the first wasted move`,
  replayFirst: (moves: number) => `Replay the first ${counted(moves, 'move')}`,
};
