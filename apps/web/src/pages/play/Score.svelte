<script lang="ts">
  import { isHanoiError, type Progress } from '@hanoi/core';
  import { getNotices } from '../../ui/notices.svelte.js';
  import Searching from '../../ui/Searching.svelte';
  import { spellCount } from '../../text/numbers.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import Maths from '../../ui/Maths.svelte';
  import type { ReactiveGame } from '../../player/reactive-game.svelte.js';

  const { game, progress, stop }: { game: ReactiveGame; progress: Progress | null; stop: () => void } = $props();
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
  const isLong = $derived((best?.moveCount ?? 0n) > 9999n);
</script>

<dl class={['score', { isLong }]}>
  <div>
    <dt class="label">{words.made}</dt>
    <dd class="figure">{spellCount(score.moveCount)}</dd>
  </div>
  <div>
    <dt class="label">{words.best[best?.optimality ?? 'proved']}</dt>
    <dd class="figure"><Maths text={spell(best?.moveCount)} /></dd>
  </div>
  <div>
    <dt class="label">{words.left}</dt>
    <dd class={['figure', { stale: progress }]}><Maths text={spell(standing ? 0n : advice?.remaining)} /></dd>
  </div>
</dl>
{#if game.puzzle.costs.length > 0}
  <p class="aside">{words.cost(spellCount(score.cost), spell(best?.cost), best?.optimality === 'unproved')}</p>
{/if}
{#if progress}
  <Searching {progress} {stop} />
{:else if failure && !isHanoiError(game.advice, 'unsolvable')}
  <p class="aside">{failure}</p>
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
