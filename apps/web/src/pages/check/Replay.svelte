<!-- @component An answer's legal moves on the board. It opens where they end, with the move at fault drawn in. -->
<script lang="ts">
  import type { Move, Report, ResolvedPuzzle } from '@hanoi/core';
  import { createTimeline } from '@hanoi/sim';
  import { untrack } from 'svelte';
  import type { BoardProps } from '../../board/Board.svelte';
  import Stage from '../../board/Stage.svelte';
  import TimelinePlayer from '../../player/TimelinePlayer.svelte';
  import { ReactiveTimeline } from '../../player/reactive-timeline.svelte.js';
  import type { Route } from '../../state/route.svelte.js';
  import { timelineInUrl } from '../../state/timeline-in-url.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import IconButton from '../../ui/IconButton.svelte';
  import PictureButton from '../watch/pictures/PictureButton.svelte';
  import { checkWords } from './text/words.js';

  interface Props {
    puzzle: ResolvedPuzzle;
    checked: { report: Report; moves: readonly Move[] };
    /** With a route, the step is kept in the link. */
    route?: Route;
  }

  const { puzzle, checked, route }: Props = $props();
  const locale = getLocale();

  const { report, moves } = untrack(() => checked);
  const { failure, firstWasted } = report;
  const timeline = untrack(() => {
    const played = createTimeline(puzzle, moves);
    if (route) return timelineInUrl(played, route);
    played.seek(played.last);
    return new ReactiveTimeline(played);
  });
  const words = $derived(checkWords(locale));

  /** Of a very long answer only the opening can be replayed, and where it ends is shown apart. */
  const isWhole = moves.length === report.legalMoves;
  let replays = $state(isWhole);

  const isAtEnd = $derived(!replays || (isWhole && timeline.step === timeline.last));
  const mark = $derived(isAtEnd && failure ? { ...failure.move, wrong: true } : null);
  const tone = $derived(mark ? 'wrong' : 'plain');
  const headline = $derived.by(() => {
    const { move } = timeline.moment;
    if (isAtEnd) return failure ? words.before(failure.step) : words.after(report.legalMoves);
    if (!move) return locale.words.transport.atStart;
    return Number(timeline.step) === firstWasted ? words.wasted(locale.move(move)) : locale.move(move);
  });

  function replayOpening(): void {
    timeline.seek(0n);
    replays = true;
  }
</script>

{#snippet tools(board: BoardProps)}<PictureButton {board} />{/snippet}

{#if replays}
  <TimelinePlayer {timeline} {headline} {tone} {mark} {tools} globalKeys />
{:else}
  <Stage puzzle={timeline.puzzle} position={report.position} {headline} {tone} {mark} {tools}>
    <div><IconButton icon="play" label={words.replayFirst(moves.length)} worded onclick={replayOpening} /></div>
  </Stage>
{/if}
