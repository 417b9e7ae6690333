import type { EditorState } from '@codemirror/state';
import type { RunLanguage } from '../../runner/run.js';
import { Stored } from '../../state/stored.js';

/** What has been typed in one language. It outlasts a change of puzzle or page, and every tab shares its texts. */
export class Draft {
  /** Null while the editor holds the starter. */
  source = $state<string | null>(null);
  /** The texts that were put aside, latest last. */
  earlier = $state.raw<readonly string[]>([]);
  isSaved = $state(true);
  /** The editor's selection and undo history. */
  editorState: EditorState | undefined;

  readonly #source: Stored<{ source: string | null }>;
  readonly #earlier: Stored<{ sources: readonly string[] }>;

  constructor(language: RunLanguage) {
    this.#source = new Stored(`code:${language}`, 1);
    this.#earlier = new Stored(`code:${language}:earlier`, 1);
    this.#load();
    // Otherwise a tab left open would write its old draft over the work done in another.
    addEventListener('storage', ({ key }) => key?.startsWith(`hanoi:code:${language}`) && this.#load());
  }

  save(source: string | null, earlier = this.earlier): void {
    const isEarlierSaved = earlier === this.earlier || this.#earlier.write({ sources: earlier });
    this.isSaved = isEarlierSaved && this.#source.write({ source });
    [this.source, this.earlier] = [source, earlier];
  }

  startAgain(): void {
    this.save(null, [...this.earlier, this.source ?? []].flat());
  }

  /** The present text goes to the far end, so that each comes round in turn and none is lost. */
  bringBack(): void {
    this.save(this.earlier.at(-1) ?? null, [this.source ?? [], ...this.earlier.slice(0, -1)].flat());
  }

  #load(): void {
    const [{ source }, { sources }] = [this.#source.read(), this.#earlier.read()];
    this.source = typeof source === 'string' ? source : null;
    this.earlier = Array.isArray(sources) ? sources.filter((text) => typeof text === 'string') : [];
  }
}

export const drafts = { py: new Draft('py'), js: new Draft('js') };

/** For the next pupil at the same machine. */
export function clearDrafts(): void {
  for (const draft of Object.values(drafts)) {
    draft.save(null, []);
    draft.editorState = undefined;
  }
}
