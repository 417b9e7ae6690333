<!-- @component A solution in the player, and a view of it if one is asked for. -->
<script lang="ts">
  import { checkStep, type Solution } from '@hanoi/core';
  import { createTimeline } from '@hanoi/sim';
  import { untrack } from 'svelte';
  import { ReactiveTimeline } from '../player/reactive-timeline.svelte.js';
  import TimelinePlayer from '../player/TimelinePlayer.svelte';
  import { getLocale } from '../text/locale.svelte.js';
  import Late from '../ui/Late.svelte';
  import { getNotices } from '../ui/notices.svelte.js';
  import type { ViewSettings } from '../views/props.js';
  import { views } from '../views/views.js';
  import type { TowerProps } from './settings.svelte.js';

  const { solution, settings, send, globalKeys }: TowerProps & { solution: Solution } = $props();
  const locale = getLocale();
  const notices = getNotices();
  const plain = untrack(() => createTimeline(settings.puzzle, solution));
  /** The step at which the host last knew the timeline to be. */
  let known = 0n;

  // The host hears of every move that is played or stepped to, however fast, but of none that is jumped over.
  const timeline = new ReactiveTimeline(plain, (arrival) => {
    const [before, { step, last }] = [known, plain];
    known = step;
    if (arrival === 'play' || step === before + 1n) {
      for (let made = before + 1n; made <= step; made++) send('move', { ...solution.moveAt(made), step: made });
    }
    if (step === last && before < last) send('solved', { moveCount: last });
  });

  const words = $derived(locale.words.views);
  const unfit = $derived(settings.view && views[settings.view].unfit(timeline.puzzle));
  /** The reader may choose otherwise, until the attribute changes. */
  let { code, by } = $derived(settings.address);

  function onchoose(choice: Partial<ViewSettings>): void {
    ({ code = code, by = by } = choice);
  }

  $effect.pre(() => {
    void settings.seeks;
    untrack(() => {
      const { step, beat } = settings.address;
      plain.seek(step, beat);
      known = plain.step;
      timeline.refresh();
      notices.attempt(() => checkStep('step', step, 0n, timeline.last));
    });
  });
</script>

<div class={{ page: settings.view }}>
  <TimelinePlayer {timeline} {globalKeys}>
    {#if solution.optimality === 'unproved'}<p class="aside">{locale.words.watch.unproved}</p>{/if}
  </TimelinePlayer>
  {#if settings.view}
    <section class="card panel stack" aria-label={words.names[settings.view]}>
      {#if unfit}
        <p class="aside">{words.unfit[unfit]}</p>
      {:else}
        <Late lazy={views[settings.view].component}>
          {#snippet children(View)}<View {timeline} {code} {by} {onchoose} />{/snippet}
        </Late>
      {/if}
    </section>
  {/if}
</div>
