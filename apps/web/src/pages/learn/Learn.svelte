<script lang="ts">
  import { untrack } from 'svelte';
  import { oneOf } from '../../state/address.js';
  import type { Route } from '../../state/route.svelte.js';
  import { getLocale, Locale, setLocale } from '../../text/locale.svelte.js';
  import { getNotices } from '../../ui/notices.svelte.js';
  import Contents from './Contents.svelte';
  import ExerciseView from './ExerciseView.svelte';
  import { progress } from './progress/progress.svelte.js';
  import Reset from './Reset.svelte';
  import { coreSteps, exercises, exercisesOf, furtherSteps, stepNames } from './steps.js';
  import { lessonWords } from './text/words.js';

  const { route }: { route: Route } = $props();
  const outer = getLocale();
  // The lesson's words speak of pegs A, B and C, whatever a link calls them.
  const locale = setLocale(new Locale(() => outer));
  const notices = getNotices();
  const words = $derived(lessonWords(locale));

  const named = $derived(exercisesOf(route.lesson ?? ''));
  /** Of the exercises that the link names, or else of all, the first that was not done when it was followed. */
  const exercise = $derived.by(() => {
    const among = named.length > 0 ? named : exercises;
    return untrack(() => progress.firstNotDone(among)) ?? among[0];
  });
  /** Counts the times that an exercise has been begun anew. */
  let restarts = $state(0);

  function restart(id: string): void {
    route.go({ lesson: id });
    restarts++;
  }

  let first = { target: null as EventTarget | null, x: 0, y: 0 };

  /** The second click of a double click must not reach a question or a button that the first has brought up. */
  function dropRepeat(event: MouseEvent): void {
    const { target, clientX: x, clientY: y } = event;
    // A phone also counts quick taps on neighbouring pegs as a double click.
    const isRepeat = event.detail > 1 && Math.hypot(x - first.x, y - first.y) < 24;
    if (!isRepeat) first = { target, x, y };
    else if (exercise.kind === 'quiz' || target !== first.target) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  $effect(() => {
    const { lesson } = route;
    if (lesson && named.length === 0) untrack(() => notices.attempt(() => oneOf(stepNames, 'lesson', lesson)));
  });

  $effect(() => {
    const { trouble } = progress;
    if (trouble) notices.show(() => words.troubles[trouble]);
  });
</script>

<div class="lesson" onclickcapture={dropRepeat}>
  <div class="core">
    <p class="label">{words.core}</p>
    <Contents {route} label={words.core} steps={coreSteps} current={exercise.step} isCompact />
  </div>
  {#key `${exercise.id} ${restarts}`}<ExerciseView {route} {exercise} onrestart={() => restart(exercise.id)} />{/key}
  <div class="further stack tight">
    <p class="label">{words.further}</p>
    <Contents {route} label={words.further} steps={furtherSteps} current={exercise.step} />
    <Reset onreset={() => restart(exercises[0].id)} />
  </div>
</div>

<style>
  .lesson {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.5rem var(--gap);
  }

  .core .label {
    display: none;
  }

  .further {
    margin-top: 1rem;
  }

  @media (width >= 62rem) {
    .lesson {
      --half: clamp(11rem, 16%, 14.5rem);

      grid-template: 'text text stage' auto 'core further stage' 1fr / var(--half) var(--half) minmax(0, 1fr);
      gap: 1rem calc(var(--gap) / 2);
    }

    .core {
      grid-area: core;
      padding-left: 0.5rem;
    }

    .core .label {
      display: block;
      margin-bottom: 0.4rem;
    }

    .further {
      grid-area: further;
      margin: 0;
    }
  }
</style>
