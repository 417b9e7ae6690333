// Builds all of dist/: the site, the single file, and the tag's script.

import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { element } from './bundles/element.js';
import { singleFile } from './bundles/single-file.js';

const root = fileURLToPath(new URL('..', import.meta.url));
rmSync(`${root}/dist`, { recursive: true, force: true });
const bundles = [{}, singleFile(), element()];
await Promise.all(
  bundles.map((config) => build({ ...config, root, logLevel: 'warn', build: { ...config.build, emptyOutDir: false } })),
);
