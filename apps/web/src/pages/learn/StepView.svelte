<!-- @component One step: its words, and the exercise that is under way. -->
<script lang="ts">
  import { type Snippet, tick, untrack } from 'svelte';
  import { getLocale } from '../../text/locale.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import Maths from '../../ui/Maths.svelte';
  import Blocks from './exercises/Blocks.svelte';
  import ByHand from './exercises/ByHand.svelte';
  import Lines from './exercises/Lines.svelte';
  import Quiz from './exercises/Quiz.svelte';
  import type { Progress } from './progress.svelte.js';
  import type { steps } from './steps.js';
  import { lessonWords } from './text/words.js';

  interface Props {
    step: (typeof steps)[number];
    progress: Progress;
    /** Whether the learner came from another step, and so should be taken to the top of this one. */
    takesFocus: boolean;
    /** The link to what follows the step. */
    onward: Snippet;
  }

  const { step, progress, takesFocus, onward }: Props = $props();
  const locale = getLocale();
  const id = $props.id();
  const words = $derived(lessonWords(locale));
  const {
    title,
    exercises: texts,
  }: { title: string; exercises: Record<string, Record<'name' | 'text' | 'moral', string>> } = $derived(
    words.steps[step.name],
  );

  const names = $derived(Object.keys(step.exercises));
  let name = $state(untrack(() => names.find((name) => !progress.has(step.name, name)) ?? names[0]));
  const exercise = $derived(step.exercises[name]);
  const next = $derived(names.at(names.indexOf(name) + 1));
  let disks = $derived(exercise.disks);
  const puzzle = $derived({ ...exercise.rules, disks });
  let heading: HTMLElement;
  let stage: HTMLElement;

  /** Keeps each formula and each (a, b, c) on one line, and a number with the word before it. */
  const unbroken = (text: string): string =>
    text.replace(/ [=+−] |\(\w, \w, \w\)| (?=\d)/g, (part) => part.replaceAll(' ', '\u00a0'));

  /** Brings the words into view, and as much of the exercise as fits under them. */
  async function reveal(): Promise<void> {
    await tick();
    scrollTo(0, 0);
    heading.focus({ preventScroll: true });
    for (const element of [stage, heading]) element.scrollIntoView({ block: 'nearest' });
  }

  function finish(moral: HTMLElement): void {
    untrack(() => progress.add(step.name, name));
    moral.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
    moral.scrollIntoView({ block: 'nearest' });
  }

  $effect(() => untrack(() => void (takesFocus && reveal())));
</script>

<section class="card text stack" aria-labelledby="{id}-title">
  <div class="top">
    <h2 id="{id}-title" tabindex="-1" bind:this={heading}>{title}</h2>
    {#if exercise.sizes}
      <select aria-label={words.sizeLabel} title={words.sizeLabel} bind:value={disks}>
        {#each exercise.sizes as size (size)}<option value={size}>n = {size}</option>{/each}
      </select>
    {/if}
  </div>
  {#if names.length > 1}
    <div class="exercises">
      {#each names as each (each)}
        {const isDone = $derived(progress.has(step.name, each))}
        <button
          type="button"
          aria-current={each === name}
          aria-label={isDone ? words.finished(texts[each].name) : undefined}
          onclick={() => (name = each)}
        >
          {#if isDone}<Icon name="tick" />{/if}{texts[each].name}
        </button>
      {/each}
    </div>
  {/if}
  <p><Maths text={unbroken(texts[name].text)} /></p>
</section>

{#snippet solved()}
  <div class="moral" role="group" aria-labelledby="{id}-moral" {@attach finish}>
    <p id="{id}-moral"><Maths text={unbroken(texts[name].moral)} /></p>
    {#if next}
      <button type="button" onclick={() => ((name = next), reveal())}>{words.next}</button>
    {:else}
      {@render onward()}
    {/if}
  </div>
{/snippet}

<div class="exercise" bind:this={stage}>
  {#key puzzle}
    {#if exercise.kind === 'by-hand'}
      <ByHand {puzzle} {solved} />
    {:else if exercise.kind === 'blocks'}
      <Blocks {puzzle} {solved} opens={exercise.opens} />
    {:else if exercise.kind === 'lines'}
      <Lines {puzzle} {solved} />
    {:else}
      <Quiz {puzzle} {solved} quiz={exercise.quiz} />
    {/if}
  {/key}
</div>

<style>
  .text {
    gap: 0.375rem;
    padding: 0 0.25rem;
    border: 0;
    background: none;
    font-size: 0.9375rem;
    line-height: 1.4;
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }

  h2 {
    outline: 0;
    font: 600 var(--large) / 1.875rem var(--serif);
  }

  select {
    height: 1.875rem;
    font-size: var(--small);
  }

  .exercises {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.625rem;
  }

  .exercises button {
    display: flex;
    min-width: 1.5rem;
    align-items: center;
    padding: 0.125rem 0;
    border-bottom: 2px solid transparent;
    color: var(--faint);
    font-size: var(--small);
    font-weight: 600;
  }

  .exercises :global(svg) {
    width: 0.875rem;
    color: var(--accent);
  }

  .exercises [aria-current='true'] {
    border-color: var(--accent);
    color: var(--ink);
  }

  .moral {
    display: grid;
    justify-items: start;
    gap: 0.5rem;
    margin-top: 0.25rem;
    padding: 0.625rem 0.75rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
    scroll-margin: 0.5rem;
  }

  .moral :global(:is(a, button)) {
    padding: 0.5rem 1rem;
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--small);
    font-weight: 600;
  }

  /* The board gives way, so that it shares the screen with what is asked. */
  .exercise {
    --board-height: clamp(11rem, min(100svh - 27rem, 40vw), 26rem);
  }

  /* Under the board: what is being built, and beside it what builds it. */
  .exercise :global(.columns) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: 0.625rem 1.25rem;
    margin-top: 0.25rem;
  }

  @media (width >= 62rem) {
    .text {
      min-height: 21rem;
      grid-area: text;
      gap: 0.75rem;
      padding: 0.75rem 0.5rem 0;
      font-size: 1.125rem;
      line-height: 1.55;
    }

    h2 {
      font-size: var(--huge);
    }

    .exercise {
      grid-area: stage;
    }
  }
</style>
