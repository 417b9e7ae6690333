<!-- @component The open calls, with the innermost on top. -->
<script lang="ts">
  import type { TripView } from '@hanoi/core/explain';
  import { getLocale } from '../text/locale.svelte.js';
  import WindowedList from '../ui/WindowedList.svelte';
  import Pegs from './Pegs.svelte';

  interface Props {
    /** The open calls, outermost first. */
    calls: readonly TripView[];
    /** How deep they can go. Room is kept for that, so that nothing below moves. */
    depth: number;
    onvisit: (call: TripView) => void;
  }

  const { calls, depth, onvisit }: Props = $props();
  const locale = getLocale();
  const words = $derived(locale.words.views);
  const rows = $derived(Math.min(depth, 6));
</script>

<div class="call-stack">
  <h2 class="label">{words.callStack(calls.length)}</h2>
  <div class="calls" style:height="{rows * 1.45}em">
    {#if calls.length === 0}
      <p class="aside">{words.noCalls}</p>
    {:else}
      <WindowedList label={words.openCalls} count={calls.length} rows={Math.min(rows, calls.length)} rowHeight={1.45}>
        {#snippet row(index)}
          {const call = $derived(calls[calls.length - 1 - index])}
          <button
            type="button"
            class="row"
            aria-current={index === 0}
            title={words.steps(call)}
            onclick={() => onvisit(call)}
          >
            <span>hanoi({call.disks}, <Pegs names={locale.pegs(call)} separator=", " />)</span>
          </button>
        {/snippet}
      </WindowedList>
    {/if}
  </div>
</div>

<style>
  /* The heading saves a line by standing beside the calls, where the longest of them leaves it room. */
  .call-stack {
    display: flex;
    flex-flow: row-reverse wrap;
    justify-content: flex-end;
    gap: 0 0.5rem;
  }

  .calls {
    display: grid;
    min-width: 0;
    flex: 1 1 calc(var(--letters) * 0.61em + 1em);
    align-items: end;
    margin-top: 0.125rem;
    font-size: max(0.9em, var(--small));
  }

  .row {
    padding: 0 0.375em;
    font: 1em var(--mono);
  }
</style>
