import { type CallEvent, callEventAt, nextCallEvent, type PartView, type TripView } from '@hanoi/core/explain';
import type { Locale } from '../../../text/locale.svelte.js';
import { heading, lines } from '../judging/lines.js';
import { judgePart, type Attempt, refuse } from '../judging/parts.js';
import { isSamePart, isTrip, type GivenPart, Tower, type GivenTrip } from '../judging/tower.js';
import { type Question, type QuizMaker, sortedBy, sourceIf, type Table } from './quiz.js';
import { lessonWords } from '../text/words.js';

/** The open calls as a stack, the innermost on top. */
export function callStack(calls: readonly GivenTrip[], room: number, locale: Locale): Table {
  const rows = calls
    .toReversed()
    .map((call, depth) => ({ cells: [sourceIf(depth === 0, { text: locale.call(call) })] }));
  return { title: lessonWords(locale).calls.title, rows, room };
}

/** At each call, move and return, asks what the running call does next. */
export const predictCalls: QuizMaker = (puzzle, locale) => {
  const tower = new Tower(puzzle);
  const { views } = tower;
  const words = lessonWords(locale).calls;
  const events: CallEvent[] = [];
  for (let event = nextCallEvent(views, callEventAt(views, 0)); event; event = nextCallEvent(views, event))
    events.push(event);

  const openCalls = ({ kind, calls }: CallEvent): readonly TripView[] =>
    kind === 'return' ? calls.slice(0, -1) : calls;
  const partsLeft = (call: TripView, step: bigint): PartView[] =>
    views.partsOf(call).filter((part) => (part.kind === 'trip' ? part.lastStep : part.step) > step);
  /** Null stands for returning. */
  const describe = (option: GivenPart | null): string =>
    option ? (isTrip(option) ? locale.call(option) : locale.move(option)) : words.return;

  function ask(event: CallEvent): Question {
    const call = openCalls(event).at(-1) as TripView;
    const { disks, from, via, to } = call;
    const scene = tower.sceneAt(event.step, call);
    const next = partsLeft(call, event.step).at(0);
    // Beside the two real calls is the commonest slip: passing the pegs on as they came.
    const smaller = [
      { from, via, to },
      { from, via: to, to: via },
      { from: via, via: from, to },
    ];
    const calls = smaller.map((pegs) => ({ disks: disks - 1, ...pegs }));
    const options = [...sortedBy(calls, describe), { disk: disks, from, to }, null];

    function judge(given: GivenPart | null): Attempt {
      if (!given) return next ? refuse([scene], call, words.tooSoon(disks, locale.peg(to))) : { scenes: [] };
      if (!next) return refuse([scene], given, words.finished(disks, locale.peg(to)));
      if (disks === 1 && isTrip(given)) return refuse([scene], given, words.baseCase);
      const attempt = judgePart(tower, call, next, given, locale);
      // A call that is entered has moved nothing yet.
      return attempt.fault ? attempt : { scenes: [] };
    }

    return {
      text: words.ask[event.kind as keyof typeof words.ask](locale.call(call)),
      scene,
      choice: { options: options.map(describe) },
      shown: [options.findIndex((option) => (option && next ? isSamePart(option, next) : !option && !next))],
      hint: words.readOn,
      judge: ([index]) => judge(options[index]),
    };
  }

  /** The line that the innermost call has just run, or its heading. */
  function lineAt(event: CallEvent): number[] {
    const call = openCalls(event).at(-1);
    if (!call) return [];
    const done = views.partsOf(call).length - partsLeft(call, event.step).length;
    return [done > 0 && call.disks > 1 ? done + 1 : done];
  }

  return {
    questions: events.slice(0, -1).map(ask),
    figure: (answered) => ({
      code: { lines: [heading, ...Object.values(lines).map((line) => `  ${line}`)], running: lineAt(events[answered]) },
      tables: [callStack(openCalls(events[answered]), puzzle.disks, locale)],
    }),
  };
};
