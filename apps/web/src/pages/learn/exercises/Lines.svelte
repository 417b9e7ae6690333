<!-- @component The function's lines, to be put in any order and run. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { flip } from 'svelte/animate';
  import Stage from '../../../board/Stage.svelte';
  import { getLocale } from '../../../text/locale.svelte.js';
  import IconButton from '../../../ui/IconButton.svelte';
  import { getNotices } from '../../../ui/notices.svelte.js';
  import { heading, type LineName, lines, runLines } from '../judging/lines.js';
  import { Tower } from '../judging/tower.js';
  import { callStack } from '../quizzes/calls.js';
  import type { ExerciseProps } from './exercise.js';
  import { Slideshow } from './slideshow.svelte.js';
  import Sheet from './Sheet.svelte';
  import Verdict from './Verdict.svelte';
  import { lessonWords } from '../text/words.js';

  const { puzzle, solved }: ExerciseProps = $props();
  const locale = getLocale();
  const notices = getNotices();
  const tower = new Tower(untrack(() => puzzle));
  const words = $derived(lessonWords(locale).lines);

  let order = $state.raw<LineName[]>([]);
  let hasRun = $state(false);
  const unused = $derived((['move', 'back', 'base', 'away'] as const).filter((name) => !order.includes(name)));
  const { scenes, fault } = $derived(runLines(tower, order, locale));
  const deepest = $derived(Math.max(...scenes.map(({ calls }) => calls.length)));
  const slideshow = new Slideshow(() => scenes.length, 12_000);
  const { calls, line, caption, ...scene } = $derived(scenes[slideshow.at]);
  const isRunning = $derived(slideshow.isPlaying && !slideshow.isOver);
  const hasEnded = $derived(hasRun && slideshow.isOver);

  function toggle(name: LineName): void {
    order = order.includes(name) ? order.filter((other) => other !== name) : [...order, name];
    [slideshow.at, slideshow.isPlaying, hasRun] = [0, false, false];
    notices.announce(words.order(order.map((name) => lines[name])));
  }

  function run(): void {
    if (slideshow.isOver) slideshow.restart();
    else slideshow.isPlaying = !slideshow.isPlaying;
    hasRun = true;
  }
</script>

<Stage {...scene} headline={(hasRun && caption) || words.ask} duration={slideshow.pace * 0.9}>
  <div class="columns">
    <div class="function" role="group" aria-label={words.function}>
      <code aria-current={hasRun && !line && calls.length > 0}>{heading}</code>
      <!-- One list for used and unused lines, so that a line keeps the focus as it changes place. -->
      {#each [...order, ...unused] as name (name)}
        <button
          type="button"
          aria-pressed={order.includes(name)}
          aria-current={name === line}
          onclick={({ currentTarget }) => (toggle(name), requestAnimationFrame(() => currentTarget.focus()))}
          animate:flip={{ duration: 150 }}
        >
          <code>{lines[name]}</code>
          <span aria-hidden="true">{order.includes(name) ? '×' : '+'}</span>
        </button>
      {/each}
      <div class="run">
        <IconButton
          icon={isRunning ? 'pause' : 'play'}
          label={isRunning ? locale.words.transport.pause : words.run}
          worded
          primary
          onclick={run}
        />
        <input
          type="range"
          max={scenes.length - 1}
          aria-label={locale.words.transport.scrubber}
          aria-valuetext={caption}
          bind:value={slideshow.at}
          oninput={() => ([slideshow.isPlaying, hasRun] = [false, true])}
        />
      </div>
    </div>
    <div class="stack tight">
      {#if hasEnded && fault}<Verdict text={fault} isWrong />{:else if hasEnded}{@render solved()}{/if}
      {#if hasRun && calls.length > 0}
        <div class="calls" {@attach (stack) => stack.scrollIntoView({ block: 'nearest' })}>
          <Sheet table={callStack(calls, hasEnded ? 0 : deepest, locale)} />
        </div>
      {/if}
    </div>
  </div>
</Stage>

<style>
  .function {
    display: grid;
    container-type: inline-size;
    gap: 0.25rem;
  }

  /* Sized so that the longest line never wraps, which would change its meaning. */
  code {
    font: min(3.85cqw, 1.125rem) / 1.25 var(--mono);
  }

  .function > :is(code, button) {
    padding: 0.4375rem 0.5rem;
    border: 1px solid transparent;
    border-radius: 0.5rem;
    background: var(--well);
  }

  .function > button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-left: 0.75rem;
    line-height: 1;
    text-align: left;
  }

  .function > [aria-pressed='false'] {
    border: 1px dashed var(--edge);
    background: none;
    color: var(--faint);
  }

  .function > :not([aria-pressed='false']) + [aria-pressed='false'] {
    margin-top: 0.5rem;
  }

  .function > [aria-current='true'] {
    background: var(--marker);
  }

  .calls {
    scroll-margin: 0.5rem;
  }

  .run {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    margin-top: 0.25rem;
  }

  input {
    flex: 1;
  }
</style>
