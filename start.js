// `npm start` or `node start.js`: builds the command if it is missing or older than its source, then runs it.
import { readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from './apps/cli/scripts/build.js';

const root = fileURLToPath(new URL('.', import.meta.url));
const command = join(root, 'apps/cli/dist/hanoi.js');
const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = ['packages/core/src', 'packages/sim/src', 'apps/cli/src'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name)),
);

// Building asks the registry for pnpm, so a clone that is up to date must not build: it may be offline.
if ([...sources, join(root, 'pnpm-lock.yaml')].some((file) => modified(file) > modified(command))) {
  build();
  // Turbo leaves a result that is still right untouched.
  utimesSync(command, new Date(), new Date());
}
// npm runs scripts from the project's root, but file names are meant from where they were typed.
if (process.env.npm_lifecycle_event === 'start') process.chdir(process.env.INIT_CWD);
await import('./apps/cli/dist/hanoi.js');
