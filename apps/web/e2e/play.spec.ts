import { solve } from '@hanoi/core';
import {
  button,
  drawnPosition,
  enter,
  expect,
  expectPosition,
  field,
  figure,
  headline,
  holdLongSearch,
  link,
  longSearch,
  notice,
  peg,
  spokenPosition,
  test,
} from './fixtures.js';

const best = [...solve({ disks: 3 })].map(({ from, to }) => ['ABC'[from], 'ABC'[to]]);

async function middleOf(page, name) {
  const { x, y, width, height } = await peg(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function expectWon(page) {
  await expect(headline(page)).toHaveText('Solved in 7 moves. Nobody can do better!');
  await expect.poll(() => drawnPosition(page)).toEqual([[], [], [3, 2, 1]]);
}

test('a game by mouse, dragging and clicking in turn', async ({ page }) => {
  await page.goto('#/play?disks=3');
  for (const [index, [from, to]] of best.entries()) {
    if (index % 2 === 0) await peg(page, from).dragTo(peg(page, to));
    else for (const name of [from, to]) await peg(page, name).click();
  }
  await expectWon(page);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test('a game by touch, dragging and tapping in turn', async ({ page, context }) => {
    await page.goto('#/play?disks=3');
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const [index, [from, to]] of best.entries()) {
      if (index < 4) {
        for (const name of [from, to]) await peg(page, name).tap();
      } else {
        const [start, end] = [await middleOf(page, from), await middleOf(page, to)];
        // Sent together, so that a slow machine cannot make a long press of the touch.
        await Promise.all([touch('touchStart', start), touch('touchMove', { x: start.x, y: start.y - 40 })]);
        await touch('touchMove', end);
        await touch('touchEnd');
      }
      await expect(figure(page, 'Moves made')).toHaveText(String(index + 1));
    }
    await expectWon(page);
  });
});

// A pen has a finger's slack, and no timer that turns a slow tap into a long press.
test('a tap that slips a little is still a tap', async ({ page, context }) => {
  await page.goto('#/play?disks=3');
  const session = await context.newCDPSession(page);
  const { x, y } = await middleOf(page, 'A');
  const pen = (type, x) =>
    session.send('Input.dispatchMouseEvent', { type, x, y, pointerType: 'pen', button: 'left', clickCount: 1 });
  await pen('mousePressed', x);
  await pen('mouseMoved', x + 11);
  await pen('mouseReleased', x + 11);
  await expect(headline(page)).toHaveText('Disk 1 is lifted from A. Where to?');
});

test('a game by keyboard, with digits and with the pegs as buttons', async ({ page }) => {
  await page.goto('#/play?disks=3');
  await peg(page, 'A').press('Enter');
  await expect(page.getByRole('status')).toHaveText('Disk 1 is lifted from A. Where to?');
  for (const key of ['Tab', 'Tab', 'Space']) await page.keyboard.press(key);
  await expectPosition(page, [[3, 2], [], [1]]);
  await page.keyboard.press('3');
  await page.keyboard.press('Escape');
  await page.keyboard.type('123213212313');
  await expectWon(page);
});

test('an illegal move says why and changes nothing', async ({ page }) => {
  await page.goto('#/play?disks=3&variant=adjacent');
  await expect(figure(page, 'Best')).toHaveText('26');
  for (const [keys, reason] of [
    ['2', 'Peg B is empty, so there is nothing to move.'],
    ['13', 'The rules allow no move from A to C.'],
    ['1212', 'Disk 2 cannot go on the smaller disk 1 on B.'],
  ]) {
    await page.keyboard.type(keys);
    await expect(headline(page)).toHaveText(reason);
    await expect(page.getByRole('status')).toHaveText(reason);
  }
  await expect.poll(() => drawnPosition(page)).toEqual([[3, 2], [1], []]);
});

test('undo, redo, restart, a hint, and finishing from a wasted move', async ({ page }) => {
  await page.goto('#/play?disks=2');
  await peg(page, 'A').dragTo(peg(page, 'C'));
  await expect(figure(page, 'Moves left')).toHaveText('3');
  for (const [name, position] of [
    ['Undo', [[2, 1], [], []]],
    ['Redo', [[2], [], [1]]],
    ['Restart', [[2, 1], [], []]],
    ['Redo', [[2], [], [1]]],
  ]) {
    await button(page, name).click();
    await expectPosition(page, position);
  }
  await button(page, 'Hint').click();
  await expect(headline(page)).toHaveText('Hint: Move disk 1 from C to B');
  await button(page, 'Finish from here').click();
  await expect(headline(page)).toHaveText('Solved in 4 moves. There is a better way: try again?');
  await expect(figure(page, 'Moves left')).toHaveText('0');
});

test('finishing stops when asked, even with 64 disks to go', async ({ page }) => {
  await page.goto('#/play?disks=64');
  await button(page, 'Finish from here').click();
  await expect(figure(page, 'Moves made')).not.toHaveText('0');
  await button(page, 'Stop').click();
  const made = BigInt(await figure(page, 'Moves made').textContent());
  await expect(figure(page, 'Moves left')).toHaveText((2n ** 64n - 1n - made).toLocaleString('en'));
});

test('a search for hints can be cancelled, and the game goes on', async ({ page }) => {
  await holdLongSearch(page);
  await page.goto(`#/play?${longSearch}`);
  await button(page, 'Finish from here').click();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Finish from here')).toBeVisible();
  await page.keyboard.type('12');
  await expect(figure(page, 'Moves made')).toHaveText('1');
  await expect(page.getByRole('region', { name: 'Score' })).toContainText('The search was cancelled.');
  await button(page, 'Hint').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
});

test('past the search limit, hints go on and say that they are not proved best', async ({ page }) => {
  for (const [query, hint, words] of [
    ['disks=40&pegs=4', 'Hint', 'Hint (not proved best):'],
    ['disks=40&pegs=5&lang=zh', '提示', '提示（未证明最优）：'],
  ]) {
    await page.goto(`#/play?${query}`);
    await button(page, hint).waitFor();
    await page.keyboard.type('141312');
    await button(page, hint).click();
    await expect(headline(page)).toContainText(words);
  }
});

test('a game with kept order is finished after a stray move', async ({ page }) => {
  await page.goto('#/play?disks=1&copies=3&keep-order');
  await expect(figure(page, 'Best')).toHaveText('5');
  await page.keyboard.type('13');
  await expect(page.getByRole('region', { name: 'Score' })).toContainText('not proved best');
  await button(page, 'Finish from here').click();
  await expect(headline(page)).toContainText('Solved in 6 moves');
});

test('a scrambled start is a puzzle like any other', async ({ page }) => {
  await page.goto('#/play?disks=6');
  await button(page, 'Scramble the start').click();
  await expect(page).toHaveURL(/start=/);
  const start = await spokenPosition(page);
  await expect(figure(page, 'Best')).toHaveText(String(solve({ start }).moveCount));
});

test('a game survives a reload, and a visit to another puzzle', async ({ page }) => {
  await page.goto('#/play?disks=3');
  await expect(figure(page, 'Best')).toHaveText('7');
  await page.keyboard.type('1312');
  await page.keyboard.press('ArrowLeft');
  await page.reload();
  await expectPosition(page, [[3, 2], [], [1]]);
  await button(page, 'More disks').click();
  await page.keyboard.type('12');
  await link(page, 'Watch').click();
  await page.goto('#/play?disks=3');
  await button(page, 'Redo').click();
  await expectPosition(page, [[3], [2], [1]]);
});

test('a damaged saved game gets a message and a new game', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('hanoi:game:disks=3', '{"version":1,"moves":[[1,'));
  await page.goto('#/play?disks=3');
  await expect(notice(page)).toContainText('damaged');
  await page.keyboard.type('13');
  await expectPosition(page, [[3, 2], [], [1]]);
});

test('without storage there is a message, once, and the game goes on', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  await page.goto('#/play?disks=3');
  await expect(notice(page)).toContainText('will not survive a reload');
  await button(page, 'Dismiss').click();
  await button(page, 'Dark theme').click();
  await page.keyboard.type('13');
  await expectPosition(page, [[3, 2], [], [1]]);
  await expect(notice(page)).toHaveCount(0);
});

test('two tabs follow each other, and no move is lost', async ({ page, context }) => {
  await page.goto('#/play?disks=3');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(figure(other, 'Best')).toHaveText('7');
  await page.keyboard.type('131232');
  await expectPosition(other, [[3], [2, 1], []]);
  await other.keyboard.type('13');
  await expectPosition(page, [[], [2, 1], [3]]);
  await page.keyboard.press('ArrowLeft');
  await expectPosition(other, [[3], [2, 1], []]);
  await other.keyboard.press('ArrowRight');
  await expect(figure(page, 'Moves made')).toHaveText('4');
  await expect(figure(page, 'Moves left')).toHaveText('3');
});

test('a tab that missed the news does not write over the other’s moves', async ({ page }) => {
  await page.goto('#/play?disks=3');
  // A page gets no event for its own writing, as a frozen tab gets none for another's.
  await page.evaluate(() =>
    localStorage.setItem('hanoi:game:disks=3', '{"version":1,"moves":[[0,2],[0,1]],"undone":0}'),
  );
  await page.keyboard.type('12');
  await expectPosition(page, [[3], [2], [1]]);
});

test('a disk dropped far outside the board goes back', async ({ page }) => {
  await page.goto('#/play?disks=3');
  const [start, end] = [await middleOf(page, 'A'), await middleOf(page, 'C')];
  for (const [x, y] of [
    [1340, end.y],
    [end.x, 880],
    [end.x, 5],
  ]) {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 2 });
    await page.mouse.up();
    await expect(headline(page)).toHaveText('The disk is back on its peg');
  }
  await expectPosition(page, [[3, 2, 1], [], []]);
});

test('a hint gives its reason, and says where a peg is only a stop', async ({ page }) => {
  for (const [query, reason] of [
    ['disks=2', 'Disk 2 must reach C, so disk 1 must first get to B.'],
    ['disks=3', 'Disk 3 must reach C, so disks 1 and 2 must first get to B. For disk 1, C is only a stop on the way.'],
    ['disks=1&variant=adjacent', 'Disk 1 heads for C by way of B, and nothing is in its way.'],
    [
      'disks=2&variant=adjacent',
      'Disk 2 heads for C by way of B, so disk 1 must first get to C. For disk 1, B is only a stop on the way.',
    ],
  ]) {
    await page.goto(`#/play?${query}`);
    await button(page, 'Hint').click();
    await expect(page.locator('.reason')).toHaveText(reason);
    await expect(page.getByRole('status')).toContainText(reason);
    await page.keyboard.type('12');
    await expect(page.locator('.reason')).toHaveCount(0);
  }
});

test('after Enter, a box leaves the keys to the game', async ({ page }) => {
  await page.goto('#/play?disks=3');
  await button(page, 'More').click();
  for (const [name, text] of [
    ['Disks', '5'],
    ['Pegs', '4'],
    ['Cost of A to B', '2'],
    ['Start', '5,4,3,1/2//'],
  ]) {
    const box = page.getByRole('textbox', { name, exact: true });
    await enter(box, text);
    await page.keyboard.type('13');
    await expect(peg(page, 'C')).toHaveAttribute('aria-label', 'Peg C: 1');
    await expect(box).toHaveValue(text);
  }
  await page.keyboard.press('Tab');
  await expect(page.locator('.editor').first().locator(':focus')).toHaveCount(1);
});

test('with costs, the score leads with the cost', async ({ page }) => {
  await page.goto('#/play?disks=2&cost=A:C=10');
  await expect(page.locator('.score > div')).toHaveText(['Your cost 0', 'Least cost 7', 'Cost left 7']);
  await page.keyboard.type('121323');
  await expect(page.locator('.score > div')).toHaveText(['Your cost 12', 'Least cost 7', 'Cost left 0']);
  await expect(headline(page)).toHaveText('Solved at a cost of 12, in 3 moves. There is a better way: try again?');
  await expect(page.getByText('You have made 3 moves. The cheapest way takes 7.')).toBeVisible();
});

test('with order kept, a full tower in the wrong order says why it is no win', async ({ page }) => {
  await page.goto('#/play?disks=1&copies=2&keep-order');
  await page.keyboard.type('1313');
  await expect(headline(page)).toHaveText('Not solved yet: equal disks are out of order');
  await expect(page.getByRole('status')).toContainText('must end in the order they began in');
  await page.keyboard.press('Home');
  await page.keyboard.type('121323');
  await expect(headline(page)).toContainText('Solved in 3 moves');
  await expect(page.locator('.reason')).toHaveCount(0);
});

test('More shows the pegs’ names whole where there is room, and never overflows', async ({ page }) => {
  await page.goto('#/play?peg-names=Left,Mid,Destination');
  await button(page, 'More').click();
  await expect(page.getByRole('rowheader')).toHaveCount(6);
  const cutShort = (cells) =>
    cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.textContent);
  expect(await page.locator('th').evaluateAll(cutShort)).toEqual([]);
  await page.setViewportSize({ width: 360, height: 740 });
  for (const pegs of [3, 8]) {
    await enter(field(page, 'Pegs'), pegs);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
});
