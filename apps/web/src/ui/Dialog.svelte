<!-- @component A modal dialog under a title. It is open for as long as it is drawn. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLocale } from '../text/locale.svelte.js';
  import IconButton from './IconButton.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  const locale = getLocale();
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());
</script>

<dialog class="card" bind:this={dialog} aria-label={title} closedby="any" {onclose}>
  <div class="stack">
    <div class="top">
      <h2 class="figure">{title}</h2>
      <IconButton icon="close" label={locale.words.help.close} onclick={() => dialog.close()} />
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 38rem;
    /* Its top stays where it is when its content arrives or changes. */
    margin-top: 4vh;
    padding: clamp(1rem, 3vw, 1.5rem);
    color: inherit;
  }

  dialog::backdrop {
    background: #0008;
  }

  .top {
    display: flex;
    justify-content: space-between;
  }
</style>
