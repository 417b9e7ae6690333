import { describe, expect, test } from 'vitest';
import * as en from '../../text/en.js';
import { Locale } from '../../text/locale.svelte.js';
import * as zh from '../../text/zh.js';
import { puzzleOf } from './exercises/exercise.js';
import { remarkOn } from './judging/hand.js';
import { rightFilling, starterSignature } from './judging/listing.js';
import { diagnoseFilling, judgeFilling, tryFilling } from './judging/fillings.js';
import { SolvedTower } from './judging/solved-tower.js';
import { coreSteps, exercises, exercisesOf, furtherSteps } from './steps.js';

const [english, chinese] = Object.entries({ en, zh }).map(([lang, words]) => new Locale(() => ({ lang, words })));
const quizzes = exercises.filter(({ quiz }) => quiz);
const questionsOf = (exercise, round, locale = english) => exercise.quiz(puzzleOf(exercise, round), locale).questions;
const spell = ({ choice, shown }) => shown.map((given) => choice?.options[given] ?? given).join('');
const pegs = [0, 1, 2];
const peg = (name) => 'ABC'.indexOf(name);
const upTo = (count) => [...Array(count).keys()];

/** Every list of `length` of the items; with `distinct`, none twice. */
const lists = (items, length, distinct) =>
  length === 0
    ? [[]]
    : lists(items, length - 1, distinct).flatMap((list) =>
        items.filter((item) => !distinct || !list.includes(item)).map((item) => [...list, item]),
      );

/** Every choice; or of the numbers, all the small ones and those round the answer. */
function answersTo({ choice, shown: [shown] }) {
  if (choice) return lists([...choice.options.keys()], choice.slots.length, !choice.arePegs);
  const numbers = [...upTo(18), shown - 2, shown - 1, shown, shown + 1, shown + 2, 2 * shown, 10 ** 14];
  return [...new Set(numbers)].filter((number) => number >= 0).map((number) => [number]);
}

/** The textbook's moves, as [disk, from, to]. */
const textbook = (n, from, via, to) =>
  n === 0 ? [] : [...textbook(n - 1, from, to, via), [n, from, to], ...textbook(n - 1, via, from, to)];

test('the core path ends in the learner’s own code and a new problem', () => {
  expect([coreSteps, furtherSteps].join(' | ')).toBe('hand,leap,function,calls,count,code | stack,tables,rules');
  expect(exercisesOf('code').map(({ kind }) => kind)).toEqual(['own-code', 'blanks']);
});

test.each([
  ...'hand leap function calls count stack tables rules'.split(' ').map((step) => [step, `${step}/`]),
  ['trips', 'leap/split'],
])('the released link to %s opens %s', (lesson, id) => {
  expect(exercisesOf(lesson)[0].id).toContain(id);
});

test.each([
  ['leap/split', 'ACB BAC BCA ABC'],
  ['calls/three', 'ACB ABC AB CAB AC BAC BCA BC ABC'],
  ['count/moves', '15 31'],
  ['count/doubling', '8 16 1024 1023'],
  ['tables/travel', 'ACB BAC ABC CAB BCA ABC'],
  ['tables/steps', '4 2 6 1 3'],
  ['tables/merge', 'AC AB CB AC BA BC AC'],
  ['rules/doubledCount', '14 30'],
  ['rules/forbiddenCount', '26 80'],
])('the answers of %s are the textbook’s: %s', (id, answers) => {
  expect(questionsOf(exercisesOf(id)[0], 0).map(spell).join(' ')).toBe(answers);
});

test.each(quizzes)('a fresh round of $id has other answers', (exercise) => {
  const answers = upTo(7).map((round) => questionsOf(exercise, round).map(spell).join());
  expect(answers.filter((answer, round) => answer === answers[round - 1])).toEqual([]);
});

test('a large guess does not give the count away', () => {
  const { scenes, fault } = questionsOf(exercisesOf('count')[0], 0)[0].judge([999]);
  expect([fault, ...scenes.map(({ caption }) => caption)].join()).not.toContain('15');
});

describe('every reason is true', () => {
  const number = (text) => Number(text.replaceAll(',', ''));
  const ordinal = (word) => 'first second third fourth fifth sixth seventh eighth'.split(' ').indexOf(word) + 1;
  const top = (scene, at) => scene.position[at].at(-1);
  const movesOf = ({ disks, from, to }) => textbook(disks, from, 3 - from - to, to);

  function fewestMoves({ disks, copies, forbid }) {
    return forbid.length > 0 ? 3 ** disks - 1 : copies * (2 ** disks - 1);
  }

  /** Each kind of reason, and what must hold for it to be true of the answer that was given. */
  const claims = [
    [
      /^This trip cannot start from (\w): it needs disks? (?:1 \w+ )?(\d) there\.$/,
      ([at, disks], { answer, scene }) =>
        peg(at) === answer[0] && number(disks) === scene.block && !scene.position[peg(at)].includes(1),
    ],
    [/^From, via and to are three different pegs/, (_, { answer }) => new Set(answer).size < 3],
    [
      /^On (\w) the block is in the way\. Disk (\d) cannot go on the smaller disk 1 on \1\.$/,
      ([at, disk], { answer, scene }) =>
        peg(at) === answer[2] &&
        peg(at) === scene.trip.to &&
        top(
          { position: scene.position.map((stack) => stack.filter((size) => size > scene.block)) },
          scene.trip.from,
        ) === number(disk),
    ],
    [
      /^That leaves the block on (\w), but it belongs on top of disk (\d), on (\w)\.$/,
      ([at, disk, goal], { answer, scene, shown }) =>
        peg(at) === answer[2] && peg(goal) === shown[2] && at !== goal && top(scene, peg(goal)) === number(disk),
    ],
    [/^Peg (\w) is empty/, ([at], { answer, scene }) => peg(at) === answer[0] && !top(scene, peg(at))],
    [
      /^Disk (\d) is already on (\w);/,
      ([disk, at], { answer, scene }) => answer.every((end) => end === peg(at)) && top(scene, peg(at)) === number(disk),
    ],
    [
      /^Disk (\d) cannot go on the smaller disk (\d) on (\w)\.$/,
      ([disk, under, at], { answer: [from, to], scene }) =>
        peg(at) === to && top(scene, from) === number(disk) && top(scene, to) === number(under) && under < disk,
    ],
    [
      /^That moves disk (\d), but it is another disk’s turn\.$/,
      ([disk], { answer, scene, shown }) => top(scene, answer[0]) === number(disk) && answer[0] !== shown[0],
    ],
    [
      /^It is disk (\d)’s turn, but (\w) is a detour\.$/,
      ([disk, at], { answer, scene, shown }) =>
        top(scene, shown[0]) === number(disk) && peg(at) === answer[1] && answer[1] !== shown[1],
    ],
    [
      /^After ([\d,]+) moves?, even the best way has not finished\.$/,
      ([typed], { answer, scene }) => number(typed) === answer[0] && answer[0] < fewestMoves(scene.puzzle),
    ],
    [
      /^([\d,]+) is too many: the tower gets there sooner\.$/,
      ([typed], { answer, scene, shown }) =>
        number(typed) === answer[0] && answer[0] > Math.max(fewestMoves(scene.puzzle), shown[0]),
    ],
    [
      /^([\d,]+) is H\((\d+)\), the number of moves\.$/,
      ([typed, disks], { answer }) => number(typed) === answer[0] && answer[0] === 2 ** number(disks) - 1,
    ],
    [
      /^There is no step ([\d,]+): they run from 1 to (\d+)\.$/,
      ([typed, last], { answer, puzzle }) =>
        number(typed) === answer[0] && number(last) === movesOf(puzzle).length && !movesOf(puzzle)[answer[0] - 1],
    ],
    [
      /^At step (\d+), disk (\d) makes its (\w+) move\.$/,
      ([step, disk, time], { answer, puzzle }) => {
        const disks = movesOf(puzzle)
          .slice(0, answer[0])
          .map(([size]) => String(size));
        return (
          number(step) === answer[0] &&
          disks.at(-1) === disk &&
          disks.filter((size) => size === disk).length === ordinal(time)
        );
      },
    ],
    [
      /^“(.+)” comes off too soon: before “(.+)”\.$/,
      ([early, due], { answer, shown, choice }) => {
        const [given, right] = [answer, shown].map((pushed) => pushed.map((at) => choice.options[at]).reverse());
        const turn = given.indexOf(early);
        return (
          right[turn] === due &&
          given.indexOf(due) > turn &&
          String(given.slice(0, turn)) === String(right.slice(0, turn))
        );
      },
    ],
  ];

  test.each(quizzes)('$id takes one answer to each question, and says what is wrong with any other', (exercise) => {
    for (const round of upTo(6)) {
      const puzzle = puzzleOf(exercise, round);
      for (const question of questionsOf(exercise, round)) {
        const outcomes = answersTo(question).map((answer) => ({ answer, ...question.judge(answer) }));
        expect(outcomes.filter(({ fault }) => !fault).map(({ answer }) => answer)).toEqual([question.shown]);
        expect(outcomes.filter(({ scenes }) => scenes.length === 0)).toEqual([]);
        const isTrue = ({ fault, answer }) =>
          claims.some(
            ([pattern, holds]) =>
              pattern.test(fault) && holds(pattern.exec(fault).slice(1), { ...question, answer, puzzle }),
          );
        const untrue = outcomes.filter((outcome) => outcome.fault && !isTrue(outcome));
        expect(untrue.map(({ answer, fault }) => `${question.text} ${answer}: ${fault}`)).toEqual([]);
      }
    }
  });

  test.each(quizzes)('$id names the same pegs and numbers in Chinese', (exercise) => {
    const facts = (text) => [...new Set(text.match(/\b[ABC]\b|\d[\d,]*\d|\d/g))].sort();
    const [inEnglish, inChinese] = [english, chinese].map((locale) =>
      questionsOf(exercise, 1, locale).flatMap((question) => {
        // The options are sorted by their words, so the answers are told apart by how they differ from the right one.
        const answers =
          question.choice?.arePegs === undefined && question.choice
            ? lists(question.shown, 3, true)
            : answersTo(question);
        return answers.map((answer) => question.judge(answer).fault ?? '');
      }),
    );
    const spelled = (text) => text.replace(/its (\w+) move/, (_, word) => ordinal(word));
    expect(inChinese.map(facts)).toEqual(inEnglish.map(spelled).map(facts));
  });

  test('a wrong push is blamed on the first part that is out of order', () => {
    const [{ choice, judge }] = questionsOf(exercisesOf('stack')[0], 0);
    const pushed = ['Move disk 3', 'from B', 'from A via'].map((text) =>
      choice.options.findIndex((option) => option.includes(text)),
    );
    expect(judge(pushed).fault).toBe(
      '“Carry 2 disks from B via A to C” comes off too soon: before “Move disk 3 from A to C”.',
    );
  });

  test('7 for U(3) is answered with 7', () => {
    expect(questionsOf(exercisesOf('count/doubling')[0], 0)[0].judge([7]).fault).toBe(
      '7 is H(3), the number of moves.',
    );
  });

  test('the smaller disks are said to have waited where they did, in every win of up to 11 moves', () => {
    const remarks = new Set();
    (function play(position, moves, waited) {
      if (position[2].length === 3) {
        const remark = remarkOn(moves, 3, english);
        expect(remark).toContain(`disks 1 and 2 had to wait on ${'ABC'[waited]}.`);
        expect(remark.includes('one is enough')).toBe(moves.filter(({ disk }) => disk === 3).length > 1);
        return remarks.add(remark);
      }
      for (const [from, to] of moves.length < 11 ? lists(pegs, 2, true) : []) {
        const disk = position[from].at(-1);
        if (!disk || position[to].at(-1) < disk || moves.at(-1)?.disk === disk) continue;
        const next = position.with(from, position[from].slice(0, -1)).with(to, [...position[to], disk]);
        play(next, [...moves, { disk, from, to }], disk === 3 ? next.findIndex((stack) => stack.length === 2) : waited);
      }
    })([[3, 2, 1], [], []], []);
    expect([...remarks].sort()).toEqual([
      'When disk 3 went from A to C, disks 1 and 2 had to wait on B.',
      'When disk 3 went from B to C, disks 1 and 2 had to wait on A. Disk 3 made 2 moves, and one is enough.',
    ]);
  });
});

describe('the function with blanks', () => {
  const tower = new SolvedTower({ disks: 3 });
  const right = rightFilling(tower.root);
  const calls = (sizes, distinct) =>
    sizes.flatMap((fewer) => lists(pegs, 3, distinct).map((roles) => [fewer, ...roles]));
  const rowsOf = (distinct, sizes) => [
    [[0], [1], [2], [3]],
    calls(sizes, distinct),
    lists(pegs, 2, distinct),
    calls(sizes, distinct),
    lists(pegs, 3, distinct),
  ];
  const product = (rows) =>
    rows.reduce((fillings, row) => fillings.flatMap((filling) => row.map((blanks) => [...filling, blanks])), [[]]);
  const wrongRows = (filling) => upTo(5).filter((row) => String(filling[row]) !== String(right[row]));

  /** Runs a filling as plain recursion, and says how it ends. */
  function outcomeOf([[stop], first, move, second, topCall]) {
    const position = [[3, 2, 1], [], []];
    function shift(disk, from, to) {
      if (from === to || position[from].at(-1) !== disk || position[to].at(-1) < disk)
        throw `says “Move disk ${disk} from ${'ABC'[from]} to ${'ABC'[to]}”, and the board refuses`;
      position[to].push(position[from].pop());
    }
    function hanoi(n, given, depth) {
      if (depth > 20) throw 'The calls never end';
      if (n === stop && stop < 3) return shift(1, given[0], given[2]);
      const call = ([fewer, ...roles]) =>
        hanoi(
          n - fewer,
          roles.map((role) => given[role]),
          depth + 1,
        );
      call(first);
      shift(n, given[move[0]], given[move[1]]);
      call(second);
    }
    try {
      hanoi(3, topCall, 0);
      return position[2].length === 3 ? undefined : 'the tower is not on C';
    } catch (fault) {
      return fault;
    }
  }

  test('works in just one way, and every other is told how it ends', () => {
    const anyPegs = rowsOf(false, [1]).with(0, [right[0]]).with(4, [right[4]]);
    const anySizes = rowsOf(true, [0, 1, 2]).with(4, [right[4]]);
    const working = [];
    const untrue = [];
    for (const filling of [...product(anyPegs), ...product(anySizes)]) {
      const [outcome, { fault }] = [outcomeOf(filling), tryFilling(tower, filling, starterSignature, english)];
      if (!outcome) working.push(filling);
      if (outcome ? !fault?.includes(outcome) : fault) untrue.push([filling, fault]);
    }
    expect([working, untrue.slice(0, 3)]).toEqual([[right, right], []]);
  }, 60_000);

  test('has a diagnosis for each slip of the pegs in one line, and blames only lines that are wrong', () => {
    const blamed = {
      'first-call-pegs': [1],
      'move-pegs': [2],
      'second-call-pegs': [3],
      'both-calls-pegs': [1, 3],
      'top-call-pegs': [4],
      'base-case': [0],
    };
    const bad = [];
    for (const filling of product(rowsOf(true, [1])).filter((filling) => wrongRows(filling).length > 0)) {
      const wrong = wrongRows(filling);
      if (wrong.length > 2) continue;
      const bug = diagnoseFilling(tower, filling)?.bug;
      if (bug ? !blamed[bug]?.every((row) => wrong.includes(row)) : wrong.length === 1 && wrong[0] > 0)
        bad.push(JSON.stringify([filling, bug]));
    }
    expect(bad).toEqual([]);
  }, 60_000);

  test('where no one mistake fits, points to a line that is wrong', () => {
    const filling = right.with(1, [1, 0, 1, 2]).with(3, [1, 1, 2, 0]).with(4, [0, 2, 1]);
    expect(judgeFilling(tower, filling, starterSignature, english).fault).toMatch(
      /Look again at the call before the move\.$/,
    );
  });

  test('with no base case, shows n falling past 1', () => {
    const { scenes, fault } = judgeFilling(tower, right.with(0, [3]), starterSignature, english);
    expect(fault).toMatch(/^The calls never end: n goes 3, 2, 1, 0, -1, -2, -3, … and “if False”/);
    expect(scenes.at(-1).trip.disks).toBe(-3);
  });
});
