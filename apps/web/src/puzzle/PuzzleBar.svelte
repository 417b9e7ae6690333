<script lang="ts">
  import type { VariantName } from '@hanoi/core';
  import { getLocale } from '../text/locale.svelte.js';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Late from '../ui/Late.svelte';
  import { lazy } from '../ui/lazy.svelte.js';
  import Menu from '../ui/Menu.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { type EditedPuzzle, resized, scrambled, withVariant } from './edits.js';

  const { edited, canScramble }: { edited: EditedPuzzle; canScramble: boolean } = $props();
  const locale = getLocale();
  const { given, puzzle } = $derived(edited);
  const words = $derived(locale.words.puzzle);
  const variants: Record<VariantName, string> = $derived(words.variants);
  const variant = $derived(given.forbid || given.costs ? 'custom' : (given.variant ?? 'classic'));
  const moreOptions = lazy(() => import('./MoreOptions.svelte'));
  let showsMore = $state(false);
</script>

<section class="stack tight" aria-label={words.label}>
  <div class="bar">
    <Stepper
      field="disks"
      value={puzzle.disks}
      least={0}
      set={(disks) => edited.setPuzzle(resized(given, { disks }))}
    />
    <Menu
      label={words.fields.variant}
      value={variant}
      options={variant === 'custom' ? { ...variants, custom: words.customRules } : variants}
      choose={(name) => edited.setPuzzle(withVariant(given, name as VariantName))}
    />
    <button type="button" class="button more" aria-expanded={showsMore} onclick={() => (showsMore = !showsMore)}>
      <Icon name="more" /><span>{words.showMore}</span>
    </button>
    {#if canScramble}
      <div class="scramble">
        <IconButton
          icon="shuffle"
          label={words.scramble}
          worded
          disabled={puzzle.disks === 0}
          onclick={() => edited.setPuzzle(scrambled(given, BigInt(Date.now())))}
        />
      </div>
    {/if}
  </div>
  {#if showsMore}
    <Late lazy={moreOptions}>{#snippet children(MoreOptions)}<MoreOptions {edited} />{/snippet}</Late>
  {/if}
</section>

<style>
  section {
    margin-bottom: clamp(0.5rem, 1.5vw, 0.75rem);
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem 1rem;
  }

  /* Labels stand beside their controls, so that the bar is one line high. */
  .bar > :global(.field) {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    white-space: nowrap;
  }

  .scramble {
    display: grid;
    grid-column: 1 / -1;
  }

  [aria-expanded='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }

  @media (width < 44rem) {
    .bar {
      display: grid;
      grid-template-columns: auto 1fr auto;
      gap: 0.375rem;
    }

    .bar :global(select) {
      flex: 1;
    }

    /* A variant's name speaks for itself, so only screen readers get its label. */
    .bar :global(label:has(+ select)) {
      position: absolute;
      clip-path: inset(50%);
    }

    .more :global(svg) {
      display: none;
    }
  }
</style>
