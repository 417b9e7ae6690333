<!-- @component Shows a picture, and saves it. -->
<script lang="ts">
  import { isHanoiError, limits } from '@hanoi/core';
  import type { Timeline } from '@hanoi/sim';
  import { onDestroy } from 'svelte';
  import type { BoardProps } from '../../../board/Board.svelte';
  import { getLocale } from '../../../text/locale.svelte.js';
  import IconButton from '../../../ui/IconButton.svelte';
  import { boardPicture, gifFrames, pictures } from './pictures.js';
  import { gifOf, pngOf, svgUrl } from './raster.js';

  const { board, timeline }: { board: BoardProps; timeline?: Timeline } = $props();
  const locale = getLocale();
  const words = $derived(locale.words.pictures);

  const leaving = new AbortController();
  let name = $state<'board' | keyof typeof pictures>('board');
  let isBusy = $state(false);

  const { svg, refusal } = $derived.by(() => {
    try {
      return { svg: timeline && name !== 'board' ? pictures[name](timeline, locale) : boardPicture(board, locale) };
    } catch (error) {
      if (!isHanoiError(error)) throw error;
      return { svg: '', refusal: locale.error(error) };
    }
  });
  const formats = $derived.by((): (keyof typeof makers)[] => {
    if (!svg) return [];
    if (name !== 'animation') return ['svg', 'png'];
    return timeline && timeline.last <= limits.drawnMoves ? ['svg', 'gif'] : ['svg'];
  });
  let remark = $derived(refusal ?? (formats.length === 1 ? words.noGif(limits.drawnMoves) : ''));

  const makers = {
    svg: async () => new Blob([svg], { type: 'image/svg+xml' }),
    png: () => pngOf(svg),
    gif: async () => gifOf(timeline ? gifFrames(timeline, locale) : [], leaving.signal),
  };

  async function save(format: keyof typeof makers): Promise<void> {
    const download = `hanoi-${name}.${format}`;
    isBusy = true;
    try {
      const href = URL.createObjectURL(await makers[format]());
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch {
      remark = words.failed;
    }
    isBusy = false;
  }

  onDestroy(() => leaving.abort());
</script>

{#if timeline}
  <select aria-label={words.which} bind:value={name}>
    {#each Object.entries(words.names) as [value, label] (value)}<option {value}>{label}</option>{/each}
  </select>
{/if}
{#if svg}<img src={svgUrl(svg)} alt={words.names[name]} />{/if}
<div class="cluster">
  {#each formats as format (format)}
    <IconButton icon="save" label={format.toUpperCase()} worded disabled={isBusy} onclick={() => save(format)} />
  {/each}
  <p class="aside" role="status">{isBusy ? words.busy : remark}</p>
</div>

<style>
  img {
    width: 100%;
    height: min(20rem, 45vh, 55vw);
    border-radius: var(--radius);
    background: var(--well);
    object-fit: contain;
  }
</style>
