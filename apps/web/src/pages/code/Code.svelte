<script lang="ts">
  import { resolvePuzzle } from '@hanoi/core';
  import { codeLanguages } from '@hanoi/core/explain';
  import { untrack } from 'svelte';
  import Stage from '../../board/Stage.svelte';
  import type { Judgement } from '../../runner/judge.js';
  import { pegsInOrder } from '../../runner/roles.js';
  import type { RunLanguage } from '../../runner/run.js';
  import { hasPython, PythonUnavailable } from '../../runner/runner.svelte.js';
  import type { Route } from '../../state/route.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import IconButton from '../../ui/IconButton.svelte';
  import Late from '../../ui/Late.svelte';
  import { lazy } from '../../ui/lazy.svelte.js';
  import { getNotices } from '../../ui/notices.svelte.js';
  import Searching from '../../ui/Searching.svelte';
  import Replay from '../check/Replay.svelte';
  import RouteLink from '../shell/RouteLink.svelte';
  import CallTrees from './CallTrees.svelte';
  import Editor from './Editor.svelte';
  import { exercises } from './exercise.svelte.js';
  import Outcome from './Outcome.svelte';
  import { starterOf } from './starter.js';
  import { codeWords } from './text/words.js';

  const { route }: { route: Route } = $props();
  const locale = getLocale();
  const notices = getNotices();
  const words = $derived(codeWords(locale));
  const lessonOffer = lazy(() => import('../learn/Continue.svelte'));

  const sizes = [1, 2, 3, 4, 5, 6];
  const { given, puzzle } = untrack(() => route);
  // A function of n alone can only carry towers, so scattered ends give way to the usual ones.
  const ends = (given.start || given.goal) && { start: undefined, goal: undefined, from: undefined, to: undefined };
  const puzzles = sizes.map((disks) => resolvePuzzle({ ...given, ...ends, disks }));
  /** The size that the board shows unless one fails. */
  const usual = puzzles[Math.min(Math.max(puzzle.disks, 1), sizes.length) - 1];
  const pegs = $derived(pegsInOrder(usual, route.pegNames));

  // Links share `code` with the listings of Watch, which also come in C++.
  const language = $derived(route.code === 'js' ? 'js' : 'py');
  const canRun = $derived(language === 'js' || hasPython);
  const exercise = $derived(exercises[language]);
  const { runner } = $derived(exercise);
  const source = $derived(exercise.draft ?? starterOf(language, usual, words.starter));
  /** The draft that "Start again" took away, until the next edit. */
  let discarded = $state<string | null>(null);

  let tested = $state.raw<{ source: string; judgement: Judgement } | null>(null);
  let error = $state.raw<Error | null>(null);
  let disks = $state(1);
  const shown = $derived(tested?.judgement.runs[disks - 1]);
  let results: HTMLElement;
  let outcomeHeight = $state(0);
  /** How often a language or the page has been left. A run that ends after that is of no interest. */
  let departures = 0;

  const trouble = $derived.by(() => {
    if (!canRun) return words.needsSite;
    if (error instanceof PythonUnavailable) return words.noPython;
    return error && (error.name === 'AbortError' ? words.stopped : locale.error(error));
  });

  async function run(): Promise<void> {
    if (runner.stage || !canRun) return;
    const [text, startedAt] = [source, departures];
    [tested, error] = [null, null];
    const result = await runner.test(text, puzzles, [...route.pegNames]).catch((reason: Error) => reason);
    if (startedAt !== departures) return;
    if (result instanceof Error) {
      error = result;
      notices.announce(trouble ?? '');
    } else {
      tested = { source: text, judgement: result };
      disks = (result.runs.find(({ passed }) => !passed) ?? usual).disks;
    }
  }

  function save(draft: string | null): void {
    discarded = draft === null ? exercise.draft : null;
    exercise.save(draft);
  }

  $effect(() => {
    const leaving = runner;
    [tested, error, discarded] = [null, null, null];
    return () => {
      departures++;
      leaving.stop();
    };
  });

  // On a phone the outcome is below the editor, and may be out of sight.
  $effect(() => {
    if (tested) results.firstElementChild?.scrollIntoView({ block: 'nearest' });
  });
</script>

<div class="page">
  <section class="card stack work" aria-label={words.exercise}>
    <div class="cluster">
      <nav aria-label={words.language}>
        {#each Object.keys(exercises) as RunLanguage[] as code (code)}
          <RouteLink {route} to={{ code }} current={code === language}>{codeLanguages[code]}</RouteLink>
        {/each}
      </nav>
      {#if discarded === null}
        <IconButton
          icon="restart"
          label={words.startAgain}
          disabled={exercise.draft === null}
          onclick={() => save(null)}
        />
      {:else}
        <IconButton icon="undo" label={words.bringBack} onclick={() => save(discarded)} />
      {/if}
      <IconButton
        icon={runner.stage ? 'close' : 'play'}
        label={runner.stage ? words.stop : words.run}
        worded
        primary
        disabled={!canRun}
        onclick={() => (runner.stage ? runner.stop() : run())}
      />
    </div>
    <p class="task">{words.task(pegs[0], pegs[pegs.length - 1], puzzle.copies, puzzle.forbid.length > 0)}</p>
    {#key language}
      <Editor
        {language}
        {source}
        faultLine={tested?.source === source ? shown?.fault?.line : undefined}
        onchange={save}
        onrun={run}
      />
    {/key}
    {#if !exercise.isSaved}<p class="aside wrong">{words.notSaved}</p>{/if}
  </section>

  <div class="panel stack" style:--outcome="{outcomeHeight}px" bind:this={results}>
    <section class="card" aria-label={words.outcome} bind:offsetHeight={outcomeHeight}>
      {#if tested}
        <Outcome {...tested} {sizes} bind:disks />
        {#if tested.judgement.runs.every(({ passed }) => passed)}
          <Late lazy={lessonOffer}>{#snippet children(Continue)}<Continue {route} hasPassed />{/snippet}</Late>
        {/if}
      {:else if runner.progress && runner.stage === 'loading'}
        {const { searched, total } = $derived(runner.progress)}
        <Searching
          progress={runner.progress}
          text={searched < total ? words.fetching(Math.floor((100 * searched) / total)) : words.starting}
          stop={() => runner.stop()}
        />
      {:else if runner.stage}
        <p class="aside">{words.running}</p>
      {:else}
        <p class={trouble ? 'task' : 'aside'}>
          {trouble ?? words.how(`hanoi(n, ${pegs.map((peg) => JSON.stringify(peg)).join(', ')})`)}
        </p>
      {/if}
    </section>
    {#if shown}
      {#key shown}<Replay puzzle={shown.puzzle} checked={{ report: shown.report, moves: shown.legalMoves }} />{/key}
    {:else}
      <Stage puzzle={usual} position={usual.start} headline={words.waiting} />
    {/if}
  </div>

  {#if tested && shown}<CallTrees judgement={tested.judgement} run={shown} />{/if}
</div>

<style>
  .page {
    --panel: clamp(27rem, 46%, 44rem);
  }

  .panel {
    /* The board gives way to the outcome above it, so that its controls stay on the screen. */
    --board-height: clamp(8rem, min(100svh - var(--outcome) - 19.5rem, 46vw), 25rem);

    gap: var(--gap);
  }

  .work {
    gap: 0.625rem;
  }

  .task {
    font-size: var(--small);
  }

  nav {
    display: flex;
    flex: 1;
    gap: 1.125rem;
  }

  nav :global(a) {
    padding: 0.375rem 0;
    border-bottom: 2px solid transparent;
  }

  nav :global(a[aria-current='page']) {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
