<!-- @component A box for an answer that is a whole number. -->
<script lang="ts">
  import { getLocale } from '../../../text/locale.svelte.js';
  import { lessonWords } from '../text/words.js';

  const { label, give, oninput }: { label: string; give: (number: number) => void; oninput: () => void } = $props();
  const locale = getLocale();
  let typed = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    give(Number(typed.normalize('NFKC')));
    typed = '';
  }
</script>

<form class="cluster" {onsubmit}>
  <!-- The pattern allows the full-width digits of a Chinese keyboard. -->
  <input
    type="text"
    inputmode="numeric"
    autocomplete="off"
    required
    pattern={String.raw`\s*[0-9０-９]{1,15}\s*`}
    title={lessonWords(locale).notNumber}
    aria-label={label}
    bind:value={typed}
    {oninput}
  />
  <button class="button primary">{lessonWords(locale).check}</button>
</form>

<style>
  input {
    width: 0;
    flex: 1;
    border-color: var(--edge);
  }
</style>
