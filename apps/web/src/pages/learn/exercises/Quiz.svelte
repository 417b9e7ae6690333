<!-- @component Questions, one after another. The board plays out each answer, right or wrong. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Stage from '../../../board/Stage.svelte';
  import { getLocale } from '../../../text/locale.svelte.js';
  import Code from '../../../views/Code.svelte';
  import type { Answer, QuizMaker } from '../quizzes/quiz.js';
  import type { ExerciseProps } from './exercise.js';
  import { Slideshow } from './slideshow.svelte.js';
  import NumberBox from './NumberBox.svelte';
  import { pegKeys } from './peg-keys.js';
  import Picker from './Picker.svelte';
  import Sheet from './Sheet.svelte';
  import Verdict from './Verdict.svelte';
  import { lessonWords } from '../text/words.js';

  const { puzzle, quiz: makeQuiz, solved }: ExerciseProps & { quiz: QuizMaker } = $props();
  const locale = getLocale();
  const words = $derived(lessonWords(locale));

  // Only the answers are kept. All else follows from them, and so follows a change of language too.
  let latest = $state.raw<{ turn: number; answer: Answer; isShown: boolean }>();
  let picked = $state.raw<Answer>([]);
  let controls = $state<HTMLElement>();

  const { questions, figure } = $derived(makeQuiz(puzzle, locale));
  const attempt = $derived(latest && questions[latest.turn].judge(latest.answer));
  const answered = $derived(latest ? latest.turn + (attempt?.fault ? 0 : 1) : 0);
  const question = $derived(questions.at(answered));
  const { code, tables } = $derived(figure(answered, picked));

  /** What the last answer did, and then the next question. A wrong answer stays on the board until another is begun. */
  const scenes = $derived.by(() => {
    const played = picked.length > 0 ? [] : (attempt?.scenes ?? []);
    if (played.length > 0 && (attempt?.fault || !question)) return played;
    return [...played, (question ?? questions[answered - 1]).scene];
  });
  const slideshow = new Slideshow(() => scenes.length, 6000);
  const { caption, ...scene } = $derived(scenes[Math.min(slideshow.at, scenes.length - 1)]);

  const verdict = $derived.by(() => {
    if (!latest) return '';
    const { choice, hint } = questions[latest.turn];
    if (attempt?.fault) return words.sentences(attempt.fault, hint);
    const answer = words.list(latest.answer.map((given) => choice?.options[given] ?? String(given)));
    return latest.isShown ? words.shown(answer) : words.right(answer);
  });

  async function give(answer: Answer, isShown = false): Promise<void> {
    const hadFocus = controls?.contains(document.activeElement);
    [latest, picked] = [{ turn: answered, answer, isShown }, []];
    slideshow.restart();
    await tick();
    // The next question may have fewer options.
    if (hadFocus && document.activeElement === document.body) controls?.querySelector('button')?.focus();
  }

  function pick(option: number): void {
    picked = [...picked, option];
    if (picked.length >= (question?.choice?.slots?.length ?? 1)) void give(picked);
  }

  function undo(): void {
    picked = picked.slice(0, -1);
  }

  const hand = { held: null, choose: pick, release: () => {} };
  const arePegs = $derived(question?.choice?.arePegs);
</script>

<Stage
  {...scene}
  headline={question?.text ?? words.allRight}
  tone={question ? 'plain' : 'good'}
  duration={Math.min(slideshow.pace * 0.9, 420)}
  hand={arePegs ? hand : undefined}
  keys={(key) => (key === 'Backspace' ? undo : arePegs ? pegKeys(pick)(key) : undefined)}
  globalKeys
>
  {#if caption}<p class="aside caption">{caption}</p>{/if}
  <div class="columns">
    <div class="figures">
      {#if code}<div class="code"><Code {...code} /></div>{/if}
      {#each tables as table, index (index)}<Sheet {table} />{/each}
    </div>
    <div class="stack tight" bind:this={controls}>
      {#if !question}
        {@render solved()}
      {:else}
        {#if question.choice}
          <Picker choice={question.choice} {picked} {pick} {undo} />
        {:else}
          <NumberBox label={question.text} give={(number) => give([number])} />
        {/if}
        <div class="progress aside">
          <span>{questions.length > 1 ? words.question(answered + 1, questions.length) : ''}</span>
          <button type="button" class="button quiet" onclick={() => give(question.shown, true)}>{words.showMe}</button>
        </div>
        {#key latest}
          {#if attempt}<Verdict
              text={verdict}
              isWrong={!!attempt.fault}
              next={attempt.fault ? '' : question.text}
            />{/if}
        {/key}
      {/if}
    </div>
  </div>
</Stage>

<style>
  .caption {
    margin-top: -0.5rem;
    text-align: center;
  }

  .figures {
    display: flex;
    container-type: inline-size;
    flex-wrap: wrap;
    gap: 0.625rem;
  }

  .code {
    flex: 100%;
    font-size: min(4cqw, 1.125rem);
  }

  .progress {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }

  .progress button {
    height: 1.75rem;
  }
</style>
