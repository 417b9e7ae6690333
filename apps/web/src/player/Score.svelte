<script lang="ts">
  import { isHanoiError, type Progress } from '@hanoi/core';
  import { getNotices } from '../ui/notices.svelte.js';
  import Searching from '../ui/Searching.svelte';
  import { spellCount } from '../text/numbers.js';
  import { getLocale } from '../text/locale.svelte.js';
  import IconButton from '../ui/IconButton.svelte';
  import Maths from '../ui/Maths.svelte';
  import type { ReactiveGame } from './reactive-game.svelte.js';

  /** `search` is the worker that finds the hints, if there is one. */
  const { game, search }: { game: ReactiveGame; search?: { progress: Progress | null; stop(): void } } = $props();
  const locale = getLocale();
  const notices = getNotices();

  const { score, standing } = $derived(game.now);
  const words = $derived(locale.words.play);
  const best = $derived(game.best instanceof Error ? null : game.best);
  const advice = $derived(game.advice instanceof Error ? null : game.advice);

  const failure = $derived.by(() => {
    const error = [game.best, game.advice].find((result) => result instanceof Error);
    return error ? locale.error(error) : '';
  });
  $effect(() => {
    if (isHanoiError(game.best, 'unsolvable')) notices.show(() => failure);
    else if (failure) notices.announce(failure);
  });

  const spell = (count?: bigint): string => (count === undefined ? '–' : spellCount(count));
  /** Where moves have costs, it is the cost that is to be kept low. */
  const measure = $derived(game.puzzle.costs.length > 0 ? 'cost' : 'moveCount');
  const labels = $derived(words.figures[measure]);
  const left = $derived(standing ? 0n : measure === 'cost' ? advice?.cost : advice?.remaining);
  const isLong = $derived((best?.[measure] ?? 0n) > 9999n);
</script>

<dl class={['score', { isLong }]}>
  <div>
    <dt class="label">{labels.spent}</dt>
    <dd class="figure">{spellCount(score[measure])}</dd>
  </div>
  <div>
    <dt class="label">{labels[best?.optimality ?? 'proved']}</dt>
    <dd class="figure"><Maths text={spell(best?.[measure])} /></dd>
  </div>
  <div>
    <dt class="label">{labels.left}</dt>
    <dd class={['figure', { stale: search?.progress }]}><Maths text={spell(left)} /></dd>
  </div>
</dl>
{#if measure === 'cost'}
  <p class="aside">{words.movesBesideCost(score.moveCount, best?.moveCount)}</p>
{/if}
{#if search?.progress}
  <Searching progress={search.progress} stop={() => search.stop()} />
{:else if failure && !isHanoiError(game.advice, 'unsolvable')}
  <p class="aside">{failure}</p>
  {#if game.isCancelled}
    <div><IconButton icon="restart" label={locale.words.search.again} worded onclick={() => game.advise()} /></div>
  {/if}
{:else if advice?.optimality === 'unproved'}
  <p class="aside">{words.unproved}</p>
{/if}

<style>
  dl {
    display: flex;
    justify-content: space-between;
    gap: 0.75rem;
  }

  .isLong {
    flex-direction: column;
  }

  .isLong dd {
    font-size: 1.25rem;
  }

  .stale {
    color: var(--faint);
  }
</style>
