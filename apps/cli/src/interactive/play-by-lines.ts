import { type AttemptedMove, limits, type Position } from '@hanoi/core';
import { excerpt } from '@hanoi/core/notation';
import { readMoves } from '@hanoi/sim';
import { UsageError } from '../io/errors.js';
import { readChunks } from '../io/input.js';
import { readLines } from '../io/lines.js';
import { print } from '../io/output.js';
import { drawBoard } from '../terminal/board.js';
import { catalogues } from '../text/catalogues.js';
import { commandKeys, type Commentator, type GameCommand } from './commentator.js';

const commands = Object.keys(commandKeys) as GameCommand[];

/** A command is understood by its key, or by its word in any language. */
function commandIn(text: string): GameCommand | undefined {
  return commands.find(
    (name) => text === commandKeys[name] || Object.values(catalogues).some((say) => text === say.play.commands[name]),
  );
}

type TypedMove = NonNullable<ReturnType<typeof readMoves>>[number];

/** A move may name just the disk and its new peg. Its source is then the peg that suits it best. */
export function attemptOn(position: Position, { disk, from, to }: TypedMove): AttemptedMove {
  const sources = [
    position.findIndex((stack) => stack.at(-1) === disk),
    position.findIndex((stack) => stack.includes(disk ?? 0)),
    position.findIndex((stack) => stack.length > 0),
  ];
  return { disk, from: from ?? sources.find((peg) => peg >= 0) ?? 0, to };
}

/** The game off a terminal: each line of standard input is a move or a word, and is answered with the board. */
export async function playByLines(commentator: Commentator): Promise<void> {
  const { game } = commentator;
  const answer = (news: string): Promise<void> =>
    print([news, ...drawBoard(game.position, commentator.frame.look), '']);

  async function finish(): Promise<void> {
    const obstacle = await commentator.finish(answer, limits.explainedMoves);
    if (obstacle) await print(obstacle);
  }

  async function play(line: string, lineNumber: number): Promise<void> {
    const moves = readMoves(line, game.puzzle, commentator.display);
    if (!moves) throw new UsageError((say) => say.errors.unreadableLine(lineNumber, excerpt(line), commands));
    for (const move of moves) await answer(commentator.play(attemptOn(game.position, move)));
  }

  await answer(commentator.frame.heading);
  for await (const { line, text } of readLines(readChunks(undefined))) {
    if (text === null) throw new UsageError((say) => say.errors.unreadableLine(line, '…', commands));
    const command = commandIn(text.toLowerCase());
    if (command === 'quit') break;
    else if (command === 'finish') await finish();
    else if (command === 'hint') await print(await commentator.hint());
    else if (command) await answer(commentator[command]());
    else if (!text.startsWith('#')) await play(text, line);
  }
  await print([commentator.praise, commentator.frame.heading].filter(Boolean));
}
