<!-- @component A table that is being filled in, or a stack. -->
<script lang="ts">
  import type { Table } from '../quizzes/quiz.js';

  const { table }: { table: Table } = $props();
  const columns = $derived(Math.max(...table.rows.map(({ cells }) => cells.length)));
</script>

<div class={['table', { crowded: columns > 6 }]}>
  <table>
    <caption class="label">{table.title}</caption>
    <tbody>
      {#each table.rows as { label, cells }, row (row)}
        <tr>
          {#if label}<th scope="row">{label}</th>{:else if label === ''}<td class="bare"></td>{/if}
          {#each cells as { text, state }, column (column)}
            <td class={state} colspan={columns / cells.length} style:width="{100 / cells.length}%">
              {state === 'asked' ? '?' : text}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .table {
    min-width: min-content;
    flex: 1;
    margin: -0.1875rem;
  }

  table {
    width: 100%;
    border-spacing: 0.1875rem;
    font-size: var(--small);
    white-space: nowrap;
  }

  caption {
    padding-left: 0.1875rem;
    text-align: left;
  }

  th {
    padding-right: 0.25rem;
    color: var(--faint);
    font-weight: 400;
    text-align: left;
  }

  td:not(.bare) {
    height: 1.625rem;
    padding: 0 0.25rem;
    border: 1px solid transparent;
    border-radius: 0.375rem;
    background: var(--well);
    text-align: center;
  }

  .crowded :is(th, td:not(.bare)) {
    padding: 0;
    font-size: var(--tiny);
  }

  td.blank,
  td.asked {
    border: 1px dashed var(--edge);
    background: none;
  }

  td.asked {
    border: 1px solid var(--accent);
    color: var(--accent);
    font-weight: 700;
  }

  td.source {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
</style>
