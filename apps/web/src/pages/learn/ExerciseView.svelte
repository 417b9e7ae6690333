<!-- @component One round of one exercise: its words, its board, and where it leads. -->
<script lang="ts">
  import { resolvePuzzle, thirdPeg } from '@hanoi/core';
  import { onMount, untrack } from 'svelte';
  import Stage from '../../board/Stage.svelte';
  import { parseAddress } from '../../state/address.js';
  import type { Route } from '../../state/route.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import RouteLink from '../shell/RouteLink.svelte';
  import Brief from './Brief.svelte';
  import Ending from './Ending.svelte';
  import Blanks from './exercises/Blanks.svelte';
  import Blocks from './exercises/Blocks.svelte';
  import ByHand from './exercises/ByHand.svelte';
  import { inRound, puzzleOf } from './exercises/exercise.js';
  import type { Summary } from './exercises/props.js';
  import Quiz from './exercises/Quiz.svelte';
  import { progress } from './progress/progress.svelte.js';
  import { Round } from './progress/round.svelte.js';
  import { exercises, furtherSteps, type PlacedExercise } from './steps.js';
  import { exerciseWords, lessonWords } from './text/words.js';

  const { route, exercise, onrestart }: { route: Route; exercise: PlacedExercise; onrestart: () => void } = $props();
  const locale = getLocale();
  const words = $derived(lessonWords(locale));

  const round = untrack(() => new Round(exercise.id));
  const puzzle = untrack(() => puzzleOf(exercise, round.number));
  const pegs = locale.pegs({ ...puzzle, via: thirdPeg(puzzle.from, puzzle.to) });
  const { text, moral } = $derived(exerciseWords(exercise, locale));
  const next = $derived(exercises.at(exercises.indexOf(exercise) + 1));
  /** The Code page is to open the puzzle of the lesson, whichever one the link brought along. */
  const classic = parseAddress('', []).address.named;

  /** Keeps each formula on one line, and a number with the word before it. */
  const unbroken = (text: string): string => text.replace(/ [=+−] | (?=\d)/g, (part) => part.replaceAll(' ', '\u00a0'));

  function labelOf({ step }: PlacedExercise): string {
    if (step === exercise.step) return words.next;
    const { title } = words.steps[step];
    return step === furtherSteps[0] ? words.goFurther(title) : words.nextStep(title);
  }

  /** Brings the words into view, and as much of the exercise as fits under them. */
  function reveal(stage: HTMLElement): void {
    const heading = stage.previousElementSibling?.querySelector('h2');
    scrollTo(0, 0);
    heading?.focus({ preventScroll: true });
    for (const element of [stage, heading]) element?.scrollIntoView({ block: 'nearest' });
  }

  // The Code page reports back only to someone who has saved progress.
  onMount(() => {
    if (exercise.kind === 'own-code') round.save();
  });
</script>

{#snippet toCode(primary: boolean)}
  <RouteLink {route} to={{ page: 'code', named: classic }} class={['button', { primary }]}>{words.toCode}</RouteLink>
{/snippet}

{#snippet solved(summary: Summary)}
  <Ending {...summary} {round} moral={unbroken(moral)} onfresh={onrestart}>
    {#if next}
      <RouteLink {route} to={{ lesson: next.id }} class={['button', { primary: !round.forfeit }]}>
        {labelOf(next)}
      </RouteLink>
    {/if}
    {#if !next || exercise.step === 'function'}{@render toCode(false)}{/if}
  </Ending>
{/snippet}

<Brief {route} {exercise} text={unbroken(typeof text === 'string' ? text : text(pegs))} />
<div class="exercise" {@attach reveal}>
  {#if exercise.kind === 'by-hand'}
    <ByHand {puzzle} {round} {solved} />
  {:else if exercise.kind === 'blocks'}
    <Blocks {puzzle} {round} {solved} opens={exercise.opens} />
  {:else if exercise.kind === 'blanks'}
    <Blanks {puzzle} {round} {solved} signature={inRound(exercise.signatures, round.number)} isExam={exercise.isExam} />
  {:else if exercise.kind === 'quiz'}
    <Quiz {puzzle} {round} {solved} quiz={exercise.quiz} />
  {:else}
    {const tower = resolvePuzzle(puzzle)}
    {const hasPassed = $derived(progress.of(exercise.id).mark === 'done')}
    <Stage
      puzzle={tower}
      position={hasPassed ? tower.goal : tower.start}
      headline={hasPassed ? words.ownCode.passed : words.ownCode.waiting}
    >
      {#if hasPassed}{@render solved({})}{:else}{@render toCode(true)}{/if}
    </Stage>
  {/if}
</div>

<style>
  /* The board gives way, so that it shares the screen with what is asked. */
  .exercise {
    --board-height: clamp(10rem, min(100svh - 29rem, 40vw), 26rem);
  }

  /* Under the board: what is being built, and beside it what builds it. */
  .exercise :global(.columns) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: 0.5rem 1.25rem;
    margin-top: 0.25rem;
  }

  @media (width >= 62rem) {
    .exercise {
      grid-area: stage;
    }
  }
</style>
