import type { Timeline } from '@hanoi/sim';
import { on } from 'svelte/events';
import { ReactiveTimeline } from '../player/reactive-timeline.svelte.js';
import type { Route } from './route.svelte.js';

/** The speed outlasts a change of puzzle or page. */
let speed: number | undefined;

/** Keeps a timeline's step and the URL's in agreement, for as long as the calling component lives. */
export function timelineInUrl(plain: Timeline, route: Route): ReactiveTimeline {
  plain.speed = speed ?? plain.speed;
  plain.seek(route.step, route.beat);
  const timeline = new ReactiveTimeline(plain, (arrival) => {
    const { step, beat } = plain;
    if (arrival === 'jump') route.go({ step, beat });
    else route.setStep(step, beat);
  });

  function followUrl(): void {
    plain.seek(route.step, route.beat);
    timeline.refresh();
  }

  $effect.pre(() => {
    const { step, beat } = route;
    if (step !== plain.step || beat !== plain.beat) followUrl();
  });
  $effect(() => on(window, 'popstate', followUrl));
  $effect(() => void (speed = timeline.speed));
  return timeline;
}
