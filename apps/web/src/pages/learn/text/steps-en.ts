import type { Pegs } from '../../../text/en.js';

/** What the lesson says before and after each exercise. */
export const steps = {
  hand: {
    title: 'Solve it by hand',
    exercises: {
      one: {
        name: 'One disk',
        text: ([from, , to]: Pegs) =>
          `In six steps you will go from playing this puzzle to writing a recursive function that solves it. Carry the tower from peg ${from} to peg ${to}: drag the disk, or tap or type ${from} and then ${to}.`,
        moral: 'One disk needs no plan: just move it. Remember that, for everything else will rest on it.',
      },
      two: {
        name: 'Two',
        text: ([, via, to]: Pegs) =>
          `There are two rules. Only the top disk of a peg may move, and it may never go on a smaller disk. So disk 2 cannot leave for ${to} until disk 1 is out of its way. That is what peg ${via} is for. Take a hint whenever you like, but a tick is for what you do unaided.`,
        moral:
          'The shortest way has three moves: the small disk steps aside, the large one crosses, and the small one climbs back on.',
      },
      three: {
        name: 'Three',
        text: ([, , to]: Pegs) =>
          `Three disks can be done in seven moves. As you play, watch for the moment when disk 3 crosses to ${to}. Where must the other two be just then?`,
        moral: 'So the shortest way carries a tower of two aside, moves disk 3, and carries the tower of two back on.',
      },
    },
  },
  leap: {
    title: 'The leap',
    exercises: {
      four: {
        name: 'Four',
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
      split: {
        name: 'From, via, to',
        text: 'To hand a trip over, you must name three pegs: from, via and to. The labels show this trip’s, but its two smaller trips have their own. Ask where the block is and where it must go: the peg left over is via.',
        moral:
          'Whatever the pegs, the block first goes from “from” to “via”, and later from “via” to “to”. That is all you need to write the function.',
      },
    },
  },
  function: {
    title: 'Build the function',
    exercises: {
      build: {
        name: 'Fill the blanks',
        text: 'Writing hanoi(…) is a call: it asks for a trip of n disks, with the pegs in the order of the first line. (Python keeps the word “from” for itself, hence from_.) One disk is simply moved. More take your three parts: block aside, largest disk across, block back. Any version will run, so try wrong ones too. What does “if False” do?',
        moral:
          'That is the whole program. The “if” is its base case, where the calling stops. For the rest, it trusts itself with one disk fewer.',
      },
    },
  },
  calls: {
    title: 'Follow the calls',
    exercises: {
      three: {
        name: 'Be the computer',
        text: 'Now be the computer. Each call has its own n and its own pegs, as the labels show. When it calls again, it waits on the call stack. A call that reaches its end returns: it leaves the stack, and the one under it carries on from its next line.',
        moral:
          'You never needed the whole run in your head: the top call has its own pegs and its place, and the stack remembers the rest.',
      },
    },
  },
  count: {
    title: 'Count the moves',
    exercises: {
      moves: {
        name: 'The rule',
        text: 'How long does the function take? Write H(n) for the fewest moves that carry n disks. Do not count them one by one: think of the three parts, and use the count before.',
        moral:
          'H(n) = 2H(n−1) + 1: the count is recursive, just as the function is. No way is shorter, for the block must leave before the largest disk moves, and come back after it.',
      },
      doubling: {
        name: 'The formula',
        text: 'The rule needs the count before. To leap straight to a tall tower, add one to every count, call the result U(n) = H(n) + 1, and look for its pattern.',
        moral:
          'U(n) doubles, so U(n) = 2^n and H(n) = 2^n − 1. In the legend, the world ends when monks have carried 64 disks. That is 18,446,744,073,709,551,615 moves: at one a second, about 585 billion years.',
      },
    },
  },
  code: {
    title: 'Your own code',
    exercises: {
      write: {
        name: 'Write it',
        text: 'No more blanks. Write the function on the Code page, in Python or JavaScript, without looking back. If you are stuck, ask yourself: where must the block go first, which disk can move then, and where is the block after that? The tick is yours when your code passes.',
        moral: 'Your own code works at every size that was tried.',
      },
      unseen: {
        name: 'A new problem',
        text: ([from, , to]: Pegs) =>
          `Here is one that you have not seen. Somebody else began this function, with other names in another order, so remembered lines will not do. Finish it, and start it so that the tower goes from ${from} to ${to}. The tick allows two wrong runs.`,
        moral:
          'That is the end of the lesson, and the method outlasts the puzzle: trust the smaller problem, do the rest, and stop at the base case.',
      },
    },
  },
  stack: {
    title: 'No recursion',
    exercises: {
      tasks: {
        name: 'Be the stack',
        text: 'Python gives up at about 1,000 open calls, and some languages allow no recursion at all. Then you keep a stack of your own. Pop its top task: if it is a move, make it; if it is a trip, push its three parts instead. Take care: what is pushed last comes off first.',
        moral: 'Pushed in reverse, the parts come off in order. A loop and a stack can stand in for any recursion.',
      },
    },
  },
  tables: {
    title: 'No stack either',
    exercises: {
      travel: {
        name: 'Where',
        text: 'What does disk 2 do, and when? The function tells only by running. Two tables tell at a glance, and plain loops fill them. This one lists each disk’s trips by their pegs: ACB is from A via C to B. Each trip splits into the two above it, just as in the function.',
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
        text: 'Real problems are never quite the one in the book, so see whether the method survives a change. Here there are two disks of each size, and equal disks may lie on each other. They still move one at a time. What becomes of the three parts?',
        moral: 'The plan is the same, but the middle part takes two moves.',
      },
      doubledCount: {
        name: 'Count',
        text: 'Now n is the number of sizes. Read the rule for H(n) off the parts that you have just played.',
        moral: 'H(n) = 2H(n−1) + 2 = 2(2^n − 1): just twice as many as before.',
      },
      forbidden: {
        name: 'Forbidden',
        text: ([from, , to]: Pegs) =>
          `Single disks again, and the goal is ${to}, but no disk may move between ${from} and ${to}. The block still can: that is the smaller puzzle, and you trust it to find its way. Where must the largest disk stop?`,
        moral:
          'Five parts. The largest disk goes by way of the third peg, and the block must keep clear of both its moves.',
      },
      forbiddenCount: {
        name: 'Recount',
        text: ([from, , to]: Pegs) =>
          `Count with ${from}–${to} forbidden. Of the five parts, how many are trips of the block, and how many are single moves?`,
        moral: 'H(n) = 3H(n−1) + 2. Try the old trick of adding one: H(n) + 1 triples, so H(n) = 3^n − 1.',
      },
    },
  },
};
