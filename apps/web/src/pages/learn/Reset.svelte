<!-- @component Clears the way for the next pupil, once that has been confirmed. -->
<script lang="ts">
  import { getLocale } from '../../text/locale.svelte.js';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { clearDrafts } from '../code/drafts.svelte.js';
  import { progress } from './progress/progress.svelte.js';
  import { lessonWords } from './text/words.js';

  const { onreset }: { onreset: () => void } = $props();
  const locale = getLocale();
  const words = $derived(lessonWords(locale).reset);
  let isAsking = $state(false);

  function reset(): void {
    progress.reset();
    // Otherwise the next pupil would find the answer in the editor.
    clearDrafts();
    isAsking = false;
    onreset();
  }
</script>

<div><IconButton icon="restart" label={words.title} worded onclick={() => (isAsking = true)} /></div>
{#if isAsking}
  <Dialog title={words.title} onclose={() => (isAsking = false)}>
    <p>{words.warning}</p>
    <div><button type="button" class="button primary" onclick={reset}>{words.confirm}</button></div>
  </Dialog>
{/if}
