import { describe, expect, test, vi } from 'vitest';
import { formatPosition } from '../notation/position.js';
import { PlannedSolution } from '../solution/planned-solution.js';
import { createSolver, solve } from './solver.js';

const failure = (code, facts = {}) => expect.objectContaining({ code, facts: expect.objectContaining(facts) });

test.each([
  ['A005665', { variant: 'cyclic', to: 1 }, [1, 5, 15, 43, 119, 327, 895]],
  ['A005666', { variant: 'cyclic' }, [2, 7, 21, 59, 163, 447, 1223]],
  ['A007664', { pegs: 4 }, [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65]],
  ['A007665', { pegs: 5 }, [1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39]],
  ['A291876', { variant: 'star' }, [2, 6, 12, 20, 32, 48, 66, 90, 122]],
  ['A160002', { variant: 'adjacent', pegs: 4 }, [3, 10, 19, 34, 57, 88, 123, 176, 253, 342, 449, 572, 749]],
])('counts follow OEIS %s', (_, rules, counts) => {
  expect(counts.map((_, index) => Number(solve({ ...rules, disks: index + 1 }).moveCount))).toEqual(counts);
});

test('counts are exact at 10,000 disks', () => {
  expect(solve({ disks: 10_000 }).moveCount).toBe(2n ** 10_000n - 1n);
  expect(solve({ disks: 10_000, variant: 'adjacent' }).moveCount).toBe(3n ** 10_000n - 1n);
  expect(solve({ disks: 5_000, variant: 'double' }).moveCount).toBe(2n ** 5_001n - 2n);
});

test('Frame–Stewart equals its defining recurrence', () => {
  let fewer = Array.from({ length: 61 }, (_, disks) => 2 ** disks - 1);
  for (const pegs of [4, 5, 6, 7, 8]) {
    const row = [0];
    for (let disks = 1; disks <= 60; disks++)
      row.push(Math.min(...row.map((parked, k) => 2 * parked + fewer[disks - k])));
    expect(row.map((_, disks) => Number(solve({ disks, pegs }).moveCount))).toEqual(row);
    expect(solve({ disks: 60, pegs }).optimality).toBe(pegs === 4 ? 'proved' : 'presumed');
    expect(solve({ disks: pegs - 1, pegs }).optimality).toBe('proved');
    fewer = row;
  }
});

test.each([
  [{ disks: 5, pegs: 4 }, '1AD 2AB 1DB 3AD 4AC 3DC 5AD 3CA 4CD 3AD 1BC 2BD 1CD'],
  [{ disks: 3, variant: 'star' }, '1AB 1BC 2AB 2BD 3AB 2DB 2BA 3BD 2AB 2BD 1CB 1BD'],
  [{ start: '3/2,1/', goal: '2,1/3/' }, '3AC 1BC 2BA 1CA 3CB'],
])('a formula gives %j the same moves in every release', (puzzle, moves) => {
  expect([...solve(puzzle)].map(({ disk, from, to }) => disk + 'ABCD'[from] + 'ABCD'[to]).join(' ')).toBe(moves);
});

test('steps are checked, and a number past 2^53 is not trusted', () => {
  const solution = solve({ disks: 64 });
  expect(solution.moveAt(2n ** 63n)).toEqual({ disk: 64, from: 0, to: 2 });
  expect(() => solution.moveAt(0)).toThrow(failure('no-such-step'));
  expect(() => solution.positionAt(2n ** 64n)).toThrow(failure('no-such-step', { last: 2n ** 64n - 1n }));
  for (const step of [-1, 1.5, 2 ** 63, '1']) expect(() => solution.moveAt(step)).toThrow(failure('bad-number'));
  expect([...solution.moves({ skip: 2n ** 70n })]).toEqual([]);
});

test('solutions and hints turn into JSON with counts as strings', () => {
  const solver = createSolver({ disks: 3 });
  expect(JSON.stringify(solver.solve())).toBe('{"moveCount":"7","cost":"7","optimality":"proved"}');
  expect(JSON.stringify(solver.hint('3/2,1/'))).toContain(
    '{"remaining":"4","next":{"disk":3,"from":0,"to":2},"step":"3",',
  );
});

describe('the search budget', () => {
  const row = { variant: 'adjacent', pegs: 4 };

  test('refuses at once, and says what would fit', () => {
    expect(() => solve({ ...row, disks: 19 })).toThrow(failure('search-limit', { disksTried: 18, memory: 2 ** 30 }));
    expect(() => solve({ ...row, disks: 6 }, { maxPositions: 1024 })).toThrow(
      failure('search-limit', { disksThatFit: 5, disksTried: 5 }),
    );
    expect(() => createSolver({ disks: 1 }, { maxPositions: 2 ** 26 + 1 })).toThrow(failure('past-limit'));
    expect(() => createSolver({ disks: 1 }, { maxMemory: 2 ** 30 + 1 })).toThrow(failure('past-limit'));
  });

  test('stops a search that outgrows its memory, and the solver still answers smaller questions', async () => {
    const solver = createSolver({ ...row, disks: 12 }, { maxMemory: 3_400_000 });
    const onProgress = vi.fn();
    await expect(solver.solveAsync({ onProgress })).rejects.toThrow(failure('search-limit', { disksTried: 11 }));
    expect(onProgress).toHaveBeenCalled();
    expect(solver.solveFrom('5..1///12..6').moveCount).toBe(57n);
  });

  test.each([
    [{ ...row }],
    [{ variant: 'cyclic', pegs: 4 }],
    [{ variant: 'adjacent', pegs: 5 }],
    [{ variant: 'adjacent', pegs: 8 }],
    [{ variant: 'cyclic', pegs: 30 }],
    [{ pegs: 5, costs: [[0, 4, 7]] }],
    [{ pegs: 100, costs: [[0, 1, 0]] }],
  ])('is kept by the size that it says would fit, under %j', async (rules) => {
    const options = { maxMemory: 10 * 2 ** 20 };
    const { facts } = await createSolver({ ...rules, disks: 30 }, options)
      .solveAsync()
      .catch((error) => error);
    expect(facts.disksThatFit).toBeGreaterThan(1);
    expect(solve({ ...rules, disks: facts.disksThatFit }, options).optimality).toBe('proved');
  });

  test('counts what a solver keeps, until it is forgotten', () => {
    const solver = createSolver({ ...row, disks: 11 });
    const moves = [...solver.solve()];
    const kept = solver.bytes;
    solver.forget();
    expect(solver.bytes).toBeLessThan(kept / 2);
    expect([...solver.withStart(solver.puzzle.start).solve()]).toEqual(moves);
  });

  test('leaves out pegs that are alike', () => {
    const pegs = 100;
    expect(solve({ disks: 4, pegs, costs: [[0, 1, 0]] }, { maxPositions: 7 ** 4 }).cost).toBe(6n);
    expect(solve({ disks: 90, pegs, costs: [[0, 1, 2]] }, { maxPositions: 0 }).cost).toBe(179n);
  });

  test('adds large costs exactly, or refuses them', () => {
    const dear = (cost, pegs) => ({ disks: 2, pegs: 4, costs: pegs.map((peg) => [0, peg, cost]) });
    expect(solve(dear(5, [3])).cost).toBe(4n);
    expect(solve(dear(Number.MAX_SAFE_INTEGER, [3])).cost).toBe(4n);
    expect(solve(dear(10 ** 13, [1, 2, 3])).cost).toBe(2n * 10n ** 13n + 1n);
    expect(() => solve(dear(2 ** 52, [1, 2, 3]))).toThrow(failure('unsupported', { what: 'search-costs' }));
  });

  test('takes doubled disks apart on three pegs far past what could be listed', () => {
    // One move into the best solution, but to the other peg: one more move mends it.
    const rest = Array.from({ length: 29 }, (_, index) => [30 - index, 30 - index]).flat();
    const counts = [
      [[...rest, 1], [1], []],
      [[...rest, 1], [], [1]],
    ].map((start) => solve({ start }).moveCount);
    expect(counts).toEqual([2n ** 31n - 3n, 2n ** 31n - 2n]);
  });

  test('leaves out large disks in place, and equal disks that stand together', () => {
    const settled = Array.from({ length: 50 }, (_, index) => 53 - index);
    expect(solve({ ...row, start: [[3, 2, 1], [], [], settled] }, { maxPositions: 64 }).moveCount).toBe(19n);
    expect(solve({ ...row, disks: 3, copies: 100 }, { maxPositions: 64 }).moveCount).toBe(1900n);
  });

  test('holds a searched solution with many copies in no more parts than with one', () => {
    const solution = solve({
      ...row,
      disks: 8,
      copies: 1250,
      to: 2,
      forbid: [
        [2, 3],
        [3, 2],
      ],
    });
    expect(solution.moveCount).toBe(1250n * (3n ** 8n - 1n));
    expect(PlannedSolution.planOf(solution).parts.length).toBeLessThan(3 ** 8);
    expect(solution.moveAt(2501)).toEqual({ disk: 2, from: 0, to: 1 });
  });

  test('is not needed to see that a peg is cut off', () => {
    expect(() => solve({ ...row, disks: 99, forbid: [[1, 2]] })).toThrow(failure('unsolvable'));
  });

  test.each([
    [{ disks: 40, pegs: 4 }, 1000n],
    [{ disks: 40, variant: 'star' }, 1001n],
    [{ disks: 40, variant: 'double' }, 123456789n],
    [{ disks: 40, variant: 'adjacent', copies: 2 }, 3n],
    [{ disks: 20, variant: 'double', costs: [[0, 2, 9]] }, 12345n],
    [{ ...row, disks: 6, copies: 9 }, 40n],
  ])('does not stop a hint on the known solution of %j', (puzzle, step) => {
    const solution = solve(puzzle);
    expect(createSolver(puzzle).hint(formatPosition(solution.positionAt(step)))).toMatchObject({
      remaining: solution.moveCount - step,
      next: solution.moveAt(step + 1n),
      reason: expect.anything(),
      step,
    });
  });

  test('makes a hint say what it could not settle', () => {
    const rest = Array.from({ length: 38 }, (_, index) => 40 - index);
    const solver = createSolver({ disks: 40, pegs: 5 });
    expect(solver.hint([[], [], [], [], [...rest, 2, 1]]).step).toBe(solver.solve().moveCount);
    expect(solver.hint(solver.puzzle.start).notes).toEqual(['presumed']);
    const offKnown = [
      [[1], [2], [], [], rest],
      [[2], [1], [], [], rest],
    ].map((position) => solver.hint(position));
    expect(offKnown).toContainEqual(expect.objectContaining({ remaining: 2n, step: null, notes: ['not-analysed'] }));
  });
});

describe('a search in slices', () => {
  const puzzle = { disks: 8, variant: 'adjacent', pegs: 4 };

  test('can be cancelled, and taken up again', async () => {
    const solver = createSolver(puzzle);
    const controller = new AbortController();
    const onProgress = ({ total }) => controller.abort(new Error(`stopped within ${total}`));
    await expect(solver.prepare({ signal: controller.signal, onProgress })).rejects.toThrow('stopped within 65536');
    expect((await solver.solveAsync()).moveCount).toBe(176n);
  });

  test.each([
    [puzzle, '8,1/7,2/6,3/5,4'],
    [{ disks: 6, pegs: 4 }, '6,1/5,2/4,3/'],
    [{ disks: 3, copies: 2 }, '3,1/3,2/2,1'],
  ])('of %j is done once for all hints', async (own, position) => {
    const solver = createSolver(own);
    await solver.prepare();
    const progress = [];
    const options = { onProgress: (report) => progress.push(report) };
    expect(await solver.hintAsync(position, options)).toEqual(createSolver(own).hint(position));
    await solver.withStart(position).solveAsync(options);
    expect(progress).toEqual([]);
  });

  test('is not made again for a player who follows a hint', async () => {
    const solver = createSolver({ disks: 13, pegs: 4 });
    const finish = solver.solveFrom('13,9,5,1/12,8,4/11,7,3/10,6,2');
    const onProgress = vi.fn();
    const rest = await solver.solveFromAsync(finish.positionAt(2), { onProgress });
    expect([...rest]).toEqual([...finish].slice(2));
    expect(onProgress).not.toHaveBeenCalled();
  });

  test('may run beside another on the same solver', async () => {
    const solver = createSolver(puzzle);
    const [solution, hint] = await Promise.all([solver.solveAsync(), solver.hintAsync('8,1/7,2/6,3/5,4')]);
    expect([[...solution], hint]).toEqual([[...solve(puzzle)], createSolver(puzzle).hint('8,1/7,2/6,3/5,4')]);
  });
});
