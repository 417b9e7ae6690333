<script lang="ts">
  import { printable } from '@hanoi/core/notation';
  import { describeReport } from '@hanoi/core/messages';
  import { getNotices } from '../../ui/notices.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import type { CheckedAnswer, Fault } from '../../workers/checker.js';
  import { checkWords } from './text/words.js';

  interface Props {
    checked: CheckedAnswer;
    /** Left out where the answer is not shown. */
    show?: (fault: Fault) => void;
    resize: (disks: number) => void;
    readOnly: (lines: readonly [number, number]) => void;
  }

  const { checked, show, resize, readOnly }: Props = $props();
  const locale = getLocale();
  const notices = getNotices();

  const { report, faults } = $derived(checked);
  const words = $derived(checkWords(locale));
  const { otherSize, problem } = $derived(report);
  const optionName = (name: string): string =>
    name === 'encoding' ? `“${words.encoding}”` : (locale.options.optionName?.(name) ?? name);
  const sentences = $derived(describeReport(report, { ...locale.options, optionName }));

  $effect(() => notices.announce(sentences));
</script>

<div class="verdict stack tight {report.verdict}">
  <h2>{words.verdicts[report.verdict]}</h2>
  <p>{sentences}</p>
  {#each faults as fault (fault.kind)}
    {const [before, marked, after] = $derived(fault.quote.map((text) => printable(text.replaceAll('\t', ' '))))}
    <button type="button" class="quote" disabled={!show} onclick={() => show?.(fault)}>
      <span class="label">{words.line(fault.line)}</span>
      <code>
        {before}{#if marked}<mark class={fault.kind}>{marked}</mark>{/if}{after}
      </code>
    </button>
  {/each}
  {#if otherSize}
    <div>
      <button type="button" class="button" onclick={() => resize(otherSize)}>{words.checkAs(otherSize)}</button>
    </div>
  {:else if problem?.lines}
    {const lines = $derived(problem.lines)}
    <div><button type="button" class="button" onclick={() => readOnly(lines)}>{words.readOnly(...lines)}</button></div>
  {/if}
</div>

<style>
  .verdict {
    padding: 0.875rem 1rem 1rem;
    border-radius: var(--radius);
    background: var(--wash, var(--well));
    font-size: var(--small);
    overflow-wrap: anywhere;
  }

  .optimal,
  .solved {
    --wash: var(--accent-wash);
    --tone: var(--accent);
  }

  .illegal {
    --wash: var(--wrong-wash);
    --tone: var(--wrong);
  }

  h2 {
    color: var(--tone, inherit);
    font: var(--large) / 1.2 var(--serif);
  }

  .quote {
    padding: 0.375rem 0.625rem;
    border: 0;
    border-radius: 0.375rem;
    background: var(--card);
    color: inherit;
    text-align: start;
  }

  .quote:enabled {
    cursor: pointer;
  }

  .quote:enabled .label {
    text-decoration: underline;
  }

  mark {
    border-radius: 0.25rem;
    background: var(--marker);
    color: inherit;
    font-weight: 700;
  }

  mark.wrong {
    background: var(--wrong-wash);
    color: var(--wrong);
  }

  code {
    margin-left: 0.375rem;
    font: 0.8125rem var(--mono);
  }
</style>
