import AxeBuilder from '@axe-core/playwright';
import { button, expect, expectPosition, field, headline, link, notice, peg, test } from './fixtures.js';

const verdict = (page) => page.locator('.verdict');
const ending = (page) => page.locator('.moral');
const title = (page) => page.getByRole('heading', { level: 2 });
const option = (page, name) => page.locator('.options').getByRole('button', { name });
const redArrow = (page) => page.locator('.mark.wrong');
const question = (page, number) => page.getByText(`Question ${number} of`);
const stored = (page, key = 'hanoi:lesson') => page.evaluate((key) => localStorage.getItem(key), key);
const rightBlanks = 'n == 1,n - 1,from_,to,via,from_,to,n - 1,via,from_,to';
const rightUnseen = 'n == 1,n - 1,start,spare,goal,start,goal,n - 1,spare,goal,start,"C","B","A"';

async function open(page, lesson) {
  await page.goto('about:blank');
  await page.goto(`#/learn?lesson=${lesson}`);
}

/** Presses Tab until the focus is on a control. */
async function tabTo(page, control) {
  for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(60);
    await page.keyboard.press('Tab');
  }
}

async function choose(page, control) {
  await tabTo(page, control);
  await page.keyboard.press('Enter');
}

async function drag(page, from, to) {
  await peg(page, from).dragTo(peg(page, to), { steps: 4 });
}

/** Fills the function's first blanks, and runs it to its end. */
async function run(page, blanks) {
  for (const [index, label] of blanks.split(',').entries())
    await page.locator('.function select').nth(index).selectOption({ label });
  await choose(page, page.locator('.stage .button.primary'));
  await page.getByRole('slider').press('End');
}

async function passInJavaScript(page) {
  await choose(page, link(page, 'JavaScript'));
  await page
    .locator('.cm-content')
    .fill('function hanoi(n, a, b, c) { if (n) hanoi(n - 1, a, c, b), move(n, a, c), hanoi(n - 1, b, a, c); }');
  await page.keyboard.press('Control+Enter');
}

test.use({ reducedMotion: 'reduce' });

test('a first visit leads into the lesson, and a returning learner is offered the place they left', async ({
  page,
}) => {
  await page.goto('');
  await expect(title(page)).toHaveText('Solve it by hand');
  await link(page, 'Follow the calls').click();
  await page.keyboard.type('acb');
  await page.goto('about:blank');
  await page.goto('');
  await expect(link(page, 'Watch')).toHaveAttribute('aria-current', 'page');
  await link(page, 'Continue: Follow the calls').click();
  await expect(title(page)).toBeFocused();
  await expect(question(page, 2)).toBeVisible();
  await expect(page.getByText('Welcome back')).toBeHidden();
});

test('released links keep their meaning, on a first visit too', async ({ page }) => {
  for (const address of ['#/watch?disks=2', '#/?disks=2', '#?disks=2']) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(link(page, 'Watch')).toHaveAttribute('aria-current', 'page');
    await expectPosition(page, [[2, 1], [], []]);
  }
  await link(page, 'New to recursion? Start the lesson').click();
  await expect(title(page)).toBeFocused();
  await link(page, 'No stack either').click();
  await expect(page).toHaveURL(/lesson=tables$/);
  await page.goBack();
  await expect(title(page)).toHaveText('Solve it by hand');
  await open(page, 'trips');
  await expect(headline(page)).toContainText('What is its first smaller trip?');
  await open(page, 'lep');
  await expect(notice(page)).toContainText('leap');
});

test('the whole lesson can be earned by keyboard, the learner’s own code included', async ({ page }) => {
  test.slow();
  const keys = (text) => () => page.keyboard.type(text);
  const numbers = (text) => async () => {
    await tabTo(page, page.getByRole('textbox'));
    await page.keyboard.type(`${text.replaceAll(' ', '\n')}\n`);
  };
  const openBlocks = async () => {
    for (const moves of ['121323', '131232', '121323']) {
      await page.keyboard.type(moves);
      await choose(page, button(page, 'Open').first());
    }
    await page.keyboard.type('12');
  };
  const pushAll = async () => {
    const pushes = 'from B via A,disk 3,from A via C,C to B,disk 2,A to C,A to C,disk 2,B to A';
    for (const name of pushes.split(',')) await choose(page, option(page, name));
  };
  async function earn(...exercises) {
    for (const solve of exercises) {
      await solve();
      await expect(ending(page)).toContainText('Well done');
      await expect(ending(page).getByRole('link').first()).toBeFocused();
      await page.keyboard.press('Enter');
      await expect(ending(page)).toBeHidden();
    }
  }

  await page.goto('#/learn');
  await earn(
    ...['ac', '121323', 'acabcbacbabcac', '121323', 'abacbc'].map(keys),
    openBlocks,
    keys('acbbacbcaabc'),
    () => run(page, rightBlanks),
    keys('acbabcabcabacbacbcabcabc'),
    numbers('15 31'),
    numbers('8 16 1024 1023'),
  );
  await choose(page, link(page, 'Now write it yourself'));
  await passInJavaScript(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await choose(page, link(page, 'Back to the lesson'));
  await earn(
    () => run(page, rightUnseen),
    pushAll,
    keys('acbbacabccabbcaabc'),
    numbers('4 2 6 1 3'),
    keys('acabcbacbabcac'),
    keys('12131323'),
    numbers('14 30'),
    keys('1213213212'),
    numbers('26 80'),
  );
  await link(page, 'Learn').click();
  await expect(page.locator('nav b.done')).toHaveCount(9);
});

test('the learner’s own version of the function runs, and a wrong one is diagnosed', async ({ page }) => {
  await open(page, 'function');
  await expect(page.locator('main')).not.toContainText(/\breturn|call stack/i);
  await run(page, 'n == 1,n - 1,from_,via,to,from_,to,n - 1,via,from_,to');
  await expect(verdict(page)).toContainText('the first recursive call passes its pegs on unchanged');
  await expect(redArrow(page)).toBeVisible();
  await run(page, 'False,n - 1,from_,to,via');
  await expect(verdict(page)).toContainText('The calls never end: n goes 3, 2, 1, 0');
});

test('Code is offered straight after the function, with its names, three pegs and the focus', async ({ page }) => {
  await page.goto('#/learn?pegs=4&lesson=function');
  const heading = await page.locator('.function code').first().innerText();
  await run(page, rightBlanks);
  await link(page, 'Now write it yourself').click();
  await expect(page.locator('.cm-content')).toContainText(heading);
  await expectPosition(page, [[4, 3, 2, 1], [], []]);
  await expect(page.locator('main')).toBeFocused();
});

for (const [lesson, name, help, finish, answer, fresh] of [
  ['hand/two', 'Two', 'Finish from here', '', 'A→B, A→C, B→C', 'bcbaca'],
  ['hand/two', 'Two', 'Hint', 'abacbc', 'A→B, A→C, B→C', 'bcbaca'],
  ['leap/four', 'Four', 'Hint', 'abacbc', 'Carry 3 disks from A via C to B, Move disk 4', 'bcbaca'],
  ['leap/split', 'From, via, to', 'Show me', 'bacbcaabc', '', 'baccbacabbca'],
]) {
  test(`“${help}” leaves ${lesson} seen, and a fresh one earns the tick`, async ({ page }) => {
    await open(page, lesson);
    await button(page, help).click();
    if (finish) await page.reload();
    await page.keyboard.type(finish);
    await expect(ending(page)).toContainText(
      `Seen, with help. That earns no tick.${answer && ` The answer was: ${answer}`}`,
    );
    await expect(link(page, `${name} (seen)`)).toBeVisible();
    await button(page, 'Earn the tick on a fresh one').click();
    await page.keyboard.type(fresh);
    await expect(link(page, `${name} (done)`)).toBeVisible();
  });
}

test('a function that was shown is followed by one with its pegs in another order', async ({ page }) => {
  await open(page, 'function');
  await button(page, 'Show me').click();
  await page.getByRole('slider').press('End');
  await button(page, 'Earn the tick on a fresh one').click();
  await expect(link(page, 'Build the function (seen)')).toBeVisible();
  await run(page, 'n == 1,n - 1,from_,via,to,from_,to,n - 1,via,to,from_');
  await expect(link(page, 'Build the function (done)')).toBeVisible();
});

test('trying one answer after another earns no tick, even across questions and a reload', async ({ page }) => {
  await open(page, 'trips');
  await expect(verdict(page)).toContainText('The tick allows 1 wrong answer.');
  await page.keyboard.type('abcacb');
  await page.reload();
  await page.keyboard.type('bcabacbcaabc');
  await expect(ending(page)).toContainText('too many wrong answers');
  await expect(link(page, 'From, via, to (seen)')).toBeVisible();
  await button(page, 'Earn the tick on a fresh one').click();
  await page.keyboard.type('bcabaccbacabbca');
  await expect(link(page, 'From, via, to (done)')).toBeVisible();
});

test('wrong runs are free while the function is built, and count in the last problem', async ({ page }) => {
  for (const [lesson, blanks, outcome] of [
    ['function', rightBlanks, 'Well done'],
    ['code/unseen', rightUnseen, 'too many wrong answers'],
  ]) {
    await open(page, lesson);
    await run(page, blanks.replace('n == 1', 'False'));
    for (const baseCase of ['n == 2', 'False', 'n == 1']) await run(page, baseCase);
    await expect(ending(page)).toContainText(outcome);
  }
});

test('a block may be explored after help, and the next round is still a fresh one', async ({ page }) => {
  await open(page, 'leap/four');
  await page.keyboard.type('habacbc');
  await button(page, 'Open').first().click();
  await page.keyboard.type('acabcb');
  await button(page, 'Back out').click();
  await button(page, 'Earn the tick on a fresh one').click();
  await expectPosition(page, [[], [4, 3, 2, 1], []]);
});

test('a hint’s arrow takes the place of a refused move’s', async ({ page }) => {
  await open(page, 'hand/two');
  await page.keyboard.type('acac');
  await expect(redArrow(page)).toBeVisible();
  await page.keyboard.type('h');
  await expect(page.locator('.mark:not(.wrong)')).toBeVisible();
});

test('step 1 takes the letters, and says where the smaller disks really waited', async ({ page }) => {
  await open(page, 'hand/three');
  await page.keyboard.type('abacbcabcbcababcabacbc');
  await expect(ending(page)).toContainText('When disk 3 went from B to C, disks 1 and 2 had to wait on A.');
});

test('a reload keeps the place in every kind of exercise', async ({ page }) => {
  await open(page, 'hand/three');
  await page.keyboard.type('acab');
  await page.reload();
  await expectPosition(page, [[3], [2], [1]]);

  await open(page, 'leap/open');
  await page.keyboard.type('abacbc');
  await button(page, 'Open').last().click();
  await page.keyboard.type('ba');
  await page.reload();
  await expectPosition(page, [[2, 1], [3], [4]]);

  await open(page, 'function');
  await field(page, 'Line 5: via').selectOption({ label: 'to' });
  await page.reload();
  await expect(field(page, 'Line 5: via').locator(':checked')).toHaveText('to');

  await open(page, 'calls');
  await page.keyboard.type('acbabcabcabacbacbca');
  await page.reload();
  await expect(question(page, 8)).toBeVisible();
  await page.keyboard.type('bcabc');
  await expect(ending(page)).toContainText('Well done');
});

test('a double click answers one question, and presses nothing that it brings up', async ({ page }) => {
  await open(page, 'trips');
  await page.keyboard.type('ac');
  await option(page, 'B').dblclick();
  await expect(question(page, 2)).toBeVisible();
  await expect(page.locator('.slots b')).toHaveText(['?', '?', '?']);
  await button(page, 'Show me').dblclick();
  await expect(question(page, 3)).toBeVisible();

  // Putting a disk down and lifting it again is no slip.
  await open(page, 'hand/two');
  await peg(page, 'A').click();
  await peg(page, 'C').dblclick();
  await expect(peg(page, 'C')).toHaveAttribute('aria-pressed', 'true');
});

for (const [lesson, from, to, answer] of [
  ['trips', 'A', 'B', 'A, C, B'],
  ['calls', 'A', 'B', 'A, C, B'],
  ['tables', 'A', 'B', 'A, C, B'],
  ['tables/merge', 'A', 'C', 'A, C'],
]) {
  test(`in ${lesson}, an answer may be dragged, and a wrong one gives way to the question`, async ({ page }) => {
    await open(page, lesson);
    const asked = await headline(page).innerText();
    const start = await peg(page, 'A').getAttribute('aria-label');
    await drag(page, from, to === 'B' ? 'C' : 'B');
    await expect(redArrow(page)).toBeVisible();
    await expect(headline(page)).toHaveText('Not quite. This is where your answer leads.');
    await button(page, 'Try again').click();
    await expect(headline(page)).toHaveText(asked);
    await expect(peg(page, 'A')).toHaveAttribute('aria-label', start);
    await drag(page, from, to);
    await expect(verdict(page)).toHaveText(`Right: ${answer}.`);
  });
}

test('a push is taken back by itself, and a wrong order stays to be looked at', async ({ page }) => {
  const stack = page.locator('.table td:not(.blank)');
  await open(page, 'stack');
  for (const name of ['from A via', 'disk 3', 'from A via']) await choose(page, option(page, name));
  await expect(stack).toHaveText([/disk 3/]);
  for (const name of ['from B via', 'from A via']) await option(page, name).click();
  await expect(verdict(page)).toContainText(
    '“Carry 2 disks from B via A to C” comes off too soon: before “Move disk 3',
  );
  await expect(redArrow(page)).toBeVisible();
  await expect(stack).toHaveText([/from A via/, /from B via/, /disk 3/]);
  await option(page, 'disk 3').click();
  await expect(stack).toHaveText([/from A via/, /from B via/]);
});

test('only the last question ends a quiz, and it claims no more than that', async ({ page }) => {
  await open(page, 'trips&lang=zh');
  await page.keyboard.type('acbbacbcaabc');
  await expect(headline(page)).toHaveText('这道练习的题目答完了');
});

test('a block moves as one, obeys the rules, and opens into the same puzzle', async ({ page }) => {
  await open(page, 'leap');
  for (const name of 'ACAC') await peg(page, name).click();
  await expectPosition(page, [[4], [], [3, 2, 1]]);
  await expect(headline(page)).toHaveText('Disk 4 cannot go on the smaller disk 1 on C.');
  await expect(redArrow(page)).toBeVisible();
  await page.keyboard.type('321323');
  await expect(headline(page)).toHaveText('That took 4 moves, and 3 will do. Restart, and try again.');
  await expect(page.locator('.stage li').last()).toContainText('4. Carry 3 disks from B via A to C');
  await page.keyboard.type('h121323');
  await button(page, 'Open').last().click();
  await expect(headline(page)).toHaveText('Carry 3 disks from B via A to C');
  await expectPosition(page, [[], [3, 2, 1], [4]]);
});

test('a wrong answer is played on the board, and outlasts a change of language', async ({ page }) => {
  await open(page, 'trips');
  await page.keyboard.type('abc');
  await expect(verdict(page)).toHaveText('On C the block is in the way. Disk 4 cannot go on the smaller disk 1 on C.');
  await expect(redArrow(page)).toBeVisible();
  await expectPosition(page, [[4], [], [3, 2, 1]]);
  await button(page, '中文').click();
  await expect(verdict(page)).toContainText('整体放在 C 上会挡路');
});

test('on a phone, a running function shares the screen with its board and its fault', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await open(page, 'function');
  await run(page, 'n == 1,n - 1,from_,via,to,from_,to,n - 1,via,from_,to');
  for (const part of ['.board', '.function', '.verdict'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test('progress of version 1 keeps its meaning, and is saved as version 2', async ({ page }) => {
  const done = ['hand/one', 'hand/two', 'hand/three', 'leap/four', 'trips/split', 'function/order', 'a/b'];
  await page.goto('#/watch');
  await page.evaluate((done) => (localStorage['hanoi:lesson'] = JSON.stringify({ version: 1, done })), done);
  await page.goto('about:blank');
  await page.goto('');
  await link(page, 'Continue: The leap').click();
  await expect(title(page)).toHaveText('The leap');
  await page.keyboard.type('abacbc');
  await expect(link(page, 'Twenty (done)')).toBeVisible();
  await page.reload();
  for (const name of ['Solve it by hand', 'Twenty', 'From, via, to', 'Build the function'])
    await expect(link(page, `${name} (done)`)).toBeVisible();
  expect(JSON.parse(await stored(page))).toMatchObject({ version: 2, exercises: { 'a/b': { mark: 'done' } } });
});

test('a reset leaves the next pupil neither ticks nor code, in any tab', async ({ page, context }) => {
  await open(page, 'code');
  await link(page, 'Now write it yourself').click();
  await passInJavaScript(page);
  await link(page, 'Back to the lesson').click();
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(link(other, 'Write it (done)')).toBeVisible();

  await button(page, 'Reset progress').click();
  await page.keyboard.press('Escape');
  await expect(link(page, 'Write it (done)')).toBeVisible();
  await button(page, 'Reset progress').click();
  await button(page, 'Remove progress and code').click();
  await expect(title(page)).toHaveText('Solve it by hand');
  await expect(title(page)).toBeFocused();
  await expect(link(other, 'Write it')).toBeVisible();
  expect(await stored(page)).toBeNull();
  await link(page, 'Code').click();
  await expect(page.locator('.cm-content')).toContainText('function hanoi(n, from_, via, to)');
});

for (const [text, message, key] of [
  ['{"version":1,"done":', 'damaged', 'hanoi:lesson:damaged:1'],
  ['{"version":1,"done":[7]}', 'damaged', 'hanoi:lesson:damaged:1'],
  ['{"version":2,"exercises":{"hand/one":7}}', 'damaged', 'hanoi:lesson:damaged:1'],
  ['{"version":3}', 'newer release', 'hanoi:lesson'],
]) {
  test(`progress saved as ${text} is reported and not lost`, async ({ page }) => {
    await page.addInitScript((text) => (localStorage['hanoi:lesson'] = text), text);
    await page.goto('#/learn?lesson=hand');
    await expect(notice(page)).toContainText(message);
    await page.keyboard.type('13');
    await expect(link(page, 'One disk (done)')).toBeVisible();
    expect(await stored(page, key)).toBe(text);
  });
}

test('the lesson works without storage', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', { get: () => null.blocked }));
  await page.goto('#/learn');
  await expect(notice(page)).toContainText('will not survive a reload');
  await page.keyboard.type('13');
  await expect(link(page, 'One disk (done)')).toBeVisible();
});

for (const lang of ['en', 'zh']) {
  test(`on a phone in ${lang}, the steps are large enough to tap, and the buttons stay under the finger`, async ({
    page,
  }) => {
    test.slow();
    await page.setViewportSize({ width: 390, height: 760 });
    for (const lesson of ['trips', 'calls', 'stack', 'tables', 'tables/merge']) {
      await open(page, `${lesson}&lang=${lang}`);
      const options = page.locator('.options button');
      const showMe = page.locator('.aside .quiet');
      const places = new Set();
      await showMe.focus();
      while (await showMe.isVisible()) {
        // An answer that is often wrong, and then the right one.
        for (const control of [
          ...(await options.all()).slice(0, (await page.locator('.slots b').count()) || 3),
          showMe,
        ]) {
          if (!(await control.isVisible())) break;
          places.add((await options.first().boundingBox()).y);
          await control.press('Enter');
        }
      }
      expect.soft([lesson, ...places]).toHaveLength(2);
    }
    const { width, height } = await page.locator('.compact a').first().boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  });
}

for (const [locale, colorScheme, width, height] of [
  ['en', 'light', 1280, 720],
  ['zh', 'dark', 390, 760],
]) {
  test.describe(`${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height } });

    test('each kind of exercise passes axe, and fits on the screen with its board', async ({ page }) => {
      test.slow();
      const click = (selector) => () => page.locator(selector).first().click();
      for (const [step, ...actions] of [
        ['leap', () => page.keyboard.type('121323')],
        ['function', click('.stage .button.primary')],
        ['calls', () => page.keyboard.type('abc')],
        ['stack', click('.options button')],
        ['count', () => page.getByRole('textbox').fill('２'), click('form button')],
        ['tables', () => page.keyboard.type('aaa')],
      ]) {
        await open(page, step);
        for (const action of actions) await action();
        await expect(page.locator('.verdict, .moral')).toBeInViewport({ ratio: 1 });
        await expect(page.locator('.board')).toBeInViewport({ ratio: 1 });
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      }
    });
  });
}
