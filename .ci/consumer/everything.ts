import { createSolver, HanoiError, type Move, recursive, solve } from '@hanoi/core';
import { describeError } from '@hanoi/core/messages';
import { formatMove, parsePosition } from '@hanoi/core/notation';
import { createGame, createHistory, verify } from '@hanoi/sim';

function check(isTrue: boolean, what: string): void {
  if (!isTrue) throw new Error(`Failed: ${what}`);
}

const moves: Move[] = [...recursive({ disks: 3 })];
const history = createHistory({ disks: 3 });
check(moves.every((move) => history.play(move).legal) && history.isSolved(), 'playing');
check(verify({ disks: 3 }, moves.map((move) => formatMove(move)).join('\n')).verdict === 'optimal', 'verifying');

const game = createGame({ disks: 1, to: 'B' });
check(game.play(['A', 'B']).legal && verify(1, [[1, 3]], { pegBase: 1 }).verdict === 'optimal', 'typed moves');
check(JSON.stringify(game.score) === '{"moveCount":"1","cost":"1"}' && (await game.hint()).next === null, 'scoring');

const solver = createSolver({ disks: 4, pegs: 4 });
await solver.prepare({ signal: new AbortController().signal });
check(solver.hint(parsePosition('4/3/2/1')).remaining > 0n, 'hinting');

let message = '';
try {
  solve({ disks: -1 });
} catch (error) {
  if (error instanceof HanoiError) message = describeError(error, { lang: 'zh' });
}
check(message.includes('-1'), 'describing an error');
console.log('The libraries work.');
