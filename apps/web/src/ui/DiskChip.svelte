<script lang="ts">
  import { diskColour, diskInk } from '@hanoi/sim/picture';

  /** `stacked` draws the smaller disks on it too, as a small tower. */
  const { size, disks, stacked = false }: { size: number; disks: number; stacked?: boolean } = $props();
  const colour = (disk: number): string => diskColour(disk, disks);
</script>

<div aria-hidden="true">
  {#each stacked ? [2, 1].filter((above) => above < size) : [] as above (above)}
    <i style:background={colour(size - above)} style:width="{100 - 26 * above}%"></i>
  {/each}
  <b style:background={colour(size)} style:color={diskInk}>{size}</b>
</div>

<style>
  div {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 1px;
  }

  i {
    height: 0.25rem;
    border-radius: 1rem;
  }

  b {
    min-width: 1.875rem;
    padding: 0 0.375rem;
    border-radius: 1rem;
    font: 600 var(--tiny) / 1.125rem var(--sans);
    text-align: center;
  }
</style>
