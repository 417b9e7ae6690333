<script lang="ts">
  import { parseCount } from '@hanoi/core/notation';
  import { getNotices } from './notices.svelte.js';
  import { getLocale } from '../text/locale.svelte.js';
  import IconButton from './IconButton.svelte';
  import TextBox from './TextBox.svelte';

  interface Props {
    field: 'disks' | 'pegs' | 'copies';
    value: number;
    least: number;
    set: (value: number) => void;
  }

  const { field, value, least, set }: Props = $props();
  const locale = getLocale();
  const notices = getNotices();
  const id = $props.id();
  const { fields, fewer, more } = $derived(locale.words.puzzle);
</script>

<div class="field">
  <label class="label" for={id}>{fields[field]}</label>
  <div class="stepper">
    <IconButton
      icon="minus"
      label={fewer(fields[field])}
      disabled={value <= least}
      onclick={() => notices.attempt(() => set(value - 1))}
    />
    <TextBox
      {id}
      inputmode="numeric"
      value={String(value)}
      style="width: {Math.max(String(value).length, 2) + 1}ch"
      accept={(text) => set(Number(parseCount(text, field, least)))}
    />
    <IconButton icon="plus" label={more(fields[field])} onclick={() => notices.attempt(() => set(value + 1))} />
  </div>
</div>

<style>
  .stepper {
    display: flex;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .stepper :global(input) {
    flex: 1 1 auto;
    padding: 0;
    border-color: transparent;
    background: none;
    font-weight: 600;
    text-align: center;
  }
</style>
