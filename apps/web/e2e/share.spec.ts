import { readFileSync } from 'node:fs';
import { button, expect, expectPosition, field, link, peg, test } from './fixtures.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copy(page, name) {
  await button(page, `Copy ${name}`).click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(new RegExp(`${name} copied`, 'i'));
  return page.evaluate(() => navigator.clipboard.readText());
}

test('the copied link holds the puzzle, the view and the step', async ({ page, site }) => {
  await page.goto('#/watch?disks=5&view=stack');
  await button(page, 'Go to the end').click();
  await button(page, 'Share').click();
  expect(await copy(page, 'link')).toBe(`${site}#/watch?disks=5&step=31&view=stack`);
  await expect(field(page, 'Tag for your page')).toHaveValue(/disks="5" step="31" view="stack"/);
  await field(page, 'Show the view in the tag and the frame').uncheck();
  await expect(field(page, 'Tag for your page')).toHaveValue(/step="31"><\/hanoi-tower>$/);
});

test('both snippets work in another page, where the pegs’ names stay text', async ({ page }) => {
  const names = ['"><i>x</i>', "&amp;'", '</script>'];
  await page.goto(`#/play?disks=2&peg-names=${encodeURIComponent(names.join(','))}`);
  await button(page, 'Share').click();
  const snippets = [await copy(page, 'tag'), await copy(page, 'frame')];
  const body = `<!doctype html><link rel="icon" href="data:,"><main>${snippets.join('')}</main>`;
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('host.html');
  for (const root of [page.locator('hanoi-tower'), page.frameLocator('iframe')]) {
    await expect(root.locator('.board .name')).toHaveText(names);
    await expect(button(root, 'Hint')).toBeVisible();
  }
  await expect(page.locator('i')).toHaveCount(0);
});

test('embed=1 is bare, has a view only if asked, and stores nothing', async ({ page }) => {
  await page.goto('#/watch?disks=2&step=1&embed=1');
  await page.keyboard.press('ArrowRight');
  await expectPosition(page, [[], [1], [2]]);
  await expect(page.locator('header, nav, .panel, [role=note]')).toHaveCount(0);
  await page.goto('#/watch?disks=2&view=recursive&embed=1');
  await expect(page.getByRole('region', { name: 'Recursion' })).toContainText('hanoi');
  await page.goto('#/play?disks=2&embed=1');
  await expect(button(page, 'Hint')).toBeVisible();
  await peg(page, 'A').dragTo(peg(page, 'B'));
  await expectPosition(page, [[2], [1], []]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.goto('#/play?disks=2');
  await expect(link(page, 'Watch')).toBeVisible();
});

test('the single file is offered for download', async ({ page }) => {
  await page.goto('#/watch');
  await button(page, 'Share').click();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download hanoi.html').click()]);
  expect(download.suggestedFilename()).toBe('hanoi.html');
  expect(readFileSync(await download.path()).equals(readFileSync(new URL('../dist/hanoi.html', import.meta.url)))).toBe(
    true,
  );
});
