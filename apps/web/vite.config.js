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
  optimizeDeps: { include: ['acorn', 'acorn-walk'] },
  worker: { format: 'es' },
  test: { include: ['src/**/*.test.ts', 'e2e/*.test.js'] },
});
