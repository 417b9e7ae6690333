import { roughly } from '../../notation/numbers.js';
import { towerPeg } from '../../puzzle/position.js';
import type { Problem, Report } from '../../report/report.js';
import type { ReportSentences } from '../catalogue.js';
import { moves } from '../phrases.js';

const hasCosts = ({ cost, legalMoves, best }: Report): boolean =>
  cost !== BigInt(legalMoves) || (best !== null && best.cost !== best.moveCount);

function solvedIn(report: Report): string {
  return `Solved in ${moves(report.legalMoves)}${hasCosts(report) ? ` at a cost of ${roughly(report.cost)}` : ''}`;
}

const perhaps = (lines: Problem['lines']): string => (lines ? `, perhaps ${lines.join('-')}` : '');

export const report: ReportSentences = {
  separator: ' ',
  problems: {
    empty: () => 'The answer is empty. Write one move a line, such as "Move disk 1 from A to C".',
    'no-moves': (_, { option }) =>
      `No moves were found. Write one a line, such as "Move disk 1 from A to C", or describe your own lines with ${option('template')} or ${option('pegNames')}.`,
    'near-miss': ({ line, text }, { option }) =>
      `No moves were found, and line ${line} cannot be read as one: "${text}". Give each move its two pegs, as in "Move disk 1 from A to C", or describe your own lines with ${option('template')}.`,
    'only-thinking': (_, { option }) =>
      `No moves were found outside the thinking, which is not the answer. To read it all the same, give ${option('lines')}.`,
    binary: ({ line }) => `This is not text: line ${line} holds binary data. Save the moves as plain text.`,
    line: ({ line, text }, { option }) =>
      `Cannot read line ${line} as a move: "${text}". Mend it, or choose the lines to read with ${option('lines')}.`,
    stray: ({ line, text, lines }, { option }) =>
      `Line ${line} might be a move, but is not written as the others are: "${text}". Mend it, or say which lines are the answer with ${option('lines')}${perhaps(lines)}.`,
    position: ({ line, text }, { option }) =>
      `The position on line ${line} is not one move from the one before: "${text}". Mend it, or choose the lines to read with ${option('lines')}.`,
    'mixed-pegs': ({ line, text }, { option }) =>
      `The list mixes named and numbered pegs on line ${line}: "${text}". Write them one way, or choose one list with ${option('lines')}.`,
    'not-exact': ({ line, text }, { option }) =>
      `Line ${line} is not in the form that was asked for: "${text}". Mend it, or leave out ${option('strict')}.`,
    'not-a-move': ({ text }) => `${text} is not a move. Give objects such as {"from":0,"to":2}.`,
    'step-gap': ({ line, expected, found }, { option }) =>
      `The step on line ${line} is numbered ${found} where ${expected} was due, so a move may be missing. Mend the numbers, or choose the lines to read with ${option('lines')}.`,
    'wrong-count': ({ line, expected, found }, { option }) =>
      `The count on line ${line} says ${moves(expected)}, but the list has ${roughly(found)}. Mend it, or leave out ${option('strict')}.`,
    'last-list': ({ line }, { option }) =>
      `There are several lists of moves, and the last, on line ${line}, cannot open the puzzle. Say which is the answer with ${option('lines')}.`,
    restart: ({ line, lines }, { option }) =>
      `Another list may begin on line ${line}. Say which lines are the answer with ${option('lines')}${perhaps(lines)}.`,
    'peg-base': ({ line }, { option }) =>
      `The pegs from line ${line} on could be numbered from 0 or from 1. Say which with ${option('pegBase')}.`,
    'peg-names': ({ line, text }, { option }) =>
      `The order of the pegs that are named from line ${line} on cannot be known. List them from left to right, perhaps as ${option('pegNames')} ${text}`,
    pattern: ({ line, text }, { option }) =>
      `The moves from line ${line} on can be read in more than one way. Give their pattern, perhaps as ${option('template')} '${text}'`,
    nesting: ({ line, most }) =>
      `Brackets on line ${line} nest past the limit of ${most} deep. Give a flat list of moves.`,
    'long-row': ({ line, most }) =>
      `The row on line ${line} is past the limit of ${roughly(most)} characters. Grade so long an answer as a file of its own.`,
    'not-json': ({ line }) =>
      `The row on line ${line} is not a JSON object. Write each row on one line, such as {"id":1,"puzzle":{"disks":3},"answer":"…"}.`,
    'no-puzzle': ({ line }, { option }) =>
      `The row on line ${line} has no puzzle. Add one, such as "puzzle":{"disks":3}, or give ${option('disks')}.`,
    'no-answer': ({ line, text }, { option }) =>
      `The row on line ${line} has no answer in the field "${text}". Add it, or name another with ${option('answerField')}.`,
    'bad-row': ({ line, text }) => (line === null ? text : `The row on line ${line} cannot be graded. ${text}`),
  },

  badBytes: ({ option }) =>
    `If the file is not UTF-8, name its encoding with ${option('encoding')}, such as gb18030, windows-1252 or utf-16le.`,

  expected: ({ step, move: { disk, from, to } }, { peg }, call) =>
    `Move ${roughly(step)} is the first to go astray: a best solution takes disk ${disk} from ${peg(from)} to ${peg(to)}${call ? `, in the call ${call}` : ''}.`,

  verdict(report, { option }, why) {
    const { verdict, failure, best, legalMoves, notes } = report;
    if (failure) {
      const hint =
        failure.reason === 'no-such-peg' && failure.step === 1
          ? ` If the pegs go by other names, give ${option('pegNames')}.`
          : '';
      return `Move ${roughly(failure.step)}${failure.line === null ? '' : `, on line ${failure.line},`} is illegal. ${why}${hint}`;
    }
    if (verdict === 'optimal') {
      return `${solvedIn(report)}, which is ${best?.optimality === 'presumed' ? 'the best known' : 'optimal'}.`;
    }
    if (verdict === 'solved') {
      if (!best) return `${solvedIn(report)}.`;
      const price = hasCosts(report) ? ` at a cost of ${roughly(best.cost)}` : '';
      return `${solvedIn(report)}, but it can be done in ${roughly(best.moveCount)}${price}.`;
    }
    const made = legalMoves === 1 ? 'The one move is legal' : `All ${moves(legalMoves)} are legal`;
    if (notes.includes('out-of-order')) return `${made}, but equal disks end out of their first order.`;
    if (legalMoves === 0) return 'No move is made, so the puzzle is not solved.';
    return report.remaining === 0n
      ? `${made}, but the list goes on after a gap.`
      : `${made}, but the puzzle is not solved.`;
  },

  advice({ verdict, remaining, firstWasted, expected, failure, notes }) {
    const waste =
      firstWasted === null || expected ? '' : `move ${roughly(firstWasted)} is the first that no best solution makes`;
    if (remaining === null && !notes.includes('not-analysed')) {
      return `The goal can no longer be reached${waste && `; ${waste}`}.`;
    }
    if (verdict === 'optimal' || !remaining) return waste && `M${waste.slice(1)}.`;
    const finish = `${failure ? 'From the position before it' : 'From there'}, the goal is ${moves(remaining)} away`;
    return `${finish}${waste && `; ${waste}`}.`;
  },

  notes({ notes, position, otherSize, reading, best }, { peg }) {
    const { firstLine, lastLine } = reading;
    const lines = firstLine === lastLine ? `line ${firstLine}` : `lines ${firstLine} to ${lastLine}`;
    const sentences = {
      elided: 'Reading stopped at an ellipsis: write out every move.',
      'cut-off': 'The list breaks off before its end.',
      'several-lists': `Of several lists, the one on ${lines} was read.`,
      'past-goal': 'The goal was reached, and then the moves went on.',
      'other-peg': `The tower stands on ${peg(towerPeg(position) ?? 0)}, which is not the goal.`,
      'other-size': `These moves solve ${otherSize} ${otherSize === 1 ? 'disk' : 'disks'}; the puzzle has ${new Set(position.flat()).size}.`,
      'out-of-order': undefined,
      'count-mismatch': 'The count that the answer gives is not the number of moves.',
      'not-analysed': best ? undefined : 'The best solution is unknown, since finding it is past the limit of search.',
    };
    return notes.map((note) => sentences[note]);
  },
};
