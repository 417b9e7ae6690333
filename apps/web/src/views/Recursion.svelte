<!-- @component The recursion as a debugger shows it: the code, the open calls and the tree of calls. -->
<script lang="ts">
  import {
    callEventAt,
    type CodeLanguage,
    codeLanguages,
    createViews,
    listingOf,
    nextCallEvent,
    type TripView,
  } from '@hanoi/core/explain';
  import { tick } from 'svelte';
  import { widthOf } from '../text/initials.js';
  import { getLocale } from '../text/locale.svelte.js';
  import Icon from '../ui/Icon.svelte';
  import CallStack from './CallStack.svelte';
  import CallTree from './CallTree.svelte';
  import Code from './Code.svelte';
  import { strides, type ViewProps, type ViewSettings } from './props.js';

  const { timeline, code, by, onchoose }: ViewProps = $props();
  const locale = getLocale();

  const words = $derived(locale.words.views);
  const views = $derived(createViews(timeline.puzzle));
  const listing = $derived(listingOf(timeline.puzzle, views, code));
  const event = $derived(callEventAt(views, timeline.step, timeline.beat));
  const call = $derived(event.calls.at(-1));
  const headline = $derived.by(() => {
    if (call && event.kind === 'call') return words.called(locale.call(call));
    if (call && event.kind === 'return') return words.returned(locale.call(call), call.disks, locale.peg(call.to));
    return undefined;
  });

  function choose(choice: Partial<ViewSettings>): void {
    if (choice.by && choice.by !== by) timeline.seek(timeline.step);
    onchoose(choice);
  }

  async function stepOver(): Promise<void> {
    // It ends on a return, which only stepping by call can show.
    if (by !== 'call') choose({ by: 'call' });
    await tick();
    const next = nextCallEvent(views, event.kind === 'start' ? callEventAt(views, 0n, 1) : event, { over: true });
    if (next) timeline.seek(next.step, next.beat);
  }

  /** Goes to where a call is made or, when stepping by move, to its first move. */
  function visit({ disks, firstStep }: TripView): void {
    if (by === 'move') return timeline.jump(firstStep);
    const { step, beat, calls } = callEventAt(views, firstStep - 1n, Infinity);
    timeline.jump(step, beat - (disks - calls[calls.length - 1].disks));
  }

  const keys = { o: stepOver, c: () => choose({ by: by === 'call' ? 'move' : 'call' }) };
  // svelte-ignore state_referenced_locally (a view serves one timeline)
  timeline.guideWith(
    () => ({ trip: call ?? views.root ?? undefined, headline, keys }),
    () => (by === 'call' ? (step) => callEventAt(views, step, Infinity).beat : null),
  );
</script>

<div class="recursion stack">
  <div class="tools">
    <span class="label" aria-hidden="true">{words.stepBy}</span>
    <div class="strides" role="group" aria-label={words.stepBy}>
      {#each strides as name (name)}
        <button type="button" aria-pressed={by === name} onclick={() => choose({ by: name })}>
          {words.strides[name]}
        </button>
      {/each}
    </div>
    <button
      type="button"
      class="button"
      title={words.stepOverMeans}
      aria-disabled={timeline.isAtEnd}
      onclick={stepOver}
    >
      <Icon name="over" />{words.stepOver}
    </button>
    <select aria-label={words.codeLanguage} bind:value={() => code, (code: CodeLanguage) => choose({ code })}>
      {#each Object.entries(codeLanguages) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
  </div>
  <div class="columns" style:--letters={views.root && widthOf(locale.call(views.root))}>
    <div class="code"><Code lines={listing.lines} running={listing.linesAt(event)} /></div>
    <div class="calls"><CallStack calls={event.calls} depth={timeline.puzzle.disks} onvisit={visit} /></div>
  </div>
  <CallTree {views} calls={event.calls} step={event.step} onvisit={visit} />
</div>

<style>
  .recursion {
    container-type: inline-size;
    gap: clamp(0.375rem, 1.2vw, 1rem);
  }

  .tools {
    --control: 2rem;

    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-size: var(--small);
    white-space: nowrap;
  }

  .strides {
    display: flex;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--well);
  }

  .strides button {
    height: 1.75rem;
    padding: 0 0.625rem;
    border-radius: 0.5rem;
    color: var(--faint);
    font-weight: 600;
  }

  .strides [aria-pressed='true'] {
    background: var(--ink);
    color: var(--page);
  }

  select {
    margin-left: auto;
  }

  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem 0.75rem;
    font-size: clamp(0.875rem, 2.85cqw, 1.25rem);
  }

  .code {
    min-width: 0;
    flex: 9 1 23em;
  }

  .calls {
    min-width: 0;
    /* Under the code, if its longest call does not fit beside it. */
    flex: 1 1 calc(var(--letters) * max(0.54em, 0.53rem) + 1em);
  }

  @container (width < 28rem) {
    .label {
      display: none;
    }

    .button,
    .strides button {
      padding: 0 0.4rem;
    }

    .tools {
      gap: 0.25rem;
    }

    select {
      padding-left: 0.4rem;
    }
  }
</style>
