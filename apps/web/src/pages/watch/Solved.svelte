<!-- @component Watch once it has a solution: the player, the views beside it, and the count. -->
<script lang="ts">
  import { checkStep, type Solution } from '@hanoi/core';
  import { createTimeline, type SegmentSource } from '@hanoi/sim';
  import { untrack } from 'svelte';
  import TimelinePlayer from '../../player/TimelinePlayer.svelte';
  import type { Route } from '../../state/route.svelte.js';
  import { timelineInUrl } from '../../state/timeline-in-url.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import { getNotices } from '../../ui/notices.svelte.js';
  import type { Overview } from '../../workers/overview.js';
  import RouteLink from '../shell/RouteLink.svelte';
  import Count from './Count.svelte';
  import PictureButton from './pictures/PictureButton.svelte';
  import ViewPanel from './ViewPanel.svelte';

  interface Props {
    route: Route;
    overview: Overview;
    moves: Solution | SegmentSource;
    /** Asks the source for the segment that has a step. */
    fetch?: (step: bigint) => void;
  }

  const { route, overview, moves, fetch }: Props = $props();
  const locale = getLocale();
  const notices = getNotices();
  const timeline = untrack(() => timelineInUrl(createTimeline(route.puzzle, moves), route));

  $effect(() => {
    if (timeline.moment.step !== timeline.step) fetch?.(timeline.step);
  });

  $effect(() => {
    if (route.step <= timeline.last) return;
    notices.attempt(() => checkStep('step', route.step, 0n, timeline.last));
    return () => notices.clear();
  });
</script>

<div class="page">
  <TimelinePlayer {timeline} globalKeys>
    {#snippet tools(board)}
      {#if timeline.step === 0n && timeline.beat === 0}
        <p class="offer">
          <RouteLink {route} to={{ page: 'learn' }}>{locale.words.shell.offerLesson}</RouteLink>
        </p>
      {/if}
      <PictureButton {board} {timeline} />
    {/snippet}
  </TimelinePlayer>
  <ViewPanel {route} {timeline} />
  <Count {overview} hasCosts={timeline.puzzle.costs.length > 0} />
</div>

<style>
  .page {
    --panel: 56%;
  }

  .offer {
    color: var(--accent);
    font-size: var(--small);
    font-weight: 600;
    line-height: 1.15;
    text-align: right;
    text-decoration: underline;
    white-space: pre;
  }

  /* On a narrow screen the board leaves room for the view, and stays in sight while that scrolls under it. */
  @media (width < 62rem) {
    .page {
      --board-height: clamp(10rem, 100svh - 36.25rem, 24rem);

      display: flex;
      flex-direction: column;
      align-items: stretch;
      gap: 0.375rem;
    }
  }

  @media (width < 62rem) and (height >= 26rem), (width >= 40rem) and (height < 40rem) {
    .page > :global(.stage) {
      position: sticky;
      z-index: 1;
      top: 0;
    }

    .page > :global(.panel *) {
      scroll-margin-top: var(--covered, calc(var(--board-height) + 9rem));
    }
  }

  /* On a low, wide screen, such as a phone on its side, it stays beside the view instead. */
  @media (width >= 40rem) and (height < 40rem) {
    .page {
      --board-height: max(min(100svh - 10.5rem, 14rem), 100svh - 18rem);
      --covered: 0;
      --gap: 0.625rem;

      display: grid;
      grid-template-columns: minmax(20.75rem, 45%) minmax(0, 1fr);
      align-items: start;
    }

    .page > :global(.stage) {
      grid-area: 1 / 1 / 4;
    }
  }
</style>
