import type { BugSentences } from '../catalogue.js';

const youGet = 'These are the moves you get if';

export const bugs: BugSentences = {
  'first-call-pegs': {
    general: `${youGet} the first recursive call passes the wrong pegs. Where must the smaller disks go before the largest can move?`,
    unchanged: `${youGet} the first recursive call passes its pegs on unchanged. Where must the smaller disks go before the largest can move?`,
    'fixed-pegs': `${youGet} the first recursive call names a peg in place of a parameter. Do the smaller disks wait on the same peg in every call?`,
  },
  'second-call-pegs': {
    general: `${youGet} the second recursive call passes the wrong pegs. Once the largest disk has moved, where are the smaller ones, and where must they go?`,
    unchanged: `${youGet} the second recursive call passes its pegs on unchanged. Once the largest disk has moved, where are the smaller ones?`,
    'fixed-pegs': `${youGet} the second recursive call names a peg in place of a parameter. Do the smaller disks make the same trip in every call?`,
  },
  'both-calls-pegs': {
    general: `${youGet} both recursive calls pass the wrong pegs. For each call, where do the smaller disks start and end, and in what order does your function take its pegs?`,
    unchanged: `${youGet} both recursive calls pass their pegs on unchanged. Do the smaller disks make the same trip as the whole tower?`,
    'fixed-pegs': `${youGet} both recursive calls name pegs in place of the parameters. Does every call carry its disks between the same pegs?`,
  },
  'move-pegs': {
    general: `${youGet} the calls are right but the move names the wrong pegs. Where does the largest disk of a call stand, and where must it go?`,
  },
  'move-place': {
    general: `${youGet} the move is not between the recursive calls. When is the largest disk free to move?`,
    early: `${youGet} the move comes before the call that should clear its way. What still lies on the largest disk at that moment?`,
    late: `${youGet} the move comes after the call that should follow it. Can the largest disk still land once the smaller ones are there?`,
  },
  'missing-call': {
    general: `${youGet} a recursive call is missing. How many trips do the smaller disks make?`,
    first: `${youGet} no recursive call comes before the move. What must happen before the largest disk can move?`,
    last: `${youGet} no recursive call comes after the move. Once the largest disk has moved, what is left to do?`,
  },
  'recursion-size': {
    general: `${youGet} a recursive call carries too few disks. How many lie on top of the largest?`,
  },
  'base-case': {
    general: `${youGet} the base case is wrong. What is the smallest job, and exactly which moves does it take?`,
    silent: `${youGet} the base case returns without moving its disk. What should happen when one disk is left?`,
    'wrong-size': `${youGet} the recursion stops at the wrong size. For how many disks is your base case right?`,
    'fixed-pegs': `${youGet} the base case always names the same pegs. Does the smallest disk always make the same trip?`,
    'no-return': `${youGet} the base case makes its move and then carries on. What should happen once that disk has moved?`,
    'never-reached': 'The calls never stop. Is there a base case, and does every call come closer to it?',
  },
  'top-call-pegs': {
    general: `${youGet} the function is right but is started with its pegs in the wrong order. Which parameter is the goal, and what do you pass for it?`,
  },
  'disk-label': {
    general: `${youGet} the pegs are right but the wrong disk is named. Which disk does each call move itself?`,
  },
  parity: {
    general:
      'The tower reaches the goal at every other size, and the wrong peg in between. Does the smallest disk set off the same way for an even and an odd number of disks?',
  },
};
