<!-- @component The layer algorithm. Before the first move its two tables fill a row a beat; each move merges an entry. -->
<script lang="ts">
  import { createViews, type TripView } from '@hanoi/core/explain';
  import { initialsOf } from '../text/initials.js';
  import { getLocale } from '../text/locale.svelte.js';
  import { shortStep } from '../text/numbers.js';
  import LayerTable from './LayerTable.svelte';
  import MergedMoves from './MergedMoves.svelte';
  import type { ViewProps } from './props.js';
  import { smallerTrips, tableRows } from './table-rows.js';

  const { timeline }: ViewProps = $props();
  const locale = getLocale();

  const mostRows = 8;
  const { puzzle, step, beat, last, moment } = $derived(timeline);
  const { disks } = $derived(puzzle);
  const words = $derived(locale.words.views);
  const initials = $derived(initialsOf(locale.pegNames(3)));
  const views = $derived(createViews(puzzle));

  /** The smallest disk whose row is filled, in each table. */
  const travelTo = $derived(step > 0n ? 1 : Math.max(disks - beat, 1));
  const stepsTo = $derived(step > 0n ? 1 : 2 * disks - beat);
  const filling = $derived(step > 0n ? null : beat < disks ? 'travel' : 'steps');
  const activeDisk = $derived(moment.move?.disk ?? (filling === 'travel' ? travelTo : stepsTo));

  // What is on show follows the timeline, and the reader can page away from it until the next step.
  let page = $derived(step);
  let smallest = $derived(
    disks <= mostRows ? 1 : Math.min(activeDisk - ((activeDisk - 1) % mostRows), disks - mostRows + 1),
  );
  const largest = $derived(Math.min(smallest + mostRows - 1, disks));
  const rows = $derived(
    tableRows(
      views,
      Array.from({ length: largest - smallest + 1 }, (_, index) => smallest + index),
      page,
      last < 1000n ? 32 : 9,
    ),
  );

  /** How a trip gives the next smaller disk's: `(a, c, b), (b, a, c)`. */
  function splitOf(trip: TripView): string {
    const letters = { [trip.from]: 'a', [trip.via]: 'b', [trip.to]: 'c' };
    return smallerTrips(views, trip)
      .map(({ from, via, to }) => `(${letters[from]}, ${letters[via]}, ${letters[to]})`)
      .join(', ');
  }

  const trips = $derived(rows.flatMap(({ entries }) => entries.map(({ trip }) => trip)));
  const splits = $derived([...new Set(trips.map(splitOf))].filter(Boolean).sort());
  const travelRule = $derived(splits.map((split) => `(a, b, c) → ${split}`).join('; '));
  const stepRule = $derived(last === 2n ** BigInt(disks) - 1n ? words.stepRule : '');

  const headline = $derived.by(() => {
    if (filling === 'steps') return words.stepRow(stepsTo);
    if (filling === 'travel') return beat === 0 ? words.firstTrip(disks) : words.travelRow(travelTo);
    return undefined;
  });

  // svelte-ignore state_referenced_locally (a view serves one timeline)
  timeline.guideWith(
    () => ({ headline, trip: views.callsAt(step).at(-1) ?? views.root ?? undefined }),
    () => (at) => (at === 0n ? 2 * disks - 1 : 0),
  );

  const shared = $derived({
    rows,
    disks,
    step,
    onseek: (to: bigint) => timeline.jump(to),
    onpage: (to: bigint) => (page = to),
  });
</script>

<div class="layers stack">
  <LayerTable
    {...shared}
    title={words.travelTable}
    rule={travelRule}
    textOf={({ trip }) => [trip.from, trip.via, trip.to].map((peg) => initials[peg]).join('')}
    filledTo={travelTo}
    isFilling={filling === 'travel'}
  />
  <LayerTable
    {...shared}
    title={words.stepTable}
    rule={stepRule}
    textOf={({ steps }) =>
      steps.length <= 2 && last < 1000n ? steps.join(' ') : shortStep(steps[0], 6) + (steps.length > 1 ? '+' : '')}
    filledTo={stepsTo}
    isFilling={filling === 'steps'}
  />
  {#if disks > mostRows}
    <div class="cluster">
      <button
        type="button"
        class="button"
        aria-disabled={largest === disks}
        onclick={() => (smallest = Math.min(smallest + mostRows, disks - mostRows + 1))}
      >
        {words.largerDisks}
      </button>
      <button
        type="button"
        class="button"
        aria-disabled={smallest === 1}
        onclick={() => (smallest = Math.max(smallest - mostRows, 1))}
      >
        {words.smallerDisks}
      </button>
    </div>
  {/if}
  <MergedMoves {timeline} />
</div>

<style>
  .layers {
    gap: clamp(0.375rem, 1vw, 0.875rem);
  }
</style>
