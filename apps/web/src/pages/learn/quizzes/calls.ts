import { fillIn, lineOf, listingOf, rightFilling, starterSignature } from '../judging/listing.js';
import { type Attempt, judgeMove, judgeTrip } from '../judging/parts.js';
import { type Statement, statementsOf, tryFilling } from '../judging/fillings.js';
import { SolvedTower } from '../judging/solved-tower.js';
import { lessonWords } from '../text/words.js';
import { pegChoice, type Question, type QuizMaker, stackTable } from './quiz.js';

/** Asks only where there is something to decide: what a call is given, and what moves once a call has returned. */
export const followCalls: QuizMaker = (puzzle, locale) => {
  const tower = new SolvedTower(puzzle);
  const words = lessonWords(locale).calls;
  const filling = rightFilling(tower.root);
  const statements = statementsOf(filling, puzzle.disks);

  const stackOf = (calls: Statement['calls']): string[] =>
    calls.map(({ trip, line }, depth) =>
      depth < calls.length - 1 ? words.waiting(locale.call(trip), line === lineOf.firstCall) : locale.call(trip),
    );
  const scenes = tryFilling(tower, filling, starterSignature, locale).scenes.map((scene, at) => ({
    ...scene,
    stack: stackOf(statements[at]?.calls ?? []),
  }));

  /** The question about a statement, and the index of the scene in which it is asked. */
  function ask({ calls, call, move }: Statement, at: number): { question: Question; at: number }[] {
    if (move && move.disk > 1) {
      const before = { ...scenes[at - 1], caption: undefined };
      const question: Question = {
        text: words.askMove(before.stack[before.stack.length - 1]),
        scene: before,
        choice: pegChoice(['from', 'to'], locale),
        shown: [move.from, move.to],
        hint: words.lookDown,
        judge: (pegs) => judgeMove(before, move, pegs, locale),
      };
      return [{ question, at: at - 1 }];
    }
    if (!call) return [];
    const turns = calls.map(({ line }) => (line === lineOf.firstCall ? 0 : 1));
    const [caller, callee] = [turns.slice(0, -1), turns].map((path) => tower.tripAt(path));
    const { lines, stack } = scenes[at];
    const question: Question = {
      text: words.askCall(locale.call(caller), call.disks),
      scene: { ...scenes[at], block: call.disks },
      choice: pegChoice(['from', 'via', 'to'], locale),
      shown: [call.from, call.via, call.to],
      hint: words.readLine,
      judge([from, via, to]) {
        const attempt = judgeTrip(tower, caller, callee, { ...call, from, via, to }, locale);
        return { ...attempt, scenes: attempt.scenes.map((scene) => ({ ...scene, lines, stack })) };
      },
    };
    return [{ question, at }];
  }

  const asked = statements.flatMap(ask);
  return {
    // After a right answer, the function runs on to the next question.
    questions: asked.map(({ question, at }, turn) => ({
      ...question,
      judge(answer): Attempt {
        const attempt = question.judge(answer);
        return attempt.fault ? attempt : { scenes: scenes.slice(at, asked[turn + 1]?.at) };
      },
    })),
    code: listingOf(starterSignature, puzzle.disks, locale)
      .slice(0, -1)
      .map((line) => fillIn(line, filling)),
    tables: (_, { stack = [] }) => [stackTable(locale.words.views.callStack(0), stack, 1, puzzle.disks)],
  };
};
