<script lang="ts">
  import { printable } from '@hanoi/core/notation';
  import { describeReport } from '@hanoi/core/messages';
  import { getNotices } from '../../ui/notices.svelte.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import type { CheckedAnswer } from '../../workers/checker.js';
  import { checkWords } from './text/words.js';

  const { checked }: { checked: CheckedAnswer } = $props();
  const locale = getLocale();
  const notices = getNotices();

  const { report, faults } = $derived(checked);
  const words = $derived(checkWords(locale));
  const sentences = $derived(describeReport(report, locale.options));

  $effect(() => notices.announce(sentences));
</script>

<div class="verdict stack tight {report.verdict}">
  <h2>{words.verdicts[report.verdict]}</h2>
  <p>{sentences}</p>
  {#each faults as { kind, line, quote } (kind)}
    {const [before, marked, after] = $derived(quote.map((text) => printable(text.replaceAll('\t', ' '))))}
    <p class="quote">
      <span class="label">{words.line(line)}</span>
      <code>
        {before}{#if marked}<mark class={kind}>{marked}</mark>{/if}{after}
      </code>
    </p>
  {/each}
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
    border-radius: 0.375rem;
    background: var(--card);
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
