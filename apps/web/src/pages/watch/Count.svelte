<script lang="ts">
  import { describeDerivation } from '@hanoi/core/messages';
  import { spellCount, spellDuration } from '../../text/numbers.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import Maths from '../../ui/Maths.svelte';
  import type { Overview } from '../../workers/overview.js';

  const { overview, hasCosts }: { overview: Overview; hasCosts: boolean } = $props();
  const locale = getLocale();

  const words = $derived(locale.words.count);
  const { moveCount, cost, optimality, derivation } = $derived(overview);
  const duration = $derived(spellDuration(moveCount, locale.lang));
  /** A count too long to read is rounded to a power of ten. */
  const spell = (count: bigint): string => spellCount(count).replace(/^.*×/, '≈ $&');
</script>

<section class="card stack" aria-label={words.title}>
  <dl>
    {#if hasCosts}
      <div>
        <dt class="label">{words.cost[optimality]}</dt>
        <dd class="figure"><Maths text={spell(cost)} /></dd>
      </div>
    {/if}
    <div>
      <dt class="label">{hasCosts ? words.moves : words.fewest[optimality]}</dt>
      <dd class="figure"><Maths text={spell(moveCount)} /></dd>
    </div>
    <div>
      <dt class="label">{words.duration}</dt>
      <dd class="figure">{duration.isExact ? '' : '≈ '}<Maths text={duration.text} /></dd>
    </div>
  </dl>
  <div class="derivation">
    {#each describeDerivation(derivation, locale.options) as line, index (index)}
      <p class={line.startsWith(' ') ? 'equation' : 'aside'}><Maths text={line.trim()} /></p>
    {/each}
  </div>
</section>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 2.5rem;
  }

  dd {
    margin-top: 0.125rem;
    font-size: clamp(1.375rem, 5vw, var(--huge));
  }

  .derivation {
    display: grid;
    gap: 0.25rem;
  }

  .equation {
    padding-left: 1.25rem;
    font: 1.125rem / 1.35 var(--serif);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
  }

  .equation + .aside {
    margin-top: 0.375rem;
  }
</style>
