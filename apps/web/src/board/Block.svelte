<!-- @component A wrapper round some disks of one stack, lowest first. Its origin is the top middle of the lowest. -->
<script lang="ts">
  import type { PlacedDisk } from '@hanoi/sim/picture';

  const { disks }: { disks: readonly PlacedDisk[] } = $props();
  const [low, high] = $derived([disks[0], disks[disks.length - 1]]);
  const [top, foot, head] = $derived([high.y - low.y - 2, low.width / 2 + 2, high.width / 2 + 2]);
  /** The sides are upright as far as the last of the widest disks. */
  const shoulder = $derived((disks.findLast(({ size }) => size === low.size) ?? low).y - low.y);
  const middle = $derived((top + low.height) / 2 + (disks.length > 1 ? -top / 8 : 0));
</script>

<path d="M{-foot} {low.height}V{shoulder}L{-head} {top}H{head}L{foot} {shoulder}V{low.height}z" />
<text y={middle} text-anchor="middle">{low.size > high.size ? `${high.size}–${low.size}` : low.size}</text>

<style>
  path {
    fill: color-mix(in srgb, var(--card) 55%, transparent);
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  text {
    fill: var(--ink);
    font-size: max(1em, 15px);
  }
</style>
