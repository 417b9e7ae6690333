<script lang="ts">
  import { createViews } from '@hanoi/core/explain';
  import type { ViewProps } from './props.js';
  import { shortStep } from '../text/numbers.js';
  import { getLocale } from '../text/locale.svelte.js';
  import DiskChip from '../ui/DiskChip.svelte';
  import WindowedList from '../ui/WindowedList.svelte';

  const { timeline }: ViewProps = $props();
  const locale = getLocale();

  const views = $derived(createViews(timeline.puzzle));
  const words = $derived(locale.words.views);
  const tasks = $derived(views.tasksAt(timeline.step));
</script>

<div class="tasks stack tight">
  <h2 class="label">{words.waiting(tasks.length)}</h2>
  {#if tasks.length === 0}
    <p class="aside">{words.noTasks}</p>
  {/if}
  <WindowedList
    label={words.names.stack}
    count={tasks.length}
    rows={Math.min(timeline.puzzle.disks * 2, 9)}
    rowHeight={2.625}
  >
    {#snippet row(index)}
      {const task = $derived(tasks[index])}
      {const step = $derived(task.kind === 'move' ? task.step : task.firstStep)}
      <button type="button" class="row {task.kind}" aria-current={index === 0} onclick={() => timeline.jump(step)}>
        <DiskChip
          disks={timeline.puzzle.disks}
          size={task.kind === 'move' ? task.disk : task.disks}
          stacked={task.kind === 'trip'}
        />
        <span class="what">{task.kind === 'move' ? locale.move(task) : words.trip(task.disks, locale.pegs(task))}</span>
        <span class="when">{words.atStep(shortStep(step, 8))}</span>
      </button>
    {/snippet}
  </WindowedList>
</div>

<style>
  .tasks {
    font-size: clamp(0.875rem, 1.4vw, 1.125rem);
  }

  .row {
    height: calc(100% - 0.25rem);
    border: 1px solid var(--line);
    font-size: 1em;
  }

  .row[aria-current='true'] {
    border-color: var(--accent);
  }
</style>
