<!-- @component The board alone while a solution is sought, and then the solution. -->
<script lang="ts">
  import type { Solution } from '@hanoi/core';
  import { onDestroy, untrack } from 'svelte';
  import Stage from '../board/Stage.svelte';
  import { getLocale } from '../text/locale.svelte.js';
  import type { TowerProps } from './settings.svelte.js';
  import Solved from './Solved.svelte';

  const { settings, send, globalKeys }: TowerProps = $props();
  const locale = getLocale();
  const { puzzle, solver } = untrack(() => settings);
  const leaving = new AbortController();
  let solution = $state.raw<Solution>();
  let error = $state.raw<Error>();

  solver.solveAsync(leaving).then(
    (found) => (solution = found),
    (reason) => (error = reason),
  );

  onDestroy(() => leaving.abort());
</script>

{#if solution}
  <Solved {solution} {settings} {send} {globalKeys} />
{:else}
  <Stage
    {puzzle}
    position={puzzle.start}
    headline={error ? locale.error(error) : locale.words.search.searching}
    tone={error ? 'wrong' : 'plain'}
  />
{/if}
