<!-- @component The parts of the board that no move changes: base, rods, names, the rules' arrows and a goal's outline. -->
<script lang="ts">
  import { type ResolvedPuzzle, towerPeg } from '@hanoi/core';
  import { boardArrows, fitName, type Geometry, pegX, placeDisks } from '@hanoi/sim/picture';
  import { getLocale } from '../text/locale.svelte.js';
  import { captionsOf } from './captions.js';
  import { translation } from './motion.js';

  const roles = ['from', 'via', 'to'] as const;
  type Role = (typeof roles)[number];

  const { puzzle, geometry, trip }: { puzzle: ResolvedPuzzle; geometry: Geometry; trip?: Record<Role, number> } =
    $props();
  const locale = getLocale();
  const pegNames = $derived(locale.pegNames(puzzle.pegs));
  const captions = $derived(captionsOf(puzzle, locale.words.board));
  const goalPeg = $derived(towerPeg(puzzle.goal));
  const outlines = $derived(
    goalPeg === undefined && geometry.numbers === 'on' ? placeDisks(geometry, puzzle.goal) : [],
  );
</script>

<g class="wood">
  {#each geometry.rods as rod, peg (peg)}
    <rect x={rod.x} y={rod.y} width={rod.width} height={rod.height + 4} rx={rod.width / 2} />
  {/each}
  <rect
    x={geometry.base.x}
    y={geometry.base.y}
    width={geometry.base.width}
    height={geometry.base.height}
    rx={geometry.base.height / 2}
  />
</g>
{#each outlines as { x, y, width, height, radius, colour, size } (`${size} ${x} ${y}`)}
  <rect class="outline" x={x + 1} y={y + 1} width={width - 2} height={height - 2} rx={radius} stroke={colour} />
{/each}
<g text-anchor="middle">
  {#each pegNames as name, peg (peg)}
    <text class="name" x={pegX(geometry, peg)} y={geometry.nameY}>{fitName(geometry, name)}</text>
    {#if !trip}
      <text class={['caption', { goal: peg === goalPeg }]} x={pegX(geometry, peg)} y={geometry.captionY}>
        {fitName(geometry, captions[peg], 13)}
      </text>
    {/if}
  {/each}
  {#if trip}
    <!-- Each label slides to its next peg, since their changing places is what there is to learn. -->
    {#each roles as role (role)}
      {const text = $derived(locale.words.board.parameter(locale.words.board[role], role))}
      {const width = $derived(Math.min(text.length * 8 + 28, geometry.column - 4))}
      <g class="role {role}" style:transform={translation({ x: pegX(geometry, trip[role]), y: geometry.captionY })}>
        <rect x={-width / 2} y="-10.5" {width} height="22" rx="11" />
        <text>{text}</text>
      </g>
    {/each}
  {/if}
  {#each boardArrows(puzzle, geometry, pegNames) as { line, heads, forbidden, label } (line)}
    <g class={['arrow', { forbidden }]}>
      <path d={line} stroke-dasharray={forbidden ? '3 4' : undefined} />
      <text x={label.x} y={label.y}>{label.text}</text>
      <path d={heads} />
    </g>
  {/each}
</g>

<style>
  .wood {
    fill: var(--wood);
  }

  .outline {
    fill: none;
    stroke-dasharray: 5 4;
    stroke-width: 1.5;
  }

  .name {
    fill: var(--ink);
    font-size: 17px;
  }

  .caption {
    fill: var(--faint);
    font-size: 13px;
    font-weight: 400;
  }

  .goal {
    fill: var(--accent);
    font-weight: 600;
  }

  .role {
    fill: var(--role);
    font-size: 14px;
  }

  .role rect {
    fill: color-mix(in srgb, var(--role) 14%, var(--card));
  }

  @media (prefers-reduced-motion: no-preference) {
    .role {
      transition: transform 0.35s ease-in-out;
    }
  }

  .arrow {
    color: var(--accent);
  }

  .forbidden {
    color: var(--wrong);
  }

  .arrow path {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.3;
  }

  .arrow text {
    fill: currentColor;
    font-size: 12px;
    paint-order: stroke;
    stroke: var(--card);
    stroke-width: 7px;
    stroke-linejoin: round;
  }
</style>
