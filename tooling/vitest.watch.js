import { defineConfig } from 'vitest/config';

// Every workspace in one run. The web app's tests need its own config, which compiles Svelte.
export default defineConfig({
  test: {
    projects: [{ extends: 'vitest.config.js', test: { exclude: ['apps/web', '**/node_modules'] } }, 'apps/web'],
  },
});
