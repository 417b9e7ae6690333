<script lang="ts">
  import { isHanoiError } from '@hanoi/core';
  import { numbersPerSize } from '@hanoi/core/notation';
  import { onDestroy, untrack } from 'svelte';
  import Stage from '../../board/Stage.svelte';
  import { resized } from '../../puzzle/edits.js';
  import { isSupported } from '../../puzzle/is-supported.js';
  import { getNotices } from '../../ui/notices.svelte.js';
  import type { Route } from '../../state/route.svelte.js';
  import Searching from '../../ui/Searching.svelte';
  import { getLocale } from '../../text/locale.svelte.js';
  import IconButton from '../../ui/IconButton.svelte';
  import PictureButton from '../watch/pictures/PictureButton.svelte';
  import AnswerBox from './AnswerBox.svelte';
  import { type CheckedAnswer, checkerWorker } from '../../workers/checker.js';
  import { exampleMoves } from './example.js';
  import ReadingOptions from './ReadingOptions.svelte';
  import Replay from './Replay.svelte';
  import { draft } from './draft.svelte.js';
  import Verdict from './Verdict.svelte';
  import { checkWords } from './text/words.js';

  const { route }: { route: Route } = $props();
  const locale = getLocale();
  const notices = getNotices();
  const { puzzle } = untrack(() => route);
  const worker = checkerWorker();
  const example = exampleMoves(puzzle);
  const canNumberEach = isSupported(() => numbersPerSize(puzzle, 'each') > 1);
  /** How long typing must pause before the answer is checked, in milliseconds. */
  const pause = 400;

  const words = $derived(checkWords(locale));
  let result = $state.raw<CheckedAnswer | Error | null>(null);
  const checked = $derived(draft.answer && !(result instanceof Error) ? result : null);
  const error = $derived(draft.answer && result instanceof Error ? result : null);
  const failure = $derived(error && (error.name === 'AbortError' ? words.stopped : locale.error(error)));
  let picker: HTMLInputElement;
  let box = $state<AnswerBox>();
  /** Counts the times that the check has been asked for again. */
  let retries = $state(0);
  let isDropping = $state(false);

  $effect(() => {
    const { answer } = draft;
    const encoding = draft.file ? draft.encoding : undefined;
    const options = {
      ...draft.options,
      encoding,
      pegNames: route.pegNames,
      ...(!canNumberEach && { numbering: undefined }),
    };
    void retries;
    // Only while typing does the last verdict stay up, so that the page holds still.
    if (!answer || !draft.isTyped) result = null;
    if (!answer) return;
    const check = async (): Promise<void> => {
      const found = await worker.ask('check', { puzzle, answer, options }).catch((reason: Error) => reason);
      if (answer !== draft.answer) return;
      if (!(found instanceof Error)) route.setStep(BigInt(found.moves.length));
      result = found;
    };
    const timer = setTimeout(check, draft.isTyped ? pause : 0);
    return () => clearTimeout(timer);
  });

  $effect(() => draft.save());

  $effect(() => {
    if (failure) notices.announce(failure);
  });

  function open(file: File | undefined): void {
    if (file) draft.open(file).catch(() => notices.show(() => words.cannotOpen(file.name)));
    picker.value = '';
  }

  function ondrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDropping = event.type === 'dragover';
    if (event.type === 'drop') open(event.dataTransfer.files[0]);
  }

  onDestroy(() => worker.close());
</script>

<svelte:window ondragover={ondrag} ondragleave={ondrag} ondrop={ondrag} />

<div class="page">
  <section class={['card panel stack', { isDropping }]} aria-label={words.panel}>
    <div class="stack tight">
      {#if draft.file}
        <p class="file">{words.file(draft.file.name, draft.file.size)}</p>
      {:else}
        <label class="label" for="answer">{words.answer}</label>
        <AnswerBox faults={checked?.faults ?? []} bind:this={box} />
      {/if}
      {#if draft.answer && !draft.isKept}<p class="aside">{draft.file ? words.tooLong : words.notKept}</p>{/if}
    </div>
    <div class="cluster">
      <input type="file" hidden bind:this={picker} onchange={() => open(picker.files?.[0])} />
      <IconButton icon="open" label={words.open} worded onclick={() => picker.click()} />
      {#if draft.answer || example.length > 0}
        <IconButton
          icon={draft.answer ? 'close' : 'hint'}
          label={draft.answer ? words.clear : words.example}
          worded
          onclick={() => draft.replace(draft.answer ? '' : example.map((move) => locale.move(move)).join('\n'))}
        />
      {/if}
    </div>
    {#if worker.progress && draft.answer && !checked}
      <Searching progress={worker.progress} text={words.checking} stop={() => worker.stop()} />
    {:else if checked}
      <Verdict
        {checked}
        show={box?.show}
        resize={(disks) => route.setPuzzle(resized(route.given, { disks }))}
        readOnly={(lines) => (draft.options = { ...draft.options, lines })}
      />
    {:else}
      <p class="aside">{failure || words.how}</p>
      {#if error && !isHanoiError(error)}
        <div><IconButton icon="restart" label={locale.words.shell.tryAgain} worded onclick={() => retries++} /></div>
      {/if}
    {/if}
    <ReadingOptions {canNumberEach} />
  </section>
  {#if checked}
    {#key checked}<Replay {puzzle} {route} {checked} />{/key}
  {:else}
    <Stage {puzzle} position={puzzle.start} headline={words.waiting}>
      {#snippet tools(board)}<PictureButton {board} />{/snippet}
    </Stage>
  {/if}
</div>

<style>
  .isDropping {
    outline: 2px dashed var(--accent);
  }

  .file {
    padding: 2rem 1rem;
    border-radius: var(--radius);
    background: var(--well);
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
