import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { sourceAliases } from '../../tooling/source-aliases.js';
import { pyodideFiles } from './scripts/pyodide-files.js';

export default defineConfig({
  // Relative addresses let the site work from any folder of any host.
  base: './',
  plugins: [svelte(), pyodideFiles()],
  resolve: { alias: sourceAliases },
  // Found only when a worker first asks for them, these would make the development server reload the page.
  optimizeDeps: { include: ['acorn', 'acorn-walk', 'node-inspect-extracted'] },
  build: {
    // The Code page carries its editor and its workers, and is fetched only when it is opened.
    chunkSizeWarningLimit: 800,
    // sim imports these parsers when it meets their languages, which the page never runs.
    rolldownOptions: { external: ['@lezer/cpp', '@lezer/java'] },
  },
  worker: { format: 'es' },
  test: { include: ['src/**/*.test.ts', 'e2e/*.test.js'] },
});
