import { mount } from 'svelte';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';
import App from './App.svelte';
import { pages } from './pages/pages.js';
import { splitLink } from './state/address.js';
import { Route } from './state/route.svelte.js';
import { Stored } from './state/stored.js';
import { loadCatalogue } from './text/languages.js';

const isEmbedded = (): boolean => /^(|1|true)$/.test(splitLink(location.hash).given.get('embed') ?? 'false');
const wasEmbedded = isEmbedded();
addEventListener('hashchange', () => isEmbedded() === wasEmbedded || location.reload());

if (wasEmbedded) {
  void import('./element/embed.js').then(({ embed }) => embed());
} else {
  // Only the bare address is the front page. A link that says anything at all opens what it says.
  const isFrontPage = /^#?\/?$/.test(location.hash);
  const isLearner = new Stored('lesson', 2).exists();
  if (isFrontPage && !isLearner) history.replaceState(null, '', '#/learn');
  const route = new Route(Object.keys(pages));
  void loadCatalogue(route.lang).then((catalogue) =>
    mount(App, { target: document.body, props: { route, catalogue, offersLesson: isFrontPage && isLearner } }),
  );
}
