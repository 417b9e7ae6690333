import type { PartView, TripView } from '@hanoi/core/explain';
import { describePart, refuse, tryParts } from '../judging/parts.js';
import { type Scene, SolvedTower } from '../judging/solved-tower.js';
import { lessonWords } from '../text/words.js';
import { type Question, type QuizMaker, stackTable } from './quiz.js';

/** Has the learner push the parts of each trip that is popped. The moves that are popped are made unasked. */
export const pushTasks: QuizMaker = (puzzle, locale) => {
  const tower = new SolvedTower(puzzle);
  const words = lessonWords(locale).stack;
  const describe = (task: PartView): string => describePart(task, locale);
  /** A trip of one disk is written as its move. */
  const partsOf = (trip: TripView): PartView[] =>
    tower.views.partsOf(trip).flatMap((part) => (part.kind === 'trip' && part.disks === 1 ? partsOf(part) : part));

  function ask(trip: TripView, stack: readonly string[], afterwards: readonly Scene[]): Question {
    const scene = { ...tower.sceneBefore(trip, trip), stack };
    const parts = partsOf(trip);
    // Alphabetical order gives no answer away.
    const options = parts.toSorted((one, other) => describe(one).localeCompare(describe(other)));
    return {
      text: words.ask(describe(trip)),
      scene,
      choice: { options: options.map(describe), slots: words.pushes },
      shown: parts.map((part) => options.indexOf(part)).reverse(),
      hint: words.lastIn,
      judge(pushed) {
        const popped = pushed.map((index) => options[index]).reverse();
        const early = popped.findIndex((part, turn) => part !== parts[turn]);
        if (early < 0) return { scenes: [scene, ...afterwards] };
        const { scenes } = tryParts(scene, popped.slice(0, early), locale);
        return refuse(scenes, popped[early], words.tooSoon(describe(popped[early]), describe(parts[early])));
      },
    };
  }

  const tasks: PartView[] = [tower.root];
  const questions: Question[] = [];
  /** What follows the latest question, up to the next. */
  let afterwards: Scene[] = [];
  for (let task = tasks.pop(); task; task = tasks.pop()) {
    if (task.kind === 'move') {
      afterwards.push({
        ...tower.sceneAt(task.step),
        stack: tasks.map(describe),
        caption: words.popped(describe(task)),
      });
    } else {
      const waiting = tasks.map(describe);
      tasks.push(...partsOf(task).reverse());
      afterwards = [{ ...tower.sceneBefore(task), stack: tasks.map(describe), caption: words.pushed }];
      questions.push(ask(task, waiting, afterwards));
    }
  }

  return {
    questions,
    tables(answered, { stack = [] }, picked) {
      const pushed = picked.map((index) => questions[answered].choice?.options[index] ?? '');
      // Each split leaves two more tasks waiting.
      return [stackTable(words.title, [...stack, ...pushed], pushed.length, 2 * puzzle.disks - 1)];
    },
  };
};
