import { roughly } from '../notation/numbers.js';
import { limits } from '../puzzle/limits.js';
import { stated } from './algebra.js';
import type { Catalogue, Wording } from './catalogue.js';
import { moves, plural, shortList } from './phrases.js';

const expectations = {
  puzzle: 'an object such as {"disks":3}',
  options: 'an object of options',
  move: 'a move such as "Move disk 1 from A to C" or "A -> C"',
  flag: 'true or false',
  position: 'three or more pegs, each bottom to top, such as 3,2/1/ or [[3,2],[1],[]]',
  moves: 'moves such as A-B (both ways) or C:A (one way); in JSON, [[0,1],[1,0]]',
  costs: 'costs such as A:B=3 (one way) or B-C=2 (both ways); in JSON, [[0,1,3]]',
  'peg-names': 'three or more different names of up to 40 printable characters, such as L,M,R',
  'move-template': 'a line with {from} and {to}, such as "{disk}: {from} -> {to}"',
  'peg-base': '0 or 1',
  lines: 'the first and last line, from 1, such as 5-20',
  solver: 'a solver for the same disks, rules and goal',
  template: 'a line of up to 1,000 characters, such as "{step}. {disk}: {from} -> {to}"',
};

const source = (field: string, { option }: Wording): string => (field === 'puzzle' ? 'the puzzle' : option(field));

const belongsIn = (home: string): string => `It belongs in the ${home === 'puzzle' ? home : `options of ${home}`}.`;

export const en: Catalogue = {
  name: 'English',

  illegalMoves: {
    'no-such-peg': () => 'There is no such peg.',
    'empty-peg': ({ from }) => `Peg ${from} is empty, so there is nothing to move.`,
    'wrong-disk': ({ disk, from, top }) => `The top disk on ${from} is ${top}, not ${disk}.`,
    'same-peg': ({ from, top }) => `Disk ${top} is already on ${from}; it must go to another peg.`,
    forbidden: ({ from, to }) => `The rules allow no move from ${from} to ${to}.`,
    'larger-on-smaller': ({ to, top, onto }) => `Disk ${top} cannot go on the smaller disk ${onto} on ${to}.`,
  },

  errors: {
    'no-disks': (_, { option }) => `How many disks? Give ${option('disks')}, or a position with ${option('start')}.`,
    'bad-value': ({ field, value, expected }, words) =>
      `Cannot read "${value}" for ${source(field, words)}. Give ${expectations[expected]}.`,
    'bad-number': ({ field, value, least }, { option }) =>
      `${option(field)} must be a whole number from ${least}, not ${value.trim() || 'nothing'}.`,
    'unknown-name': ({ field, name, known }, { option }) =>
      `${option(field)} does not know "${name}". Choose from ${shortList(known, ', ')}.`,
    'unknown-field': ({ name, known, home }) =>
      `A puzzle has no field "${name}". ${home ? belongsIn(home) : `Its fields are ${known.join(', ')}.`}`,
    'unknown-option': ({ name, known, home, taker }) =>
      `${taker} has no option "${name}". ${home ? belongsIn(home) : `Its options are ${known.join(', ')}.`}`,
    'unknown-peg': ({ field, name, known }, { option }) =>
      `There is no peg ${name.trim() || 'without a name'} (in ${option(field)}). The pegs are ${shortList(known, ', ')}.`,
    'same-peg': ({ field, peg }, words) =>
      `${words.option(field)} names peg ${words.peg(peg)} twice. A move needs two different pegs.`,
    'both-given': ({ first, second }, { option }) =>
      `${option(first)} and ${option(second)} cannot be used together. Give only one of them.`,
    conflict: ({ about, first, firstValue, second, secondValue }, words) =>
      `The number of ${about} is ${firstValue} by ${source(first, words)}, but ${secondValue} by ${source(second, words)}. Make them agree.`,
    'larger-on-smaller': ({ field, peg, disk, below }, words) =>
      `In ${words.option(field)}, disk ${disk} lies on the smaller disk ${below} on peg ${words.peg(peg)}. List each peg from bottom to top, largest first.`,
    'missing-size': ({ field, missing, disk, peg }, words) =>
      `In ${words.option(field)}, disk ${disk} is on peg ${words.peg(peg)} but disk ${missing} is missing. Sizes run from 1 with no gap.`,
    'uneven-sizes': ({ field, disk, peg, count, expected }, words) =>
      `In ${words.option(field)}, disk ${disk} (on peg ${words.peg(peg)}) appears ${count} ${plural(count, 'time')} but disk 1 appears ${expected} ${plural(expected, 'time')}. Every size needs equally many.`,
    'forbidden-cost': ({ from, to }, { peg }) =>
      `The move from ${peg(from)} to ${peg(to)} is forbidden, so it cannot have a cost. Drop the cost or allow the move.`,
    'two-costs': ({ from, to, first, second }, { peg }) =>
      `The move from ${peg(from)} to ${peg(to)} is given two costs, ${first} and ${second}. Keep one.`,
    unsupported: ({ what }, { option }) =>
      ({
        'keep-order-rules': `${option('keepOrder')} needs three pegs, classic moves without costs, and a tower for both start and goal.`,
        'keep-order-hint': `There are no hints with ${option('keepOrder')}: a position does not say which equal disk is which. Leave it out to get one.`,
        'keep-order-algorithm': `The named algorithms do not keep equal disks in order. Leave out ${option('keepOrder')} to use them.`,
        'algorithm-puzzle':
          'The named algorithms carry a tower to a tower on three pegs. Choose such a puzzle to use them.',
        'binary-rules':
          'The binary algorithm needs classic rules: single disks, every move allowed, no costs. Use recursive, stack or layers.',
        'program-puzzle':
          'The programs carry a tower to another of three pegs, without costs or a kept order. Choose such a puzzle.',
        'program-bans': `With these moves some peg cannot be reached from another, so no program works for every number of disks. Give fewer bans with ${option('forbid')}.`,
        'program-rules': `Only the recursive program takes copies and bans. Leave out ${option('algorithm')} to get it.`,
        'search-costs': `These costs are too large for a search to add up exactly. Scale ${option('costs')} down.`,
        construction: `Even a solution that is not proved best is past the limit: building it would take more than ${roughly(limits.constructionSteps)} steps. Use fewer disks or pegs.`,
        'strict-alone': `${option('strict')} needs to know what to accept. Give ${option('format')} or ${option('template')} too.`,
        'numbering-each': `${option('numbering')} each needs a tower for both start and goal, and no ${option('keepOrder')}.`,
      })[what],
    'past-limit': ({ limit, value, most }, { option }) => {
      const [given, allowed] = [roughly(value), roughly(most)];
      return {
        disks: `${given} disks are past the limit of ${allowed} disks in all. Use fewer.`,
        pegs: `${given} pegs are past the limit of ${allowed}. Use fewer.`,
        cost: `A cost of ${given} is past the limit of ${allowed}. Scale the costs down.`,
        algorithmDisks: `${given} disks are past the limit of ${allowed} for the named algorithms and their views. Use fewer; plain solving takes more.`,
        layerMoves: `${given} moves are past the limit of ${allowed} for the layers algorithm, whose tables hold every move. Use fewer disks or another algorithm.`,
        explainedMoves: `${given} moves are past the limit of ${allowed} for a whole explanation. Pick one moment with ${option('step')}.`,
        animatedMoves: `${given} moves are past the limit of ${allowed} for an animation. Use fewer disks.`,
        drawnMoves: `${given} moves are past the limit of ${allowed} for a picture that draws every one. Use fewer disks.`,
        drawnDisks: `${given} disks are past the limit of ${allowed} for a picture of a whole solution. Use fewer, or draw one position.`,
        formattedMoves: `${given} moves are past the limit of ${allowed} for one string. Write them in pieces with writeSolution.`,
        positions: `${option('maxPositions')} ${given} is past the search limit of ${allowed} positions. Give a lower budget.`,
        memory: `${option('maxMemory')} is past the search limit of ${most / 2 ** 20} MiB. Give a lower budget.`,
      }[limit];
    },
    'search-limit': ({ disks, pegs, copies, budget, disksThatFit, disksTried, memory, canApproximate }, { option }) =>
      `This needs a search of ${disks} ${copies > 1 ? `${plural(disks, 'size')} in ${copies} copies` : plural(disks, 'disk')} on ${pegs} pegs, which is past the limit of ${memory === undefined ? `${roughly(budget)} positions` : `${Math.round(memory / 2 ** 20)} MiB`}. ${disksTried > disksThatFit ? `Up to ${disksThatFit} would fit, and up to ${disksTried} may` : `At most ${disksThatFit} would fit`}.${canApproximate ? ` Solving with ${option('approximate')} looks for a solution that is not proved best.` : ''}`,
    'no-such-step': ({ field, step, first, last }, { option }) =>
      last < first
        ? 'The solution has no moves: its start is its goal.'
        : `${option(field)} ${roughly(step)} is outside the solution. Give a number from ${first} to ${roughly(last)}.`,
    unsolvable: ({ deadEnd }) =>
      deadEnd
        ? 'This position is a dead end: there is no solution from it with the allowed moves.'
        : 'This puzzle has no solution: the allowed moves cannot reach the goal.',
  },

  derivation: ({ pegs, copies }, count) => ({
    'no-moves': ['The start is the goal, so no move is needed.'],
    classic: [
      'By layers: the largest disk moves once, and each disk moves twice as often as the one below it.',
      'By recursion: carry n − 1 disks, move one, and carry them again.',
      'Add 1 to both sides, and write U(n) for H(n) + 1.',
      'So U doubles with every disk.',
    ],
    'end-to-end': [
      'By layers: the largest disk needs two moves, and each disk moves three times as often as the one below it.',
      'By recursion: the other n − 1 disks cross three times to let it pass.',
      'Add 1 to both sides, and write U(n) for H(n) + 1.',
      'So U triples with every disk.',
    ],
    'end-and-middle': [
      'Between the two pegs of the forbidden pair, the largest disk needs two moves and the others cross three times.',
      'This tower goes half that way. The other disks make one whole crossing and one half.',
      'Add up what each disk brings.',
    ],
    'keep-order': [
      `Moving ${copies} equal disks turns them over, so each size moves twice, while the smaller disks make two plain trips and one that keeps order.`,
      'Add up what each size brings.',
    ],
    'three-pegs': [
      'A disk reaches its peg in one move, or in two by way of the third peg, while the smaller disks wait on the peg it does not touch.',
      `Taking the better way for each disk, from the smallest up, gives a move count of ${count}.`,
    ],
    'frame-stewart': [
      'Park the top k disks on a spare peg, carry the rest without that peg, and fetch the k back. Take the best k.',
      `On ${pegs} pegs that gives ${count}, which is ${pegs === 4 ? 'proved' : 'presumed, not proved,'} to be the least.`,
    ],
    star: [
      'Park all but k disks on the third outer peg, carry the k through the centre, and fetch the others back. Take the best k.',
      `That gives ${count}, which is proved to be the least.`,
    ],
    'spare-pegs': [
      `Each disk that is in the way steps aside to a peg of its own, and then all go to the goal. That gives ${count}, which is proved to be the least.`,
    ],
    search: [`No formula covers this puzzle. A search of its positions proves that ${count} is the least.`],
    approximate: [
      `No formula covers this puzzle, and it is too large to search. The way that was found has a move count of ${count}, which is not proved to be the least.`,
    ],
  }),
  repeatedMoves: (copies) =>
    `That is for single disks. With ${copies} of each size, every move is played ${copies} times.`,

  reason({ disk, from, to, goal, blocker, spare, isNext }, { peg }) {
    const detour = goal === null ? `steps aside to ${peg(to)}` : `heads for ${peg(goal)} by way of ${peg(to)}`;
    const aim = `Disk ${disk} ${goal === to ? `must reach ${peg(to)}` : detour}`;
    if (isNext) return `${aim}, and nothing is in its way.`;
    if (blocker === null) return `${aim}, once smaller disks have been rearranged.`;
    if (spare === null) return `${aim}, so the smaller disks must first leave ${peg(from)} and ${peg(to)} clear.`;
    const smaller = ['disk 1', 'disks 1 and 2'][blocker - 1] ?? `disks 1 to ${blocker}`;
    return `${aim}, so ${smaller} must first get to ${peg(spare)}.`;
  },

  pictures: {
    title: (disks, count) => `Tower of Hanoi: ${disks} ${plural(disks, 'disk')} in ${moves(count)}`,
    start: 'The start',
    step: (step) => `Step ${step}`,
    stepOf: (step, count) => `Step ${step} of ${count}`,
    afterStep: (step) => `After step ${step}`,
    disk: (size) => `Disk ${size}`,
    callTree: 'Call tree of hanoi(n, from, via, to)',
    taskStack: 'Task stack, with the next task on top',
    travelTable: 'Travel table: from, via, to',
    stepTable: 'Step table: when each disk moves',
    merged: 'Merged: every move at its step',
  },

  bits: ({ disk, earlierMoves, circle, turn, from, to }, { peg }) => [
    `The lowest 1 is in place ${disk} from the right, so disk ${disk} moves.`,
    `The bits to its left make ${stated(earlierMoves)}: that is how often this disk has moved before.`,
    `It goes round ${[...circle, circle[0]].map(peg).join(' → ')}, so every three moves bring it back.`,
    `Whole rounds aside, it has made ${moves(turn)}, so it stands on ${peg(from)} and goes to ${peg(to)}.`,
  ],
};
