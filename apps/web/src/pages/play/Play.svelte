<script lang="ts">
  import { createGame } from '@hanoi/sim';
  import { onDestroy, untrack } from 'svelte';
  import PlayableBoard from '../../player/PlayableBoard.svelte';
  import { ReactiveGame } from '../../player/reactive-game.svelte.js';
  import Score from '../../player/Score.svelte';
  import type { Route } from '../../state/route.svelte.js';
  import { SavedGame } from '../../state/saved-game.js';
  import type { SaveTrouble } from '../../state/stored.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import MoveRow from '../../ui/MoveRow.svelte';
  import { getNotices } from '../../ui/notices.svelte.js';
  import WindowedList from '../../ui/WindowedList.svelte';
  import { solverWorker } from '../../workers/solver.js';
  import PictureButton from '../watch/pictures/PictureButton.svelte';

  const { route }: { route: Route } = $props();
  const locale = getLocale();
  const notices = getNotices();

  const { puzzle, puzzleKey } = untrack(() => route);
  const worker = solverWorker();
  const saved = new SavedGame(puzzleKey);
  let trouble = $state<SaveTrouble>();
  let game = $state.raw(load());

  function load(): ReactiveGame {
    const loaded = saved.load(() =>
      createGame(puzzle, { advisor: (state) => worker.ask('advise', { puzzle, state }) }),
    );
    trouble = loaded.trouble;
    return new ReactiveGame(loaded.history, () => {
      // A tab that was frozen has had no event, and its move was made on a board that is out of date.
      if (saved.isBehind()) game = load();
      else trouble = saved.save(loaded.history) ?? trouble;
    });
  }

  function followOtherTabs(): void {
    if (saved.isBehind()) game = load();
  }

  const { moves } = $derived(game.now);
  const words = $derived(locale.words.play);

  $effect(() => {
    const kind = trouble;
    if (kind) notices.show(() => words.troubles[kind]);
  });

  onDestroy(() => worker.close());
</script>

<svelte:window onstorage={followOtherTabs} onpageshow={followOtherTabs} onfocus={followOtherTabs} />

<div class="page">
  <PlayableBoard {game} globalKeys>
    {#snippet tools(board)}<PictureButton {board} />{/snippet}
  </PlayableBoard>
  <section class="card panel stack" aria-label={words.score}>
    <Score {game} search={worker} />
    <div class="log stack">
      {#if moves.length === 0}
        <p class="aside">{words.how}</p>
      {:else}
        <WindowedList
          label={words.yourMoves}
          count={moves.length}
          rows={Math.min(moves.length, 9)}
          follow={moves.length - 1}
        >
          {#snippet row(index)}
            <MoveRow
              disks={puzzle.disks}
              move={moves[index]}
              step={BigInt(index + 1)}
              current={index === moves.length - 1}
              onclick={() => game.undoTo(index + 1)}
            />
          {/snippet}
        </WindowedList>
      {/if}
    </div>
  </section>
</div>

<style>
  .page {
    --panel: 23rem;
    --chrome: 21.5rem;
    --most: 29rem;
  }

  .log {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
</style>
