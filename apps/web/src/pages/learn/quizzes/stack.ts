import type { PartView, TripView } from '@hanoi/core/explain';
import { describePart, refuse, tryParts } from '../judging/parts.js';
import { Tower } from '../judging/tower.js';
import { type Question, type QuizMaker, sortedBy, sourceIf } from './quiz.js';
import { lessonWords } from '../text/words.js';

/** Has the learner pop each task, and push the parts of each trip. */
export const beTheStack: QuizMaker = (puzzle, locale) => {
  const tower = new Tower(puzzle);
  const words = lessonWords(locale).stack;
  const describe = (task: PartView): string => describePart(task, locale);
  /** A trip of one disk is written as its move. */
  const partsOf = (trip: TripView): PartView[] =>
    tower.views.partsOf(trip).flatMap((part) => (part.kind === 'trip' && part.disks === 1 ? partsOf(part) : part));

  function askPop(task: PartView): Question {
    const scene = tower.sceneBefore(task);
    const move = { disk: task.kind === 'trip' ? task.disks : task.disk, from: task.from, to: task.to };
    return {
      text: words.askPop,
      scene,
      choice: { options: [words.make, words.split] },
      shown: [task.kind === 'move' ? 0 : 1],
      hint: task.kind === 'trip' ? words.oneAtATime : undefined,
      judge([splits]) {
        if (!splits) return tryParts(scene, [move], locale);
        return task.kind === 'trip' ? { scenes: [] } : refuse([scene], move, words.noParts);
      },
    };
  }

  function askPush(trip: TripView): Question {
    const scene = tower.sceneBefore(trip, trip);
    const parts = partsOf(trip);
    const options = sortedBy(parts, describe);
    return {
      text: words.askPush(describe(trip)),
      scene,
      choice: { options: options.map(describe), slots: words.pushes },
      shown: parts.map((part) => options.indexOf(part)).reverse(),
      hint: words.lastIn,
      judge(pushed) {
        const popped = pushed.map((index) => options[index]).reverse();
        const { scenes, fault } = tryParts(scene, popped, locale);
        // Before the refusal there is a scene for the start, and one for each part that was made.
        return fault ? { scenes, fault: words.comesOff(describe(popped[scenes.length - 2]), fault) } : { scenes: [] };
      },
    };
  }

  const tasks: PartView[] = [tower.root];
  const turns: { question: Question; waiting: PartView[] }[] = [];
  for (let task = tasks.pop(); task; task = tasks.pop()) {
    turns.push({ question: askPop(task), waiting: [...tasks, task] });
    if (task.kind === 'move') continue;
    turns.push({ question: askPush(task), waiting: [...tasks] });
    tasks.push(...partsOf(task).reverse());
  }
  const room = Math.max(...turns.map(({ waiting }) => waiting.length));

  return {
    questions: turns.map(({ question }) => question),
    figure(answered, picked) {
      const { question, waiting = [] } = turns[answered] ?? {};
      const pushed = question?.choice?.slots && picked.map((index) => question.choice?.options[index] ?? '');
      const texts = [...waiting.map(describe), ...(pushed ?? [])].reverse();
      const rows = texts.map((text, depth) => ({ cells: [sourceIf(depth < (pushed?.length ?? 1), { text })] }));
      return { tables: [{ title: words.title, rows, room }] };
    },
  };
};
