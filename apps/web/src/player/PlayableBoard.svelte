<!-- @component A game on the board, played by pointer or keys, with undo, hints and a finish. -->
<script lang="ts">
  import { isHanoiError, samePosition } from '@hanoi/core';
  import { describeIllegalMove, describeReason } from '@hanoi/core/messages';
  import { untrack } from 'svelte';
  import Stage, { type StageProps } from '../board/Stage.svelte';
  import { getLocale } from '../text/locale.svelte.js';
  import IconButton from '../ui/IconButton.svelte';
  import { getNotices } from '../ui/notices.svelte.js';
  import type { GameEvent, ReactiveGame } from './reactive-game.svelte.js';

  interface Props extends Partial<StageProps> {
    game: ReactiveGame;
    /** Called when a hint or a finish is asked for. */
    onhelp?: () => void;
  }

  const { game, onhelp, children, ...stage }: Props = $props();
  const locale = getLocale();
  const notices = getNotices();

  /** The pause between moves when the game finishes itself, in milliseconds. */
  const pace = 380;

  const { position, copyOrder, moves, undone, score, standing } = $derived(game.now);
  const words = $derived(locale.words.play);
  const canAdvise = $derived(!standing && !isHanoiError(game.advice));

  /** What the player last asked for, and after which event. The next event withdraws the request. */
  let request = $state.raw<{ help: 'hint' | 'finish'; event: GameEvent } | null>(null);
  const help = $derived(request?.event === game.event && canAdvise && !game.isCancelled ? request.help : null);
  const hint = $derived(help === 'hint' ? game.next : null);
  const refused = $derived(game.event.kind === 'illegal' ? { ...game.event.refusal.move, wrong: true } : null);
  const isUnproved = $derived(!(game.advice instanceof Error) && game.advice?.optimality === 'unproved');

  /** What the player is doing with a disk comes before news of the game. */
  const isHandling = $derived(game.event.kind === 'lifted' || game.event.kind === 'illegal');
  const deadEnd = $derived(isHandling || !isHanoiError(game.advice, 'unsolvable') ? '' : locale.error(game.advice));
  const isWon = $derived(standing && !isHandling);
  const isOutOfOrder = $derived(!standing && !isHandling && samePosition(position, game.puzzle.goal));
  const reason = $derived.by(() => {
    const facts = hint && !(game.advice instanceof Error) && game.advice?.reason;
    if (!hint || !facts) return isOutOfOrder ? words.orderRule : '';
    // A move onto a peg that is to be cleared would seem to go against its reason.
    const isStop = !facts.isNext && (hint.to === facts.from || hint.to === facts.to);
    return describeReason(facts, locale.options) + (isStop ? words.onlyAStop(hint.disk, locale.peg(hint.to)) : '');
  });
  const headline = $derived.by(() => {
    if (hint) return words.hintIs(locale.move(hint), isUnproved);
    if (isOutOfOrder) return words.outOfOrder;
    if (!standing || !isWon) return deadEnd || describe(game.event);
    if (moves.length === 0) return locale.words.watch.nothingToDo;
    return words.solved(moves.length, standing, game.puzzle.costs.length > 0 ? score.cost : undefined);
  });

  function describe(event: GameEvent): string {
    switch (event.kind) {
      case 'lifted':
        return words.lifted(event.disk, locale.peg(event.from));
      case 'moved':
        return locale.move(event.move);
      case 'undone':
        return words.undone(locale.move(event.move));
      case 'illegal':
        return describeIllegalMove(event.refusal, locale.options);
      default:
        return words.events[event.kind];
    }
  }

  function ask(kind: 'hint' | 'finish'): void {
    const stops = kind === 'finish' && help === kind;
    if (canAdvise) onhelp?.();
    game.release();
    if (game.isCancelled) void game.advise();
    request = stops ? null : { help: kind, event: game.event };
  }

  const actions: Record<string, () => void> = {
    ArrowLeft: () => game.undoTo(moves.length - 1),
    ArrowRight: () => game.redo(),
    Home: () => game.undoTo(0),
    End: () => ask('finish'),
    h: () => ask('hint'),
    Escape: () => {
      game.release();
      request = null;
    },
  };

  function keys(key: string): (() => void) | undefined {
    const peg = '1234567890'.indexOf(key);
    return peg >= 0 && peg < game.puzzle.pegs ? () => game.choose(peg) : actions[key];
  }

  $effect(() => {
    void position;
    untrack(() => game.isCancelled || game.advise());
  });

  // Finishing is taking one hint after another, so it can stop anywhere and every move can be undone.
  $effect(() => {
    const move = help === 'finish' ? game.next : null;
    if (!move) return;
    const timer = setTimeout(() => {
      game.play(move);
      request = { help: 'finish', event: game.event };
    }, pace);
    return () => clearTimeout(timer);
  });

  // Each event is announced once: not again when a hint is withdrawn or the language changes.
  let announced: GameEvent | undefined;
  $effect(() => {
    const { event } = game;
    if (help === 'finish' || (!hint && (event === announced || event.kind === 'new'))) return;
    announced = event;
    notices.announce(untrack(() => [headline, reason].filter(Boolean).join('\n')));
  });
</script>

<Stage
  puzzle={game.puzzle}
  {position}
  {headline}
  copyOrder={game.puzzle.keepOrder ? copyOrder : undefined}
  tone={deadEnd || (refused && !hint) ? 'wrong' : isWon || hint ? 'good' : 'plain'}
  duration={pace - 40}
  mark={hint ?? refused}
  hand={game}
  {keys}
  {...stage}
>
  <div class="actions">
    <div class="cluster">
      <IconButton icon="undo" label={words.undo} worded disabled={moves.length === 0} onclick={actions.ArrowLeft} />
      <IconButton icon="redo" label={words.redo} worded disabled={undone.length === 0} onclick={actions.ArrowRight} />
      <IconButton icon="restart" label={words.restart} worded disabled={moves.length === 0} onclick={actions.Home} />
    </div>
    <div class="cluster">
      <IconButton
        icon={help === 'finish' ? 'pause' : 'play'}
        label={help === 'finish' ? words.stop : words.finish}
        worded
        disabled={!canAdvise}
        onclick={actions.End}
      />
      <IconButton icon="hint" label={words.hint} worded primary disabled={!canAdvise} onclick={actions.h} />
    </div>
  </div>
  {#if reason}<p class="reason">{reason}</p>{/if}
  {@render children?.()}
</Stage>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.5rem;
  }

  .reason {
    margin-top: 0.25rem;
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  @media (width < 40rem) {
    .cluster {
      width: 100%;
    }

    .cluster :global(.button) {
      flex: auto;
      padding: 0 0.375rem;
    }
  }
</style>
