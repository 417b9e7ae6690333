<script lang="ts">
  import { languages } from '@hanoi/core/messages';
  import type { Language } from '@hanoi/core/notation';
  import type { Route } from '../../state/route.svelte.js';
  import { type PageName, pages } from '../pages.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Late from '../../ui/Late.svelte';
  import { lazy } from '../../ui/lazy.svelte.js';
  import Help from './Help.svelte';
  import icon from './icon.svg?inline';
  import RouteLink from './RouteLink.svelte';
  import { theme } from '../../state/theme.svelte.js';

  const { route }: { route: Route } = $props();
  const locale = getLocale();
  const words = $derived(locale.words.shell);
  const otherLanguages = $derived((Object.keys(languages) as Language[]).filter((lang) => lang !== locale.lang));
  const share = lazy(() => import('./Share.svelte'));
  let isSharing = $state(false);
</script>

<header>
  <h1><img src={icon} alt="" />{words.name}</h1>
  <nav aria-label={words.pagesLabel}>
    {#each Object.keys(pages) as PageName[] as page (page)}
      <!-- A step belongs to its page: in Check it counts the moves of an answer. -->
      <RouteLink {route} to={page === route.page ? {} : { page, step: 0n, beat: 0 }} current={page === route.page}>
        {words.pages[page]}
      </RouteLink>
    {/each}
  </nav>
  <div class="tools">
    <IconButton icon="link" label={words.share} onclick={() => (isSharing = true)} />
    {#if isSharing}
      <Dialog title={words.share} onclose={() => (isSharing = false)}>
        <Late lazy={share}>{#snippet children(Share)}<Share {route} />{/snippet}</Late>
      </Dialog>
    {/if}
    {#each otherLanguages as lang (lang)}
      <button type="button" class="button quiet" {lang} onclick={() => route.setLanguage(lang)}>
        {languages[lang]}
      </button>
    {/each}
    <IconButton
      icon={theme.isDark ? 'sun' : 'moon'}
      label={theme.isDark ? words.light : words.dark}
      onclick={() => theme.toggle()}
    />
    <Help />
  </div>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    padding: 0.5rem 0;
  }

  h1 {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font: 600 1.5rem / 1 var(--serif);
    white-space: nowrap;
  }

  img {
    width: 1.2em;
    height: 1.2em;
  }

  nav {
    display: flex;
    padding: 0.1875rem;
    border-radius: 2rem;
    background: color-mix(in srgb, var(--line) 60%, transparent);
  }

  nav :global(a) {
    flex: 1;
    padding: 0.3125rem clamp(0.75rem, 1.75vw, 1.5rem);
    border-radius: 2rem;
  }

  nav :global(a[aria-current='page']) {
    background: var(--ink);
    color: var(--page);
  }

  .tools {
    display: flex;
    justify-self: end;
  }

  @media (width < 44rem) {
    header {
      grid-template-columns: 1fr auto;
      padding: 0 0 0.375rem;
    }

    h1 {
      font-size: 1.25rem;
    }

    nav {
      grid-area: 2 / 1 / 3 / 3;
      padding: 0.125rem;
    }

    nav :global(a) {
      padding: 0.25rem 0;
    }
  }
</style>
