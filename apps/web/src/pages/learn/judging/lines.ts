// Runs the function's lines in whatever order a learner has put them.

import { describeIllegalMove } from '@hanoi/core/messages';
import { createBoard } from '@hanoi/sim';
import type { Locale } from '../../../text/locale.svelte.js';
import type { Scene, Tower, GivenTrip } from './tower.js';
import { lessonWords } from '../text/words.js';

export const heading = 'hanoi(n, from, via, to):';

/** In the order that works, which only the step on calls relies on. */
export const lines = {
  base: 'if n == 1: move(1, from, to); return',
  away: 'hanoi(n - 1, from, to, via)',
  move: 'move(n, from, to)',
  back: 'hanoi(n - 1, via, from, to)',
};

export type LineName = keyof typeof lines;

/** The board after a line has run, with the open calls, outermost first. */
interface RunScene extends Scene {
  readonly calls: readonly GivenTrip[];
  readonly line?: LineName;
}

/** A real stack overflows after thousands of calls. This many show that it is going to. */
const deepestStack = 7;

export function runLines(
  { puzzle, root }: Tower,
  order: readonly LineName[],
  locale: Locale,
): { scenes: RunScene[]; fault?: string } {
  const { faults, lines: words } = lessonWords(locale);
  const board = createBoard(puzzle);
  const scenes: RunScene[] = [];

  /** Runs the last of the calls, and gives the fault that stopped it, if any. */
  function run(calls: readonly GivenTrip[]): string | undefined {
    const trip = calls[calls.length - 1];
    const { disks, from, via, to } = trip;
    const show = (scene: Partial<RunScene>): number =>
      scenes.push({ puzzle, position: board.position, trip, calls, ...scene });

    show({ caption: words.entered(locale.call(trip), calls.length) });
    if (calls.length === deepestStack) return order.includes('base') ? faults.baseTooLate : faults.noBase;
    for (const line of order) {
      if (line === 'away' || line === 'back') {
        const smaller = line === 'away' ? { from, via: to, to: via } : { from: via, via: from, to };
        const call = { disks: disks - 1, ...smaller };
        show({ line, caption: words.calls(locale.call(call)) });
        const fault = run([...calls, call]);
        if (fault) return fault;
      } else if (line === 'move' || disks === 1) {
        const move = { disk: disks, from, to };
        const result = board.play(move);
        show({ line, caption: locale.move(move), mark: result.legal ? null : { from, to, wrong: true } });
        if (!result.legal) return faults.stopped(locale.move(move), describeIllegalMove(result, locale.options));
        if (line === 'base') break;
      }
    }
    return undefined;
  }

  const fault = run([root]);
  if (fault) return { scenes, fault };
  scenes.push({ puzzle, position: board.position, calls: [], caption: words.returned(locale.call(root)) });
  return { scenes, fault: board.isSolved() ? undefined : faults.unfinished };
}
