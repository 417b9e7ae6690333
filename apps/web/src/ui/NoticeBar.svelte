<script lang="ts">
  import { getLocale } from '../text/locale.svelte.js';
  import IconButton from './IconButton.svelte';
  import { getNotices } from './notices.svelte.js';

  /** `lead` is a message of the caller's own, shown first. */
  const { lead, ondismiss }: { lead: string; ondismiss: () => void } = $props();
  const locale = getLocale();
  const notices = getNotices();
  const text = $derived(`${lead} ${notices.shown?.() ?? ''}`.trim());

  $effect(() => {
    if (text) notices.announce(text);
  });

  function dismiss(): void {
    ondismiss();
    notices.clear();
  }
</script>

{#if text}
  <div class="notice" role="note">
    <p>{text}</p>
    <IconButton icon="close" label={locale.words.shell.dismiss} onclick={dismiss} />
  </div>
{/if}
<p class="unseen" role="status" aria-live="polite">{notices.spoken}</p>

<style>
  .notice {
    position: sticky;
    z-index: 2;
    top: 0.5rem;
    bottom: 0.5rem;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-bottom: 1rem;
    padding: 0.375rem 0.375rem 0.375rem 1rem;
    border: 1px solid color-mix(in srgb, var(--wrong) 35%, transparent);
    border-radius: var(--radius);
    background: var(--wrong-wash);
    font-size: var(--small);
  }

  .notice p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
