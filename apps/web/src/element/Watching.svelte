<!-- @component The board alone while a solution is sought, and then the solution. -->
<script lang="ts">
  import type { Solution } from '@hanoi/core';
  import { onDestroy, untrack } from 'svelte';
  import Stage from '../board/Stage.svelte';
  import { getLocale } from '../text/locale.svelte.js';
  import type { TowerProps } from './kit.js';
  import Solved from './Solved.svelte';

  const { settings, kit, send, globalKeys }: TowerProps = $props();
  const locale = getLocale();
  const { puzzle } = untrack(() => settings);
  const leaving = new AbortController();
  let solution = $state.raw<Solution>();
  let error = $state.raw<Error>();

  untrack(() => kit.solverOf(puzzle))
    .solveAsync(leaving)
    .then(
      (found) => (solution = found),
      (reason) => (error = reason),
    );

  onDestroy(() => leaving.abort());
</script>

{#if solution}
  <Solved {solution} {settings} {kit} {send} {globalKeys} />
{:else}
  <Stage
    {puzzle}
    position={puzzle.start}
    headline={error ? locale.error(error) : locale.words.search.searching}
    tone={error ? 'wrong' : 'plain'}
  />
{/if}
