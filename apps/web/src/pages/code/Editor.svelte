<script lang="ts">
  import { Compartment, type Extension } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { RunLanguage } from '../../runner/run.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import { editorExtensions, markLine } from './editor.js';
  import { codeWords } from './text/words.js';

  interface Props {
    language: RunLanguage;
    source: string;
    faultLine: number | undefined;
    onchange: (source: string) => void;
    onrun: () => void;
  }

  const { language, source, faultLine, onchange, onrun }: Props = $props();
  const locale = getLocale();
  const words = $derived(codeWords(locale));
  const id = $props.id();

  const labels = new Compartment();
  const labelled = (): Extension =>
    EditorView.contentAttributes.of({ 'aria-label': words.editor, 'aria-describedby': id, tabindex: '0' });

  const view = untrack(
    () =>
      new EditorView({
        doc: source,
        extensions: [
          editorExtensions(language, () => onrun()),
          labels.of([]),
          EditorView.updateListener.of(({ docChanged, state }) => {
            if (docChanged && state.doc.toString() !== source) onchange(state.doc.toString());
          }),
        ],
      }),
  );

  function attach(box: HTMLElement): () => void {
    // The page has one live region of its own.
    view.dom.querySelector('[aria-live]')?.remove();
    box.append(view.dom);
    return () => view.destroy();
  }

  $effect(() => view.dispatch({ effects: labels.reconfigure(labelled()) }));

  $effect(() => {
    const { doc } = view.state;
    if (source !== doc.toString()) view.dispatch({ changes: { from: 0, to: doc.length, insert: source } });
  });

  $effect(() => markLine(view, faultLine));
</script>

<div class="editor" {@attach attach}></div>
<p class="aside keys" {id}>{words.keys}</p>

<style>
  .editor :global {
    .cm-editor {
      max-height: max(16rem, 55vh);
      overflow: hidden;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--well);
      font-size: var(--small);
    }

    .cm-editor.cm-focused {
      outline: 2px solid var(--accent);
      outline-offset: -1px;
    }

    .cm-scroller {
      font-family: var(--mono);
      line-height: 1.55;
    }

    .cm-content {
      min-height: 12.5rem;
      padding: 0.5rem 0;
      caret-color: var(--ink);
    }

    .cm-gutters {
      border: 0;
      background: none;
      color: var(--faint);
    }

    .cm-lineNumbers .cm-gutterElement {
      min-width: 2em;
      padding-right: 0.5em;
    }

    .fault {
      background: var(--wrong-wash);
      box-shadow: inset 3px 0 var(--wrong);
    }
  }

  .keys {
    font-size: var(--tiny);
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
