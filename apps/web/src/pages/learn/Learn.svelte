<script lang="ts">
  import { untrack } from 'svelte';
  import { oneOf } from '../../state/address.js';
  import type { Route } from '../../state/route.svelte.js';
  import { getLocale, Locale, setLocale } from '../../text/locale.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import { getNotices } from '../../ui/notices.svelte.js';
  import RouteLink from '../shell/RouteLink.svelte';
  import { Progress } from './progress.svelte.js';
  import StepView from './StepView.svelte';
  import { steps } from './steps.js';
  import { lessonWords } from './text/words.js';

  const { route }: { route: Route } = $props();
  const outer = getLocale();
  // The lesson's words speak of pegs A, B and C, whatever a link calls them.
  const locale = setLocale(new Locale(() => outer));
  const notices = getNotices();
  const words = $derived(lessonWords(locale));

  const progress = new Progress();
  const isDone = ({ name, exercises }: (typeof steps)[number]): boolean =>
    Object.keys(exercises).every((exercise) => progress.has(name, exercise));

  /** A link that names no step opens the first that is not done. */
  const resumed = steps.find((step) => !isDone(step)) ?? steps[0];
  const step = $derived(steps.find(({ name }) => name === route.lesson) ?? resumed);
  const next = $derived(steps.at(steps.indexOf(step) + 1));
  let hasMoved = $state(false);

  $effect(() => {
    const { lesson } = route;
    const known = steps.map(({ name }) => name);
    if (lesson) untrack(() => notices.attempt(() => oneOf(known, 'lesson', lesson)));
  });

  $effect(() => {
    const { trouble } = progress;
    if (trouble) notices.show(() => words.troubles[trouble]);
  });

  $effect.pre(() => {
    void step;
    return () => (hasMoved = true);
  });
</script>

<svelte:window onstorage={() => progress.load()} />

{#snippet onward()}
  <RouteLink {route} to={next ? { lesson: next.name } : { page: 'code' }} current={false}>
    {next ? words.nextStep(words.steps[next.name].title) : words.toCode}
  </RouteLink>
{/snippet}

<div class="lesson">
  <nav aria-label={words.label}>
    {#each steps as each, index (each)}
      {const { title } = $derived(words.steps[each.name])}
      <RouteLink {route} to={{ lesson: each.name }} current={each === step}>
        <b class={{ done: isDone(each) }}>
          {#if isDone(each)}<Icon name="tick" />{:else}{index + 1}{/if}
        </b>
        <span aria-hidden="true" class="title">{title}</span>
        <span class="unseen">{isDone(each) ? words.finished(title) : title}</span>
      </RouteLink>
    {/each}
  </nav>
  {#key step}<StepView {step} {progress} takesFocus={hasMoved} {onward} />{/key}
</div>

<style>
  .lesson {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.5rem var(--gap);
  }

  nav {
    display: flex;
    justify-content: space-between;
  }

  nav :global(a) {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.625rem;
    padding: 0.125rem;
    border-radius: 1rem;
  }

  b {
    display: grid;
    width: 1.75rem;
    height: 1.75rem;
    place-items: center;
    border: 1px solid var(--edge);
    border-radius: 50%;
  }

  .done {
    border-color: transparent;
    background: var(--accent-wash);
    color: var(--accent);
  }

  nav :global([aria-current='page']) {
    color: var(--ink);

    b {
      border-color: transparent;
      background: var(--accent);
      color: var(--on-accent);
    }
  }

  .title {
    display: none;
  }

  @media (width >= 62rem) {
    .lesson {
      grid-template: 'text stage' auto 'contents stage' 1fr / clamp(22rem, 33%, 30rem) minmax(0, 1fr);
      gap: 1rem var(--gap);
    }

    nav {
      display: grid;
      grid-area: contents;
      grid-auto-flow: column;
      grid-template: repeat(5, auto) / 1fr 1fr;
      gap: 0.25rem;
      padding: 0 0.5rem;
    }

    .title {
      display: inline;
    }
  }
</style>
