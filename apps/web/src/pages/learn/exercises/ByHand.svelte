<!-- @component A puzzle to solve by hand. -->
<script lang="ts">
  import { solve } from '@hanoi/core';
  import { createGame } from '@hanoi/sim';
  import { untrack } from 'svelte';
  import PlayableBoard from '../../../player/PlayableBoard.svelte';
  import { ReactiveGame } from '../../../player/reactive-game.svelte.js';
  import { getLocale } from '../../../text/locale.svelte.js';
  import { shortcuts } from '../../../ui/shortcuts.js';
  import { remarkOn } from '../judging/hand.js';
  import { lessonWords } from '../text/words.js';
  import type { ExerciseProps } from './props.js';
  import { pegKeys } from './peg-keys.js';

  const { puzzle, round, solved }: ExerciseProps = $props();
  const locale = getLocale();

  const resumed = createGame(untrack(() => puzzle));
  for (const [from, to] of untrack(() => round.entered)) resumed.play({ from, to });
  const game = new ReactiveGame(resumed, () => round.save(resumed.moves.map(({ from, to }) => [from, to])));
  const best = $derived([...solve(puzzle)].map(({ from, to }) => `${locale.peg(from)}→${locale.peg(to)}`));
</script>

<svelte:window onkeydown={shortcuts(pegKeys((peg) => game.choose(peg)))} />

<PlayableBoard {game} globalKeys onhelp={() => round.help()}>
  {#if game.now.standing}
    {@render solved({ answer: lessonWords(locale).list(best), remark: remarkOn(game.now.moves, puzzle.disks, locale) })}
  {/if}
</PlayableBoard>
