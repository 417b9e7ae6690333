<!-- @component On another page, offers a learner the way back to where they were. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Route } from '../../state/route.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import RouteLink from '../shell/RouteLink.svelte';
  import { progress } from './progress/progress.svelte.js';
  import { lessonWords } from './text/words.js';

  /** `hasPassed` says that the learner's own code has just passed, which earns that exercise its tick. */
  const { route, hasPassed = false }: { route: Route; hasPassed?: boolean } = $props();
  const locale = getLocale();
  const words = $derived(lessonWords(locale));
  const next = $derived(progress.hasBegun ? progress.next : undefined);

  $effect(() => {
    if (hasPassed) untrack(() => progress.notePass());
  });
</script>

{#if next}
  <div class="cluster">
    <p>{hasPassed ? words.ownCode.ticked : words.welcomeBack}</p>
    <RouteLink {route} to={{ page: 'learn', lesson: next.id, step: 0n, beat: 0 }} class="button primary">
      {hasPassed ? words.ownCode.back : words.continueAt(words.steps[next.step].title)}
    </RouteLink>
  </div>
{/if}

<style>
  div {
    justify-content: space-between;
    margin-block: 0.5rem;
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
</style>
