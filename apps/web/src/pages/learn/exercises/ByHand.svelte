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

  const { puzzle, work, solved }: ExerciseProps = $props();
  const locale = getLocale();

  const resumed = createGame(untrack(() => puzzle));
  for (const [from, to] of untrack(() => work.given)) resumed.play({ from, to });
  const game = new ReactiveGame(resumed, () => work.save(resumed.moves.map(({ from, to }) => [from, to])));
  const refused = $derived(game.event.kind === 'illegal' ? { mark: { ...game.event.refusal.move, wrong: true } } : {});
  const best = $derived([...solve(puzzle)].map(({ from, to }) => `${locale.peg(from)}→${locale.peg(to)}`));
</script>

<svelte:window onkeydown={shortcuts(pegKeys((peg) => game.choose(peg)))} />

<PlayableBoard {game} globalKeys onhelp={() => work.help()} {...refused}>
  {#if game.now.standing}
    {@render solved({ answer: lessonWords(locale).list(best), remark: remarkOn(game.now.moves, puzzle.disks, locale) })}
  {/if}
</PlayableBoard>
