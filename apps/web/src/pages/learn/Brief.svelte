<!-- @component The step's title and exercises, and what the one that is open asks. -->
<script lang="ts">
  import type { Route } from '../../state/route.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import Maths from '../../ui/Maths.svelte';
  import RouteLink from '../shell/RouteLink.svelte';
  import { progress } from './progress/progress.svelte.js';
  import { exercisesOf, type PlacedExercise } from './steps.js';
  import { exerciseWords, lessonWords } from './text/words.js';

  const { route, exercise, text }: { route: Route; exercise: PlacedExercise; text: string } = $props();
  const locale = getLocale();
  const id = $props.id();
  const words = $derived(lessonWords(locale));
  const { title } = $derived(words.steps[exercise.step]);
  const siblings = $derived(exercisesOf(exercise.step));
</script>

<section class="card text stack" aria-labelledby={id}>
  <h2 {id} tabindex="-1">{title}</h2>
  {#if siblings.length > 1}
    <nav aria-label={words.exercises}>
      {#each siblings as sibling (sibling)}
        {const { mark } = $derived(progress.of(sibling.id))}
        {const { name } = $derived(exerciseWords(sibling, locale))}
        <RouteLink {route} to={{ lesson: sibling.id }} current={sibling === exercise}>
          {#if mark === 'done'}<Icon name="tick" />{/if}
          <span aria-hidden="true">{words.marked(name, mark === 'seen' ? mark : undefined)}</span>
          <span class="unseen">{words.marked(name, mark)}</span>
        </RouteLink>
      {/each}
    </nav>
  {/if}
  <p><Maths {text} /></p>
</section>

<style>
  .text {
    gap: 0.375rem;
    padding: 0 0.25rem;
    border: 0;
    background: none;
    font-size: 0.9375rem;
    line-height: 1.4;
  }

  h2 {
    outline: 0;
    font: 600 var(--large) / 1.875rem var(--serif);
  }

  /* It scrolls where it is short of room: a mark that made it wrap would push the exercise down. */
  nav {
    position: relative;
    display: flex;
    overflow-x: auto;
    gap: 0 0.875rem;
  }

  nav :global(a) {
    display: flex;
    flex: none;
    align-items: center;
    padding: 0.375rem 0;
    border-bottom: 2px solid transparent;
    outline-offset: -2px;
  }

  nav :global(svg) {
    width: 0.875rem;
    color: var(--accent);
  }

  nav :global([aria-current='page']) {
    border-color: var(--accent);
    color: var(--ink);
  }

  @media (width >= 62rem) {
    .text {
      min-height: 20rem;
      grid-area: text;
      gap: 0.75rem;
      padding: 0.75rem 0.5rem 0;
      font-size: 1.0625rem;
      line-height: 1.5;
    }

    h2 {
      font-size: var(--huge);
    }
  }
</style>
