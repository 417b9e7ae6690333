import { withBigintJson } from '@hanoi/core';
import { languageOf } from '@hanoi/core/messages';
import { parameters } from '../state/address.js';
import '../styles/theme.css';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/layout.css';
import './element.css';
import type { Kit } from './kit.js';
import { type ShownTower, showTower } from './show.js';

/** The build puts the CSS of the whole script here. */
declare const ELEMENT_CSS: string;

/** One script's means of drawing. Each script has its own copy of Svelte, so parts of the two cannot be mixed. */
export interface Bundle {
  readonly kit: Kit;
  readonly sheet: CSSStyleSheet;
  readonly show: typeof showTower;
}

export function bundleOf(kit: Kit): Bundle {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(ELEMENT_CSS);
  return { kit, sheet, show: showTower };
}

const observed = [...parameters, 'mode'];

/** Whether an attribute is meant for the tower, even if misspelt, rather than for HTML or a framework. */
function isParameter(name: string): boolean {
  if (observed.includes(name)) return true;
  for (const property in HTMLImageElement.prototype) if (property.toLowerCase() === name) return false;
  return /^(?!class$|is$|item)[a-z]+$/.test(name);
}

/** Defines `<hanoi-tower>`. `choose` gives the bundle that can draw a view. */
export function defineElement(choose: (view: string | null) => Promise<Bundle>): void {
  class HanoiTower extends HTMLElement {
    static readonly observedAttributes = observed;
    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #target = this.#root.appendChild(document.createElement('div'));
    #shown: { bundle: Bundle; tower: ShownTower } | undefined;
    #isSeek = false;
    #updates = 0;

    constructor() {
      super();
      // A key that the tower has used must not also turn the host's slide.
      this.#root.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());
    }

    connectedCallback(): void {
      void this.#update();
    }

    disconnectedCallback(): void {
      void this.#update();
    }

    attributeChangedCallback(name: string): void {
      this.#isSeek ||= name === 'step' || name === 'beat';
      void this.#update();
    }

    /** Waiting makes one update of several changes, and lets a tower that is only moved keep its game. */
    async #update(): Promise<void> {
      const update = ++this.#updates;
      const bundle = await choose(this.getAttribute('view'));
      if (update !== this.#updates) return;
      if (!this.isConnected || bundle !== this.#shown?.bundle) {
        this.#shown?.tower.remove();
        this.#shown = undefined;
      }
      if (!this.isConnected) return;

      this.#root.adoptedStyleSheets = [bundle.sheet];
      const send = (type: string, detail: object): void =>
        void this.dispatchEvent(
          new CustomEvent(type, { detail: withBigintJson(detail), bubbles: true, composed: true }),
        );
      this.#shown ??= { bundle, tower: bundle.show(this.#target, { kit: bundle.kit, send }) };
      const given = [...this.attributes].filter(({ name }) => isParameter(name));
      // HTML's own `lang` may name a region too, as in zh-CN.
      const values = given.map(({ name, value }) => [
        name,
        name === 'lang' ? value.split('-')[0].toLowerCase() : value,
      ]);
      const language = languageOf(this.closest<HTMLElement>('[lang]')?.lang || navigator.language);
      this.#shown.tower.set(Object.fromEntries(values), language, this.#isSeek);
      this.#isSeek = false;
    }
  }

  if (!customElements.get('hanoi-tower')) customElements.define('hanoi-tower', HanoiTower);
}
