<script lang="ts">
  import { isHanoiError } from '@hanoi/core';
  import { advisorOf, createGame } from '@hanoi/sim';
  import { onDestroy, untrack } from 'svelte';
  import PlayableBoard from '../player/PlayableBoard.svelte';
  import { ReactiveGame } from '../player/reactive-game.svelte.js';
  import { getLocale } from '../text/locale.svelte.js';
  import type { TowerProps } from './kit.js';

  const { settings, kit, send, globalKeys }: TowerProps = $props();
  const locale = getLocale();
  const { puzzle } = untrack(() => settings);
  const advisor = advisorOf(untrack(() => kit.solverOf(puzzle)));
  const leaving = new AbortController();

  const game = new ReactiveGame(
    createGame(puzzle, { advisor: (state) => advisor(state, { signal: leaving.signal }) }),
    () => {
      const { event, now } = game;
      if (event.kind !== 'moved') return;
      send('move', { ...event.move, step: now.score.moveCount });
      if (now.standing) send('solved', { moveCount: now.score.moveCount });
    },
  );

  onDestroy(() => leaving.abort());
</script>

<PlayableBoard {game} {globalKeys}>
  <!-- A dead end is already the headline. -->
  {#if game.advice instanceof Error && !isHanoiError(game.advice, 'unsolvable')}
    <p class="aside">{locale.error(game.advice)}</p>
  {/if}
</PlayableBoard>
