<!-- @component The step in binary, and how its bits give the disk that moves and its two pegs. -->
<script lang="ts">
  import { bitsAt } from '@hanoi/core/explain';
  import { describeBits } from '@hanoi/core/messages';
  import { diskColour, diskInk } from '@hanoi/sim/picture';
  import { getLocale } from '../text/locale.svelte.js';
  import { spellCount } from '../text/numbers.js';
  import Maths from '../ui/Maths.svelte';
  import type { ViewProps } from './props.js';

  const { timeline }: ViewProps = $props();
  const locale = getLocale();

  const mostBits = 64;
  const { puzzle, step } = $derived(timeline);
  const words = $derived(locale.words.views);
  const bits = $derived(bitsAt(puzzle, step));
  const moving = $derived(bits?.disk ?? 0);
  const sentences = $derived(bits && describeBits(bits, locale.options));

  /** The disks whose bits are shown, largest first. They always include the one that moves. */
  const largest = $derived(Math.min(Math.max(moving + mostBits / 2, mostBits), puzzle.disks));
  const shown = $derived(Array.from({ length: Math.min(largest, mostBits) }, (_, index) => largest - index));
</script>

<div class="binary stack">
  <h2 class="label"><Maths text={words.inBinary(spellCount(step))} /></h2>
  <div
    class="bits"
    role="img"
    aria-label={bits?.digits ?? '0'}
    style:--columns={Math.min(shown.length, 16)}
    style:--disk-ink={diskInk}
  >
    {#each shown as disk (disk)}
      <div
        class={{ lowest: disk === moving, higher: bits && disk > moving }}
        style:--colour={diskColour(disk, puzzle.disks)}
      >
        <b>{bits?.digits.at(-disk) ?? 0}</b>
        <small>{shown.length <= 6 ? words.disk(disk) : disk}</small>
      </div>
    {/each}
  </div>
  {#if bits && sentences}
    <p class="why lowest" style:--colour={diskColour(moving, puzzle.disks)}>{sentences[0]}</p>
    <p class="why higher"><Maths text={sentences[1]} /></p>
    <div class="circle" aria-hidden="true">
      {#each [...bits.circle, bits.circle[0]] as peg, place (place)}
        {#if place > 0}<span class={{ taken: place === bits.turn + 1 }}>→</span>{/if}
        <b class={{ from: place === bits.turn, to: place === bits.turn + 1 }}>{locale.peg(peg)}</b>
      {/each}
    </div>
    <p class="why">{sentences[2]}<br />{sentences[3]}</p>
  {:else}
    <p>{words.noBits}</p>
  {/if}
</div>

<style>
  .binary {
    container-type: inline-size;
    gap: clamp(0.375rem, 1.2vw, 1rem);
  }

  .bits {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 2em));
    justify-content: center;
    gap: 0.25rem 0.1em;
    font-size: min(75cqw / var(--columns), 9cqw);
    text-align: center;
  }

  .bits b {
    display: block;
    border-radius: 0.2em;
    color: var(--faint);
    font: 600 1em / 1.35 var(--mono);
  }

  .bits .lowest b {
    background: var(--colour);
    color: var(--disk-ink);
  }

  .bits .higher b {
    background: var(--well);
    box-shadow: inset 0 -0.1em var(--edge);
    color: var(--ink);
  }

  small {
    display: block;
    color: var(--faint);
    font-size: clamp(0.625rem, 0.4em, var(--small));
  }

  .why {
    padding-left: 0.625rem;
    border-left: 4px solid var(--colour, var(--accent));
    font-size: clamp(var(--small), 3cqw, 1.125rem);
    line-height: 1.35;
  }

  .why.higher {
    --colour: var(--edge);
  }

  .circle {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    color: var(--faint);
    font-size: clamp(1rem, 4cqw, 1.5rem);
  }

  .circle b {
    padding: 0.1em 0.65em;
    border-radius: 1em;
    background: color-mix(in srgb, var(--role, var(--card)) 14%, var(--card));
    color: var(--role);
  }

  .taken {
    color: var(--ink);
    font-weight: 700;
  }
</style>
