export default {
  compilerOptions: { runes: true, discloseVersion: false },
  // A component's styles travel in its script. Vite would not ask again for a style sheet that once failed to load.
  vitePlugin: { emitCss: false },
};
