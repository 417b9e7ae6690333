import { solve } from '@hanoi/core';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as plainTest } from '@playwright/test';
import { button, expect, expectPosition, field, figure, headline, link, test as siteTest } from './fixtures.js';

const built = (name) => new URL(`../dist/${name}`, import.meta.url);

/** The site is now one file, alone in a folder, and any other request fails the test. */
const test = siteTest.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'hanoi-'));
      copyFileSync(built('hanoi.html'), join(folder, 'hanoi.html'));
      await use(pathToFileURL(join(folder, 'hanoi.html')).href);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

test('from a folder, the single file watches, searches, plays, checks and teaches', async ({ page }) => {
  const puzzle = { disks: 4, pegs: 4, variant: 'cyclic' };
  await page.goto('#/watch?disks=4&pegs=4&variant=cyclic&step=9&view=moves');
  await expectPosition(page, solve(puzzle).positionAt(9));
  await button(page, 'More').click();
  await expect(field(page, 'Pegs')).toHaveValue('4');

  await link(page, 'Play').click();
  await expect(figure(page, 'Best')).toHaveText(String(solve(puzzle).moveCount));
  await page.keyboard.type('12');
  await page.reload();
  await expectPosition(page, [[4, 3, 2], [1], [], []]);

  await link(page, 'Check').click();
  await field(page, 'Answer').fill('A->C');
  await expect(page.locator('.verdict')).toContainText('Illegal move');

  await link(page, 'Learn').click();
  await expect(headline(page)).toBeVisible();
  await button(page, '中文').click();
  await expect(page).toHaveTitle('学习 · 汉诺塔');
});

test('from a folder, JavaScript runs, and Python says that it needs the full site', async ({ page }) => {
  await page.goto('#/code?code=js');
  await page.getByRole('textbox', { name: 'Your code' }).press('ControlOrMeta+a');
  await page.keyboard.insertText(
    'function hanoi(n, a, b, c) { if (n) { hanoi(n - 1, a, c, b); move(n, a, c); hanoi(n - 1, b, a, c) } }',
  );
  await button(page, 'Run').click();
  await expect(page.getByRole('region', { name: 'Outcome' })).toContainText('Every size passes');
  await page.goto('#/code?code=py');
  await expect(page.locator('main')).toContainText('Python needs the full site');
});

plainTest('index.html opened as a file points to the single file', async ({ page }) => {
  await page.goto(built('index.html').href);
  await expect(page.getByText('works only from a web server')).toBeVisible();
  await link(page, 'hanoi.html').first().click();
  await expect(link(page, 'Watch')).toBeVisible();
  await expect(page.getByText('works only from a web server')).toHaveCount(0);
});
