<script lang="ts">
  import type { Position } from '@hanoi/core';
  import type { ReactiveTimeline } from '../../player/reactive-timeline.svelte.js';
  import { withPosition } from '../../puzzle/edits.js';
  import type { Route } from '../../state/route.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import Late from '../../ui/Late.svelte';
  import { getNotices } from '../../ui/notices.svelte.js';
  import { viewNames } from '../../views/props.js';
  import { views } from '../../views/views.js';
  import RouteLink from '../shell/RouteLink.svelte';

  const { route, timeline }: { route: Route; timeline: ReactiveTimeline } = $props();
  const locale = getLocale();
  const notices = getNotices();

  const words = $derived(locale.words.views);
  const view = $derived(views[route.view]);
  const unfit = $derived(view.unfit(timeline.puzzle));

  const onstart = (start: Position): boolean =>
    notices.attempt(() => route.setPuzzle(withPosition(route.given, 'start', start)));
</script>

<section class="card panel stack" aria-label={words.names[route.view]}>
  <nav aria-label={words.label}>
    {#each viewNames as name (name)}
      <RouteLink {route} to={{ view: name, beat: 0 }} current={name === route.view}>{words.names[name]}</RouteLink>
    {/each}
  </nav>
  {#if unfit}
    <div class="unfit stack">
      <p>{words.unfit[unfit]}</p>
      {#if timeline.last > 0n}
        <p><RouteLink {route} to={{ view: 'moves' }}>{words.seeMoves}</RouteLink></p>
      {/if}
    </div>
  {:else}
    <Late lazy={view.component}>
      {#snippet children(View)}
        <View {timeline} code={route.code} by={route.by} onchoose={(choice) => route.go(choice)} {onstart} />
      {/snippet}
    </Late>
  {/if}
  <p class="aside idea">{words.ideas[route.view]}</p>
</section>

<style>
  .panel {
    gap: clamp(0.375rem, 1.2vw, 1rem);
    padding-top: calc(var(--gap) * 0.25);
  }

  .idea {
    margin-top: 0.25rem;
  }

  nav {
    display: flex;
    container-type: inline-size;
    flex-wrap: wrap;
    column-gap: 0.25rem;
    border-bottom: 1px solid var(--line);
  }

  nav :global(a) {
    flex: auto;
    margin-bottom: -1px;
    padding: 0.5rem 0;
    border-bottom: 2px solid transparent;
    font-size: clamp(var(--tiny), 3.4cqw, var(--small));
  }

  nav :global(a[aria-current='page']) {
    border-color: var(--accent);
    color: var(--accent);
  }

  .unfit {
    padding: 2rem 1.5rem;
    border-radius: var(--radius);
    background: var(--well);
    text-align: center;
  }

  .unfit :global(a) {
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
  }
</style>
