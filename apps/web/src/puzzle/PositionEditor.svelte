<!-- @component The start or the goal, as text and, while the disks are few, as a small board to click on. -->
<script lang="ts">
  import type { Position } from '@hanoi/core';
  import { formatPosition, parsePosition } from '@hanoi/core/notation';
  import { diskColour, diskInk } from '@hanoi/sim/picture';
  import { getLocale } from '../text/locale.svelte.js';
  import TextBox from '../ui/TextBox.svelte';
  import { type EditedPuzzle, type End, placeSize, withPosition } from './edits.js';

  const { edited, end }: { edited: EditedPuzzle; end: End } = $props();
  const locale = getLocale();

  const { given, puzzle, pegNames } = $derived(edited);
  const words = $derived(locale.words.puzzle);
  const position = $derived(puzzle[end]);
  const isSmall = $derived(puzzle.disks <= 10 && puzzle.pegs <= 8);

  /** One button for each size, which keeps the focus as it goes from peg to peg. */
  const buttons = $derived(
    Array.from({ length: isSmall ? puzzle.disks : 0 }, (_, index) => {
      const peg = position.findIndex((stack) => stack.includes(index + 1));
      return { size: index + 1, peg, level: [...new Set(position[peg])].indexOf(index + 1) };
    }),
  );

  const set = (next: Position): void => edited.setPuzzle(withPosition(given, end, next));
</script>

<div class="field editor" role="group" aria-labelledby="{end}-label">
  <label class="label" id="{end}-label" for={end}>{words.fields[end]}</label>
  {#if isSmall}
    <div class="pegs" style:--pegs={puzzle.pegs} style:--levels={Math.max(puzzle.disks, 3)}>
      {#each buttons as { size, peg, level } (size)}
        <button
          type="button"
          style:grid-area="{-2 - level} / {peg + 1}"
          style:width="{35 + (60 * size) / puzzle.disks}%"
          style:background={diskColour(size, puzzle.disks)}
          style:color={diskInk}
          aria-label={words.sendOn(size, pegNames[peg])}
          onclick={() => set(placeSize(position, size, (peg + 1) % puzzle.pegs))}
        >
          {size}
        </button>
      {/each}
    </div>
  {/if}
  <TextBox id={end} value={formatPosition(position)} accept={(text) => set(parsePosition(text))} />
  <p class="aside">{isSmall ? words.clickOrType : words.type}</p>
</div>

<style>
  .editor {
    flex: 1 1 11rem;
  }

  .pegs {
    display: grid;
    grid-template: repeat(var(--levels), 1.25rem) / repeat(var(--pegs), minmax(0, 1fr));
    justify-items: center;
    gap: 1px 0;
    margin-bottom: 0.25rem;
    padding: 0.375rem 0 1px;
    border-bottom: 3px solid var(--wood);
    background: linear-gradient(to right, transparent calc(50% - 1.5px), var(--wood) 0 calc(50% + 1.5px), transparent 0)
      0 0 / calc(100% / var(--pegs));
  }

  button {
    border-radius: 1rem;
    font: 600 var(--tiny) var(--sans);
  }

  .aside {
    font-size: var(--tiny);
  }
</style>
