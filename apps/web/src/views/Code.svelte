<script lang="ts">
  import { getLocale } from '../text/locale.svelte.js';

  interface Props {
    lines: readonly string[];
    /** The line that each open call is on, outermost first. The last is running and the others wait. */
    running: readonly number[];
  }

  const { lines, running }: Props = $props();
  const locale = getLocale();

  const marked = /\b(from_?|via|to|def|static|void|int|[sS]tring|Peg|function|if|elif|else|and)\b/;
  const classOf = (word: string): string => /^(from|via|to)/.exec(word)?.[0] ?? 'keyword';
  const current = $derived(running.at(-1));

  /** Scrolls a long listing, but not the page, to keep the current line in sight. */
  function follow(listing: HTMLElement): void {
    const line = listing.children[current ?? 0] as HTMLElement | undefined;
    if (!line) return;
    const [least, most] = [
      line.offsetTop + 2 * line.offsetHeight - listing.clientHeight,
      line.offsetTop - line.offsetHeight,
    ];
    listing.scrollTop = Math.min(Math.max(listing.scrollTop, least), most);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="listing" role="group" aria-label={locale.words.views.code} tabindex="0" {@attach follow}>
  {#each lines as line, index (index)}
    <code
      aria-current={index === current}
      class={{ waiting: running.includes(index) }}
      style:--indent={line.search(/\S/)}
    >
      {#each line.trim().split(marked) as piece, place (place)}
        {#if place % 2}<b class={classOf(piece)}>{piece}</b>{:else}{piece}{/if}
      {/each}
    </code>
  {/each}
</div>

<style>
  .listing {
    position: relative;
    max-height: 13.75em;
    padding: 0.375em 0;
    overflow: auto;
    border-radius: var(--radius);
    background: var(--well);
    scrollbar-color: var(--wood) transparent;
    scrollbar-width: thin;
  }

  code {
    display: block;
    /* A line that wraps hangs two letters in. */
    padding-left: calc(var(--indent) * 0.75ch + 2.75ch);
    border-left: 4px solid transparent;
    font: 1em / 1.3 var(--mono);
    text-indent: -2ch;
  }

  b {
    color: var(--role);
  }

  .keyword {
    color: var(--faint);
    font-weight: 400;
  }

  .waiting {
    border-color: var(--edge);
  }

  [aria-current='true'] {
    border-color: var(--ink);
    background: var(--marker);
  }
</style>
