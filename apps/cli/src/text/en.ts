import type { Optimality } from '@hanoi/core';
import { plural } from '@hanoi/core/messages';
import { gradeHelp, grading } from './grading/en.js';
import { test, testHelp } from './testing/en.js';

/** Everything that the command says in one language. The English one sets the shape of all. */
export type Catalogue = typeof en;

/** What the algorithms count: disks, or with copies, whole pairs or sizes. */
export type Unit = 'disk' | 'pair' | 'size';

export const en = {
  help: {
    about: 'Solve, explain, play and check the Tower of Hanoi.\n\nUsage: hanoi <command> [options]',
    usage: (line: string) => `Usage: ${line}`,
    more: 'Run "hanoi <command> --help" for its options and examples.',
    options: 'Options:',
    puzzle: 'The puzzle:',
    choices: (list: readonly string[]) => ` (${list.join(', ')})`,
    /** yargs' own phrases, by their English originals. Bundling leaves its translations behind. */
    yargs: {
      'Unknown argument: %s': { one: 'Unknown option: %s. See --help.', other: 'Unknown options: %s. See --help.' },
      'Not enough arguments following: %s': 'The option "%s" needs a value. See --help.',
      'Argument unexpected for: %s': 'The option "%s" takes no value. Give it alone.',
    } as object,
  },

  /** The help of options that several commands share. A command's own help for one comes first. */
  options: {
    disks: 'Number of disk sizes',
    variant: 'Named rules',
    pegs: 'Number of pegs; 3 by default',
    from: 'Peg of the starting tower; the first by default',
    to: 'Peg of the goal tower; the last by default',
    start: 'Any start, each peg bottom to top: 3,2/1/',
    goal: 'Any goal, written like --start',
    copies: 'Equal disks of each size',
    'keep-order': 'Equal disks must end in their first order',
    forbid: 'Banned moves: A-B both ways, C:A one way',
    cost: 'Costs other than 1: A:B=3,B-C=2',
    'peg-names': 'Names in place of A, B, C: L,M,R',
    lang: 'Language of the results',
    numbering: 'Number disks by size, or each copy apart',
    'max-positions': 'Most positions a search may cover',
    'max-memory': 'Most MiB a search may hold; 1024 by default',
    approximate: 'Past the search limit, give an unproved solution',
    json: 'Write JSON',
    output: 'Write to this file, whole or not at all; its name implies the format',
    force: 'Replace a file that this command did not write',
    all: 'Allow a huge output to a terminal or a file',
    summary: 'Also write the summary to this file, as JSON',
    'answer-format': 'The format the moves are in; worked out by default',
    template: 'Read lines of your own, with {step} {disk} {from} {to}',
    strict: 'Accept nothing but that format or template',
    'peg-base': 'What numbered pegs count from',
    lines: 'Read just these lines, as one list: 5-20',
    encoding: 'The encoding of files that are not UTF-8: windows-1252, gb18030',
  },

  commands: {
    solve: {
      summary: 'Write the moves of a best solution',
      options: {
        format: 'How to write moves',
        template: 'A line of your own, with {step} {disk} {from} {to}',
        boards: 'Draw the pegs after each move',
        skip: 'Leave out this many moves, without making them',
        limit: 'Write at most this many moves',
        algorithm: 'Run this very algorithm',
      },
      examples: {
        '3 --boards': 'Seven moves, with pictures',
        '3 --to B --forbid A-B': 'No moves between A and B',
        '3 --template "{step}. {from}->{to}"': 'Your own line',
        '64 --skip 1_000_000 --limit 5': 'Five moves from deep inside',
      },
    },
    count: {
      summary: 'Count the moves of a best solution',
      examples: {
        '64': 'The tower of the legend',
        '1..12 --pegs 4': 'A line for each size',
        '20 --pegs 5 --json': 'With the cost, and whether it is proved',
        '--start 3/2,1/ --goal 2,1/3/': 'Between any two positions',
      },
    },
    show: {
      summary: 'Draw the position at any step',
      options: {
        step: 'The position after this move; 0 by default',
        svg: 'Write an SVG picture',
        animate: 'Make the SVG play the whole solution',
        'all-steps': 'Draw every position in one SVG',
      },
      examples: {
        '3 --step 5': 'After the fifth move',
        '64 --step 1_000_000 --json': 'Any step, at once',
        '5 --step 16 --svg -o board.svg': 'A picture for a slide',
        '3 --svg --animate -o hanoi.svg': 'An animation for a README',
        '3 --svg --all-steps -o steps.svg': 'Every step, for a handout',
      },
    },
    hint: {
      summary: 'Give a best next move from any position',
      options: { position: 'Where the disks are now, such as 3/2,1/; the start by default' },
      examples: {
        '--position 3/2,1/': 'What now?',
        '--variant cyclic --position 3/1/2 --json': 'Under other rules, as JSON',
      },
    },
    explain: {
      summary: 'Show how an algorithm works, and where the count comes from',
      options: {
        algorithm: 'The algorithm; recursive by default',
        step: 'Only the moment of this move',
        svg: 'Draw it as an SVG picture',
      },
      examples: {
        '3': 'The call tree',
        '2 --variant double --algorithm stack': 'The stack after each move',
        '4 --algorithm layers': 'The travel and step tables',
        '64 --step 1_000_000': 'The open calls at one step',
        '3 --svg -o tree.svg': 'The call tree as a picture',
      },
    },
    code: {
      summary: 'Print a program in Python, JavaScript, C, C++ or Java',
      options: {
        in: 'The programming language; py by default',
        algorithm: 'The algorithm; recursive by default',
        disks: 'Not needed: the program reads it',
      },
      examples: {
        '--in py -o hanoi.py': 'Then run: echo 3 | python3 hanoi.py',
        '--in cpp --algorithm stack': 'Without recursion',
        '--in js --to B --forbid A-B': 'No moves between A and B',
      },
    },
    verify: {
      summary: 'Check the moves in a file or standard input',
      options: {
        'require-optimal': 'Exit 1 for a solution that is not known to be best',
        format: 'The format the moves are in; worked out by default',
      },
      examples: {
        'answer.txt -n 3': 'Moves in any usual form',
        'reply.md -n 8 --json': "A model's reply, with the whole report",
        'out.txt -n 10 --format judge --strict --require-optimal': 'As a contest judge would',
      },
    },
    grade: gradeHelp,
    test: testHelp,
    generate: {
      summary: 'Write seeded puzzles, with their optimum and a prompt',
      options: {
        count: 'How many puzzles; 1 by default',
        seed: 'The same seed gives the same puzzles; 0 by default',
        scatter: 'Scatter the start, or both start and goal',
        moves: 'Only puzzles whose best solution has this many moves',
      },
      examples: {
        '6 --count 100 --seed 7': 'Towers between pegs drawn at random',
        '3..10 --count 5': 'Five of each size',
        '5 --pegs 4 --scatter both --count 20': 'Puzzles that nobody has learnt by heart',
        '5..10 --scatter start --moves 20': 'One difficulty at six sizes',
      },
    },
    watch: {
      summary: 'Animate a solution in the terminal',
      options: {
        skip: 'Begin after this many moves',
        limit: 'Stop after this many more',
        speed: 'Moves a second; 2 by default',
      },
      examples: {
        '5': 'Space pauses, arrows step, q quits',
        '8 --variant reve --speed 8': 'Four pegs, faster',
        '64 --skip 1_000_000 --limit 20': 'From deep inside',
      },
    },
    play: {
      summary: 'Play any puzzle, with undo and hints',
      options: {
        json: 'Answer each line of input with a line of JSON, for a program',
        'max-turns': 'With --json, give up after this many turns',
      },
      examples: {
        '4': 'Press two pegs for a move; h hints, q quits',
        '--variant cyclic --start 3/1/2': 'One-way rules, from a scattered start',
        '3 --json --max-turns 20': 'Turn by turn, as for a language model',
      },
    },
    completion: {
      summary: 'Print a shell completion script',
      examples: { 'bash >> ~/.bashrc': 'For bash', 'zsh >> ~/.zshrc': 'For zsh, after compinit' },
    },
  },

  errors: {
    unexpected: (cause: string) => `Unexpected failure: ${cause}`,
    noCommand: (advice: string) => `Name a command. ${advice}`,
    unknownCommand: (given: string, advice: string) => `There is no command "${given}". ${advice}`,
    chooseFrom: (names: readonly string[]) => `Choose from ${names.join(', ')}.`,
    extraOperand: (extra: string, usage: string) => `"${extra}" is one argument too many. Usage: ${usage}`,
    noValue: (option: string) => `--${option} needs a value. See --help.`,
    givenTwice: (option: string, first: string, second: string) =>
      `--${option} is given twice, as ${first} and as ${second}. Keep one.`,
    together: (first: string, second: string) =>
      `--${first} and --${second} cannot be used together. Give only one of them.`,
    unknownShell: (given: string) => `There is no completion for "${given}". Choose bash or zsh.`,
    jsonNeedsStep: (algorithm: string) => `--json shows one moment of the ${algorithm} algorithm. Pick it with --step.`,
    largeSeed: '--seed is past the limit of 2^64 - 1. Give a smaller one.',
    badSpeed: (given: string) => `--speed must be a number of moves a second above 0, such as 0.5 or 8, not ${given}.`,
    hugeOutput: (moves: string, most: string, kind: 'terminal' | 'file') =>
      `${moves} moves are past the limit of ${most} for a ${kind}. Take a slice with --skip and --limit, or insist with --all.`,
    fallingRange: (range: string) => `The range ${range} runs backwards. Put the smaller size first, as in 3..10.`,
    noSuchLength: (disks: number, moves: string, longest: string, areTowers: boolean) =>
      `Found no puzzle of ${disks} ${plural(disks, 'disk')} for --moves ${moves}. The longest that was found takes ${longest}.${areTowers ? ' With --scatter, any shorter length can be had.' : ''}`,
    turnsNeedJson: '--max-turns is for the game that a program plays. Give --json too.',
    unreadableLine: (line: number, text: string, commands: readonly string[]) =>
      `Cannot read line ${line}: "${text}". Give a move such as "A C" or "1 3", or one of ${commands.join(', ')}.`,
  },

  notes: {
    presumed: 'Note: on five or more pegs this solution (Frame–Stewart) is presumed best, not proved.',
    unproved: (atLeast: string) =>
      `Note: this is past the search limit, so the solution is not proved best. None has fewer than ${atLeast} moves.`,
    programReadsDisks:
      'Note: the program reads the number of disks from standard input, so it is the same for any number.',
    nothingToDo: 'Note: the start is already the goal. Unless --to or --goal says otherwise, that is the last peg.',
    repeats: (repeats: number, rows: number) =>
      `Note: ${repeats} of the ${rows} rows ${repeats === 1 ? 'repeats' : 'repeat'} an earlier puzzle. More disks and --scatter both give more to draw from.`,
    typing: (keys: string) => `Reading from the keyboard. Type or paste, then press ${keys} on an empty line.`,
  },

  progress: {
    searching: 'Searching',
    writing: 'Writing',
    checking: 'Checking',
    grading: 'Grading',
    testing: 'Testing',
    generating: 'Generating',
  },

  ...grading,
  test,

  steps: {
    start: 'The start',
    caption: (step: bigint, last: bigint, move = 'the start') => `Step ${step} of ${last}: ${move}`,
    numbered: (step: bigint, move: string) => `Step ${step}: ${move}`,
  },

  hint: {
    atGoal: 'This is the goal: no moves are left.',
    remaining: (moves: bigint, isProved: boolean) =>
      `${moves} ${plural(moves, 'move')} to go (${isProved ? 'proved' : 'presumed'} best).`,
    unproved: (moves: bigint, atLeast: bigint) =>
      `${moves} ${plural(moves, 'move')} to go (not proved best; at least ${atLeast}).`,
    onBest: (step: bigint) => `This position is step ${step} of a best solution.`,
    offBest: 'This position lies on no best solution.',
    notAnalysed: 'Whether this position lies on a best solution is not known: a search for that is past the limit.',
  },

  explain: {
    howMany: 'How many moves?',
    trip: (disks: number, unit: Unit, [from, via, to]: readonly string[]) =>
      `Carry ${disks} ${plural(disks, unit)} from ${from} via ${via} to ${to}`,
    recursive: {
      idea: 'Recursion: to carry a tower, carry the smaller disks out of the way, move the largest,\nand carry them back onto it. Each call is indented under its caller.',
      noCalls: 'No call is open yet.',
      calls: 'Open calls, outermost first:',
    },
    stack: {
      idea: 'Task stack: pop a task. If it is a move, make it; if it is a trip, push its parts, last part first.\nUnder each move is the stack just after it, top first.',
      atStart: 'At the start',
      waiting: 'Waiting tasks, top first:',
      empty: '(empty)',
    },
    layers: {
      idea: 'Layers: two tables with a row for each disk. A trip is written as its pegs from, via and to,\nand gives rise to the trips of the next smaller disk, which stand above it.',
      travel: 'Travel table: where each disk goes',
      steps: 'Step table: when it moves',
      merge: 'Merge: put every move at its step',
      moment: 'Trips (from, via, to) over their steps. Those under way are in brackets.',
      row: (unit: Unit, size: number) => `${unit} ${size}`,
    },
  },

  watch: {
    playing: (speed: number) => `Playing at ${speed} a second.`,
    paused: (speed: number) => `Paused; ${speed} a second.`,
    solved: 'Solved.',
    keys: ['Space pause', '←/→ step', '↑/↓ speed', 'Home/End jump', 'q quit'],
  },

  play: {
    reach: (position: string) => `Reach ${position}. Pick a peg to take a disk from.`,
    bringTo: (peg: string) => `Bring every disk to ${peg}. Pick a peg to take a disk from.`,
    holding: (peg: string) => `Taking from ${peg}. Pick the peg to put it on.`,
    putBack: 'Put back.',
    searching: (percent: number) => `Searching… ${percent}%. Any key stops it.`,
    stopped: 'Stopped.',
    pegKeys: (keys: string) => [`${keys} peg`, '←/→ Enter pick'],
    /** Shown beside their keys, and understood as lines of input. */
    commands: { undo: 'undo', redo: 'redo', hint: 'hint', finish: 'finish', restart: 'restart', quit: 'quit' },
    made: (moves: bigint) => `${moves} ${plural(moves, 'move')} made`,
    cost: (cost: string) => ` at a cost of ${cost}`,
    best: (moves: string, optimality: Optimality) =>
      optimality === 'unproved'
        ? `; a solution takes ${moves} (not proved best)`
        : `; the best solution takes ${moves}${optimality === 'proved' ? '' : ' (presumed)'}`,
    standings: {
      proved: 'Solved, and no solution is better!',
      presumed: 'Solved! No better solution is known.',
      beatable: 'Solved!',
      unknown: 'Solved!',
    },
    undone: (move: string) => `Undone: ${move}`,
    noUndo: 'There is nothing to undo.',
    noRedo: 'There is nothing to redo.',
    restarted: 'Back at the start.',
    hint: (move: string, left: string, isUnproved: boolean) =>
      `Hint: ${move} (${left} to go${isUnproved ? ', not proved best' : ''}).`,
    longFinish: (moves: string, position: string) =>
      `${moves} moves are too many to draw. hanoi solve --start ${position} can write them.`,
  },

  /** What `generate` asks of a person or a model. */
  prompt: {
    opening: (names: readonly string[], sizes: number, copies: number) =>
      `Solve this Tower of Hanoi puzzle. It has ${names.length} pegs (${names.join(', ')}) and ${copies > 1 ? `${copies} equal disks in each of ${sizes} ${plural(sizes, 'size')}` : `${sizes} ${plural(sizes, 'disk')}`}. A disk goes by its size, and 1 is the smallest.`,
    rules:
      'Rules:\n- A move takes the top disk of one peg and puts it on top of another peg.\n- A disk may never lie on a smaller one.',
    allowed: (moves: readonly string[]) => `- Only these moves are allowed: ${moves.join(', ')}.`,
    keepOrder: '- Equal disks must end in the order they started in.',
    costs: (costs: readonly string[]) => `- Each move costs 1, except: ${costs.join(', ')}.`,
    positions: (start: string, goal: string) => `Start, with each peg from bottom to top:\n${start}\n\nGoal:\n${goal}`,
    request: (hasCosts: boolean) =>
      `Reach the goal ${hasCosts ? 'at the lowest cost, and then ' : ''}in as few moves as you can. Between <answer> and </answer>, write every move on a line of its own, leaving none out, in this form:`,
    oneMove: 'Give your next move, and nothing else, on one line in this form:',
    blanks: { disk: '<number>', peg: '<peg>' },
  },
};
