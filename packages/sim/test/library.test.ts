// The libraries as a new user meets them.
import * as core from '@hanoi/core';
import * as explain from '@hanoi/core/explain';
import * as messages from '@hanoi/core/messages';
import * as notation from '@hanoi/core/notation';
import { describe, expect, test } from 'vitest';
import * as sim from '../src/index.js';
import { animationFrames } from '../src/picture.js';

const { solve, createSolver } = core;
const move = { disk: 1, from: 0, to: 2 };
const views = explain.createViews(3);
const event = explain.callEventAt(views, 2);
const errorOf = (work) =>
  Promise.resolve()
    .then(work)
    .then(
      () => undefined,
      (error) => error,
    );

describe('an unknown option', () => {
  const takers = [
    (options) => solve(1, options),
    (options) => createSolver(1, options),
    (options) => solve(1).moves(options),
    (options) => createSolver(1).prepare(options),
    (options) => createSolver(1).solveAsync(options),
    (options) => createSolver(1).solveFromAsync('1//', options),
    (options) => createSolver(1).hintAsync('1//', options),
    (options) => explain.nextCallEvent(views, event, options),
    (options) => explain.previousCallEvent(views, event, options),
    (options) => explain.programOf(1, 'py', options),
    (options) => notation.formatMove(move, options),
    (options) => notation.parseMove('A C', options),
    (options) => notation.formatSolution(solve(1), options),
    (options) => notation.writeSolution(solve(1), options),
    (options) => notation.parsePuzzleOptions(options),
    (options) => messages.describeBits(explain.bitsAt(1, 1), options),
    (options) => messages.describeDerivation(explain.deriveCount(1), options),
    (options) => messages.describeDiagnosis({ bug: 'parity' }, options),
    (options) => messages.describeError({ code: 'no-disks', facts: {} }, options),
    (options) => messages.describeIllegalMove(sim.createBoard(1).play([1, 2]), options),
    (options) => messages.describeReason(createSolver(1).hint('1//').reason, options),
    (options) => messages.describeReport(sim.verify(1, [move]), options),
    (options) => sim.verify(1, [move], options),
    (options) => sim.createVerifier(1, options),
    (options) => sim.diagnose([{ puzzle: 1, answer: [move] }], options),
    (options) => sim.createGame(1, options),
    (options) => sim.createGame(1).hint(options),
    (options) => sim.createGame(1).findBest(options),
    (options) => sim.createGame(1).finish(options).next(),
    (options) => sim.createTimeline(1, [move], options),
    (options) => sim.boardSvg(1, undefined, options),
    (options) => sim.animatedSvg(1, options),
    (options) => sim.allStepsSvg(1, options),
    (options) => sim.diagramSvg(1, options),
    (options) => animationFrames(1, options),
  ];

  test.each(takers.map((take) => [String(take), take]))('is refused by %s', async (_, take) => {
    expect(await errorOf(() => take({ keepOrder: true }))).toMatchObject({
      code: 'unknown-option',
      facts: { name: 'keepOrder', home: 'puzzle' },
    });
  });

  test.each([
    [() => solve(1, { to: 'B' }), 'solve has no option "to". It belongs in the puzzle.'],
    [() => solve(1, { lang: 'zh' }), 'It belongs in the options of formatSolution.'],
    [() => solve({ disks: 1, approximate: true }), 'no field "approximate". It belongs in the options of solve.'],
    [() => sim.verify(1, '', { pegbase: 1 }), 'pegBase'],
    [() => solve(1, 'B'), 'an object of options'],
  ])('is told where it belongs: %s', async (work, sentence) => {
    expect(messages.describeError(await errorOf(work))).toContain(sentence);
  });
});

test('every result stringifies, with its bigints as decimal strings', async () => {
  const [solution, game, timeline] = [solve(3), sim.createGame(3), sim.createTimeline(3, solve(3))];
  game.play(move);
  const report = sim.verify(3, [[0, 1]]);
  const results = [
    [solution, createSolver(3), createSolver(3).hint('3/2,1/')],
    [game.score, await game.findBest(), await game.hint(), game, await sim.advisorOf(createSolver(3))(game)],
    [timeline, timeline.moment, timeline.segment, report, report.best, report.expected],
    [views, views.callsAt(1), views.tasksAt(1), views.layersAt(1), event, explain.bitsAt(3, 1), explain.deriveCount(3)],
    [(await errorOf(() => solution.moveAt(8))).facts],
  ].flat();
  for (const result of results) expect(JSON.parse(JSON.stringify(result))).toBeTypeOf('object');
  expect(JSON.stringify(game.score)).toBe('{"moveCount":"1","cost":"1"}');
});

test('along a best solution, a game and a solver give the same hint', async () => {
  for (const puzzle of [4, { disks: 3, costs: [[0, 2, 5]] }, { disks: 3, variant: 'cyclic' }]) {
    const [game, solver] = [sim.createGame(puzzle), createSolver(puzzle)];
    await game.findBest();
    for (let hint = await game.hint(); hint.next; hint = await game.hint()) {
      expect(hint).toEqual(solver.hint(game.position));
      game.play(hint.next);
    }
    expect(game.isSolved()).toBe(true);
  }
});
