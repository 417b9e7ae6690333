import { button, enter, expect, expectPosition, field, link, notice, peg, test } from './fixtures.js';

test('a refusal is in sight on a phone, and goes when its text does', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#/watch?disks=3');
  await button(page, 'More').click();
  await enter(field(page, 'Disks'), 'many');
  await expect(notice(page)).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(notice(page)).toHaveCount(0);

  await enter(field(page, 'Step'), 8);
  await expect(notice(page)).toBeInViewport();
  await button(page, 'Step forward').press('Enter');
  await expect(field(page, 'Step')).toHaveValue('1');
  await expect(notice(page)).toHaveCount(0);
});

test('back and forward go through puzzles, pages and views, each at its last step', async ({ page }) => {
  await page.goto('#/watch?disks=2');
  await button(page, 'Step forward').click({ clickCount: 2 });
  await button(page, 'More disks').click();
  await link(page, 'Map').click();
  await link(page, 'Play').click();
  await page.goBack();
  await expect(link(page, 'Map')).toHaveAttribute('aria-current', 'page');
  await page.goBack();
  await page.goBack();
  await expectPosition(page, [[], [1], [2]]);
  await page.goForward();
  await expectPosition(page, [[3, 2, 1], [], []]);
});

test('a bad link gets a message and a usable page, and stays to be mended', async ({ page }) => {
  await page.goto('#/watch?disks=many&view=stack');
  await expect(notice(page)).toContainText('“Disks” must be a whole number from 0, not many.');
  await expect(page).toHaveURL(/disks=many/);
  await button(page, 'Step forward').click();
  await expectPosition(page, [[4, 3, 2], [1], []]);
  await expect(notice(page)).toHaveCount(0);

  await page.goto('#/watch?disks=2&step=99');
  await expect(notice(page)).toContainText('from 0 to 3');
  await expectPosition(page, [[], [], [2, 1]]);
});

test('a bad part of a link costs only that part, and a tracker’s parameters cost nothing', async ({ page }) => {
  await page.goto('#/watch?disks=2&variant=cyclc&from=B&to=Q&utm_source=mail');
  await expect(notice(page)).toContainText(/cyclc.*Q/);
  await expectPosition(page, [[], [2, 1], []]);
  await page.goto('#/watch?disks=2&utm_source=mail&utm_campaign=x&fbclid=1');
  await expectPosition(page, [[2, 1], [], []]);
  await expect(notice(page)).toHaveCount(0);
});

test('the chosen language is remembered, but a link’s own comes first', async ({ page }) => {
  await page.goto('#/watch');
  await button(page, '中文').click();
  for (const [address, tag] of [
    ['#/play?lang=en', 'en'],
    ['#/play', 'zh-Hans'],
  ]) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(page.locator('html')).toHaveAttribute('lang', tag);
  }
});

test('peg names that begin alike do not turn into digits', async ({ page }) => {
  await page.goto('#/watch?disks=2&step=1&peg-names=第一柱,第二柱,第三柱');
  await expect(page.getByRole('region', { name: 'Recursion' })).toContainText(/一\W?三/);
});

test('text from a link stays text', async ({ page }) => {
  await page.goto('#/watch?disks=2&step=1&peg-names=<b>L</b>,M%26M,"R"&view=<i>x</i>');
  await expect(peg(page, '<b>L</b>')).toHaveAttribute('aria-label', 'Peg <b>L</b>: 2');
  await expect(page.locator('.headline')).toHaveText('Move disk 1 from <b>L</b> to M&M');
  await expect(notice(page)).toContainText('<i>x</i>');
});

test('? opens the help, and the theme is remembered', async ({ page }) => {
  await page.goto('#/watch');
  await button(page, 'Dark theme').click();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Play or pause');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the page is Chinese until English is chosen', async ({ page }) => {
    await page.goto('#/watch?disks=3&step=1');
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await expect(page.locator('.headline')).toHaveText('把圆盘 1 从 A 移到 C');
    await expect(field(page, '柱子 B：空')).toBeVisible();
    await button(page, 'English').click();
    await expect(page).toHaveTitle('Watch · Tower of Hanoi');
    await expect(page).toHaveURL(/step=1&lang=en$/);
  });
});
