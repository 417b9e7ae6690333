<!-- @component A button over each peg, for moving disks by click, tap, key or drag. -->
<script lang="ts" module>
  /** Whoever plays on the board. The board reports gestures and knows nothing of what is legal. */
  export interface Hand {
    /** The peg whose top disk is lifted. */
    readonly held: number | null;
    /** Lifts a disk from the peg, or puts the lifted one on it. */
    choose(peg: number): void;
    release(): void;
  }
</script>

<script lang="ts">
  import type { Position } from '@hanoi/core';
  import { type Geometry, nearestPeg } from '@hanoi/sim/picture';
  import type { Point } from './motion.js';

  interface Props {
    geometry: Geometry;
    position: Position;
    labels: readonly string[];
    hand: Hand;
    /** Where a dragged disk is, in the board's own pixels, before zoom. */
    pointer: Point | null;
  }

  let { geometry, position, labels, hand, pointer = $bindable() }: Props = $props();

  /** A press that strays further than this is a drag. A finger or a pen slips more than a mouse. */
  const slackOf = (pointerType: string): number => (pointerType === 'mouse' ? 8 : 16);
  let press: { peg: number; x: number; y: number } | null = null;
  let hasDragged = false;

  /** How far outside the board a disk may be let go and still land, in the board's own pixels, before zoom. */
  const reach = 40;
  const isWithin = (at: number, length: number): boolean => at > -reach && at < length + reach;
  /** The peg that the dragged disk would land on. */
  const target = $derived(
    pointer && isWithin(pointer.x, geometry.width) && isWithin(pointer.y, geometry.height)
      ? nearestPeg(geometry, pointer.x)
      : null,
  );

  type PegEvent = PointerEvent & { currentTarget: HTMLElement };

  function onpress(event: PegEvent, peg: number): void {
    if (!event.isPrimary || event.button !== 0) return;
    hasDragged = false;
    press = position[peg].length > 0 ? { peg, x: event.clientX, y: event.clientY } : null;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onpointermove({ isPrimary, pointerType, clientX, clientY, currentTarget }: PegEvent): void {
    if (!press || !isPrimary) return;
    if (!hasDragged) {
      if (Math.hypot(clientX - press.x, clientY - press.y) < slackOf(pointerType)) return;
      hasDragged = true;
      hand.release();
      hand.choose(press.peg);
    }
    const box = currentTarget.getBoundingClientRect();
    const scale = geometry.column / box.width;
    pointer = { x: press.peg * geometry.column + (clientX - box.left) * scale, y: (clientY - box.top) * scale };
  }

  function onlift({ isPrimary, type }: PegEvent): void {
    if (!isPrimary) return;
    if (pointer && hand.held !== null) {
      if (type === 'pointerup' && target !== null) hand.choose(target);
      else hand.release();
    }
    [press, pointer] = [null, null];
  }

  function onclick({ detail }: MouseEvent, peg: number): void {
    // A drag by mouse ends in a click. One made by a key or a screen reader has no `detail`.
    if (!hasDragged || detail === 0) hand.choose(peg);
  }
</script>

{#each labels as label, peg (peg)}
  <button
    type="button"
    class={{ occupied: position[peg].length > 0, target: target === peg }}
    aria-label={label}
    aria-pressed={hand.held === peg}
    onpointerdown={(event) => onpress(event, peg)}
    {onpointermove}
    onpointerup={onlift}
    onpointercancel={onlift}
    onclick={(event) => onclick(event, peg)}
  ></button>
{/each}

<style>
  button {
    border-radius: 0.875rem;
    outline-offset: -2px;
    -webkit-tap-highlight-color: transparent;
  }

  .occupied {
    cursor: grab;
    touch-action: none;
  }

  .target {
    background: var(--well);
  }

  @media (hover: hover) {
    button:hover {
      background: color-mix(in srgb, var(--well) 60%, transparent);
    }
  }
</style>
