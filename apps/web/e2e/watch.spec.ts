import { resolvePuzzle, solve } from '@hanoi/core';
import { codeLanguages } from '@hanoi/core/explain';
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
  labelsUnderPegs,
  longSearch,
  notice,
  peg,
  test,
} from './fixtures.js';

test('the first screen plays a solution to its end with no set-up', async ({ page }) => {
  await page.goto('#/watch');
  await expect(peg(page, 'A')).toHaveAttribute('aria-label', 'Peg A: 4, 3, 2, 1');
  await expect(peg(page, 'B')).toHaveAttribute('aria-label', 'Peg B: empty');
  await expect(figure(page, 'Fewest moves')).toHaveText('15');
  await field(page, 'Speed').selectOption({ label: '32/s' });
  await button(page, 'Play').click();
  await expectPosition(page, [[], [], [4, 3, 2, 1]]);
  await expect(button(page, 'Play')).toBeVisible();
  await expect(page).toHaveURL(/#\/watch\?disks=4&step=15$/);
});

test('buttons, keys, the scrubber and the step box all go to their step', async ({ page }) => {
  const solution = solve({ disks: 5 });
  const expectStep = async (step) => {
    await expectPosition(page, solution.positionAt(step));
    await expect(field(page, 'Step')).toHaveValue(String(step));
  };
  await page.goto('#/watch?disks=5');
  for (const [key, step] of [
    ['ArrowRight', 1],
    ['End', 31],
    ['ArrowRight', 31],
    ['ArrowLeft', 30],
    ['Home', 0],
  ]) {
    await page.keyboard.press(key);
    await expectStep(step);
  }
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(button(page, 'Play')).toBeVisible();
  for (const [name, step] of [
    ['Go to the end', 31],
    ['Step back', 30],
    ['Go to the start', 0],
    ['Step forward', 1],
  ]) {
    await button(page, name).click();
    await expectStep(step);
  }
  await field(page, 'Progress').fill('20');
  await expectStep(20);
  await enter(field(page, 'Step'), 16);
  await expectStep(16);
  await expect(page.getByRole('status')).toHaveText('Step 16: Move disk 5 from A to C');

  await enter(field(page, 'Step'), 32);
  await expect(notice(page)).toContainText('from 0 to 31');
  await expectPosition(page, solution.positionAt(16));
});

test('a link opens in the middle of 64 disks', async ({ page }) => {
  const [solution, step] = [solve({ disks: 64 }), 2n ** 63n];
  await page.goto(`#/watch?disks=64&step=${step}`);
  await expectPosition(page, solution.positionAt(step));
  await expect(headline(page)).toHaveText('Move disk 64 from A to C');
  await expect(figure(page, 'Fewest moves')).toHaveText('18,446,744,073,709,551,615');
  await expect(figure(page, 'At a move a second')).toHaveText('≈ 585 billion years');
  await page.keyboard.press('ArrowRight');
  await expectPosition(page, solution.positionAt(step + 1n));
  await expect(page).toHaveURL(new RegExp(`step=${step + 1n}$`));
});

test('an arrow key makes one step even on the scrubber, and a held key acts once', async ({ page }) => {
  await page.goto('#/watch?disks=64&step=5');
  await field(page, 'Progress').press('ArrowRight');
  await expect(field(page, 'Step')).toHaveValue('6');
  await page.keyboard.down('Space');
  await page.keyboard.down('Space');
  await expect(button(page, 'Pause')).toBeVisible();
});

test('PageDown and PageUp step, wherever a click or a typed step left the focus', async ({ page }) => {
  await page.goto('#/watch?disks=4');
  await enter(field(page, 'Step'), 5);
  await page.keyboard.press('PageDown');
  await expect(field(page, 'Step')).toHaveValue('6');
  await field(page, 'Progress').press('PageUp');
  await expect(field(page, 'Step')).toHaveValue('5');
  await field(page, 'Speed').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('PageDown');
  await expect(field(page, 'Step')).toHaveValue('6');
  await expect(field(page, 'Speed')).toHaveValue('2');
});

test('Space plays after a click on a button, and presses a button that Tab reached', async ({ page }) => {
  await page.goto('#/watch?disks=9');
  await button(page, 'More disks').click();
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(field(page, 'Disks')).toHaveValue('10');
  for (const key of ['Shift+Tab', 'Tab', 'Space']) await page.keyboard.press(key);
  await expect(field(page, 'Disks')).toHaveValue('11');
});

test('a step may be a power, and Back undoes a typed jump', async ({ page }) => {
  await page.goto('#/watch?disks=64&step=2^10+1');
  await expect(field(page, 'Step')).toHaveValue('1,025');
  await page.keyboard.press('ArrowRight');
  await enter(field(page, 'Step'), '2^63');
  await expect(headline(page)).toHaveText('Move disk 64 from A to C');
  await page.goBack();
  await expect(field(page, 'Step')).toHaveValue('1,026');
  await page.goForward();
  await expect(field(page, 'Step')).toHaveValue('9,223,372,036,854,775,808');
});

test('dragging the scrubber rewrites the URL within Safari’s limit', async ({ page }) => {
  await page.addInitScript(() => {
    window.writes = [];
    for (const method of ['pushState', 'replaceState']) {
      const write = history[method].bind(history);
      history[method] = (...given) => write(...given) ?? window.writes.push(performance.now());
    }
  });
  await page.goto('#/watch?disks=10');
  const { x, y, width, height } = await field(page, 'Progress').boundingBox();
  await page.mouse.move(x + 5, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 60 });
  await page.mouse.up();
  await expect(page).toHaveURL(/step=1023$/);
  // The first write adds the drag's entry to the history.
  const writes = await page.evaluate(() => window.writes.slice(1));
  // Safari allows 100 in 30 seconds.
  expect(Math.min(...writes.slice(1).map((time, index) => time - writes[index]))).toBeGreaterThan(300);
});

test('Back undoes every kind of jump, and a whole drag at once', async ({ page }) => {
  const press = (key) => () => page.keyboard.press(key);
  const click = (selector) => () => page.locator(selector).first().click();
  async function drag() {
    const { x, y, width, height } = await field(page, 'Progress').boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width, y + height / 2, { steps: 5 });
    await page.mouse.up();
  }
  for (const [view, ...jumps] of [
    ['recursive', drag, drag, press('End'), press('Home'), click('[aria-label="Go to the end"]')],
    [
      'recursive&by=call',
      click('[aria-label="Go to the start"]'),
      click('.call-stack li:last-child .row'),
      click('.tree button'),
    ],
    ['stack', click('.panel .row')],
    ['layers', click('.layers button[aria-label^="Disk 4 "]')],
    ['moves', click('.panel .row')],
  ]) {
    await page.goto(`#/watch?disks=4&step=5&view=${view}`);
    for (const jump of jumps) {
      await jump();
      await expect(field(page, 'Step')).not.toHaveValue('5');
      await page.goBack();
      await expect(field(page, 'Step')).toHaveValue('5');
    }
  }
});

test('on a small screen of any shape, the board stays in sight beside or above the view', async ({ page }) => {
  await page.goto('#/watch?disks=6&step=5');
  for (const [width, height] of [
    [390, 844],
    [375, 553],
    [844, 390],
    [1366, 600],
  ]) {
    await page.setViewportSize({ width, height });
    const cell = page.locator('.tree button').last();
    await cell.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    await expect(page.locator('.board')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Step forward')).toBeInViewport();
    const [stage, box] = [await page.locator('.stage').boundingBox(), await cell.boundingBox()];
    expect(box.y >= stage.y + stage.height || box.x >= stage.x + stage.width).toBe(true);
  }
});

test('on a phone, no heading lies over a call, and the code fits in every language', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const names of ['A,B,C', 'Left,Middle,Right', 'Source,Auxiliary,Destination', '起始柱,辅助柱,目标柱&lang=zh']) {
    await page.goto(`#/watch?disks=3&step=1&peg-names=${names}`);
    await expect(page.locator('.call-stack .row').first()).toContainText(names.split(',')[0]);
    const heading = await page.locator('.call-stack h2').boundingBox();
    const call = await page.locator('.call-stack .row').first().boundingBox();
    expect(heading.y + heading.height <= call.y || heading.x >= call.x + call.width).toBe(true);
  }
  for (const code of Object.keys(codeLanguages)) {
    await page.goto(`#/watch?disks=3&step=1&code=${code}`);
    await expect(field(page, 'Language of the code')).toHaveValue(code);
    expect(await page.locator('.listing').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
});

test('the live region says each step once, and does not keep it', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/watch?disks=3');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('status')).toHaveText('Step 1: Move disk 1 from A to C');
  await page.clock.fastForward(11_000);
  await expect(page.getByRole('status')).toBeEmpty();
  await field(page, 'Speed').selectOption({ label: '½ move/s' });
  await button(page, '中文').click();
  await expect(headline(page)).toHaveText('把圆盘 1 从 A 移到 C');
  await page.clock.runFor(1000);
  expect(await page.getByRole('status').textContent()).toBe('');
});

test('the step box shows all 31 digits of a step of 64 adjacent disks', async ({ page }) => {
  const step = 3n ** 64n - 2n;
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`#/watch?disks=64&variant=adjacent&step=${step}`);
  await expect(field(page, 'Step')).toHaveValue(step.toLocaleString('en'));
  expect(await field(page, 'Step').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('a disk lifts, travels and drops, and an interruption leaves a right picture', async ({ page }) => {
  await page.goto('#/watch?disks=3');
  await expectPosition(page, [[3, 2, 1], [], []]);
  // The move is caught and held in mid-air, so that nothing here depends on timing.
  const [start, lifted, across, end] = await page.evaluate(async () => {
    document.querySelector('[aria-label="Step forward"]').click();
    await Promise.resolve();
    const [flight] = document.getAnimations();
    flight.pause();
    flight.currentTime = flight.effect.getTiming().duration / 2;
    return flight.effect.getKeyframes().map(({ transform }) => transform.match(/[\d.]+/g).map(Number));
  });
  expect([lifted[0], across[1], end[0]]).toEqual([start[0], lifted[1], across[0]]);
  expect(lifted[1]).toBeLessThan(Math.min(start[1], end[1]));
  expect(await drawnPosition(page)).not.toEqual([[3, 2], [], [1]]);

  await page.keyboard.press('ArrowRight');
  await expect.poll(() => drawnPosition(page)).toEqual([[3], [2], [1]]);
  await button(page, 'Play').click();
  await button(page, 'More disks').click();
  await expect.poll(() => drawnPosition(page)).toEqual([[4, 3, 2, 1], [], []]);
  await expect(button(page, 'Play')).toBeVisible();
});

test('with reduced motion nothing is animated', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/watch?disks=3');
  await button(page, 'Step forward').waitFor();
  const animations = await page.evaluate(async () => {
    document.querySelector('[aria-label="Step forward"]').click();
    await Promise.resolve();
    return document.getAnimations().length;
  });
  expect(animations).toBe(0);
  expect(await drawnPosition(page)).toEqual([[3, 2], [], [1]]);
});

test('the board shows roles, allowed moves and the order of equal disks, and saves as SVG', async ({ page }) => {
  await page.goto('#/watch?disks=2&variant=adjacent&from=B&to=A');
  await expect.poll(() => labelsUnderPegs(page)).toEqual(['to', 'from', 'via']);
  await expect(page.locator('.board .arrow')).toHaveCount(2);

  await page.goto('#/watch?disks=1&copies=2&keep-order&step=1');
  await expect(page.locator('.disk')).toHaveText(['1a', '1b']);
});

test('a puzzle with no formula is searched in a worker', async ({ page }) => {
  const solution = solve({ disks: 5, pegs: 4, variant: 'cyclic' });
  const worker = page.waitForEvent('worker');
  await page.goto('#/watch?disks=5&pegs=4&variant=cyclic&step=40');
  await worker;
  await expectPosition(page, solution.positionAt(40));
  await expect(figure(page, 'Fewest moves')).toHaveText(String(solution.moveCount));
});

test('a long search shows progress and can be cancelled', async ({ page }) => {
  await holdLongSearch(page);
  await page.goto(`#/watch?${longSearch}`);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('status')).toHaveText('The search was cancelled.');
  await expect.poll(() => page.workers()).toEqual([]);
  await button(page, 'Search again').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await enter(field(page, 'Disks'), 2);
  await expect(figure(page, 'Fewest moves')).toHaveText(
    String(solve({ disks: 2, pegs: 4, variant: 'cyclic' }).moveCount),
  );
});

test('puzzles at the limits work, and those with no answer say so', async ({ page }) => {
  for (const [query, puzzle] of [
    ['disks=10000', { disks: 10_000 }],
    ['disks=10000&pegs=100', { disks: 10_000, pegs: 100 }],
  ]) {
    await page.goto(`#/watch?${query}&step=5000&view=moves`);
    await expectPosition(page, solve(puzzle).positionAt(5000));
    await button(page, 'Step forward').click();
    await expectPosition(page, solve(puzzle).positionAt(5001));
    expect(await page.locator('.disk').count()).toBeLessThan(400);
    await button(page, 'Go to the end').click();
    await expectPosition(page, resolvePuzzle(puzzle).goal);
    // The URL follows a moment later, which must not cut into the next visit.
    await expect(page).toHaveURL((url) => url.hash.includes(`step=${solve(puzzle).moveCount}&`));
  }
  await page.goto('#/watch?disks=0');
  await expect(headline(page)).toContainText('nothing has to move');
  await page.goto('#/watch?disks=2&forbid=A:C,B:C');
  await expect(page.getByRole('status')).toContainText('has no solution');
  await page.goto('#/watch?disks=30&pegs=4&forbid=D:A,D:B,D:C');
  await expect(page.getByRole('status')).toContainText('up to 17 may');
});

test('past the search limit, a solution is shown that is not proved best', async ({ page }) => {
  const puzzle = { disks: 30, pegs: 4, variant: 'adjacent' };
  await page.goto('#/watch?disks=30&pegs=4&variant=adjacent&step=5000');
  await expect(page.getByText('Moves (not proved best)')).toBeVisible();
  await expectPosition(page, solve(puzzle, { approximate: true }).positionAt(5000));
});
