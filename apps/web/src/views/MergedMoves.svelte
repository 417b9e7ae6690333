<!-- @component The list that the two tables are merged into: a place for each step, filled up to the current one. -->
<script lang="ts">
  import { initialsOf } from '../text/initials.js';
  import { getLocale } from '../text/locale.svelte.js';
  import { shortStep } from '../text/numbers.js';
  import Cell from './Cell.svelte';
  import type { ViewProps } from './props.js';

  const { timeline }: Pick<ViewProps, 'timeline'> = $props();
  const locale = getLocale();

  const { step, last, segment, puzzle } = $derived(timeline);
  const { views, transport } = $derived(locale.words);
  const initials = $derived(initialsOf(locale.pegNames(3)));

  /** Segments begin at multiples of 20, so a page of a long solution lies within one. */
  const length = $derived(last <= 32n ? last : 20n);
  const skip = $derived(step > 0n ? ((step - 1n) / length) * length : 0n);
  const steps = $derived(
    Array.from({ length: Number(length) }, (_, index) => skip + BigInt(index + 1)).filter((each) => each <= last),
  );
</script>

<div role="group" aria-label={views.merged}>
  <h2 class="label">{views.merged}</h2>
  <div class="moves">
    {#each steps as each (each)}
      {const move = $derived(segment.moves[Number(each - segment.skip) - 1])}
      {#if move && each <= step}
        <Cell
          size={move.disk}
          disks={puzzle.disks}
          state={each === step ? 'open' : 'done'}
          current={each === step}
          label={transport.spoken(each, locale.move(move))}
          onclick={() => timeline.jump(each)}
        >
          <small>{shortStep(each, 4)}</small>{initials[move.from]}→{initials[move.to]}
        </Cell>
      {:else}
        <span><small>{shortStep(each, 4)}</small></span>
      {/if}
    {/each}
  </div>
</div>

<style>
  .moves {
    --cell-padding: 0;

    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.5em, 1fr));
    grid-auto-rows: 2.75em;
    gap: 2px;
    margin-top: 2px;
    font: var(--small) / 1.2 var(--mono);
    text-align: center;
  }

  span {
    padding-top: 0.2em;
    border: 1px dashed var(--edge);
    border-radius: 0.4em;
    color: var(--faint);
  }

  small {
    display: block;
    font-size: var(--tiny);
  }
</style>
