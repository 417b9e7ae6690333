<script lang="ts">
  import type { Position } from '@hanoi/core';
  import {
    diskInk,
    type Geometry,
    numberSize,
    placeCallouts,
    type PlacedDisk,
    placeDisk,
    placeDisks,
  } from '@hanoi/sim/picture';
  import { prefersReducedMotion } from 'svelte/motion';
  import Block from './Block.svelte';
  import { carryBetween, type Point, translation, travel } from './motion.js';

  interface Props {
    geometry: Geometry;
    position: Position;
    copyOrder?: Position;
    /** The peg whose top disk is lifted, and the pointer that it follows. */
    held: number | null;
    pointer: Point | null;
    /** Disks larger than this are faded. */
    carried?: number;
    block?: number;
    /** How long a move takes, in milliseconds. */
    duration: number;
  }

  const { geometry, position, copyOrder, held, pointer, carried = Infinity, block = 0, duration }: Props = $props();

  const disks = $derived(placeDisks(geometry, position, copyOrder));
  const topOf = (peg: number | null): PlacedDisk | undefined => disks.findLast((disk) => disk.peg === peg);
  const wrapped = $derived(disks.filter(({ size }) => size <= block));
  /** Lowest first. */
  const inHand = $derived(wrapped[0]?.peg === held ? wrapped : disks.filter(({ peg }) => peg === held).slice(-1));
  const resting = $derived(disks.filter((disk) => !inHand.includes(disk)));

  const keyOf = ({ peg, level }: PlacedDisk): string => `${peg}:${level}`;
  const seatOf = ({ x, y, width }: PlacedDisk): Point => ({ x: x + width / 2, y });
  /** A tower rises only until its top is where a lifted disk would be, so that it stays on the board. */
  const liftOf = (disk: PlacedDisk, tower: PlacedDisk[]): number => geometry.liftY + disk.y - tower[tower.length - 1].y;

  function placeOf(disk: PlacedDisk): Point {
    if (!inHand.includes(disk)) return seatOf(disk);
    if (!pointer) return { x: seatOf(disk).x, y: liftOf(disk, inHand) };
    const middle = (inHand[0].y + inHand[inHand.length - 1].y + disk.height) / 2;
    return { x: pointer.x, y: pointer.y + disk.y - middle };
  }

  let group: SVGGElement;
  let last: { position: Position; held: number | null; hand?: Point; dragged: boolean } | undefined;

  /** The disks that have just changed place, lowest first, and the way that the lowest went. */
  function journey(before: NonNullable<typeof last>): [PlacedDisk[], Point[]] | undefined {
    if (inHand[0])
      return pointer || before.held === held ? undefined : [inHand, [seatOf(inHand[0]), placeOf(inHand[0])]];
    const carry = carryBetween(before.position, position);
    const top = topOf(carry?.to ?? (before.position === position ? before.held : null));
    if (!top) return undefined;
    const count = carry?.count ?? (wrapped.includes(top) ? wrapped.length : 1);
    const moved = disks.filter(({ peg, level }) => peg === top.peg && level > top.level - count);
    const end = seatOf(moved[0]);
    const y = liftOf(moved[0], moved);
    if (before.hand && (carry?.from ?? top.peg) === before.held) {
      return [moved, before.dragged && carry ? [before.hand, end] : [before.hand, { x: end.x, y }, end]];
    }
    if (!carry) return undefined;
    const start = seatOf(placeDisk(geometry, moved[0].size, carry.from, position[carry.from].length));
    return [moved, [start, { x: start.x, y }, { x: end.x, y }, end]];
  }

  $effect(() => {
    const [moved = [], path = []] = (last && journey(last)) ?? [];
    last = { position, held, hand: inHand[0] && placeOf(inHand[0]), dragged: pointer !== null };
    // Faster than a few frames, motion is only a flicker.
    if (duration < 60 || prefersReducedMotion.current) return;
    const time = ((duration * (path.length - 1)) / 3) * (moved.length > 1 ? 1.6 : 1);
    const animations = moved.flatMap((disk) => {
      const elements = group.querySelectorAll(`[data-place="${keyOf(disk)}"]`);
      const ownPath = path.map(({ x, y }) => ({ x, y: y + disk.y - moved[0].y }));
      return [...elements].map((element) => travel(element, ownPath, time));
    });
    return () => animations.forEach((animation) => animation.cancel());
  });
</script>

<g bind:this={group} font-size={numberSize(geometry)} fill={diskInk}>
  <!-- The disk in hand comes last, to pass in front of the others. -->
  {#each [...resting, ...inHand] as disk (keyOf(disk))}
    <g
      class={['disk', { held: inHand.includes(disk), faded: disk.size > carried }]}
      data-place={keyOf(disk)}
      style:--colour={disk.colour}
      style:transform={translation(placeOf(disk))}
    >
      <rect x={-disk.width / 2} width={disk.width} height={disk.height} rx={disk.radius} fill={disk.colour} />
      {#if disk.size <= block}
        <!-- Disks in a block have no numbers: Block labels them all at once. -->
      {:else if geometry.numbers === 'on'}
        <text y={disk.height / 2} text-anchor="middle">{disk.name}</text>
      {:else if disk === inHand[0]}
        <text class="callout" x={disk.width / 2 + 4} y={disk.height / 2}>{disk.name}</text>
      {/if}
    </g>
  {/each}
  {#if wrapped[0]}
    <g data-place={keyOf(wrapped[0])} style:transform={translation(placeOf(wrapped[0]))}><Block disks={wrapped} /></g>
  {/if}
  {#each placeCallouts( geometry, resting.filter(({ size }) => size > block) ) as { x, y, text, anchor }, index (index)}
    <text class="callout" {x} {y} text-anchor={anchor}>{text}</text>
  {/each}
</g>

<style>
  .held rect {
    filter: drop-shadow(0 3px 4px #0004);
  }

  .faded {
    fill: var(--ink);
  }

  .faded rect {
    fill: color-mix(in srgb, var(--colour) 28%, var(--card));
  }

  .callout {
    fill: var(--faint);
    font-size: 11px;
    paint-order: stroke;
    stroke: var(--card);
    stroke-width: 3px;
  }
</style>
