<!-- @component The student's calls beside the textbook recursion's, with the first that differs marked. -->
<script lang="ts">
  import type { Recursion, Trial } from '@hanoi/sim/programs';
  import { type CallRow, callTrees } from '../../runner/call-trees.js';
  import type { TracedRun } from '../../runner/run.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import { codeWords } from './text/words.js';

  const { recursion, trial }: { recursion: Recursion; trial: Trial<TracedRun> } = $props();
  const locale = getLocale();
  const words = $derived(codeWords(locale).trees);
  const [mostRows, rowsAfterDifference] = [31, 7];

  const { puzzle, run, report } = $derived(trial);
  const passed = $derived(trial.result === 'optimal');
  const trees = $derived(callTrees(run.calls, recursion, puzzle, locale.pegNames(puzzle.pegs)));
  /** Whether a fault ended the run before any call went wrong. The calls that it never reached are no mistake. */
  const isCutShort = $derived(!report && (trees?.difference ?? Infinity) >= (trees?.own.length ?? 0));
  // Calls that give a best solution are right, whatever the textbook's are.
  const difference = $derived(passed || isCutShort ? null : (trees?.difference ?? null));
  const end = $derived(difference === null ? mostRows : difference + 1 + rowsAfterDifference);
  const start = $derived(Math.max(0, end - mostRows));

  const caption = $derived.by(() => {
    if (!trees?.right.length || isCutShort) return '';
    if (trees.difference === null) return passed ? words.same : words.sameButFails;
    if (difference === null) return words.another;
    const [own, right] = [trees.own.at(difference), trees.right.at(difference)];
    if (own && own.depth > (right?.depth ?? -1)) return words.extra(own.text);
    return own && own.depth === right?.depth ? words.differs(own.text) : words.missing;
  });

  /** For each level down to a row's own, whether a later call hangs from the same line. */
  function linesOf(rows: readonly CallRow[], at: number): boolean[] {
    const later = rows.slice(at + 1);
    return Array.from(
      { length: rows[at].depth },
      (_, level) => later.find(({ depth }) => depth <= level + 1)?.depth === level + 1,
    );
  }
</script>

{#snippet tree(title: string, rows: readonly CallRow[], tone: string)}
  <div>
    <h3 class="label">{title}</h3>
    <ol aria-label={title}>
      {#if start > 0}<li>⋮</li>{/if}
      {#each rows.slice(start, end) as { text }, index (index)}
        <li>
          {#each linesOf(rows, start + index) as continues, level (level)}<i class={{ continues }}></i>{/each}
          {#if start + index === difference}<mark class={tone}>{text}</mark>{:else}<span>{text}</span>{/if}
        </li>
      {/each}
      {#if rows.length > end}<li>⋮</li>{/if}
    </ol>
  </div>
{/snippet}

{#if trees}
  <section class="card stack" aria-label={words.title}>
    {#if caption}<p>{caption}</p>{/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="trees" tabindex="0">
      {@render tree(words.own, trees.own, 'own')}
      {#if trees.right.length > 0}{@render tree(words.right, trees.right, 'right')}{/if}
    </div>
    {#if trees.hidesEmptyCalls}<p class="aside">{words.emptyCalls}</p>{/if}
  </section>
{/if}

<style>
  section {
    gap: 0.625rem;
    font-size: var(--small);
  }

  .trees {
    display: grid;
    grid-auto-columns: minmax(max-content, 1fr);
    grid-auto-flow: column;
    gap: 0.5rem;
    overflow-x: auto;
  }

  li {
    display: flex;
    font: clamp(0.6875rem, 2.8vw, 0.8125rem) / 1.85 var(--mono);
    white-space: nowrap;
  }

  span,
  mark {
    padding: 0 0.25em;
    border-radius: 0.375rem;
  }

  mark {
    background: var(--wrong-wash);
    box-shadow: inset 0 0 0 1px currentColor;
    color: var(--wrong);
    font-weight: 600;
  }

  .right {
    background: var(--accent-wash);
    color: var(--accent);
  }

  /* One for each level: a line that passes by, and in the last an elbow to the call. */
  i {
    width: clamp(0.3rem, 1vw, 0.75rem);
    margin-left: clamp(0.2rem, 0.8vw, 0.625rem);
    border-left: 1px solid transparent;
  }

  i:last-of-type {
    height: 0.95em;
    border-bottom: 1px solid;
    border-color: var(--edge);
  }

  i.continues {
    height: auto;
    border-bottom: 0;
    border-color: var(--edge);
  }

  i.continues:last-of-type {
    background: linear-gradient(var(--edge) 0 0) 0 50% / 100% 1px no-repeat;
  }
</style>
