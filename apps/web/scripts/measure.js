// Measures the built site: the JavaScript of the first load, and the time to draw a seek among 64 disks.

import { chromium } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { prerequisites } from '../../../tooling/prerequisites.js';
import { serveSite } from './site.js';

const seeks = 60;
const site = await serveSite();
const browser = await chromium.launch({ executablePath: prerequisites.chromium.find() });

for (const name of ['watch', 'play', 'check', 'code']) {
  const page = await browser.newPage();
  const scripts = new Set();
  page.context().on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await page.goto(`${site.url}#/${name}`, { waitUntil: 'networkidle' });
  const sizes = await Promise.all(
    [...scripts].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  console.log(
    `First load of ${name}: ${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(1)} kB of gzipped JavaScript`,
  );
  await page.close();
}

/** In the page: from Enter in the step box until the frame that shows that step has been painted. */
async function timeSeek(step) {
  // A pause, as a person would make, lets the last frame leave the browser's other threads.
  await new Promise((resume) => setTimeout(resume, 100));
  const box = globalThis.document.querySelector('.step input');
  box.value = step;
  box.dispatchEvent(new Event('input', { bubbles: true }));
  // Starting inside a frame leaves out the idle wait for the display's next one.
  await new Promise((resume) => globalThis.requestAnimationFrame(resume));
  const start = performance.now();
  box.dispatchEvent(new globalThis.KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  await new Promise((resume) => setTimeout(resume));
  const time = performance.now() - start;
  // The page groups a step's digits once it has gone there.
  if (box.value !== BigInt(step).toLocaleString('en')) throw new Error(`The page did not go to step ${step}`);
  return time;
}

for (const view of ['recursive', 'stack', 'layers', 'moves']) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${site.url}#/watch?disks=64&view=${view}`, { waitUntil: 'networkidle' });
  await page.locator('.step input').waitFor();
  const times = [];
  while (times.length < seeks) times.push(await page.evaluate(timeSeek, String(randomBytes(8).readBigUInt64BE())));
  times.sort((a, b) => a - b);
  const [median, high, worst] = [0.5, 0.95, 1].map((share) => times[Math.ceil(share * seeks) - 1].toFixed(1));
  console.log(`Seek at 64 disks, view ${view}: median ${median} ms, 95th percentile ${high} ms, worst ${worst} ms`);
  await page.close();
}

await browser.close();
await site.close();
