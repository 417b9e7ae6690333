<script lang="ts">
  import { resolvePuzzle, towerPeg } from '@hanoi/core';
  import { codeLanguages } from '@hanoi/core/explain';
  import { untrack } from 'svelte';
  import Stage from '../../board/Stage.svelte';
  import { hasPython, NotStarted, pythonProgress } from '../../runner/interpreter.js';
  import type { RunLanguage } from '../../runner/run.js';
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
  import { drafts } from './drafts.svelte.js';
  import Editor from './Editor.svelte';
  import { judgeCode, type JudgedCode } from './judge.js';
  import { mend } from './mend.js';
  import Outcome from './Outcome.svelte';
  import { starterOf } from './starter.js';
  import { codeWords } from './text/words.js';

  const { route }: { route: Route } = $props();
  const locale = getLocale();
  const notices = getNotices();
  const words = $derived(codeWords(locale));
  const lessonOffer = lazy(() => import('../learn/Continue.svelte'));

  const { given, puzzle } = untrack(() => route);
  // A function of n alone can only carry towers, so scattered ends give way to the usual ones.
  const ends = (given.start || given.goal) && { start: undefined, goal: undefined, from: undefined, to: undefined };
  const puzzles = [1, 2, 3, 4, 5, 6].map((disks) => resolvePuzzle({ ...given, ...ends, disks }));
  /** The size that the board shows unless one fails. */
  const usual = puzzles[Math.min(Math.max(puzzle.disks, 1), puzzles.length) - 1];
  const [from, to] = $derived([usual.start, usual.goal].map((tower) => route.pegNames[towerPeg(tower) ?? 0]));

  // Links share `code` with the listings of Watch, which come in more languages.
  const language = $derived(route.code === 'js' ? 'js' : 'py');
  const canRun = $derived(language === 'js' || hasPython);
  const draft = $derived(drafts[language]);
  const source = $derived(draft.source ?? starterOf(language, usual, words.starter));

  let running = $state.raw<AbortController | null>(null);
  let anyGoal = $state(false);
  let latest = $state.raw<JudgedCode | null>(null);
  let error = $state.raw<Error | null>(null);
  let disks = $state(1);
  let outcome: HTMLElement;
  let height = $state(0);

  const isStale = $derived(latest?.source !== source);
  /** A fault stays in sight while it is being mended, but a pass holds only for the code that earned it. */
  const judged = $derived(isStale && latest?.passed ? null : latest);
  const trial = $derived(judged?.trials[disks - 1]);
  const fault = $derived(isStale || trial?.report ? null : trial?.run.fault);
  const mended = $derived(fault?.kind === 'syntax' ? mend(language, source) : null);
  const progress = $derived(pythonProgress());
  const trouble = $derived.by(() => {
    if (!canRun) return words.needsSite;
    if (error instanceof NotStarted) return words.notStarted[language];
    return error && (error.name === 'AbortError' ? words.stopped : locale.error(error));
  });

  const stop = (): void => running?.abort();

  async function run(): Promise<void> {
    if (running || !canRun) return;
    [running, latest, error] = [new AbortController(), null, null];
    const setting = { puzzles, pegNames: route.pegNames, anyGoal, signal: running.signal };
    try {
      latest = await judgeCode(language, source, setting);
      disks = (latest.failed?.puzzle ?? usual).disks;
    } catch (reason) {
      error = reason as Error | null;
    }
    running = null;
  }

  /** The button that was pressed goes away, so the focus is moved to where its result will be. */
  function runAfter(change: () => void): void {
    change();
    outcome.focus();
    run();
  }

  $effect(() => {
    void language;
    [latest, error] = [null, null];
    // A run that is left behind ends with no reason, as there is nothing to say of it.
    return () => running?.abort(null);
  });

  // On a phone the outcome is below the editor, and may be out of sight.
  $effect(() => {
    if (latest || error) outcome.scrollIntoView({ block: 'nearest' });
    if (error) notices.announce(trouble ?? '');
  });
</script>

<div class="page">
  <section class="card stack work" aria-label={words.exercise}>
    <div class="cluster">
      <nav aria-label={words.language}>
        {#each Object.keys(drafts) as RunLanguage[] as code (code)}
          <RouteLink {route} to={{ code }} current={code === language}>{codeLanguages[code]}</RouteLink>
        {/each}
      </nav>
      {#if draft.earlier.length > 0}
        <IconButton icon="undo" label={words.bringBack} onclick={() => draft.bringBack()} />
      {/if}
      <IconButton
        icon="restart"
        label={words.startAgain}
        disabled={draft.source === null}
        onclick={() => draft.startAgain()}
      />
      <IconButton icon="play" label={words.run} worded primary disabled={!canRun || running !== null} onclick={run} />
    </div>
    <p class="small">{words.task(from, to, puzzle.copies, puzzle.forbid.length > 0)}</p>
    {#key language}
      <Editor {language} {source} faultLine={fault?.line} onrun={run} />
    {/key}
    {#if !draft.isSaved}<p class="aside wrong">{words.notSaved}</p>{/if}
  </section>

  <div class="panel stack" style:--outcome="{height}px">
    <section class="card" aria-label={words.outcome} tabindex="-1" bind:this={outcome} bind:offsetHeight={height}>
      {#if judged}
        <Outcome {judged} bind:disks>
          {#if isStale}
            <p><strong>{words.stale}</strong></p>
          {:else if mended?.flaws.length}
            {const reasons = $derived(mended.flaws.map((flaw) => words.flaws[flaw]).join(' '))}
            {@render offer(reasons, words.mend, () => draft.save(mended.source))}
          {:else if judged.otherGoal !== null && (anyGoal || !judged.passed)}
            {const label = $derived(anyGoal ? words.onlyGoal(to) : words.anyGoal)}
            {@render offer(words.endsOn(route.pegNames[judged.otherGoal]), label, () => (anyGoal = !anyGoal))}
          {/if}
          {#if judged.passed}
            <Late lazy={lessonOffer}>{#snippet children(Continue)}<Continue {route} hasPassed />{/snippet}</Late>
          {/if}
        </Outcome>
      {:else if running && progress}
        {const percent = $derived(Math.floor((100 * progress.searched) / progress.total))}
        <Searching {progress} text={percent < 100 ? words.fetching(percent) : words.starting} {stop} />
      {:else if running}
        <div class="cluster offer">
          <p class="aside">{words.running}</p>
          <IconButton icon="close" label={words.stop} worded onclick={stop} />
        </div>
      {:else}
        <p class={trouble ? 'small' : 'aside'}>{trouble ?? words.how}</p>
      {/if}
    </section>
    {#if trial?.report}
      {#key trial}<Replay puzzle={trial.puzzle} checked={{ report: trial.report, moves: trial.legalMoves }} />{/key}
    {:else}
      <Stage puzzle={usual} position={usual.start} headline={words.waiting} />
    {/if}
  </div>

  {#if trial && judged?.recursion}<CallTrees recursion={judged.recursion} {trial} />{/if}
</div>

{#snippet offer(reason: string, label: string, change: () => void)}
  <div class="cluster offer">
    <p>{reason}</p>
    <button type="button" class="button" onclick={() => runAfter(change)}>{label}</button>
  </div>
{/snippet}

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

  .small {
    font-size: var(--small);
  }

  .offer p {
    flex: 1 10rem;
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
