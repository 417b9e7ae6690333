<script lang="ts">
  import { advisorOf, createGame } from '@hanoi/sim';
  import { onDestroy, untrack } from 'svelte';
  import PlayableBoard from '../player/PlayableBoard.svelte';
  import { ReactiveGame } from '../player/reactive-game.svelte.js';
  import Score from '../player/Score.svelte';
  import type { TowerProps } from './settings.svelte.js';

  const { settings, send, globalKeys }: TowerProps = $props();
  const { puzzle, solver } = untrack(() => settings);
  const advisor = advisorOf(solver);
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
  <Score {game} />
</PlayableBoard>
