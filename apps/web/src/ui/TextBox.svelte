<!-- @component A box that shows a value and hands on what is typed over it. A refused text stays, to be mended. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { getNotices } from './notices.svelte.js';

  interface Props extends Pick<
    HTMLInputAttributes,
    'id' | 'aria-label' | 'inputmode' | 'placeholder' | 'style' | 'onfocus'
  > {
    value: string;
    /** Throws a `HanoiError` to refuse the text. */
    accept: (text: string) => void;
  }

  const { value, accept, id, 'aria-label': label, inputmode, placeholder, style, onfocus }: Props = $props();
  const notices = getNotices();

  let input: HTMLInputElement;
  /** What was typed and not yet accepted. The value may run on meanwhile without wiping it. */
  let draft = $state<string | null>(null);
  /** The notice that says why the draft was refused. */
  let refusal = $state.raw<typeof notices.shown>(null);

  function commit(): void {
    const text = draft;
    if (text === null) return;
    refusal = notices.attempt(() => accept(text)) ? null : notices.shown;
    if (!refusal) draft = null;
  }

  function discard(): void {
    notices.withdraw(refusal);
    draft = refusal = null;
  }

  function onkeydown({ key, isComposing, keyCode }: KeyboardEvent): void {
    // These keys are the input method's while it composes. Safari says so only by this code.
    if (isComposing || keyCode === 229) return;
    if (key === 'Enter') commit();
    else if (key === 'Escape') discard();
    else return;
    if (!refusal) leave();
  }

  /** Gives the keys back to the page. The focus stays close by, so that Tab goes on from here. */
  function leave(): void {
    input.parentElement?.setAttribute('tabindex', '-1');
    input.parentElement?.focus();
  }

  // A new value from elsewhere replaces a refused text.
  $effect(() => {
    void value;
    untrack(() => refusal && discard());
  });
</script>

<input
  bind:this={input}
  {id}
  {inputmode}
  {placeholder}
  {style}
  aria-label={label}
  type="text"
  autocomplete="off"
  spellcheck="false"
  aria-invalid={refusal !== null}
  bind:value={() => draft ?? value, (text) => (draft = text)}
  onchange={commit}
  onblur={commit}
  {onkeydown}
  {onfocus}
/>
