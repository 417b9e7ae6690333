<!-- @component An arrow over the board for a move that is not made: a hint, or a move at fault. -->
<script lang="ts" module>
  export interface Mark {
    readonly from: number;
    readonly to: number;
    readonly wrong?: boolean;
  }
</script>

<script lang="ts">
  import { type Geometry, pegX } from '@hanoi/sim/picture';

  const { geometry, mark }: { geometry: Geometry; mark: Mark } = $props();

  const [start, end] = $derived([pegX(geometry, mark.from), pegX(geometry, mark.to)]);
  const foot = $derived(geometry.rods[0].y - 6);
  const top = $derived(Math.max(foot - 30, 2));
  const turn = $derived(Math.min(14, foot - top) * Math.sign(end - start));
</script>

{#if geometry.rods[mark.from] && geometry.rods[mark.to] && start !== end}
  <g class={['mark', { wrong: mark.wrong }]}>
    <path
      stroke-dasharray="1 6"
      d="M{start} {foot}V{top + Math.abs(turn)}Q{start} {top} {start + turn} {top}H{end - turn}Q{end} {top} {end} {top +
        Math.abs(turn)}V{foot}"
    />
    <path d="M{end - 6} {foot - 6}l6 6 6-6" />
  </g>
{/if}

<style>
  .mark {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  .wrong {
    stroke: var(--wrong);
  }
</style>
