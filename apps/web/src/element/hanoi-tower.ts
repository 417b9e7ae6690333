// The entry of hanoi-tower.js, which defines `<hanoi-tower>`.

import { withBigintJson } from '@hanoi/core';
import { languageOf } from '@hanoi/core/messages';
import { mount, unmount } from 'svelte';
import { parameters } from '../state/address.js';
import '../styles/theme.css';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/layout.css';
import './element.css';
import { type Send, Settings } from './settings.svelte.js';
import Tower from './Tower.svelte';

/** The build puts the CSS of the whole script here. */
declare const ELEMENT_CSS: string;

const sheet = new CSSStyleSheet();
sheet.replaceSync(ELEMENT_CSS);

const observed = [...parameters, 'mode'];

/** Whether an attribute is meant for the tower, even if misspelt, rather than for HTML or a framework. */
function isParameter(name: string): boolean {
  if (observed.includes(name)) return true;
  for (const property in HTMLImageElement.prototype) if (property.toLowerCase() === name) return false;
  return /^(?!class$|is$|item)[a-z]+$/.test(name);
}

class HanoiTower extends HTMLElement {
  static readonly observedAttributes = observed;
  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #target = this.#root.appendChild(document.createElement('div'));
  readonly #settings = new Settings();
  #tower: object | undefined;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    // A key that the tower has used must not also turn the host's slide.
    this.#root.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());
  }

  connectedCallback(): void {
    this.#updateSoon();
  }

  disconnectedCallback(): void {
    this.#updateSoon();
  }

  attributeChangedCallback(name: string): void {
    this.#updateSoon(name === 'step' || name === 'beat');
  }

  /** Waiting lets several attributes change together, and a tower that is only moved keep its game. */
  #updateSoon(isSeek = false): void {
    queueMicrotask(() => (this.isConnected ? this.#show(isSeek) : this.#remove()));
  }

  #show(isSeek: boolean): void {
    const given = [...this.attributes].filter(({ name }) => isParameter(name));
    // HTML's own `lang` may name a region too, as in zh-CN.
    const values = given.map(({ name, value }) => [name, name === 'lang' ? value.split('-')[0].toLowerCase() : value]);
    const language = languageOf(this.closest<HTMLElement>('[lang]')?.lang || navigator.language);
    this.#settings.set(Object.fromEntries(values), language, isSeek);
    this.#tower ??= mount(Tower, { target: this.#target, props: { settings: this.#settings, send: this.#send } });
  }

  #remove(): void {
    if (this.#tower) void unmount(this.#tower);
    this.#tower = undefined;
  }

  readonly #send: Send = (type, detail) => {
    this.dispatchEvent(new CustomEvent(type, { detail: withBigintJson(detail), bubbles: true, composed: true }));
  };
}

if (!customElements.get('hanoi-tower')) customElements.define('hanoi-tower', HanoiTower);
