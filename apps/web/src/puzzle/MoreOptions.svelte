<script lang="ts">
  import { towerPeg } from '@hanoi/core';
  import { parsePuzzleOptions } from '@hanoi/core/notation';
  import { getLocale } from '../text/locale.svelte.js';
  import Menu from '../ui/Menu.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import TextBox from '../ui/TextBox.svelte';
  import { type EditedPuzzle, canKeepOrder, resized, towerFields, withTower } from './edits.js';
  import PositionEditor from './PositionEditor.svelte';
  import RuleEditor from './RuleEditor.svelte';

  const { edited }: { edited: EditedPuzzle } = $props();
  const locale = getLocale();
  const { given, puzzle, pegNames } = $derived(edited);
  const words = $derived(locale.words.puzzle);

  function rename(names: string): void {
    const options = { disks: '0', pegs: String(puzzle.pegs), 'peg-names': names.trim() || undefined };
    edited.setPegNames(parsePuzzleOptions(options).pegNames);
  }
</script>

<div class="card options">
  <div class="basics">
    <Stepper field="pegs" value={puzzle.pegs} least={3} set={(pegs) => edited.setPuzzle(resized(given, { pegs }))} />
    {#each ['start', 'goal'] as const as end (end)}
      {const field = $derived(towerFields[end])}
      {const peg = $derived(towerPeg(puzzle[end]) ?? given[field] ?? (end === 'start' ? 0 : puzzle.pegs - 1))}
      <Menu
        label={words.fields[field]}
        value={given[end] ? 'scattered' : String(peg)}
        options={{ ...Object.fromEntries(pegNames.entries()), ...(given[end] && { scattered: words.scattered }) }}
        choose={(choice) => edited.setPuzzle(withTower(given, end, Number(choice)))}
      />
    {/each}
    <Stepper
      field="copies"
      value={puzzle.copies}
      least={1}
      set={(copies) => edited.setPuzzle(resized(given, { copies }))}
    />
    <label class="field names">
      <span class="label">{words.fields['peg-names']}</span>
      <TextBox value={pegNames.join(',')} accept={rename} />
    </label>
    <label class="aside">
      <input
        type="checkbox"
        checked={puzzle.keepOrder}
        disabled={!canKeepOrder(given)}
        onchange={({ currentTarget }) => edited.setPuzzle({ ...given, keepOrder: currentTarget.checked })}
      />
      {words.keepOrder}
    </label>
  </div>
  <RuleEditor {edited} field="forbid" />
  <RuleEditor {edited} field="cost" />
  <PositionEditor {edited} end="start" />
  <PositionEditor {edited} end="goal" />
</div>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 1.25rem 1.5rem;
  }

  .basics {
    display: grid;
    min-width: min(21rem, 100%);
    grid-template-columns: auto 1fr 1fr;
    align-content: start;
    gap: 0.625rem 0.5rem;
  }

  .names {
    grid-column: span 2;
    contain: inline-size;
  }

  .aside {
    grid-column: span 3;
    display: flex;
    align-items: start;
    gap: 0.4rem;
    line-height: 1.3;
  }

  input {
    width: 1.125rem;
    height: 1.125rem;
    flex: none;
    margin: 0;
  }
</style>
