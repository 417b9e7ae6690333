import { type SearchOptions, towerPeg } from '@hanoi/core';
import { findPeg, formatPosition } from '@hanoi/core/notation';
import { setTimeout as sleep } from 'node:timers/promises';
import { commandKeys, type Commentator, type GameCommand } from './commentator.js';
import { runScreen } from './screen.js';

type Stoppable = SearchOptions & { signal: AbortSignal };

/** The game on a terminal: two pegs make a move. */
export function playByKeys(commentator: Commentator): Promise<void> {
  const { game, display } = commentator;
  const { pegNames } = display;
  const { goal, pegs } = game.puzzle;
  const say = display.say.play;
  const goalPeg = towerPeg(goal);
  let message = goalPeg === undefined ? say.reach(formatPosition(goal)) : say.bringTo(pegNames[goalPeg]);
  let cursor = 0;
  let held: number | undefined;
  /** The hint or finish under way. */
  let task: AbortController | undefined;

  // A peg's own name comes first. A command that loses its letter to a peg is still there with Shift.
  const commandKey = (letter: string): string => (findPeg(letter, pegNames) < 0 ? letter : letter.toUpperCase());
  const digits = pegNames.some((name) => /^\d$/.test(name)) ? [] : [...'123456789'].slice(0, pegs);
  const keys = [
    ...say.pegKeys(digits.length > 0 ? `1-${digits.length}` : pegNames.join('/')),
    ...Object.entries(commandKeys).map(
      ([name, letter]) => `${commandKey(letter)} ${say.commands[name as GameCommand]}`,
    ),
  ];

  function pick(peg: number): string {
    const from = held;
    [cursor, held] = [peg, undefined];
    if (from !== undefined) return from === peg ? say.putBack : commentator.play({ from, to: peg });
    if (game.position[peg].length === 0) return commentator.play({ from: peg, to: peg });
    held = peg;
    return say.holding(pegNames[peg]);
  }

  return runScreen((screen) => {
    function tell(news: string): void {
      message = news;
      screen.redraw();
    }

    function begin(work: (search: Stoppable) => Promise<string>): string {
      const own = (task = new AbortController());
      const onProgress: SearchOptions['onProgress'] = ({ searched, total }) =>
        tell(say.searching(Math.floor((100 * searched) / total)));
      work({ signal: own.signal, onProgress }).then(
        (news) => {
          task = undefined;
          tell(news);
        },
        (error: unknown) => own.signal.aborted || screen.fail(error),
      );
      return '';
    }

    async function finish(search: Stoppable): Promise<string> {
      const showMove = (sentence: string, moveCount: bigint): Promise<void> => {
        tell(sentence);
        // A long finish hurries, but a short one is slow enough to follow.
        return sleep(Math.max(20, Math.min(400, 10_000 / Number(moveCount))), undefined, search);
      };
      return (await commentator.finish(showMove, Infinity, search)) || message;
    }

    const commands: Record<string, (() => string) | undefined> = {
      [commandKeys.undo]: () => commentator.undo(),
      backspace: () => commentator.undo(),
      [commandKeys.redo]: () => commentator.redo(),
      [commandKeys.restart]: () => commentator.restart(),
      [commandKeys.hint]: () => begin((search) => commentator.hint(search)),
      [commandKeys.finish]: () => begin(finish),
      escape: () => '',
    };

    return {
      contents() {
        const { frame, praise } = commentator;
        const marked = pegNames.map((name, peg) =>
          peg === held ? `[${name}]` : peg === cursor ? `>${name}<` : ` ${name} `,
        );
        const look = { ...frame.look, focus: cursor, pegNames: marked };
        return { ...frame, look, messages: [...new Set([message, praise || message])], keys };
      },
      onKey(key) {
        const named = key.length === 1 ? findPeg(key, pegNames) : -1;
        const isPegsLetter = named >= 0 && key === key.toLowerCase();
        if (key.toLowerCase() === commandKeys.quit && !isPegsLetter) return false;
        const command = isPegsLetter ? undefined : commands[key.toLowerCase()];
        const peg = named >= 0 ? named : digits.indexOf(key);
        if (task) {
          task.abort();
          [task, message] = [undefined, say.stopped];
        } else if (command) [held, message] = [undefined, command()];
        else if (key === 'left' || key === 'right') cursor = (cursor + (key === 'left' ? pegs - 1 : 1)) % pegs;
        else if (['return', 'enter', 'space'].includes(key)) message = pick(cursor);
        else if (peg >= 0) message = pick(peg);
        return true;
      },
      stop: () => task?.abort(),
    };
  });
}
