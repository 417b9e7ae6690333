<!-- @component Says that an answer is right, or why it is wrong. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getLocale } from '../../../text/locale.svelte.js';
  import Maths from '../../../ui/Maths.svelte';
  import { getNotices } from '../../../ui/notices.svelte.js';
  import { lessonWords } from '../text/words.js';

  /** `next` is read out after it, and not shown. */
  const { text, isWrong, next = '' }: { text: string; isWrong: boolean; next?: string } = $props();
  const locale = getLocale();
  const notices = getNotices();

  function appear(element: HTMLElement): void {
    untrack(() => notices.announce(lessonWords(locale).sentences(text, next)));
    element.scrollIntoView({ block: 'nearest' });
  }
</script>

<p class={['verdict', { wrong: isWrong }]} {@attach appear}><Maths {text} /></p>

<style>
  p {
    padding: 0.375rem 0.625rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
    color: var(--accent);
    font-size: var(--small);
    scroll-margin: 0.5rem;
  }

  .wrong {
    background: var(--wrong-wash);
    color: var(--wrong);
  }
</style>
