<script lang="ts">
  import { untrack } from 'svelte';
  import { type PageName, pages } from './pages/pages.js';
  import Header from './pages/shell/Header.svelte';
  import PuzzleBar from './puzzle/PuzzleBar.svelte';
  import type { Route } from './state/route.svelte.js';
  import { theme } from './state/theme.svelte.js';
  import { type Catalogue, loadCatalogue } from './text/languages.js';
  import { Locale, setLocale } from './text/locale.svelte.js';
  import Late from './ui/Late.svelte';
  import { lazy } from './ui/lazy.svelte.js';
  import NoticeBar from './ui/NoticeBar.svelte';
  import { Notices, setNotices } from './ui/notices.svelte.js';

  interface Props {
    route: Route;
    catalogue: Catalogue;
    /** Whether a learner has come back to the front page, and is to be offered the rest of the lesson. */
    offersLesson: boolean;
  }

  let { route, catalogue, offersLesson }: Props = $props();
  const locale = setLocale(
    new Locale(
      () => catalogue,
      () => route.pegNames,
    ),
  );
  const notices = setNotices(new Notices(locale));

  const words = $derived(locale.words.shell);
  const page = $derived(route.page as PageName);
  const linkFaults = $derived(route.faults.map((fault) => locale.error(fault)).join(' '));
  const lessonOffer = lazy(() => import('./pages/learn/Continue.svelte'));
  let main: HTMLElement;

  // The words in use stay until those of the chosen language have come.
  const chosen = $derived.by(() => {
    const { lang } = route;
    return lazy(async () => ({ default: await loadCatalogue(lang) }));
  });
  $effect(() => {
    const fetched = chosen();
    if (fetched) catalogue = fetched;
  });

  $effect(() => {
    document.title = `${words.pages[page]} · ${words.title}`;
    document.documentElement.lang = words.languageTag;
    document.documentElement.dataset.theme = theme.chosen ?? 'system';
  });

  // A notice is about the page and puzzle that it was raised on.
  $effect.pre(() => {
    void [page, route.puzzle];
    untrack(() => notices.clear());
  });

  // A link to another page goes with the page that it was on, and would let the focus fall to the body.
  let shownPage = untrack(() => page);
  $effect(() => {
    if (page === shownPage) return;
    [shownPage, offersLesson] = [page, false];
    if (document.activeElement !== document.body) return;
    scrollTo(0, 0);
    main.focus({ preventScroll: true });
  });
</script>

<Header {route} />
<main tabindex="-1" bind:this={main}>
  {#if offersLesson}
    <Late lazy={lessonOffer}>{#snippet children(Continue)}<Continue {route} />{/snippet}</Late>
  {/if}
  {#if page !== 'learn'}<PuzzleBar edited={route} canScramble={page === 'play'} />{/if}
  <NoticeBar lead={linkFaults && `${words.badLink} ${linkFaults}`} ondismiss={() => (route.faults = [])} />
  <Late lazy={chosen} />
  <!-- A page serves one puzzle, and starts afresh with the next: no timer, search or animation outlives it. -->
  <Late lazy={pages[page]}>
    {#snippet children(Page)}{#key route.puzzle}<Page {route} />{/key}{/snippet}
  </Late>
</main>

<style>
  main {
    outline: 0;
  }
</style>
