<!-- @component Questions, one after another. The board plays out each answer, right or wrong. -->
<script lang="ts">
  import { thirdPeg } from '@hanoi/core';
  import { untrack } from 'svelte';
  import Stage from '../../../board/Stage.svelte';
  import { getLocale } from '../../../text/locale.svelte.js';
  import { getNotices } from '../../../ui/notices.svelte.js';
  import Code from '../../../views/Code.svelte';
  import type { Answer, QuizMaker } from '../quizzes/quiz.js';
  import { lessonWords } from '../text/words.js';
  import type { ExerciseProps } from './props.js';
  import NumberBox from './NumberBox.svelte';
  import { pegKeys } from './peg-keys.js';
  import Picker from './Picker.svelte';
  import TableView from './TableView.svelte';
  import { Slideshow } from './slideshow.svelte.js';
  import Verdict from './Verdict.svelte';

  const { puzzle, round, quiz: makeQuiz, solved }: ExerciseProps & { quiz: QuizMaker } = $props();
  const locale = getLocale();
  const notices = getNotices();
  const words = $derived(lessonWords(locale).quiz);
  const { questions, code, tables } = $derived(makeQuiz(puzzle, locale));

  /** Too few for guesses to get through, even where a question has only two likely answers. */
  const allowedMisses = $derived(Math.ceil(questions.length / 4));

  const savedTurn = untrack(() => round.entered[0]?.[0] ?? 0);
  let answered = $state(untrack(() => (questions[savedTurn] ? savedTurn : 0)));
  // The answer is kept, and not its verdict, which so follows a change of language.
  let latest = $state.raw<{ turn: number; answer: Answer; isShown: boolean }>();
  /** Whether the board shows the latest answer, or has gone back to the question. */
  let isPlayed = $state(false);
  let picked = $state.raw<Answer>([]);
  let held = $state<number | null>(null);

  const question = $derived(questions.at(answered));
  const choice = $derived(question?.choice);
  const attempt = $derived(latest && questions[latest.turn].judge(latest.answer));
  const isWrong = $derived(isPlayed && !!attempt?.fault);
  const scenes = $derived([
    ...(isPlayed && attempt ? attempt.scenes : []),
    ...(question && !isWrong ? [question.scene] : []),
  ]);
  const slideshow = new Slideshow(() => scenes.length, 6000);
  const scene = $derived(scenes[Math.min(slideshow.at, scenes.length - 1)]);

  const headline = $derived.by(() => {
    if (isWrong) return scene.caption ?? words.yourAnswer;
    return (!slideshow.isOver && scene.caption) || (question?.text ?? words.over);
  });

  const verdict = $derived.by(() => {
    const { sentences, list, answerWas } = lessonWords(locale);
    if (!latest)
      return sentences(words.allowed(allowedMisses), choice && words.howTo[choice.arePegs ? 'pegs' : 'order']);
    const asked = questions[latest.turn];
    if (attempt?.fault) return sentences(attempt.fault, asked.hint);
    const answer = list(latest.answer.map((given) => asked.choice?.options[given] ?? String(given)));
    return latest.isShown ? answerWas(answer) : words.right(answer);
  });

  function give(answer: Answer, isShown = false): void {
    const isRight = !questions[answered].judge(answer).fault;
    [latest, isPlayed, held] = [{ turn: answered, answer, isShown }, true, null];
    // A wrong answer stays in its slots, to be looked at.
    picked = isRight || !choice ? [] : answer;
    if (isShown) round.help();
    if (isRight) round.save([[++answered]]);
    else round.miss(allowedMisses);
    slideshow.restart();
    notices.announce(lessonWords(locale).sentences(verdict, isRight ? question?.text : ''));
  }

  /** Brings back the question's own board, with these options picked. */
  function askAgain(kept: Answer = []): void {
    if (question) [isPlayed, held, picked] = [false, null, kept];
  }

  function pick(option: number): void {
    if (!choice?.arePegs && picked.includes(option)) return askAgain(picked.filter((other) => other !== option));
    askAgain(isWrong ? [option] : [...picked, option]);
    if (picked.length === choice?.slots.length) give(picked);
  }

  const undo = (): void => askAgain(picked.slice(0, -1));

  // On the board, an answer is lifted and put down as in the first steps. Via is then the peg left over.
  const hand = {
    get held() {
      return held;
    },
    choose(peg: number): void {
      const from = held;
      askAgain();
      if (from === null) held = scene.position[peg].length > 0 ? peg : null;
      else if (from !== peg) give(choice?.slots.length === 2 ? [from, peg] : [from, thirdPeg(from, peg), peg]);
    },
    release: () => (held = null),
  };
  const actions: Record<string, () => void> = { Backspace: undo, Escape: () => askAgain() };
</script>

<Stage
  {...scene}
  {headline}
  tone={isWrong ? 'wrong' : 'plain'}
  duration={Math.min(slideshow.pace * 0.9, 420)}
  hand={choice?.arePegs ? hand : undefined}
  keys={(key) => actions[key] ?? (choice?.arePegs ? pegKeys(pick)(key) : undefined)}
  globalKeys
>
  <div class="columns">
    <div class="figures">
      {#if code}<div class="code"><Code lines={code} running={scene.lines ?? []} /></div>{/if}
      {#each tables(answered, scene, picked) as table, index (index)}<TableView {table} />{/each}
    </div>
    <div class="stack tight">
      <Verdict text={verdict} tone={attempt?.fault ? 'wrong' : latest && !latest.isShown ? 'good' : 'plain'} />
      {#if !question}
        {@render solved({})}
      {:else}
        {#if choice}
          <Picker {choice} {picked} {pick} {undo} />
        {:else}
          <NumberBox label={question.text} give={(number) => give([number])} oninput={() => askAgain()} />
        {/if}
        <div class="cluster aside">
          <span>{words.question(answered + 1, questions.length)}</span>
          <button type="button" class="button" aria-disabled={!isWrong} onclick={() => askAgain()}>
            {words.again}
          </button>
          <button type="button" class="button quiet" onclick={() => give(question.shown, true)}>
            {words.showMe}
          </button>
        </div>
      {/if}
    </div>
  </div>
</Stage>

<style>
  .figures {
    display: flex;
    container-type: inline-size;
    flex-wrap: wrap;
    gap: 0.375rem 0.625rem;
  }

  .code {
    flex: 100%;
    font-size: min(3.8cqw, 1.125rem);
  }

  span {
    flex: 1;
  }
</style>
