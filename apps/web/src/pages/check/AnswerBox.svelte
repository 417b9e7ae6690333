<!-- @component A text box with line numbers, a band behind each line at fault, and a mark on the move itself. -->
<script lang="ts">
  import { getLocale } from '../../text/locale.svelte.js';
  import type { Fault } from '../../workers/checker.js';
  import { draft } from './draft.svelte.js';
  import { checkWords } from './text/words.js';

  const { faults }: { faults: readonly Fault[] } = $props();
  const locale = getLocale();

  const rows = 11;
  let box: HTMLTextAreaElement;
  let marks: HTMLElement;
  /** How far the box is scrolled: down in lines, and across in pixels. */
  let scrolled = $state(0);
  let across = $state(0);

  const words = $derived(checkWords(locale));
  const lines = $derived(draft.text.split('\n'));
  const lineCount = $derived(lines.length);
  const inSight = $derived(
    Array.from({ length: rows + 2 }, (_, row) => Math.floor(scrolled) + row).filter(
      (line) => line >= 1 && line <= lineCount,
    ),
  );
  const lineHeight = (): number => parseFloat(getComputedStyle(box).lineHeight);

  $effect(() => {
    if (faults.length > 0 && !draft.isTyped) scrollTo(faults[0]);
  });

  /** Selects the move at fault, or else its line. */
  export function show(fault: Fault): void {
    const { line, start, end } = fault;
    const lineStart = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    box.setSelectionRange(lineStart + start, lineStart + (end || (lines[line - 1]?.length ?? 0)));
    box.focus();
    scrollTo(fault);
  }

  function scrollTo({ kind, line }: Fault): void {
    const { offsetLeft = 0, offsetWidth = 0 } = marks.querySelector<HTMLElement>(`mark.${kind}`) ?? {};
    const isInSight = offsetLeft + offsetWidth < box.clientWidth;
    box.scrollTo(isInSight ? 0 : offsetLeft - box.clientWidth / 4, (line - rows / 2) * lineHeight());
  }

  function oninput(event: Event): void {
    const { inputType = '', data, isComposing } = event as InputEvent;
    const isKeystroke =
      isComposing || (/^(delete|insertText|insertLineBreak)/.test(inputType) && (data?.length ?? 0) <= 1);
    draft.replace(box.value, isKeystroke);
  }

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!draft.isTooLarge(text)) return;
    event.preventDefault();
    // The mark says that it is UTF-8, whatever encoding is chosen for files.
    void draft.open(new File(['\ufeff', text], words.pasted));
  }
</script>

<div class="box" style:--rows={rows} style:--digits={Math.max(String(lineCount).length, 2)}>
  <div class="lines" aria-hidden="true">
    {#each inSight as line (line)}
      {const fault = $derived(faults.findLast((each) => each.line === line))}
      <span class={fault && ['fault', fault.kind]} style:--row={line - 1 - scrolled}>{line}</span>
    {/each}
  </div>
  <!-- The text before a move is set again, unseen, which places the mark whatever the letters' widths. -->
  <div class="marks" aria-hidden="true" bind:this={marks}>
    {#each faults as { kind, line, start, end } (kind)}
      {const text = $derived(lines[line - 1] ?? '')}
      <pre style:--row={line - 1 - scrolled} style:left="{-across}px">{text.slice(0, start)}<mark class={kind}
          >{text.slice(start, end)}</mark
        ></pre>
    {/each}
  </div>
  <textarea
    id="answer"
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    placeholder={words.placeholder}
    bind:this={box}
    value={draft.text}
    {oninput}
    onscroll={() => ([scrolled, across] = [box.scrollTop / lineHeight(), box.scrollLeft])}
    {onpaste}></textarea>
</div>

<style>
  .box {
    --leading: 1.375rem;
    --gutter: calc(var(--digits) * 1ch + 1.5rem);

    position: relative;
    height: calc(var(--rows) * var(--leading) + 1rem);
    border-radius: var(--radius);
    background: var(--well);
    font: 0.8125rem / var(--leading) var(--mono);
  }

  .box:focus-within {
    outline: 2px solid var(--accent);
  }

  .lines {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
  }

  span {
    position: absolute;
    top: calc(0.5rem + var(--row) * var(--leading));
    width: 100%;
    padding-right: calc(100% - var(--gutter) + 0.875rem);
    color: var(--faint);
    text-align: right;
  }

  .astray {
    --tone: var(--from);
    --wash: var(--marker);
  }

  .wrong {
    --tone: var(--wrong);
    --wash: var(--wrong-wash);
  }

  .fault {
    background: var(--wash);
    box-shadow: inset 3px 0 var(--tone);
    color: var(--tone);
  }

  .marks {
    position: absolute;
    inset: 0 0 0 var(--gutter);
    overflow: hidden;
  }

  pre {
    position: absolute;
    top: calc(0.5rem + var(--row) * var(--leading));
    color: transparent;
    font: inherit;
  }

  .marks mark {
    background: color-mix(in srgb, var(--tone) 20%, transparent);
    box-shadow: 0 2px var(--tone);
    color: transparent;
  }

  textarea {
    position: absolute;
    left: var(--gutter);
    width: calc(100% - var(--gutter));
    height: 100%;
    padding: 0.5rem 0.5rem 0.5rem 0;
    border: 0;
    outline: 0;
    background: none;
    resize: none;
    scrollbar-color: var(--wood) transparent;
    scrollbar-width: thin;
  }
</style>
