<!-- @component The options of a question, and the slots that they fill. -->
<script lang="ts">
  import { getLocale } from '../../../text/locale.svelte.js';
  import IconButton from '../../../ui/IconButton.svelte';
  import type { Answer, Choice } from '../quizzes/quiz.js';

  interface Props {
    choice: Choice;
    picked: Answer;
    /** An option that is used once is taken back by picking it again. */
    pick: (option: number) => void;
    undo: () => void;
  }

  const { choice, picked, pick, undo }: Props = $props();
  const locale = getLocale();
  const { options, slots, arePegs } = $derived(choice);
</script>

{#if arePegs}
  <div class="slots">
    {#each slots as slot, index (index)}
      <span class={{ next: index === picked.length }}>{slot} <b>{options[picked[index]] ?? '?'}</b></span>
    {/each}
    <IconButton icon="undo" label={locale.words.play.undo} disabled={picked.length === 0} onclick={undo} />
  </div>
{/if}
<div class={['options', { ordered: !arePegs }]}>
  {#each options as option, index (index)}
    {const slot = $derived(arePegs ? undefined : slots[picked.indexOf(index)])}
    <button type="button" class={['button', { primary: slot }]} onclick={() => pick(index)}>
      <span>{option}</span>
      {#if slot}<small>{slot}</small>{/if}
    </button>
  {/each}
</div>

<style>
  .slots,
  .options {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }

  .slots span {
    flex: 1;
    padding: 0.25rem 0;
    border-bottom: 2px solid var(--line);
    color: var(--faint);
    font-size: var(--small);
    text-align: center;
    white-space: nowrap;
  }

  .slots .next {
    border-color: var(--accent);
  }

  b {
    color: var(--ink);
    font-size: 1rem;
  }

  .options {
    flex-wrap: wrap;
  }

  button {
    height: 2.75rem;
    flex: 1;
    padding: 0 0.375rem;
    border-color: var(--edge);
    line-height: 1.1;
    white-space: normal;
  }

  .ordered button {
    height: var(--control);
    flex-basis: 100%;
    justify-content: space-between;
  }
</style>
