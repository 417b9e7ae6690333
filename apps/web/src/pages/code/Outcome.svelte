<!-- @component Which sizes pass, and what is wrong at the chosen one. -->
<script lang="ts">
  import { describeDiagnosis, describeReport } from '@hanoi/core/messages';
  import { describeChanges, describeTrial } from '@hanoi/sim/programs';
  import type { Snippet } from 'svelte';
  import { runLimits } from '../../runner/run.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import { getNotices } from '../../ui/notices.svelte.js';
  import type { JudgedCode } from './judge.js';
  import { codeWords } from './text/words.js';

  /** `children` is what the page offers to do about it. */
  let { judged, disks = $bindable(), children }: { judged: JudgedCode; disks: number; children: Snippet } = $props();
  const locale = getLocale();
  const notices = getNotices();
  const words = $derived(codeWords(locale));
  const [longestPrinted, longestMessage] = [20_000, 500];

  const { trials, diagnosis, source } = $derived(judged);
  const { run, result, report, doubt } = $derived(trials[disks - 1]);
  const fault = $derived(report ? null : run.fault);
  const problem = $derived(report?.cause === 'empty' || report?.cause === 'no-moves' ? undefined : report?.problem);
  const isJudged = $derived(!doubt && !problem && fault?.kind !== 'unsupported' && fault?.kind !== 'syntax');
  const title = $derived.by(() => {
    if (!isJudged) return fault?.kind === 'syntax' ? words.cannotRun : words.notJudged;
    return judged.passed ? words.allPass : (result === 'optimal' ? words.passes : words.fails)(disks);
  });
  const sentences = $derived.by(() => {
    if (doubt && fault?.kind !== 'unsupported')
      return describeTrial(trials[disks - 1], { ...locale.options, seconds: runLimits.seconds }).split('\n')[0];
    if (!report) return words.faults[fault?.kind ?? 'crash'];
    // Of the options that the reader's own advice names, this page has only the pegs' names.
    if (result === 'unreadable' && problem?.kind !== 'peg-names') return problem ? words.unread : words.noMoves;
    // A line of the output would be taken for a line of the code.
    const failure = report.failure && { ...report.failure, line: null };
    // The trees show the call, in the student's own order of pegs, and the nudge comes from all the sizes.
    const expected = report.expected && { ...report.expected, call: null };
    return describeReport({ ...report, failure, expected, diagnosis: null }, locale.options);
  });
  const faultyText = $derived(fault?.line && source.split('\n')[fault.line - 1]?.trim());
  const place = $derived(fault?.line && faultyText ? `${words.line(fault.line)}: ${faultyText}` : '');
  const message = $derived(problem && 'text' in problem ? problem.text : fault?.message);
  const quote = $derived([place, message?.slice(0, longestMessage)].filter(Boolean).join('\n'));
  const isDiagnosed = $derived(result !== 'optimal' && (report || fault?.kind === 'too-deep'));
  const nudge = $derived(diagnosis && isDiagnosed ? describeDiagnosis(diagnosis, locale.options) : '');
  const changes = $derived(fault?.kind === 'syntax' ? '' : describeChanges(judged, locale.options).join(' '));

  $effect(() => notices.announce([title, quote, sentences, nudge, changes].filter(Boolean).join('\n')));
</script>

<div class="outcome stack">
  <div class="cluster">
    <h2 class={{ right: result === 'optimal', wrong: isJudged && result !== 'optimal' }}>{title}</h2>
    {#if isJudged}
      <div class="sizes" role="group" aria-label={words.sizes}>
        {#each trials as trial, at (at)}
          {const passed = $derived(trial.result === 'optimal')}
          {const label = $derived((passed ? words.passes : words.fails)(at + 1))}
          <button
            type="button"
            class={passed ? 'right' : 'wrong'}
            aria-label={label}
            title={label}
            aria-pressed={at + 1 === disks}
            onclick={() => (disks = at + 1)}
          >
            {at + 1}<Icon name={passed ? 'tick' : 'close'} />
          </button>
        {/each}
      </div>
    {/if}
  </div>
  <p>{sentences}</p>
  {#if quote}<p class="quote">{quote}</p>{/if}
  {#if nudge}<p class="nudge"><Icon name="hint" />{nudge}</p>{/if}
  {@render children()}
  {#if changes}<p class="aside">{changes}</p>{/if}
  {#if run.printed}
    <details>
      <summary class="aside">{words.printed(disks)}</summary>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <pre tabindex="0">{run.printed.slice(0, longestPrinted)}{run.printed.length > longestPrinted ? '…' : ''}</pre>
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
    background: var(--wash);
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
