import { languageOf } from '@hanoi/core/messages';
import { mount } from 'svelte';
import { splitLink } from '../state/address.js';
import { Settings } from './settings.svelte.js';
import Tower from './Tower.svelte';

/** Makes the whole document a tower, for a link with `embed=1`. */
export function embed(): void {
  const settings = new Settings();
  function follow(): void {
    const { path, given } = splitLink(location.hash);
    settings.set({ mode: path, ...Object.fromEntries(given) }, languageOf(navigator.language), true);
  }
  follow();
  addEventListener('hashchange', follow);

  Object.assign(document.body.style, { padding: 0, background: 'none' });
  const target = document.body.appendChild(document.createElement('main'));
  mount(Tower, { target, props: { settings, send() {}, globalKeys: true } });
}
