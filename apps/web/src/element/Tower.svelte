<!-- @component A puzzle with nothing around it: what `<hanoi-tower>` and a link with `embed=1` show. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import * as en from '../text/en.js';
  import { Locale, setLocale } from '../text/locale.svelte.js';
  import * as zh from '../text/zh.js';
  import NoticeBar from '../ui/NoticeBar.svelte';
  import { Notices, setNotices } from '../ui/notices.svelte.js';
  import type { TowerProps } from './settings.svelte.js';
  import Playing from './Playing.svelte';
  import Watching from './Watching.svelte';

  const { settings, send, globalKeys }: TowerProps = $props();
  const words = $derived({ en, zh }[settings.lang]);
  /** A tower has attributes where the site has a link. */
  const otherOptions = $derived({ ...words.otherOptions, link: '<hanoi-tower>', page: '“mode”' });
  const locale = setLocale(
    new Locale(
      () => ({ lang: settings.lang, words: { ...words, otherOptions } }),
      () => settings.address.named.pegNames,
    ),
  );
  const notices = setNotices(new Notices(locale));
  const isGame = $derived(settings.address.page === 'play');
  const faults = $derived(settings.faults.map((fault) => locale.error(fault)).join(' '));

  $effect.pre(() => {
    void [isGame, settings.puzzle];
    untrack(() => notices.clear());
  });
</script>

<div class="tower" lang={locale.words.shell.languageTag}>
  <NoticeBar lead={faults} ondismiss={() => (settings.faults = [])} />
  {#key settings.puzzle}
    {#if isGame}
      <Playing {settings} {send} {globalKeys} />
    {:else}
      <Watching {settings} {send} {globalKeys} />
    {/if}
  {/key}
</div>

<style>
  .tower {
    --board-height: clamp(12rem, 40vw, 18rem);

    position: relative;
    isolation: isolate;
  }

  .tower :global(.notice) {
    position: static;
  }
</style>
