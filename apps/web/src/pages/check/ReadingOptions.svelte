<!-- @component The ways to settle an answer that the reader cannot be sure of. -->
<script lang="ts">
  import type { ReadingOptions } from '@hanoi/core/notation';
  import { checkReadingOptions, parseLines } from '@hanoi/sim';
  import { getLocale } from '../../text/locale.svelte.js';
  import TextBox from '../../ui/TextBox.svelte';
  import { draft, formatLines } from './draft.svelte.js';
  import { checkWords } from './text/words.js';

  const { canNumberEach }: { canNumberEach: boolean } = $props();
  const locale = getLocale();

  const words = $derived(checkWords(locale));
  const { fields } = $derived(locale.words.puzzle);
  const { lines, pegBase, template, numbering } = $derived(draft.options);
  const pegNumbers = ['0, 1, 2', '1, 2, 3'];
  const encodings = ['GB18030', 'Big5', 'Shift_JIS', 'EUC-KR', 'windows-1251', 'windows-1252', 'UTF-16LE'];
  /** Whatever changes the verdict is named even while the controls are folded away. */
  const inForce = $derived(
    [
      lines && `${fields.lines} ${formatLines(lines)}`,
      pegBase !== undefined && `${fields['peg-base']} ${pegNumbers[pegBase]}`,
      template && `${fields.template} ${template}`,
      draft.encoding,
      numbering && canNumberEach && words.numberEach,
    ].filter(Boolean),
  );

  function set(change: ReadingOptions): void {
    checkReadingOptions(change);
    draft.options = { ...draft.options, ...change };
  }
</script>

<details>
  <summary class="aside">
    {words.reading}{#each inForce as option (option)}<b>{option}</b>{/each}
  </summary>
  <div class="options">
    <label class="field">
      <span class="label">{fields.lines}</span>
      <TextBox
        value={formatLines(lines)}
        placeholder="5-20"
        accept={(text) => set({ lines: text.trim() ? parseLines(text) : undefined })}
      />
    </label>
    <label class="field">
      <span class="label">{fields['peg-base']}</span>
      <select bind:value={() => pegBase ?? null, (base) => set({ pegBase: base ?? undefined })}>
        <option value={null}>{words.automatic}</option>
        {#each pegNumbers as numbers, base (base)}<option value={base}>{numbers}</option>{/each}
      </select>
    </label>
    <label class="field">
      <span class="label">{fields.template}</span>
      <TextBox
        value={template ?? ''}
        placeholder={'{disk}: {from} -> {to}'}
        accept={(text) => set({ template: text || undefined })}
      />
    </label>
    <label class="field">
      <span class="label">{words.encoding}</span>
      <select bind:value={() => draft.encoding ?? null, (encoding) => draft.setEncoding(encoding ?? undefined)}>
        <option value={null}>UTF-8</option>
        {#each encodings as encoding (encoding)}<option>{encoding}</option>{/each}
      </select>
    </label>
    {#if canNumberEach}
      <label class="aside wide">
        <input
          type="checkbox"
          bind:checked={() => numbering === 'each', (each) => set({ numbering: each ? 'each' : undefined })}
        />
        {words.numberEach}
      </label>
    {/if}
  </div>
</details>

<style>
  summary {
    width: fit-content;
    cursor: pointer;
  }

  b {
    margin-left: 0.5rem;
    padding: 0.125rem 0.5rem;
    border-radius: 1rem;
    background: var(--accent-wash);
    color: var(--accent);
  }

  .options {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
    margin-top: 0.75rem;
  }

  .wide {
    grid-column: span 2;
  }
</style>
