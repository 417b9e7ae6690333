// A short tour of dist/ in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { has, prerequisites } from '../../../tooling/prerequisites.js';
import { serveSite } from '../scripts/site.js';

const timeout = 120_000;
const functions = {
  js: "function hanoi(n, a, b, c) { if (n) { hanoi(n - 1, a, c, b); console.log(a, '->', c); hanoi(n - 1, b, a, c) } }",
  py: 'def hanoi(n, a, b, c):\n  if n: hanoi(n - 1, a, c, b); print(a, "->", c); hanoi(n - 1, b, a, c)',
};

describe.runIf(has('firefox'))('in Firefox', { timeout: 2 * timeout }, () => {
  let browser, site, downloads;

  beforeAll(async () => {
    downloads = mkdtempSync(join(tmpdir(), 'hanoi-'));
    site = await serveSite();
    const extraPrefsFirefox = { 'browser.download.folderList': 2, 'browser.download.dir': downloads };
    browser = await launch({
      browser: 'firefox',
      executablePath: prerequisites.firefox.find(),
      extraPrefsFirefox,
      timeout,
    });
  }, timeout);

  afterAll(async () => {
    await Promise.all([browser?.close(), site.close()]);
    rmSync(downloads, { recursive: true });
  }, timeout);

  /** Opens a page in English. An uncaught error there fails the test. */
  async function open(route, base = site.url) {
    const [page, errors] = [await browser.newPage(), []];
    page.setDefaultTimeout(timeout);
    page.on('pageerror', (error) => errors.push(error.message));
    onTestFinished(() => page.close().then(() => expect(errors).toEqual([])));
    await page.setViewport({ width: 1366, height: 900 });
    await page.goto(`${base}#/${route}&lang=en`);
    await page.waitForSelector('main .card');
    return page;
  }

  const textOf = (page) => page.$eval('main', (main) => main.textContent);
  const expectText = (page, text) => expect.poll(() => textOf(page), { timeout, interval: 200 }).toContain(text);
  const press = (page, name) =>
    page.locator(`::-p-xpath(//button[normalize-space()="${name}" or @aria-label="${name}"])`).click();

  async function play(base) {
    const page = await open('play?disks=2', base);
    await page.keyboard.type('121323');
    await expectText(page, 'Solved');
  }

  async function run(language, base) {
    const page = await open(`code?code=${language}`, base);
    await page.locator('.cm-content').click();
    await page.keyboard.down('Control');
    await page.keyboard.press('a');
    await page.keyboard.up('Control');
    await page.$eval(
      '.cm-content',
      (editor, text) => editor.ownerDocument.execCommand('insertText', false, text),
      functions[language],
    );
    await press(page, 'Run');
    await expectText(page, 'Every size passes');
  }

  test.each(['Learn', 'Watch', 'Play', 'Check', 'Code'])('%s opens', async (name) => {
    const page = await open(`${name.toLowerCase()}?disks=3`);
    expect(await page.title()).toContain(name);
  });

  test('a game is played', () => play());

  test.each(Object.keys(functions))('a function in %s is run', (language) => run(language));

  test('a picture is saved', async () => {
    const page = await open('watch?disks=3');
    await press(page, 'Save a picture');
    await press(page, 'PNG');
    const saved = () =>
      readdirSync(downloads).map((name) => readFileSync(join(downloads, name)).toString('latin1', 1, 4));
    await expect.poll(saved, { timeout }).toEqual(['PNG']);
  });

  test('the single file works from a folder', async () => {
    const file = new URL('../dist/hanoi.html', import.meta.url).href;
    await play(file);
    await run('js', file);
  });
});
