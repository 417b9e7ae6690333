<!-- @component Draws a `lazy` part once it has come, or says that it could not be fetched. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { getLocale } from '../text/locale.svelte.js';
  import IconButton from './IconButton.svelte';
  import { forgetFailures, type Lazy } from './lazy.svelte.js';

  const { lazy, children }: { lazy: Lazy<Value>; children?: Snippet<[Value]> } = $props();
  const locale = getLocale();
  const words = $derived(locale.words.shell);
  const value = $derived(lazy());

  // Leaving a part that failed and coming back to it tries again too.
  $effect(() => (value === null ? () => queueMicrotask(forgetFailures) : undefined));
</script>

{#if value}
  {@render children?.(value)}
{:else if value === null}
  <div class="card stack">
    <p role="alert">{words.notLoaded}</p>
    <div class="cluster">
      <IconButton icon="restart" label={words.tryAgain} worded primary onclick={forgetFailures} />
      <!-- Many browsers remember a failed import for as long as the page is open. -->
      <button type="button" class="button" onclick={() => location.reload()}>{words.reload}</button>
    </div>
  </div>
{/if}
