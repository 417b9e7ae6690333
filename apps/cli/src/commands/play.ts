import { isHanoiError } from '@hanoi/core';
import { advisorOf, createGame } from '@hanoi/sim';
import { Commentator } from '../interactive/commentator.js';
import { UsageError } from '../io/errors.js';
import { defineCommand } from '../command-line/command.js';
import { disksOperand, flag, optionalCount, value } from '../command-line/options.js';
import { readSolver, searching, solverOptions } from '../command-line/solving.js';

export const play = defineCommand({
  name: 'play',
  operands: disksOperand,
  options: { json: flag, 'max-turns': value, ...solverOptions },
  async run(invocation) {
    const { solver, display } = readSolver(invocation, true);
    const mostTurns = optionalCount(invocation.values, 'max-turns');
    if (invocation.values.json) {
      const { playByTurns } = await import('../interactive/play-by-turns.js');
      return (await playByTurns(solver.puzzle, display, Number(mostTurns ?? Infinity))) ? 0 : 1;
    }
    if (mostTurns !== undefined) throw new UsageError((say) => say.errors.turnsNeedJson);
    const game = createGame(solver.puzzle, { advisor: advisorOf(solver) });
    await searching((options) => game.findBest(options)).catch((error: unknown) => {
      // A puzzle that can be neither searched nor approximated can still be played.
      if (!isHanoiError(error, 'search-limit', 'unsupported')) throw error;
    });
    const commentator = new Commentator(game, display);
    if (process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb') {
      await (await import('../interactive/play-by-keys.js')).playByKeys(commentator);
      return 0;
    }
    await (await import('../interactive/play-by-lines.js')).playByLines(commentator);
    return game.isSolved() ? 0 : 1;
  },
});
