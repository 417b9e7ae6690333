<script lang="ts">
  import { getLocale } from '../text/locale.svelte.js';
  import { shortStep } from '../text/numbers.js';
  import IconButton from '../ui/IconButton.svelte';
  import MoveRow from '../ui/MoveRow.svelte';
  import WindowedList from '../ui/WindowedList.svelte';
  import type { ViewProps } from './props.js';

  const { timeline }: ViewProps = $props();
  const locale = getLocale();

  // No scrollbar spans 2^64 rows, so the list holds only the segment that has the step.
  const { skip, moves } = $derived(timeline.segment);
  const end = $derived(skip + BigInt(moves.length));
  const words = $derived(locale.words.views);
  /** While the solution plays, the list holds still under a mouse, so that a row can be clicked. */
  let isPointedAt = $state(false);
</script>

<div
  class="stack tight"
  role="presentation"
  onpointerenter={({ pointerType }) => (isPointedAt = pointerType === 'mouse')}
  onpointerleave={() => (isPointedAt = false)}
>
  <div class="cluster">
    <h2 class="label">{words.range(shortStep(skip + 1n, 10), shortStep(end, 10))}</h2>
    {#if skip > 0n || end < timeline.last}
      <IconButton icon="back" label={words.earlier} disabled={skip === 0n} onclick={() => timeline.jump(skip)} />
      <IconButton
        icon="forward"
        label={words.later}
        disabled={end >= timeline.last}
        onclick={() => timeline.jump(end + 1n)}
      />
    {/if}
  </div>
  <WindowedList
    label={words.names.moves}
    count={moves.length}
    rows={Math.min(moves.length, 12)}
    follow={isPointedAt && timeline.isPlaying ? null : Number(timeline.moment.step - skip) - 1}
  >
    {#snippet row(index)}
      {const step = $derived(skip + BigInt(index + 1))}
      <MoveRow
        disks={timeline.puzzle.disks}
        move={moves[index]}
        {step}
        current={step === timeline.moment.step}
        onclick={() => timeline.jump(step)}
      />
    {/snippet}
  </WindowedList>
</div>

<style>
  .cluster {
    --control: 1.5rem;
  }

  h2 {
    flex: 1;
  }
</style>
