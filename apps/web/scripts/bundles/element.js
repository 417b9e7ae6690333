import { svelte } from '@sveltejs/vite-plugin-svelte';
import { sourceAliases } from '../../../../tooling/source-aliases.js';

/** Fits the site's CSS to a shadow root: no size may depend on the host's root font or on the window's width. */
function forShadowRoot(css) {
  // A custom property that is read with a fallback would otherwise be inherited from the host.
  const optional = new Set(css.match(/(?<=var\()--[\w-]+(?=,)/g));
  const fitted = css
    .replaceAll(':root', '.tower')
    .replace(/([\d.]+)rem\b/g, (_, rems) => `${16 * rems}px`)
    .replace(/(?<=\d)vw\b/g, 'cqw')
    .replace(/@media ?(?=\(width)/g, '@container ');
  return `:host>div{${[...optional].map((name) => `${name}:initial`).join(';')}}${fitted}`;
}

const inlineStyles = {
  name: 'inline-styles',
  enforce: 'post',
  generateBundle(_, bundle) {
    const [script, sheet] = ['.js', '.css'].map((ending) =>
      Object.values(bundle).find(({ fileName }) => fileName.endsWith(ending)),
    );
    // Without a byte-order mark, a script is read in the encoding of its host's page.
    script.code = `\ufeff${script.code.replace('ELEMENT_CSS', () => JSON.stringify(forShadowRoot(sheet.source)))}`;
    Reflect.deleteProperty(bundle, sheet.fileName);
  },
};

/** Vite's settings for hanoi-tower.js. */
export function element() {
  return {
    configFile: false,
    plugins: [svelte({ emitCss: true }), inlineStyles],
    resolve: { alias: sourceAliases },
    build: {
      target: 'es2023',
      cssTarget: 'chrome123',
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        // Only the preloading of other files asks for it, and there are none.
        transform: { define: { 'import.meta': '{}' } },
        input: 'src/element/hanoi-tower.ts',
        output: { format: 'iife', entryFileNames: 'hanoi-tower.js' },
      },
    },
  };
}
