<!-- @component The ways to take this puzzle elsewhere: its link, a tag, a frame, and the whole site as one file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Route } from '../../state/route.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { snippetsOf } from './snippets.js';

  const { route }: { route: Route } = $props();
  const locale = getLocale();
  const words = $derived(locale.words.share);

  /** The single file has no site beside it for a snippet to name. */
  const isSite = import.meta.env.MODE !== 'file';
  /** The link is that of the moment of opening, even if the solution plays on. */
  const link = untrack(() => new URL(route.href(), location.href));
  const canShowView = untrack(() => route.page === 'watch');
  let showsView = $state(canShowView && link.hash.includes('&view='));
  const texts = $derived({
    link: link.href,
    ...(isSite && snippetsOf(link, showsView ? route.view : null, locale.words.shell.title)),
  });
  type Kind = keyof typeof words.kinds;
  let outcome = $state('');

  async function copy(kind: Kind): Promise<void> {
    try {
      await navigator.clipboard.writeText(texts[kind] ?? '');
      outcome = words.kinds[kind].copied;
    } catch {
      // There is no clipboard over plain HTTP, as on a classroom's own server.
      document.getElementById(`share-${kind}`)?.focus();
      outcome = words.copyByHand;
    }
  }
</script>

{#each Object.keys(texts) as Kind[] as kind (kind)}
  <div class="stack tight">
    <div class="cluster">
      <label class="label" for="share-{kind}">{words.kinds[kind].label}</label>
      <IconButton icon="link" label={words.kinds[kind].copy} worded onclick={() => copy(kind)} />
    </div>
    <textarea
      id="share-{kind}"
      readonly
      rows={kind === 'link' ? 2 : 4}
      value={texts[kind]}
      onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
  </div>
{/each}
{#if isSite}
  {#if canShowView}
    <label class="aside"><input type="checkbox" bind:checked={showsView} /> {words.withView}</label>
  {/if}
  <div class="cluster">
    <a class="button" href="hanoi.html" download><Icon name="save" />{words.download}</a>
    <p class="aside">{words.offline}</p>
  </div>
{/if}
<p class="aside" role="status">{outcome}</p>

<style>
  .label {
    flex: 1;
  }

  textarea {
    height: auto;
    padding: 0.5rem 0.75rem;
    background: var(--well);
    font: 0.8125rem/1.4 var(--mono);
    resize: none;
    word-break: break-all;
  }
</style>
