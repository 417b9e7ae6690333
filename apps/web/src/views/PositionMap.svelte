<script lang="ts" module>
  /** A new start builds a new map, which takes over the keyboard's focus from the old. */
  let handsOnFocus = false;
</script>

<script lang="ts">
  import { formatPosition } from '@hanoi/core/notation';
  import { createBoard } from '@hanoi/sim';
  import { type MapNode, mapOf, nearestNode, nodeToward } from './position-map.js';
  import { onMount } from 'svelte';
  import type { ViewProps } from './props.js';
  import { getNotices } from '../ui/notices.svelte.js';
  import { getLocale } from '../text/locale.svelte.js';

  const { timeline, onstart }: ViewProps = $props();
  const locale = getLocale();
  const notices = getNotices();

  const map = $derived(mapOf(timeline.puzzle));
  const words = $derived(locale.words.views);
  // A puzzle with a map is short enough for one segment.
  const path = $derived.by(() => {
    const board = createBoard(timeline.puzzle);
    const after = timeline.segment.moves.map((move) => (board.play(move), board.position));
    return [timeline.puzzle.start, ...after].map((position) => map.nodeOf(position));
  });
  const here = $derived(path[Number(timeline.step)]);
  const radius = $derived(Math.min(map.spacing * 0.22, 1.6));
  const stroke = $derived(Math.min(map.spacing * 0.3, 1.1));

  let svg: SVGSVGElement;
  /** The node under the pointer, or the one that the arrow keys have reached. A step forgets it. */
  let pointed: MapNode | null = $derived((void here, null));

  const points = (nodes: readonly MapNode[]): string => nodes.map(({ x, y }) => `${x},${y}`).join(' ');
  const describe = (node: MapNode): string => words.node(formatPosition(node.position), path.indexOf(node));

  function nodeUnder({ clientX, clientY }: MouseEvent): MapNode | null {
    const point = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    return nearestNode(map, point);
  }

  function visit(node: MapNode | null): void {
    if (!node) return;
    if (path.includes(node)) return timeline.jump(BigInt(path.indexOf(node)));
    const hasFocus = svg.matches(':focus');
    handsOnFocus = Boolean(onstart?.(node.position)) && hasFocus;
  }

  onMount(() => {
    if (handsOnFocus) svg.focus();
    handsOnFocus = false;
  });

  const directions: Record<string, [x: number, y: number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') visit(pointed);
    if (!directions[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    pointed = nodeToward(map, pointed ?? here, directions[event.key]);
    notices.announce(describe(pointed));
  }
</script>

<!-- A click does not take the focus, so that the arrow keys go on stepping through the solution. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application is interactive) -->
<svg
  bind:this={svg}
  viewBox="-6 -8 112 102"
  role="application"
  tabindex="0"
  aria-label={words.mapLabel}
  onpointermove={(event) => (pointed = nodeUnder(event))}
  onpointerleave={() => (pointed = null)}
  onmousedown={(event) => event.preventDefault()}
  onclick={(event) => visit(nodeUnder(event))}
  onblur={() => (pointed = null)}
  {onkeydown}
>
  <path class="edges" stroke-width={stroke / 3} d={map.edges.map((edge) => `M${points(edge)}`).join('')} />
  <polyline class="ahead" stroke-width={stroke} points={points(path)} />
  <polyline class="behind" stroke-width={stroke} points={points(path.slice(0, Number(timeline.step) + 1))} />
  {#each map.nodes as node (node)}
    <circle class={['node', { on: path.includes(node) }]} cx={node.x} cy={node.y} r={radius} />
  {/each}
  {#each map.corners as { x, y }, peg (peg)}
    <text {x} y={y + (y > 0 ? 6.5 : -3.8)} text-anchor={['start', 'middle', 'end'][peg]} dx={(peg - 1) * 1.5}>
      {locale.peg(peg)}
    </text>
  {/each}
  {#if pointed}<circle class="pointed" cx={pointed.x} cy={pointed.y} r={radius + 1.4} />{/if}
  <circle class="here" cx={here.x} cy={here.y} r={radius + 1} />
</svg>
<p class="aside">{describe(pointed ?? here)}</p>

<style>
  svg {
    width: 100%;
    max-height: clamp(14.5rem, 32vw, 26rem);
    border-radius: var(--radius);
    cursor: pointer;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .edges {
    stroke: var(--edge);
  }

  .ahead {
    stroke: color-mix(in srgb, var(--accent) 35%, var(--card));
  }

  .behind {
    stroke: var(--accent);
  }

  .node {
    fill: var(--edge);
  }

  .on {
    fill: var(--accent);
  }

  .pointed {
    stroke: var(--ink);
    stroke-width: 0.4;
  }

  .here {
    fill: #f08062;
    stroke: var(--card);
    stroke-width: 0.7;
  }

  text {
    fill: var(--ink);
    font-size: 3.6px;
    font-weight: 600;
  }

  p {
    text-align: center;
  }
</style>
