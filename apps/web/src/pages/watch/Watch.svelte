<script lang="ts">
  import { isHanoiError } from '@hanoi/core';
  import type { SegmentSource } from '@hanoi/sim';
  import { onDestroy, untrack } from 'svelte';
  import Stage from '../../board/Stage.svelte';
  import { solveAtOnce } from '../../puzzle/solve-at-once.js';
  import type { Route } from '../../state/route.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import IconButton from '../../ui/IconButton.svelte';
  import { getNotices } from '../../ui/notices.svelte.js';
  import Searching from '../../ui/Searching.svelte';
  import { overviewOf } from '../../workers/overview.js';
  import { type SolverQuestions, solverWorker } from '../../workers/solver.js';
  import Solved from './Solved.svelte';

  const { route }: { route: Route } = $props();
  const locale = getLocale();
  const notices = getNotices();

  const { puzzle } = untrack(() => route);
  const solution = solveAtOnce(puzzle);
  const worker = solverWorker();

  const words = $derived(locale.words.search);
  /** The worker's latest answer, and why it gave none. */
  let fetched = $state.raw<SolverQuestions['solve'][1]>();
  let error = $state.raw<Error>();

  function ask(step: bigint): void {
    worker.ask('solve', { puzzle, step }).then(
      (answer) => (fetched = answer),
      (reason) => (error = reason),
    );
  }

  function askAgain(): void {
    error = undefined;
    ask(route.step);
  }

  const segmentAt: SegmentSource['segmentAt'] = () => fetched?.segment;

  if (!solution) untrack(askAgain);

  $effect(() => {
    // A notice stays in sight even while More pushes the board off the screen.
    const refusal = error;
    if (isHanoiError(refusal)) notices.show(() => locale.error(refusal));
    else if (error || !(solution || fetched)) notices.announce(error ? locale.error(error) : words.searching);
  });

  onDestroy(() => worker.close());
</script>

{#if solution}
  <Solved {route} overview={overviewOf(solution)} moves={solution} />
{:else if fetched && !error}
  <Solved
    {route}
    overview={fetched.overview}
    moves={{ moveCount: fetched.overview.moveCount, segmentAt }}
    fetch={ask}
  />
{:else}
  <div class="page">
    <Stage
      {puzzle}
      position={puzzle.start}
      headline={error ? words.nothingToWatch : words.searching}
      tone={error ? 'wrong' : 'plain'}
    />
    {#if error || worker.progress}
      <section class="card panel stack" aria-label={locale.words.count.title}>
        <p>{error ? locale.error(error) : words.why}</p>
        {#if worker.progress}
          <Searching progress={worker.progress} stop={() => worker.stop()} />
        {:else if !isHanoiError(error)}
          <div><IconButton icon="restart" label={words.again} worded onclick={askAgain} /></div>
        {/if}
      </section>
    {/if}
  </div>
{/if}
