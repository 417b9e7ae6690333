// CodeMirror, with only what a dozen lines of a beginner's code need.

import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { countColumn, type EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { RunLanguage } from '../../runner/run.js';

export const syntaxes = { py: pythonLanguage, js: javascriptLanguage };

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
  { tag: tags.comment, color: 'var(--faint)' },
  { tag: [tags.string, tags.number, tags.bool], color: 'light-dark(#7d4e00, #e6c07b)' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '600' },
]);

/** Marks the line at fault, and lets the rest of a wrapped line hang a little deeper than its own indentation. */
function lineStyles({ doc, tabSize }: EditorState, faultLine: number | undefined): DecorationSet {
  const styles = Array.from({ length: doc.lines }, (_, at) => {
    const { text, from, number } = doc.line(at + 1);
    const style = `--hang: ${countColumn(text, tabSize, text.length - text.trimStart().length) + 2}ch`;
    return Decoration.line({ class: number === faultLine ? 'fault' : '', attributes: { style } }).range(from);
  });
  return Decoration.set(styles);
}

/** Tab passes through the editor until something is typed or clicked there, and again after Escape. */
const tabWithoutTrap: Extension = [
  keymap.of([indentWithTab, { key: 'Escape', run: (view) => (view.setTabFocusMode(Infinity), true) }]),
  EditorView.domEventObservers({
    focus: (_, view) => view.setTabFocusMode(Infinity),
    click: (_, view) => view.setTabFocusMode(false),
  }),
];

export function editorExtensions(language: RunLanguage, faultLine: number | undefined, run: () => void): Extension {
  return [
    keymap.of([{ key: 'Mod-Enter', run: () => (run(), true) }]),
    tabWithoutTrap,
    keymap.of([...defaultKeymap, ...historyKeymap]),
    syntaxes[language],
    indentUnit.of(language === 'py' ? '    ' : '  '),
    syntaxHighlighting(colours),
    EditorView.lineWrapping,
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    highlightSpecialChars(),
    EditorView.decorations.compute(['doc'], (state) => lineStyles(state, faultLine)),
  ];
}
