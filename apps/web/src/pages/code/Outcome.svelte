<!-- @component Which sizes pass, and what is wrong at the chosen one. -->
<script lang="ts">
  import { describeDiagnosis, describeReport } from '@hanoi/core/messages';
  import type { JudgedRun, Judgement } from '../../runner/judge.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import { getNotices } from '../../ui/notices.svelte.js';
  import { codeWords } from './text/words.js';

  interface Props {
    judgement: Judgement;
    /** The code that was run. */
    source: string;
    sizes: readonly number[];
    disks: number;
  }

  let { judgement, source, sizes, disks = $bindable() }: Props = $props();
  const locale = getLocale();
  const notices = getNotices();
  const words = $derived(codeWords(locale));
  const [longestPrinted, longestMessage] = [20_000, 500];

  const { runs, diagnosis } = $derived(judgement);
  const run = $derived(runs[disks - 1]);
  const { fault } = $derived(run);
  const hasRun = $derived(fault?.kind !== 'syntax' && fault?.kind !== 'no-function');
  const title = $derived.by(() => {
    if (!hasRun) return words.cannotRun;
    return runs.every(({ passed }) => passed) ? words.allPass : run.passed ? words.passes(disks) : words.fails(disks);
  });
  const sentences = $derived(fault ? words.faults[fault.kind] : describeMoves(run));
  const place = $derived(
    fault?.line ? `${words.line(fault.line)}: ${source.split('\n')[fault.line - 1]?.trim() ?? ''}` : '',
  );
  const quote = $derived([place, fault?.message?.slice(0, longestMessage)].filter(Boolean).join('\n'));
  const printed = $derived(
    run.printed.length > longestPrinted ? `${run.printed.slice(0, longestPrinted)}…` : run.printed,
  );
  const nudge = $derived.by(() => {
    if (fault?.kind === 'too-deep')
      return describeDiagnosis({ bug: 'base-case', detail: 'never-reached' }, locale.options);
    return diagnosis && !fault && !run.passed ? describeDiagnosis(diagnosis, locale.options) : '';
  });

  function describeMoves({ report, entry, hasOwnOutput }: JudgedRun): string {
    if (report.cause === 'empty' || report.cause === 'no-moves')
      return entry && hasOwnOutput ? words.noMovesInCall(entry) : words.noMoves;
    // A line of the output would be taken for a line of the code.
    const failure = report.failure && { ...report.failure, line: null };
    // The trees show the call, in the student's own order of pegs, and the nudge comes from all the sizes.
    const expected = report.expected && { ...report.expected, call: null };
    return describeReport({ ...report, failure, expected, diagnosis: null }, locale.options);
  }

  $effect(() => notices.announce([title, quote, sentences, nudge].filter(Boolean).join('\n')));
</script>

<div class="outcome stack">
  <div class="cluster">
    <h2 class={run.passed ? 'right' : 'wrong'}>{title}</h2>
    {#if hasRun}
      <div class="sizes" role="group" aria-label={words.sizes}>
        {#each sizes as size (size)}
          {const passed = $derived(runs.at(size - 1)?.passed)}
          {const label = $derived((passed === undefined ? words.notRun : passed ? words.passes : words.fails)(size))}
          <button
            type="button"
            class={{ right: passed, wrong: passed === false }}
            aria-label={label}
            title={label}
            aria-pressed={size === disks}
            disabled={passed === undefined}
            onclick={() => (disks = size)}
          >
            {size}<Icon name={passed === undefined ? 'minus' : passed ? 'tick' : 'close'} />
          </button>
        {/each}
      </div>
    {/if}
  </div>
  <p>{sentences}</p>
  {#if quote}<p class="quote">{quote}</p>{/if}
  {#if nudge}<p class="nudge"><Icon name="hint" />{nudge}</p>{/if}
  {#if hasRun && (run.entry || run.printed)}
    <details>
      <summary class="aside">{run.entry ? words.called(run.entry) : words.ranScript(disks)}</summary>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <pre tabindex="0">{printed || words.nothingPrinted}</pre>
    </details>
  {/if}
</div>

<style>
  .outcome {
    gap: 0.625rem;
    font-size: var(--small);
    overflow-wrap: anywhere;
  }

  h2 {
    flex: auto;
    font: var(--large) / 1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }

  .right {
    --wash: var(--accent-wash);
    color: var(--accent);
  }

  .wrong {
    --wash: var(--wrong-wash);
  }

  .sizes {
    display: flex;
    gap: 0.25rem;
  }

  button {
    display: flex;
    height: 2rem;
    align-items: center;
    padding: 0 0.125rem 0 0.5rem;
    border: 2px solid transparent;
    border-radius: 0.5rem;
    background: var(--wash, var(--well));
    font-weight: 600;
  }

  button[aria-pressed='true'] {
    border-color: currentColor;
  }

  .quote,
  .nudge,
  pre {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
  }

  .quote {
    white-space: pre-line;
    background: var(--wrong-wash);
    font: 0.8125rem/1.5 var(--mono);
  }

  .nudge {
    display: flex;
    gap: 0.5rem;
    background: var(--accent-wash);
  }

  summary {
    cursor: pointer;
  }

  pre {
    max-height: 12rem;
    margin-top: 0.375rem;
    overflow: auto;
    background: var(--well);
    font: 0.8125rem/1.5 var(--mono);
  }
</style>
