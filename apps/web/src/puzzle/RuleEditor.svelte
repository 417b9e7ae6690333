<!-- @component The allowed moves, or their costs: a table from peg to peg, or a line of text if that would be too large. -->
<script lang="ts">
  import { rulesOf } from '@hanoi/core';
  import { formatPuzzleOptions, parseCount, parsePuzzleOptions } from '@hanoi/core/notation';
  import { getLocale } from '../text/locale.svelte.js';
  import TextBox from '../ui/TextBox.svelte';
  import { type EditedPuzzle, withAllowed, withCost } from './edits.js';

  const { edited, field }: { edited: EditedPuzzle; field: 'forbid' | 'cost' } = $props();
  const locale = getLocale();

  const mostPegsInTable = 8;
  const { given, puzzle, pegNames } = $derived(edited);
  const words = $derived(locale.words.puzzle);
  const rules = $derived(rulesOf(puzzle));
  const options = $derived(formatPuzzleOptions(given, pegNames));

  function acceptList(text: string): void {
    edited.setPuzzle(parsePuzzleOptions({ ...options, [field]: text.trim() || undefined }).puzzle);
  }
</script>

{#if puzzle.pegs > mostPegsInTable}
  <label class="field">
    <span class="label">{words.fields[field]}</span>
    <TextBox
      value={options[field] ?? ''}
      placeholder={field === 'forbid' ? 'A-B,C:A' : 'A:B=3,B-C=2'}
      accept={acceptList}
    />
  </label>
{:else}
  <table style:--columns={puzzle.pegs + 1}>
    <caption class="label">{field === 'forbid' ? words.allowed : words.fields.cost}</caption>
    <thead>
      <tr>
        <td></td>
        {#each pegNames as name, to (to)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each pegNames as name, from (from)}
        <tr>
          <th scope="row">{name}→</th>
          {#each pegNames.keys() as to (to)}
            <td>
              {#if field === 'forbid' && from !== to}
                <input
                  type="checkbox"
                  aria-label={words.allow(name, pegNames[to])}
                  checked={rules.allows(from, to)}
                  onchange={({ currentTarget }) =>
                    edited.setPuzzle(withAllowed(given, from, to, currentTarget.checked))}
                />
              {:else if field === 'cost' && rules.allows(from, to)}
                <TextBox
                  inputmode="numeric"
                  aria-label={words.costOf(name, pegNames[to])}
                  value={String(rules.cost(from, to))}
                  accept={(text) => edited.setPuzzle(withCost(given, from, to, Number(parseCount(text, 'costs'))))}
                />
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    align-self: start;
    border-spacing: 0;
    font-size: var(--small);
    text-align: center;
  }

  caption {
    text-align: left;
    white-space: nowrap;
  }

  th {
    /* A name is cut short only where the table would be wider than the screen. */
    max-width: calc((100vw - 3.5rem) / var(--columns));
    padding: 0 0.125rem;
    overflow: hidden;
    color: var(--faint);
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  td {
    width: 2rem;
    padding: 1px;
  }

  tbody td {
    height: 1.875rem;
  }

  input {
    width: 1.125rem;
    height: 1.125rem;
    vertical-align: middle;
  }

  td :global(input[type='text']) {
    width: 1.875rem;
    height: 1.75rem;
    padding: 0;
    border-radius: 0.375rem;
    text-align: center;
  }
</style>
