<script lang="ts" module>
  import type { Position, ResolvedPuzzle } from '@hanoi/core';
  import type { TripView } from '@hanoi/core/explain';
  import Handles, { type Hand } from './Handles.svelte';
  import MoveMark, { type Mark } from './MoveMark.svelte';

  export interface BoardProps {
    puzzle: ResolvedPuzzle;
    position: Position;
    copyOrder?: Position;
    /** How long a move takes, in milliseconds. */
    duration?: number;
    mark?: Mark | null;
    /** A call to follow: the labels are its from, via and to, and only its disks are bright. */
    trip?: Omit<TripView, 'kind' | 'firstStep' | 'lastStep'>;
    /** The disks up to this size are wrapped as one block, and lifted as one. They must lie together. */
    block?: number;
    /** Makes the board playable. */
    hand?: Hand;
  }
</script>

<script lang="ts">
  import { boardGeometry } from '@hanoi/sim/picture';
  import { getLocale } from '../text/locale.svelte.js';
  import Disks from './Disks.svelte';
  import type { Point } from './motion.js';
  import Stand from './Stand.svelte';

  const { puzzle, position, copyOrder, duration = 420, mark, trip, block, hand }: BoardProps = $props();
  const locale = getLocale();

  let width = $state(0);
  let height = $state(0);
  let pointer = $state<Point | null>(null);

  // The board is laid out in real pixels, so that its text stays readable on a phone. A large one is magnified.
  const zoom = $derived(Math.max(Math.min(width / 760, height / 400), 1));
  const geometry = $derived(boardGeometry(puzzle, { width: width / zoom, height: height / zoom }));
  const scrolls = $derived(width > 0 && geometry.width * zoom > width + 1);
  const labels = $derived(position.map((stack, peg) => locale.words.board.peg(locale.peg(peg), stack)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div
  class={['board', { tall: puzzle.disks * puzzle.copies > 12, scrolls }]}
  role="group"
  aria-label={locale.words.board.label}
  tabindex={scrolls && !hand ? 0 : undefined}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div class="pegs" style:width="{geometry.width * zoom}px">
    {#if hand}
      <Handles {geometry} {position} {labels} {hand} bind:pointer />
    {:else}
      {#each labels as label, peg (peg)}
        <div role="img" aria-label={label}></div>
      {/each}
    {/if}
    {#if width > 0}
      <svg viewBox="0 0 {geometry.width} {geometry.height}" aria-hidden="true">
        <Stand {puzzle} {geometry} {trip} />
        {#if mark}<MoveMark {geometry} {mark} />{/if}
        <Disks
          {geometry}
          {position}
          {copyOrder}
          {duration}
          {block}
          carried={trip?.disks}
          held={hand?.held ?? null}
          {pointer}
        />
      </svg>
    {/if}
  </div>
</div>

<style>
  .board {
    height: var(--board-height, clamp(14rem, min(100vh - var(--chrome, 25rem), 46vw), var(--most, 25rem)));
    contain: size layout;
    user-select: none;
    -webkit-user-select: none;
  }

  .tall {
    --most: 36rem;

    min-height: var(--board-height, 24rem);
  }

  .scrolls {
    overflow: auto hidden;
  }

  .pegs {
    position: relative;
    display: grid;
    height: 100%;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }

  .board:not(.scrolls) .pegs {
    max-width: 100%;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    dominant-baseline: central;
    font-weight: 600;
    pointer-events: none;
  }
</style>
