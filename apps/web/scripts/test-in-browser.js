// Runs the tests in e2e/ against dist/, if there is a Chromium. Arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { prerequisites } from '../../../tooling/prerequisites.js';

const CHROMIUM_PATH = prerequisites.chromium.find();
if (CHROMIUM_PATH) {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const options = { stdio: 'inherit', env: { ...process.env, CHROMIUM_PATH } };
  process.exitCode = spawnSync(process.execPath, [playwright, 'test', ...process.argv.slice(2)], options).status ?? 1;
}
