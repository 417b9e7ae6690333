<script lang="ts" module>
  /** Moves a second. */
  export const speeds = [0.5, 1, 2, 4, 8, 32, 128, 1024];
</script>

<script lang="ts">
  import { checkStep } from '@hanoi/core';
  import { groupDigits } from '@hanoi/core/notation';
  import { parseStep, spellCount } from '../text/numbers.js';
  import { getLocale } from '../text/locale.svelte.js';
  import IconButton from '../ui/IconButton.svelte';
  import TextBox from '../ui/TextBox.svelte';
  import type { ReactiveTimeline } from './reactive-timeline.svelte.js';

  const { timeline }: { timeline: ReactiveTimeline } = $props();
  const locale = getLocale();
  const id = $props.id();
  const { first, step, beat, last, isAtEnd } = $derived(timeline);
  const span = $derived(last - first);
  const words = $derived(locale.words.transport);

  /** A slider counts in doubles, so a long solution is cut into this many notches. */
  const notches = $derived(span < 10_000n ? span : 10_000n);
  const notch = $derived(span === 0n ? 0 : Number(((step - first) * notches + span / 2n) / span));

  /** The step box grows with the last step, up to that of 64 disks on any rules. A comma is about half a digit. */
  const digits = $derived(Math.min(Math.max(String(last).length, 2), 31));
  const boxWidth = $derived(digits + 0.55 * Math.floor((digits - 1) / 3));

  /** A whole drag is one jump. */
  let isSliding = false;

  function slideTo(next: bigint): void {
    if (isSliding) timeline.seek(next);
    else timeline.jump(next);
    isSliding = true;
  }

  function goTo(text: string): void {
    timeline.jump(checkStep('step', parseStep(text), first, last));
  }
</script>

<div class="transport" role="group" aria-label={words.label}>
  <div class="line">
    <input
      type="range"
      max={Number(notches)}
      value={notch}
      style:--done="{notches > 0n ? (100 * notch) / Number(notches) : 0}%"
      aria-label={words.scrubber}
      aria-valuetext={words.stepOf(step, last)}
      disabled={span === 0n}
      oninput={({ currentTarget }) => slideTo(first + (BigInt(currentTarget.value) * span) / notches)}
      onchange={() => (isSliding = false)}
      onpointerdown={() => (isSliding = false)}
    />
    <div class={['step aside', { long: digits > 24 }]}>
      <label for={id}>{words.step}</label>
      <TextBox
        {id}
        inputmode={last < 1_000_000n ? 'numeric' : 'text'}
        value={groupDigits(step)}
        style="--width: {boxWidth}ch"
        accept={goTo}
        onfocus={() => timeline.seek(step, beat)}
      />
      {#if last < 1_000_000_000n}<span>/ {spellCount(last)}</span>{/if}
    </div>
  </div>
  <div class="line">
    <div class="buttons">
      <IconButton
        icon="start"
        label={words.start}
        disabled={step === first && beat === 0}
        onclick={() => timeline.jump(first)}
      />
      <IconButton
        icon="back"
        label={words.back}
        disabled={step === first && beat === 0}
        onclick={() => timeline.stepBy(-1)}
      />
      <IconButton
        primary
        icon={timeline.isPlaying ? 'pause' : 'play'}
        label={timeline.isPlaying ? words.pause : words.play}
        disabled={span === 0n}
        onclick={() => timeline.toggle()}
      />
      <IconButton icon="forward" label={words.forward} disabled={isAtEnd} onclick={() => timeline.stepBy(1)} />
      <IconButton icon="end" label={words.end} disabled={isAtEnd} onclick={() => timeline.jump(last, Infinity)} />
    </div>
    <select aria-label={words.speed} title={words.speed} bind:value={timeline.speed}>
      {#each speeds as speed (speed)}
        <option value={speed}>{words.perSecond(speed)}</option>
      {/each}
    </select>
  </div>
</div>

<style>
  .transport {
    --control: 2rem;

    container-type: inline-size;
  }

  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
  }

  .buttons {
    --control: 2.5rem;

    display: flex;
    align-items: center;
  }

  .buttons :global(.primary) {
    width: 2.75rem;
    height: 2.75rem;
    margin: 0 0.25rem;
    padding: 0;
    border-radius: 50%;
  }

  select {
    font-size: var(--small);
    /* A width that is rounded down by a fraction of a pixel would cost the last word. */
    text-overflow: clip;
  }

  @container (width < 21rem) {
    .line {
      gap: 0.375rem;
    }

    .buttons {
      --control: 2.25rem;
    }

    select {
      padding-left: 0.4rem;
    }
  }

  .step {
    display: flex;
    min-width: 0;
    align-items: center;
    gap: 0.5rem;
    white-space: nowrap;
  }

  .step :global(input) {
    width: calc(var(--width) + 1.75rem);
    color: var(--ink);
    font-weight: 600;
    text-align: right;
    text-overflow: ellipsis;
  }

  .long :global(input) {
    width: calc(var(--width) + 0.875rem);
    padding: 0 0.375rem;
    font-size: var(--tiny);
  }

  /* A step that does not fit loses its first digits, since it is the last that change. */
  .step :global(input[aria-invalid='false']:not(:focus)) {
    direction: rtl;
  }

  input {
    --track: linear-gradient(to right, var(--accent) var(--done), var(--line) var(--done));

    width: 3rem;
    height: 1.5rem;
    flex: 1 0 auto;
    margin: 0;
    background: var(--track) center / 100% 0.25rem no-repeat;
    appearance: none;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: 1.125rem;
    height: 1.125rem;
    border: 3px solid var(--card);
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }

  input::-moz-range-thumb {
    border: 3px solid var(--card);
    border-radius: 50%;
    background: var(--accent);
  }
</style>
