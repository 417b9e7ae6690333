<!-- @component A timeline on the board, with the controls, keys and clock that play it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Stage, { type StageProps } from '../board/Stage.svelte';
  import { getLocale } from '../text/locale.svelte.js';
  import { getNotices } from '../ui/notices.svelte.js';
  import type { ReactiveTimeline } from './reactive-timeline.svelte.js';
  import Transport, { speeds } from './Transport.svelte';

  const { timeline, headline, children, ...stage }: { timeline: ReactiveTimeline } & Partial<StageProps> = $props();
  const locale = getLocale();
  const notices = getNotices();

  const { position, copyOrder, move } = $derived(timeline.moment);
  const { guide } = $derived(timeline);
  const { watch, transport } = $derived(locale.words);
  const opening = $derived(timeline.last === 0n ? watch.nothingToDo : watch.ready);

  const actions: Record<string, () => void> = {
    ' ': () => timeline.toggle(),
    Home: () => timeline.jump(timeline.first),
    ArrowLeft: () => timeline.stepBy(-1),
    ArrowRight: () => timeline.stepBy(1),
    End: () => timeline.jump(timeline.last, Infinity),
    PageUp: () => timeline.stepBy(-1),
    PageDown: () => timeline.stepBy(1),
    ArrowUp: () => changeSpeed(1),
    ArrowDown: () => changeSpeed(-1),
  };

  /** Up and down scroll the page unless something is playing. */
  const keys = (key: string): (() => void) | undefined =>
    /Arrow(Up|Down)/.test(key) && !timeline.isPlaying ? undefined : (actions[key] ?? guide.keys?.[key]);

  function changeSpeed(by: number): void {
    timeline.speed = speeds[speeds.indexOf(timeline.speed) + by] ?? timeline.speed;
  }

  $effect(() => {
    if (!timeline.isPlaying) return;
    let then = performance.now();
    let frame = requestAnimationFrame(function tick(now): void {
      // After a slow frame or a hidden tab, it carries on from where it was.
      timeline.advance(Math.min(now - then, 250));
      then = now;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  });

  const place = $derived(`${timeline.moment.step} ${timeline.beat}`);
  // A screen reader cannot keep up with fast play, so it hears where that stops.
  const isAudible = $derived(!timeline.isPlaying || timeline.speed < 1);
  let announced = untrack(() => place);

  function announce(): void {
    announced = place;
    const made = move ? transport.spoken(timeline.moment.step, locale.move(move)) : transport.atStart;
    notices.announce(guide.headline ?? made);
  }

  // Each place is announced once, and none that a held key or a drag only passes through.
  $effect(() => {
    if (!isAudible || place === announced) return;
    const timer = setTimeout(announce, 200);
    return () => clearTimeout(timer);
  });
</script>

<Stage
  puzzle={timeline.puzzle}
  {position}
  {copyOrder}
  trip={guide.trip}
  headline={headline ?? guide.headline ?? (move ? locale.move(move) : opening)}
  duration={timeline.isPlaying ? Math.min(850 / timeline.speed, 1100) : undefined}
  {keys}
  {...stage}
>
  <Transport {timeline} />
  {@render children?.()}
</Stage>
