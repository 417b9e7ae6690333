<!-- @component Links to some steps, each with its number or its mark. -->
<script lang="ts">
  import type { Route } from '../../state/route.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import RouteLink from '../shell/RouteLink.svelte';
  import { progress } from './progress/progress.svelte.js';
  import { exercisesOf, type StepName, stepNames } from './steps.js';
  import { lessonWords } from './text/words.js';

  interface Props {
    route: Route;
    label: string;
    steps: readonly StepName[];
    current: StepName;
    /** Whether a narrow screen shows the circles alone, in one row. */
    isCompact?: boolean;
  }

  const { route, label, steps, current, isCompact = false }: Props = $props();
  const locale = getLocale();
  const words = $derived(lessonWords(locale));
</script>

<nav aria-label={label} class={{ compact: isCompact }}>
  {#each steps as step (step)}
    {const { title } = $derived(words.steps[step])}
    {const mark = $derived(progress.markOf(exercisesOf(step)))}
    <RouteLink {route} to={{ lesson: step }} current={step === current}>
      <b class={mark} aria-hidden="true">
        {#if mark === 'done'}<Icon name="tick" />{:else}{stepNames.indexOf(step) + 1}{/if}
      </b>
      <span aria-hidden="true" class="title">{words.marked(title, mark === 'seen' ? mark : undefined)}</span>
      <span class="unseen">{words.marked(title, mark)}</span>
    </RouteLink>
  {/each}
</nav>

<style>
  nav {
    display: grid;
  }

  nav :global(a) {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.625rem;
    padding: 0.125rem;
    border-radius: 1.5rem;
    text-align: left;
    white-space: normal;
  }

  b {
    display: grid;
    width: 2.5rem;
    flex: none;
    aspect-ratio: 1;
    place-items: center;
    border: 1px solid var(--edge);
    border-radius: 50%;
  }

  .done {
    border-color: transparent;
    background: var(--accent-wash);
    color: var(--accent);
  }

  .seen {
    border: 2px dashed var(--accent);
  }

  nav :global([aria-current='page']) {
    color: var(--ink);

    b {
      border-color: transparent;
      background: var(--accent);
      color: var(--on-accent);
    }
  }

  @media (width < 62rem) {
    .compact {
      display: flex;
      justify-content: space-between;
    }

    .compact .title {
      display: none;
    }
  }

  @media (width >= 62rem) {
    b {
      width: 1.75rem;
    }
  }
</style>
