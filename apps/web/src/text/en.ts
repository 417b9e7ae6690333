import { limits, type Progress } from '@hanoi/core';
import type { TripView } from '@hanoi/core/explain';
import { groupDigits } from '@hanoi/core/notation';
import { plural } from '@hanoi/core/messages';
import type { Standing } from '@hanoi/sim';
import { counted, spellCount, spellSteps } from './numbers.js';

export type Pegs = readonly [from: string, via: string, to: string];

/** How the library's messages name what this page has no control for. */
export const otherOptions = { link: 'The link', 'max-positions': 'this page' };

export const shell = {
  /** The page's `lang` attribute. */
  languageTag: 'en',
  name: 'Hanoi',
  title: 'Tower of Hanoi',
  pagesLabel: 'Pages',
  pages: { learn: 'Learn', watch: 'Watch', play: 'Play', check: 'Check', code: 'Code' },
  offerLesson: 'New to recursion?\nStart the lesson',
  share: 'Share',
  light: 'Light theme',
  dark: 'Dark theme',
  badLink: 'Part of this link could not be used, so a default stands in for it.',
  dismiss: 'Dismiss',
  notLoaded: 'This part could not be fetched. Check the connection and try again. If it still fails, reload.',
  tryAgain: 'Try again',
  reload: 'Reload the page',
};

export const share = {
  kinds: {
    link: { label: 'Link', copy: 'Copy link', copied: 'Link copied' },
    tag: { label: 'Tag for your page', copy: 'Copy tag', copied: 'Tag copied' },
    frame: { label: 'Frame, where scripts are not allowed', copy: 'Copy frame', copied: 'Frame copied' },
  },
  copyByHand: 'The browser would not copy it. It is selected, for you to copy.',
  withView: 'Show the view in the tag and the frame',
  download: 'Download hanoi.html',
  offline: 'One file that works with no network.',
};

export const help = {
  title: 'Help',
  close: 'Close',
  rules:
    'Carry the tower to its goal, one disk at a time. Only the top disk of a peg may move, and never onto a smaller one. Where arrows join the pegs, disks must follow them; a dashed arrow is a forbidden move.',
  sections: [
    {
      title: 'Learn',
      keys: [
        ['1 2 3', 'Pick that peg'],
        ['A B C', 'The same'],
        ['Backspace', 'Take back the last pick'],
        ['Esc', 'Ask the question again'],
        ['H', 'Hint, where you move the disks'],
      ],
    },
    {
      title: 'Watch and Check',
      keys: [
        ['Space', 'Play or pause'],
        ['← →', 'A step back or forward'],
        ['PgUp PgDn', 'The same, from a presenter’s clicker'],
        ['C', 'In the recursion, step by call or by move'],
        ['O', 'In the recursion, step over a call'],
        ['↑ ↓', 'Faster or slower, while playing'],
        ['Home End', 'Go to the start or the end'],
      ],
    },
    {
      title: 'Play',
      keys: [
        ['1 2 3', 'Lift a disk from that peg, or put it there'],
        ['Esc', 'Put the disk back'],
        ['← →', 'Undo or redo'],
        ['H', 'Hint'],
        ['Home End', 'Restart, or finish from here'],
      ],
    },
    { title: 'Code', keys: [['Ctrl+Enter', 'Run']] },
    { title: 'Anywhere', keys: [['?', 'This help']] },
  ],
};

export const puzzle = {
  label: 'Puzzle',
  fields: {
    disks: 'Disks',
    variant: 'Variant',
    pegs: 'Pegs',
    from: 'From',
    to: 'To',
    copies: 'Copies',
    forbid: 'Forbidden moves',
    cost: 'Costs',
    start: 'Start',
    goal: 'Goal',
    step: 'Step',
    'peg-names': 'Peg names',
    'peg-base': 'Peg numbers',
    lines: 'Lines',
    template: 'Line pattern',
  },
  variants: {
    classic: 'Classic',
    adjacent: 'Neighbours only',
    cyclic: 'Cyclic',
    double: 'Doubled disks',
    reve: 'Four pegs (Reve)',
    star: 'Star',
  },
  customRules: 'Custom rules',
  scattered: 'Scattered',
  fewer: (field: string) => `Fewer ${field.toLowerCase()}`,
  more: (field: string) => `More ${field.toLowerCase()}`,
  showMore: 'More',
  keepOrder: 'Keep equal disks in order',
  allowed: 'Allowed moves',
  allow: (from: string, to: string) => `Allow ${from} to ${to}`,
  costOf: (from: string, to: string) => `Cost of ${from} to ${to}`,
  sendOn: (size: number, peg: string) => `Disk ${size} on ${peg}: send to the next peg`,
  clickOrType: 'Click a disk to send it on, or type the pegs.',
  type: 'Each peg bottom to top, such as 3,2/1/',
  scramble: 'Scramble the start',
};

export const board = {
  stage: 'Board and controls',
  label: 'Board',
  peg: (name: string, stack: readonly number[]) => `Peg ${name}: ${stack.join(', ') || 'empty'}`,
  from: 'from',
  via: 'via',
  to: 'to',
  /** The label under a peg during a call, given the word for its role and the parameter's name in the code. */
  parameter: (_role: string, name: string) => name,
  goal: (stack: readonly number[]) => `goal: ${stack.join(' ') || 'empty'}`,
};

export const pictures = {
  title: 'Save a picture',
  which: 'Picture',
  names: {
    board: 'This position',
    animation: 'Animation',
    steps: 'Every step',
    tree: 'Call tree',
    stack: 'Task stack',
    tables: 'Layer tables',
  },
  noGif: (most: number) => `Only up to ${most} moves can be saved as a GIF.`,
  busy: 'Making the file…',
  failed: 'This browser could not make the file. Save the SVG instead.',
};

export const transport = {
  label: 'Playback',
  play: 'Play',
  pause: 'Pause',
  start: 'Go to the start',
  back: 'Step back',
  forward: 'Step forward',
  end: 'Go to the end',
  speed: 'Speed',
  perSecond: (speed: number) =>
    speed < 1 ? '½ move/s' : `${speed < 10 ? counted(speed, 'move') : groupDigits(speed)}/s`,
  scrubber: 'Progress',
  step: 'Step',
  stepOf: (step: bigint, last: bigint) => `Step ${spellCount(step)} of ${spellCount(last)}`,
  spoken: (step: bigint, move: string) => `Step ${spellCount(step)}: ${move}`,
  atStart: 'At the start',
};

export const search = {
  searching: 'Looking for a best solution…',
  why: 'No formula covers this puzzle, so its positions are searched, nearest first.',
  progress: ({ searched, total }: Progress) => `${groupDigits(searched)} of at most ${groupDigits(total)} positions`,
  cancel: 'Cancel',
  again: 'Search again',
  stopped: 'The search was cancelled.',
  crashed: 'The browser could not finish this. It may be offline or short of memory.',
  nothingToWatch: 'No solution to show',
};

export const watch = {
  ready: 'Press play to watch it solved',
  nothingToDo: 'The start is the goal: nothing has to move',
  unproved: 'This solution is not proved best.',
};

export const count = {
  title: 'The count',
  fewest: { proved: 'Fewest moves', presumed: 'Fewest moves known', unproved: 'Moves (not proved best)' },
  moves: 'Moves',
  cost: { proved: 'Least cost', presumed: 'Least cost known', unproved: 'Cost (not proved best)' },
  duration: 'At a move a second',
};

export const views = {
  label: 'Views',
  names: {
    recursive: 'Recursion',
    stack: 'Task stack',
    layers: 'Layer table',
    binary: 'Binary',
    moves: 'Moves',
    map: 'Map',
  },
  ideas: {
    recursive:
      'To carry a tower, clear the smaller disks away, move the largest, and carry them back onto it. Each trip is the same problem with one disk fewer, so the function calls itself.',
    stack:
      'Recursion is a to-do list in disguise. Take the top task: if it is a move, make it; if it is a trip, put its parts back in its place, first part on top. The list stays short however long the solution is.',
    layers:
      'One table says where each disk goes, and one says when. A trip (a, b, c), from a via b to c, fixes the next smaller disk’s trips, so both fill row by row with no recursion. Put every entry at its step and you have the solution.',
    binary:
      'Count the steps in binary. Each count turns exactly one 0 into a 1, and its place is the disk that moves. Each disk goes round the pegs always the same way, so the higher bits tell where it stands.',
    moves:
      'Every move in order, each worked out from its step number without making those before it. Follow the colours: the smaller a disk is, the more often it moves.',
    map: 'Each dot is a position and each line a legal move, so a solution is a path. The largest disk picks one of three triangles, the next disk a triangle inside that, and so on: a Sierpiński triangle. Click a dot off the path to start from there.',
  },
  unfit: {
    notTowers: 'This algorithm carries a whole tower to a tower on three pegs, and this puzzle is not of that kind.',
    notClassic: 'The bits give the moves only under the classic rules, with one disk of each size.',
    keepOrder: 'This algorithm does not keep equal disks in their order, which this puzzle asks for.',
    tooMany: `This view goes up to ${groupDigits(limits.algorithmDisks)} disks.`,
    noMoves: 'The start is the goal, so there is nothing to show.',
    noMap: `The map needs three pegs and 1 to 6 disks, all of different sizes. Other puzzles have too many positions to draw.`,
  },
  seeMoves: 'See its moves instead',
  code: 'Code',
  codeLanguage: 'Language of the code',
  stepBy: 'Step by',
  strides: { move: 'Move', call: 'Call' },
  stepOver: 'Step over',
  stepOverMeans: 'Run the next call to its end, carrying its whole tower at once (O)',
  called: (call: string) => `Call ${call}`,
  returned: (call: string, disks: number, peg: string) =>
    `${call} returns: ${disks === 1 ? 'disk 1 is' : `${groupDigits(disks)} disks are`} on ${peg}`,
  callStack: (depth: number) => `Call stack${depth > 0 ? ` · ${depth}` : ''}`,
  openCalls: 'Open calls',
  noCalls: 'No call is open yet.',
  callTree: 'Call tree',
  treeWindow: (above: number, below: number) =>
    `Not shown: ${[above && `${counted(above, 'level')} above`, below && `${counted(below, 'level')} below`].filter(Boolean).join(', ')}`,
  steps: ({ firstStep, lastStep }: TripView) =>
    firstStep === lastStep
      ? `step ${spellCount(firstStep)}`
      : `steps ${spellCount(firstStep)} to ${spellCount(lastStep)}`,
  waiting: (count: number) => `${counted(count, 'task')} waiting, next first`,
  noTasks: 'The stack is empty, so the work is done.',
  trip: (disks: number, [from, via, to]: Pegs, arePairs = false) =>
    `Carry ${counted(disks, arePairs ? 'pair' : 'disk')} from ${from} via ${via} to ${to}`,
  atStep: (step: string) => `step ${step}`,
  range: (first: string, last: string) => `Steps ${first} to ${last}`,
  earlier: 'Earlier',
  later: 'Later',
  travelTable: 'Travel table',
  stepTable: 'Step table',
  merged: 'Merged',
  largerDisks: 'Larger disks',
  smallerDisks: 'Smaller disks',
  firstTrip: (size: number) => `Disk ${size} makes one trip. Step on to fill the tables`,
  travelRow: (size: number) => `Each trip of disk ${size + 1} gives the trips of disk ${size}`,
  stepRow: (size: number) => `The steps at which disk ${size} moves`,
  stepRule: 'disk i, entry j from 0: 2^(i − 1) + j·2^i',
  noBits: 'Every bit is 0. Take a step, and one of them turns to 1.',
  inBinary: (step: string) => `Step ${step} in binary`,
  disk: (size: number) => `Disk ${size}`,
  entry: (size: number, [from, via, to]: Pegs, steps: readonly bigint[]) =>
    `Disk ${size} from ${from} via ${via} to ${to}, ${plural(steps.length, 'step')} ${spellSteps(steps, ' and ')}`,
  mapLabel: 'Map of positions. The arrow keys pick one, and Enter goes there.',
  node: (position: string, step: number) => `${position} · ${step < 0 ? 'off the path' : `step ${step}`}`,
};

export const play = {
  events: {
    new: 'Your move: drag a disk, or tap two pegs',
    resumed: 'Here is your game, as you left it',
    restarted: 'Back at the start',
    'put-back': 'The disk is back on its peg',
  },
  lifted: (disk: number, peg: string) => `Disk ${disk} is lifted from ${peg}. Where to?`,
  undone: (move: string) => `Undone: ${move}`,
  hintIs: (move: string, isUnproved = false) => `Hint${isUnproved ? ' (not proved best)' : ''}: ${move}`,
  onlyAStop: (disk: number, peg: string) => ` For disk ${disk}, ${peg} is only a stop on the way.`,
  solved: (moves: number, standing: Standing, cost?: bigint) =>
    `Solved ${cost === undefined ? '' : `at a cost of ${spellCount(cost)}, `}in ${counted(moves, 'move')}${{ proved: '. Nobody can do better!', presumed: '. No better way is known!', beatable: '. There is a better way: try again?', unknown: '!' }[standing]}`,
  outOfOrder: 'Not solved yet: equal disks are out of order',
  orderRule: 'In this puzzle equal disks must end in the order they began in: 1a under 1b, and so on.',
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  hint: 'Hint',
  finish: 'Finish from here',
  stop: 'Stop',
  score: 'Score',
  yourMoves: 'Your moves',
  figures: {
    moveCount: {
      spent: 'Moves made',
      proved: 'Best',
      presumed: 'Best known',
      unproved: 'Best found',
      left: 'Moves left',
    },
    cost: {
      spent: 'Your cost',
      proved: 'Least cost',
      presumed: 'Least known',
      unproved: 'Least found',
      left: 'Cost left',
    },
  },
  movesBesideCost: (made: bigint, best?: bigint) =>
    `You have made ${counted(made, 'move')}.${best === undefined ? '' : ` The cheapest way takes ${spellCount(best)}.`}`,
  unproved: 'The hints lead to the goal, but their way is not proved best.',
  how: 'Move one disk at a time, and never onto a smaller one. Drag it, tap one peg and then another, or press the pegs’ numbers: 1, then 3.',
  troubles: {
    damaged: 'The saved game of this puzzle is damaged. It has been set aside, and a new game begins.',
    newer: 'This puzzle has a game saved by a newer release. It is left as it is, so this game will not be saved.',
    'no-storage': 'The browser will not let this page store anything, so the game will not survive a reload.',
  },
};
