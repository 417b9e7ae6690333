<script lang="ts">
  import type { TripView, Views } from '@hanoi/core/explain';
  import { initialsOf, widthOf } from '../text/initials.js';
  import { getLocale } from '../text/locale.svelte.js';
  import Branches from './Branches.svelte';
  import { callTree } from './call-tree.js';
  import Cell from './Cell.svelte';

  interface Props {
    views: Views;
    /** The open calls, outermost first, after `step` moves. */
    calls: readonly TripView[];
    step: bigint;
    onvisit: (call: TripView) => void;
  }

  const { views, calls, step, onvisit }: Props = $props();
  const locale = getLocale();

  const initials = $derived(initialsOf(locale.pegNames(3)));
  const letters = $derived(widthOf(initials.join('')));
  const words = $derived(locale.words.views);
  const disks = $derived(views.root?.disks ?? 0);
  const rows = $derived(callTree(views, calls));
  const above = $derived(disks - rows[0][0].call.disks);
  const below = $derived(rows[0][0].call.disks - rows.length);

  const isOpen = (call: TripView): boolean => calls[disks - call.disks]?.firstStep === call.firstStep;
</script>

<div class="tree" role="group" aria-label={words.callTree} style:--letters={letters}>
  <h2 class="label">{words.callTree}</h2>
  {#each rows as row, depth (depth)}
    {#if depth > 0}
      <Branches branches={row.map(({ call, x, callerX }) => ({ upper: callerX, lower: x, open: isOpen(call) }))} />
    {/if}
    <div class={['level', { wide: letters > 3 }]}>
      {#each row as { call }, index (index)}
        <Cell
          size={call.disks}
          {disks}
          state={isOpen(call) ? 'open' : call.lastStep <= step ? 'done' : 'ahead'}
          current={isOpen(call) && call.disks === calls.at(-1)?.disks}
          label="{locale.call(call)}, {words.steps(call)}"
          onclick={() => onvisit(call)}
        >
          <b>{call.disks}</b>
          <span>{[call.from, call.via, call.to].map((peg) => initials[peg]).join('')}</span>
        </Cell>
      {/each}
    </div>
  {/each}
  {#if above + below > 0}
    <p class="aside">{words.treeWindow(above, below)}</p>
  {/if}
</div>

<style>
  .tree {
    container-type: inline-size;
  }

  h2 {
    position: absolute;
  }

  .level {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    justify-items: center;
    font-size: clamp(0.75rem, 2.6cqw, 1.125rem);
  }

  /* Longer initials go under the number, in smaller type. */
  .wide {
    --cell-padding: 0.15em;

    line-height: 1.15;
  }

  .wide span {
    display: block;
    font-size: min(0.85em, 16cqw / var(--letters));
  }

  @container (width < 30rem) {
    b,
    span {
      display: block;
      line-height: 1.25;
    }
  }

  .aside {
    margin-top: 0.25rem;
    font-size: var(--tiny);
    text-align: center;
  }
</style>
