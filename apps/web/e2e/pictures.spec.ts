import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { allStepsSvg, animatedSvg } from '@hanoi/sim';
import { button, expect, expectPosition, field, labelsUnderPegs, link, test } from './fixtures.js';

async function open(page, query) {
  await page.goto(`#/watch?${query}`);
  await button(page, 'Save a picture').click();
}

async function save(page, picture, format) {
  await field(page, 'Picture').selectOption({ label: picture });
  const download = page.waitForEvent('download');
  await button(page, format).click();
  return readFileSync(await (await download).path());
}

test('the page saves the pictures of the library, as SVG and PNG', async ({ page }) => {
  await open(page, 'disks=3&pegs=4&variant=cyclic&step=1');
  const puzzle = { disks: 3, pegs: 4, variant: 'cyclic' };
  expect(String(await save(page, 'This position', 'SVG'))).toContain('<title>A: 3, 2; B: 1; C: –; D: –</title>');
  expect(String(await save(page, 'Animation', 'SVG'))).toBe(animatedSvg(puzzle));
  const strip = allStepsSvg(puzzle);
  expect(String(await save(page, 'Every step', 'SVG'))).toBe(strip);
  const png = await save(page, 'Every step', 'PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 2 * strip.match(/width="(\d+)/)[1]]);
  expect((await new AxeBuilder({ page }).include('dialog[open]').analyze()).violations).toEqual([]);

  await page.keyboard.press('Escape');
  await expect(button(page, 'Save a picture')).toBeFocused();
});

test('a GIF carries the tower to its goal', async ({ page }) => {
  await open(page, 'disks=2');
  const gif = await save(page, 'Animation', 'GIF');
  const pegsWithColour = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/gif' });
      await decoder.tracks.ready;
      async function pegsIn(frameIndex) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
        context.drawImage(image, 0, 0);
        image.close();
        const { data, width } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
        const pegs = new Set();
        // Both disks are far redder than they are blue.
        for (let at = 0; at < data.length; at += 4)
          if (data[at] - data[at + 2] > 130) pegs.add(Math.floor((((at / 4) % width) * 3) / width));
        return [...pegs];
      }
      return [await pegsIn(0), await pegsIn(decoder.tracks.selectedTrack.frameCount - 1)];
    },
    [...gif],
  );
  expect(pegsWithColour).toEqual([[0], [2]]);
});

test('a picture past its limit says so, and is not offered', async ({ page }) => {
  await open(page, 'disks=8');
  const dialog = page.getByRole('dialog');
  for (const [picture, formats, remark] of [
    ['animation', ['SVG'], 'Only up to 128 moves can be saved as a GIF.'],
    ['board', ['SVG', 'PNG'], /^$/],
    ['tree', [], /limit of 128/],
  ]) {
    await field(page, 'Picture').selectOption(picture);
    await expect(dialog.getByRole('status')).toHaveText(remark);
    await expect(dialog.getByRole('button', { name: /SVG|PNG|GIF/ })).toHaveText(formats);
  }
});

test('a saved position has the labels of the current call', async ({ page }) => {
  await open(page, 'disks=3&step=3');
  const svg = String(await save(page, 'This position', 'SVG'));
  const labels = [...svg.matchAll(/>(from_?|via|to)</g)].map(([, label]) => label);
  expect(labels).toEqual(await labelsUnderPegs(page));
  expect(labels[0]).toBe('via');
});

test('the animated SVG plays each move under its caption, unless motion is reduced', async ({ page }) => {
  const seenAt = (seconds) =>
    page.evaluate((time) => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = time;
      }
      const texts = [...document.querySelectorAll('text')].filter((text) =>
        text.checkVisibility({ opacityProperty: true }),
      );
      const x = (text) => text.getBoundingClientRect().x;
      const named = (pattern) => texts.filter((text) => pattern.test(text.textContent));
      const pegs = named(/^\d$/).map(
        (disk) => named(/^[ABC]$/).find((peg) => Math.abs(x(peg) - x(disk)) < 9)?.textContent,
      );
      return [pegs.join(''), ...named(/disk/).map((text) => text.textContent)];
    }, seconds * 1000);

  await page.setContent(animatedSvg({ disks: 2 }));
  expect([await seenAt(2.4), await seenAt(3.4), await seenAt(6), await seenAt(7 + 2.4)]).toEqual([
    ['AB', 'Move disk 1 from A to B'],
    ['CB', 'Move disk 2 from A to C'],
    ['CC', 'Move disk 1 from B to C'],
    ['AB', 'Move disk 1 from A to B'],
  ]);
  expect(await seenAt(0)).toEqual(['AA', 'Tower of Hanoi: 2 disks in 3 moves']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await seenAt(3.4)).toEqual(['AA', 'Tower of Hanoi: 2 disks in 3 moves']);
});

test('Play and Check save the position on their boards', async ({ page }) => {
  async function savedPosition() {
    await button(page, 'Save a picture').click();
    const download = page.waitForEvent('download');
    await button(page, 'SVG').click();
    await page.keyboard.press('Escape');
    return readFileSync(await (await download).path(), 'utf8').match(/<title>(.*?)</)[1];
  }
  await page.goto('#/play?disks=2');
  await page.keyboard.type('13');
  expect(await savedPosition()).toBe('A: 2; B: –; C: 1');
  await link(page, 'Check').click();
  await field(page, 'Answer').waitFor();
  expect(await savedPosition()).toBe('A: 2, 1; B: –; C: –');
  await field(page, 'Answer').fill('A -> B');
  await expectPosition(page, [[2], [1], []]);
  expect(await savedPosition()).toBe('A: 2; B: 1; C: –');
});
