import AxeBuilder from '@axe-core/playwright';
import { solve } from '@hanoi/core';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { viewNames } from '../src/views/props.js';
import { button, enter, expect, expectPosition, field, figure, headline, notice, peg, test } from './fixtures.js';

const hostileStyles = `
  html { font-size: 3px; color-scheme: dark; --space: 300px; --board-height: 1px; --panel: 0px; --role: red }
  body, hanoi-tower {
    color: red !important; font: italic 900 50px/4 cursive !important; letter-spacing: 9px !important;
    word-spacing: 30px; text-transform: uppercase; text-align: right; text-indent: 40px; text-shadow: 0 0 4px red;
    white-space: pre; direction: rtl; cursor: wait; fill: red; stroke: red; --ink: red; --card: red; --control: 1px;
  }
  * { box-sizing: content-box !important }
  button, svg, input, p, .card, .board, .tower { display: none !important }`;

/** Opens somebody else's page, which is not in UTF-8, has the script, and keeps a list of the events that reach it. */
async function openHost(page, body, { styles = '' } = {}) {
  const html = `<!doctype html><html lang="en"><meta charset="windows-1252"><title>Host</title><link rel="icon" href="data:,">
    <style>body { margin: 0 } ${styles}</style><script src="hanoi-tower.js"></script><main>${body}</main>
    <script>
      heard = [];
      for (const type of ['move', 'solved']) addEventListener(type, ({ target, detail }) => heard.push([target.id, type, detail]));
      addEventListener('keydown', ({ key }) => heard.push(key));
    </script>`;
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.goto('host.html');
}

const heard = (page) => page.evaluate(() => JSON.parse(JSON.stringify(window.heard)));
const set = (tower, name, value) => tower.evaluate((element, given) => element.setAttribute(...given), [name, value]);

test('the script is at most 110 kB gzipped', () => {
  expect(gzipSync(readFileSync(new URL('../dist/hanoi-tower.js', import.meta.url))).length).toBeLessThanOrEqual(
    110_000,
  );
});

test('alone, it shows what its attributes say, and follows a change', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await openHost(page, '<hanoi-tower disks="3" variant="double" step="4" view="stack" lang="zh"></hanoi-tower>');
  const tower = page.locator('hanoi-tower');
  await expect(field(tower, '柱子 A：3, 3')).toBeVisible();
  await expect(tower.getByRole('region')).toHaveCount(2);

  await button(tower, '下一步').click();
  await set(tower, 'lang', 'en-GB');
  await expect(field(tower, 'Step')).toHaveValue('5');
  await expect(tower.getByRole('region', { name: 'Task stack' })).toContainText('waiting');
  await set(tower, 'step', '4');
  await expectPosition(tower, solve({ disks: 3, variant: 'double' }).positionAt(4));
  await tower.evaluate((element) => ['view', 'variant'].forEach((name) => element.removeAttribute(name)));
  await expectPosition(tower, [[], [2, 1], [3]]);
  await expect(tower.getByRole('region')).toHaveCount(1);
  await set(tower, 'mode', 'play');
  await button(tower, 'Hint').click();
  await expect(tower).toContainText('Disk 3 must reach C');
  expect(scripts).toHaveLength(1);
});

test('hostile styles change no pixel of it, and its own stay inside', async ({ page }) => {
  const body = `<div id="box" style="width: 700px; margin: 0 auto"><hanoi-tower step="5" view="stack"></hanoi-tower><hanoi-tower mode="play"></hanoi-tower></div><h2 class="button">Host</h2>`;
  const pictures = [];
  for (const styles of ['', hostileStyles]) {
    await openHost(page, body, { styles: `html { background: white } ${styles}` });
    await expect(field(page, 'Step')).toHaveValue('5');
    pictures.push(await page.locator('#box').screenshot({ animations: 'disabled' }));
    await expect(page.locator('main > h2')).toHaveCSS('border-radius', '0px');
    expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(1);
  }
  expect(pictures[1].equals(pictures[0])).toBe(true);
});

test('several are independent, take keys only when focused, and leave the URL and storage alone', async ({ page }) => {
  await openHost(
    page,
    `<hanoi-tower id="a" disks="2"></hanoi-tower><hanoi-tower id="b" disks="1" mode="play" peg-names="L,M,R"></hanoi-tower>`,
  );
  const [a, b, url] = [page.locator('#a'), page.locator('#b'), page.url()];
  await page.keyboard.press('ArrowRight');
  await headline(a).click();
  await page.keyboard.press('ArrowRight');
  await peg(b, 'L').click();
  // Moving an element within its page must not restart it.
  await b.evaluate((element) => element.parentNode.prepend(element));
  await peg(b, 'R').press('3');
  await expectPosition(a, [[2], [1], []]);
  await expectPosition(b, [[], [], [1]]);
  expect(await heard(page)).toEqual([
    'ArrowRight',
    ['a', 'move', { disk: 1, from: 0, to: 1, step: '1' }],
    ['b', 'move', { disk: 1, from: 0, to: 2, step: '1' }],
    ['b', 'solved', { moveCount: '1' }],
  ]);
  expect([page.url(), await page.evaluate(() => localStorage.length + sessionStorage.length)]).toEqual([url, 0]);
  expect((await new AxeBuilder({ page }).setLegacyMode().withTags(['wcag2a', 'wcag2aa']).analyze()).violations).toEqual(
    [],
  );
});

test('the fastest play sends every move', async ({ page }) => {
  await openHost(page, '<hanoi-tower id="a" disks="8"></hanoi-tower>');
  await field(page, 'Speed').selectOption({ index: 7 });
  await button(page, 'Play').click();
  const moves = [...solve({ disks: 8 })].map((move, index) => ['a', 'move', { ...move, step: String(index + 1) }]);
  await expect.poll(() => heard(page)).toEqual([...moves, ['a', 'solved', { moveCount: '255' }]]);
});

test('a bad attribute shows its message in place, as text, until it is mended', async ({ page }) => {
  await openHost(page, '<hanoi-tower class="x" data-y title="z" disks="2"></hanoi-tower>');
  const tower = page.locator('hanoi-tower');
  for (const [name, value, message] of [
    ['pegs', '<i>x</i>', '“Pegs” must be a whole number from 3, not <i>x</i>.'],
    ['pegs', '999', 'past the limit'],
    ['mode', 'game', '“mode” does not know "game". Choose from watch, play.'],
    ['step', '9', 'from 0 to 3'],
    ['forbid', 'A:C,B:C', 'has no solution'],
    ['view', 'tree', 'does not know "tree"'],
  ]) {
    await set(tower, name, value);
    await expect(tower.locator('[role=note], .headline.wrong')).toContainText(message);
    await tower.evaluate((element, mended) => element.removeAttribute(mended), name);
    await expect(notice(tower)).toHaveCount(0);
  }
  await openHost(page, '<hanoi-tower disk="2"></hanoi-tower>');
  await expect(notice(page)).toContainText('<hanoi-tower> does not know "disk"');
});

test('it has every view, and the search', async ({ page }) => {
  const towers = viewNames.map((view) => `<hanoi-tower id="${view}" disks="3" step="2" view="${view}"></hanoi-tower>`);
  await openHost(
    page,
    `${towers.join('')}<hanoi-tower id="search" disks="3" pegs="4" variant="cyclic" step="9"></hanoi-tower>`,
  );
  await expectPosition(page.locator('#search'), solve({ disks: 3, pegs: 4, variant: 'cyclic' }).positionAt(9));
  await set(page.locator('#search'), 'disks', '40');
  const { disk, from, to } = solve({ disks: 40, pegs: 4, variant: 'cyclic' }, { approximate: true }).moveAt(9);
  await expect(headline(page.locator('#search'))).toHaveText(`Move disk ${disk} from ${'ABCD'[from]} to ${'ABCD'[to]}`);

  for (const view of viewNames)
    await expect(page.locator(`#${view} .panel button, #${view} .panel svg, #${view} .panel p`).first()).toBeVisible();
});

test('it keeps its step through every change of view', async ({ page }) => {
  await openHost(page, '<hanoi-tower disks="3" step="2"></hanoi-tower>');
  await button(page, 'Step forward').click({ clickCount: 3 });
  for (const view of viewNames) {
    await set(page.locator('hanoi-tower'), 'view', view);
    await expect(page.locator('.panel > *')).not.toHaveCount(0);
    await expect(field(page, 'Step')).toHaveValue('5');
  }
  await enter(field(page, 'Step'), 1);
  await page.keyboard.press('ArrowRight');
  await expect(field(page, 'Step')).toHaveValue('2');
});

test('a game shows its count, or its cost', async ({ page }) => {
  await openHost(page, '<hanoi-tower disks="2" mode="play"></hanoi-tower>');
  await peg(page, 'A').dragTo(peg(page, 'C'));
  await expect(page.locator('.score > div')).toHaveText(['Moves made 1', 'Best 3', 'Moves left 3']);
  await set(page.locator('hanoi-tower'), 'cost', 'A:C=10');
  await expect(figure(page, 'Least cost')).toHaveText('7');
  await peg(page, 'A').dragTo(peg(page, 'C'));
  await expect(figure(page, 'Your cost')).toHaveText('10');
});
