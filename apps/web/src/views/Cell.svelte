<!-- @component An entry of a tree or a table, in the colour of its disk once it is reached. It leads to a step. -->
<script lang="ts">
  import { diskColour, diskInk } from '@hanoi/sim/picture';
  import type { Snippet } from 'svelte';

  interface Props {
    /** Its disk, and how many sizes there are. */
    size: number;
    disks: number;
    state: 'ahead' | 'open' | 'done';
    current: boolean;
    label: string;
    onclick: () => void;
    children: Snippet;
  }

  const { size, disks, state, current, label, onclick, children }: Props = $props();
</script>

<button
  type="button"
  class={state}
  style:--colour={diskColour(size, disks)}
  style:--disk-ink={diskInk}
  aria-current={current}
  aria-label={label}
  title={label}
  {onclick}
>
  {@render children()}
</button>

<style>
  button {
    max-width: 100%;
    min-height: 1.5rem;
    padding: 0.0625em var(--cell-padding, 0.35em);
    overflow: hidden;
    border: 1px solid color-mix(in srgb, var(--colour) 70%, var(--card));
    border-radius: 0.4em;
    font-family: var(--mono);
    white-space: nowrap;
  }

  .done {
    border-color: transparent;
    background: color-mix(in srgb, var(--colour) 26%, var(--card));
  }

  .open {
    background: var(--colour);
    color: var(--disk-ink);
  }

  button:hover {
    border-color: var(--ink);
  }

  [aria-current='true'] {
    border-color: var(--card);
    box-shadow: 0 0 0 2px var(--ink);
    font-weight: 700;
  }
</style>
