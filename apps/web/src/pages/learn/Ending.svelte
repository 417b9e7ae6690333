<!-- @component Closes an exercise: with its tick, or else with the answer and the offer of a fresh one. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { getLocale } from '../../text/locale.svelte.js';
  import Maths from '../../ui/Maths.svelte';
  import type { Summary } from './exercises/props.js';
  import type { Round } from './progress/round.svelte.js';
  import { lessonWords } from './text/words.js';

  interface Props extends Summary {
    round: Round;
    moral: string;
    onfresh: () => void;
    /** The links to what follows. */
    children: Snippet;
  }

  const { round, answer, remark = '', moral, onfresh, children }: Props = $props();
  const locale = getLocale();
  const id = $props.id();
  const { ending: words, sentences, answerWas } = $derived(lessonWords(locale));

  function finish(ending: HTMLElement): void {
    untrack(() => round.finish());
    ending.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
    ending.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class={['moral stack tight', { seen: round.forfeit }]} role="group" aria-labelledby={id} {@attach finish}>
  <div class="stack tight" {id}>
    <p>
      <b>{round.forfeit ? words.forfeits[round.forfeit] : words.earned}</b>
      {#if round.forfeit === 'help' && answer}{answerWas(answer)}{/if}
    </p>
    <p><Maths text={sentences(remark, moral)} /></p>
  </div>
  <div class="cluster">
    {#if round.forfeit}<button type="button" class="button primary" onclick={onfresh}>{words.fresh}</button>{/if}
    {@render children()}
  </div>
</div>

<style>
  .moral {
    margin-top: 0.25rem;
    padding: 0.625rem 0.75rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
    scroll-margin: 0.5rem;
  }

  .seen {
    background: var(--well);
  }
</style>
