<script lang="ts">
  import { EditorState, StateEffect } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { RunLanguage } from '../../runner/run.js';
  import { getLocale } from '../../text/locale.svelte.js';
  import { drafts } from './drafts.svelte.js';
  import { editorExtensions } from './editor.js';
  import { codeWords } from './text/words.js';

  interface Props {
    language: RunLanguage;
    source: string;
    faultLine: number | undefined;
    onrun: () => void;
  }

  const { language, source, faultLine, onrun }: Props = $props();
  const locale = getLocale();
  const words = $derived(codeWords(locale));
  const id = $props.id();

  const draft = untrack(() => drafts[language]);
  const view = untrack(() => new EditorView({ state: draft.editorState ?? EditorState.create({ doc: source }) }));

  const saving = EditorView.updateListener.of(({ docChanged, state }) => {
    draft.editorState = state;
    if (docChanged && state.doc.toString() !== source) draft.save(state.doc.toString());
  });

  function attach(box: HTMLElement): () => void {
    // The page has one live region of its own.
    view.dom.querySelector('[aria-live]')?.remove();
    box.append(view.dom);
    return () => view.destroy();
  }

  $effect(() => {
    const label = { 'aria-label': words.editor, 'aria-describedby': id, tabindex: '0' };
    const extensions = [editorExtensions(language, faultLine, onrun), EditorView.contentAttributes.of(label), saving];
    // The state may be an earlier editor's. This keeps its undo history, and replaces its handlers.
    view.dispatch({ effects: StateEffect.reconfigure.of(extensions) });
  });

  $effect(() => {
    const { doc } = view.state;
    if (source !== doc.toString()) view.dispatch({ changes: { from: 0, to: doc.length, insert: source } });
    if (faultLine && faultLine <= doc.lines)
      view.dispatch({ effects: EditorView.scrollIntoView(doc.line(faultLine).from) });
  });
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

    .cm-line {
      padding-left: calc(0.375rem + var(--hang));
      text-indent: calc(-1 * var(--hang));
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
