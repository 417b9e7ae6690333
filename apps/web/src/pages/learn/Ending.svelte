<!-- @component Closes an exercise: with its tick, or after help with the answer and the offer of a fresh one. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { getLocale } from '../../text/locale.svelte.js';
  import Maths from '../../ui/Maths.svelte';
  import type { Summary } from './exercises/props.js';
  import type { Work } from './progress/work.svelte.js';
  import { lessonWords } from './text/words.js';

  interface Props extends Summary {
    work: Work;
    moral: string;
    onfresh: () => void;
    /** The links to what follows. */
    children: Snippet;
  }

  const { work, answer, remark = '', moral, onfresh, children }: Props = $props();
  const locale = getLocale();
  const id = $props.id();
  const { ending: words, sentences } = $derived(lessonWords(locale));

  function finish(ending: HTMLElement): void {
    untrack(() => work.finish());
    ending.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
    ending.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class={['moral stack tight', { seen: work.isHelped }]} role="group" aria-labelledby={id} {@attach finish}>
  <div class="stack tight" {id}>
    <p>
      <b>{work.isHelped ? words.seen : words.earned}</b>
      {#if work.isHelped && answer}{words.answer(answer)}{/if}
    </p>
    <p><Maths text={sentences(remark, moral)} /></p>
  </div>
  <div class="cluster">
    {#if work.isHelped}<button type="button" class="button primary" onclick={onfresh}>{words.fresh}</button>{/if}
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
