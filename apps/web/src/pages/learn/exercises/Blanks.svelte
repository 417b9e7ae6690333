<!-- @component The function with blanks to fill in. It runs however they are filled. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Stage from '../../../board/Stage.svelte';
  import { getLocale } from '../../../text/locale.svelte.js';
  import IconButton from '../../../ui/IconButton.svelte';
  import { getNotices } from '../../../ui/notices.svelte.js';
  import { type Blank, fillIn, listingOf, type Filling, rightFilling, type Signature } from '../judging/listing.js';
  import { judgeFilling } from '../judging/fillings.js';
  import { SolvedTower } from '../judging/solved-tower.js';
  import { lessonWords } from '../text/words.js';
  import type { ExerciseProps } from './props.js';
  import { Slideshow } from './slideshow.svelte.js';
  import Verdict from './Verdict.svelte';

  type Props = ExerciseProps & { signature: Signature; isExam?: boolean };

  const { puzzle, round, signature, isExam = false, solved }: Props = $props();
  const locale = getLocale();
  const notices = getNotices();
  const words = $derived(lessonWords(locale).blanks);
  const tower = new SolvedTower(untrack(() => puzzle));
  const right = rightFilling(tower.root);
  const listing = untrack(() => {
    const lines = listingOf(signature, puzzle.disks, locale);
    return isExam ? lines : lines.with(-1, [fillIn(lines[lines.length - 1], right)]);
  });
  const blanks = listing.flat().filter((piece) => typeof piece !== 'string');

  /** The right filling, with each blank changed to the option given for it. */
  function fillingWith(optionOf: (blank: Blank) => number): Filling {
    const rows = right.map((row) => [...row]);
    for (const blank of blanks) rows[blank.row][blank.column] = optionOf(blank);
    return rows;
  }

  const allowedMisses = 2;
  const empty = -1;
  let filling = $state.raw(fillingWith(({ row, column }) => round.entered[row]?.[column] ?? empty));
  let hasRun = $state(false);
  const isFilled = $derived(blanks.every(({ row, column, options }) => options[filling[row][column]]));
  const attempt = $derived(hasRun && isFilled ? judgeFilling(tower, filling, signature, locale) : undefined);
  const scenes = $derived(attempt?.scenes ?? [tower.sceneAt(0n, tower.root)]);
  const slideshow = new Slideshow(() => scenes.length, 10_000);
  const scene = $derived(scenes[slideshow.at]);
  const isRunning = $derived(slideshow.isPlaying && !slideshow.isOver);
  const hasEnded = $derived(hasRun && slideshow.isOver);
  const fault = $derived(attempt ? attempt.fault : words.fillAll);

  function change(next: Filling): void {
    [filling, hasRun, slideshow.at, slideshow.isPlaying] = [next, false, 0, false];
    round.save(filling);
  }

  function fill(filled: Blank, option: number): void {
    change(fillingWith((blank) => (blank === filled ? option : filling[blank.row][blank.column])));
  }

  function run(): void {
    if (!hasRun || slideshow.isOver) slideshow.restart();
    else slideshow.isPlaying = !slideshow.isPlaying;
    if (hasRun) return;
    hasRun = true;
    if (isExam && attempt?.fault) round.miss(allowedMisses);
  }

  function showMe(): void {
    round.help();
    change(right);
    run();
  }

  function tell(verdict: HTMLElement): void {
    untrack(() => notices.announce(fault ?? ''));
    verdict.scrollIntoView({ block: 'nearest' });
  }
</script>

<Stage {...scene} headline={scene.caption ?? words.ask} duration={slideshow.pace * 0.9}>
  <div class="columns">
    <div class="function" role="group" aria-label={words.function}>
      {#each listing as line, index (index)}
        <code aria-current={index === scene.lines?.at(-1)}>
          {#each line as piece, place (place)}
            {#if typeof piece === 'string'}
              <span>{piece}</span>
            {:else}
              <select
                aria-label={words.blank(index + 1, piece.name)}
                value={filling[piece.row][piece.column]}
                onchange={({ currentTarget }) => fill(piece, Number(currentTarget.value))}
              >
                <option value={empty} disabled>?</option>
                {#each piece.options as option, value (value)}<option {value}>{option}</option>{/each}
              </select>
            {/if}
          {/each}
        </code>
      {/each}
    </div>
    <div class="stack tight">
      <div class="cluster">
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
          disabled={!attempt}
          aria-label={locale.words.transport.scrubber}
          aria-valuetext={scene.caption}
          bind:value={slideshow.at}
          oninput={() => (slideshow.isPlaying = false)}
        />
        <button type="button" class="button quiet" onclick={showMe}>{lessonWords(locale).quiz.showMe}</button>
      </div>
      {#if hasEnded && fault}
        <div {@attach tell}><Verdict text={fault} tone="wrong" /></div>
      {:else if hasEnded}
        {@render solved({ answer: words.filledIn })}
      {/if}
    </div>
  </div>
</Stage>

<style>
  .function {
    container-type: inline-size;
    padding: 0.25rem 0;
    border-radius: var(--radius);
    background: var(--well);
  }

  /* Sized so that the longest line fits without wrapping, which would change its meaning. */
  code {
    display: flex;
    align-items: center;
    padding: 0.0625rem 0.375rem;
    font: min(3.9cqw, 1.125rem) / 1.4 var(--mono);
  }

  code[aria-current='true'] {
    background: var(--marker);
  }

  span {
    white-space: pre;
    word-spacing: -0.5ch;
  }

  select {
    height: 2.125rem;
    padding: 0 0.25ch;
    border-color: var(--edge);
    border-radius: 0.375rem;
    background-image: none;
    text-align: center;
  }

  input {
    width: 0;
    flex: 1;
  }
</style>
