<!-- @component Offers to save the board as it stands or, given a timeline, any picture of its solution. -->
<script lang="ts">
  import type { Timeline } from '@hanoi/sim';
  import type { BoardProps } from '../../../board/Board.svelte';
  import { getLocale } from '../../../text/locale.svelte.js';
  import Dialog from '../../../ui/Dialog.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import Late from '../../../ui/Late.svelte';
  import { lazy } from '../../../ui/lazy.svelte.js';

  const { board, timeline }: { board: BoardProps; timeline?: Timeline } = $props();
  const locale = getLocale();
  const savePicture = lazy(() => import('./SavePicture.svelte'));
  const title = $derived(locale.words.pictures.title);
  /** A copy, since a game may play on behind the dialog. */
  let still = $state.raw<BoardProps>();

  function open(): void {
    timeline?.seek(timeline.step, timeline.beat);
    still = { ...board };
  }
</script>

<IconButton icon="save" label={title} onclick={open} />

{#if still}
  {const board = $derived(still)}
  <Dialog {title} onclose={() => (still = undefined)}>
    <Late lazy={savePicture}>{#snippet children(SavePicture)}<SavePicture {board} {timeline} />{/snippet}</Late>
  </Dialog>
{/if}
