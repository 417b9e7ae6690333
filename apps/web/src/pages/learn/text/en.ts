import { groupDigits } from '@hanoi/core/notation';
import { counted } from '../../../text/numbers.js';

const smallest = (disks: number): string => (disks === 1 ? 'disk 1' : `disks 1 ${disks === 2 ? 'and' : 'to'} ${disks}`);

const ordinals = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

export const en = {
  label: 'Steps of the lesson',
  finished: (name: string) => `${name} (done)`,
  sizeLabel: 'Try another size',
  next: 'Continue',
  nextStep: (title: string) => `Next: ${title}`,
  toCode: 'Now write it yourself',
  troubles: {
    damaged: 'Your saved progress is damaged. It has been set aside, and the lesson begins afresh.',
    newer: 'Your progress was saved by a newer release. It is left as it is, so what you do now will not be saved.',
    'no-storage': 'The browser will not let this page store anything, so your progress will not survive a reload.',
  },
  steps: {
    hand: {
      title: 'Solve it by hand',
      exercises: {
        one: {
          name: 'One disk',
          text: 'The puzzle is to carry a tower of disks from peg A to peg C. Begin with the smallest tower there is. Drag the disk, tap A and then C, or press 1 and then 3.',
          moral: 'One disk needs no plan: just move it. Remember that, for everything else will rest on it.',
        },
        two: {
          name: 'Two',
          text: 'There are two rules. Only the top disk of a peg may move, and it may never go on a smaller disk. So disk 2 cannot leave until disk 1 is out of its way. That is what peg B is for.',
          moral:
            'The shortest way has three moves: the small disk steps aside, the large one crosses, and the small one climbs back on.',
        },
        three: {
          name: 'Three',
          text: 'Three disks can be done in seven moves. As you play, watch for the moment when disk 3 crosses to C. Where must the other two be just then?',
          moral:
            'Disks 1 and 2 had to wait on B, as a tower. So you carried a tower of two, moved disk 3, and carried a tower of two again.',
        },
      },
    },
    leap: {
      title: 'The leap',
      exercises: {
        four: {
          name: 'Four disks',
          text: 'You know how to carry three disks, so stop thinking about how. Wrap them up as one block that goes wherever you put it. Now four disks look just like two.',
          moral:
            'Block aside, largest disk across, block back on top. Each journey of a block, or of a whole tower, is called a trip.',
        },
        twenty: {
          name: 'Twenty',
          text: 'Here is the leap. You have never carried a block this tall, but suppose that somebody can, and leave the block to them. What is left for you to do?',
          moral: 'The same three moves, however tall the tower. But who carries the block?',
        },
        open: {
          name: 'Open a block',
          text: 'Who carries the block? You do, in the same way. Solve the tower, then open one of the block’s two trips: inside is the same puzzle with one disk fewer. The larger disks are never in its way. Go on until no block is left.',
          moral:
            'The blocks shrink until a single disk is left, and that needs no help. Solving a problem with smaller copies of itself is recursion.',
        },
      },
    },
    trips: {
      title: 'From, via, to',
      exercises: {
        split: {
          name: 'Split a trip',
          text: 'A trip carries a tower from one peg, via a spare one, to a third. The labels show this trip’s pegs, but its two smaller trips have their own. Ask where the block is and where it must go: the peg left over is via.',
          moral: 'The first smaller trip swaps via and to. The second swaps from and via. That holds for every trip.',
        },
      },
    },
    function: {
      title: 'Write the function',
      exercises: {
        order: {
          name: 'Order the lines',
          text: 'A function can make any trip: hanoi(n, from, via, to) carries n disks, and calls itself to carry a block. The line with “if” is the base case, where the calling stops. Any order will run, so try a wrong one too, or leave a line out.',
          moral:
            'That is the whole program. First the base case; then block aside, largest disk across, block back on top.',
        },
      },
    },
    calls: {
      title: 'Follow the calls',
      exercises: {
        two: {
          name: 'Two disks',
          text: 'Now be the computer. Each call has its own n, from, via and to, as the labels under the pegs show. When it calls again, it waits on the call stack, and later carries on from the next line. The marked line has just run.',
          moral: 'A call that returns hands back to the one under it, which still has its own pegs and its place.',
        },
        three: {
          name: 'Three',
          text: 'One level deeper. You need never hold the whole run in your head: look only at the top call, its labels and its next line. The stack remembers the rest.',
          moral: 'However many calls are made, no more than n are open at once.',
        },
      },
    },
    count: {
      title: 'Count the moves',
      exercises: {
        moves: {
          name: 'H(n)',
          text: 'Write H(n) for the fewest moves that carry n disks. You have played the first three. For the next, do not count moves: think of the block.',
          moral: 'Each count is a little more than double the one before.',
        },
        travels: {
          name: 'Each disk',
          text: 'Now count disk by disk, from the bottom up. Each time a disk moves, the disk above it must get off beforehand and back on afterwards.',
          moral: 'Each disk travels twice as often as the one below it, so H(n) = 1 + 2 + 4 + … + 2^(n−1).',
        },
        recurrence: {
          name: 'The rule',
          text: 'The count can be recursive, just as the function is. A trip of n disks is made of smaller trips, of H(n−1) moves each, and of the largest disk’s own move.',
          moral:
            'H(n) = 2H(n−1) + 1. No way is shorter: the block must leave before the largest disk moves, and return after it.',
        },
        doubling: {
          name: 'U(n)',
          text: 'The “+ 1” hides a simple pattern. Add one to every count, and call the result U(n) = H(n) + 1.',
          moral: 'U(n) = 2H(n−1) + 2 = 2U(n−1). It simply doubles, so U(n) = 2^n and H(n) = 2^n − 1.',
        },
        legend: {
          name: '64 disks',
          text: 'In the legend, monks are carrying a tower of 64 golden disks, and the world will end when they finish. Should we worry?',
          moral: 'That is 18,446,744,073,709,551,615 moves. At a move a second, the world has about 585 billion years.',
        },
      },
    },
    stack: {
      title: 'No recursion',
      exercises: {
        tasks: {
          name: 'Be the stack',
          text: 'A pile of tasks can do what the calls did. Pop the top task off the stack. If it is a move, make it. If it is a trip, push its three parts instead. Take care: what is pushed last comes off first.',
          moral: 'Pushed in reverse, the parts come off in order. A loop and a stack can stand in for any recursion.',
        },
      },
    },
    tables: {
      title: 'No stack either',
      exercises: {
        travel: {
          name: 'Where',
          text: 'List every trip in a table, with a row for each disk and the pegs as from, via, to. A trip (a, b, c) gives the next smaller disk two: (a, c, b), then (b, a, c). So each row follows from the row below.',
          moral:
            'Each trip holds one move of its row’s disk, from its first peg to its last. So this table says where every disk goes.',
        },
        steps: {
          name: 'When',
          text: 'A second table says at which step each of those moves is made. The largest disk moves exactly halfway through. Each smaller disk moves halfway through each stretch that is left.',
          moral: 'Disk i first moves at step 2^(i−1), and then every 2^i steps.',
        },
        merge: {
          name: 'Merge',
          text: 'Now read out the solution. Find step 1 in the step table, and make the move in the same place of the travel table. Then step 2, and so on.',
          moral: 'The very same moves, with no calls and no stack: only loops over two tables.',
        },
      },
    },
    rules: {
      title: 'Change the rules',
      exercises: {
        doubled: {
          name: 'Doubled',
          text: 'The way of thinking outlasts the puzzle. Here there are two disks of each size, and equal disks may lie on each other. They still move one at a time. What becomes of the three parts?',
          moral: 'The plan is the same, but the middle part takes two moves.',
        },
        doubledCount: {
          name: 'Count',
          text: 'Now n is the number of sizes. Read the rule for H(n) off the parts that you have just played.',
          moral: 'H(n) = 2H(n−1) + 2 = 2(2^n − 1): just twice as many as before.',
        },
        forbidden: {
          name: 'Forbidden',
          text: 'Single disks again, and the goal is B, but no disk may move between A and B. The block still can: that is the smaller puzzle, and you trust it to find its way. Where must the largest disk stop?',
          moral: 'Five parts. The largest disk goes by way of C, and the block must keep clear of both its moves.',
        },
        forbiddenCount: {
          name: 'Recount',
          text: 'Count with A–B forbidden. Of the five parts, how many are trips of the block, and how many are single moves?',
          moral: 'H(n) = 3H(n−1) + 2.',
        },
        formula: {
          name: 'Formula',
          text: 'Try the old trick: add one to every count, and look for the pattern.',
          moral:
            'H(n) + 1 triples, so H(n) = 3^n − 1. You have the whole method now: trust the smaller problem, do the rest, and stop at the base case.',
        },
      },
    },
  },
  trip: (disks: number, [from, via, to]: readonly string[], arePairs: boolean) =>
    `Carry ${counted(disks, arePairs ? 'pair' : 'disk')} from ${from} via ${via} to ${to}`,
  movesMade: (moves: bigint) => `${counted(moves, 'move')} made`,

  sentences: (first: string, second = '') => `${first} ${second}`.trim(),
  right: (answer: string) => `Right: ${answer}.`,
  shown: (answer: string) => `The answer was: ${answer}.`,
  list: (items: readonly string[]) => items.join(', '),
  allRight: 'Well done',
  check: 'Check',
  showMe: 'Show me',
  notNumber: 'Type a whole number.',
  question: (number: number, count: number) => `Question ${number} of ${count}`,
  faults: {
    notThere: (disks: number, peg: string) => `This trip cannot start from ${peg}: it needs ${smallest(disks)} there.`,
    pegTwice: 'From, via and to are three different pegs: via is the one left over.',
    notNow: 'The board allows that, but its turn has not come.',
    inTheWay: (peg: string, refusal: string) => `On ${peg} the block is in the way. ${refusal}`,
    astray: (disk: number, peg: string, goal: string) =>
      `That leaves the block on ${peg}, but it belongs on top of disk ${disk}, on ${goal}.`,
    tooFew: (moves: bigint) => `After ${counted(moves, 'move')}, even the best way has not finished.`,
    tooMany: (moves: bigint) => `The tower gets there in fewer than ${counted(moves, 'move')}.`,
    stopped: (move: string, refusal: string) => `The function says “${move}”, and the board refuses. ${refusal}`,
    noBase: 'With no base case, nothing stops the calls: n falls past 1, to 0, −1, −2, … until the stack overflows.',
    baseTooLate:
      'The function calls itself before it reaches the base case, so n falls past 1, to 0, −1, −2, … until the stack overflows.',
    unfinished: 'The function has returned, but the tower has not arrived. A line is missing.',
  },
  blocks: {
    whereTo: 'Where to?',
    done: (parts: number, hasBlock: boolean) =>
      `Done in ${counted(parts, 'move')}${hasBlock ? ', with the block as one disk' : ''}`,
    tooLong: (made: number, best: number) => `That took ${made} moves, and ${best} will do. Try again.`,
    open: 'Open',
    openOne: 'Now open one of the block’s trips.',
    close: 'Back out',
  },
  trips: {
    title: 'The trip and its three parts',
    ask: (trip: string, index: number) => `${trip}. What is its ${ordinals[index]} smaller trip?`,
  },
  lines: {
    ask: 'Pick the lines in order, then run them',
    function: 'The function. Press a line to add it or take it out.',
    order: (lines: readonly string[]) => `The function is now: ${lines.join('; ') || 'empty'}`,
    run: 'Run',
    calls: (call: string) => `It calls ${call}`,
    entered: (call: string, depth: number) => `In ${call}, ${counted(depth, 'call')} deep`,
    returned: (call: string) => `${call} has returned`,
  },
  calls: {
    title: 'Call stack',
    ask: {
      call: (call: string) => `${call} begins. What does it do first?`,
      move: (call: string) => `${call} has moved its disk. What next?`,
      return: (call: string) => `Back in ${call}. What next?`,
    },
    return: 'Return',
    tooSoon: (disks: number, peg: string) => `It cannot return yet: it has still to get ${smallest(disks)} to ${peg}.`,
    finished: (disks: number, peg: string) =>
      `This call has got ${smallest(disks)} to ${peg}, and has nothing left to run.`,
    readOn: 'Read on from the marked line, with this call’s pegs.',
    baseCase: 'Here n is 1, the base case, which makes no more calls.',
  },
  counts: {
    title: 'Fewest moves',
    ask: {
      H: (disks: number) => `How many moves is H(${disks})?`,
      U: (disks: number) => `What is U(${disks})?`,
    },
    parts: (trips: number, disks: number) =>
      trips > 0 ? `There are ${trips} trips of H(${disks}) moves each, and the moves between them.` : '',
    oneMore: 'U(n) is one more than the number of moves.',
    travelsTitle: 'Moves of each disk',
    disk: 'Disk',
    moves: 'Moves',
    askTravels: (disk: number) => `How often does disk ${disk} move?`,
    travelled: (disk: number, moves: number) => `Disk ${disk} has moved ${counted(moves, 'time')}`,
    notTravels: (disk: number, moves: number) => `Not ${groupDigits(moves)}. Keep your eye on disk ${disk}, and count.`,
    askFormula: 'Which of these is H(n)?',
    askFormulaFor: (disks: number) => `How many moves do ${disks} disks take?`,
    gives: (disks: number, moves: bigint, isShort: boolean) =>
      `For n = ${disks} that makes ${groupDigits(moves)}, but ${isShort ? 'by then even the best way has not finished' : 'the tower gets there sooner'}.`,
  },
  stack: {
    title: 'Task stack, top first',
    askPop: 'Pop the top task. What do you do with it?',
    make: 'Make the move',
    split: 'Split it',
    askPush: (trip: string) => `${trip}: push its parts`,
    pushes: ['pushed 1st', 'pushed 2nd', 'pushed 3rd'],
    oneAtATime: 'A trip of several disks must be split first.',
    noParts: 'This is a single move, which has no parts.',
    comesOff: (task: string, refusal: string) => `“${task}” comes off too soon. ${refusal}`,
    lastIn: 'Push first what is to be done last.',
  },
  tables: {
    travel: 'Travel table',
    steps: 'Step table',
    disk: (disk: number) => `Disk ${disk}`,
    askTravel: (pegs: string, index: number) => `What is the ${ordinals[index]} trip that (${pegs}) gives?`,
    askStep: (disk: number, turn: number, last: bigint) =>
      `At which of the ${last} steps does disk ${disk} make its ${ordinals[turn - 1]} move?`,
    noSuchStep: (last: bigint) => `The steps run from 1 to ${last}.`,
    otherMove: (step: bigint, disk: number, turn: number) =>
      `At step ${step}, disk ${disk} makes its ${ordinals[turn - 1]} move.`,
    askMove: (step: bigint) => `Which move is step ${step}?`,
    detour: 'That move is allowed, but it is a detour.',
    firstAndLast: 'In the travel table, read the first and last pegs.',
  },
};
